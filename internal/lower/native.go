package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// Some of the core module's functions are single instructions of SPIR-V, which drivers do better with than with the
// functions' bodies, and which need fewer capabilities. The bodies still define them: for other targets and types, and for constants.

// A nativeForm emits a call as an instruction with a result of type t. It gives nil if the types have none.
type nativeForm func(f *function, t *ir.Type, args []*ir.Inst) *ir.Inst

// callWithBody calls a function that has a body, as an instruction if the target has one.
func (f *function) callWithBody(callee types.Ref, proto *prototype, operands []typed.Expr, handler *typed.Catch) *ir.Inst {
	if d := callee.Decl; f.isForGPU() && isCoreFunction(d) {
		if form := nativeFormOf(d.Name); form != nil && !f.definesNativeForm() && !slices.ContainsFunc(proto.params, isNotNumeric) {
			return f.passing(proto, operands, func(args []*ir.Inst) *ir.Inst { return f.native(form, callee, proto, args) })
		}
		switch d.Name {
		case "abort":
			proto = f.withExactTypes(proto, operands)
			return f.passing(proto, operands, func(args []*ir.Inst) *ir.Inst { return f.abortDevice(proto, args) })
		case "loadAligned", "storeAligned":
			return f.passing(proto, operands, func(args []*ir.Inst) *ir.Inst { return f.accessAligned(callee, proto, args) })
		}
	}
	return f.callInstance(f.specialize(instanceKey{ref: callee}, proto, operands), operands, handler, 0)
}

func isCoreFunction(d *types.Decl) bool {
	return d != nil && d.Is(types.Builtin) && d.Kind == types.FuncDecl && d.Parent.Kind == types.NamespaceDecl
}

// definesNativeForm reports that f is the body behind an instruction, which must fold all the way down.
func (f *function) definesNativeForm() bool {
	d := f.inst.key.ref.Decl
	return isCoreFunction(d) && nativeFormOf(d.Name) != nil
}

func isNotNumeric(p parameter) bool {
	return p.typ.Kind != types.Scalar && p.typ.Kind != types.Vector && p.typ.Kind != types.Matrix
}

func (f *function) native(form nativeForm, callee types.Ref, proto *prototype, args []*ir.Inst) *ir.Inst {
	if budget := maxConstantInsts; !mayFold(args, &budget) {
		values := make([]*ir.Inst, len(args))
		for i := range args {
			values[i] = f.argumentValue(proto, args, i)
		}
		if v := form(f, f.irType(proto.result), values); v != nil {
			return v
		}
	}
	return f.b.Call(f.use(f.callable(callee)), args...)
}

// maxConstantInsts bounds the search for whether arguments are constants.
const maxConstantInsts = 200

// mayFold reports values that are computed from constants alone.
func mayFold(values []*ir.Inst, budget *int) bool {
	for _, v := range values {
		isComputed := v.Op >= ir.OpUnary && v.Op <= ir.OpExtract || v.Op == ir.OpCall && v.Func.Builtin && len(v.Args) > 0
		if *budget--; *budget < 0 || v.Op != ir.OpConst && v.Op != ir.OpZero && (!isComputed || !mayFold(v.Args, budget)) {
			return false
		}
	}
	return true
}

func nativeFormOf(name string) nativeForm {
	switch name {
	case "dot":
		return (*function).nativeDot
	case "mul":
		return (*function).nativeProduct
	case "transpose":
		return onMatrix(func(f *function, t *ir.Type, m *ir.Inst) *ir.Inst { return f.instruction(spv.OpTranspose, t, m) })
	case "determinant":
		return onMatrix(func(f *function, t *ir.Type, m *ir.Inst) *ir.Inst { return f.extended(spv.GLSLDeterminant, t, m) })
	case "saturate":
		return (*function).nativeSaturate
	case "isnan":
		return onFloats(spv.OpIsNan)
	case "isinf":
		return onFloats(spv.OpIsInf)
	case "any":
		return onBools(spv.OpAny)
	case "all":
		return onBools(spv.OpAll)
	case "bitfieldExtract":
		return onWords(spv.OpBitFieldSExtract, spv.OpBitFieldUExtract)
	case "bitfieldInsert":
		return onWords(spv.OpBitFieldInsert, spv.OpBitFieldInsert)
	case "firstbithigh":
		return bitSearch(spv.GLSLFindSMsb, spv.GLSLFindUMsb)
	case "firstbitlow":
		return bitSearch(spv.GLSLFindILsb, spv.GLSLFindILsb)
	case "f16tof32":
		return (*function).nativeFromHalf
	case "f32tof16":
		return (*function).nativeToHalf
	case "dot4add_u8packed":
		return packedDot(spv.OpUDot)
	case "dot4add_i8packed":
		return packedDot(spv.OpSDot)
	}
	op := extendedInstruction(name)
	if op == 0 {
		return nil
	}
	return func(f *function, t *ir.Type, args []*ir.Inst) *ir.Inst {
		isPacking := op >= spv.GLSLPackSnorm4x8 && op <= spv.GLSLUnpackUnorm4x8
		// GLSL.std.450 converts only the angles of 16 and 32 bits.
		isAngle := op == spv.GLSLRadians || op == spv.GLSLDegrees
		if !isPacking && !isFloating(args[0].Type) || isAngle && t.Scalar == scalar.Double {
			return nil
		}
		return f.extended(op, t, args...)
	}
}

