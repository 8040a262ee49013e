package diag

// The diagnostics of the preprocessor.
const (
	CannotOpenFile                              Code = 1
	EndOfFileInPreprocessorConditional          Code = 15000
	DirectiveWithoutIf                          Code = 15001
	DirectiveAfterElse                          Code = 15002
	ExpectedPreprocessorDirectiveName           Code = 15100
	UnknownPreprocessorDirective                Code = 15101
	ExpectedTokenInPreprocessorDirective        Code = 15102
	UnexpectedTokensAfterDirective              Code = 15103
	ExpectedTokenInPreprocessorExpression       Code = 15200
	SyntaxErrorInPreprocessorExpression         Code = 15201
	DivideByZeroInPreprocessorExpression        Code = 15202
	ExpectedTokenInDefinedExpression            Code = 15203
	DirectiveExpectsExpression                  Code = 15204
	UndefinedIdentifierInPreprocessorExpression Code = 15205
	ExpectedIntegralVersionNumber               Code = 15206
	UnknownLanguageVersion                      Code = 15207
	UnknownLanguage                             Code = 15208
	IncludeFailed                               Code = 15300
	CyclicInclude                               Code = 15302
	MacroRedefinition                           Code = 15400
	MacroNotDefined                             Code = 15401
	ExpectedTokenInMacroParameters              Code = 15403
	BuiltinMacroRedefinition                    Code = 15404
	TokenPasteAtStart                           Code = 15405
	TokenPasteAtEnd                             Code = 15406
	ExpectedMacroParameterAfterStringize        Code = 15407
	DuplicateMacroParameterName                 Code = 15408
	VariadicMacroParameterMustBeLast            Code = 15409
	WrongNumberOfArgumentsToMacro               Code = 15501
	ErrorParsingToMacroInvocationArgument       Code = 15502
	InvalidTokenPasteResult                     Code = 15503
	ExpectedPragmaDirectiveName                 Code = 15600
	UnknownPragmaDirectiveIgnored               Code = 15601
	PragmaWarningPopEmpty                       Code = 15611
	PragmaWarningPushNotPopped                  Code = 15612
	PragmaWarningUnknownSpecifier               Code = 15613
	PragmaWarningSuppressCannotIdentifyNextLine Code = 15614
	UserDefinedError                            Code = 15900
	UserDefinedWarning                          Code = 15901
)
