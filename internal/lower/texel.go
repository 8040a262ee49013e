package lower

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// sampledScalar is what the instructions on an image read and write, if its elements are of kind k.
func sampledScalar(k scalar.Kind) scalar.Kind {
	switch {
	case k.IsFloat():
		return scalar.Float
	case k.Size() == 8:
		return k
	case k.IsSigned():
		return scalar.Int32
	}
	return scalar.Uint32
}

// texelType is the type that image instructions have for an element of type t.
func (f *function) texelType(t *ir.Type) *ir.Type {
	return f.b.Types.Vector(sampledScalar(t.Scalar), 4)
}

// texel widens an element of an image to its texelType.
func (f *function) texel(x *ir.Inst) *ir.Inst {
	t := f.texelType(x.Type)
	return f.padded(f.convert(x, f.b.Types.WithScalar(x.Type, t.Scalar)), t)
}

// isTexel reports a texture's subscript that is to be read and written whole. Its place serves only a __ref argument.
func (p *place) isTexel() bool {
	return p.kind == accessorPlace && p.accessor.set.Decl != nil && p.accessor.ref.Decl != nil && p.accessor.ref.Decl.Intrinsic == "texelPointer"
}

// withTexelPointer returns p with the place of the texel that it is, or is a component of.
func withTexelPointer(p *place) *place {
	switch {
	case p.isTexel():
		return p.onlyRef()
	case p.base != nil && p.base.isTexel():
		part := *p
		part.base = p.base.onlyRef()
		return &part
	}
	return p
}
