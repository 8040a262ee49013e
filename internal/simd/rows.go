package simd

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// dividesIntoRows reports the quotient or remainder of consecutive 32-bit numbers by one that is not constant,
// which is how a thread finds its row and column.
func (s *strides) dividesIntoRows(in *ir.Inst) bool {
	return isDivision(in) && s.of(in.Args[0]) == stride{1, certain}
}

func isDivision(in *ir.Inst) bool {
	if !isBinary(in, scalar.Div) && !isBinary(in, scalar.Rem) || in.Type.Kind != ir.Lanes {
		return false
	}
	k, divisor := in.Type.Scalar, in.Args[1]
	return k.IsInteger() && k.Size() == word && divisor.Op == ir.OpSplat && divisor.Args[0].Op != ir.OpConst
}

// divideIntoRows divides only for the first lane, when rows are long enough for the gang to reach at most the next.
func (s *strides) divideIntoRows(e expander, in *ir.Inst) *ir.Inst {
	n, t := in.Type.Len, in.Type
	first, length := e.to(scalar.Int32, s.laneOf(e.Builder, in.Args[0], 0, maxLaneDepth)), e.to(scalar.Int32, in.Args[1].Args[0])
	isEasy := e.Binary(scalar.And, e.with(scalar.Lt, e.to(scalar.Uint32, first), 1<<31-int64(n)), e.with(scalar.Ge, length, int64(n)))
	return e.either(isEasy, t,
		func() *ir.Inst {
			column := e.ramp(e.Binary(scalar.Rem, first, length), n, 1)
			isNext := e.Binary(scalar.Gt, column, e.Broadcast(e.with(scalar.Sub, length, 1), n))
			x, step := column, e.Unary(scalar.Neg, length)
			if isBinary(in, scalar.Div) {
				x, step = e.Broadcast(e.Binary(scalar.Div, first, length), n), e.Int(scalar.Int32, 1)
			}
			return e.Convert(t, e.Select(isNext, e.Binary(scalar.Add, x, e.Broadcast(step, n)), x))
		},
		func() *ir.Inst { return e.Binary(scalar.Op(in.Imm), in.Args[0], in.Args[1]) })
}
