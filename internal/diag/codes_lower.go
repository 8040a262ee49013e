package diag

// What lowering finds once generic arguments are known.
const (
	MainEntryPointRenamed                Code = 40100
	RecursiveType                        Code = 41001
	MissingReturnError                   Code = 41009
	NotEqualBitCastSize                  Code = 41202
	StaticAssertionFailure               Code = 41400
	StaticAssertionFailureWithoutMessage Code = 41401
	StaticAssertionConditionNotConstant  Code = 41402
	UnresolvedSymbol                     Code = 45001
	GlobalParamNotSupportedByInterpreter Code = 52013
	GenericSpecializationBudgetExceeded  Code = 55207

	CopyOfMoveOnly     Code = 60200
	OverlappingAccess  Code = 60201
	NoDefaultValue     Code = 60202
	OwnedReinterpreted Code = 60203
	DanglingPointer    Code = 60204
	DiscardSkipsDeinit Code = 60205
	OwnedShaderGlobal  Code = 60206

	ExportNeedsKernelState Code = 60207
	ListOutlived           Code = 60208
)
