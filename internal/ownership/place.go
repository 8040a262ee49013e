package ownership

import (
	"iter"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// The steps from a place to a part of it, besides the index of a field.
const (
	stepElement = -1 - iota // any element of an array
	stepPayload             // any case of a union
	stepLent                // whatever a `ref` accessor returns
	stepObject              // the fields of the object that a reference leads to
)

// A place is a path into a variable, parameter, global or capture. Equal paths are one place.
type place struct {
	root   *ir.Inst
	label  string // the name of a root in the source, if it has one
	parent *place
	step   int
	typ    *ir.Type // meaningful only along a path of fields
	parts  map[int]*place

	// isSource says, of a root, that a non-escaping value depends on it or on a part.
	isSource bool
	// wantsSplit says that some part is filled or emptied by itself.
	wantsSplit bool
	// tracked places have the cells from lo up to hi. One that is not split has a single cell, which answers for its
	// parts too. One that is split has a shell cell for its plain fields, then the cells of its owned fields.
	tracked, split bool
	lo, hi         int
}

func (p *place) part(step int, typ *ir.Type) *place {
	part := p.parts[step]
	if part == nil {
		part = &place{root: p.root, parent: p, step: step, typ: typ}
		if p.parts == nil {
			p.parts = map[int]*place{}
		}
		p.parts[step] = part
	}
	return part
}

// top returns the place of p's root.
func (p *place) top() *place {
	for p.parent != nil {
		p = p.parent
	}
	return p
}

// isBuilding reports whether p is the `this` of an initializer.
func (p *place) isBuilding() bool { return p.parent == nil && p.root.Flags&ir.Building != 0 }

// hasLooseFields reports whether the fields of p may be full and empty apart from each other.
func (p *place) hasLooseFields() bool {
	if p.typ.Kind != ir.Struct {
		return false
	}
	return p.isBuilding() || !p.typ.HasDeinit && slices.ContainsFunc(p.typ.Fields, func(f ir.Field) bool { return f.Type.Owned })
}

// separate asks for p to have a state of its own.
func (p *place) separate() {
	for outer := p.parent; outer != nil && !outer.wantsSplit; outer = outer.parent {
		outer.wantsSplit = true
	}
}

// isLent reports whether p lies outside the bytes of its parent, as far as anyone knows.
func (p *place) isLent() bool { return p.step == stepLent || p.step == stepObject }

// isView reports whether p is a span or the like, which owns nothing of what it lends.
func (p *place) isView() bool { return p.typ.NonEscaping && !p.typ.Owned }

// isElsewhere reports whether a view lends p, which then stays as it is whatever becomes of its parent.
func (p *place) isElsewhere() bool { return p.step == stepLent && p.parent.isView() }

// within reports whether p is outer or a part of it, and whether an accessor lends that part.
func (p *place) within(outer *place) (inside, lent bool) {
	for ; p != nil && p != outer; p = p.parent {
		lent = lent || p.isLent()
	}
	return p != nil, lent
}

// overlaps reports whether one of two places is the other or a part of it.
func (p *place) overlaps(q *place) bool {
	isInside, _ := p.within(q)
	isAround, _ := q.within(p)
	return isInside || isAround
}

// isInObject reports whether the path from outer to its part p leads through a class reference.
func (p *place) isInObject(outer *place) bool {
	for ; p != outer; p = p.parent {
		if p.step == stepObject {
			return true
		}
	}
	return false
}

// anchor returns the nearest tracked place around p, or nil, and the first step from there towards p.
func (p *place) anchor() (anchor *place, step int) {
	for ; p != nil && !p.tracked; p = p.parent {
		step = p.step
	}
	return p, step
}

// name spells p as the programmer would.
func (p *place) name() string {
	switch {
	case p.parent == nil:
		return p.label
	case p.step >= 0 && p.parent.typ.Fields[p.step].Name != "":
		return p.parent.name() + "." + p.parent.typ.Fields[p.step].Name
	case p.step == stepElement || p.step == stepLent:
		return p.parent.name() + "[...]"
	}
	return p.parent.name()
}

// number gives cells to p and its tracked parts.
func (m *model) number(p *place) {
	p.tracked = true
	p.split = (p.wantsSplit || p.isBuilding()) && p.hasLooseFields()
	p.lo = len(m.cells)
	m.cells = append(m.cells, p)
	if p.split {
		for i, field := range p.typ.Fields {
			if field.Type.Owned {
				m.number(p.part(i, field.Type))
			}
		}
	}
	p.hi = len(m.cells)
}

// leaves yields the places under the tracked place p that are each full or empty as a whole.
func (m *model) leaves(p *place) iter.Seq[*place] {
	return func(yield func(*place) bool) {
		for _, part := range m.cells[p.lo:p.hi] {
			if !part.split && !yield(part) {
				return
			}
		}
	}
}

// facts says whether any leaf of the tracked place p may be full, and whether any may be empty.
func (m *model) facts(p *place, s state) (facts cell) {
	for leaf := range m.leaves(p) {
		facts |= s.get(leaf.lo) & (mayBeFull | mayBeEmpty)
	}
	return facts
}

// needs yields the places whose first cell must be full for an access to p.
func (m *model) needs(p *place, how access) iter.Seq[*place] {
	return func(yield func(*place) bool) {
		anchor, step := p.anchor()
		switch {
		case anchor == nil || how == inspect || how == fill || how == drop:
		case anchor != p && anchor.split && step >= 0:
			if how != write && !anchor.isBuilding() {
				yield(anchor)
			}
		default:
			m.leaves(anchor)(yield)
		}
	}
}

// withShells marks the plain fields of the split structs around p as usable: a struct may be built piece by piece.
func withShells(p *place, s state) state {
	for outer := p.parent; outer != nil; outer = outer.parent {
		s = s.set(outer.lo, outer.lo+1, full)
	}
	return s
}
