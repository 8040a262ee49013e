package syntax

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

func readTestdata(tb testing.TB) map[string]string {
	tb.Helper()
	paths, _ := filepath.Glob("testdata/*.slang")
	if len(paths) == 0 {
		tb.Fatal("no test data")
	}
	texts := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		texts[path] = string(data)
	}
	return texts
}

// The files in testdata mark each expected diagnostic with its code, on its line.
func TestMarkedErrors(t *testing.T) {
	marker := regexp.MustCompile(` E(\d{5})`)
	for path, text := range readTestdata(t) {
		var want []string
		for i, line := range strings.Split(text, "\n") {
			for _, m := range marker.FindAllStringSubmatch(line, -1) {
				want = append(want, fmt.Sprintf("%d:%s", i+1, m[1]))
			}
		}
		if diff := cmp.Diff(want, parse(text, VersionLegacy).reports()); diff != "" {
			t.Errorf("%s:\n%s", path, diff)
		}
	}
}

func TestErrorsByVersionAndAtTheEnd(t *testing.T) {
	for _, c := range []struct {
		text    string
		version Version
		want    string
	}{
		{"struct [a] S {} volatile int a;", VersionLegacy, "[]"},
		{"struct [a] S {} volatile int a;", Version2025, "[1:31204 1:31231]"},
		{"struct [a] S {} volatile int a;", Version2026, "[1:31205 1:31230]"},
		{"void f() { /* \n", VersionLegacy, "[2:10011]"},
		{`let a = "b`, VersionLegacy, "[1:10004]"},
		{"let a = R\"(\n", VersionLegacy, "[1:10004]"},
		{"int a\xE9;", VersionLegacy, "[1:10006]"},
		{"int\u00A0a;", VersionLegacy, "[1:10000]"},
		{"namespace a { struct B {\n", VersionLegacy, "[2:20001]"},
	} {
		if got := fmt.Sprint(parse(c.text, c.version).reports()); got != c.want {
			t.Errorf("%q in %d: got %s, want %s", c.text, c.version, got, c.want)
		}
	}
}

func TestBrokenDeclarationsKeepTheirNames(t *testing.T) {
	got := dump(parse("void f() { int x = 1 +; let y 2; f(; }", VersionLegacy).bodies[0].Stmts)
	if want := "[(VarDecl x int (1 + (BadExpr))) (VarDecl y Form=2 (BadExpr)) (EmptyStmt)]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLimits(t *testing.T) {
	const nesting, chain = 500, MaxChain - 10
	for _, c := range []struct {
		before, open, middle, close, after string
		allowed                            int
	}{
		{"void f() { a = ", "(", "a", ")", "; }", nesting},
		{"void f() { a = ", "(T)", "a", "", "; }", nesting},
		{"void f() { a = ", "!", "a", "", "; }", nesting},
		{"void f() { a = ", "{", "a", "}", "; }", nesting},
		{"void f() { a = ", "v.m<", "T", ">()", "; }", nesting},
		{"void f() { a = ", "a ? b : ", "c", "", "; }", nesting},
		{"void f() { ", "a = ", "a", "", "; }", nesting},
		{"void f() { ", "f(() => { ", "", "});", " }", nesting},
		{"void f() { ", "if (a) {", "", "}", " }", nesting},
		{"void f() { ", "l: ", "a;", "", " }", nesting},
		{"", "G<", "T", ">", " a;", nesting},
		{"void f(", "expand ", "T", "", " a);", nesting},
		{"", "struct S {", "", "}", "", nesting},
		{"namespace a", ".b", " {}", "", "", nesting},
		{"int ", "(", "a", ")", ";", nesting},
		{"void f() { a = ", "a * b + ", "a", "", "; }", chain},
		{"void f() { a = ", "v.x < ", "a", "", "; }", chain},
		{"void f() { a", ".b", "", "", "; }", chain},
		{"void f() { ", "if (a) b; else ", "c;", "", " }", chain},
		{"void f() { do a; ", "catch b;", "", "", " }", chain},
		{"int ", "*", "a", "", ";", chain},
		{"int a", "[1]", "", "", ";", chain},
	} {
		for n, want := range map[int]string{c.allowed: "[]", 2 * MaxChain: fmt.Sprintf("[1:%d]", diag.LimitExceeded)} {
			text := c.before + strings.Repeat(c.open, n) + c.middle + strings.Repeat(c.close, n) + c.after
			if got := fmt.Sprint(parse(text, VersionLegacy).reports()); got != want {
				t.Errorf("%d of %q: got %s, want %s", n, c.open, got, want)
			}
		}
	}
}

func TestChainsAddUpAlongAPathOnly(t *testing.T) {
	tail := strings.Repeat("+a", MaxChain*2/3)
	for text, errors := range map[string]int{
		"let x = {a" + tail + ", a" + tail + "};": 0,
		"let x = (a" + tail + ")" + tail + ";":    1,
	} {
		if got := parse(text, VersionLegacy).sink.Errors(); got != errors {
			t.Errorf("%s...: %d errors, want %d", text[:12], got, errors)
		}
	}
}

const sample = `
struct Particle<T : IFloat> : IUpdatable
{
    vector<T, 3> position, velocity;
    property T speed { get { return length(velocity); } }
}

// Moves each particle, and bounces it off the floor.
int update(inout List<Particle<float>> particles, float dt) throws RangeError
{
    int bounces = 0;
    for (int i = 0; i < particles.count; i++)
    {
        __inout p = particles[i];
        p.position += p.velocity * dt + float3(0.0, -4.9 * dt * dt, 0.0);
        if (p.position.y < 0.0 && (uint)bounces < 0xFFFFu)
            bounces += try bounce(p, "floor");
    }
    return bounces;
}
`

func FuzzParse(f *testing.F) {
	f.Add(sample)
	for _, text := range readTestdata(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, text := range []string{text, "void f() {" + text + "}"} {
			r := parse(text, VersionLegacy+Version(len(text)%2)*8)
			for _, d := range r.sink.Diagnostics() {
				if r.files.File(d.Span.Start) == nil {
					t.Errorf("%q has no place", d.Message)
				}
			}
			if r.sink.Errors() == 0 && strings.Contains(dump(r.file.Decls)+dump(r.bodies), "(BadExpr)") && !strings.Contains(text, "BadExpr") {
				t.Error("a BadExpr without an error")
			}
		}
	})
}

func BenchmarkScan(b *testing.B) {
	text := strings.Repeat(sample, 50)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		Scan(text, source.Pos(1))
	}
}

func BenchmarkParse(b *testing.B) {
	text := strings.Repeat(sample, 50)
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		if parse(text, VersionLegacy).sink.Errors() > 0 {
			b.Fatal("the sample does not parse")
		}
	}
}
