package diag

// The lexer, the preprocessor, the parser and spirv_asm: slangc's 10000 to 29999.
const (
	IllegalCharacter                 Code = 10000
	IllegalCharacterLiteral          Code = 10001
	OctalLiteral                     Code = 10002
	InvalidDigitForBase              Code = 10003
	EndOfFileInLiteral               Code = 10004
	NewlineInLiteral                 Code = 10005
	InvalidUTF8                      Code = 10006
	InvalidStringEscape              Code = 10007
	InvalidUnicodeStringEscape       Code = 10008
	OutOfRangeEscape                 Code = 10009
	QuoteCannotBeDelimiter           Code = 10010
	UnexpectedEndOfInput             Code = 10011
	IntegerLiteralTooLargeForAnyType Code = 10012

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
	LanguageVersionDiffersFromIncludingModule   Code = 15209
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

	UnexpectedTokenExpectedTokenType    Code = 20001
	SyntaxError                         Code = 20002
	UnexpectedTokenExpectedTokenName    Code = 20004
	InvalidEmptyParenthesisExpr         Code = 20005
	InvalidOperator                     Code = 20008
	ConstNotAllowedOnCStylePtrDecl      Code = 20017
	ConstNotAllowedOnType               Code = 20018
	VolatileNotAllowedOnType            Code = 20019
	OperatorNameOnNonFunction           Code = 20020
	UnintendedEmptyStatement            Code = 20101
	UnexpectedBodyAfterSemicolon        Code = 20102
	KeywordUsedAsName                   Code = 20103
	DefaultValueOnExtensionGenericParam Code = 20104

	UnrecognizedSpirvOpcode               Code = 29100
	SpirvInstructionWithoutResultTypeID   Code = 29105
	SpirvInstructionWithTooManyOperands   Code = 29106
	SpirvUnableToResolveName              Code = 29107
	SpirvNonConstantBitwiseOr             Code = 29108
	SpirvOperandRange                     Code = 29109
	UnknownTargetName                     Code = 29110
	SpirvInvalidTruncate                  Code = 29111
	SpirvInstructionWithNotEnoughOperands Code = 29112
	SpirvIDRedefinition                   Code = 29113
	SpirvUndefinedID                      Code = 29114
	TargetSwitchCaseCannotBeAStage        Code = 29115
	SpirvLayoutSensitiveTypeInAsm         Code = 29116
	SpirvInstructionWithoutResultID       Code = 29117
	SpirvInstructionTakesNoOperands       Code = 29118
)
