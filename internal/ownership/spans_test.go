package ownership

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
)

// A spanFixture adds spans to a fixture.
type spanFixture struct {
	*fixture
	span *ir.Type
	// view makes a span of a place, either gives one of two spans, and change takes a place as inout.
	view, either, change *ir.Func
}

func newSpanFixture() *spanFixture {
	x := &spanFixture{fixture: newFixture()}
	x.span = x.Types.NewNamed(ir.Struct, "Span")
	x.span.NonEscaping = true
	declare := func(name string, result *ir.Type, params ...ir.Param) *ir.Func {
		f := x.module.NewFunc(name, &ir.Signature{Params: params, Result: result}, source.Span{})
		f.Symbol = name
		return f
	}
	place := x.Types.Pointer(x.res)
	x.view = declare("view", x.span, ir.Param{Type: place, Convention: ir.ByBorrow})
	x.either = declare("either", x.span, ir.Param{Type: x.span}, ir.Param{Type: x.span})
	x.change = declare("change", x.Types.Void(), ir.Param{Type: place, Convention: ir.ByInOut})
	return x
}

func (x *spanFixture) spanOf(owner *ir.Inst) *ir.Inst {
	s := x.Var(x.span, "s")
	x.Store(s, x.Call(x.view, owner))
	return s
}

// A spanGenerator writes random functions in which every path is feasible.
type spanGenerator struct {
	*spanFixture
	random *rand.Rand
	fuel   int
}

type spanScope struct {
	owners, spans, targets []*ir.Inst
	isDeferred             bool
}

func (g *spanGenerator) oneOf(from []*ir.Inst) *ir.Inst { return from[g.random.IntN(len(from))] }

func (g *spanGenerator) statements(s spanScope) {
	for n := 1 + g.random.IntN(6); n > 0 && g.fuel > 0 && !g.Terminated(); n-- {
		g.fuel--
		s = g.statement(s)
	}
}

func (g *spanGenerator) statement(s spanScope) spanScope {
	switch owner, span := g.oneOf(s.owners), g.oneOf(s.spans); g.random.IntN(14) {
	case 0:
		s.owners = with(s.owners, g.local())
	case 1:
		s.spans = with(s.spans, g.spanOf(owner))
	case 2, 3, 4:
		g.Store(span, g.Call(g.view, owner))
	case 5:
		g.Store(span, g.Call(g.either, g.Load(g.oneOf(s.spans)), g.Call(g.view, owner)))
	case 6:
		g.Load(span)
	case 7:
		g.Call(g.change, owner)
	case 8:
		g.assign(owner)
	case 9, 10:
		g.sometimes(func() { g.statements(s) })
	case 11:
		g.loop(func(loop *ir.Inst) { g.statements(spanScope{s.owners, s.spans, with(s.targets, loop), s.isDeferred}) })
	case 12:
		g.later(func() { g.statements(spanScope{s.owners, s.spans, nil, true}) })
	default:
		g.sometimes(func() { g.leave(s) })
	}
	return s
}

func (g *spanGenerator) leave(s spanScope) {
	switch {
	case len(s.targets) > 0 && g.random.IntN(2) == 0:
		g.Exit(g.oneOf(s.targets))
	case len(s.targets) > 0:
		g.Continue(g.oneOf(s.targets))
	case !s.isDeferred:
		g.succeed(g.fresh(g.res))
	}
}

// A spanRun follows one path, and knows of each span which generations of which owners it points into.
type spanRun struct {
	choices     *rand.Rand
	fuel        int
	generations map[*ir.Inst]int
	spans       map[*ir.Inst][]generation
	dangles     bool
}

type generation struct {
	owner  *ir.Inst
	number int
}

// region runs r, and returns the terminator that leaves it, or nil when out of fuel.
func (e *spanRun) region(r *ir.Region) (end *ir.Inst) {
	var deferred []*ir.Inst
	for _, in := range r.Insts {
		if in.Op == ir.OpDefer {
			deferred = append(deferred, in)
		} else if end = e.step(in); end != nil || e.fuel < 0 {
			break
		}
	}
	for _, in := range slices.Backward(deferred) {
		e.region(in.Regions()[0])
	}
	return end
}

