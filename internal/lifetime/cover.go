package lifetime

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// A variable is covered at an instruction if, on every path there, it has been copied and the copy still holds
// all that the variable does. A release that is covered is not the last, so it may move to anywhere else in the cover.

// mayBeCovered reports whether a copy would make it safe to destroy v early.
func (l *liveness) mayBeCovered(v *variable) bool {
	risks := escaped
	if isReferences(v.typ) {
		risks = exposed // what a raw pointer leads to belongs to an object, which lives on
	}
	return l.holdsReferences(v.typ) && l.copyIsSilent(v.typ) && !v.hasFlaggedDestroy() && !v.isTemporary() &&
		l.families.factsOf(v.place)&risks == 0 && slices.ContainsFunc(l.users[v.place.ID], isRealCopy)
}

// coveredEnds is ends for the destroys that are covered, which it also returns. The others stay, as uses.
func (l *liveness) coveredEnds(v *variable, uses []*ir.Inst) (ends, destroys []*ir.Inst, ok bool) {
	changes, ok := l.changesOf(v.place)
	if !ok {
		return nil, nil, false
	}
	var cover []*ir.Inst
	for _, in := range l.users[v.place.ID] {
		if isRealCopy(in) {
			cover = append(cover, l.coverOf(in, v, changes)...)
		}
	}
	l.covered.reset(cover)
	// The value is also needed where a path leaves the cover, even if that path never gets to a destroy.
	for _, in := range cover {
		for _, next := range l.successors[in.ID] {
			if !l.covered.has(next) {
				uses = append(uses, next)
			}
		}
	}
	takes := slices.Clone(v.takes)
	for _, in := range v.destroys {
		if l.covered.has(in) {
			destroys = append(destroys, in)
		} else {
			takes = append(takes, in)
		}
	}
	if len(destroys) == 0 {
		return nil, nil, false
	}
	ends, ok = l.ends(v, uses, takes, destroys)
	return slices.DeleteFunc(ends, func(end *ir.Inst) bool { return !l.covered.has(end) }), destroys, ok
}

// coverOf returns the instructions in front of which, and through which, one copy of v covers it.
func (l *liveness) coverOf(copied *ir.Inst, v *variable, changes []*ir.Inst) (cover []*ir.Inst) {
	landing, threats, lost, ok := l.holderOf(copied)
	if !ok || !l.budget.spend(len(changes)+len(lost)) {
		return nil
	}
	l.emptying.reset(v.destroys)
	isInFlight := map[*ir.Inst]bool{}
	ok = l.walk(l.successors[copied.ID], l.successors, func(in *ir.Inst) verdict {
		if in == landing {
			return stop
		}
		isInFlight[in] = true
		return goOn
	})
	// A value that is in no place yet is safe from everything.
	l.changes.reset(changes, slices.DeleteFunc(lost, func(in *ir.Inst) bool { return isInFlight[in] }))
	l.covered.reset()
	ok = ok && l.walk(l.successors[copied.ID], l.successors, func(in *ir.Inst) verdict {
		isEnd := l.emptying.has(in)
		if !isEnd && (in == copied || l.changes.has(in) || !isInFlight[in] && l.mayDo(in, threats)) {
			return stop
		}
		l.covered.add(in)
		if cover = append(cover, in); isEnd {
			return stop
		}
		return goOn
	})
	if !ok || !l.dropSideEntries(copied, cover) {
		return nil
	}
	return slices.DeleteFunc(cover, func(in *ir.Inst) bool { return !l.covered.has(in) })
}

// dropSideEntries removes from the cover all that can be reached by a path on which the copy does not hold.
func (l *liveness) dropSideEntries(copied *ir.Inst, cover []*ir.Inst) bool {
	isOutside := func(in *ir.Inst) bool { return in != copied && (!l.covered.has(in) || l.emptying.has(in)) }
	var entries []*ir.Inst
	for _, in := range cover {
		from := l.predecessors[in.ID]
		if !l.budget.spend(len(from)) {
			return false
		}
		if slices.ContainsFunc(from, isOutside) {
			entries = append(entries, in)
		}
	}
	return l.walk(entries, l.successors, func(in *ir.Inst) verdict {
		if !l.covered.has(in) {
			return stop
		}
		l.covered.remove(in)
		return goOn
	})
}

// holderOf finds the instruction at which a copy stops being a bare value, and what may end it from then on: what
// threatens the place that it lands in or, if it goes anywhere else, any release at all.
func (l *liveness) holderOf(x *ir.Inst) (landing *ir.Inst, threats effect, changes []*ir.Inst, ok bool) {
	for landing = l.soleUser(x); landing != nil; landing = l.soleUser(x) {
		if landing.Op != ir.OpMake && landing.Op != ir.OpPack {
			break
		}
		x = landing
	}
	if landing == nil {
		return nil, 0, nil, false
	}
	if landing.Op != ir.OpInit {
		return landing, releases, nil, true
	}
	k := l.keeperOf(landing.Args[0])
	if ok = true; k.owner != nil {
		changes, ok = l.changesOf(k.owner)
	}
	return landing, k.threats, changes, ok
}
