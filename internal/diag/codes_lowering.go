package diag

// What shows in the flow of code, or for one target: slangc's numbers from 40000.
const (
	RayPayloadFieldMissingAccessQualifiers  Code = 40000
	RayPayloadInvalidStageInAccessQualifier Code = 40001
	CyclicReference                         Code = 40002
	IntegerLiteralTooLarge                  Code = 40004
	InvalidLValueForRefParameter            Code = 40008
	FloatLiteralUnrepresentable             Code = 40009
	FloatLiteralTooSmall                    Code = 40010
	NeedCompileTimeConstant                 Code = 40012
	ArgIsNotConstexpr                       Code = 40013
	IntegerConstantOverflow                 Code = 40016
	FloatHexLiteralPrecisionLost            Code = 40019
	CannotUnrollLoop                        Code = 40020
	MainEntryPointRenamed                   Code = 40100

	UnreachableCode                         Code = 41000
	RecursiveType                           Code = 41001
	CircularConformance                     Code = 41003
	MissingReturnError                      Code = 41009
	MissingReturn                           Code = 41010
	ProfileIncompatibleWithTargetSwitch     Code = 41011
	ProfileImplicitlyUpgraded               Code = 41012
	ProfileLacksCapability                  Code = 41013
	TypeCannotBePackedIntoAnyValue          Code = 41014
	UsingUninitializedOut                   Code = 41015
	UsingUninitializedVariable              Code = 41016
	UsingUninitializedGlobalVariable        Code = 41017
	ReturningWithUninitializedOut           Code = 41018
	TypeDoesNotFitAnyValueSize              Code = 41019
	ConstructorUninitializedField           Code = 41020
	DerivativeLostInCall                    Code = 41022
	GetStringHashMustBeOnStringLiteral      Code = 41023
	CommaOperatorUsedInExpression           Code = 41024
	DerivativeLostInOutput                  Code = 41025
	AccessingValueOfNoneOptional            Code = 41027
	OperatorShiftLeftOverflow               Code = 41030
	DerivativeLostInStore                   Code = 41031
	OperatorShiftOnNarrowType               Code = 41034
	PossiblyUsingUninitializedVariable      Code = 41035
	NotEqualBitCastSize                     Code = 41202
	BitCastToNonConcreteType                Code = 41204
	ByteAddressBufferUnaligned              Code = 41300
	ByteAddressBufferAlignmentNotPowerOfTwo Code = 41301
	ByteAddressBufferLocationNotAligned     Code = 41303
	StaticAssertionFailure                  Code = 41400
	StaticAssertionFailureWithoutMessage    Code = 41401
	StaticAssertionConditionNotConstant     Code = 41402
	InvalidAtomicDestinationPointer         Code = 41403

	UnresolvedSymbol Code = 45001

	UnknownSystemValue Code = 49999

	InvalidMeshTopology                                  Code = 50060
	InvalidStageTopology                                 Code = 50061
	NoTypeConformancesFoundForInterface                  Code = 50100
	DynamicDispatchOnPotentiallyUninitializedExistential Code = 50101

	DynamicDispatchOnSpecializeOnlyInterface      Code = 52008
	ReflectionNeedsTarget                         Code = 52009
	RefAccessorWithInterfaceTypeInDynamicDispatch Code = 52012
	GlobalParamNotSupportedByInterpreter          Code = 52013

	MeshOutputMustBeOut            Code = 54001
	MeshOutputMustBeArray          Code = 54002
	MeshOutputArrayMustHaveSize    Code = 54003
	UnnecessaryMeshOutputModifier  Code = 54004
	CannotReadFromMeshShaderOutput Code = 54005

	UnsupportedRecursion                Code = 55201
	GenericSpecializationBudgetExceeded Code = 55207
	AbortFormatMustBeStringLiteral      Code = 55210
	AbortArgumentTypeNotSupported       Code = 55211

	UnsizedArrayLength  Code = 56002
	UninitializedHandle Code = 56003

	UnknownPatchConstantParameter           Code = 57002
	UnknownTessPartitioning                 Code = 57003
	OutputSPVIsEmpty                        Code = 57004
	DebugInfoIncludeSourceRequiresDebugInfo Code = 57007

	UnresolvedReference Code = 81111
)
