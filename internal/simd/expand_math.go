package simd

import (
	"math"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

func (e expander) math(in *ir.Inst) *ir.Inst {
	m, x, k := scalar.Math(in.Imm), in.Args[0], in.Type.Scalar
	switch {
	case !m.IsExact() || k == scalar.Half && m == scalar.Fma:
		return e.laneByLane(in)
	case k == scalar.Half:
		return e.through(scalar.Float, in)
	case m == scalar.Abs && k.IsInteger() && !k.IsSigned():
		return x
	case k.Size() < word && m >= scalar.CountBits:
		return e.BitsThroughWords(m, x)
	case k.Size() < word:
		return e.through(widened(k), in)
	case e.hasMath(m, k):
		return nil
	case m >= scalar.CountBits:
		return e.to(k, e.bitFunction(m, e.to(k.Unsigned(), x)))
	case m == scalar.Abs:
		return e.Select(e.with(scalar.Lt, x, 0), e.Unary(scalar.Neg, x), x)
	case m == scalar.Min || m == scalar.Max:
		return e.Select(e.Binary(beyond(m), x, in.Args[1]), x, in.Args[1])
	case m != scalar.Fma:
		return e.rounded(m, x)
	case e.relaxed && in.Flags&ir.Precise == 0:
		return e.Binary(scalar.Add, e.Binary(scalar.Mul, x, in.Args[1]), in.Args[2])
	}
	return e.laneByLane(in)
}

// withSign gives size, whose sign is clear, the sign of x.
func (e expander) withSign(size, x *ir.Inst) *ir.Inst {
	k := x.Type.Scalar
	sign := e.with(scalar.And, e.as(k.Unsigned(), x), 1<<(k.Width()-1))
	return e.as(k, e.Binary(scalar.Or, e.as(k.Unsigned(), size), sign))
}

func (e expander) rounded(m scalar.Math, x *ir.Inst) *ir.Inst {
	t, size := x.Type, e.Math(scalar.Abs, x)
	whole := 0x1p52 // from which on every number is an integer
	if t.Scalar == scalar.Float {
		whole = 0x1p23
	}
	oneIf := func(op scalar.Op, a, b *ir.Inst) *ir.Inst { return e.to(t.Scalar, e.Binary(op, a, b)) }
	switch m {
	case scalar.Rint:
		large := e.float(t, whole)
		return e.Select(e.Binary(scalar.Lt, size, large), e.withSign(e.Binary(scalar.Sub, e.Binary(scalar.Add, size, large), large), x), x)
	case scalar.Floor:
		near := e.Math(scalar.Rint, x)
		return e.Binary(scalar.Sub, near, oneIf(scalar.Gt, near, x))
	case scalar.Ceil:
		return e.Unary(scalar.Neg, e.Math(scalar.Floor, e.Unary(scalar.Neg, x)))
	case scalar.Trunc:
		return e.withSign(e.Math(scalar.Floor, size), x)
	}
	underHalf := e.float(t, 0.5-0.25/whole)
	return e.withSign(e.Math(scalar.Floor, e.Binary(scalar.Add, size, underHalf)), x)
}

// bitFunction takes unsigned lanes of 32 or 64 bits.
func (e expander) bitFunction(m scalar.Math, x *ir.Inst) *ir.Inst {
	width := int64(x.Type.Scalar.Width())
	// alternate has runs of n ones and n zeros.
	alternate := func(n int64) int64 { return int64(math.MaxUint64 / (uint64(1)<<n + 1)) }
	switch m {
	case scalar.LeadingZeros:
		for n := int64(1); n < width; n *= 2 {
			x = e.Binary(scalar.Or, x, e.with(scalar.Shr, x, n))
		}
		return e.Math(scalar.CountBits, e.Unary(scalar.Not, x))
	case scalar.TrailingZeros:
		return e.Math(scalar.CountBits, e.Binary(scalar.And, e.Unary(scalar.Not, x), e.with(scalar.Sub, x, 1)))
	case scalar.ReverseBits:
		for n := int64(1); n < width; n *= 2 {
			x = e.Binary(scalar.Or, e.with(scalar.Shl, e.with(scalar.And, x, alternate(n)), n), e.with(scalar.And, e.with(scalar.Shr, x, n), alternate(n)))
		}
		return x
	}
	x = e.Binary(scalar.Sub, x, e.with(scalar.And, e.with(scalar.Shr, x, 1), alternate(1)))
	x = e.Binary(scalar.Add, e.with(scalar.And, x, alternate(2)), e.with(scalar.And, e.with(scalar.Shr, x, 2), alternate(2)))
	x = e.with(scalar.And, e.Binary(scalar.Add, x, e.with(scalar.Shr, x, 4)), alternate(4))
	return e.with(scalar.Shr, e.with(scalar.Mul, x, math.MaxUint64/0xff), width-8)
}
