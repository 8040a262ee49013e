package spv

import (
	"iter"
	"strings"
)

// ConstantArguments yields the numbers of the arguments that Vulkan wants to be constants.
func (b *Block) ConstantArguments() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range b.Insts {
			in := &b.Insts[i]
			for at, o := range in.Operands {
				if (o.Kind == Literal || o.Kind == Value && in.wantsConstant(at)) && !yield(int(o.N)) {
					return
				}
			}
		}
	}
}

func (in *Inst) wantsConstant(at int) bool {
	e := in.Op.Entry()
	if e == nil || len(e.Params()) == 0 {
		return false
	}
	params := e.Params()
	last := len(params) - 1
	switch kind := params[min(at, last)].Kind; {
	case kind == KindIdScope || kind == KindIdMemorySemantics:
		return true
	case kind == KindImageOperands:
		const offsets = uint32(ImageOperandsConstOffset | ImageOperandsOffset | ImageOperandsConstOffsets)
		mask := in.Operands[last].N
		return mask&offsets != 0 && at == last+OffsetAfterMask(mask)
	case in.Op == OpImageGather || in.Op == OpImageSparseGather || in.Op == OpGroupNonUniformQuadSwap:
		return at == 4 // the component or the direction
	case e.Class == ClassNonUniform:
		return at == 5 // the size of a cluster
	}
	return at == 3 && strings.HasPrefix(e.Name(), "OpRayQueryGetIntersection")
}

// OffsetAfterMask returns how far after a mask of image operands its offset stands: past any bias, level and two gradients.
func OffsetAfterMask(mask uint32) int { return 1 + int(mask&1+mask>>1&1+2*(mask>>2&1)) }
