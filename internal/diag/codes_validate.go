package diag

// The diagnostics of capabilities and of entry points' signatures.
const (
	CapabilityConflictsWithProfile      Code = 46
	SystemValueInvalidType              Code = 30701
	SystemValueInvalidDirection         Code = 30702
	PerPrimitiveSemanticInVertexOutput  Code = 30703
	MultipleDepthOutputs                Code = 30705
	ConflictingCapability               Code = 36100
	UndeclaredCapability                Code = 36104
	UnknownCapability                   Code = 36105
	ExpectedCapability                  Code = 36106
	EntryPointUsesUnavailableCapability Code = 36107
	IncompatibleOnTarget                Code = 36108
	CapabilityBeyondRequirement         Code = 36110
	ImpossibleCapability                Code = 36111
	CapabilityBeyondSupertype           Code = 36114
	IncompatibleOnStage                 Code = 36117
	SubtypeLacksTargetOrStage           Code = 36118
	WitnessLacksTargetOrStage           Code = 36119
	EntryPointReturnsResource           Code = 38011
	EntryPointReturnsArray              Code = 38012
	GeometryShaderMissingStream         Code = 38045
	GeometryShaderMissingVertexCount    Code = 38046
	MeshShaderMissingTopology           Code = 38047
	MeshShaderMissingOutputs            Code = 38048
	InvalidVaryingType                  Code = 38050
	InvalidVaryingTypeForTarget         Code = 38051
	VertexShaderMissingPosition         Code = 38052
	ProfileImplicitlyUpgraded           Code = 41012
	ProfileLacksCapability              Code = 41013
	UnknownSystemValue                  Code = 49999
	InvalidMeshTopology                 Code = 50060
	InvalidStageTopology                Code = 50061
)
