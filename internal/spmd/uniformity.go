package spmd

import "github.com/slango-lang/slango/internal/ir"

// A Source says whether a value differs between threads, apart from its operands.
type Source uint8

// The sources.
const (
	// Derived is the ordinary rule: arithmetic and loads vary if an operand does, a parameter is uniform,
	// and what a call or any other operation gives varies.
	Derived Source = iota
	Varies
	// Same is uniform whatever its operands are, as a ballot is in a wave.
	Same
	// LikeOperands varies only if an operand does, as a call of a pure function.
	LikeOperands
	// LikeBoth varies only if both of two operands do.
	LikeBoth
)

// Uniformity says what is the same for the threads that run a function in lockstep. They enter it
// together, take the arms of a branch in turn, and wait for each other at the end of what they leave.
//
// A value is uniform if the threads that compute it together get the same. Values leave a region only as
// results or in variables, so those are the only ways in which control makes one vary.
type Uniformity struct {
	values []fact   // by ID
	labels []*label // by ID; of a Loop, the one that Exit names
	rounds []*label // by the ID of a Loop: the one that Continue names
	apart  []bool   // by ID
	body   *label   // the one that Return names
}

// A fact is false until a fact that implies it is true.
type fact struct {
	holds bool
	// needsTwo is set while two of the facts that imply it are needed.
	needsTwo bool
	implies  []*fact
}

func (f *fact) imply(g *fact) {
	if f.holds {
		g.establish()
	} else if n := len(f.implies); n == 0 || f.implies[n-1] != g {
		f.implies = append(f.implies, g)
	}
}

func (f *fact) establish() {
	for work := []*fact{f}; len(work) > 0; {
		f, work = work[len(work)-1], work[:len(work)-1]
		if f.needsTwo {
			f.needsTwo = false
			continue
		}
		f.holds, f.implies, work = true, nil, append(work, f.implies...)
	}
}

// A label is a place that jumps go to: the end of a construct, of one round of a loop, or of the function.
type label struct {
	outer *label
	depth int
	// loops counts the loops that the code inside is in.
	loops int
	// receivers take the operands of the jumps.
	receivers []*ir.Inst
	first     *ir.Inst // jump
	jumps     int
	// splits says that threads may be at different places inside: in the arms of a branch, or waiting at the end.
	splits fact
	// leaks says that some of the threads that enter may go to an outer label while others come to this one.
	leaks bool
}

// Analyze finds what varies in f, which has no Defer. It asks source about each parameter of f and each instruction.
func Analyze(f *ir.Func, source func(*ir.Inst) Source) *Uniformity {
	return analyze(f, func(*ir.Inst, int) bool { return false }, source)
}

// analyze is Analyze where a variable may stay uniform although it is operand i of a call that onlyReads that.
func analyze(f *ir.Func, onlyReads func(call *ir.Inst, i int) bool, source func(*ir.Inst) Source) *Uniformity {
	n := f.InstCount
	u := &Uniformity{values: make([]fact, n), labels: make([]*label, n), rounds: make([]*label, n), apart: make([]bool, n), body: &label{}}
	a := analysis{Uniformity: u, source: source, onlyReads: onlyReads, homes: make([]*label, n)}
	for _, p := range f.Body.Params {
		if source(p) == Varies {
			u.values[p.ID].establish()
		}
	}
	a.region(f.Body, u.body)
	u.findLeaks(f.Body)
	u.findApart(f.Body, false)
	return u
}

// Varies reports whether a value may differ between threads. For a Var, and the place of a part of
// one, it says whether the contents may.
func (u *Uniformity) Varies(x *ir.Inst) bool { return u.values[x.ID].holds }

// Splits reports whether threads may part inside a Block, If, Switch or Loop and meet at its end, or
// at the end of one of its rounds. For nil, it reports whether they may return at different times.
func (u *Uniformity) Splits(in *ir.Inst) bool {
	if in == nil {
		return u.body.splits.holds
	}
	return u.labels[in.ID].splits.holds || in.Op == ir.OpLoop && u.rounds[in.ID].splits.holds
}

// IsApart reports whether an instruction may be run by only some of the threads that entered the function.
func (u *Uniformity) IsApart(in *ir.Inst) bool { return u.apart[in.ID] }

// target returns the label that a terminator goes to, or nil.
func (u *Uniformity) target(jump *ir.Inst) *label {
	switch jump.Op {
	case ir.OpExit:
		return u.labels[jump.Target.ID]
	case ir.OpContinue:
		return u.rounds[jump.Target.ID]
	case ir.OpReturn, ir.OpThrow:
		return u.body
	}
	return nil
}

// isDivergent reports an If or Switch whose threads may choose different regions.
func (u *Uniformity) isDivergent(in *ir.Inst) bool {
	return (in.Op == ir.OpIf || in.Op == ir.OpSwitch) && u.Varies(in.Args[0])
}

// analysis states what implies what, in one walk.
type analysis struct {
	*Uniformity
	source    func(*ir.Inst) Source
	onlyReads func(call *ir.Inst, i int) bool
	homes     []*label // by the ID of a Var: the label around it
}

func (a *analysis) of(x *ir.Inst) *fact { return &a.values[x.ID] }

