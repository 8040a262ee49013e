package diag

// The diagnostics of the command line and of building and running programs.
const (
	CannotWriteOutputFile          Code = 4
	UnknownCodeGenerationTarget    Code = 13
	UnknownProfile                 Code = 14
	UnknownStage                   Code = 15
	UnknownSourceLanguage          Code = 19
	ConflictingStagesForEntryPoint Code = 31
	StageBeforeAllEntryPoints      Code = 34
	ExpectingAnInteger             Code = 36
	ConflictingProfilesForTarget   Code = 41
	ProfileBeforeAllTargets        Code = 43
	CannotDeduceOutputFormat       Code = 60
	CannotMatchOutputToTarget      Code = 61
	InvalidConformanceOption       Code = 71
	DuplicateOutputPaths           Code = 81
	DuplicateDependencyPaths       Code = 82
	CannotReadFromStdin            Code = 106
	StdinAlreadyUsed               Code = 108
	UnknownCommandLineOption       Code = 17
	UnknownCommandLineValue        Code = 62
	FailedToLoadDownstreamCompiler Code = 100
	EntryPointFunctionNotFound     Code = 38000

	ReflectionNeedsTarget Code = 52009

	ExpectedOptionValue Code = 60500
	InvalidCommandLine  Code = 60501
	CCompilerFailed     Code = 60502
	CannotRunProgram    Code = 60503
	MissingLibrary      Code = 60504
	MissingSymbol       Code = 60505
	MissingPackage      Code = 60506
)
