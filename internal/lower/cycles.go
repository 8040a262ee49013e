package lower

import (
	"math"
	"slices"

	"github.com/slango-lang/slango/internal/types"
)

// contents lists the types of what a value or an object holds directly: fields, elements, a payload or cases.
func (l *lowerer) contents(r *repr) []*types.Type {
	switch {
	case r.union != nil:
		return r.union.cases
	case r.class == nil:
		return r.parts
	}
	list := make([]*types.Type, len(r.fields))
	for i, field := range r.fields {
		list[i] = field.Type
	}
	return list
}

// cyclesOfTypes returns, by Tarjan's method, the largest sets of types that the classes hold in which each holds
// all the others at some remove, and itself. A reference counts as holding the fields of its object.
func (l *lowerer) cyclesOfTypes() (cycles [][]*repr) {
	const closed = math.MaxInt
	var open []*repr
	position := map[*repr]int{}
	var visit func(r *repr) (earliest int)
	visit = func(r *repr) int {
		if at, seen := position[r]; seen {
			return at
		}
		own, earliest := len(open), closed
		position[r], open = own, append(open, r)
		for _, t := range l.heldBy(r) {
			if part := l.repr(t); part.owned {
				earliest = min(earliest, visit(part))
			}
		}
		if earliest < own {
			return earliest
		}
		if earliest == own {
			cycles = append(cycles, slices.Clone(open[own:]))
		}
		for _, done := range open[own:] {
			position[done] = closed
		}
		open = open[:own]
		return closed
	}
	for _, r := range l.classes {
		visit(r)
	}
	return cycles
}
