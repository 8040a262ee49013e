package diag

// What is wrong with the values that pass between stages.
const (
	DerivativeGroupQuadMustBeMultiple2ForXYThreads          Code = 31210
	DerivativeGroupLinearMustBeMultiple4ForTotalThreadCount Code = 31211
	GetAttributeAtVertexMustReferToPerVertexInput           Code = 39027
	CannotReadFromMeshShaderOutput                          Code = 54005
	UnknownPatchConstantParameter                           Code = 57002

	VaryingsOverlap    Code = 60750
	VaryingNotInStage  Code = 60751
	NotAnInput         Code = 60752
	VaryingEscapes     Code = 60753
	TooManyMeshOutputs Code = 60754
)
