package bindgen

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// nextToken returns the bounds of the first token of preprocessed C at or after from. They are equal if there is none.
func nextToken(text string, from int) (start, end int) {
	for start = from; start < len(text) && text[start] <= ' '; {
		start++
	}
	if end = start; start == len(text) {
		return start, end
	}
	isNumber := isDigit(text[start]) || text[start] == '.' && start+1 < len(text) && isDigit(text[start+1])
	for end < len(text) && (isWordByte(text[end]) || isNumber && continuesNumber(text[end-1:])) {
		end++
	}
	switch word := text[start:end]; {
	case end < len(text) && (text[end] == '"' || text[end] == '\'') && (word == "" || word == "u8" || word == "u" || word == "U" || word == "L"):
		return start, endOfQuoted(text, end)
	case word != "":
		return start, end
	}
	for _, operator := range [...]string{"...", "<<=", ">>=", "->", "++", "--", "<<", ">>", "&&", "||"} {
		if text[start] == operator[0] && strings.HasPrefix(text[start:], operator) {
			return start, start + len(operator)
		}
	}
	if strings.IndexByte("+-*/%&|^<>=!", text[start]) >= 0 && strings.HasPrefix(text[start+1:], "=") {
		return start, start + 2
	}
	return start, start + 1
}

// continuesNumber reports whether pair[1], which is no letter or digit, belongs to the number that pair[0] is in.
func continuesNumber(pair string) bool {
	return pair[1] == '.' || (pair[1] == '+' || pair[1] == '-') && strings.IndexByte("eEpP", pair[0]) >= 0
}

func endOfQuoted(text string, open int) int {
	for i := open + 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case text[open]:
			return i + 1
		}
	}
	return len(text)
}

func tokenize(text string) []string {
	var tokens []string
	for start, end := nextToken(text, 0); start < end; start, end = nextToken(text, end) {
		tokens = append(tokens, text[start:end])
	}
	return tokens
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordByte(c byte) bool {
	return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '$' || c >= utf8.RuneSelf
}

func isIdentifier(token string) bool {
	return !isDigit(token[0]) && isWordByte(token[0]) && isWordByte(token[len(token)-1])
}

// nesting returns how a token changes the depth of brackets.
func nesting(token string) int {
	switch token {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	}
	return 0
}

// closer returns the index of the bracket that closes tokens[0], or -1.
func closer(tokens []string) int {
	depth := 0
	for i, token := range tokens {
		if depth += nesting(token); depth <= 0 {
			return i
		}
	}
	return -1
}

func isBalanced(tokens []string) bool {
	depth := 0
	for _, token := range tokens {
		if depth += nesting(token); depth < 0 {
			return false
		}
	}
	return depth == 0
}

func withoutParentheses(tokens []string) []string {
	for len(tokens) > 2 && tokens[0] == "(" && closer(tokens) == len(tokens)-1 {
		tokens = tokens[1 : len(tokens)-1]
	}
	return tokens
}

// stringValue returns the bytes of adjacent literals, if the tokens are all strings of char.
func stringValue(tokens []string) (string, bool) {
	var value strings.Builder
	for _, token := range tokens {
		if token = strings.TrimPrefix(token, "u8"); len(token) < 2 || token[0] != '"' {
			return "", false
		}
		value.WriteString(unescape(token[1 : len(token)-1]))
	}
	return value.String(), len(tokens) > 0
}

// unescape returns the bytes that the inside of a literal stands for.
func unescape(text string) string {
	const letters, meanings = "abefnrtv", "\a\b\x1b\f\n\r\t\v"
	const octal, hex = "01234567", "0123456789abcdefABCDEF"
	var value []byte
	number := func(digits string, base, most int) uint64 {
		length := min(most, len(text)-len(strings.TrimLeft(text, digits)))
		n, _ := strconv.ParseUint(text[:length], base, 64) // the C compiler has checked it
		text = text[length:]
		return n
	}
	for {
		plain, escaped, _ := strings.Cut(text, `\`)
		if value = append(value, plain...); escaped == "" {
			return string(value)
		}
		switch text = escaped[1:]; {
		case strings.IndexByte(octal, escaped[0]) >= 0:
			text = escaped
			value = append(value, byte(number(octal, 8, 3)))
		case escaped[0] == 'x':
			value = append(value, byte(number(hex, 16, len(text))))
		case escaped[0] == 'u':
			value = utf8.AppendRune(value, rune(number(hex, 16, 4)))
		case escaped[0] == 'U':
			value = utf8.AppendRune(value, rune(number(hex, 16, 8)))
		case strings.IndexByte(letters, escaped[0]) >= 0:
			value = append(value, meanings[strings.IndexByte(letters, escaped[0])])
		default:
			value = append(value, escaped[0])
		}
	}
}

// withoutUniversalNames undoes gcc's spelling of letters outside ASCII, as in caf\U000000e9.
func withoutUniversalNames(text string) string {
	const length = len(`\U00000000`)
	var plain strings.Builder
	for {
		i := strings.IndexByte(text, '\\')
		if i < 0 || len(text)-i < length {
			return plain.String() + text
		}
		if code, err := strconv.ParseUint(text[i+2:i+length], 16, 21); text[i+1] == 'U' && err == nil && code >= utf8.RuneSelf {
			plain.WriteString(text[:i] + string(rune(code)))
			text = text[i+length:]
		} else {
			plain.WriteString(text[:i+2])
			text = text[i+2:]
		}
	}
}

// withoutExtensions removes what the parser may not know and need not see, and returns the words of the attributes among it.
// Their effect on layout is measured instead.
func withoutExtensions(tokens []string) (plain, attributes []string) {
	plain = make([]string, 0, len(tokens))
	for i := 0; i < len(tokens); i++ {
		switch token := tokens[i]; {
		case token == "__attribute__", token == "__attribute", token == "__declspec", token == "_Alignas", token == "alignas":
			length := max(closer(tokens[i+1:]), 0) + 1
			for _, word := range tokens[i+1 : min(i+1+length, len(tokens))] {
				attributes = append(attributes, strings.Trim(word, "_"))
			}
			i += length
		case token == "[" && i+1 < len(tokens) && tokens[i+1] == "[":
			i += max(closer(tokens[i:]), 0)
		case token == "__extension__", token == "_Nullable", token == "_Nonnull", token == "_Null_unspecified", token == "_Noreturn":
		default:
			plain = append(plain, token)
		}
	}
	return plain, attributes
}
