package spirv

import (
	"math"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

var operators = [...]struct{ signed, unsigned, float, logical spv.Op }{
	scalar.Add: {spv.OpIAdd, spv.OpIAdd, spv.OpFAdd, 0},
	scalar.Sub: {spv.OpISub, spv.OpISub, spv.OpFSub, 0},
	scalar.Mul: {spv.OpIMul, spv.OpIMul, spv.OpFMul, 0},
	scalar.Div: {spv.OpSDiv, spv.OpUDiv, spv.OpFDiv, 0},
	scalar.Rem: {spv.OpSRem, spv.OpUMod, spv.OpFRem, 0},
	scalar.And: {spv.OpBitwiseAnd, spv.OpBitwiseAnd, 0, spv.OpLogicalAnd},
	scalar.Or:  {spv.OpBitwiseOr, spv.OpBitwiseOr, 0, spv.OpLogicalOr},
	scalar.Xor: {spv.OpBitwiseXor, spv.OpBitwiseXor, 0, spv.OpLogicalNotEqual},
	scalar.Shl: {spv.OpShiftLeftLogical, spv.OpShiftLeftLogical, 0, 0},
	scalar.Shr: {spv.OpShiftRightArithmetic, spv.OpShiftRightLogical, 0, 0},
	scalar.Eq:  {spv.OpIEqual, spv.OpIEqual, spv.OpFOrdEqual, spv.OpLogicalEqual},
	scalar.Ne:  {spv.OpINotEqual, spv.OpINotEqual, spv.OpFUnordNotEqual, spv.OpLogicalNotEqual},
	scalar.Lt:  {spv.OpSLessThan, spv.OpULessThan, spv.OpFOrdLessThan, 0},
	scalar.Le:  {spv.OpSLessThanEqual, spv.OpULessThanEqual, spv.OpFOrdLessThanEqual, 0},
	scalar.Gt:  {spv.OpSGreaterThan, spv.OpUGreaterThan, spv.OpFOrdGreaterThan, 0},
	scalar.Ge:  {spv.OpSGreaterThanEqual, spv.OpUGreaterThanEqual, spv.OpFOrdGreaterThanEqual, 0},
	scalar.Neg: {spv.OpSNegate, spv.OpSNegate, spv.OpFNegate, 0},
	scalar.Not: {spv.OpNot, spv.OpNot, 0, spv.OpLogicalNot},
}

func opcode(op scalar.Op, k scalar.Kind) spv.Op {
	switch row := &operators[op]; {
	case k.IsFloat():
		return row.float
	case k.IsSigned():
		return row.signed
	case k == scalar.Bool:
		return row.logical
	default:
		return row.unsigned
	}
}

func (f *function) operator(in *ir.Inst) id {
	op, x, y := scalar.Op(in.Imm), in.Args[0], in.Args[len(in.Args)-1]
	k := x.Type.Scalar
	var result id
	switch {
	case in.Op == ir.OpUnary:
		result = f.op(opcode(op, k), in.Type, f.value(x))
	case x.Type.Kind == ir.Pointer:
		return f.compareAddresses(in)
	case op == scalar.Mul && k.IsFloat() && y.Op == ir.OpSplat:
		result = f.op(spv.OpVectorTimesScalar, in.Type, f.value(x), f.value(y.Args[0]))
	case op == scalar.Mul && k.IsFloat() && x.Op == ir.OpSplat:
		result = f.op(spv.OpVectorTimesScalar, in.Type, f.value(y), f.value(x.Args[0]))
	default:
		result = f.op(opcode(op, k), in.Type, f.value(x), f.value(y))
	}
	if in.Type.Scalar.IsFloat() && f.isPrecise(in) {
		f.decorate(result, spv.DecorationNoContraction)
	}
	return result
}

func (f *function) isPrecise(in *ir.Inst) bool {
	return in.Flags&ir.Precise != 0 || f.options.Floats == shader.PreciseFloats
}

var glslFunctions = [scalar.MathCount]spv.GLSL{
	scalar.Sqrt: spv.GLSLSqrt, scalar.Sin: spv.GLSLSin, scalar.Cos: spv.GLSLCos, scalar.Tan: spv.GLSLTan,
	scalar.Asin: spv.GLSLAsin, scalar.Acos: spv.GLSLAcos, scalar.Atan: spv.GLSLAtan, scalar.Atan2: spv.GLSLAtan2,
	scalar.Sinh: spv.GLSLSinh, scalar.Cosh: spv.GLSLCosh, scalar.Tanh: spv.GLSLTanh,
	scalar.Asinh: spv.GLSLAsinh, scalar.Acosh: spv.GLSLAcosh, scalar.Atanh: spv.GLSLAtanh,
	scalar.Exp: spv.GLSLExp, scalar.Exp2: spv.GLSLExp2, scalar.Log: spv.GLSLLog, scalar.Log2: spv.GLSLLog2, scalar.Pow: spv.GLSLPow,
	scalar.Floor: spv.GLSLFloor, scalar.Ceil: spv.GLSLCeil, scalar.Trunc: spv.GLSLTrunc,
	scalar.Rint: spv.GLSLRoundEven, scalar.Round: spv.GLSLRound,
	scalar.Fma: spv.GLSLFma,
}

func (f *function) glsl(function spv.GLSL, t *ir.Type, args ...id) id {
	var buffer [5]uint32
	return f.op(spv.OpExtInst, t, append(append(buffer[:0], f.text(spv.OpExtInstImport, spv.GLSLSet), uint32(function)), args...)...)
}

func (f *function) math(in *ir.Inst) id {
	t, k, args := in.Type, in.Type.Scalar, f.valuesOf(in.Args)
	switch m := scalar.Math(in.Imm); m {
	case scalar.Abs:
		if k.IsFloat() {
			return f.glsl(spv.GLSLFAbs, t, args...)
		} else if k.IsSigned() {
			return f.glsl(spv.GLSLSAbs, t, args...)
		}
		return args[0]
	case scalar.Min:
		return f.glsl(f.extremum(in, spv.GLSLSMin, spv.GLSLUMin, spv.GLSLFMin, spv.GLSLNMin), t, args...)
	case scalar.Max:
		return f.glsl(f.extremum(in, spv.GLSLSMax, spv.GLSLUMax, spv.GLSLFMax, spv.GLSLNMax), t, args...)
	case scalar.Log10:
		return f.op(spv.OpFMul, t, f.glsl(spv.GLSLLog2, t, args...), f.uniformConstant(t, scalar.FromFloat(k, math.Ln2/math.Ln10)))
	case scalar.CountBits:
		return f.op(spv.OpBitCount, t, args...)
	case scalar.ReverseBits:
		return f.op(spv.OpBitReverse, t, args...)
	case scalar.LeadingZeros:
		return f.op(spv.OpISub, t, f.uniformConstant(t, 31), f.glsl(spv.GLSLFindUMsb, t, args...))
	case scalar.TrailingZeros:
		return f.glsl(spv.GLSLUMin, t, f.glsl(spv.GLSLFindILsb, t, args...), f.uniformConstant(t, 32))
	default:
		result := f.glsl(glslFunctions[m], t, args...)
		if m == scalar.Fma && f.isPrecise(in) {
			f.decorate(result, spv.DecorationNoContraction)
		}
		return result
	}
}

// extremum lets the driver choose what a NaN gives, unless the operation is precise.
func (f *function) extremum(in *ir.Inst, signed, unsigned, float, skippingNaN spv.GLSL) spv.GLSL {
	switch k := in.Type.Scalar; {
	case k.IsSigned():
		return signed
	case k.IsInteger():
		return unsigned
	case f.isPrecise(in):
		return skippingNaN
	}
	return float
}

func (f *function) cast(in *ir.Inst) id {
	x, to := in.Args[0], in.Type
	switch {
	case x.Type.Kind == ir.Pointer || to.Kind == ir.Pointer:
		return f.castAddress(x, to)
	case in.Op == ir.OpConvert:
		return f.convert(f.value(x), x.Type, to)
	}
	return f.bitcast(f.value(x), x.Type, to)
}

func (f *function) bitcast(x id, from, to *ir.Type) id {
	if f.typeOf(from) == f.typeOf(to) {
		return x
	}
	return f.op(spv.OpBitcast, to, x)
}

// convert takes scalars and vectors of numbers.
func (f *function) convert(x id, from, to *ir.Type) id {
	a, b := from.Scalar, to.Scalar
	var op spv.Op
	switch {
	case a.IsFloat() == b.IsFloat() && a.Width() == b.Width():
		return f.bitcast(x, from, to)
	case a.IsFloat() && b.IsFloat():
		op = spv.OpFConvert
	case a.IsFloat() && b.IsSigned():
		op = spv.OpConvertFToS
	case a.IsFloat():
		op = spv.OpConvertFToU
	case b.IsFloat() && a.IsSigned():
		op = spv.OpConvertSToF
	case b.IsFloat():
		op = spv.OpConvertUToF
	case a.IsSigned() || b.IsSigned() && b.Width() < a.Width():
		op = spv.OpSConvert
	case b.IsSigned(): // OpUConvert gives only unsigned types
		unsigned := f.m.Types.WithScalar(to, b.Unsigned())
		return f.op(spv.OpBitcast, to, f.op(spv.OpUConvert, unsigned, x))
	default:
		op = spv.OpUConvert
	}
	return f.op(op, to, x)
}
