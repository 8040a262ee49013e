package lifetime

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/ownership"
)

// local declares %v<n> of a type, with a cleanup, where # stands for n and ~ for n-1.
func local(t, value string) string {
	return fmt.Sprintf("%%x#: %s = %s\n%%v#: *%[1]s = var\ninit %%v#, %%x#\ndefer ^d# {\ndrop %%v#\nexit ^d#\n}\n", t, value)
}

const mayReturn = "if ^i# %p {\nreturn\n} else {\nexit ^i#\n}\n"

// A shape is a function with many owned locals: the first, each of the others, and then a use of each.
type shape struct{ name, first, each, last string }

func shapes() []shape {
	list, node := local("$List", "call @List.make"), local("$Node", "call @Node.make")
	return []shape{
		{"short lives", list, list + "call @read %v~\n", ""},
		{"short lives and exits", list, list + "call @read %v~\n" + mayReturn, ""},
		{"long lives", list, list, "call @read %v#\n"},
		{"long lives and exits", list, list + mayReturn, "call @read %v#\n"},
		{"copies of one reference", node, local("$Node", "copy %v0"), "call @use %v#\n"},
		{"a chain of references", node, local("$Node", "copy %v~") + mayReturn, ""},
		{"objects", node, local("$Node", "new") + "call @use %v#\n", ""},
	}
}

// expanded returns a module whose function @large has n locals.
func (s shape) expanded(t testing.TB, n int) (*ir.Module, *ir.Func) {
	t.Helper()
	var text strings.Builder
	repeat := func(template string, from, to int) {
		for i := from; i < to; i++ {
			text.WriteString(strings.NewReplacer("#", fmt.Sprint(i), "~", fmt.Sprint(i-1)).Replace(template))
		}
	}
	repeat(s.first, 0, 1)
	repeat(s.each, 1, n)
	repeat(s.last, 0, n)
	m, funcs := parse(t, "func @large(%p: bool) {\n"+text.String()+"call @work\nreturn\n}\n")
	var sink diag.Sink
	if ownership.Check(funcs[0], &sink); sink.Errors() > 0 {
		t.Fatal("the shape has ownership errors")
	}
	ownership.ExpandCleanups(m, funcs[0])
	return m, funcs[0]
}

func runPasses(m *ir.Module) {
	for _, pass := range Passes() {
		pass.Run(m)
	}
}

func size(f *ir.Func) (n int) {
	for range f.Body.All() {
		n++
	}
	return n
}

// These are large enough to exhaust the budgets.
func TestLargeFunctionsStayValidAndSmall(t *testing.T) {
	for _, s := range shapes() {
		t.Run(s.name, func(t *testing.T) {
			m, f := s.expanded(t, 1000)
			before := size(f)
			runPasses(m)
			mustVerify(t, m, f)
			if after := size(f); after > 3*before {
				t.Errorf("the function grew from %d instructions to %d", before, after)
			}
		})
	}
}

func TestEveryShortLifeEndsEarlyInALargeFunction(t *testing.T) {
	m, f := shapes()[0].expanded(t, 10_000)
	runPasses(m)
	alive, peak := 0, 0
	for in := range f.Body.All() {
		switch in.Op {
		case ir.OpInit:
			alive++
		case ir.OpDestroy:
			alive--
		}
		peak = max(peak, alive)
	}
	if peak != 2 {
		t.Errorf("%d lists are alive at once", peak)
	}
}

// The time for each local should not depend on how many there are.
func BenchmarkPasses(b *testing.B) {
	for _, s := range shapes() {
		for _, n := range []int{2_500, 10_000} {
			b.Run(fmt.Sprintf("%s/%d", s.name, n), func(b *testing.B) {
				for range b.N {
					b.StopTimer()
					m, _ := s.expanded(b, n)
					b.StartTimer()
					runPasses(m)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/local")
			})
		}
	}
}
