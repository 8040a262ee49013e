package legalize_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/golden"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/pipeline"
	"github.com/slango-lang/slango/internal/source"
)

// TestPasses runs a pass on the first file of each archive testdata/PASS[-CASE].txtar. The second
// holds the errors, or if there are none the IR after the pass.
func TestPasses(t *testing.T) {
	golden.Passes(t, func(t *testing.T, passName, input string) string {
		passes := pipeline.CPU{}.Program()
		pass := passes[slices.IndexFunc(passes, func(p pipeline.Pass) bool { return p.Name == "legalize-"+passName })]
		got := apply(t, pass.Run, input)
		apply(t, pipeline.Legalize, input)
		return got
	})
}

func apply(t *testing.T, run func(*ir.Module, *diag.Sink), text string) string {
	t.Helper()
	m, err := ir.Parse(text)
	if err == nil {
		err = ir.Verify(m)
	}
	if err != nil {
		t.Fatal(err)
	}
	var sink diag.Sink
	run(m, &sink)
	if err := ir.Verify(m); err != nil {
		t.Fatalf("%v in\n%s", err, m)
	}
	if sink.Errors() == 0 {
		return m.String()
	}
	var files source.Set
	files.Add("before", text)
	var report strings.Builder
	for _, d := range sink.Diagnostics() {
		fmt.Fprintf(&report, "line %d: %d %s\n", files.Locate(d.Span.Start).Line, d.Code, d.Message)
	}
	return report.String()
}

// FuzzFormat checks that any format gives an error or Legal IR.
func FuzzFormat(f *testing.F) {
	for _, seed := range []string{"%*.*c%p%s", "%hhx %lg %p %llu", "%p%.*p%d", "%c%i%o%e"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, format string) {
		apply(t, pipeline.Legalize, fmt.Sprintf(`func @f(%%a: int8_t, %%b: uint64_t, %%c: vector<half, 2>, %%d: *int8_t) symbol "f" expanded {
			printf %q %%a, %%b, %%c, %%d, %%d
			return
		}`, format))
	})
}
