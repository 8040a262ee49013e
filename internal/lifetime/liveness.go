package lifetime

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// A Range says where a variable's values are no longer needed, by the variable or by anything that depends on it.
type Range struct {
	Var *ir.Inst
	// Dependents are the addresses, spans, closures and aliases that were followed.
	Dependents []*ir.Inst
	// Ends are the first instructions, on each path, that do not need the value.
	// Destroying it in front of each can stand in for all of Destroys.
	Ends, Destroys []*ir.Inst
}

// Liveness gives the ranges of the variables of a function whose destroys may be moved, in order of declaration.
type Liveness func(*ir.Func) []Range

// InteriorLiveness returns the liveness of m's functions, as they are when it is called. It has a range for a
// variable if nothing escapes from it and its destroy only frees memory, or where a copy outlives it.
func InteriorLiveness(m *ir.Module) Liveness {
	var p *program
	return func(f *ir.Func) []Range {
		if p == nil {
			p = summarize(m)
		}
		if !f.Body.Contains(p.mayEndEarly) {
			return nil
		}
		if p.carriers == nil {
			p.findEscapes()
		}
		return newLiveness(p.newBody(f)).ranges()
	}
}

// mayEndEarly reports a variable whose type does not rule out a range.
func (p *program) mayEndEarly(in *ir.Inst) bool {
	return isOwnedVar(in) && (p.onlyFreesMemory(in.Type.Elem) || p.holdsReferences(in.Type.Elem))
}

type liveness struct {
	*body
	// busy instructions lead to work that could use the memory.
	busy set
	// barriers, live and emptying describe the variable in hand.
	barriers, live, emptying set
	covered, changes         set
}

func newLiveness(b *body) *liveness {
	l := &liveness{body: b}
	for _, s := range []*set{&l.busy, &l.barriers, &l.live, &l.emptying, &l.covered, &l.changes} {
		*s = newSet(b.f)
	}
	b.leadingTo(&l.busy, func(in *ir.Inst) bool {
		return in.IsCall() || in.Op == ir.OpCopy || in.Op == ir.OpNew || in.Op == ir.OpRuntime
	})
	return l
}

func (l *liveness) ranges() (ranges []Range) {
	for _, in := range l.insts {
		v := l.variableOf(in)
		if v == nil || len(v.destroys) == 0 {
			continue
		}
		l.budget.nextVariable()
		if r, ok := l.rangeOf(v); ok && l.pays(r) {
			ranges = append(ranges, r)
		}
	}
	return ranges
}

func (l *liveness) rangeOf(v *variable) (r Range, ok bool) {
	isFree := l.endsUnseen(v)
	if !isFree && !l.mayBeCovered(v) {
		return r, false
	}
	var uses []*ir.Inst
	r = Range{Var: v.place, Destroys: v.destroys}
	r.Dependents, ok = l.interior(v.place, everything, func(user, operand *ir.Inst) {
		if operand != v.place || !changesState(user, operand) {
			uses = append(uses, user)
		}
	})
	switch {
	case !ok:
	case isFree:
		r.Ends, ok = l.ends(v, uses, v.takes, v.destroys)
	default:
		r.Ends, r.Destroys, ok = l.coveredEnds(v, uses)
	}
	return r, ok
}

// endsUnseen reports whether no program can tell when v's value ends, once nothing that can be followed uses it.
func (l *liveness) endsUnseen(v *variable) bool {
	return l.onlyFreesMemory(v.typ) && l.families.factsOf(v.place)&escaped == 0 && !l.mayHoldUpOthers(v)
}

// mayHoldUpOthers reports whether v may be all that keeps valid an address which was reached through some other reference.
// That is what a temporary copy of a reference is for; and what a span leads to may be unlinked or moved into v.
func (l *liveness) mayHoldUpOthers(v *variable) bool {
	known := l.families.factsOf(v.place)
	isShared := l.holdsReferences(v.typ) && known&anyCopied != 0
	return isShared && (v.isTemporary() || known.hasAll(lentWhileUnlinking)) || known.hasAll(lent|aliased|movedOut)
}

// ends returns the first instructions at which v is full but no use or take can be reached. A use beyond one of destroys is
// not a use of this value, so it can never lead to a second destroy. It fails if v may be either full or empty where it is live.
func (l *liveness) ends(v *variable, uses, takes, destroys []*ir.Inst) (ends []*ir.Inst, ok bool) {
	l.barriers.reset(v.fills, destroys, []*ir.Inst{v.place})
	l.live.reset()
	ok = l.walk(slices.Concat(uses, takes), l.predecessors, func(in *ir.Inst) verdict {
		if l.barriers.has(in) {
			return stop
		}
		l.live.add(in)
		return goOn
	})
	if !ok {
		return nil, false
	}
	l.emptying.reset(takes)
	var joins []*ir.Inst
	ok = l.walk(l.following(v.fills), l.successors, func(in *ir.Inst) verdict {
		if len(l.predecessors[in.ID]) > 1 {
			joins = append(joins, in)
		}
		switch {
		case !l.live.has(in):
			ends = append(ends, in)
			return stop
		case l.emptying.has(in):
			return stop
		case in.Op == ir.OpReturn || in.Op == ir.OpThrow:
			return abandon
		}
		return goOn
	})
	return slices.DeleteFunc(ends, l.isDoomed), ok && !slices.ContainsFunc(joins, l.mayBeEmptyAt)
}

// mayBeEmptyAt reports whether some way into a join was not taken by the walk that followed the value.
// Only exits lead to a join, and they neither fill nor empty.
func (l *liveness) mayBeEmptyAt(join *ir.Inst) bool {
	from := l.predecessors[join.ID]
	return !l.budget.spend(len(from)) || slices.ContainsFunc(from, func(in *ir.Inst) bool { return !l.visited.has(in) || !l.live.has(in) })
}

// isDoomed reports whether nothing is left for the program but to trap, which runs no cleanup.
func (l *liveness) isDoomed(in *ir.Inst) bool {
	for len(in.Args) == 0 && len(in.Regions()) == 0 && !in.Op.IsTerminator() && l.budget.spend(1) {
		in = l.next[in.ID]
	}
	return in.Op == ir.OpTrap || in.Op == ir.OpUnreachable
}

// pays reports whether some end comes before work or straight after a copy, and is not where a destroy is already.
// Otherwise hoisting would only unshare cleanup code.
func (l *liveness) pays(r Range) bool {
	l.barriers.reset(r.Destroys)
	return slices.ContainsFunc(r.Ends, func(end *ir.Inst) bool {
		last := l.predecessors[end.ID][0]
		return !l.barriers.has(end) && (l.busy.has(end) || isRealCopy(last) && last.Args[0] == r.Var)
	})
}
