package spirv

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// image returns the type of the texture that an operand names, by value or by its place.
func (a *assembly) image(o spv.Operand) *ir.Type {
	t := a.in.Args[o.N].Type
	if t.Kind == ir.Pointer {
		t = t.Elem
	}
	if t.Kind != ir.Handle || t.Resource.Kind != shader.Texture {
		a.errorf(diag.SpirvWrongOperand, "only a texture has an image type")
		return a.m.Types.Handle(shader.Resource{Kind: shader.Texture}, a.m.Types.Scalar(scalar.Float))
	}
	return t
}

// shareTexel makes a read or write of a coherent image say so, under the Vulkan memory model.
// The image operands are at index mask of words, if it has any.
func (a *assembly) shareTexel(image spv.Operand, words []uint32, mask int, share spv.ImageOperands) []uint32 {
	if !a.vulkanModel || image.Kind != spv.Value || a.in.Args[image.N].Op != ir.OpLoad {
		return words
	}
	scope, volatile := a.sharing(a.in.Args[image.N].Args[0])
	if scope == spv.ScopeInvocation || len(words) > mask && words[mask]&uint32(share) != 0 {
		return words
	}
	if len(words) == mask {
		words = append(words, 0)
	}
	words[mask] |= uint32(share | spv.ImageOperandsNonPrivateTexel)
	if volatile {
		words[mask] |= uint32(spv.ImageOperandsVolatileTexel)
	}
	return append(words, a.uint(uint32(scope)))
}

// checkOffsets makes an offset ConstOffset if it is constant, and else Offset, which Vulkan allows only in a gather.
// The operands and their words are those after the result.
func (a *assembly) checkOffsets(op spv.Op, e *spv.Entry, operands []spv.Operand, words []uint32) {
	const single = uint32(spv.ImageOperandsConstOffset | spv.ImageOperandsOffset)
	const four = uint32(spv.ImageOperandsConstOffsets)
	at := slices.IndexFunc(e.Params()[2:], func(p spv.Param) bool { return p.Kind == spv.KindImageOperands })
	if at < 0 || at >= len(operands) || words[at]&(single|four) == 0 {
		return
	}
	mask := &words[at]
	at += spv.OffsetAfterMask(*mask)
	if at >= len(operands) || operands[at].Kind != spv.Value {
		return
	}
	gathers := op == spv.OpImageGather || op == spv.OpImageDrefGather || op == spv.OpImageSparseGather || op == spv.OpImageSparseDrefGather
	switch constant := a.isConstant(a.in.Args[operands[at].N]); {
	case constant && *mask&single != 0:
		*mask = *mask&^single | uint32(spv.ImageOperandsConstOffset)
	case constant:
	case gathers && *mask&single != 0:
		*mask = *mask&^single | uint32(spv.ImageOperandsOffset)
	default:
		a.errorf(diag.SpirvNotConstant, "this texel offset must be a constant: Vulkan lets only the one offset of a gather vary")
	}
}
