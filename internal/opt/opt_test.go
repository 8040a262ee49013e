package opt

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango/internal/golden"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/ownership"
)

// TestPasses runs a pass on the first file of each archive testdata/PASS-CASE.txtar.
// The second holds the IR after it, or is empty if nothing may change.
func TestPasses(t *testing.T) {
	golden.Passes(t, func(t *testing.T, passName, input string) string {
		m := parse(t, input)
		before := m.String()
		Passes()[slices.IndexFunc(Passes(), func(p Pass) bool { return p.Name == passName })].Run(m)
		verify(t, m)
		got := m.String()
		if got == before {
			got = ""
		}
		return got
	})
}

func parse(t testing.TB, text string) *ir.Module {
	t.Helper()
	m, err := ir.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	verify(t, m)
	return m
}

func verify(t testing.TB, m *ir.Module) {
	t.Helper()
	if err := ir.Verify(m); err != nil {
		t.Fatal(err)
	}
	for _, f := range m.Funcs {
		if err := ownership.Verify(f); err != nil {
			t.Fatal(err)
		}
	}
}

func TestCallSitesSurviveTwoRuns(t *testing.T) {
	m := parse(t, `
		func @inner() expanded {
			trap "here"
		}
		func @middle() expanded {
			call @inner
			return
		}
		func @late() noinline symbol "late" expanded {
			call @middle
			return
		}
		func @outer() symbol "outer" expanded {
			call @late
			return
		}`)
	late, outer := m.Funcs[2], m.Funcs[3]
	var want []ir.CallSite
	for i, callee := range m.Funcs[:3] {
		want = append(want, ir.CallSite{Callee: callee.Name, Span: m.Funcs[i+1].Body.Insts[0].Span})
	}
	inlineCalls(m)
	late.Inline = ir.InlineAuto
	inlineCalls(m)

	var got []ir.CallSite
	for in := range outer.Body.All() {
		for s := in.Inlined; s != nil && in.Op == ir.OpTrap; s = s.Inlined {
			got = append(got, ir.CallSite{Callee: s.Callee, Span: s.Span})
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// shapes are programs of size n on which a careless optimizer is quadratic or worse.
var shapes = []struct {
	name string
	text func(n int) string
}{
	{"chain", func(n int) string {
		return callTree(n, "", "%%y: int = call @f%d %%x\n%%z: int = mul %%y, %%x\nreturn %%z")
	}},
	{"doubling", func(n int) string {
		return callTree(n, "inline", "%%y: int = call @f%[1]d %%x\n%%z: int = call @f%[1]d %%y\nreturn %%z")
	}},
	{"nesting", func(n int) string {
		return callTree(n, "inline", "loop ^0 {\n%%y: int = call @f%d %%x\ncontinue ^0\n}\nunreachable")
	}},
	{"exits", func(n int) string {
		return "func @f(%x: int, %c: bool) symbol \"f\" expanded {\n" + lines(n, "%%v%d: *int = var") + "block ^out {\n" +
			lines(n, "store %%v%[1]d, %%x\nif ^i%[1]d %%c {\nexit ^out\n} else {\nexit ^i%[1]d\n}") + "exit ^out\n}\n" +
			lines(n, "%%y%[1]d: int = load %%v%[1]d\nprintf \"%%d\" %%y%[1]d") + "return\n}\n"
	}},
}

func lines(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format+"\n", i)
	}
	return text.String()
}

// callTree returns n functions, each with a body that is a format for the number of the one before.
func callTree(n int, attribute, body string) string {
	var text strings.Builder
	text.WriteString("func @f0(%x: int) -> int\n")
	for i := range n {
		if i == n-1 {
			attribute = `symbol "f"`
		}
		fmt.Fprintf(&text, "func @f%d(%%x: int) -> int %s expanded {\n%s\n}\n", i+1, attribute, fmt.Sprintf(body, i))
	}
	return text.String()
}

// measure counts the instructions and operands of a module, and finds its deepest nesting.
func measure(m *ir.Module) (size, depth int) {
	for _, f := range m.Funcs {
		if f.Body == nil {
			continue
		}
		b := body{}
		b.measure(f.Body, site{})
		depth = max(depth, b.depth)
		for in := range f.Body.All() {
			size += 1 + len(in.Args)
		}
	}
	return size, depth
}

func TestGrowthIsBounded(t *testing.T) {
	for _, shape := range shapes {
		m := parse(t, shape.text(2000))
		before, _ := measure(m)
		for _, pass := range Passes() {
			pass.Run(m)
			if size, depth := measure(m); size > 8*before+3*moduleAllowance || depth > maxDepth {
				t.Fatalf("%s: %s makes size %d into %d, at depth %d", shape.name, pass.Name, before, size, depth)
			}
		}
		verify(t, m)
	}
}

func BenchmarkShapes(b *testing.B) {
	for _, shape := range shapes {
		for _, n := range []int{1000, 10_000} {
			text := shape.text(n)
			b.Run(fmt.Sprint(shape.name, "/", n), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					m := parse(b, text)
					b.StartTimer()
					for _, pass := range Passes() {
						pass.Run(m)
					}
				}
			})
		}
	}
}
