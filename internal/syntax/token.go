package syntax

import (
	"strconv"

	"github.com/slango-lang/slango/internal/source"
)

// Token is one lexeme. Slang reserves no words, so a keyword is an Identifier.
type Token struct {
	Text  string // as written, less escaped line breaks
	Pos   source.Pos
	Kind  TokenKind
	Flags TokenFlags
	// Indent counts the blanks that start the token's line, up to 255.
	Indent uint8
}

// Span is the token's place in the source.
func (t Token) Span() source.Span {
	return source.Span{Start: t.Pos, End: t.Pos + source.Pos(len(t.Text))}
}

// StartsLine reports the first token of a line.
func (t Token) StartsLine() bool { return t.Flags&StartsLine != 0 }

// Describe names the token in a diagnostic.
func (t Token) Describe() string {
	const longest = 40
	switch {
	case t.Kind == EOF:
		return "end of file"
	case t.Kind == StringToken:
		return "a string"
	case len(t.Text) > longest:
		return "a token of " + strconv.Itoa(len(t.Text)) + " bytes"
	}
	return "'" + t.Text + "'"
}

// TokenFlags says what surrounds a token.
type TokenFlags uint8

// The flags.
const (
	StartsLine TokenFlags = 1 << iota
	AfterSpace            // or after a comment or line break
	NoExpand              // a macro's name met inside that macro's own expansion
)

// TokenKind classifies a Token.
type TokenKind uint8

// The kinds of token.
const (
	EOF       TokenKind = iota
	Malformed           // a stray character, or an unterminated literal or comment
	Identifier
	IntToken
	FloatToken
	CharToken
	StringToken

	LParen
	RParen
	LBracket
	RBracket
	LBrace
	RBrace
	Semicolon
	Colon
	ColonColon
	Dot
	Ellipsis
	Arrow
	FatArrow
	Question
	At
	Dollar
	Hash
	HashHash

	// The operators, which a function can be named after, run from Comma to the end.
	Comma
	Not
	Tilde
	PlusPlus
	MinusMinus
	Plus
	Minus
	Star
	Slash
	Percent
	Amp
	Pipe
	Caret
	Shl
	Shr
	AmpAmp
	PipePipe
	Less
	Greater
	LessEq
	GreaterEq
	EqEq
	NotEq

	// The assignments run from Assign to the end.
	Assign
	PlusAssign
	MinusAssign
	StarAssign
	SlashAssign
	PercentAssign
	AmpAssign
	PipeAssign
	CaretAssign
	ShlAssign
	ShrAssign
)

var spellings = [...]string{
	LParen: "(", RParen: ")", LBracket: "[", RBracket: "]", LBrace: "{", RBrace: "}",
	Semicolon: ";", Colon: ":", ColonColon: "::", Dot: ".", Ellipsis: "...", Arrow: "->", FatArrow: "=>",
	Question: "?", At: "@", Dollar: "$", Hash: "#", HashHash: "##",
	Comma: ",", Not: "!", Tilde: "~", PlusPlus: "++", MinusMinus: "--",
	Plus: "+", Minus: "-", Star: "*", Slash: "/", Percent: "%", Amp: "&", Pipe: "|", Caret: "^",
	Shl: "<<", Shr: ">>", AmpAmp: "&&", PipePipe: "||",
	Less: "<", Greater: ">", LessEq: "<=", GreaterEq: ">=", EqEq: "==", NotEq: "!=",
	Assign: "=", PlusAssign: "+=", MinusAssign: "-=", StarAssign: "*=", SlashAssign: "/=", PercentAssign: "%=",
	AmpAssign: "&=", PipeAssign: "|=", CaretAssign: "^=", ShlAssign: "<<=", ShrAssign: ">>=",
}

// Spelling is the text of a punctuation token, and empty for other kinds.
func (k TokenKind) Spelling() string { return spellings[k] }

// Precedence orders the infix operators; a higher one binds tighter.
type Precedence uint8

// The precedences. The ones from PrecOr up belong to operators that only compute a value.
const (
	PrecNone Precedence = iota
	PrecComma
	PrecAssign
	PrecConditional
	PrecOr
	PrecAnd
	PrecBitOr
	PrecBitXor
	PrecBitAnd
	PrecEquality
	PrecRelation
	PrecShift
	PrecSum
	PrecProduct
)

// Precedence is PrecNone for what is no infix operator.
func (k TokenKind) Precedence() Precedence {
	if k >= Assign {
		return PrecAssign
	}
	return precedences[k]
}

var precedences = [Assign]Precedence{
	Comma: PrecComma, Question: PrecConditional, PipePipe: PrecOr, AmpAmp: PrecAnd,
	Pipe: PrecBitOr, Caret: PrecBitXor, Amp: PrecBitAnd, EqEq: PrecEquality, NotEq: PrecEquality,
	Less: PrecRelation, Greater: PrecRelation, LessEq: PrecRelation, GreaterEq: PrecRelation,
	Shl: PrecShift, Shr: PrecShift, Plus: PrecSum, Minus: PrecSum,
	Star: PrecProduct, Slash: PrecProduct, Percent: PrecProduct,
}
