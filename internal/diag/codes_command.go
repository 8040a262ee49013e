package diag

// The command line, files and other programs: slangc's numbers below 10000.
const (
	CannotOpenFile                 Code = 1
	CannotWriteOutputFile          Code = 4
	UnknownCodeGenerationTarget    Code = 13
	UnknownProfile                 Code = 14
	UnknownStage                   Code = 15
	UnknownCommandLineOption       Code = 17
	UnknownSourceLanguage          Code = 19
	ConflictingStagesForEntryPoint Code = 31
	StageBeforeAllEntryPoints      Code = 34
	ExpectingAnInteger             Code = 36
	ConflictingProfilesForTarget   Code = 41
	ProfileBeforeAllTargets        Code = 43
	CapabilityConflictsWithProfile Code = 46
	CannotDeduceOutputFormat       Code = 60
	CannotMatchOutputToTarget      Code = 61
	UnknownCommandLineValue        Code = 62
	InvalidConformanceOption       Code = 71
	InvalidTypeConformanceOption   Code = 72
	CannotCreateTypeConformance    Code = 73
	DuplicateOutputPaths           Code = 81
	DuplicateDependencyPaths       Code = 82
	FailedToLoadDownstreamCompiler Code = 100
	CannotReadFromStdin            Code = 106
	StdinAlreadyUsed               Code = 108
)
