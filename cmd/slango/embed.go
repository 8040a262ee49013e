package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/wholefile"
)

// embedding is -source-embed-style: output as the definition of an array in C.
type embedding struct{ style, name string }

func (in *invocation) setEmbedding(style string) {
	if in.embedding.style = ""; in.choice("style of embedding", style, "none", "default", "text", "binary-text", "u8", "u16", "u32", "u64") > 0 {
		in.embedding.style = style
	}
}

func (in *invocation) setEmbeddedName(name string) {
	if unicode.IsDigit(rune(name[0])) || strings.ContainsFunc(name, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		in.sink.Errorf(diag.UnknownCommandLineValue, nowhere, "'%s' is not a name in C", name)
	}
	in.embedding.name = name
}

// wrap returns the header that holds a file, named as the file with ".h" added unless it is C's already.
func (e embedding) wrap(file wholefile.File, format slango.Format) wholefile.File {
	if file.Path != standardStream && !slices.Contains([]string{".h", ".hpp", ".c", ".cpp"}, filepath.Ext(file.Path)) {
		file.Path += ".h"
	}
	style, name := e.style, cmp.Or(e.name, "data")
	if style == "default" || style == "text" {
		switch format {
		case slango.SPIRV:
			style = "u32"
		case slango.C, slango.SPIRVAssembly:
			style = "text"
		default:
			style = "u8"
		}
	}
	var text []byte
	if width := slices.Index([]string{"u8", "u16", "u32", "u64"}, style); width >= 0 {
		text = appendArray(name, file.Data, width)
	} else {
		text = appendString(name, file.Data)
	}
	file.Data = fmt.Appendf(text, "\nconst size_t %s_sizeInBytes = %d;\n", name, len(file.Data))
	return file
}

// appendArray writes little-endian elements of 1<<width bytes, the last filled up with zeros.
func appendArray(name string, data []byte, width int) []byte {
	const bytesPerLine = 32
	text := fmt.Appendf(nil, "const %s %s[] =\n{", [...]string{"unsigned char", "uint16_t", "uint32_t", "uint64_t"}[width], name)
	for line := range slices.Chunk(data, bytesPerLine) {
		text = append(text, "\n   "...)
		for element := range slices.Chunk(line, 1<<width) {
			var value uint64
			for i, b := range element {
				value |= uint64(b) << (8 * i)
			}
			text = fmt.Appendf(text, " 0x%0*x,", 2<<width, value)
		}
	}
	return append(text, "\n};\n"...)
}

func appendString(name string, data []byte) []byte {
	text := fmt.Appendf(nil, "const char %s[] =\n    \"", name)
	for _, b := range data {
		switch {
		case b == '\n':
			text = append(text, "\\n\"\n    \""...)
		case b < ' ' || b > '~' || b == '"' || b == '\\' || b == '?': // '?' could start a trigraph
			text = fmt.Appendf(text, "\\%03o", b)
		default:
			text = append(text, b)
		}
	}
	return append(text, "\";\n"...)
}
