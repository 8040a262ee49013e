package spmd

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// Control flow keeps its structure. Lanes that jump leave their operands in the variables of the target's join, and
// wait there. The gang itself goes to the target, or to the nearest stop on the way: the end of an arm of a divergent
// branch, or a label at which other lanes may be waiting. Code with no lane on does the same. So a uniform branch stays
// one, even under a mask. The optimizer turns the variables back into values.

// A join is a label in the vector function.
type join struct {
	*label
	// end is what the gang leaves to get there. It is nil for the next round of a loop that does not split.
	end, loop *ir.Inst
	slots     []*ir.Inst // a variable for each receiver
	// held says, for each slot, what the lanes that run already have in it.
	held []holding
	// arrived is a variable for the lanes that have come, if the label leaks. Otherwise all that entered do.
	arrived *ir.Inst
	entered mask
	// isAwaited says that a jump to it has been emitted; mayBeEmpty, that the gang may get there with no lane.
	isAwaited, mayBeEmpty bool
	// owed counts the slots that tests for no lane have passed to the end, less the work between those tests.
	owed int
}

// maxOwed keeps those tests from outgrowing the code that they skip.
const maxOwed = 64

// A holding is a flat value that a slot has for all lanes that run, to the end of a region of the vector function.
type holding struct {
	value  *ir.Inst
	region *ir.Region
	loops  int
}

func (g *gang) newJoin(l *label, types []*ir.Type) *join {
	j := &join{label: l, entered: g.mask, held: make([]holding, len(types)), mayBeEmpty: l.splits.holds}
	for _, t := range types {
		j.slots = append(j.slots, g.zeroed(t))
	}
	if l.leaks {
		j.arrived = g.zeroed(g.mask.lanes.Type)
	}
	return j
}

func (g *gang) joinOf(l *label) *join {
	types := make([]*ir.Type, len(l.receivers))
	for i, r := range l.receivers {
		if types[i] = r.Type; g.u.Varies(r) {
			types[i] = g.lanesType(r.Type)
		}
	}
	return g.newJoin(l, types)
}

// inside runs emit with j as the innermost join.
func (g *gang) inside(j *join, emit func()) {
	outer := g.stop
	if g.joins = append(g.joins, j); j.splits.holds || outer == nil {
		g.stop = j
	}
	emit()
	g.joins, g.stop = g.joins[:len(g.joins)-1], outer
}

// resume goes on from a join with the lanes and values that came to it.
func (g *gang) resume(j *join) {
	for i, r := range j.receivers {
		g.values[r.ID].inst = g.b.Load(j.slots[i])
	}
	if g.mask = j.entered; j.leaks {
		g.mask = mask{g.b.Load(j.arrived), j.mayBeEmpty}
	}
}

// block emits a region in a Block, which is the end of j.
func (g *gang) block(j *join, r *ir.Region) {
	j.end = g.b.Block()
	g.region(j.end.Regions()[0], r)
}

func (g *gang) body() {
	var types []*ir.Type
	if g.source.Sig.Result.Kind != ir.Void {
		types = append(types, g.vector.Sig.Result)
	}
	j := g.newJoin(g.u.body, types)
	g.inside(j, func() { g.block(j, g.source.Body) })
	switch {
	case types != nil:
		g.b.Return(g.b.Load(j.slots[0]))
	case g.vector.Sig.Result.Kind != ir.Void:
		g.b.Return(g.b.Bool(true))
	default:
		g.b.Return(nil)
	}
}

func (g *gang) region(to, from *ir.Region) {
	g.b.In(to, func() {
		for _, in := range from.Insts {
			g.b.Span, g.b.Inlined = in.Span, in.Inlined
			cost := g.cost(in)
			if g.costs[in.ID] > maxPredicated && (cost >= needsLane || g.stop.owed <= maxOwed) {
				g.skipIfEmpty()
			}
			g.stop.owed = max(0, g.stop.owed-int(cost))
			switch {
			case in.Op.IsTerminator():
				g.terminator(in)
			case in.Op.HasLabel():
				g.construct(in)
			default:
				g.values[in.ID] = g.inst(in)
			}
		}
	})
}

// skipIfEmpty makes sure that the code after it has a lane on.
func (g *gang) skipIfEmpty() {
	if b := g.b; g.mask.mayBeEmpty {
		b.When(b.Unary(scalar.Not, b.Any(g.mask.lanes)), func() { b.Exit(g.stop.end) })
		g.mask.mayBeEmpty = false
		g.stop.owed += len(g.stop.slots)
	}
}

func (g *gang) terminator(in *ir.Inst) {
	b := g.b
	to := g.u.target(in)
	switch {
	case in.Op == ir.OpKill:
		b.Return(b.Bool(false))
		return
	case in.Op == ir.OpUnreachable && g.mask.mayBeEmpty:
		b.Exit(g.stop.end)
		return
	case to == nil:
		like(b, in, in.Type)
		return
	}
	j := g.joins[to.depth]
	g.arrive(in, g.mask.lanes)
	switch {
	case g.stop.depth >= j.depth:
		b.Exit(g.stop.end)
	case j.end == nil:
		b.Continue(j.loop)
	default:
		b.Exit(j.end)
	}
}

