package diag

// Interface-typed values in shaders.
const (
	CircularConformance                                  Code = 41003
	TypeCannotBePackedIntoAnyValue                       Code = 41014
	TypeDoesNotFitAnyValueSize                           Code = 41019
	BitCastToNonConcreteType                             Code = 41204
	NoTypeConformancesFoundForInterface                  Code = 50100
	DynamicDispatchOnPotentiallyUninitializedExistential Code = 50101
	DynamicDispatchOnSpecializeOnlyInterface             Code = 52008
	RefAccessorWithInterfaceTypeInDynamicDispatch        Code = 52012
)
