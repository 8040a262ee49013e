package simd

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// An expander writes operations on lanes in terms of simpler ones, which are fitted or expanded in turn.
type expander struct {
	*ir.Builder
	*target
}

// expand returns what stands for in, or nil if in is to be split as it is. For an instruction with no value, it returns any.
func (e expander) expand(in *ir.Inst) *ir.Inst {
	switch in.Op {
	case ir.OpUnary, ir.OpBinary, ir.OpMath:
		return e.arithmetic(in)
	case ir.OpConvert:
		return e.convert(in)
	case ir.OpBitcast:
		return e.bitcast(in)
	case ir.OpMake, ir.OpExtract:
		return e.aggregate(in)
	case ir.OpLane:
		return e.Load(e.Element(e.spill(in.Args[0]), e.laneNumber(in)))
	case ir.OpWithLane:
		n := in.Type.Len
		return e.Select(e.Binary(scalar.Eq, e.Iota(scalar.Int32, n), e.Broadcast(e.laneNumber(in), n)), e.Broadcast(in.Args[2], n), in.Args[0])
	case ir.OpShuffle:
		return e.shuffle(in)
	case ir.OpElement:
		return e.Offset(e.Convert(in.Type, in.Args[0]), in.Args[1])
	case ir.OpLoad, ir.OpStore:
		return e.wholeAccess(in)
	case ir.OpLoadLanes, ir.OpStoreLanes, ir.OpGather, ir.OpScatter:
		return e.access(accessOf(in), in.Flags&ir.Unchecked != 0)
	}
	return nil
}

// to converts x to another kind of lanes, and as gives its bits as one of the same size.
func (e expander) to(k scalar.Kind, x *ir.Inst) *ir.Inst {
	return e.Convert(e.Types.WithScalar(x.Type, k), x)
}
func (e expander) as(k scalar.Kind, x *ir.Inst) *ir.Inst {
	return e.Bitcast(e.Types.WithScalar(x.Type, k), x)
}

// float saturates, if t holds integers.
func (e expander) float(t *ir.Type, v float64) *ir.Inst {
	return e.Splat(t, e.Const(t.Scalar, scalar.FromFloat(t.Scalar, v)))
}

// with applies an operator to x and a constant.
func (e expander) with(op scalar.Op, x *ir.Inst, v int64) *ir.Inst { return e.WithNumber(op, x, v) }

// spill returns a place that holds x.
func (e expander) spill(x *ir.Inst) *ir.Inst {
	place := e.Var(x.Type, "")
	e.Store(place, x)
	return place
}

func (e expander) laneNumber(in *ir.Inst) *ir.Inst {
	return e.with(scalar.And, e.to(scalar.Int32, in.Args[1]), int64(in.Args[0].Type.Len-1))
}

func (e expander) bitcast(in *ir.Inst) *ir.Inst {
	from, to := in.Args[0].Type, in.Type
	if from.Kind == ir.Lanes && to.Kind == ir.Lanes && from.Len == to.Len && !from.IsMask() && !to.IsMask() {
		return nil
	}
	return e.Load(e.Convert(e.Types.Pointer(to), e.spill(in.Args[0])))
}

func (e expander) aggregate(in *ir.Inst) *ir.Inst {
	switch t := in.Type; {
	case in.Op == ir.OpExtract && in.Args[0].Type.IsMask():
		return e.with(scalar.Ne, e.with(scalar.And, e.MaskBits(in.Args[0]), 1<<in.Imm), 0)
	case in.Op == ir.OpExtract && !isSplit(in.Args[0].Type):
		return e.Load(e.PartOf(e.spill(in.Args[0]), int(in.Imm)))
	case in.Op == ir.OpExtract:
	case t.IsMask():
		flags := e.Types.WithScalar(t, scalar.Int32)
		return e.with(scalar.Ne, e.MakeEach(flags, func(i int) *ir.Inst { return e.Convert(flags.Elem, in.Args[i]) }), 0)
	case !isSplit(t):
		place := e.Var(t, "")
		for i, x := range in.Args {
			e.Store(e.PartOf(place, i), x)
		}
		return e.Load(place)
	}
	return nil
}

func (e expander) shuffle(in *ir.Inst) *ir.Inst {
	x, y, indices := in.Args[0], in.Args[1], in.Args[2]
	switch n := x.Type.Len; {
	case x.Type.IsMask():
		return e.with(scalar.Ne, e.Shuffle(e.to(scalar.Int32, x), e.to(scalar.Int32, y), indices), 0)
	case indices.IsConstLanes(), x == y && n*word >= ymm && n*word == e.registerSize(in.Type.Len) && len(e.partsOf(x.Type)) == 1:
		return nil
	default:
		both := e.spill(e.Make(e.Types.Array(x.Type, 2), x, y))
		return e.GatherFrom(in.Type, both, e.with(scalar.And, indices, int64(2*n-1)), x.Type.Elem.Size(), e.AllOn(in.Type.Len))
	}
}

// laneByLane runs an elementwise operation as scalar code, in a loop.
func (e expander) laneByLane(in *ir.Inst) *ir.Inst {
	places, result := each(len(in.Args), func(i int) *ir.Inst { return e.spill(in.Args[i]) }), e.Var(in.Type, "")
	e.Count(e.Int(scalar.Int32, 0), e.Int(scalar.Int32, int64(in.Type.Len)), func(lane *ir.Inst) {
		args := each(len(places), func(i int) *ir.Inst { return e.Load(e.Element(places[i], lane)) })
		e.Store(e.Element(result, lane), e.Like(in, in.Type.Elem, args...))
	})
	return e.Load(result)
}

