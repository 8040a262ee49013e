package diag

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// A line longer than maxExcerpt bytes is cut down to that, keeping excerptLead before the fault.
const (
	maxExcerpt  = 160
	excerptLead = 60
	ellipsis    = "..."
)

// excerpt is a source line fit for a terminal, and the columns to underline.
type excerpt struct {
	text          string
	indent, width int
}

// excerptOf prepares line for underlining its bytes from start up to end.
func excerptOf(line string, start, end int) excerpt {
	before, marked, after := line[:start], line[start:end], line[end:]
	if len(line) > maxExcerpt {
		from := runeStart(line, max(0, start-excerptLead))
		to := max(start, runeStart(line, min(len(line), from+maxExcerpt)))
		end = min(end, to)
		before, marked, after = line[from:start], line[start:end], line[end:to]
		if from > 0 {
			before = ellipsis + before
		}
		if to < len(line) {
			after += ellipsis
		}
	}
	before, marked = printable(before), printable(marked)
	return excerpt{before + marked + printable(after), columns(before), max(1, columns(marked))}
}

// runeStart moves i back to the start of the character that it is in.
func runeStart(s string, i int) int {
	for limit := max(0, i-utf8.UTFMax+1); i > limit && i < len(s) && !utf8.RuneStart(s[i]); {
		i--
	}
	return i
}

// printable replaces tabs, and whatever could drive a terminal or reorder what it shows.
func printable(text string) string {
	const controlPictures = '\u2400'
	return strings.Map(func(r rune) rune {
		switch {
		case r < ' ':
			return controlPictures + r
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			return utf8.RuneError
		}
		return r
	}, strings.ReplaceAll(text, "\t", "    "))
}

// columns is the width of printable text on a terminal.
func columns(text string) int {
	n := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}
