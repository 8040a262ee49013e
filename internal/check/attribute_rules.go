package check

import "unicode"

// attributeRule says where a built-in attribute may stand, and what it takes.
type attributeRule struct {
	allowed target
	// kinds has a letter for each argument, in upper case if it may be left out:
	// i is an integer, n an integer or a specialization constant, f a number, s a string, p the name of a function in
	// a string, and x anything, which is not looked at. A '*' stands for any number of capability names.
	kinds string
}

const onCode = onFunction | onProperty

func ruleOfAttribute(name string) attributeRule {
	switch name {
	case "mutating", "nonmutating", "constref", "consuming", "__ref", "ForceInline", "noinline", "__unsafeForceInlineEarly",
		"__readNone", "__NoSideEffect", "ForwardDifferentiable", "TreatAsDifferentiable", "PreferCheckpoint", "MaybeDifferentiable",
		"NoDiffThis", "noRefInline", "HasTrivialForwardDerivative":
		return attributeRule{onCode | onInterface, ""}
	case "NoDiscard", "Differentiable", "BackwardDifferentiable", "PreferRecompute", "DllExport", "CudaDeviceExport", "CUDADeviceExport":
		return attributeRule{onCode, "X"}
	case "ForwardDerivative", "BackwardDerivative", "ForwardDerivativeOf", "BackwardDerivativeOf", "PrimalSubstitute", "PrimalSubstituteOf":
		return attributeRule{onCode, "x"}
	case "OverloadRank":
		return attributeRule{onCode, "i"}
	case "shader":
		return attributeRule{onFunction, "sX"}
	case "numthreads":
		return attributeRule{onFunction, "nNN"}
	case "WaveSize", "maxvertexcount", "instance", "outputcontrolpoints":
		return attributeRule{onFunction, "i"}
	case "maxtessfactor":
		return attributeRule{onFunction, "f"}
	case "domain", "partitioning", "outputtopology":
		return attributeRule{onFunction, "s"}
	case "patchconstantfunc":
		return attributeRule{onFunction, "p"}
	case "earlydepthstencil", "DerivativeGroupQuad", "DerivativeGroupLinear", "MaximallyReconverges", "QuadDerivatives",
		"RequireFullQuads", "Shader64BitIndexing", "CudaKernel", "CUDAKernel", "CudaHost", "CUDAHost", "AutoPyBindCUDA", "TorchEntryPoint":
		return attributeRule{onFunction, ""}
	case "vk::spirv_instruction":
		return attributeRule{onFunction, "iS"}
	case "CName":
		return attributeRule{onFunction | onGlobal, "s"}
	case "CPacked":
		return attributeRule{onStruct | onField, "I"}
	case "CVolatile":
		return attributeRule{onGlobal | onField, ""}
	case "CAlign":
		return attributeRule{onStruct | onField, "i"}
	case "DllImport":
		return attributeRule{onFunction, "sS"}
	case "unroll", "ForceUnroll":
		return attributeRule{onLoop, "I"}
	case "MaxIters":
		return attributeRule{onLoop, "i"}
	case "loop", "fastopt", "allow_uav_condition":
		return attributeRule{onLoop, ""}
	case "branch", "flatten", "forcecase", "call":
		return attributeRule{onBranch, ""}
	case "deprecated", "allow", "PyExport", "format":
		return attributeRule{anywhere, "s"}
	case "RemovedSince":
		return attributeRule{anywhere, "is"}
	case "Flags", "UnscopedEnum":
		return attributeRule{onEnum, ""}
	case "__NonCopyableType", "__NonEscapable", "__ListLiteral", "__PointerLike", "raypayload":
		return attributeRule{onStruct, ""}
	case "open", "sealed":
		return attributeRule{onType, ""}
	case "anyValueSize":
		return attributeRule{onInterface, "i"}
	case "__AttributeUsage":
		return attributeRule{anywhere, "x"}
	case "vk::specialization_constant":
		return attributeRule{onGlobal, ""}
	case "vk::constant_id":
		return attributeRule{onGlobal, "i"}
	case "vk::binding":
		return attributeRule{anywhere, "iI"}
	case "vk::offset":
		return attributeRule{onVariable, "i"}
	case "vk::location", "vk::index", "vk::input_attachment_index":
		return attributeRule{anywhere, "i"}
	case "vk::push_constant", "vk::shader_record", "vk::aliased_pointer", "vk::restrict_pointer", "Specialize", "NonUniformReturn",
		"builtin", "__builtin", "disable_array_flattening", "spv_target_env_1_3", "ExperimentalModule", "__requiresNVAPI":
		return attributeRule{anywhere, ""}
	case "require":
		return attributeRule{anywhere, "*"}
	case "COM":
		return attributeRule{onInterface, "s"}
	case "DerivativeMember", "KnownBuiltin", "RequirePrelude", "__LoadedWith":
		return attributeRule{anywhere, "XX"}
	}
	return attributeRule{}
}

func (r attributeRule) takes(count int) bool {
	return r.kinds == "*" || count <= len(r.kinds) && (count == len(r.kinds) || unicode.IsUpper(rune(r.kinds[count])))
}
