package ownership

import (
	"fmt"
	"testing"

	"github.com/slango-lang/slango/internal/ir"
)

// A shape is a family of functions whose source grows in proportion to n.
type shape struct {
	name    string
	largest int // n, in benchmarks
	build   func(x *fixture, n int)
}

func shapes() []shape {
	return []shape{
		{"defers and returns", 10000, func(x *fixture, n int) {
			for range n {
				x.later(x.print)
				x.sometimes(func() { x.succeed(x.fresh(x.res)) })
			}
		}},
		{"locals and returns", 10000, func(x *fixture, n int) {
			for range n {
				x.local()
				x.sometimes(func() { x.succeed(x.fresh(x.res)) })
			}
		}},
		{"returned locals and throws", 10000, func(x *fixture, n int) {
			for range n {
				v := x.local()
				x.sometimes(func() { x.succeed(x.Take(v)) })
				x.sometimes(func() { x.fail(x.fresh(x.res)) })
			}
		}},
		{"breaks and continues", 10000, func(x *fixture, n int) {
			x.loop(func(loop *ir.Inst) {
				for range n {
					x.local()
					x.sometimes(func() { x.Exit(loop) })
					x.sometimes(func() { x.Continue(loop) })
				}
			})
		}},
		{"defers in defers", 1000, nestDefers},
		{"scopes that return", 1000, nestScopes},
		{"loops left from the innermost", 1000, func(x *fixture, n int) { nestLoops(x, n, nil) }},
	}
}

func nestDefers(x *fixture, n int) {
	if n > 0 {
		x.loop(func(loop *ir.Inst) {
			x.later(func() {
				x.print()
				nestDefers(x, n-1)
			})
			x.sometimes(func() { x.Exit(loop) })
		})
	}
}

func nestScopes(x *fixture, n int) {
	if n > 0 {
		x.sometimes(func() {
			x.local()
			x.sometimes(func() { x.succeed(x.fresh(x.res)) })
			nestScopes(x, n-1)
			x.print()
		})
	}
}

func nestLoops(x *fixture, n int, around []*ir.Inst) {
	if n == 0 {
		for _, loop := range around {
			x.sometimes(func() { x.Exit(loop) })
			x.sometimes(func() { x.Continue(loop) })
		}
		return
	}
	x.loop(func(loop *ir.Inst) {
		x.local()
		nestLoops(x, n-1, append(around, loop))
	})
}

func (s shape) function(n int) *fixture {
	x := newFixture()
	s.build(x, n)
	x.succeed(x.fresh(x.res))
	return x
}

func (s shape) expandedSize(t *testing.T, n int) (size int) {
	t.Helper()
	x := s.function(n)
	if !x.isAccepted() {
		t.Fatalf("rejected:\n%v", x.module)
	}
	ExpandCleanups(x.module, x.Func)
	mustVerify(t, x.module, x.Func)
	for in := range x.Func.Body.All() {
		if in.Op != ir.OpConst && in.Op != ir.OpUnreachable { // these generate no code of their own
			size++
		}
	}
	return size
}

func TestCodeGrowsLinearly(t *testing.T) {
	for _, s := range shapes() {
		t.Run(s.name, func(t *testing.T) {
			for _, n := range []int{1, 2, 3, 5, 10, 30} {
				small, large := s.expandedSize(t, n), s.expandedSize(t, 10*n)
				t.Logf("%d to %d: %d to %d instructions, %.1f times", n, 10*n, small, large, float64(large)/float64(small))
				if large > 12*small {
					t.Errorf("ten times n = %d gave more than twelve times the code", n)
				}
			}
		})
	}
}

func BenchmarkCheckAndExpand(b *testing.B) {
	for _, s := range shapes() {
		for _, n := range []int{s.largest / 100, s.largest / 10, s.largest} {
			b.Run(fmt.Sprint(s.name, "/", n), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					x := s.function(n)
					b.StartTimer()
					if !x.isAccepted() {
						b.Fatal("rejected")
					}
					ExpandCleanups(x.module, x.Func)
				}
			})
		}
	}
}
