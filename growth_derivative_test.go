package slango_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/slango-lang/slango"
)

// depthShapes are the bodies of a function that calls the one below it, @.
var depthShapes = map[string]string{
	"chain":   "return sin(@(x * y, y)) * x;",
	"diamond": "return x > 0 ? @(sin(x), y) * @(y, x * y) : @(x, 1.0);",
	"loops":   "float s = y; for (int i = 0; i < int(y); i++) s += @(s * x, y); return s;",
	"lists":   "List<float> l = { x, y }; l.push(@(l[0] * l[1], y)); return l[2] * l[0];",
}

// depthProgram takes both derivatives of a function whose calls nest n deep.
func depthProgram(body string, n int) string {
	var text strings.Builder
	text.WriteString("import std;\n[Differentiable] float f0(float x, float y) { return x * y; }\n")
	for i := range n {
		fmt.Fprintf(&text, "[Differentiable] float f%d(float x, float y) { %s }\n", i+1, strings.ReplaceAll(body, "@", fmt.Sprint("f", i)))
	}
	fmt.Fprintf(&text, `int main(int argc, NativeString* argv) {
	var x = diffPair(float(argc), 1.0);
	var y = diffPair(float(argc));
	bwd_diff(f%d)(x, y, fwd_diff(f%[1]d)(x, y).d);
	return int(x.d + y.d);
}`, n)
	return text.String()
}

func statementsAtDepth(tb testing.TB, body string, depth int, level slango.Optimization) int {
	tb.Helper()
	options := inMemory(depthProgram(body, depth))
	options.Optimize, options.VerifyIR = level, false
	program, err := slango.Compile("main.slang", options)
	if err != nil {
		tb.Fatal(err)
	}
	return bytes.Count(program.C(), []byte(";"))
}

// The optimizer is left out, since it merges a short chain into one function but not a long one.
func TestDerivativesGrowLinearlyWithCallDepth(t *testing.T) {
	t.Parallel()
	for name, body := range depthShapes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			small, large := statementsAtDepth(t, body, 15, slango.O0), statementsAtDepth(t, body, 150, slango.O0)
			if large > 12*small {
				t.Errorf("ten times the depth takes the code from %d to %d statements", small, large)
			}
		})
	}
}

// Each early return cuts the reverse sweep, and no piece may compute all that came before it again.
func TestDerivativesGrowLinearlyWithEarlyReturns(t *testing.T) {
	t.Parallel()
	statements := func(returns int) int {
		return statementsAtDepth(t, strings.Repeat("if (x > y) return x * x; x = x * x + 1; ", returns)+"return x;", 1, slango.O0)
	}
	if small, large := statements(20), statements(200); large > 12*small {
		t.Errorf("ten times the returns take the code from %d to %d statements", small, large)
	}
}

func BenchmarkCallDepth(b *testing.B) {
	for name, body := range depthShapes {
		for _, depth := range []int{10, 100, 1000} {
			b.Run(fmt.Sprint(name, "/", depth), func(b *testing.B) {
				for b.Loop() {
					b.ReportMetric(float64(statementsAtDepth(b, body, depth, slango.O2)), "statements")
				}
			})
		}
	}
}