func (e *spanRun) step(in *ir.Inst) (end *ir.Inst) {
	switch e.fuel--; {
	case e.fuel < 0:
	case in.Op.IsTerminator():
		return in
	case in.Op == ir.OpIf || in.Op == ir.OpLoop:
		end = e.region(in.Regions()[e.choices.IntN(len(in.Regions()))])
		if end != nil && end.Target == in {
			if end.Op == ir.OpContinue {
				return e.step(in)
			}
			return nil
		}
	case in.Op == ir.OpStore:
		e.spans[in.Args[0]] = e.spans[in.Args[1]]
	case in.Op == ir.OpLoad:
		e.spans[in] = e.spans[in.Args[0]]
		e.dangles = e.dangles || slices.ContainsFunc(e.spans[in], func(g generation) bool { return e.generations[g.owner] != g.number })
	case in.Op == ir.OpDrop || in.Op == ir.OpCall && in.Func.Name == "change":
		e.generations[in.Args[0]]++
	case in.Op == ir.OpCall && in.Func.Name == "view":
		e.spans[in] = []generation{{in.Args[0], e.generations[in.Args[0]]}}
	case in.Op == ir.OpCall && in.Func.Name == "either":
		e.spans[in] = slices.Concat(e.spans[in.Args[0]], e.spans[in.Args[1]])
	}
	return end
}

func canDangle(f *ir.Func, runs uint64) bool {
	for seed := range runs {
		e := spanRun{choices: rand.New(rand.NewPCG(seed, 0)), fuel: 400, generations: map[*ir.Inst]int{}, spans: map[*ir.Inst][]generation{}}
		if e.region(f.Body); e.dangles {
			return true
		}
	}
	return false
}

func generateSpans(seed uint64, size int) *spanFixture {
	g := spanGenerator{newSpanFixture(), rand.New(rand.NewPCG(seed, 1)), size}
	s := spanScope{owners: []*ir.Inst{g.inout, g.local()}}
	s.spans = []*ir.Inst{g.spanOf(g.inout), g.spanOf(s.owners[1])}
	for g.fuel > 0 {
		g.fuel--
		s = g.statement(s)
	}
	g.succeed(g.fresh(g.res))
	return g.spanFixture
}

func TestAcceptedSpansNeverDangle(t *testing.T) {
	const programs = 3000
	accepted := 0
	for seed := range uint64(programs) {
		x := generateSpans(seed, 3+int(seed%30))
		if !x.isAccepted() {
			continue
		}
		if accepted++; canDangle(x.Func, 40) {
			t.Fatalf("seed %d: a span dangles in\n%v", seed, x.Func)
		}
		ExpandCleanups(x.module, x.Func)
		mustVerify(t, x.module, x.Func)
	}
	if accepted < programs/10 {
		t.Errorf("only %d of %d programs were valid", accepted, programs)
	}
}

// A defer body is checked once for all the exits that run it, so only functions with none are held to this.
func TestRejectedSpansCanDangle(t *testing.T) {
	for seed := range uint64(3000) {
		x := generateSpans(seed, 3+int(seed%12))
		hasDefer := x.Func.Body.Contains(func(in *ir.Inst) bool { return in.Op == ir.OpDefer && in.Regions()[0].Insts[0].Op != ir.OpDrop })
		if !hasDefer && !x.isAccepted() && !canDangle(x.Func, 100000) {
			t.Fatalf("seed %d: no run meets the error in\n%v", seed, x.Func)
		}
	}
}

func BenchmarkSpans(b *testing.B) {
	for _, s := range []struct {
		name string
		// add extends a function whose latest span is last, and returns the new latest.
		add func(x *spanFixture, last *ir.Inst) *ir.Inst
	}{
		{"all alive", func(x *spanFixture, _ *ir.Inst) *ir.Inst {
			s := x.spanOf(x.local())
			x.later(func() { x.Load(s) })
			return s
		}},
		{"each from the last", func(x *spanFixture, last *ir.Inst) *ir.Inst {
			owner := x.local()
			x.Call(x.change, owner)
			s := x.spanOf(owner)
			x.Store(s, x.Call(x.either, x.Load(s), x.Load(last)))
			return s
		}},
		{"of one changing owner", func(x *spanFixture, _ *ir.Inst) *ir.Inst {
			x.Call(x.change, x.inout)
			s := x.spanOf(x.inout)
			x.sometimes(func() { x.succeed(x.fresh(x.res)) })
			x.Load(s)
			return s
		}},
		{"one renewed in branches", func(x *spanFixture, last *ir.Inst) *ir.Inst {
			owner := x.local()
			x.sometimes(func() {
				x.Call(x.change, x.inout)
				x.Call(x.change, owner)
				x.Store(last, x.Call(x.either, x.Call(x.view, x.inout), x.Call(x.view, owner)))
			})
			x.Load(last)
			return last
		}},
	} {
		for _, n := range []int{1000, 10000} {
			b.Run(fmt.Sprint(s.name, "/", n), func(b *testing.B) {
				x := newSpanFixture()
				last := x.spanOf(x.inout)
				for range n {
					last = s.add(x, last)
				}
				x.succeed(x.fresh(x.res))
				for b.Loop() {
					if !x.isAccepted() {
						b.Fatal("rejected")
					}
				}
			})
		}
	}
}
