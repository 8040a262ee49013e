package opt

import (
	"math"
	"math/bits"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// An interval holds the scalar.Bits of an integer or bool, read as an int64, from lo to hi inclusive. That is its value,
// except that the upper half of uint64 is negative. It is empty, with lo above hi, where control never goes.
type interval struct{ lo, hi int64 }

func isIntegral(t *ir.Type) bool { return t.Kind == ir.Scalar && !t.Scalar.IsFloat() }

// wrapsNegative reports whether k is compared and divided in another order than its intervals have.
func wrapsNegative(k scalar.Kind) bool { return !k.IsSigned() && k.Size() == 8 }

func everything(k scalar.Kind) interval {
	switch {
	case k == scalar.Bool:
		return interval{0, 1}
	case k.IsSigned() || wrapsNegative(k):
		return interval{math.MinInt64 >> (64 - k.Width()), math.MaxInt64 >> (64 - k.Width())}
	}
	return interval{0, 1<<k.Width() - 1}
}

func exactly(v int64) interval { return interval{v, v} }

func (x interval) within(y interval) bool { return y.lo <= x.lo && x.hi <= y.hi }

func (x interval) meet(y interval) interval { return interval{max(x.lo, y.lo), min(x.hi, y.hi)} }

func (x interval) join(y interval) interval { return interval{min(x.lo, y.lo), max(x.hi, y.hi)} }

// without takes y off an end of x, if y is one number.
func (x interval) without(y interval) interval {
	switch {
	case y.lo != y.hi || x.lo >= x.hi:
	case x.lo == y.lo:
		x.lo++
	case x.hi == y.lo:
		x.hi--
	}
	return x
}

// arithmetic bounds x op y for an integer kind. It reports false if it cannot, or if the result may wrap.
func arithmetic(op scalar.Op, k scalar.Kind, x, y interval) (z interval, ok bool) {
	switch op {
	case scalar.Add, scalar.Sub, scalar.Mul:
		z, ok = corners(op, x, y)
	case scalar.And:
		z, ok = interval{0, math.MaxInt64}, x.lo >= 0 || y.lo >= 0
		for _, mask := range [...]interval{x, y} {
			if mask.lo >= 0 {
				z.hi = min(z.hi, mask.hi)
			}
		}
	case scalar.Or, scalar.Xor:
		z, ok = interval{0, 1<<bits.Len64(uint64(x.hi|y.hi)) - 1}, x.lo >= 0 && y.lo >= 0
	case scalar.Shr:
		z, ok = shifted(k, x, y)
	case scalar.Div:
		if ok = x.lo >= 0 && y.lo > 0 && y.hi > 0; ok {
			z = interval{x.lo / y.hi, x.hi / y.lo}
		}
	case scalar.Rem:
		if z, ok = (interval{0, y.hi - 1}), y.lo > 0; x.lo < 0 && k.IsSigned() {
			z.lo = -z.hi
		}
	}
	return z, ok && z.within(everything(k))
}

// corners bounds an operation whose extremes lie where those of its operands do.
func corners(op scalar.Op, x, y interval) (interval, bool) {
	z := interval{math.MaxInt64, math.MinInt64}
	for _, a := range [...]int64{x.lo, x.hi} {
		for _, b := range [...]int64{y.lo, y.hi} {
			c := int64(scalar.Binary(op, scalar.Int64, scalar.Bits(a), scalar.Bits(b)))
			if op == scalar.Add && (c < a) != (b < 0) || op == scalar.Sub && (c > a) != (b < 0) ||
				op == scalar.Mul && a != 0 && (c/a != b || a == -1 && b == math.MinInt64) {
				return z, false
			}
			z = z.join(exactly(c))
		}
	}
	return z, true
}

func shifted(k scalar.Kind, x, count interval) (interval, bool) {
	switch {
	case count.lo != count.hi || count.lo <= 0 || count.lo > int64(k.ShiftMask()):
		return interval{0, x.hi}, x.lo >= 0
	case x.lo < 0 && wrapsNegative(k):
		return interval{0, int64(uint64(math.MaxUint64) >> count.lo)}, true
	}
	return interval{x.lo >> count.lo, x.hi >> count.lo}, true
}