func (a *analysis) region(r *ir.Region, at *label) {
	for _, in := range r.Insts {
		a.variables(in, at)
		switch {
		case in.Op.IsTerminator():
			a.jump(in, at)
		case in.Op.HasLabel():
			a.construct(in, at)
		default:
			a.value(in)
			for _, handler := range in.Regions() {
				inner := at.nested(nil)
				inner.splits.establish()
				a.of(handler.Params[0]).establish()
				a.region(handler, inner)
			}
		}
	}
}

func (l *label) nested(receivers []*ir.Inst) *label {
	return &label{outer: l, depth: l.depth + 1, loops: l.loops, receivers: receivers}
}

func (a *analysis) value(in *ir.Inst) {
	source := a.source(in)
	if source == Varies || source == Derived && !followsOperands(in.Op) {
		a.of(in).establish()
	} else if source != Same {
		a.of(in).needsTwo = source == LikeBoth && in.Args[0] != in.Args[1]
		for _, arg := range in.Args {
			a.of(arg).imply(a.of(in))
		}
	}
}

// followsOperands reports the operations that do the same for threads that give them the same.
func followsOperands(op ir.Op) bool { return op <= ir.OpPayload }

// variables makes a variable vary if what is stored in it does, if some of its threads miss a store,
// or if its address is put to any use but access.
func (a *analysis) variables(in *ir.Inst, at *label) {
	if in.Op == ir.OpVar {
		a.homes[in.ID] = at
	}
	for i, arg := range in.Args {
		root := arg.Outermost()
		switch {
		case root.Op != ir.OpVar || a.onlyReads(in, i):
		case !isAccess(in, i):
			a.of(root).establish()
		case in.Op == ir.OpStore:
			a.of(in).imply(a.of(root))
			at.implyUpTo(a.homes[root.ID], a.of(root))
		}
	}
}

// isAccess reports whether in uses its operand i as a place, and lets nothing else learn the address.
func isAccess(in *ir.Inst, i int) bool {
	return i == 0 && (in.IsProjection() || in.Op == ir.OpLoad || in.Op == ir.OpStore || in.Op == ir.OpTag)
}

// implyUpTo makes f hold if threads split in l, or in a label around it that is inside outer.
func (l *label) implyUpTo(outer *label, f *fact) {
	for ; l != outer && !f.holds; l = l.outer {
		l.splits.imply(f)
	}
}

func (a *analysis) construct(in *ir.Inst, at *label) {
	l := at.nested(in.Results())
	a.labels[in.ID] = l
	switch in.Op {
	case ir.OpIf, ir.OpSwitch:
		a.of(in.Args[0]).imply(&l.splits)
	case ir.OpLoop:
		l = l.nested(in.Regions()[0].Params)
		l.loops++
		a.rounds[in.ID] = l
		for i, x := range in.Args {
			a.of(x).imply(a.of(l.receivers[i]))
		}
	}
	for _, r := range in.Regions() {
		a.region(r, l)
	}
}

// jump makes its target split if it passes a label that does. Then a receiver
// varies, unless every thread brings the same instance of one value.
func (a *analysis) jump(in *ir.Inst, at *label) {
	to := a.target(in)
	if to == nil {
		return
	}
	at.implyUpTo(to, &to.splits)
	if to.jumps++; to.first == nil {
		to.first = in
	}
	for i, receiver := range to.receivers {
		x := in.Args[i]
		a.of(x).imply(a.of(receiver))
		if x != to.first.Args[i] || at.loops != to.loops {
			to.splits.imply(a.of(receiver))
		}
	}
}

// A reach is the depth of the outermost label that some code jumps to, with all its threads or with only some.
type reach struct{ byAny, bySome int }

const nowhere = 1 << 30

func (r reach) join(s reach) reach { return reach{min(r.byAny, s.byAny), min(r.bySome, s.bySome)} }

// through returns the reach of the code inside l as seen from outside, and notes whether l leaks.
func (r reach) through(l *label) reach {
	if l == nil || l.splits.holds {
		r.bySome = r.byAny
	}
	if l != nil {
		l.leaks = r.bySome < l.depth
	}
	return r
}

func (u *Uniformity) findLeaks(r *ir.Region) reach {
	all := reach{nowhere, nowhere}
	for _, in := range r.Insts {
		if to := u.target(in); to != nil {
			all.byAny = min(all.byAny, to.depth)
		}
		if len(in.Regions()) == 0 {
			continue
		}
		inner := reach{nowhere, nowhere}
		for _, child := range in.Regions() {
			inner = inner.join(u.findLeaks(child))
		}
		if in.Op == ir.OpLoop {
			inner = inner.through(u.rounds[in.ID])
		}
		all = all.join(inner.through(u.labels[in.ID]))
	}
	return all
}

func (u *Uniformity) findApart(r *ir.Region, apart bool) {
	for _, in := range r.Insts {
		u.apart[in.ID] = apart
		l := u.labels[in.ID]
		inside := apart || l == nil || u.isDivergent(in) || in.Op == ir.OpLoop && u.rounds[in.ID].leaks
		for _, child := range in.Regions() {
			u.findApart(child, inside)
		}
		apart = apart || len(in.Regions()) > 0 && (l == nil || l.leaks)
	}
}
