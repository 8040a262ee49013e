package diag

// Declarations that follow C's rules, and designated initializers.
const (
	InvalidCDeclaration Code = 60620
	IncompleteCType     Code = 60621
	InvalidCVarArg      Code = 60622
	InvalidDesignator   Code = 60623
	TextIsNotC          Code = 60624
	InvalidCText        Code = 60625
)
