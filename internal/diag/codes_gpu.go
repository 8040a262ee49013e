package diag

// What a GPU cannot do.
const (
	CannotUnrollLoop                   Code = 40020
	GetStringHashMustBeOnStringLiteral Code = 41023
	UnsupportedRecursion               Code = 55201
	NotOnGPU                           Code = 60290
	DoubleComputedAsFloat              Code = 60291
	OutputSPVIsEmpty                   Code = 57004
)
