package gpu

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

func isShift(in *ir.Inst) bool {
	return in.Op == ir.OpBinary && (scalar.Op(in.Imm) == scalar.Shl || scalar.Op(in.Imm) == scalar.Shr)
}

// maskedShift gives a shift its meaning in the IR, where SPIR-V leaves one by the width or more undefined.
func maskedShift(b *ir.Builder, op scalar.Op, x, count *ir.Inst) *ir.Inst {
	t := x.Type
	if t.Scalar.Width() < 32 {
		x, count = convert(b, scalar.Int32, x), convert(b, scalar.Int32, count)
	}
	return convert(b, t.Scalar, b.Binary(op, x, b.WithNumber(scalar.And, count, int64(t.Scalar.ShiftMask()))))
}

// isBelow reports whether every element of an integer is plainly in the range from zero up to bound.
func isBelow(x *ir.Inst, bound int) bool {
	switch x.Op {
	case ir.OpZero, ir.OpConst:
		return x.Imm < uint64(bound)
	case ir.OpSplat, ir.OpMake:
		for _, element := range x.Args {
			if !isBelow(element, bound) {
				return false
			}
		}
		return true
	case ir.OpBinary:
		return scalar.Op(x.Imm) == scalar.And && x.Args[1].Op != ir.OpBinary && isBelow(x.Args[1], bound)
	}
	return false
}
