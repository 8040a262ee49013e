package opt

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// fitsRegisters reports a type that is small enough to pass around as a value. Lanes count as one scalar.
func fitsRegisters(t *ir.Type) bool {
	return t.Size() <= maxPromotedSize || t.Size() <= maxPromotedSize*ir.MaxLanes && t.Size() <= maxPromotedSize*int64(laneCount(t))
}

// laneCount is the count of lanes in the first scalar part of t, or 1.
func laneCount(t *ir.Type) int {
	for (t.Kind == ir.Struct || t.Kind == ir.Array) && t.Parts() > 0 {
		t = t.Part(0)
	}
	if t.Kind == ir.Lanes {
		return t.Len
	}
	return 1
}

// simplifyLanes is simplify for what only lanes have. Arithmetic on broadcasts becomes scalar.
func simplifyLanes(b *ir.Builder, in *ir.Inst) *ir.Inst {
	x := in.Args[0]
	switch {
	case in.Op == ir.OpAny && x.IsConstLanes():
		return b.Bool(b.MaskBits(x).Imm != 0)
	case in.Op == ir.OpAny && x.Op == ir.OpSplat:
		return b.Any(x)
	case in.Op == ir.OpMaskBits && x.IsConstLanes():
		return b.MaskBits(x)
	case in.Op == ir.OpLane && (in.Args[1].Op == ir.OpConst || isBroadcast(x)):
		return b.Lane(x, in.Args[1])
	case in.Type.Kind != ir.Lanes:
		return nil
	case in.Op == ir.OpMake && !slices.ContainsFunc(in.Args, func(y *ir.Inst) bool { return y != x }):
		return b.Splat(in.Type, x)
	case in.Op == ir.OpSelect && x.Type.Kind == ir.Lanes && isBroadcast(x):
		return b.Select(b.Extract(x, 0), in.Args[1], in.Args[2])
	case in.Op < ir.OpUnary || in.Op > ir.OpConvert:
		return nil
	case in.Op == ir.OpBinary && ir.CanDivideByZero(scalar.Op(in.Imm), x.Type.Scalar) && !isSafeDivisor(in.Args[1]):
		return nil
	case !slices.ContainsFunc(in.Args, func(x *ir.Inst) bool { return !isBroadcast(x) }):
		return b.Splat(in.Type, b.Like(in, in.Type.Elem, b.PartsOf(in.Args, 0)...))
	case slices.ContainsFunc(in.Args, func(x *ir.Inst) bool { return !x.IsConstLanes() }), in.Op == ir.OpMath && !scalar.Math(in.Imm).IsExact():
		if in.Op == ir.OpSelect {
			return simplifyBlend(b, in)
		}
		return distribute(b, in)
	}
	return b.MakeEach(in.Type, func(i int) *ir.Inst { return b.Like(in, in.Type.Elem, b.PartsOf(in.Args, i)...) })
}

func isBroadcast(x *ir.Inst) bool {
	return x.Op == ir.OpSplat || x.Op == ir.OpZero || x.Type.Kind == ir.Scalar
}

// isSafeDivisor reports a divisor that scalar code may use with no test.
func isSafeDivisor(x *ir.Inst) bool {
	bits, ok := uniformBits(x)
	return ok && int64(bits) > 0
}

// distribute turns (x + c) * k into x*k + c*k, so that neighbours share one product, which is slow in lanes.
func distribute(b *ir.Builder, in *ir.Inst) *ir.Inst {
	isByConstant := func(x *ir.Inst, op scalar.Op) bool {
		return x.Op == ir.OpBinary && scalar.Op(x.Imm) == op && x.Args[1].Op == ir.OpSplat && x.Args[1].Args[0].Op == ir.OpConst
	}
	sum := in.Args[0]
	if sum.Op == ir.OpConvert && sum.Args[0].Type.Size() == sum.Type.Size() {
		sum = sum.Args[0]
	}
	if !in.Type.Scalar.IsInteger() || !sum.Type.Scalar.IsInteger() || !isByConstant(in, scalar.Mul) || !isByConstant(sum, scalar.Add) {
		return nil
	}
	step := b.Binary(scalar.Mul, b.Convert(in.Type.Elem, sum.Args[1].Args[0]), in.Args[1].Args[0])
	return b.Binary(scalar.Add, b.Binary(scalar.Mul, b.Convert(in.Type, sum.Args[0]), in.Args[1]), b.Splat(in.Type, step))
}

// simplifyBlend removes a negation from the mask of a Select, and an inner Select by the same mask.
func simplifyBlend(b *ir.Builder, in *ir.Inst) *ir.Inst {
	mask, x, y := in.Args[0], in.Args[1], in.Args[2]
	if isUnary(mask, scalar.Not) {
		mask, x, y = mask.Args[0], y, x
	}
	if x.Op == ir.OpSelect && x.Args[0] == mask {
		x = x.Args[1]
	}
	if y.Op == ir.OpSelect && y.Args[0] == mask {
		y = y.Args[2]
	}
	if mask == in.Args[0] && x == in.Args[1] && y == in.Args[2] {
		return nil
	}
	return b.Select(mask, x, y)
}
