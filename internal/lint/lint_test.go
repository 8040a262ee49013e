package lint

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango/internal/check"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/preprocess"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
)

// The programs in the repository's testdata/warnings test each warning. These test size.
var largePrograms = []struct {
	name, text string
	want       []diag.Code
}{
	{"long sum", "int f(int k) { int n; return n" + strings.Repeat(" + k", 19_000) + "; }",
		[]diag.Code{diag.UsingUninitializedVariable}},
	{"long else-if", "int f(int k) { int n;" + numbered(19_000, "if (k == %d) n = k; else ") + "{} return n; }",
		[]diag.Code{diag.PossiblyUsingUninitializedVariable}},
	{"many locals", "int f(int k) { int n;" + numbered(10_000, "int v%d; if (k > %[1]d) v%[1]d = k; else v%[1]d = 0; k += v%[1]d;") + "return n; }",
		[]diag.Code{diag.UsingUninitializedVariable}},
	{"many scopes", "int f(int k) {" + numbered(10_000, "{ int v; v = %d; k += v; }") + "int n; return n; }",
		[]diag.Code{diag.UsingUninitializedVariable}},
	{"deep loops", "void f(int k) { int n;" + numbered(250, "for (int i%d = 0; i%[1]d < k; i%[1]d++)") + "k += n; }",
		[]diag.Code{diag.UsingUninitializedVariable}},
	{"doubling type", "struct S<T> { T a; T b; } void f() { " + strings.Repeat("S<", 12) + "int" + strings.Repeat(">", 12) + " s; let t = s; }",
		[]diag.Code{diag.UsingUninitializedVariable}},
}

func numbered(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func load(tb testing.TB, text string) typed.Shaders {
	tb.Helper()
	files, sink := new(source.Set), new(diag.Sink)
	loader := &preprocess.Loader{Files: files, Sink: sink, FS: fstest.MapFS{"main.slang": {Data: []byte(text)}}}
	program := check.Load(check.Config{Files: files, Sink: sink, Loader: loader}, "main.slang")
	for _, d := range sink.Diagnostics() {
		tb.Fatalf("E%d %s", d.Code, d.Message)
	}
	return program
}

func TestLargePrograms(t *testing.T) {
	for _, p := range largePrograms {
		t.Run(p.name, func(t *testing.T) {
			var sink diag.Sink
			Program(load(t, p.text), &sink)
			var got []diag.Code
			for _, d := range sink.Diagnostics() {
				got = append(got, d.Code)
			}
			if diff := cmp.Diff(p.want, got); diff != "" {
				t.Errorf("warnings (-want +got):\n%s", diff)
			}
		})
	}
}

func BenchmarkLargePrograms(b *testing.B) {
	for _, p := range largePrograms {
		b.Run(p.name, func(b *testing.B) {
			program := load(b, p.text)
			for b.Loop() {
				Program(program, new(diag.Sink))
			}
		})
	}
}
