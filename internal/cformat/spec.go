// Package cformat reads the formats of C's printf, and prints by them as glibc does.
package cformat

import (
	"iter"
	"strconv"
	"strings"
)

// Flags are the flags of a conversion.
type Flags uint8

// The flags, in the order of flagSymbols.
const (
	Left Flags = 1 << iota
	Plus
	Space
	Alternate
	ZeroPad
)

const flagSymbols = "-+ #0"

// Absent and Star are the widths and precisions that are not numbers. MaxWidth is where numbers saturate.
const (
	Absent   = -1
	Star     = -2
	MaxWidth = 1 << 24
)

// Spec is one conversion, such as %-8.3llx.
type Spec struct {
	Flags            Flags
	Width, Precision int
	Length           string // the length modifier
	Verb             byte   // zero if the format ends first
}

// Piece is plain text, with each %% made one sign, or else a conversion and its spelling.
type Piece struct {
	Text string
	Spec *Spec
}

// Pieces splits a format, which ends at its first NUL. The caller judges the verbs.
// The vector size of Vulkan's formats, as in %v3f, is read and dropped.
func Pieces(format string) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		rest, _, _ := strings.Cut(format, "\x00")
		for rest != "" {
			var piece Piece
			if piece, rest = cutPiece(rest); !yield(piece) {
				return
			}
		}
	}
}

func cutPiece(format string) (piece Piece, rest string) {
	switch percent := strings.IndexByte(format, '%'); {
	case percent < 0:
		return Piece{Text: format}, ""
	case percent > 0:
		return Piece{Text: format[:percent]}, format[percent:]
	case strings.HasPrefix(format, "%%"):
		return Piece{Text: "%"}, format[2:]
	}
	spec, rest := cutSpec(format[1:])
	return Piece{format[:len(format)-len(rest)], &spec}, rest
}

func cutSpec(text string) (s Spec, rest string) {
	rest = strings.TrimLeft(text, flagSymbols)
	for _, symbol := range text[:len(text)-len(rest)] {
		s.Flags |= 1 << strings.IndexRune(flagSymbols, symbol)
	}
	s.Precision = Absent
	s.Width, rest = cutCount(rest, Absent)
	if strings.HasPrefix(rest, ".") {
		s.Precision, rest = cutCount(rest[1:], 0)
	}
	if strings.HasPrefix(rest, "v") {
		rest = strings.TrimLeft(rest[1:], "234")
	}
	for _, length := range [...]string{"hh", "h", "ll", "l", "j", "z", "t", "L"} {
		if strings.HasPrefix(rest, length) {
			s.Length, rest = length, rest[len(length):]
			break
		}
	}
	if rest != "" {
		s.Verb, rest = rest[0], rest[1:]
	}
	return s, rest
}

func cutCount(text string, missing int) (n int, rest string) {
	if strings.HasPrefix(text, "*") {
		return Star, text[1:]
	}
	rest = strings.TrimLeft(text, "0123456789")
	if rest == text {
		return missing, rest
	}
	for _, digit := range text[:len(text)-len(rest)] {
		n = min(10*n+int(digit-'0'), MaxWidth)
	}
	return n, rest
}

// String returns the conversion as C spells it.
func (s Spec) String() string {
	text := []byte{'%'}
	for bit := range len(flagSymbols) {
		if s.Flags&(1<<bit) != 0 {
			text = append(text, flagSymbols[bit])
		}
	}
	text = appendCount(text, s.Width)
	if s.Precision != Absent {
		text = appendCount(append(text, '.'), s.Precision)
	}
	return string(append(append(text, s.Length...), s.Verb))
}

func appendCount(text []byte, n int) []byte {
	switch n {
	case Absent:
		return text
	case Star:
		return append(text, '*')
	}
	return strconv.AppendInt(text, int64(n), 10)
}

// Class is what a conversion takes.
type Class uint8

// The classes of conversion.
const (
	Unknown Class = iota
	Signed
	Unsigned
	Float
	Char
	Text
	Pointer
)

// Class classifies the verb. %n is Unknown.
func (s Spec) Class() Class {
	switch s.Verb {
	case 'd', 'i':
		return Signed
	case 'u', 'o', 'x', 'X':
		return Unsigned
	case 'f', 'F', 'e', 'E', 'g', 'G', 'a', 'A':
		return Float
	case 'c':
		return Char
	case 's':
		return Text
	case 'p':
		return Pointer
	}
	return Unknown
}

// IntegerWidth is the size in bits that the length modifier gives an integer, where long has 64.
func (s Spec) IntegerWidth() int {
	switch s.Length {
	case "":
		return 32
	case "hh":
		return 8
	case "h":
		return 16
	}
	return 64
}

// Resolve replaces each Star with the next int operand.
func (s Spec) Resolve(next func() int32) Spec {
	if s.Width == Star {
		n := int64(next())
		if n < 0 {
			s.Flags |= Left
		}
		s.Width = int(min(max(n, -n), MaxWidth))
	}
	if s.Precision == Star {
		s.Precision = min(max(int(next()), Absent), MaxWidth)
	}
	return s
}
