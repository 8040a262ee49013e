package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/typed"
)

// A reference is retained while it is an argument, and while the address of one of its object's fields is in
// use. As with snapshots, the retain is removed again if nothing that runs meanwhile can release that reference.

// retained copies the reference or Optional in source, which is at address, to a temporary.
// The retain lasts as long as that does, unless endRetains ends it sooner.
func (f *function) retained(source *place, address *ir.Inst) *ir.Inst {
	start := f.mark()
	slot := f.temporary(source.typ).inst
	// If this release is the last, then something else has changed a reference, and is to blame for what __deinit does.
	f.inst.calls = f.inst.calls[:start.calls]
	f.b.Init(slot, f.copyAt(address, source.typ))
	code := slices.Concat(f.b.Region.Insts[start.insts:], f.temporaries[start.temporaries:])
	f.retains = append(f.retains, &snapshot{source: source, original: address, copy: slot, code: code, from: f.mark(), kind: ofReference})
	return slot
}

// closeRetains notes that the retains from the given one on last up to this point.
func (f *function) closeRetains(first int) {
	for _, s := range f.retains[first:] {
		s.to = f.mark()
		f.inst.snapshots = append(f.inst.snapshots, *s)
	}
	f.retains = f.retains[:first]
}

// endRetains releases those that a call needed for its arguments. Calls among those may have left others open.
func (f *function) endRetains(own []*snapshot) {
	for _, s := range slices.Backward(own) {
		s.code = append(s.code, f.b.Drop(s.copy))
		i, last := slices.Index(f.retains, s), len(f.retains)-1
		f.retains[i], f.retains[last] = f.retains[last], s
		f.closeRetains(last)
	}
}

// isSteady reports a reference that nothing can release while the current full expression runs.
func isSteady(p *place) bool {
	if p.root.storage == temporary {
		return !p.isLent()
	}
	for p.base != nil && (p.kind == payloadPlace || p.kind == viewPlace) {
		p = p.base
	}
	return p.kind == variablePlace && p.root.storage == borrowedParameter && !p.root.addressed && isCounted(p.typ)
}

// steady returns an address at which the reference or Optional in p stays as it is now.
func (f *function) steady(p *place) *ir.Inst {
	address := f.address(p)
	if isSteady(p) {
		return address
	}
	return f.retained(p, address)
}

// anchored returns p with the object that it lies in, if any, found now and kept alive.
// If keepOwner is set, the address still depends on the reference that p names.
func (f *function) anchored(p *place, keepOwner bool) *place {
	var q place
	switch {
	case p.kind == objectPlace && p.inst == nil:
		reference := f.address(p.base)
		if !isSteady(p.base) {
			// The ownership check would object to a change of a variable that the address depends on.
			if kept := f.retained(p.base, reference); !keepOwner && !p.base.isInObject() && p.root.storage < borrowedParameter {
				reference = kept
			}
		}
		q = *p
		q.inst = f.b.Object(reference)
	case p.kind <= lentPlace || p.kind > convertedPlace:
		return p
	default:
		base := f.anchored(p.base, keepOwner)
		if base == p.base {
			return p
		}
		q = *p
		q.base = base
	}
	return &q
}

func (p *place) isInObject() bool {
	return p.hasStep(func(step *place) bool { return step.kind == objectPlace })
}

// namesPartOfObject is isInObject for a place that is yet to be evaluated.
func (f *function) namesPartOfObject(e typed.Expr) bool {
	switch e := e.(type) {
	case *evaluated:
		return e.place.isInObject()
	case *typed.Field:
		return f.typeOf(e.X).IsClass() || f.namesPartOfObject(e.X)
	case *typed.Element:
		return f.namesPartOfObject(e.X)
	case *typed.Payload:
		return f.namesPartOfObject(e.X)
	}
	return false
}
