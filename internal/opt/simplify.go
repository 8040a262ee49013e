package opt

import (
	"math/bits"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// simplify returns a cheaper way to the value of a pure instruction, which it may emit; or nil. It leaves
// to the builder what that folds, and may put the instruction's own operands in a canonical order.
// Every identity is exact, so for floats it holds of infinities, NaNs and both zeros.
func simplify(b *ir.Builder, in *ir.Inst) *ir.Inst {
	x := in.Args[0]
	switch in.Op {
	case ir.OpUnary:
		return simplifyUnary(b, scalar.Op(in.Imm), x)
	case ir.OpBinary:
		return simplifyBinary(b, in)
	case ir.OpMath:
		if !slices.ContainsFunc(in.Args, func(x *ir.Inst) bool { return x.Op != ir.OpConst }) {
			return b.Math(scalar.Math(in.Imm), in.Args...)
		}
	case ir.OpSelect:
		return simplifySelect(b, x, in.Args[1], in.Args[2])
	case ir.OpConvert:
		if x.Op == ir.OpConvert && isSkippable(x, in.Type) {
			return b.Convert(in.Type, x.Args[0])
		}
		if x.Op == ir.OpConst || x.Op == ir.OpZero || x.Op == ir.OpSplat {
			return b.Convert(in.Type, x)
		}
	case ir.OpBitcast:
		if x.Op == ir.OpConst {
			return b.Bitcast(in.Type, x)
		}
	case ir.OpExtract:
		if x.Op == ir.OpMake || x.Op == ir.OpZero || x.Op == ir.OpSplat {
			return b.Extract(x, int(in.Imm))
		}
	case ir.OpMake:
		return reassembled(in)
	}
	return nil
}

func isUnary(in *ir.Inst, op scalar.Op) bool { return in.Op == ir.OpUnary && scalar.Op(in.Imm) == op }

// uniformBits returns the constant that every element of a numeric value has.
func uniformBits(x *ir.Inst) (scalar.Bits, bool) {
	if x.Op == ir.OpSplat {
		x = x.Args[0]
	}
	if x.Op == ir.OpZero {
		return 0, x.Type.IsNumeric()
	}
	return x.Bits()
}

func simplifyUnary(b *ir.Builder, op scalar.Op, x *ir.Inst) *ir.Inst {
	switch {
	case x.Op == ir.OpConst:
		return b.Unary(op, x)
	case isUnary(x, op):
		return x.Args[0]
	}
	return nil
}

func simplifySelect(b *ir.Builder, cond, x, y *ir.Inst) *ir.Inst {
	switch {
	case cond.Op == ir.OpConst || x == y:
		return b.Select(cond, x, y)
	case x.Op != ir.OpConst || y.Op != ir.OpConst || !x.Type.Is(scalar.Bool):
		return nil
	case x.Imm != 0:
		return cond
	}
	return b.Unary(scalar.Not, cond)
}

// isSkippable reports whether converting the operand of a Convert straight to a type gives the same as going through it.
func isSkippable(through *ir.Inst, to *ir.Type) bool {
	from := through.Args[0].Type
	if from.Kind == ir.Pointer {
		return through.Type.Kind == ir.Pointer && to == from
	}
	return from.IsInteger() && through.Type.IsInteger() && to.IsInteger() && to.Size() <= through.Type.Size()
}

// reassembled returns the value whose parts a Make puts together again, or nil.
func reassembled(in *ir.Inst) (whole *ir.Inst) {
	for i, part := range in.Args {
		if part.Op != ir.OpExtract || part.Imm != uint64(i) || part.Args[0].Type != in.Type || i > 0 && part.Args[0] != whole {
			return nil
		}
		whole = part.Args[0]
	}
	return whole
}

func simplifyBinary(b *ir.Builder, in *ir.Inst) *ir.Inst {
	if in.Args[0].Op == ir.OpConst && in.Args[1].Op == ir.OpConst {
		return b.Binary(scalar.Op(in.Imm), in.Args[0], in.Args[1])
	}
	orderOperands(in)
	op, x, y := scalar.Op(in.Imm), in.Args[0], in.Args[1]
	c, isConstant := uniformBits(y)
	switch {
	case x.Type.IsNumeric() && x.Type.Scalar.IsFloat():
		if isConstant && isFloatIdentity(op, x.Type.Scalar, c) {
			return x
		}
	case x == y || x.Op == ir.OpZero && y.Op == ir.OpZero:
		return withItself(b, op, x, in.Type)
	case isConstant && x.Type.Scalar == scalar.Bool:
		return withBool(b, op, x, y, c != 0)
	case isConstant && (op == scalar.Eq || op == scalar.Ne) && c <= 1 && x.Op == ir.OpConvert && x.Args[0].Type.Is(scalar.Bool) && x.Type.IsInteger():
		if (c == 1) == (op == scalar.Eq) { // the tag of a nullable reference is tested so
			return x.Args[0]
		}
		return b.Unary(scalar.Not, x.Args[0])
	case isConstant:
		return withInteger(b, op, x, y, c)
	}
	return nil
}

// orderOperands turns comparisons to face one way, and puts a constant last where the order means nothing.
func orderOperands(in *ir.Inst) {
	switch scalar.Op(in.Imm) {
	case scalar.Gt:
		in.Imm = uint64(scalar.Lt)
	case scalar.Ge:
		in.Imm = uint64(scalar.Le)
	case scalar.Add, scalar.Mul, scalar.And, scalar.Or, scalar.Xor, scalar.Eq, scalar.Ne:
		if _, isConstant := uniformBits(in.Args[0]); !isConstant {
			return
		}
	default:
		return
	}
	slices.Reverse(in.Args)
}

func isFloatIdentity(op scalar.Op, k scalar.Kind, c scalar.Bits) bool {
	switch op {
	case scalar.Mul, scalar.Div:
		return c == scalar.Wrap(k, 1)
	case scalar.Add:
		return c == scalar.Unary(scalar.Neg, k, 0) // adding +0 would lose the sign of -0
	}
	return op == scalar.Sub && c == 0
}

// withItself simplifies x op x, of type t, where x holds no floats.
func withItself(b *ir.Builder, op scalar.Op, x *ir.Inst, t *ir.Type) *ir.Inst {
	switch op {
	case scalar.And, scalar.Or:
		return x
	case scalar.Sub, scalar.Xor, scalar.Ne, scalar.Lt:
		return b.Zero(t)
	case scalar.Eq, scalar.Le:
		return b.Splat(t, b.Bool(true))
	}
	return nil
}

// withBool simplifies x op y, where each element of y is c.
func withBool(b *ir.Builder, op scalar.Op, x, y *ir.Inst, c bool) *ir.Inst {
	switch op {
	case scalar.And, scalar.Or:
		if c == (op == scalar.And) {
			return x
		}
		return y
	case scalar.Eq, scalar.Ne, scalar.Xor:
		if c == (op == scalar.Eq) {
			return x
		}
		return b.Unary(scalar.Not, x)
	}
	return nil
}

// withInteger simplifies x op y, where each element of y is c.
func withInteger(b *ir.Builder, op scalar.Op, x, y *ir.Inst, c scalar.Bits) *ir.Inst {
	k := x.Type.Scalar
	constant := func(v int64) *ir.Inst { return b.Splat(x.Type, b.Int(k, v)) }
	isUnsignedPower := !k.IsSigned() && bits.OnesCount64(uint64(c)) == 1
	switch {
	case c == 0 && (op == scalar.Add || op == scalar.Sub || op == scalar.Or || op == scalar.Xor || op == scalar.Shl || op == scalar.Shr),
		c == 1 && (op == scalar.Mul || op == scalar.Div),
		c == scalar.Wrap(k, -1) && op == scalar.And:
		return x
	case c == 0 && (op == scalar.Mul || op == scalar.And), c == scalar.Wrap(k, -1) && op == scalar.Or:
		return y
	case isUnsignedPower && op == scalar.Div:
		return b.Binary(scalar.Shr, x, constant(int64(bits.TrailingZeros64(uint64(c)))))
	case isUnsignedPower && op == scalar.Rem:
		return b.Binary(scalar.And, x, constant(int64(c-1)))
	}
	return nil
}
