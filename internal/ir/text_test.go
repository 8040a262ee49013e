package ir

import (
	_ "embed"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

//go:embed testdata/everything.ir
var everything string

func mustParse(t testing.TB, text string) *Module {
	t.Helper()
	m, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func checkText(t *testing.T, m *Module, want string) {
	t.Helper()
	if err := Verify(m); err != nil {
		t.Error(err)
	}
	if diff := cmp.Diff(want, m.String()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestEveryOperationRoundTrips(t *testing.T) {
	m := mustParse(t, everything)
	checkText(t, m, everything)
	var seen [opCount]bool
	for _, f := range m.Funcs {
		for in := range f.Body.All() {
			seen[in.Op] = true
		}
	}
	for op := OpConst; op < opCount; op++ {
		if !seen[op] {
			t.Errorf("the sample has no %s", op)
		}
	}
}

func TestNamesThatLookGeneratedSurvive(t *testing.T) {
	names := []string{"x", "x", "x.1", "0", "", "v2", "end."}
	m := &Module{}
	b := NewBuilder(m, nil)
	b.Begin(m.NewFunc("f", &Signature{Result: m.Types.Void()}, b.Span))
	for _, name := range names {
		b.Var(m.Types.Bytes(), name)
	}
	for i, in := range mustParse(t, m.String()).Funcs[0].Body.Insts {
		if in.Text() != names[i] {
			t.Errorf("%q came back as %q", names[i], in.Text())
		}
	}
}

func TestCountsPreludesAndLaneMathRoundTrip(t *testing.T) {
	const text = `global @a: [9 count uint add(uint convert(int @n), uint 1)]float
global @b: [9 count uint add(uint convert(int @n), uint 1)]float
global @c: [9 count uint add(uint convert(int @m), uint 1)]float
global @n: int specialization = 8
global @m: int specialization = 8
prelude "#include <math.h>"
lanemath sin @sine

func @sine(float) -> float symbol "sine"
`
	m := mustParse(t, text)
	checkText(t, m, text)
	if a, b, c := m.Globals[0].Type, m.Globals[1].Type, m.Globals[2].Type; a != b || a == c {
		t.Error("arrays must be one type just if their counts are the same")
	}
}

func TestArrayOfLaterTypeIsOwned(t *testing.T) {
	if m := mustParse(t, "global @g: [2][3]$R\nstruct $R owned {}"); !m.Globals[0].Type.Owned {
		t.Error("the array is plain")
	}
}

func TestParseErrors(t *testing.T) {
	for text, want := range map[string]string{
		"// note\n\nfun @f()":                    `line 3: expected a declaration, found "fun"`,
		"func @f()\nfunc @f()":                   "line 2: @f is defined twice",
		"\nglobal @g: *$T":                       "line 2: $T is not defined",
		"global @g: int8_t = 128":                `line 1: "128" is not a value of type int8_t`,
		"global @g: [1]int = {1, 2}":             "line 1: the constant has more parts than its type",
		"func @f(int) {\n}":                      "line 1: a function with a body must name its parameters",
		"func @f() {\nreturn %x\n}":              "line 2: %x is not defined",
		"func @f() {\nexit ^out\n}":              "line 2: ^out is not defined",
		"func @f() {\ntrap \"open\n}":            "line 2: malformed name or string",
		"func @f() {\nreturn\n":                  "line 3: expected '}', found the end of the text",
		"global @g: " + strings.Repeat("*", 1e5): "line 1: nesting is deeper than 20000",
	} {
		if _, err := Parse(text); err == nil || err.Error() != want {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

// FuzzParse checks that nothing panics, and that the text of a valid module is a fixed point.
func FuzzParse(f *testing.F) {
	f.Add(everything)
	for _, c := range invalidBodies {
		f.Add(inFunction(c.body))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := Parse(text); err == nil && Verify(m) == nil {
			checkText(t, mustParse(t, m.String()), m.String())
		}
	})
}

func BenchmarkText(b *testing.B) {
	b.SetBytes(int64(len(everything)))
	for b.Loop() {
		_ = mustParse(b, everything).String()
	}
}
