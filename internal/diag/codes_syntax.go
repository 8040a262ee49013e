package diag

// The diagnostics of the lexer and the parser.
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
	InvalidLiteral                   Code = 39999
	IntegerLiteralTooLarge           Code = 40004
	FloatLiteralUnrepresentable      Code = 40009
	FloatLiteralTooSmall             Code = 40010
	FloatHexLiteralPrecisionLost     Code = 40019
)
