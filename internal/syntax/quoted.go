package syntax

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

// Verbatim returns the text between the quotes of a StringToken. File names are read this way,
// so that a backslash in one is a separator and not an escape.
func (t Token) Verbatim() string {
	if t.Text[0] == 'R' {
		fence := strings.IndexByte(t.Text, '(')
		return t.Text[fence+1 : len(t.Text)-fence]
	}
	return t.Text[1 : len(t.Text)-1]
}

// stringValue returns the bytes that a StringToken stands for.
func stringValue(t Token, sink *diag.Sink) string {
	text := t.Verbatim()
	if !utf8.ValidString(text) {
		sink.Errorf(diag.InvalidUTF8, t.Span(), "this string is not valid UTF-8").
			Helpf(`save the file as UTF-8, or write the bytes as escapes such as '\xE9'`)
	}
	if t.Text[0] == 'R' || !strings.Contains(text, `\`) {
		return text
	}
	value := make([]byte, 0, len(text))
	for i := 0; i < len(text); {
		if text[i] != '\\' {
			value = append(value, text[i])
			i++
			continue
		}
		e := readEscape(text[i:], t.Pos+source.Pos(1+i), sink)
		switch {
		case !e.isCodePoint && e.value <= math.MaxUint8:
			value = append(value, byte(e.value))
		case !e.isCodePoint:
			sink.Errorf(diag.OutOfRangeEscape, e.at, "this escape does not fit in a byte").
				Helpf(`write '\u{...}' for a character, or '\x{...}' to say where the digits end`)
		case utf8.ValidRune(rune(e.value)):
			value = utf8.AppendRune(value, rune(e.value))
		default:
			sink.Errorf(diag.OutOfRangeEscape, e.at, "U+%04X is not a Unicode character", e.value)
		}
		i += e.size()
	}
	return string(value)
}

// CharValue returns the value of a CharToken.
func CharValue(t Token, sink *diag.Sink) uint32 {
	text := t.Verbatim()
	r, size := utf8.DecodeRuneInString(text)
	value := uint32(r)
	switch {
	case r == '\\':
		e := readEscape(text, t.Pos+1, sink)
		value, size = e.value, e.size()
	case r == utf8.RuneError && size == 1:
		sink.Errorf(diag.InvalidUTF8, t.Span(), "this character is not valid UTF-8")
		return 0
	}
	if size == 0 || size < len(text) {
		sink.Errorf(diag.IllegalCharacterLiteral, t.Span(), "a character literal holds exactly one character").
			Helpf("write a string in double quotes")
	}
	return value
}

// escape is a backslash sequence. Its value is 0 if it was reported as malformed.
type escape struct {
	at          source.Span
	value       uint32
	isCodePoint bool
}

func (e escape) size() int { return int(e.at.End - e.at.Start) }

// readEscape reads the sequence at the start of s, which stands at pos.
func readEscape(s string, pos source.Pos, sink *diag.Sink) escape {
	const letters, meanings = `'"\?abfnrtv`, "'\"\\?\a\b\f\n\r\t\v"
	through := func(end int) source.Span { return source.Span{Start: pos, End: pos + source.Pos(end)} }
	letter := byteAt(s, 1)
	if i := strings.IndexByte(letters, letter); i >= 0 {
		return escape{at: through(2), value: uint32(meanings[i])}
	}

	start, base, fewest, most, limit := 2, 16, 1, len(s), uint64(math.MaxUint32)
	braced := (letter == 'x' || letter == 'u') && byteAt(s, 2) == '{'
	switch {
	case braced:
		start++
	case letter == 'x':
	case letter == 'u':
		fewest, most = 4, 4
	case letter == 'U':
		fewest, most = 8, 8
	case digitValue(letter) < 8:
		start, base, most, limit = 1, 8, 3, math.MaxUint8
	default:
		_, size := utf8.DecodeRuneInString(s[1:])
		sink.Errorf(diag.InvalidStringEscape, through(1+size), "unknown escape '%s'", s[:1+size]).
			Helpf(`write '\\' for a backslash`)
		return escape{at: through(1 + size)}
	}

	end, value := start, uint64(0)
	for ; end-start < most && digitValue(byteAt(s, end)) < base; end++ {
		value = min(value*uint64(base)+uint64(digitValue(s[end])), limit+1)
	}
	switch {
	case end-start < fewest && fewest > 1:
		sink.Errorf(diag.InvalidUnicodeStringEscape, through(end), `'\%c' needs %d hexadecimal digits`, letter, fewest)
	case end == start:
		sink.Errorf(diag.InvalidStringEscape, through(end), `'\%c' needs hexadecimal digits`, letter)
	case braced && byteAt(s, end) != '}':
		sink.Errorf(diag.InvalidStringEscape, through(end), "expected '}' to end this escape")
	case value > limit:
		sink.Errorf(diag.OutOfRangeEscape, through(end), "this escape is larger than %d", limit)
	default:
		if braced {
			end++
		}
		return escape{through(end), uint32(value), lower(letter) == 'u'}
	}
	return escape{at: through(end)}
}
