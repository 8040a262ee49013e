package diag

// What the checker reports of automatic differentiation.
const (
	NonShortCircuitingInDerivative      Code = 30055
	DifferentialMustBeItsOwn            Code = 30096
	NotMarkedDifferentiable             Code = 30097
	MixesValueAndPointerOutputs         Code = 30118
	FieldMissingFromDifferential        Code = 30121
	SynthesizedMethodMissingField       Code = 30125
	BothValueAndPointerDifferentiable   Code = 30311
	TreatAsDifferentiableOnRequirement  Code = 30313
	MaybeDifferentiableOnNonRequirement Code = 30314
	DerivativeMemberNamesNoField        Code = 31130
	DerivativeMemberInNonDifferentiable Code = 31131
	DerivativeMemberOnNonField          Code = 31132
	RestatedFieldTypeMismatch           Code = 31140
	RestatedFieldMissing                Code = 31143
	DuplicateCustomDerivative           Code = 31146
	CannotResolvePrimal                 Code = 31147
	CannotResolveCustomDerivative       Code = 31148
	CustomDerivativeParamMismatch       Code = 31149
	CustomDerivativeSignatureMismatch   Code = 31150
	CustomDerivativeGenericMismatch     Code = 31151
	CustomDerivativeOfRequirement       Code = 31152
	RequirementAsCustomDerivative       Code = 31153
	CustomDerivativeReceiverMismatch    Code = 31154
	CustomDerivativeMustBeStatic        Code = 31156
	AmbiguousPrimal                     Code = 31157
	SubstituteLessDifferentiable        Code = 31158
	NoDerivativeOnReceiver              Code = 31159
	CustomDerivativeNotExported         Code = 31162
	InvalidUseOfNoDiff                  Code = 38031
	NoDiffHasNoEffect                   Code = 38032
	NoDiffOutsideDifferentiable         Code = 38033
	ConstRefDifferentiableParam         Code = 38034
	ConstRefDifferentiableReceiver      Code = 38036
	DifferentiatesBackwardDerivative    Code = 38037
	WitnessNotDifferentiable            Code = 38110
	DerivativeLostInCall                Code = 41022
	DerivativeLostInOutput              Code = 41025
	DerivativeLostInStore               Code = 41031
)

// CopyChangesDifferentiable reports a __copy that would make the derivative of a copy wrong.
const CopyChangesDifferentiable Code = 60810
