package syntax

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

// Lex returns the tokens of f.Text[start:end], ready to parse without the preprocessor.
func Lex(f *source.File, start, end int, sink *diag.Sink) []Token {
	tokens := Scan(f.Text[start:end], f.Base+source.Pos(start))
	ReportMalformed(tokens, sink)
	return tokens
}

// Scan splits text, whose first byte is at base, into tokens that end with an EOF. It reports
// nothing, since the preprocessor may yet discard a Malformed token.
func Scan(text string, base source.Pos) []Token {
	const escapedBreak = "\\\n"
	joined := strings.ReplaceAll(text, escapedBreak, "")
	tokens := scanJoined(joined, base)
	if len(joined) == len(text) {
		return tokens
	}

	// original maps rising offsets in joined back to offsets in text.
	removed, next := 0, strings.Index(text, escapedBreak)
	original := func(offset int) int {
		for next <= offset+removed {
			removed += len(escapedBreak)
			after := next + len(escapedBreak)
			if n := strings.Index(text[after:], escapedBreak); n >= 0 {
				next = after + n
			} else {
				next = len(text) + 1
			}
		}
		return offset + removed
	}
	for i := range tokens {
		t := &tokens[i]
		offset := int(t.Pos - base)
		t.Pos = base + source.Pos(original(offset))
		if t.Kind == StringToken && t.Text[0] == 'R' { // the content of a raw string is verbatim
			fence := strings.IndexByte(t.Text, '(')
			closing := len(t.Text) - fence
			from := original(offset+fence) + 1
			t.Text = t.Text[:fence+1] + text[from:original(offset+closing)] + t.Text[closing:]
		}
	}
	return tokens
}

// MaxTokens bounds the tokens of one compilation. Scanning stops at one more.
const MaxTokens = 10_000_000

// scanJoined scans text that has no escaped line breaks.
func scanJoined(text string, base source.Pos) []Token {
	const typicalTokenSize = 3
	tokens := make([]Token, 0, min(len(text)/typicalTokenSize, MaxTokens)+2)
	flags, lineStart, indent := StartsLine, 0, uint8(0)
	for i := 0; i < len(text) && len(tokens) <= MaxTokens; {
		var size int
		kind := Malformed
		switch c := text[i]; {
		case c == ' ' || c == '\t' || c == '\r' || c == '\v' || c == '\f':
			flags |= AfterSpace
			i++
			continue
		case c == '\n':
			flags |= AfterSpace | StartsLine
			i++
			lineStart = i
			continue
		case c == '/' && (byteAt(text, i+1) == '/' || byteAt(text, i+1) == '*'):
			var closed bool
			if size, closed = scanComment(text[i:]); closed {
				flags |= AfterSpace
				i += size
				continue
			}
		default:
			kind, size = scanToken(text[i:])
		}
		if flags&StartsLine != 0 {
			indent = uint8(min(i-lineStart, math.MaxUint8))
		}
		tokens = append(tokens, Token{text[i : i+size], base + source.Pos(i), kind, flags, indent})
		flags = 0
		i += size
	}
	return append(tokens, Token{Pos: base + source.Pos(len(text)), Flags: StartsLine})
}

func scanComment(s string) (size int, closed bool) {
	if s[1] == '/' {
		if n := strings.IndexByte(s, '\n'); n >= 0 {
			return n, true
		}
		return len(s), true
	}
	if n := strings.Index(s[2:], "*/"); n >= 0 {
		return n + len("/**/"), true
	}
	return len(s), false
}

// scanToken measures the token at the start of s.
func scanToken(s string) (TokenKind, int) {
	switch c := s[0]; {
	case c == 'R' && byteAt(s, 1) == '"':
		return scanRawString(s)
	case isLetter(c) || c >= utf8.RuneSelf:
		if size := skipWord(s, 0); size > 0 {
			return Identifier, size
		}
		_, size := utf8.DecodeRuneInString(s)
		return Malformed, size
	case isDigit(c) || c == '.' && isDigit(byteAt(s, 1)):
		n := scanNumber(s)
		return n.kind, n.size
	case c == '"':
		return scanQuoted(s, StringToken)
	case c == '\'':
		return scanQuoted(s, CharToken)
	}
	kind := scanPunctuation(s)
	return kind, max(1, len(kind.Spelling()))
}

// skipWord returns the end of the run of identifier characters that starts at i.
func skipWord(s string, i int) int {
	for i < len(s) {
		c := s[i]
		if isLetter(c) || isDigit(c) {
			i++
			continue
		}
		if c < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		if r == utf8.RuneError || isInvisible(r) || lookAlike(r) != 0 {
			break
		}
		i += size
	}
	return i
}

// isInvisible reports the spaces and controls beyond ASCII. They would make a name differ from how it looks.
func isInvisible(r rune) bool {
	return r <= 0xA0 || 0x2000 <= r && r <= 0x200B || 0x2028 <= r && r <= 0x202F ||
		0x205F <= r && r <= 0x206F || r == 0x3000 || r == 0xFEFF
}

