package diag

// What the parser and the checker report of shaders.
const (
	InvalidTypeConformanceOption                     Code = 72
	CannotCreateTypeConformance                      Code = 73
	UnknownTargetName                                Code = 29110
	TargetSwitchCaseCannotBeAStage                   Code = 29115
	AttributeFunctionNotFound                        Code = 31006
	UnknownStageName                                 Code = 31100
	UnknownImageFormatName                           Code = 31101
	NonPositiveNumThreads                            Code = 31102
	InvalidWaveSize                                  Code = 31103
	UnrecognizedLayoutQualifier                      Code = 31216
	LayoutQualifierRequiresAssignment                Code = 31217
	PushAndSpecializationConstant                    Code = 31220
	SpecifiedStageDoesntMatchAttribute               Code = 38006
	EntryPointHasNoStage                             Code = 38007
	EntryPointCannotBeGeneric                        Code = 38014
	MismatchSpecializationArguments                  Code = 38025
	ProfileIncompatibleWithTargetSwitch              Code = 41011
	UnspecializedGlobalGenericParamWithUses          Code = 38207
	DisallowedArrayOfNonAddressableType              Code = 30028
	NonAddressableTypeInStructuredBuffer             Code = 30031
	GlobalVarCannotHaveOpaqueType                    Code = 30076
	OptionalCannotWrapResourceType                   Code = 30902
	RemovedSinceBadVersion                           Code = 31209
	CannotUseUnsizedTypeInConstantBuffer             Code = 31215
	CannotHaveOpaqueMemberWhenInheritingDynInterface Code = 33080
	RecursiveTypesFoundInStructuredBuffer            Code = 38205
	RayPayloadFieldMissingAccessQualifiers           Code = 40000
	RayPayloadInvalidStageInAccessQualifier          Code = 40001
	InvalidTargetSwitchCase                          Code = 36109
	TargetSwitchCapCasesConflict                     Code = 36120
	ConflictingDerivativeGroups                      Code = 31212
	ArgumentHasMoreMemoryQualifiersThanParam         Code = 30048
	MemoryQualifierOnNonImageParameter               Code = 31206
	IntValFromNonIntSpecConstEncountered             Code = 38041
	MeshOutputMustBeOut                              Code = 54001
	MeshOutputMustBeArray                            Code = 54002
	MeshOutputArrayMustHaveSize                      Code = 54003
	UnnecessaryMeshOutputModifier                    Code = 54004
)
