package varying

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A path names a part of a varying.
type path struct {
	wiring *ir.Wiring
	typ    *ir.Type
	// outer has the indices into the arrays around the wiring, and inner those within a leaf.
	outer, inner []*ir.Inst
	// vertex is the corner of the triangle at which to read a per-vertex input, or nil for the first.
	vertex *ir.Inst
}

func (p path) field(i int) path {
	if p.typ = p.typ.Part(i); p.wiring.Parts != nil {
		p.wiring = p.wiring.Parts[i]
	}
	return p
}

// element fails if each element has variables of its own, and the index does not say which.
func (p path) element(index *ir.Inst) (path, bool) {
	switch w := p.wiring; {
	case w.Parts != nil:
		if index.Op != ir.OpConst || index.Imm >= uint64(len(w.Parts)) {
			return p, false
		}
		p.wiring = w.Parts[index.Imm]
	case w.Each != nil:
		p.wiring, p.outer = w.Each, append(slices.Clip(p.outer), index)
	default:
		p.inner = append(slices.Clip(p.inner), index)
	}
	p.typ = p.typ.Elem
	return p, true
}

func (s *splitter) index(i int) *ir.Inst { return s.b.Int(scalar.Int32, int64(i)) }

func (s *splitter) part(p path, i int) path {
	if p.typ.Kind == ir.Struct {
		return p.field(i)
	}
	p, _ = p.element(s.index(i))
	return p
}

// isPlain reports a leaf whose Variable holds the value's own elements, in their order.
func isPlain(w *ir.Wiring) bool {
	return !w.Transposed && w.Offset == 0 && w.Base == nil && !w.InvertY && !w.InvertW
}

// isWhole reports whether one load or store moves p: a scalar, or a vector that its variable has as a vector of that length.
func (s *splitter) isWhole(p path) bool {
	if p.wiring.Variable == nil || p.typ.Kind != ir.Vector {
		return p.wiring.Variable != nil && !p.typ.IsSequence()
	}
	held := p.wiring.Variable.Type
	for range len(s.leading(p)) + len(p.inner) {
		held = held.Elem
	}
	return isPlain(p.wiring) && held.Kind == ir.Vector && held.Len == p.typ.Len
}

// leading returns the indices that lead to the leaf within its variable.
func (s *splitter) leading(p path) []*ir.Inst {
	var indices []*ir.Inst
	if slices.Contains(s.perVertex, p.wiring.Variable) {
		if indices = append(indices, p.vertex); p.vertex == nil {
			indices[0] = s.index(0)
		}
	}
	if !p.wiring.Shared {
		indices = append(indices, p.outer...)
	}
	return indices
}

// place gives where a part of a leaf lies, or nil if its variable is too short to have it.
func (s *splitter) place(p path) *ir.Inst {
	b, w := s.b, p.wiring
	place := s.global(w.Variable)
	for _, index := range s.leading(p) {
		place = b.Element(place, index)
	}
	inner, held := slices.Clone(p.inner), place.Type.Elem
	switch {
	case w.Transposed:
		slices.Reverse(inner)
	case !held.IsSequence():
		if len(inner) > 0 && inner[0].Op == ir.OpConst && inner[0].Imm > 0 {
			return nil
		}
		inner = nil
	case len(inner) == 0 && !p.typ.IsSequence():
		inner = append(inner, s.index(w.Offset))
	case w.Offset != 0 && len(inner) > 0:
		inner[0] = b.Binary(scalar.Add, inner[0], b.Int(inner[0].Type.Scalar, int64(w.Offset)))
	}
	for _, index := range inner {
		if index.Op == ir.OpConst && index.Imm >= uint64(place.Type.Elem.Len) {
			return nil
		}
		place = b.Element(place, index)
	}
	return place
}

// read gives the value of p. load gives that of each scalar or vector in a variable.
func (s *splitter) read(p path, load func(place *ir.Inst) *ir.Inst) *ir.Inst {
	b, w := s.b, p.wiring
	if !s.isWhole(p) {
		if w.Parts == nil && w.Each == nil && w.Variable == nil || p.typ.Parts() == 0 {
			return b.Zero(p.typ)
		}
		parts := make([]*ir.Inst, p.typ.Parts())
		for i := range parts {
			parts[i] = s.read(s.part(p, i), load)
		}
		return b.Make(p.typ, parts...)
	}
	s.rejectMeshRead(w.Variable)
	place := s.place(p)
	if place == nil {
		return b.Zero(p.typ)
	}
	x := s.invert(p, load(place))
	if w.Base != nil {
		x = b.Binary(scalar.Sub, x, b.Load(s.global(w.Base)))
	}
	return b.Convert(p.typ, x)
}

func (s *splitter) write(p path, x *ir.Inst, flags ir.Flags) {
	b, w := s.b, p.wiring
	switch {
	case s.isWhole(p):
		if place := s.place(p); place != nil {
			b.Store(place, s.invert(p, b.Convert(place.Type.Elem, x))).With(flags)
		}
	case w.Parts != nil || w.Each != nil || w.Variable != nil:
		for i := range p.typ.Parts() {
			s.write(s.part(p, i), b.Extract(x, i), flags)
		}
	}
}

// invert converts a component of a position between the program's convention and Vulkan's, either way.
func (s *splitter) invert(p path, x *ir.Inst) *ir.Inst {
	const y, w = 1, 3
	b := s.b
	isComponent := func(i int64) *ir.Inst { return b.Binary(scalar.Eq, p.inner[0], b.Int(p.inner[0].Type.Scalar, i)) }
	switch {
	case len(p.inner) == 0:
	case p.wiring.InvertY:
		return b.Select(isComponent(y), b.Unary(scalar.Neg, x), x)
	case p.wiring.InvertW:
		return b.Select(isComponent(w), b.Binary(scalar.Div, b.Convert(x.Type, s.index(1)), x), x)
	}
	return x
}
