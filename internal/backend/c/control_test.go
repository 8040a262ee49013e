package c_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/slango-lang/slango/internal/interp"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

// generator writes a random function of nested regions, which prints the path that it takes.
type generator struct {
	*ir.Builder
	random *rand.Rand
	fuel   *ir.Inst // a place that counts iterations down, so that the function ends
}

// scope is what an instruction may use.
type scope struct{ values, targets []*ir.Inst }

func (g *generator) pick(list []*ir.Inst) *ir.Inst { return list[g.random.IntN(len(list))] }

func (g *generator) number(n int) *ir.Inst { return g.Int(scalar.Uint32, int64(n)) }

func (g *generator) operands(s scope, n int) []*ir.Inst {
	list := make([]*ir.Inst, n)
	for i := range list {
		list[i] = g.pick(s.values)
	}
	return list
}

// choice returns a value below n that changes from one iteration to the next.
func (g *generator) choice(s scope, n int) *ir.Inst {
	return g.Binary(scalar.Rem, g.Binary(scalar.Add, g.pick(s.values), g.Load(g.fuel)), g.number(n))
}

func (g *generator) structure(s scope) *ir.Inst {
	results := slices.Repeat([]*ir.Type{g.fuel.Type.Elem}, g.random.IntN(3))
	switch g.random.IntN(4) {
	case 0:
		return g.Block(results...)
	case 1:
		return g.If(g.Binary(scalar.Eq, g.choice(s, 2), g.number(0)), results...)
	case 2:
		return g.Loop(g.operands(s, g.random.IntN(4)), results...)
	default:
		v := g.Switch(g.choice(s, 4), results...)
		v.AddRegion(0, 3)
		v.AddRegion(1)
		v.AddRegion()
		return v
	}
}

func (g *generator) region(s scope) {
	for range 1 + g.random.IntN(2) {
		x := g.Binary(scalar.Add, g.pick(s.values), g.number(g.random.IntN(100)))
		g.Printf("%u ", x)
		s.values = append(s.values, x)
		if len(s.targets) == 4 {
			break
		}
		v := g.structure(s)
		for _, r := range v.Regions() {
			g.In(r, func() { g.region(scope{slices.Concat(s.values, r.Params), append(slices.Clip(s.targets), v)}) })
		}
		s.values = append(s.values, v.Results()...)
	}
	g.leave(s)
}

func (g *generator) leave(s scope) {
	if len(s.targets) == 0 {
		g.Return(nil)
		return
	}
	target := g.pick(s.targets[g.random.IntN(len(s.targets)):]) // more often a near one
	if target.Op != ir.OpLoop || g.random.IntN(3) == 0 {
		g.Exit(target, g.operands(s, len(target.Results()))...)
		return
	}
	left := g.Binary(scalar.Sub, g.Load(g.fuel), g.number(1))
	g.Store(g.fuel, left)
	g.When(g.Binary(scalar.Eq, left, g.number(0)), func() { g.Return(nil) })
	g.Continue(target, g.operands(s, len(target.Args))...)
}

func randomProgram(seed uint64) *ir.Module {
	m, random := &ir.Module{}, rand.New(rand.NewPCG(seed, 0))
	var funcs []*ir.Func
	for i := range 30 {
		funcs = append(funcs, define(m, fmt.Sprint("random", i), &ir.Signature{Result: m.Types.Void()}, func(b *ir.Builder, _ []*ir.Inst) {
			g := &generator{b, random, b.Var(m.Types.Scalar(scalar.Uint32), "fuel")}
			g.Store(g.fuel, g.number(20))
			g.region(scope{values: []*ir.Inst{g.Load(g.fuel)}})
		}))
	}
	defineEntry(m, func(b *ir.Builder, _ *ir.Inst) {
		for _, f := range funcs {
			b.Call(f)
			b.Printf("\n")
		}
	})
	return m
}

func TestRandomControlFlowAgreesWithTheInterpreter(t *testing.T) {
	t.Parallel()
	for seed, depth := range []int{0, 0, 61, 64} { // all in braces, mixed, and all with labels
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			m := randomProgram(uint64(seed))
			bury(m, depth)
			var want strings.Builder
			options := interp.Options{Args: []string{"test"}, Stdout: &want}
			if code, err := interp.Run(t.Context(), m, &source.Set{}, options); code != 0 || err != nil {
				t.Fatalf("the interpreter gives %d, %v", code, err)
			}
			runEach(t, m, &source.Set{}, optimized(), expect(result{Stdout: want.String()}))
		})
	}
}
