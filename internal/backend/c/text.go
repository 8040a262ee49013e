package c

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/scalar"
)

// maxHint bounds the readable part of a name; instances of generics can have very long ones.
const maxHint = 40

// identifier returns a name that kind and number make unique, followed by the letters and digits of hint.
func identifier(kind byte, number int, hint string) string {
	name := make([]byte, 0, maxHint+16)
	name = strconv.AppendInt(append(name, kind), int64(number), 10)
	limit := len(name) + maxHint
	startsWord := true
	for i := 0; i < len(hint) && len(name) < limit; i++ {
		if !isAlphanumeric(hint[i]) {
			startsWord = true
			continue
		}
		if startsWord {
			name = append(name, '_')
			startsWord = false
		}
		name = append(name, hint[i])
	}
	return string(name)
}

func isAlphanumeric(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9'
}

// linkerName replaces what an assembler would read as syntax, since gcc passes a label on unquoted.
func linkerName(symbol string) string {
	return strings.Map(func(r rune) rune {
		if r >= 0x80 || isAlphanumeric(byte(r)) || r == '.' || r == '$' {
			return r
		}
		return '_'
	}, symbol)
}

// quote returns a string literal with exactly the bytes of text.
func quote(text string) string {
	out := make([]byte, 0, len(text)+8)
	out = append(out, '"')
	for _, c := range []byte(text) {
		switch {
		case c == '"' || c == '\\' || c == '?': // "??" could start a trigraph
			out = append(out, '\\', c)
		case c == '\n':
			out = append(out, '\\', 'n')
		case c < ' ' || c > '~':
			// Octal escapes end after three digits; hexadecimal ones would swallow the next character.
			out = append(out, '\\', '0'+c>>6, '0'+c>>3&7, '0'+c&7)
		default:
			out = append(out, c)
		}
	}
	return string(append(out, '"'))
}

// literal returns a constant expression that needs no further parentheses, and that has
// the C type of k after integer promotion.
func literal(k scalar.Kind, bits uint64) string {
	switch {
	case k == scalar.Half:
		return fmt.Sprintf("0x%04x", bits)
	case k.IsFloat():
		return floatLiteral(k, bits)
	}
	suffix := ""
	if !k.IsSigned() && k.Size() >= 4 {
		suffix = "u"
	}
	if k.Size() == 8 {
		suffix += "ll"
	}
	switch n := int64(bits); {
	case !k.IsSigned() || n >= 0:
		return strconv.FormatUint(bits, 10) + suffix
	case n == -1<<(k.Width()-1):
		// C has no negative literals, and the magnitude of this one does not fit the type.
		return fmt.Sprintf("(%d%s - 1)", n+1, suffix)
	default:
		return fmt.Sprintf("(%d%s)", n, suffix)
	}
}

func floatLiteral(k scalar.Kind, bits uint64) string {
	value, suffix, quietBit := math.Float64frombits(bits), "", uint64(1)<<51
	if k == scalar.Float {
		value, suffix, quietBit = float64(math.Float32frombits(uint32(bits))), "f", 1<<22
	}
	var text string
	switch {
	case math.IsNaN(value) && bits&quietBit == 0:
		text = fmt.Sprintf(`__builtin_nans%s("%#x")`, suffix, bits&(quietBit-1))
	case math.IsNaN(value):
		text = fmt.Sprintf(`__builtin_nan%s("%#x")`, suffix, bits&(quietBit-1))
	case math.IsInf(value, 0):
		text = "__builtin_inf" + suffix + "()"
	default:
		text = strconv.FormatFloat(math.Abs(value), 'g', -1, k.Width())
		if !strings.ContainsAny(text, ".e") {
			text += ".0"
		}
		text += suffix
	}
	if bits>>(k.Width()-1) != 0 {
		return "(-" + text + ")"
	}
	return text
}

// snakeCase turns moveBytes into move_bytes.
func snakeCase(name string) string {
	var out []byte
	for _, c := range []byte(name) {
		if c >= 'A' && c <= 'Z' {
			out, c = append(out, '_'), c-'A'+'a'
		}
		out = append(out, c)
	}
	return string(out)
}

func call(callee string, args ...string) string {
	return callee + "(" + strings.Join(args, ", ") + ")"
}
