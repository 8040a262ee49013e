package ownership

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A generator makes a random function, which may have ownership errors.
type generator struct {
	*fixture
	random *rand.Rand
	size   int // statements left to make
	risks  int // uses left that may be errors
}

// A scope is what a statement may name.
type scope struct {
	places, numbers, targets []*ir.Inst
	isDeferred               bool
}

func generate(seed uint64, size int) *fixture {
	g := generator{newFixture(), rand.New(rand.NewPCG(seed, 1)), size, 3}
	if g.oneIn(2) {
		g.later(func() { g.assign(g.inout) })
	}
	s := g.statements(scope{places: []*ir.Inst{g.inout}, numbers: []*ir.Inst{g.number()}}, size)
	g.succeed(g.value(s, g.res))
	return g.fixture
}

func pick[T any](g *generator, list []T) T { return list[g.random.IntN(len(list))] }

func with(list []*ir.Inst, in *ir.Inst) []*ir.Inst { return append(slices.Clip(list), in) }

func (g *generator) oneIn(n int) bool { return g.random.IntN(n) == 0 }

// place picks a place that holds a Res.
func (g *generator) place(s scope) *ir.Inst {
	p := pick(g, s.places)
	if p.Type.Elem == g.pair {
		return g.Field(p, g.random.IntN(2))
	}
	return p
}

// used returns p for a use. Past the first few it assigns p first, or no large function would be valid.
func (g *generator) used(p *ir.Inst) *ir.Inst {
	if g.risks > 0 && g.oneIn(1+g.size/8) {
		g.risks--
	} else {
		g.assign(p)
	}
	return p
}

func (g *generator) value(s scope, t *ir.Type) *ir.Inst {
	switch {
	case !t.Owned:
		return pick(g, s.numbers)
	case g.oneIn(3):
		return g.Take(g.used(g.place(s)))
	}
	return g.fresh(t)
}

func (g *generator) values(s scope, like []*ir.Inst) (values []*ir.Inst) {
	for _, v := range like {
		values = append(values, g.value(s, v.Type))
	}
	return values
}

func (g *generator) statements(s scope, most int) scope {
	for ; most > 0 && g.size > 0; most-- {
		g.size--
		s = g.statement(s)
	}
	return s
}

func (g *generator) statement(s scope) scope {
	switch g.random.IntN(14) {
	case 0, 1:
		v := g.emptyLocal(pick(g, []*ir.Type{g.res, g.res, g.pair}))
		if !g.oneIn(8) {
			g.Init(v, g.fresh(v.Type.Elem))
		}
		s.places = with(s.places, v)
	case 2:
		g.assign(pick(g, []*ir.Inst{g.place(s), pick(g, s.places)}))
	case 3:
		g.Call(g.look, g.used(g.place(s)))
	case 4:
		g.Printf("%d", pick(g, s.numbers))
		s.numbers = with(s.numbers, g.number())
	case 5:
		g.sometimes(func() { g.Destroy(g.Take(g.used(pick(g, s.places)))) })
	case 6, 7:
		in := g.Defer()
		g.body(scope{s.places, s.numbers, nil, true}, in, in.Regions()[0])
	case 8, 9:
		g.sometimes(func() { g.leave(g.statements(s, g.random.IntN(2))) })
	case 10:
		g.try(s)
	default:
		s = g.compound(s)
	}
	return s
}

func (g *generator) try(s scope) {
	p := g.place(s)
	g.Drop(p)
	handler := g.Call(g.refill, p).Regions()[0]
	g.In(handler, func() {
		g.Destroy(handler.Params[0])
		g.leave(s)
	})
}

func (g *generator) compound(s scope) scope {
	types := []*ir.Type{g.Types.Scalar(scalar.Int32), g.res}[:g.random.IntN(3)]
	var in *ir.Inst
	switch g.random.IntN(3) {
	case 0:
		in = g.Block(types...)
	case 1:
		in = g.If(g.Call(g.choose), types...)
	default:
		var initial []*ir.Inst
		for _, t := range types {
			initial = append(initial, g.value(s, t))
		}
		in = g.Loop(initial, types...)
	}
	for _, r := range in.Regions() {
		g.body(s, in, r)
	}
	return g.receive(s, in.Results())
}