// through does an operation in a wider kind.
func (e expander) through(k scalar.Kind, in *ir.Inst) *ir.Inst {
	args := each(len(in.Args), func(i int) *ir.Inst { return e.to(k, in.Args[i]) })
	return e.Convert(in.Type, e.Like(in, args[0].Type, args...))
}

func (e expander) arithmetic(in *ir.Inst) *ir.Inst {
	x, op := in.Args[0], scalar.Op(in.Imm)
	switch k := x.Type.Scalar; {
	case k == scalar.Bool:
		return e.logic(in)
	case in.Op == ir.OpMath:
		return e.math(in)
	case k == scalar.Half && op == scalar.Neg:
		return e.as(k, e.with(scalar.Xor, e.as(scalar.Uint16, x), 0x8000))
	case k == scalar.Half:
		return e.through(scalar.Float, in)
	case k.Size() < word:
		return e.through(widened(k), in)
	case op == scalar.Rem && k.IsFloat():
		return e.laneByLane(in)
	case ir.CanDivideByZero(op, k) && in.Flags&ir.Unchecked == 0:
		return e.divide(op, x, in.Args[1])
	}
	return nil
}

func (e expander) logic(in *ir.Inst) *ir.Inst {
	switch scalar.Op(in.Imm) {
	case scalar.And, scalar.Or, scalar.Xor, scalar.Not:
		return nil
	case scalar.Ne:
		return e.Binary(scalar.Xor, in.Args[0], in.Args[1])
	case scalar.Eq:
		return e.Unary(scalar.Not, e.Binary(scalar.Xor, in.Args[0], in.Args[1]))
	}
	return e.through(scalar.Int32, in)
}

// divide leaves to the C compiler only divisors that are constant, or have 64 bits; and marks those divisions Unchecked.
func (e expander) divide(op scalar.Op, x, y *ir.Inst) *ir.Inst {
	k := x.Type.Scalar
	if c, ok := sameBits(y); ok && c != 0 && c != scalar.Wrap(k, -1) {
		return e.Binary(op, x, y).With(ir.Unchecked)
	}
	divisor := y
	if y.Op == ir.OpSplat {
		divisor = y.Args[0]
	}
	isZero := e.with(scalar.Eq, divisor, 0)
	if op == scalar.Rem {
		return e.Select(isZero, y, e.Binary(scalar.Sub, x, e.Binary(scalar.Mul, e.Binary(scalar.Div, x, y), y)))
	}
	// The divisors 0 and -1 could trap; and without 1 for -1, any 32-bit quotient is an int.
	unit, byUnit := int64(1), x
	if k.IsSigned() {
		unit, byUnit = -1, e.Unary(scalar.Neg, x)
	}
	isUnit := e.with(scalar.Eq, divisor, unit)
	safe := e.Select(e.Binary(scalar.Or, isZero, isUnit), e.Number(divisor.Type, 2), divisor)
	return e.Select(isZero, y, e.Select(isUnit, byUnit, e.quotient(x, safe)))
}

// quotient divides by lanes or by a scalar. Doubles hold 32-bit quotients with bits to spare.
func (e expander) quotient(x, y *ir.Inst) *ir.Inst {
	k, n := x.Type.Scalar, x.Type.Len
	if k.Size() == 8 {
		if y.Type.Kind == ir.Scalar {
			y = e.Broadcast(y, n)
		}
		return e.Binary(scalar.Div, x, y).With(ir.Unchecked)
	}
	if y.Type.Kind == ir.Lanes {
		return e.to(k, e.inRange(scalar.Int32, e.Binary(scalar.Div, e.toDouble(x), e.toDouble(y))))
	}
	// The excess lifts whole quotients over their rounding errors, and is too small to make any other whole.
	divisor := e.to(scalar.Double, y)
	reciprocal := e.Binary(scalar.Div, e.float(divisor.Type, 1+0x1p-40), divisor)
	return e.to(k, e.inRange(scalar.Int32, e.Binary(scalar.Mul, e.toDouble(x), e.Broadcast(reciprocal, n))))
}

func (e expander) toDouble(x *ir.Inst) *ir.Inst {
	if x.Type.Scalar.IsSigned() || e.rangeOf(x).high < 1<<31 {
		return e.to(scalar.Double, x)
	}
	lowered := e.to(scalar.Double, e.to(scalar.Int32, e.with(scalar.Xor, x, 1<<31)))
	return e.Binary(scalar.Add, lowered, e.float(lowered.Type, 1<<31))
}

// either branches, and returns the t that the chosen side gives.
func (e expander) either(cond *ir.Inst, t *ir.Type, sides ...func() *ir.Inst) *ir.Inst {
	choice := e.If(cond)
	for i, side := range sides {
		e.In(choice.Regions()[i], func() {
			if x := side(); t.Kind == ir.Void {
				e.Exit(choice)
			} else {
				e.Exit(choice, x)
			}
		})
	}
	if t.Kind == ir.Void {
		return choice
	}
	return e.AddResult(choice, t)
}