// arrive takes the lanes that are on to the target of a jump. Their operands may be written to more lanes, which
// must be all that run in this region. The next jump from it then need not write the same again.
func (g *gang) arrive(jump, written *ir.Inst) {
	b, j, loops := g.b, g.joins[g.u.target(jump).depth], g.joins[len(g.joins)-1].loops
	isFirst := !j.splits.holds || !j.isAwaited && loops == j.loops
	j.isAwaited, j.mayBeEmpty = true, j.mayBeEmpty || g.mask.mayBeEmpty
	for i, slot := range j.slots {
		x, held := jump.Args[i], &j.held[i]
		switch {
		case slot.Type.Elem.Kind != ir.Lanes:
			b.Store(slot, g.of(x))
		case held.value == x && held.loops == loops && held.region.Terminator() == nil:
			continue
		case isFirst:
			b.Store(slot, g.lanes(x))
		default:
			g.blend(slot, g.lanes(x), written)
		}
		if written != g.mask.lanes {
			*held = holding{x, b.Region, loops}
		}
	}
	switch {
	case j.arrived == nil:
	case isFirst:
		b.Store(j.arrived, g.mask.lanes)
	default:
		b.Store(j.arrived, b.Binary(scalar.Or, b.Load(j.arrived), g.mask.lanes))
	}
}

func (g *gang) construct(in *ir.Inst) {
	j := g.joinOf(g.u.labels[in.ID])
	g.inside(j, func() {
		switch {
		case in.Op == ir.OpLoop:
			g.loop(j, in)
		case g.u.isDivergent(in):
			g.arms(j, in)
		default:
			j.end = g.uniform(in)
			for _, r := range in.Regions() {
				g.mask = j.entered
				g.region(j.end.AddRegion(r.Cases...), r)
			}
		}
	})
	g.b.Span, g.b.Inlined = in.Span, in.Inlined
	g.resume(j)
}

func (g *gang) loop(exit *join, in *ir.Inst) {
	b := g.b
	round := g.joinOf(g.u.rounds[in.ID])
	for i, slot := range round.slots {
		if x := g.of(in.Args[i]); slot.Type.Elem.Kind == ir.Lanes {
			b.Store(slot, g.spread(x))
		} else {
			b.Store(slot, x)
		}
	}
	if round.leaks {
		b.Store(round.arrived, g.mask.lanes)
	}
	round.loop = b.Loop(nil)
	exit.end = round.loop
	b.In(round.loop.Regions()[0], func() {
		g.resume(round)
		g.mask.mayBeEmpty = false
		if !round.splits.holds {
			g.inside(round, func() { g.region(b.Region, in.Regions()[0]) })
			return
		}
		if round.leaks {
			b.Store(round.arrived, b.Zero(g.mask.lanes.Type))
		}
		g.inside(round, func() { g.block(round, in.Regions()[0]) })
		if round.leaks {
			g.mask = mask{b.Load(round.arrived), true}
			g.skipIfEmpty()
		}
		b.Continue(round.loop)
	})
}

// arms runs each region of a divergent If or Switch in turn, for the lanes that choose it.
func (g *gang) arms(j *join, in *ir.Inst) {
	choices := g.choices(in)
	// An arm that only jumps goes first. Its operands can then be written to every lane that runs, or to all.
	first := max(0, slices.IndexFunc(in.Regions(), g.onlyJumps))
	emit := func(i int) {
		r := in.Regions()[i]
		g.mask = mask{g.and(j.entered.lanes, choices[i]), true}
		switch {
		case !g.onlyJumps(r):
			g.block(j, r)
		case i == first:
			g.arrive(r.Insts[0], j.entered.lanes)
		default:
			g.arrive(r.Insts[0], g.mask.lanes)
		}
	}
	emit(first)
	for i := range in.Regions() {
		if i != first {
			emit(i)
		}
	}
}

// onlyJumps reports a region that is one jump, and not worth skipping: it has few operands, or shares them with many others.
func (g *gang) onlyJumps(r *ir.Region) bool {
	const many = 4
	jump := r.Insts[0]
	to := g.u.target(jump)
	return to != nil && (jump.Op == ir.OpContinue || g.costs[jump.ID] <= maxPredicated || to.jumps >= many || to == g.joins[len(g.joins)-1].label)
}

// choices returns the lanes that choose each region of an If or Switch, whether they are on or not.
func (g *gang) choices(in *ir.Inst) []*ir.Inst {
	b, x := g.b, g.lanes(in.Args[0])
	if in.Op == ir.OpIf {
		return []*ir.Inst{x, b.Unary(scalar.Not, x)}
	}
	none := b.Zero(g.mask.lanes.Type)
	choices, stated := make([]*ir.Inst, len(in.Regions())), none
	for i, r := range in.Regions()[:len(choices)-1] {
		choices[i] = none
		for _, bits := range r.Cases {
			choices[i] = b.Binary(scalar.Or, choices[i], b.Binary(scalar.Eq, x, g.spread(b.Const(x.Type.Scalar, scalar.Bits(bits)))))
		}
		stated = b.Binary(scalar.Or, stated, choices[i])
	}
	choices[len(choices)-1] = b.Unary(scalar.Not, stated)
	return choices
}
