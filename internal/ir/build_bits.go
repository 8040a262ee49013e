package ir

import "github.com/slango-lang/slango/internal/scalar"

// ZeroExtended gives the bits of integers of 8 or 16 as uints, in the same shape.
func (b *Builder) ZeroExtended(x *Inst) *Inst {
	unsigned := b.Convert(b.Types.WithScalar(x.Type, x.Type.Scalar.Unsigned()), x)
	return b.Convert(b.Types.WithScalar(x.Type, scalar.Uint32), unsigned)
}

// BitsThroughWords applies a function on bits to integers of 8 or 16, by the one for 32.
func (b *Builder) BitsThroughWords(m scalar.Math, x *Inst) *Inst {
	width, wide := int64(x.Type.Scalar.Width()), b.ZeroExtended(x)
	if m == scalar.TrailingZeros {
		wide = b.WithNumber(scalar.Or, wide, 1<<width)
	}
	switch wide = b.Math(m, wide); m {
	case scalar.ReverseBits:
		wide = b.WithNumber(scalar.Shr, wide, 32-width)
	case scalar.LeadingZeros:
		wide = b.WithNumber(scalar.Sub, wide, 32-width)
	}
	return b.Convert(x.Type, wide)
}

// Number makes the numeric value that has n in each element.
func (b *Builder) Number(t *Type, n int64) *Inst { return b.Splat(t, b.Int(t.Scalar, n)) }

// WithNumber applies an operator to each element of x and a constant.
func (b *Builder) WithNumber(op scalar.Op, x *Inst, n int64) *Inst {
	return b.Binary(op, x, b.Number(x.Type, n))
}
