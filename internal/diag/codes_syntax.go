package diag

// The diagnostics of the lexer and the parser.
const (
	IllegalCharacter                                 Code = 10000
	IllegalCharacterLiteral                          Code = 10001
	OctalLiteral                                     Code = 10002
	InvalidDigitForBase                              Code = 10003
	EndOfFileInLiteral                               Code = 10004
	NewlineInLiteral                                 Code = 10005
	InvalidUTF8                                      Code = 10006
	InvalidStringEscape                              Code = 10007
	InvalidUnicodeStringEscape                       Code = 10008
	OutOfRangeEscape                                 Code = 10009
	QuoteCannotBeDelimiter                           Code = 10010
	UnexpectedEndOfInput                             Code = 10011
	IntegerLiteralTooLargeForAnyType                 Code = 10012
	UnexpectedTokenExpectedTokenType                 Code = 20001
	SyntaxError                                      Code = 20002
	UnexpectedTokenExpectedTokenName                 Code = 20004
	InvalidEmptyParenthesisExpr                      Code = 20005
	InvalidOperator                                  Code = 20008
	ConstNotAllowedOnCStylePtrDecl                   Code = 20017
	ConstNotAllowedOnType                            Code = 20018
	VolatileNotAllowedOnType                         Code = 20019
	OperatorNameOnNonFunction                        Code = 20020
	UnintendedEmptyStatement                         Code = 20101
	UnexpectedBodyAfterSemicolon                     Code = 20102
	KeywordUsedAsName                                Code = 20103
	DefaultValueOnExtensionGenericParam              Code = 20104
	VariadicPackCountConstraintRequiresEquality      Code = 30436
	VariadicPackCountConstraintRequiresCountofOnLeft Code = 30437
	DeprecatedBracketAttributesPlacement             Code = 31204
	InvalidBracketAttributesPlacement                Code = 31205
	RemovedModifierUsage                             Code = 31230
	DeprecatedModifierUsage                          Code = 31231
	AnonymousScopedEnum                              Code = 32001
	InvalidLiteral                                   Code = 39999
	IntegerLiteralTooLarge                           Code = 40004
	FloatLiteralUnrepresentable                      Code = 40009
	FloatLiteralTooSmall                             Code = 40010
	FloatHexLiteralPrecisionLost                     Code = 40019
	CommaOperatorUsedInExpression                    Code = 41024
)
