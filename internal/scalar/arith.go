package scalar

import "math"

// FromBool returns the Bits of a Bool.
func FromBool(b bool) Bits {
	if b {
		return 1
	}
	return 0
}

// Wrap returns v as a k: an integer keeps the low bits, a Bool tests for nonzero, and a float rounds.
func Wrap(k Kind, v int64) Bits {
	switch k {
	case Bool:
		return FromBool(v != 0)
	case Int8:
		return Bits(int8(v))
	case Int16:
		return Bits(int16(v))
	case Int32:
		return Bits(int32(v))
	case Uint8:
		return Bits(uint8(v))
	case Uint16:
		return Bits(uint16(v))
	case Uint32:
		return Bits(uint32(v))
	case Float:
		return Bits(math.Float32bits(float32(v))) // not through a double, which would round twice
	case Half, Double:
		return FromFloat(k, float64(v))
	}
	return Bits(v)
}

// Unary applies Neg or Not.
func Unary(op Op, k Kind, x Bits) Bits {
	switch {
	case k.IsFloat() && op == Neg:
		return x ^ k.signBit()
	case op == Neg:
		return Wrap(k, -int64(x))
	case k == Bool:
		return x ^ 1
	}
	return Wrap(k, ^int64(x))
}

// Binary applies an operator to two values of kind k. It is total: integers wrap, shift counts are
// masked by ShiftMask, and an integer divided by zero gives zero, as does a bitwise operator on floats.
func Binary(op Op, k Kind, x, y Bits) Bits {
	switch {
	case k.IsFloat():
		return floatBinary(op, k, ToFloat(k, x), ToFloat(k, y))
	case k.IsSigned():
		return integerBinary(op, k, int64(x), int64(y))
	}
	return integerBinary(op, k, uint64(x), uint64(y))
}

func integerBinary[T int64 | uint64](op Op, k Kind, x, y T) Bits {
	var r T
	switch op {
	case Add:
		r = x + y
	case Sub:
		r = x - y
	case Mul:
		r = x * y
	case Div:
		if y != 0 {
			r = x / y
		}
	case Rem:
		if y != 0 {
			r = x % y
		}
	case And:
		r = x & y
	case Or:
		r = x | y
	case Xor:
		r = x ^ y
	case Shl:
		r = x << (uint(y) & uint(k.ShiftMask()))
	case Shr:
		r = x >> (uint(y) & uint(k.ShiftMask()))
	default:
		return compare(op, x, y)
	}
	return Wrap(k, int64(r))
}

// floatBinary works in double precision. That is exact for the narrower kinds too: a double has
// over twice their digits, so rounding twice gives the same result as rounding once.
func floatBinary(op Op, k Kind, x, y float64) Bits {
	switch op {
	case Add:
		return FromFloat(k, x+y)
	case Sub:
		return FromFloat(k, x-y)
	case Mul:
		return FromFloat(k, x*y)
	case Div:
		return FromFloat(k, x/y)
	case Rem:
		return FromFloat(k, math.Mod(x, y))
	}
	return compare(op, x, y)
}

func compare[T int64 | uint64 | float64](op Op, x, y T) Bits {
	switch op {
	case Eq:
		return FromBool(x == y)
	case Ne:
		return FromBool(x != y)
	case Lt:
		return FromBool(x < y)
	case Le:
		return FromBool(x <= y)
	case Gt:
		return FromBool(x > y)
	case Ge:
		return FromBool(x >= y)
	}
	return 0
}

// Width is the type's size in bits.
func (k Kind) Width() int { return 8 * k.Size() }

func (k Kind) signBit() Bits { return 1 << (k.Width() - 1) }

func (k Kind) mask() Bits { return math.MaxUint64 >> (64 - k.Width()) }
