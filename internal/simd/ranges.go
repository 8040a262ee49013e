package simd

import (
	"math"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// maxRangeDepth bounds how many operands deep rangeOf looks.
const maxRangeDepth = 7

// A valueRange holds every lane of a value, whether that is on or off.
type valueRange struct {
	low, high float64
	mayBeNaN  bool
}

func rangeOfKind(k scalar.Kind) valueRange {
	switch {
	case k.IsFloat():
		return valueRange{math.Inf(-1), math.Inf(1), true}
	case k == scalar.Bool:
		return valueRange{high: 1}
	case k.IsSigned():
		return valueRange{low: -math.Ldexp(1, k.Width()-1), high: math.Ldexp(1, k.Width()-1) - 1}
	}
	return valueRange{high: math.Ldexp(1, k.Width()) - 1}
}

func (r valueRange) isFinite() bool {
	return !r.mayBeNaN && !math.IsInf(r.high-r.low, 0) && !math.IsNaN(r.high-r.low)
}

// rangeOf bounds a number or its lanes, so that tests for NaN and overflow can be left out.
func (t *target) rangeOf(x *ir.Inst) valueRange { return t.rangeWithin(x, maxRangeDepth) }

// isUint reports integers that have at most 32 bits set.
func (t *target) isUint(x *ir.Inst) bool {
	r := t.rangeOf(x)
	return r.low >= 0 && r.high < 1<<32
}

// findNumbers notes the parameters of a loop that are never NaN: a running least or greatest that starts as a number.
func (t *target) findNumbers(loop *ir.Inst, continues []*ir.Inst) {
	for i, param := range loop.Regions()[0].Params {
		if param.Type.Kind != ir.Lanes || !param.Type.Scalar.IsFloat() || t.rangeOf(loop.Args[i]).mayBeNaN {
			continue
		}
		t.numbers[param] = true // as it is on the first pass, and so on each if every pass keeps it so
		if slices.ContainsFunc(continues, func(again *ir.Inst) bool { return t.rangeOf(again.Args[i]).mayBeNaN }) {
			delete(t.numbers, param)
		}
	}
}

func (t *target) rangeWithin(x *ir.Inst, depth int) valueRange {
	k := x.Type.Scalar
	whole := rangeOfKind(k)
	if x.Op == ir.OpParam && t.numbers[x] {
		whole.mayBeNaN = false
	}
	if depth == 0 || k == scalar.Half || k == scalar.Bool {
		return whole
	}
	r, ok := rangeByOperation(x, func(i int) valueRange { return t.rangeWithin(x.Args[i], depth-1) })
	isInexact := k.IsInteger() && max(-r.low, r.high) >= 0x1p53
	if !ok || isInexact || r.low < whole.low || r.high > whole.high {
		return whole
	}
	if k == scalar.Float && x.Op != ir.OpConst { // outwards, so that it holds whether or not sums are fused
		r.low, r.high = outwards(r.low, math.Inf(-1)), outwards(r.high, math.Inf(1))
	}
	return r
}

func outwards(v, direction float64) float64 {
	near := float32(v)
	if float64(near) != v {
		near = math.Nextafter32(near, float32(direction))
	}
	return float64(near)
}

func rangeByOperation(x *ir.Inst, operand func(i int) valueRange) (valueRange, bool) {
	k := x.Type.Scalar
	switch x.Op {
	case ir.OpZero:
		return valueRange{}, true
	case ir.OpConst:
		v := scalar.ToFloat(k, scalar.Bits(x.Imm))
		return valueRange{low: v, high: v}, !math.IsNaN(v)
	case ir.OpSplat:
		return operand(0), true
	case ir.OpSelect:
		a, b := operand(1), operand(2)
		return valueRange{min(a.low, b.low), max(a.high, b.high), a.mayBeNaN || b.mayBeNaN}, true
	case ir.OpConvert:
		if !x.Args[0].Type.IsNumeric() {
			break
		}
		a := operand(0)
		if k.IsFloat() {
			return a, true
		}
		return valueRange{low: math.Trunc(a.low), high: math.Trunc(a.high)}, !a.mayBeNaN
	case ir.OpMath:
		return rangeOfMath(scalar.Math(x.Imm), k, operand)
	case ir.OpBinary:
		if y := x.Args[1]; isBinary(x, scalar.Sub) && y.Op == ir.OpMath && scalar.Math(y.Imm) == scalar.Floor && y.Args[0] == x.Args[0] {
			return valueRange{high: 1, mayBeNaN: true}, true
		}
		if op := scalar.Op(x.Imm); !op.IsComparison() {
			return rangeOfBinary(op, k, operand(0), operand(1))
		}
	}
	return valueRange{}, false
}

func rangeOfMath(m scalar.Math, k scalar.Kind, operand func(i int) valueRange) (valueRange, bool) {
	switch m {
	case scalar.Min:
		return lesser(operand(0), operand(1)), true
	case scalar.Max:
		return lesser(operand(0).negated(), operand(1).negated()).negated(), true
	case scalar.Abs:
		a := operand(0)
		return valueRange{0, max(-a.low, a.high), a.mayBeNaN}, true
	case scalar.Floor, scalar.Ceil, scalar.Trunc, scalar.Rint, scalar.Round:
		a := operand(0)
		return valueRange{math.Floor(a.low), math.Ceil(a.high), a.mayBeNaN}, true
	case scalar.Fma:
		if product, ok := rangeOfBinary(scalar.Mul, k, operand(0), operand(1)); ok {
			return rangeOfBinary(scalar.Add, k, product, operand(2))
		}
	}
	return valueRange{}, false
}

func (r valueRange) negated() valueRange { return valueRange{-r.high, -r.low, r.mayBeNaN} }

// lesser is the range of a Min, which gives the other operand for a NaN.
func lesser(a, b valueRange) valueRange {
	high := min(a.high, b.high)
	if a.mayBeNaN {
		high = max(high, b.high)
	}
	if b.mayBeNaN {
		high = max(high, a.high)
	}
	return valueRange{min(a.low, b.low), high, a.mayBeNaN && b.mayBeNaN}
}

func rangeOfBinary(op scalar.Op, k scalar.Kind, a, b valueRange) (valueRange, bool) {
	if !a.isFinite() || !b.isFinite() {
		return valueRange{}, false
	}
	switch isInteger := k.IsInteger(); {
	case op == scalar.Add:
		return valueRange{low: a.low + b.low, high: a.high + b.high}, true
	case op == scalar.Sub:
		return valueRange{low: a.low - b.high, high: a.high - b.low}, true
	case op == scalar.Mul:
		p, q, r, s := a.low*b.low, a.low*b.high, a.high*b.low, a.high*b.high
		return valueRange{low: min(p, q, r, s), high: max(p, q, r, s)}, true
	case op == scalar.Div && b.low > 0:
		return valueRange{low: min(0, a.low/b.low), high: max(0, a.high/b.low)}, true
	case op == scalar.Rem && isInteger && a.low >= 0 && b.low > 0:
		return valueRange{high: b.high - 1}, true
	case op == scalar.And && b.low >= 0:
		return valueRange{high: b.high}, true
	case op == scalar.Shr && a.low >= 0 && b.low >= 0 && b.high <= float64(k.ShiftMask()):
		return valueRange{high: math.Floor(math.Ldexp(a.high, -int(b.low)))}, true
	}
	return valueRange{}, false
}