// extendedInstruction returns the instruction of GLSL.std.450 that takes the arguments of a function as they are, or zero.
func extendedInstruction(name string) spv.GLSL {
	switch name {
	case "cross":
		return spv.GLSLCross
	case "length":
		return spv.GLSLLength
	case "distance":
		return spv.GLSLDistance
	case "normalize":
		return spv.GLSLNormalize
	case "reflect":
		return spv.GLSLReflect
	case "refract":
		return spv.GLSLRefract
	case "faceforward":
		return spv.GLSLFaceForward
	case "lerp":
		return spv.GLSLFMix
	case "clamp":
		return spv.GLSLFClamp
	case "step":
		return spv.GLSLStep
	case "smoothstep":
		return spv.GLSLSmoothStep
	case "frac", "fract":
		return spv.GLSLFract
	case "rsqrt":
		return spv.GLSLInverseSqrt
	case "mad":
		return spv.GLSLFma
	case "radians":
		return spv.GLSLRadians
	case "degrees":
		return spv.GLSLDegrees
	case "packUnorm4x8":
		return spv.GLSLPackUnorm4x8
	case "packSnorm4x8":
		return spv.GLSLPackSnorm4x8
	case "packUnorm2x16":
		return spv.GLSLPackUnorm2x16
	case "packSnorm2x16":
		return spv.GLSLPackSnorm2x16
	case "packHalf2x16":
		return spv.GLSLPackHalf2x16
	case "unpackUnorm4x8ToFloat":
		return spv.GLSLUnpackUnorm4x8
	case "unpackSnorm4x8ToFloat":
		return spv.GLSLUnpackSnorm4x8
	case "unpackUnorm2x16ToFloat":
		return spv.GLSLUnpackUnorm2x16
	case "unpackSnorm2x16ToFloat":
		return spv.GLSLUnpackSnorm2x16
	case "unpackHalf2x16ToFloat":
		return spv.GLSLUnpackHalf2x16
	}
	return 0
}

// extended emits an instruction of GLSL.std.450.
func (f *function) extended(op spv.GLSL, t *ir.Type, args ...*ir.Inst) *ir.Inst {
	a := f.assembler()
	return a.give(spv.OpExtInst, t, append([]spv.Operand{{Kind: spv.GLSL450}, asmWord(op)}, a.values(args)...)...)
}

// isNativeSequence reports a vector or matrix of sizes that SPIR-V has.
func isNativeSequence(t *ir.Type) bool {
	return t.Len >= 2 && t.Len <= 4 && (t.Kind == ir.Vector || isNativeSequence(t.Elem))
}

// isFloating reports a floating-point scalar or vector.
func isFloating(t *ir.Type) bool {
	return t.Scalar.IsFloat() && (t.Kind == ir.Scalar || t.Kind == ir.Vector && isNativeSequence(t))
}

func isNativeMatrix(t *ir.Type) bool {
	return t.Kind == ir.Matrix && t.Scalar.IsFloat() && isNativeSequence(t)
}

func onMatrix(emit func(f *function, t *ir.Type, m *ir.Inst) *ir.Inst) nativeForm {
	return func(f *function, t *ir.Type, args []*ir.Inst) *ir.Inst {
		if !isNativeMatrix(args[0].Type) {
			return nil
		}
		return emit(f, t, args[0])
	}
}

