package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// changedSince reports whether the code after a mark may have changed or moved p.
func (f *function) changedSince(m mark, p *place) bool {
	return slices.ContainsFunc(f.inst.changes[m.changes:], func(changed *place) bool { return overlaps(p, changed) })
}

// steps appends the projections that lead from the root to p, and returns the place at which they start.
func (p *place) steps(into []*place) (start *place, path []*place) {
	if p.base == nil {
		return p, into
	}
	start, path = p.base.steps(into)
	if p.kind == viewPlace || p.kind == convertedPlace {
		return start, path
	}
	return start, append(path, p)
}

// likeness is how two steps from one place compare.
type likeness uint8

const (
	same likeness = iota
	perhapsSame
	different
)

func compareSteps(a, b *place) likeness {
	isField := func(p *place) bool { return p.kind == fieldPlace || p.kind == bitsPlace }
	switch {
	case isField(a) && isField(b) && a.index != b.index, (a.kind == objectPlace) != (b.kind == objectPlace):
		return different
	case a.accessor != nil && b.accessor != nil:
		return compareAccessors(a.accessor, b.accessor)
	case a.kind != b.kind || a.kind == swizzlePlace:
		return perhapsSame
	case a.kind != elementPlace:
		return same
	case a.inst.Op == ir.OpConst && b.inst.Op == ir.OpConst && a.inst.Imm != b.inst.Imm:
		return different
	case isSameValue(a.inst, b.inst):
		return same
	}
	return perhapsSame
}

// compareAccessors never finds two different: what an accessor does with its arguments is its own business.
func compareAccessors(a, b *accessor) likeness {
	if a.any().Decl.Parent != b.any().Decl.Parent || len(a.args) != len(b.args) {
		return perhapsSame
	}
	for i := range a.args {
		x, y := a.args[i].(*evaluated).place, b.args[i].(*evaluated).place
		if x != y && (x.kind != valuePlace || y.kind != valuePlace || !isSameValue(x.inst, y.inst)) {
			return perhapsSame
		}
	}
	return same
}

// isSameValue reports indices that are spelled alike: one constant or variable, perhaps converted.
func isSameValue(x, y *ir.Inst) bool {
	switch {
	case x == y:
		return true
	case x.Op != y.Op:
		return false
	case x.Op == ir.OpLoad || x.Op == ir.OpConvert:
		return isSameValue(x.Args[0], y.Args[0])
	}
	return x.Op == ir.OpConst && x.Imm == y.Imm
}

// relate compares the paths to a and b as far as the shorter goes, and returns what is left of the longer, and whether that is a's.
func relate(a, b *place) (how likeness, rest []*place, isLonger bool) {
	var bufferA, bufferB [8]*place
	_, pathA := a.steps(bufferA[:0])
	_, pathB := b.steps(bufferB[:0])
	shared := min(len(pathA), len(pathB))
	for i := range shared {
		if how = max(how, compareSteps(pathA[i], pathB[i])); how == different {
			break
		}
	}
	return how, slices.Concat(pathA[shared:], pathB[shared:]), len(pathA) >= len(pathB)
}

// overlaps reports whether two places may share storage, as far as their names tell.
func overlaps(a, b *place) bool {
	return anyRelated(a, b, func(rest []*place, _ bool) bool { return !entersObject(rest) })
}

// leadsThrough reports whether the way to p may pass through changed, or p overlaps it.
func leadsThrough(p, changed *place) bool {
	return anyRelated(p, changed, func(rest []*place, isLonger bool) bool { return isLonger || !entersObject(rest) })
}

// entersObject reports a path that leaves the storage that it starts in: an object is no part of a reference to it.
func entersObject(path []*place) bool {
	return slices.ContainsFunc(path, func(step *place) bool { return step.base != nil && step.base.typ.IsClass() })
}

// anyRelated reports whether a path that a stands for and one that b does may agree as far as both go, in a way that counts.
func anyRelated(a, b *place, counts func(rest []*place, isLonger bool) bool) bool {
	if parts := a.alternatives(); len(parts) > 0 {
		return slices.ContainsFunc(parts, func(part *place) bool { return part != nil && anyRelated(part, b, counts) })
	}
	if parts := b.alternatives(); len(parts) > 0 {
		return slices.ContainsFunc(parts, func(part *place) bool { return part != nil && anyRelated(a, part, counts) })
	}
	if a.root != b.root || a.root.storage == noStorage {
		return false
	}
	how, rest, isLonger := relate(a, b)
	return how != different && counts(rest, isLonger)
}

// alternatives returns the places that p starts from, if that is a pack or a choice.
func (p *place) alternatives() []*place {
	for p.base != nil {
		p = p.base
	}
	return p.parts
}

// liesInside reports that inner is surely outer or a part of it, or may be in storage that outer can free.
func liesInside(inner, outer *place) bool {
	if inner.root != outer.root || inner.root.storage == noStorage {
		return false
	}
	how, rest, isLonger := relate(inner, outer)
	isManaged := func(step *place) bool {
		return step.accessor != nil || step.kind == payloadPlace || step.kind == casePlace
	}
	return isLonger && !entersObject(rest) && (how == same || how == perhapsSame && slices.ContainsFunc(rest, isManaged))
}
