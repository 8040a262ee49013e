// Package source holds the files of one compilation and the 32-bit positions that point into them.
package source

import (
	"sort"
	"strings"
	"unicode/utf8"
)

// Pos is a byte in one file of a Set. The zero Pos is nowhere.
type Pos uint32

// Span is the text from Start up to End. Macro expansion can put End before Start or in
// another file, so readers trust only Start.
type Span struct{ Start, End Pos }

// To returns the span from the start of s to the end of last.
func (s Span) To(last Span) Span { return Span{s.Start, last.End} }

// File is UTF-8 text with no byte-order mark.
type File struct {
	Path string
	Text string
	Base Pos // position of Text[0]
	// Builtin marks the core and std modules, whose lines users did not write.
	Builtin bool

	lineStarts []int32
}

// Set gives each file its own range of positions.
type Set struct{ files []*File }

// Add registers decoded text.
func (s *Set) Add(path, text string) *File {
	f := &File{Path: path, Text: text, Base: 1}
	if n := len(s.files); n > 0 {
		last := s.files[n-1]
		f.Base = last.Base + Pos(len(last.Text)) + 1 // the end of a file has a position too
	}
	s.files = append(s.files, f)
	return f
}

// Files returns the files in the order they were added.
func (s *Set) Files() []*File { return s.files }

// File returns the file that holds p, or nil.
func (s *Set) File(p Pos) *File {
	i := sort.Search(len(s.files), func(i int) bool { return s.files[i].Base > p })
	if i == 0 {
		return nil
	}
	return s.files[i-1]
}

// Location is a position as people count: from 1, and columns in characters.
type Location struct {
	Path         string
	Line, Column int
}

// Locate returns the zero Location for nowhere.
func (s *Set) Locate(p Pos) Location {
	f := s.File(p)
	if f == nil {
		return Location{}
	}
	line, start := f.lineAt(int(p - f.Base))
	return Location{f.Path, line, utf8.RuneCountInString(f.Text[start:p-f.Base]) + 1}
}

func (f *File) lineAt(offset int) (line, start int) {
	if f.lineStarts == nil {
		f.lineStarts = []int32{0}
		for at := 0; ; {
			n := strings.IndexByte(f.Text[at:], '\n')
			if n < 0 {
				break
			}
			at += n + 1
			f.lineStarts = append(f.lineStarts, int32(at))
		}
	}
	line = sort.Search(len(f.lineStarts), func(i int) bool { return int(f.lineStarts[i]) > offset })
	return line, int(f.lineStarts[line-1])
}
