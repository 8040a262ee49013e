package diag

// The faults that show when SPIR-V is written.
const (
	SPIRVLimit       Code = 60700
	SPIRVNotConstant Code = 60701
	SPIRVOperand     Code = 60702
)