func onFloats(op spv.Op) nativeForm {
	return func(f *function, t *ir.Type, args []*ir.Inst) *ir.Inst {
		if !isFloating(args[0].Type) {
			return nil
		}
		return f.instruction(op, t, args...)
	}
}

func onBools(op spv.Op) nativeForm {
	return func(f *function, t *ir.Type, args []*ir.Inst) *ir.Inst {
		if x := args[0].Type; x.Kind != ir.Vector || x.Scalar != scalar.Bool || !isNativeSequence(x) {
			return nil
		}
		return f.instruction(op, t, args...)
	}
}

// bySign picks an instruction for a scalar or vector of 32-bit integers, and else gives zero: Vulkan has those on bits for no others.
func bySign[T ~uint16 | ~uint32](t *ir.Type, signed, unsigned T) T {
	switch {
	case t.Kind == ir.Matrix || t.Kind == ir.Vector && !isNativeSequence(t):
	case t.Scalar == scalar.Int32:
		return signed
	case t.Scalar == scalar.Uint32:
		return unsigned
	}
	return 0
}

func onWords(signed, unsigned spv.Op) nativeForm {
	return func(f *function, t *ir.Type, args []*ir.Inst) *ir.Inst {
		if op := bySign(t, signed, unsigned); op != 0 {
			return f.instruction(op, t, args...)
		}
		return nil
	}
}

func bitSearch(signed, unsigned spv.GLSL) nativeForm {
	return func(f *function, t *ir.Type, args []*ir.Inst) *ir.Inst {
		if op := bySign(args[0].Type, signed, unsigned); op != 0 {
			return f.extended(op, t, args...)
		}
		return nil
	}
}

func packedDot(op spv.Op) nativeForm {
	return func(f *function, t *ir.Type, args []*ir.Inst) *ir.Inst {
		a := f.assembler()
		product := a.give(op, t, a.value(args[0]), a.value(args[1]), asmWord(spv.PackedVectorFormatPackedVectorFormat4x8Bit))
		return f.b.Binary(scalar.Add, args[2], product)
	}
}

func (f *function) nativeDot(t *ir.Type, args []*ir.Inst) *ir.Inst {
	if x := args[0].Type; x.Kind != ir.Vector || !isFloating(x) {
		return nil
	}
	return f.instruction(spv.OpDot, t, args...)
}

// nativeProduct swaps the factors, because a row of the IR is a column of SPIR-V.
func (f *function) nativeProduct(t *ir.Type, args []*ir.Inst) *ir.Inst {
	left, right := args[0], args[1]
	switch isLeft, isRight := isNativeMatrix(left.Type), isNativeMatrix(right.Type); {
	case isLeft && isRight:
		return f.instruction(spv.OpMatrixTimesMatrix, t, right, left)
	case isLeft && right.Type.Kind == ir.Vector:
		return f.instruction(spv.OpVectorTimesMatrix, t, right, left)
	case isRight && left.Type.Kind == ir.Vector:
		return f.instruction(spv.OpMatrixTimesVector, t, right, left)
	}
	return nil
}

func (f *function) nativeSaturate(t *ir.Type, args []*ir.Inst) *ir.Inst {
	if !isFloating(t) {
		return nil
	}
	return f.extended(spv.GLSLFClamp, t, args[0], f.b.Zero(t), f.convert(f.b.Int(scalar.Int32, 1), t))
}

// nativeFromHalf and nativeToHalf go through pairs of halves, which need no 16-bit types.
func (f *function) nativeFromHalf(t *ir.Type, args []*ir.Inst) *ir.Inst {
	if args[0].Type.Scalar != scalar.Uint32 {
		return nil
	}
	return f.mapScalars(t, args[0], func(bits *ir.Inst) *ir.Inst {
		return f.b.Extract(f.extended(spv.GLSLUnpackHalf2x16, f.b.Types.Vector(scalar.Float, 2), bits), 0)
	})
}

func (f *function) nativeToHalf(t *ir.Type, args []*ir.Inst) *ir.Inst {
	return f.mapScalars(t, args[0], func(x *ir.Inst) *ir.Inst {
		return f.extended(spv.GLSLPackHalf2x16, f.b.Types.Scalar(scalar.Uint32), f.padded(x, f.b.Types.Vector(scalar.Float, 2)))
	})
}
