package diag

// The diagnostics of the command line and of building and running programs.
const (
	CannotWriteOutputFile          Code = 4
	UnknownCommandLineOption       Code = 17
	UnknownCommandLineValue        Code = 62
	FailedToLoadDownstreamCompiler Code = 100
	EntryPointFunctionNotFound     Code = 38000

	ExpectedOptionValue Code = 60500
	InvalidCommandLine  Code = 60501
	CCompilerFailed     Code = 60502
	CannotRunProgram    Code = 60503
)
