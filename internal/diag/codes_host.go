package diag

// CPU programs that use their own shaders.
const (
	ExpectedEntryPoint     Code = 61700
	UnknownShaderParameter Code = 61701
	SharedLayoutMismatch   Code = 61702
	ParameterHasNoBinding  Code = 61703
	InvalidKernelArgument  Code = 61704
	MissingKernelArgument  Code = 61705
	NeedsCPUProgram        Code = 61706
)
