package gpu

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// isLegalMath reports whether Vulkan has a function for a kind. It has transcendental functions only
// up to floats, and functions on bits only for 32 of them.
func isLegalMath(m scalar.Math, k scalar.Kind) bool {
	if m >= scalar.CountBits {
		return k.Size() == 4
	}
	return k != scalar.Double || m.IsExact()
}

func lowerMath(b *ir.Builder, m scalar.Math, args []*ir.Inst) *ir.Inst {
	switch x, t := args[0], args[0].Type; {
	case t.Scalar == scalar.Double:
		narrowed := make([]*ir.Inst, len(args))
		for i, arg := range args {
			narrowed[i] = convert(b, scalar.Float, arg)
		}
		return b.Convert(t, b.Math(m, narrowed...))
	case t.Scalar.Size() == 8:
		return b.Convert(t, onLongBits(b, m, convert(b, scalar.Uint64, x)))
	default:
		return b.Convert(t, onShortBits(b, m, x))
	}
}

// onShortBits applies a function on bits to integers of 8 or 16, giving uints.
func onShortBits(b *ir.Builder, m scalar.Math, x *ir.Inst) *ir.Inst {
	width := int64(x.Type.Scalar.Width())
	wide := zeroExtended(b, x)
	switch m {
	case scalar.ReverseBits:
		return withNumber(b, scalar.Shr, b.Math(m, wide), 32-width)
	case scalar.LeadingZeros:
		return withNumber(b, scalar.Sub, b.Math(m, wide), 32-width)
	case scalar.TrailingZeros:
		wide = withNumber(b, scalar.Or, wide, 1<<width)
	}
	return b.Math(m, wide)
}

// zeroExtended gives the bits of integers of 8 or 16 as uints.
func zeroExtended(b *ir.Builder, x *ir.Inst) *ir.Inst {
	if x.Type.Scalar.Size() == 1 {
		return convert(b, scalar.Uint32, convert(b, scalar.Uint8, x))
	}
	return convert(b, scalar.Uint32, convert(b, scalar.Uint16, x))
}

// onLongBits applies a function on bits to each half of unsigned integers of 64.
func onLongBits(b *ir.Builder, m scalar.Math, x *ir.Inst) *ir.Inst {
	low := b.Math(m, convert(b, scalar.Uint32, x))
	high := b.Math(m, convert(b, scalar.Uint32, withNumber(b, scalar.Shr, x, 32)))
	first := low
	switch m {
	case scalar.CountBits:
		return b.Binary(scalar.Add, low, high)
	case scalar.ReverseBits:
		return b.Binary(scalar.Or, withNumber(b, scalar.Shl, b.Convert(x.Type, low), 32), b.Convert(x.Type, high))
	case scalar.LeadingZeros:
		first = high
	}
	return b.Select(withNumber(b, scalar.Eq, first, 32), b.Binary(scalar.Add, low, high), first)
}

func withNumber(b *ir.Builder, op scalar.Op, x *ir.Inst, n int64) *ir.Inst {
	return b.Binary(op, x, number(b, x.Type, n))
}
