package anyvalue

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// Zero bytes are an empty union, but a box that holds id zero. So the zero of an optional box is spelled out.

func (p *pass) startsWithNone(t *ir.Type) bool {
	if t.Kind != ir.Struct && t.Kind != ir.Array || len(p.cases) == 0 {
		return false
	}
	has, isKnown := p.hasNone[t]
	if !isKnown {
		has = isOptionalBox(t) || t.Kind == ir.Array && p.startsWithNone(t.Elem) ||
			slices.ContainsFunc(t.Fields, func(field ir.Field) bool { return p.startsWithNone(field.Type) })
		p.hasNone[t] = has
	}
	return has
}

// filledIn returns data of type t, which may be nil or have no Elems for zero, with none in each optional box.
func (p *pass) filledIn(t *ir.Type, data *ir.Constant) (c ir.Constant) {
	if data != nil {
		c = *data
	}
	switch {
	case isOptionalBox(t):
		return ir.Constant{Elems: []ir.Constant{{Elems: []ir.Constant{idField: {Elems: []ir.Constant{{Bits: noID}, {}}}, wordsField: {}}}}}
	case !p.startsWithNone(t):
		return c
	}
	parts := make([]ir.Constant, t.Parts())
	copy(parts, c.Elems)
	for i := range parts {
		parts[i] = p.filledIn(t.Part(i), &parts[i])
	}
	return ir.Constant{Elems: parts}
}
