package diag

// The faults in a call of printf.
const (
	InvalidFormat         Code = 60280
	MissingFormatArgument Code = 60281
	UnprintableArgument   Code = 60282
)
