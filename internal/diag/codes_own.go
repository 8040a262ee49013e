package diag

// slango's own numbers, in runs by subject.
const (
	UseAfterMove      Code = 60100
	UseOfEmpty        Code = 60101
	MoveUnderDefer    Code = 60102
	CannotMoveOut     Code = 60103
	ParameterNotSet   Code = 60104
	FieldNotSet       Code = 60105
	BorrowInvalidated Code = 60106
	BorrowOutlives    Code = 60107
	OutSetOnThrow     Code = 60108
	SourceChanged     Code = 60110
	OutlivesSource    Code = 60111
	NonEscapingStored Code = 60112

	CopyOfMoveOnly         Code = 60200
	OverlappingAccess      Code = 60201
	NoDefaultValue         Code = 60202
	OwnedReinterpreted     Code = 60203
	DanglingPointer        Code = 60204
	DiscardSkipsDeinit     Code = 60205
	OwnedShaderGlobal      Code = 60206
	ExportNeedsKernelState Code = 60207
	ListOutlived           Code = 60208
	InvalidFormat          Code = 60280
	MissingFormatArgument  Code = 60281
	UnprintableArgument    Code = 60282
	NotOnGPU               Code = 60290
	DoubleComputedAsFloat  Code = 60291

	MisplacedHook            Code = 60400
	InvalidHookSignature     Code = 60401
	HookCalledByName         Code = 60402
	LocalOfEnclosingFunction Code = 60403
	NotASequence             Code = 60404

	ExpectedOptionValue Code = 60500
	InvalidCommandLine  Code = 60501
	CCompilerFailed     Code = 60502
	CannotRunProgram    Code = 60503
	MissingLibrary      Code = 60504
	MissingSymbol       Code = 60505
	MissingPackage      Code = 60506

	InvalidCDeclaration  Code = 60620
	IncompleteCType      Code = 60621
	InvalidCVarArg       Code = 60622
	InvalidDesignator    Code = 60623
	TextIsNotC           Code = 60624
	InvalidCText         Code = 60625
	SizeLeavesOutPadding Code = 60626

	SpirvWrongOperand       Code = 60700 // an operand of a form that cannot stand where it does
	NotInThisStage          Code = 60701 // an instruction that the stage of an entry point lacks
	ComparesFirstChannel    Code = 60702 // warns of GatherCmpGreen and its like
	VaryingsOverlap         Code = 60750
	VaryingNotInStage       Code = 60751
	NotAnInput              Code = 60752
	VaryingEscapes          Code = 60753
	TooManyMeshOutputs      Code = 60754
	EntryPointNameTaken     Code = 60760
	SecondPushConstantBlock Code = 60761
	FormatDoesNotSuitTexel  Code = 60762
	MisplacedField          Code = 60763
	RayQueryInBuffer        Code = 60764
	SpirvLimit              Code = 60780
	SpirvNotConstant        Code = 60781

	NotDifferentiable         Code = 60800 // code that a derivative reaches and cannot pass through
	CopyChangesDifferentiable Code = 60810 // a __copy that would make the derivative of a copy wrong
	RunsLaneByLane            Code = 60870
	VariableNotInLanes        Code = 60871

	ExpectedEntryPoint     Code = 61700
	UnknownShaderParameter Code = 61701
	SharedLayoutMismatch   Code = 61702
	ParameterHasNoBinding  Code = 61703
	InvalidKernelArgument  Code = 61704
	MissingKernelArgument  Code = 61705
	NeedsCPUProgram        Code = 61706
)
