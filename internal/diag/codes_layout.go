package diag

// The diagnostics of layout.
const (
	InvalidHlslRegisterNameForType                   Code = 31222
	NonUniformEntryPointParameterTreatedAsUniform    Code = 38040
	ParameterBindingsOverlap                         Code = 39001
	UnknownRegisterClass                             Code = 39007
	ExpectedARegisterIndex                           Code = 39008
	ExpectedSpace                                    Code = 39009
	ExpectedSpaceIndex                               Code = 39010
	InvalidComponentMask                             Code = 39011
	RequestedBindlessSpaceIndexUnavailable           Code = 39012
	RegisterModifierButNoVulkanLayout                Code = 39013
	UnexpectedSpecifierAfterSpace                    Code = 39014
	WholeSpaceParameterRequiresZeroBinding           Code = 39015
	DontExpectOutParametersForStage                  Code = 39017
	DontExpectInParametersForStage                   Code = 39018
	GlobalUniformNotExpected                         Code = 39019
	TooManyShaderRecordConstantBuffers               Code = 39020
	VkLocationOnNonVaryingParameter                  Code = 39021
	VkIndexWithoutVkLocation                         Code = 39022
	MixingImplicitAndExplicitBindingForVaryingParams Code = 39023
	ConflictingVulkanInferredBindingForParameter     Code = 39025
	NotValidVaryingParameter                         Code = 39028
	RegisterModifierButNoVkBindingNorShift           Code = 39029
	ClassTypeNotSupported                            Code = 39031
	TargetDoesNotSupportRayTracingParameters         Code = 39032
	BindingAttributeIgnoredOnUniform                 Code = 39071
)
