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
		return b.BitsThroughWords(m, x)
	}
}

// onLongBits applies a function on bits to each half of unsigned integers of 64.
func onLongBits(b *ir.Builder, m scalar.Math, x *ir.Inst) *ir.Inst {
	low := b.Math(m, convert(b, scalar.Uint32, x))
	high := b.Math(m, convert(b, scalar.Uint32, b.WithNumber(scalar.Shr, x, 32)))
	first := low
	switch m {
	case scalar.CountBits:
		return b.Binary(scalar.Add, low, high)
	case scalar.ReverseBits:
		return b.Binary(scalar.Or, b.WithNumber(scalar.Shl, b.Convert(x.Type, low), 32), b.Convert(x.Type, high))
	case scalar.LeadingZeros:
		first = high
	}
	return b.Select(b.WithNumber(scalar.Eq, first, 32), b.Binary(scalar.Add, low, high), first)
}
