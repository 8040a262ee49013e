package gpu

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
)

// isNative reports a vector or matrix that SPIR-V has.
func isNative(t *ir.Type) bool {
	return spv.IsVectorLength(t.Len) && (t.Kind == ir.Vector || t.Kind == ir.Matrix && t.Scalar.IsFloat() && isNative(t.Elem))
}

func isSingle(t *ir.Type) bool { return t.Kind == ir.Vector && t.Len == 1 }

// ReplaceShapes replaces the types that SPIR-V lacks. A vector of one element becomes a scalar; a longer one than four, and a
// matrix of other elements or sizes than SPIR-V's, an array. An array of no elements gets one, and so does
// a struct of no fields, which drivers refuse. LowerOperations has run.
func ReplaceShapes(m *ir.Module) {
	s := reshaper{types: &m.Types}
	for _, g := range m.Globals {
		if g.Init != nil {
			reshapeConstant(g.Init, g.Type)
		}
	}
	for _, t := range m.Types.Named {
		if len(t.Fields) == 0 && !t.Explicit {
			t.Fields = []ir.Field{{Name: "unused", Type: m.Types.Scalar(scalar.Uint32)}}
		}
	}
	b := ir.NewBuilder(m, nil)
	for _, f := range m.Funcs {
		s.function(b, f)
	}
	for _, g := range m.Globals {
		g.Type = s.of(g.Type)
	}
	for _, t := range m.Types.Named {
		for i := range t.Fields {
			t.Fields[i].Type = s.of(t.Fields[i].Type)
		}
	}
	m.Types.ForgetLayouts()
}

type reshaper struct{ types *ir.Types }

func (s reshaper) of(t *ir.Type) *ir.Type {
	if holdsDescriptors(t) {
		return t
	}
	return s.ofData(t)
}

func (s reshaper) ofData(t *ir.Type) *ir.Type {
	switch {
	case t.Kind == ir.Pointer && t.Space == ir.Static:
		return s.types.Pointer(s.of(t.Elem))
	case !t.IsSequence() || isNative(t) || t.Explicit:
		return t
	case isSingle(t):
		return t.Elem
	}
	if elem := s.ofData(t.Elem); elem != t.Elem || t.Kind != ir.Array || t.Len == 0 {
		return s.types.CountedArray(elem, max(t.Len, 1), t.Count)
	}
	return t
}

// holdsDescriptors reports an array whose length may be the host's to choose.
func holdsDescriptors(t *ir.Type) bool {
	t = t.Innermost()
	return t.Kind == ir.Handle || t.Block
}

func reshapeConstant(c *ir.Constant, t *ir.Type) {
	if isSingle(t) && len(c.Elems) > 0 {
		*c = c.Elems[0]
	}
	for i := range c.Elems {
		reshapeConstant(&c.Elems[i], t.Part(i))
	}
}

func (s reshaper) function(b *ir.Builder, f *ir.Func) {
	f.Sig.Result = s.of(f.Sig.Result)
	s.values(f.Body.Params)
	for i, param := range f.Body.Params {
		f.Sig.Params[i].Type = param.Type
	}
	for in := range f.Body.All() {
		s.values(in.Results())
		if in.Op == ir.OpLoop {
			s.values(in.Regions()[0].Params)
		}
	}
	b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
		was := in.Type
		in.Type = s.of(was)
		switch {
		case in.Op == ir.OpExtract && in.Args[0].Type.Kind == ir.Scalar, in.Op == ir.OpElement && in.Args[0].Type.Elem.Kind == ir.Scalar,
			(in.Op == ir.OpMake || in.Op == ir.OpSplat) && isSingle(was):
			return in.Args[0]
		case in.Op == ir.OpMake && len(in.Args) < in.Type.Parts(), in.Op == ir.OpZero && in.Type != was:
			return b.Zero(in.Type)
		case in.Asm() != nil:
			for i, t := range in.Asm().Types {
				in.Asm().Types[i] = s.of(t)
			}
		}
		return in
	})
}

func (s reshaper) values(list []*ir.Inst) {
	for _, x := range list {
		x.Type = s.of(x.Type)
	}
}
