package spmd_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/golden"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/spmd"
)

// TestPasses expects the second file of each archive to hold the vector functions that come of the first,
// or the uniformity of its last function, whose first parameter varies.
func TestPasses(t *testing.T) {
	golden.Passes(t, func(t *testing.T, pass, input string) string {
		m := parse(t, input)
		if pass == "uniformity" {
			return describeUniformity(m.Funcs[len(m.Funcs)-1])
		}
		before := len(m.Funcs)
		spmd.Vectorize(m, spmd.Options{Width: 4}, &diag.Sink{})
		if err := ir.Verify(m); err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		for _, f := range m.Funcs[before:] {
			fmt.Fprintln(&out, f)
		}
		return out.String()
	})
}

// describeUniformity has a line for each Printf: whether its operand varies, and whether threads may reach it apart.
func describeUniformity(f *ir.Func) string {
	u := spmd.Analyze(f, func(in *ir.Inst) spmd.Source {
		if in == f.Body.Params[0] {
			return spmd.Varies
		}
		return spmd.Derived
	})
	var out strings.Builder
	for in := range f.Body.All() {
		if in.Op == ir.OpPrintf {
			fmt.Fprintf(&out, "%s: varies=%t apart=%t\n", in.Text(), u.Varies(in.Args[0]), u.IsApart(in))
		}
	}
	return out.String()
}

// TestCodeStaysLinear vectorizes calls whose arguments can be uniform in exponentially many ways.
func TestCodeStaysLinear(t *testing.T) {
	sizeAt := func(depth int) int {
		text := "[noinline] uint f0(uint a, uint b, uint c, uint d, uint e, uint f) { return a + b * c + d * e * f; }\n"
		for i := range depth {
			text += fmt.Sprintf(`[noinline] uint f%d(uint a, uint b, uint c, uint d, uint e, uint f)
				{ return a > 3 ? f%d(b, c, d, e, f, a) : f%[2]d(b, a, c, d, e, f); }`, i+1, i)
		}
		text += fmt.Sprintf("uint run(uint x, uint s) { return f%d(x, s, x, s, x, s); }", depth)
		return len(vectorized(t, compile(t, text+harness, slango.O2), 8).String())
	}
	if small, large := sizeAt(8), sizeAt(16); large > 3*small {
		t.Errorf("twice the depth took the code from %d to %d bytes", small, large)
	}
}

func BenchmarkVectorize(b *testing.B) {
	text := compile(b, readProgram(b, "testdata/objects.slang"), slango.O2)
	for b.Loop() {
		b.StopTimer()
		m := withSpread(b, text)
		b.StartTimer()
		spmd.Vectorize(m, spmd.Options{}, &diag.Sink{})
	}
}
