package autodiff

import (
	"math"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// The derivatives of arithmetic. Each operation works element by element, so one partial derivative multiplies a
// tangent on its way forward and an adjoint on its way back.
//
// At a kink the values are slangc's: abs has none at zero, and min and max take half from each side of a tie.
// Where a formula divides by zero at a point that programs do meet, the divisor is replaced and not the
// quotient, so that no NaN arises when the formula is differentiated in turn.

// rootOfLeastSquare stands for the square root of zero in a divisor, so that the length of a zero vector has a zero gradient.
const rootOfLeastSquare = 3.1622776601683794e-4

// isSlow reports a root or a transcendental function, as against rounding, choosing and fma.
func isSlow(m scalar.Math) bool { return m < scalar.Floor }

// hasPartial reports whether an operation that chain takes varies with its operand i.
func hasPartial(in *ir.Inst, i int) bool {
	switch in.Op {
	case ir.OpMath:
		return isSlow(scalar.Math(in.Imm)) || scalar.Math(in.Imm) > scalar.Round
	case ir.OpSelect:
		return i > 0
	}
	return true
}

// chain multiplies d, which has the type of in, by the partial derivative of in with respect to its operand i. The operation
// is a Unary, Binary, Math or Select of numbers. It returns nil if the partial is zero. It gets each primal value that it
// needs, an operand of in or in itself, from primal, and asks for no other, since reverse mode must keep them.
func chain(b *ir.Builder, in *ir.Inst, i int, d *ir.Inst, primal func(*ir.Inst) *ir.Inst) *ir.Inst {
	p := partial{b, in, primal}
	switch {
	case !hasPartial(in, i):
		return nil
	case in.Op == ir.OpMath:
		return p.ofMath(i, d)
	case in.Op != ir.OpSelect:
		return p.ofOperator(i, d)
	case i == 1:
		return b.Select(p.arg(0), d, p.number(0))
	}
	return b.Select(p.arg(0), p.number(0), d)
}

// partial writes formulas about one instruction.
type partial struct {
	b      *ir.Builder
	in     *ir.Inst
	primal func(*ir.Inst) *ir.Inst
}

func (p partial) ofOperator(i int, d *ir.Inst) *ir.Inst {
	switch op := scalar.Op(p.in.Imm); {
	case op == scalar.Neg, op == scalar.Sub && i == 1:
		return p.neg(d)
	case op == scalar.Mul:
		return p.mul(d, p.arg(1-i))
	case op == scalar.Div && i == 0:
		return p.div(d, p.arg(1))
	case op == scalar.Div:
		return p.neg(p.mul(p.div(d, p.arg(1)), p.result()))
	case op == scalar.Rem && i == 1:
		// The quotient is found from the remainder, since x/y may round up to the next integer.
		return p.mul(d, p.b.Math(scalar.Round, p.div(p.sub(p.result(), p.arg(0)), p.arg(1))))
	}
	return d
}

func (p partial) ofMath(i int, d *ir.Inst) *ir.Inst {
	switch m := scalar.Math(p.in.Imm); m {
	case scalar.Sqrt:
		return p.div(p.mul(d, p.number(0.5)), p.nonzero(p.result(), rootOfLeastSquare))
	case scalar.Exp:
		return p.mul(d, p.result())
	case scalar.Exp2:
		return p.mul(d, p.mul(p.result(), p.number(math.Ln2)))
	case scalar.Log:
		return p.div(d, p.arg(0))
	case scalar.Log2:
		return p.div(p.mul(d, p.number(math.Log2E)), p.arg(0))
	case scalar.Log10:
		return p.div(p.mul(d, p.number(math.Log10E)), p.arg(0))
	case scalar.Pow:
		return p.mul(d, p.ofPower(i))
	case scalar.Fma:
		if i == 2 {
			return d
		}
		return p.mul(d, p.arg(1-i))
	case scalar.Abs:
		x, zero := p.arg(0), p.number(0)
		return p.choose(scalar.Gt, x, zero, d, p.choose(scalar.Lt, x, zero, p.neg(d), zero))
	case scalar.Min:
		return p.ofExtreme(scalar.Lt, i, d)
	case scalar.Max:
		return p.ofExtreme(scalar.Gt, i, d)
	default:
		return p.ofTrigonometry(m, i, d)
	}
}

func (p partial) ofTrigonometry(m scalar.Math, i int, d *ir.Inst) *ir.Inst {
	switch m {
	case scalar.Sin:
		return p.mul(d, p.b.Math(scalar.Cos, p.arg(0)))
	case scalar.Cos:
		return p.neg(p.mul(d, p.b.Math(scalar.Sin, p.arg(0))))
	case scalar.Tan:
		return p.mul(d, p.squarePlus(p.result(), 1))
	case scalar.Asin:
		return p.div(d, p.sqrt(p.oneMinusSquare(p.arg(0))))
	case scalar.Acos:
		return p.neg(p.div(d, p.sqrt(p.oneMinusSquare(p.arg(0)))))
	case scalar.Atan:
		return p.div(d, p.squarePlus(p.arg(0), 1))
	case scalar.Sinh:
		return p.mul(d, p.b.Math(scalar.Cosh, p.arg(0)))
	case scalar.Cosh:
		return p.mul(d, p.b.Math(scalar.Sinh, p.arg(0)))
	case scalar.Tanh:
		return p.mul(d, p.oneMinusSquare(p.result()))
	case scalar.Asinh:
		return p.div(d, p.sqrt(p.squarePlus(p.arg(0), 1)))
	case scalar.Acosh:
		return p.div(d, p.sqrt(p.squarePlus(p.arg(0), -1)))
	case scalar.Atanh:
		return p.div(d, p.oneMinusSquare(p.arg(0)))
	}
	y, x := p.arg(0), p.arg(1) // of atan2
	d = p.div(d, p.nonzero(p.add(p.mul(x, x), p.mul(y, y)), 1))
	if i == 0 {
		return p.mul(d, x)
	}
	return p.neg(p.mul(d, y))
}

// ofPower returns a partial of pow(x, y) that needs no second power. At x = 0 an infinite slope counts as none.
func (p partial) ofPower(i int) *ir.Inst {
	x, one := p.arg(0), p.number(1)
	switch {
	case i == 1:
		return p.mul(p.result(), p.b.Math(scalar.Log, p.choose(scalar.Gt, x, p.number(0), x, one)))
	case isNumber(p.in.Args[1], 2):
		return p.add(x, x)
	}
	y, zero := p.arg(1), p.number(0)
	slope := p.div(p.mul(y, p.result()), p.nonzero(x, 1))
	return p.choose(scalar.Ne, x, zero, slope, p.choose(scalar.Eq, y, one, one, zero))
}

// ofExtreme gives d to the operand that wins, as any does against a NaN.
func (p partial) ofExtreme(wins scalar.Op, i int, d *ir.Inst) *ir.Inst {
	x, other := p.arg(i), p.arg(1-i)
	tied := p.choose(scalar.Eq, x, other, p.mul(d, p.number(0.5)), p.number(0))
	return p.choose(wins, x, other, d, p.choose(scalar.Ne, other, other, d, tied))
}

// numberOf returns the constant that all of x is, or else a NaN.
func numberOf(x *ir.Inst) float64 {
	if x.Op == ir.OpSplat {
		x = x.Args[0]
	}
	if bits, ok := x.Bits(); ok {
		return scalar.ToFloat(x.Type.Scalar, bits)
	}
	return math.NaN()
}

func isNumber(x *ir.Inst, v float64) bool { return numberOf(x) == v }
func isFinite(x *ir.Inst) bool            { return math.Abs(numberOf(x)) <= math.MaxFloat64 }

func (p partial) arg(i int) *ir.Inst { return p.primal(p.in.Args[i]) }
func (p partial) result() *ir.Inst   { return p.primal(p.in) }

func (p partial) number(v float64) *ir.Inst {
	k := p.in.Type.Scalar
	return p.b.Splat(p.in.Type, p.b.Const(k, scalar.FromFloat(k, v)))
}

func (p partial) neg(x *ir.Inst) *ir.Inst    { return p.b.Unary(scalar.Neg, x) }
func (p partial) sqrt(x *ir.Inst) *ir.Inst   { return p.b.Math(scalar.Sqrt, x) }
func (p partial) add(x, y *ir.Inst) *ir.Inst { return p.b.Binary(scalar.Add, x, y) }
func (p partial) sub(x, y *ir.Inst) *ir.Inst { return p.b.Binary(scalar.Sub, x, y) }
func (p partial) mul(x, y *ir.Inst) *ir.Inst { return p.b.Binary(scalar.Mul, x, y) }
func (p partial) div(x, y *ir.Inst) *ir.Inst { return p.b.Binary(scalar.Div, x, y) }

func (p partial) squarePlus(x *ir.Inst, v float64) *ir.Inst { return p.add(p.mul(x, x), p.number(v)) }
func (p partial) oneMinusSquare(x *ir.Inst) *ir.Inst        { return p.sub(p.number(1), p.mul(x, x)) }

// choose is `x op y ? yes : no`.
func (p partial) choose(op scalar.Op, x, y, yes, no *ir.Inst) *ir.Inst {
	return p.b.Select(p.b.Binary(op, x, y), yes, no)
}

// nonzero is x, with another number in place of zero.
func (p partial) nonzero(x *ir.Inst, instead float64) *ir.Inst {
	return p.choose(scalar.Eq, x, p.number(0), p.number(instead), x)
}
