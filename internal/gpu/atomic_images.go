package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

func isTexelPointer(x *ir.Inst) bool {
	return x.Op == ir.OpAsm && x.Type.Kind == ir.Pointer &&
		slices.ContainsFunc(x.Asm().Block.Insts, func(in spv.Inst) bool { return in.Op == spv.OpImageTexelPointer })
}

// imageOf returns the place of the image that a texel pointer leads into, or nil.
func imageOf(pointer *ir.Inst) *ir.Inst {
	for _, arg := range pointer.Args {
		if t := arg.Type; t.Kind == ir.Pointer && t.Elem.Kind == ir.Handle && t.Elem.Resource.Kind == shader.Texture {
			return arg
		}
	}
	return nil
}

func channelKind(k scalar.Kind) shader.ChannelKind {
	switch {
	case k.IsFloat():
		return shader.FloatChannels
	case k.IsSigned():
		return shader.IntChannels
	}
	return shader.UintChannels
}

// atomicFormat is the one format in which Vulkan has atomic operations on the texels of an image type.
func atomicFormat(image *ir.Type) shader.ImageFormat {
	return shader.InferImageFormat(channelKind(image.Elem.Scalar), image.Elem.Scalar.Size(), 1)
}

// FormatAtomicImages gives that format to the images that have atomic operations and state none.
func FormatAtomicImages(m *ir.Module) {
	var formatted func(t *ir.Type) *ir.Type
	formatted = func(t *ir.Type) *ir.Type {
		switch t.Kind {
		case ir.Pointer:
			return m.Types.Pointer(formatted(t.Elem))
		case ir.Array:
			return m.Types.CountedArray(formatted(t.Elem), t.Len, t.Count)
		}
		resource := t.Resource
		resource.Format = atomicFormat(t)
		return m.Types.Handle(resource, t.Elem)
	}
	changed := map[*ir.Global]bool{}
	for _, f := range m.Funcs {
		for in := range f.Each(ir.OpAsm) {
			if !isTexelPointer(in) {
				continue
			}
			if image := imageOf(in); image != nil && image.Type.Elem.Resource.Format == 0 {
				if g := image.Outermost().Global; g != nil {
					g.Type, changed[g] = formatted(g.Type), true
				}
			}
		}
	}
	if len(changed) == 0 {
		return
	}
	for _, f := range m.Funcs {
		for in := range f.Body.All() {
			place := in
			if in.Op == ir.OpLoad {
				place = in.Args[0]
			}
			if changed[place.Outermost().Global] {
				in.Type = formatted(in.Type)
			}
		}
	}
}
