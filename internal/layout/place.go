package layout

import (
	"slices"

	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/types"
)

// Place is a parameter or a part of one, with all the offsets that lead to it added up.
type Place struct {
	Type *Type
	// Var is the innermost parameter or field.
	Var *Var

	offsets [unitCount]int64
	spaces  [unitCount]int32
}

// Root returns the place of a Scope's Var, or of an entry point's Result.
func Root(v *Var) Place { return Place{}.enter(v) }

// Buffer returns the implicit constant buffer that holds the Bytes of the parameters, if any has some.
func (s *Scope) Buffer() (Place, bool) { return Root(s.Var), s.Var.Type.Kind == Block }

// Param returns the place of parameter i. Its Bytes count from the start of the Buffer.
func (s *Scope) Param(i int) Place {
	p, buffered := s.Buffer()
	if buffered {
		p = p.Contents()
	}
	return p.Field(i)
}

// Global returns the place of a global shader parameter. It searches: to visit all, use Globals.Param.
func (p *Program) Global(d *types.Decl) (Place, bool) {
	if i := slices.IndexFunc(p.Globals.Params, func(v *Var) bool { return v.Decl == d }); i >= 0 {
		return p.Globals.Param(i), true
	}
	return Place{}, false
}

func (p Place) enter(v *Var) Place {
	p.Var, p.Type = v, v.Type
	for _, a := range v.Offsets {
		p.offsets[a.Unit] += a.N
		p.spaces[a.Unit] += a.Space
	}
	return p
}

// Field returns a field of a Struct.
func (p Place) Field(i int) Place { return p.enter(p.Type.Fields[i]) }

// Element returns element i of an Array, or any element of a Series or structured buffer.
// All elements of an array share their bindings: each resource in them is an array of descriptors.
func (p Place) Element(i int64) Place {
	whole := p.Type
	p.Type = whole.Element
	switch whole.Kind {
	case Array:
		p.offsets[Bytes] += i * whole.Stride
		p.offsets[Input] += i * p.Type.Sizes.Of(Input)
		p.offsets[Output] += i * p.Type.Sizes.Of(Output)
	case Resource:
		p.offsets[Bytes] = 0
	}
	return p
}

// Contents returns what a Block holds. Its Bytes count from the start of the block's buffer.
func (p Place) Contents() Place {
	v := p.Var
	p = p.inside()
	p.offsets[Bytes] = 0
	p = p.enter(p.Type.Contents)
	p.Var = v
	return p
}

// inside moves to the descriptor set that a parameter block has to itself.
func (p Place) inside() Place {
	if p.Type.Kind == Block && p.Type.Container.Offsets.Has(Sets) {
		p.spaces[Slot], p.offsets[Slot] = int32(p.offsets[Sets]), 0
	}
	return p
}

// Offset returns where the place starts in a unit: a byte offset, a location, a constant's id or an attachment's index.
func (p Place) Offset(u Unit) int64 { return p.offsets[u] }

// Takes reports whether the place takes up any of a unit. A system value takes no Input or Output.
func (p Place) Takes(u Unit) bool { return p.Type.Sizes.Has(u) }

// Binding returns the descriptor of a Resource, or of a Block whose Buffer is a Slot.
// The counter of an append or consume buffer has the next index.
func (p Place) Binding() shader.Binding {
	if p.Type.Kind == Block {
		p = p.inside().enter(p.Type.Container)
	}
	unit := Slot
	for _, a := range p.Type.Sizes {
		if a.Unit.IsDescriptor() {
			unit = a.Unit
		}
	}
	return shader.Binding{Index: int(p.offsets[unit]), Set: int(p.spaces[unit])}
}

// Buffer returns what a Block's own buffer takes: a Slot, PushConstant or ShaderRecord, or Bytes for a pointer on the CPU.
// A block has no buffer if it holds only resources.
func (t *Type) Buffer() (Unit, bool) {
	for _, a := range t.Container.Offsets {
		if a.Unit.IsDescriptor() {
			return Slot, true
		} else if a.Unit != Sets {
			return a.Unit, true
		}
	}
	return 0, false
}
