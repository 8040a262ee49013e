package gpu

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/scalar"
)

// LowerOperations leaves arithmetic only on scalars and SPIR-V's vectors, and only what SPIR-V has for their elements.
// It warns once where that costs a double its precision.
func LowerOperations(m *ir.Module, sink *diag.Sink) {
	hasWarned := false
	legalize.Rewrite(m, func(b *ir.Builder, in *ir.Inst) *ir.Inst {
		if in.Op == ir.OpMath && in.Type.Scalar == scalar.Double && !scalar.Math(in.Imm).IsExact() && !hasWarned {
			hasWarned = true
			sink.Warnf(diag.DoubleComputedAsFloat, b.Func.Blame(in), "Vulkan has no '%s' of a double, so this and its like are computed as floats", scalar.Math(in.Imm)).
				Helpf("convert the argument to 'float' to accept that")
		}
		switch {
		case in.Op >= ir.OpUnary && in.Op <= ir.OpConvert && !isLegalOperation(in, in.Type, in.Args):
			return operate(b, in, in.Type, in.Args)
		case in.Op == ir.OpSplat && !isElementwise(in.Type):
			return splat(b, in.Type, in.Args[0])
		case in.Op == ir.OpSwitch && in.Args[0].Type.Is(scalar.Bool):
			in.Args[0] = convert(b, scalar.Uint32, in.Args[0])
		}
		return in
	})
}

// isElementwise reports a type that SPIR-V computes with, or one that will become a scalar.
func isElementwise(t *ir.Type) bool {
	return t.Kind == ir.Scalar || t.Kind == ir.Vector && t.Len >= 1 && t.Len <= 4
}

// isLegalOperation reports whether SPIR-V has the operation of in for some operands and a result of type t.
func isLegalOperation(in *ir.Inst, t *ir.Type, args []*ir.Inst) bool {
	from := args[0].Type
	switch {
	case t.Kind == ir.Pointer || t.Kind == ir.Handle || from.Kind == ir.Pointer:
		return true
	case !isElementwise(t):
		return false
	case in.Op == ir.OpSelect:
		return from.Kind == t.Kind
	case in.Op == ir.OpMath:
		return isLegalMath(scalar.Math(in.Imm), t.Scalar)
	case in.Op == ir.OpConvert:
		return t.Scalar != scalar.Bool && from.Scalar != scalar.Bool
	case isShift(in) && t.Scalar != scalar.Bool:
		return isBelow(args[1], t.Scalar.Width())
	}
	op := scalar.Op(in.Imm)
	return from.Scalar != scalar.Bool || op == scalar.And || op == scalar.Or || op == scalar.Xor || op == scalar.Eq || op == scalar.Ne || op == scalar.Not
}

// operate applies the operation of in to args, giving a t, in legal terms.
func operate(b *ir.Builder, in *ir.Inst, t *ir.Type, args []*ir.Inst) *ir.Inst {
	switch {
	case isLegalOperation(in, t, args):
		return b.Like(in, t, args...)
	case !t.IsNumeric():
		choice := b.If(args[0], t)
		for i, arm := range choice.Regions() {
			b.In(arm, func() { b.Exit(choice, args[1+i]) })
		}
		return choice.Results()[0]
	case !isElementwise(t):
		return b.MakeEach(t, func(i int) *ir.Inst { return operate(b, in, t.Elem, b.PartsOf(args, i)) })
	case in.Op == ir.OpSelect:
		return b.Select(b.Splat(b.Types.WithScalar(t, scalar.Bool), args[0]), args[1], args[2])
	case in.Op == ir.OpMath:
		return lowerMath(b, scalar.Math(in.Imm), args)
	case in.Op == ir.OpConvert:
		return convert(b, t.Scalar, args[0])
	case isShift(in) && t.Scalar != scalar.Bool:
		return maskedShift(b, scalar.Op(in.Imm), args[0], args[1])
	}
	// Bools take part in arithmetic as the integers 0 and 1.
	numbers := make([]*ir.Inst, len(args))
	for i, x := range args {
		numbers[i] = convert(b, scalar.Int32, x)
	}
	return convert(b, scalar.Bool, b.Like(in, nil, numbers...))
}

// convert gives a scalar or a vector other elements.
func convert(b *ir.Builder, k scalar.Kind, x *ir.Inst) *ir.Inst {
	t := b.Types.WithScalar(x.Type, k)
	switch {
	case t == x.Type:
		return x
	case k == scalar.Bool:
		return b.Binary(scalar.Ne, x, b.Zero(x.Type))
	case x.Type.Scalar == scalar.Bool:
		return b.Select(x, b.Number(t, 1), b.Zero(t))
	}
	return b.Convert(t, x)
}

func splat(b *ir.Builder, t *ir.Type, x *ir.Inst) *ir.Inst {
	if isElementwise(t) {
		return b.Splat(t, x)
	}
	part := splat(b, t.Elem, x)
	return b.MakeEach(t, func(int) *ir.Inst { return part })
}
