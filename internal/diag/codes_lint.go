package diag

// The warnings about legal but suspicious code.
const (
	PotentiallyAliasedOutParameter Code = 30051

	ForLoopSideEffectChangingDifferentVar               Code = 30507
	ForLoopPredicateCheckingDifferentVar                Code = 30508
	ForLoopChangingIterationVariableInOppositeDirection Code = 30511
	ForLoopNotModifyingIterationVariable                Code = 30512
	LoopRunsForZeroIterations                           Code = 30514
	InterfaceDefaultInitializer                         Code = 30521

	UnreachableCode                    Code = 41000
	UsingUninitializedOut              Code = 41015
	UsingUninitializedVariable         Code = 41016
	ReturningWithUninitializedOut      Code = 41018
	ConstructorUninitializedField      Code = 41020
	OperatorShiftLeftOverflow          Code = 41030
	PossiblyUsingUninitializedVariable Code = 41035
)
