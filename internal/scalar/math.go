package scalar

import (
	"math"
	"math/bits"
	"slices"
)

// Math is a built-in function whose operands and result are all of one kind.
type Math uint8

// The functions. Those up to Fma take floats and mean what they do in C, so Round takes halves away
// from zero and Rint to even. Abs, Min and Max take floats or integers, and the rest integers.
const (
	Sqrt Math = iota
	Sin
	Cos
	Tan
	Asin
	Acos
	Atan
	Atan2
	Sinh
	Cosh
	Tanh
	Asinh
	Acosh
	Atanh
	Exp
	Exp2
	Log
	Log2
	Log10
	Pow
	Floor
	Ceil
	Trunc
	Rint
	Round
	Fma
	Abs
	Min // x if it is less than y or y is NaN, else y
	Max // x if it is greater than y or y is NaN, else y
	CountBits
	ReverseBits
	LeadingZeros  // the width, for zero
	TrailingZeros // the width, for zero

	MathCount = int(TrailingZeros) + 1
)

var mathNames = [MathCount]string{
	"sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "asinh", "acosh", "atanh",
	"exp", "exp2", "log", "log2", "log10", "pow", "floor", "ceil", "trunc", "rint", "round", "fma", "abs", "min", "max",
	"countbits", "reversebits", "leadingzeros", "trailingzeros",
}

var unaryFloatFuncs = [MathCount]func(float64) float64{
	Sqrt: math.Sqrt, Sin: math.Sin, Cos: math.Cos, Tan: math.Tan, Asin: math.Asin, Acos: math.Acos, Atan: math.Atan,
	Sinh: math.Sinh, Cosh: math.Cosh, Tanh: math.Tanh, Asinh: math.Asinh, Acosh: math.Acosh, Atanh: math.Atanh,
	Exp: math.Exp, Exp2: math.Exp2, Log: math.Log, Log2: math.Log2, Log10: log10,
	Floor: math.Floor, Ceil: math.Ceil, Trunc: math.Trunc, Rint: math.RoundToEven, Round: math.Round, Abs: math.Abs,
}

// MathByName finds the function that String names.
func MathByName(name string) (Math, bool) {
	i := slices.Index(mathNames[:], name)
	return Math(max(i, 0)), i >= 0
}

// String returns the function's name.
func (m Math) String() string { return mathNames[m] }

// Arity is the number of operands.
func (m Math) Arity() int {
	switch m {
	case Fma:
		return 3
	case Atan2, Pow, Min, Max:
		return 2
	}
	return 1
}

// Accepts reports whether m is defined on kind k.
func (m Math) Accepts(k Kind) bool { return k.IsFloat() && m <= Max || k.IsInteger() && m >= Abs }

// IsExact reports whether every implementation of m gives the same bits. Libraries differ in the last
// digit of the others.
func (m Math) IsExact() bool { return m == Sqrt || m >= Floor }

// Apply calls m on Arity operands of kind k. It gives zero for a kind that m does not accept.
func Apply(m Math, k Kind, args ...Bits) Bits {
	switch {
	case !m.Accepts(k):
		return 0
	case m == Min:
		return pick(Lt, k, args[0], args[1])
	case m == Max:
		return pick(Gt, k, args[0], args[1])
	case k.IsInteger():
		return applyInteger(m, k, args[0])
	}
	x := ToFloat(k, args[0])
	switch m {
	case Atan2:
		return FromFloat(k, math.Atan2(x, ToFloat(k, args[1])))
	case Pow:
		return FromFloat(k, math.Pow(x, ToFloat(k, args[1])))
	case Fma:
		return FromFloat(k, fma(k, x, ToFloat(k, args[1]), ToFloat(k, args[2])))
	}
	return FromFloat(k, unaryFloatFuncs[m](x))
}

func pick(better Op, k Kind, x, y Bits) Bits {
	if Binary(better, k, x, y)|Binary(Ne, k, y, y) != 0 {
		return x
	}
	return y
}

func applyInteger(m Math, k Kind, x Bits) Bits {
	raw, spare := uint64(x&k.mask()), 64-k.Width()
	switch m {
	case CountBits:
		return Bits(bits.OnesCount64(raw))
	case ReverseBits:
		return Reinterpret(k, bits.Reverse64(raw)>>spare)
	case LeadingZeros:
		return Bits(bits.LeadingZeros64(raw) - spare)
	case TrailingZeros:
		return Bits(min(bits.TrailingZeros64(raw), k.Width()))
	}
	if k.IsSigned() && int64(x) < 0 {
		return Unary(Neg, k, x)
	}
	return x
}

// log10 is exact at powers of ten, as C's is and Go's is not.
func log10(x float64) float64 {
	r := math.Log10(x)
	if n := math.Round(r); math.Abs(n) <= 308 && math.Pow10(int(n)) == x {
		return n
	}
	return r
}

// fma returns a double that rounds to x*y+z in kind k. For the narrow kinds the product is exact,
// and the sum is rounded to odd so that narrowing it does not round twice.
func fma(k Kind, x, y, z float64) float64 {
	sum := math.FMA(x, y, z)
	if k == Double || math.IsInf(sum, 0) || math.IsNaN(sum) || math.Float64bits(sum)&1 == 1 {
		return sum
	}
	product := x * y
	fromZ := sum - product
	if lost := (product - (sum - fromZ)) + (z - fromZ); lost != 0 {
		return math.Nextafter(sum, math.Copysign(math.Inf(1), lost))
	}
	return sum
}
