package scalar

import (
	"math"

	"github.com/x448/float16"
)

// Convert gives x as another kind. Integers wrap, conversions to floats round to nearest even, and
// those from floats are as in FromFloat.
func Convert(from, to Kind, x Bits) Bits {
	switch {
	case from == to:
		return x
	case from.IsFloat():
		return FromFloat(to, ToFloat(from, x))
	case from.IsSigned() || !to.IsFloat():
		return Wrap(to, int64(x))
	case to == Float:
		return Bits(math.Float32bits(float32(uint64(x))))
	}
	return FromFloat(to, float64(uint64(x)))
}

// Reinterpret returns the k whose bytes in memory are the low bytes of raw.
func Reinterpret(k Kind, raw uint64) Bits {
	if k.IsSigned() {
		return Wrap(k, int64(raw))
	}
	if k == Bool {
		return FromBool(uint8(raw) != 0)
	}
	return Bits(raw) & k.mask()
}

// ToFloat returns the value of x, which only a 64-bit integer can have rounded.
func ToFloat(k Kind, x Bits) float64 {
	switch {
	case k == Float:
		return float64(math.Float32frombits(uint32(x)))
	case k == Double:
		return math.Float64frombits(uint64(x))
	case k == Half:
		return float64(float16.Frombits(uint16(x)).Float32())
	case k.IsSigned():
		return float64(int64(x))
	}
	return float64(uint64(x))
}

// FromFloat returns f as a k. To an integer it truncates and saturates, and NaN gives zero.
func FromFloat(k Kind, f float64) Bits {
	switch k {
	case Float:
		return Bits(math.Float32bits(float32(f)))
	case Double:
		return Bits(math.Float64bits(f))
	case Half:
		return Bits(float16.Fromfloat32(narrowToOdd(f)).Bits())
	case Bool:
		return FromBool(f != 0)
	}
	return saturate(k, f)
}

// narrowToOdd rounds an inexact f to the neighbour whose last bit is set, so that a second rounding
// to fewer digits cannot mistake it for a tie.
func narrowToOdd(f float64) float32 {
	near := float32(f)
	if float64(near) == f || math.IsNaN(f) || math.Float32bits(near)&1 == 1 {
		return near
	}
	return math.Nextafter32(near, float32(math.Copysign(math.Inf(1), f-float64(near))))
}

func saturate(k Kind, f float64) Bits {
	if math.IsNaN(f) {
		return 0
	}
	half := float64(k.signBit())
	if !k.IsSigned() {
		if f >= 2*half {
			return k.mask()
		}
		return Bits(max(f, 0))
	}
	if f >= half {
		return k.signBit() - 1
	}
	return Bits(int64(max(f, -half)))
}
