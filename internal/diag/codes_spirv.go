package diag

// The faults that show when SPIR-V is written.
const (
	SpirvLimit       Code = 60780
	SpirvNotConstant Code = 60781
)