// receive puts results or parameters where statements can name them.
func (g *generator) receive(s scope, values []*ir.Inst) scope {
	for _, v := range values {
		if v.Type.Owned {
			s.places = with(s.places, g.emptyLocal(v.Type))
			g.Init(s.places[len(s.places)-1], v)
		} else {
			g.Printf("%d", v)
			s.numbers = with(s.numbers, v)
		}
	}
	return s
}

func (g *generator) body(s scope, in *ir.Inst, r *ir.Region) {
	s.targets = with(s.targets, in)
	g.In(r, func() {
		s = g.receive(s, r.Params)
		if in.Op == ir.OpLoop {
			g.sometimes(func() { g.Exit(in, g.values(s, in.Results())...) })
		}
		switch s = g.statements(s, 1+g.random.IntN(5)); {
		case g.oneIn(8):
			g.leave(s)
		case in.Op == ir.OpLoop:
			g.Continue(in, g.values(s, r.Params)...)
		default:
			g.Exit(in, g.values(s, in.Results())...)
		}
	})
}

func (g *generator) leave(s scope) {
	switch {
	case g.oneIn(30):
		g.Trap("stop")
	case s.isDeferred || len(s.targets) > 0 && !g.oneIn(3):
		if target := pick(g, s.targets); target.Op == ir.OpLoop && g.oneIn(2) {
			g.Continue(target, g.values(s, target.Args)...)
		} else {
			g.Exit(target, g.values(s, target.Results())...)
		}
	case g.oneIn(2):
		g.succeed(g.value(s, g.res))
	default:
		g.fail(g.value(s, g.res))
	}
}

// compareRuns checks that expansion keeps the behaviour of a random function, and reports whether Check accepted it.
func compareRuns(t *testing.T, seed uint64, size int) bool {
	t.Helper()
	raw, expanded := generate(seed, size), generate(seed, size)
	if !expanded.isAccepted() {
		return false
	}
	mustVerify(t, expanded.module, expanded.Func)
	ExpandCleanups(expanded.module, expanded.Func)
	mustVerify(t, expanded.module, expanded.Func)
	for run := range uint64(20) {
		want, brokenBefore := evaluate(raw.Func, run)
		got, brokenAfter := evaluate(expanded.Func, run)
		if brokenBefore || brokenAfter || !slices.Equal(got, want) {
			t.Fatalf("seed %d, run %d: got %x (broken: %t), want %x (broken: %t)\n%v\n%v",
				seed, run, got, brokenAfter, want, brokenBefore, raw.module, expanded.module)
		}
	}
	return true
}

func TestExpansionKeepsBehaviour(t *testing.T) {
	const programs = 4000
	accepted := 0
	for seed := range uint64(programs) {
		if compareRuns(t, seed, 4+int(seed%80)) {
			accepted++
		}
	}
	if accepted < programs/10 {
		t.Errorf("only %d of %d programs were valid", accepted, programs)
	}
}

// Every path through a random function is feasible, so an error must be one that some run meets.
func TestErrorsAreReal(t *testing.T) {
	for seed := range uint64(2000) {
		x := generate(seed, 3+int(seed%8))
		isReal := x.isAccepted()
		for run := uint64(0); run < 20000 && !isReal; run++ {
			_, isReal = evaluate(x.Func, run)
		}
		if !isReal {
			t.Fatalf("seed %d: no run meets the error in\n%v", seed, x.module)
		}
	}
}

func FuzzExpansion(f *testing.F) {
	f.Add(uint64(1), uint8(20))
	f.Fuzz(func(t *testing.T, seed uint64, size uint8) { compareRuns(t, seed, int(size)) })
}
