package diag

// The diagnostics of the ownership check.
const (
	MissingReturn Code = 41010

	UseAfterMove      Code = 60100
	UseOfEmpty        Code = 60101
	MoveUnderDefer    Code = 60102
	CannotMoveOut     Code = 60103
	ParameterNotSet   Code = 60104
	FieldNotSet       Code = 60105
	BorrowInvalidated Code = 60106
	BorrowOutlives    Code = 60107
	OutSetOnThrow     Code = 60108

	SourceChanged     Code = 60110
	OutlivesSource    Code = 60111
	NonEscapingStored Code = 60112
)
