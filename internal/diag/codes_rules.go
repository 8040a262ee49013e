package diag

// The rules of declarations and of shader code that no other list covers.
const (
	LanguageVersionDiffersFromIncludingModule      Code = 15209
	ReferenceTypeAsStructField                     Code = 30030
	MutatingMethodOnFunctionInputParameterWarning  Code = 30068
	ParamCannotBeUnsized                           Code = 30072
	ImplicitConversionToDouble                     Code = 30082
	ModuleImplementationHasFileExtension           Code = 30506
	ForLoopTerminatesInFewerIterationsThanMaxIters Code = 30519
	ExpectedSingleFloatArg                         Code = 31009
	ExplicitUniformLocation                        Code = 31104
	SpecialTypeLeaksFromParameterGroup             Code = 31106
	AssociatedTypeNotAllowedInComInterface         Code = 31122
	InvalidGUID                                    Code = 31123
	StructCannotImplementComInterface              Code = 31124
	InterfaceInheritingComMustBeCom                Code = 31126
	CannotExportIncompleteType                     Code = 31203
	ConstexprUnsupported                           Code = 31227
	ConstexprOnCallableIgnored                     Code = 31228
	ConflictingCapabilityDueToStatement            Code = 36101
	UnhandledModifierOnEntryPointParameter         Code = 38010
	InvalidDispatchThreadIDType                    Code = 38024
	UsingUninitializedGlobalVariable               Code = 41017
	AccessingValueOfNoneOptional                   Code = 41027
	OperatorShiftOnNarrowType                      Code = 41034
	UnknownTessPartitioning                        Code = 57003
	DebugInfoIncludeSourceRequiresDebugInfo        Code = 57007

	EntryPointNameTaken     Code = 60760
	SecondPushConstantBlock Code = 60761
	FormatDoesNotSuitTexel  Code = 60762
	MisplacedField          Code = 60763
	RayQueryInBuffer        Code = 60764
)