func scanQuoted(s string, kind TokenKind) (TokenKind, int) {
	for i := 1; i < len(s); i++ {
		switch s[i] {
		case s[0]:
			return kind, i + 1
		case '\n':
			return Malformed, i
		case '\\':
			i++
		}
	}
	return Malformed, len(s)
}

func scanRawString(s string) (TokenKind, int) {
	const opening = len(`R"`)
	n := strings.IndexAny(s[opening:], "()\" \t\n")
	if n < 0 || s[opening+n] != '(' {
		return Malformed, opening
	}
	content := opening + n + 1
	closing := ")" + s[opening:opening+n] + `"`
	if size := strings.Index(s[content:], closing); size >= 0 {
		return StringToken, content + size + len(closing)
	}
	return Malformed, len(s)
}

// punctuation lists the tokens that start with each character, longest first.
var punctuation = [utf8.RuneSelf][4]TokenKind{
	'(': {LParen}, ')': {RParen}, '[': {LBracket}, ']': {RBracket}, '{': {LBrace}, '}': {RBrace},
	';': {Semicolon}, ',': {Comma}, '?': {Question}, '@': {At}, '$': {Dollar}, '~': {Tilde},
	':': {ColonColon, Colon},
	'.': {Ellipsis, Dot},
	'#': {HashHash, Hash},
	'!': {NotEq, Not},
	'=': {EqEq, FatArrow, Assign},
	'+': {PlusPlus, PlusAssign, Plus},
	'-': {MinusMinus, MinusAssign, Arrow, Minus},
	'*': {StarAssign, Star},
	'/': {SlashAssign, Slash},
	'%': {PercentAssign, Percent},
	'^': {CaretAssign, Caret},
	'&': {AmpAmp, AmpAssign, Amp},
	'|': {PipePipe, PipeAssign, Pipe},
	'<': {ShlAssign, Shl, LessEq, Less},
	'>': {ShrAssign, Shr, GreaterEq, Greater},
}

func scanPunctuation(s string) TokenKind {
	for _, kind := range punctuation[s[0]] {
		if text := kind.Spelling(); len(text) == 1 || text != "" && strings.HasPrefix(s, text) {
			return kind
		}
	}
	return Malformed
}

func byteAt(s string, i int) byte {
	if i < len(s) {
		return s[i]
	}
	return 0
}

func lower(c byte) byte    { return c | ('a' - 'A') }
func isLetter(c byte) bool { return lower(c)-'a' < 26 || c == '_' }
func isDigit(c byte) bool  { return c-'0' < 10 }

// digitValue is 16 for what is no hexadecimal digit.
func digitValue(c byte) int {
	switch {
	case isDigit(c):
		return int(c - '0')
	case lower(c)-'a' < 6:
		return int(lower(c)-'a') + 10
	}
	return 16
}

// ReportMalformed explains each Malformed token. The parser says nothing more about them, so one
// with no text can stand for anything that has been reported already.
func ReportMalformed(tokens []Token, sink *diag.Sink) {
	for i := range tokens {
		if t := &tokens[i]; t.Kind == Malformed && t.Text != "" {
			last := i+2 == len(tokens) && tokens[i+1].Pos == t.Span().End
			reportMalformed(*t, last, sink)
		}
	}
}

func reportMalformed(t Token, endsFile bool, sink *diag.Sink) {
	at := t.Span()
	switch r, size := utf8.DecodeRuneInString(t.Text); {
	case r == '/':
		sink.Errorf(diag.UnexpectedEndOfInput, source.Span{Start: at.End}, "the file ends inside a block comment").
			Notef(source.Span{Start: at.Start, End: at.Start + 2}, "the comment starts here")
	case t.Text == `R"`:
		sink.Errorf(diag.QuoteCannotBeDelimiter, at, "expected '(' after the delimiter of this raw string").
			Helpf(`write R"(text)", or R"tag(text)tag" with no quotes, spaces or parentheses in the tag`)
	case r == 'R' || (r == '"' || r == '\'') && endsFile:
		sink.Errorf(diag.EndOfFileInLiteral, at, "the file ends inside this literal")
	case r == '"' || r == '\'':
		sink.Errorf(diag.NewlineInLiteral, at, "the line ends inside this literal").Helpf("close it with %c", r)
	case r == utf8.RuneError && size == 1:
		sink.Errorf(diag.InvalidUTF8, at, "byte 0x%02X is not valid UTF-8", t.Text[0]).Helpf("save the file as UTF-8")
	case ' ' < r && r <= '~':
		sink.Errorf(diag.IllegalCharacter, at, "illegal character '%c'", r)
	case lookAlike(r) != 0:
		sink.Errorf(diag.IllegalCharacter, at, "illegal character '%c' (%U)", r, r).Helpf("it only looks like '%c'", lookAlike(r))
	default:
		sink.Errorf(diag.IllegalCharacter, at, "illegal character %U", r)
	}
}
