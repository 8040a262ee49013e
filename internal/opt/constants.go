package opt

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// maxConstantSize bounds the part of a table that a load is replaced with.
const maxConstantSize = 64

// IsConstant reports a value that is made only of constants.
func IsConstant(x *ir.Inst) bool {
	return x.Op == ir.OpConst || x.Op == ir.OpZero ||
		(x.Op == ir.OpMake || x.Op == ir.OpSplat) && x.Type.Size() <= maxConstantSize && allConstant(x.Args)
}

func allConstant(values []*ir.Inst) bool {
	return !slices.ContainsFunc(values, func(x *ir.Inst) bool { return !IsConstant(x) })
}

// foldVector works out arithmetic on constant vectors, or returns nil. Some of a GPU's operands must be constants.
func foldVector(b *ir.Builder, in *ir.Inst) *ir.Inst {
	switch {
	case in.Type.Kind != ir.Vector || in.Op < ir.OpUnary || in.Op > ir.OpConvert || !allConstant(in.Args):
		return nil
	case in.Op == ir.OpMath && !scalar.Math(in.Imm).IsExact():
		return nil
	}
	return b.MakeEach(in.Type, func(i int) *ir.Inst { return b.Like(in, in.Type.Elem, b.PartsOf(in.Args, i)...) })
}

// isInTable reports a place that holds a few numbers, at a fixed path in a read-only global.
func isInTable(place *ir.Inst) bool {
	t := place.Type.Elem
	return t.IsNumeric() && t.Size() <= maxConstantSize && constantAt(place) != nil
}

func constantAt(place *ir.Inst) *ir.Constant {
	index := place.Imm
	switch {
	case place.Op == ir.OpGlobal && place.Global.ReadOnly && place.Global.Space == ir.Static:
		return place.Global.Init
	case place.Op == ir.OpElement && place.Args[1].Op == ir.OpConst:
		index = place.Args[1].Imm
	case place.Op != ir.OpField:
		return nil
	}
	switch outer := constantAt(place.Args[0]); {
	case outer == nil:
		return nil
	case index < uint64(len(outer.Elems)):
		return &outer.Elems[index]
	}
	return &ir.Constant{}
}

// MissingConstant returns an operand of an Asm that Vulkan wants to be constant and is not; or nil. A specialization constant will do.
func MissingConstant(in *ir.Inst) *ir.Inst {
	if in.Op != ir.OpAsm {
		return nil
	}
	for n := range in.Asm().Block.ConstantArguments() {
		x := in.Args[n]
		if !IsConstant(x) && (x.Op != ir.OpLoad || x.Args[0].Op != ir.OpGlobal || x.Args[0].Global.Space != ir.Specialization) {
			return x
		}
	}
	return nil
}
