package source

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode turns the bytes of a file into text for Set.Add. It reads UTF-8 and UTF-16, with or
// without a byte-order mark, and makes every line break a line feed. Unmarked bytes that are not
// UTF-8 are kept: they are harmless in a comment, and the lexer reports them anywhere else.
func Decode(data []byte) string {
	// Plain UTF-8, which starts in ASCII with no zero, is spared a copy.
	if len(data) < 2 || data[0] == 0 || data[0] >= utf8.RuneSelf || data[1] == 0 {
		if decoded, _, err := transform.Bytes(unicode.BOMOverride(unmarkedDecoder(data)), data); err == nil {
			data = decoded
		}
	}
	return strings.ReplaceAll(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r", "\n")
}

// unmarkedDecoder recognizes UTF-16 by the zero half of its first character, since programs start in ASCII.
func unmarkedDecoder(data []byte) transform.Transformer {
	switch {
	case len(data) < 2 || (data[0] == 0) == (data[1] == 0):
		return transform.Nop
	case data[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	default:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
}
