// Package source holds the files of one compilation and the 32-bit positions that point into them.
package source

import (
	"crypto/sha256"
	"slices"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"
)

// Pos is a byte in one file of a Set. The zero Pos is nowhere. Only positions in one file have an order that means anything.
type Pos uint32

// Span is the text from Start up to End. Macro expansion can put End before Start or in
// another file, so readers trust only Start.
type Span struct{ Start, End Pos }

// To returns the span from the start of s to the end of last.
func (s Span) To(last Span) Span { return Span{s.Start, last.End} }

// File is UTF-8 text with no byte-order mark. A file that is included twice is two Files.
type File struct {
	Path string
	Text string
	Base Pos // position of Text[0]
	// Builtin marks the core and std modules, whose lines users did not write.
	Builtin bool

	indexed    sync.Once
	lineStarts []int32
	renumbered []renumbering
	hashed     sync.Once
	digest     [sha256.Size]byte
}

// renumbering makes a physical line, and those after it, count from line in the file path.
type renumbering struct {
	physical, line int
	path           string
}

// End is the position after the last byte.
func (f *File) End() Pos { return f.Base + Pos(len(f.Text)) }

// Digest is a hash of the text.
func (f *File) Digest() []byte {
	f.hashed.Do(func() { f.digest = sha256.Sum256([]byte(f.Text)) })
	return f.digest[:]
}

// Renumber applies a #line directive at p: the next line is reported as the given line of path.
// Calls must come in order of position.
func (f *File) Renumber(p Pos, path string, line int) {
	physical, _ := f.lineAt(int(p - f.Base))
	f.renumbered = append(f.renumbered, renumbering{physical + 1, line, path})
}

// RestoreNumbering undoes Renumber for the lines after p.
func (f *File) RestoreNumbering(p Pos) {
	physical, _ := f.lineAt(int(p - f.Base))
	f.Renumber(p, f.Path, physical+1)
}

// Line returns the text of the line that holds p, without its line break, and p's offset in it.
func (f *File) Line(p Pos) (text string, offset int) {
	line, start := f.lineAt(int(p - f.Base))
	end := len(f.Text)
	if line < len(f.lineStarts) {
		end = int(f.lineStarts[line]) - 1
	}
	return f.Text[start:end], int(p-f.Base) - start
}

// PresumedLine returns the path and line of p as #line directives have them.
func (f *File) PresumedLine(p Pos) (path string, line int) {
	line, _ = f.lineAt(int(p - f.Base))
	i := sort.Search(len(f.renumbered), func(i int) bool { return f.renumbered[i].physical > line })
	if i == 0 {
		return f.Path, line
	}
	r := f.renumbered[i-1]
	return r.path, r.line + line - r.physical
}

// Set gives each file its own range of positions.
type Set struct {
	files  []*File
	byBase []*File
	size   int // of all the files, each with a position for its end
}

// MaxSize bounds the text of one Set, in bytes. It leaves positions to spare for built-in code.
const MaxSize = 128 << 20

// HasRoom reports whether a file of the given size keeps the set within MaxSize.
func (s *Set) HasRoom(size int) bool { return s.size+size < MaxSize }

// Add registers decoded text.
func (s *Set) Add(path, text string) *File {
	f := &File{Path: path, Text: text, Base: Pos(s.size) + 1}
	s.Adopt(f)
	return f
}

// Adopt registers a file that has its positions already.
func (s *Set) Adopt(f *File) {
	s.files, s.byBase = append(s.files, f), slices.Insert(s.byBase, s.filesThrough(f.Base), f)
	s.size += len(f.Text) + 1
}

// filesThrough counts the files that start at or before p.
func (s *Set) filesThrough(p Pos) int {
	return sort.Search(len(s.byBase), func(i int) bool { return s.byBase[i].Base > p })
}

// Files returns the files in the order they were added.
func (s *Set) Files() []*File { return s.files }

// File returns the file that holds p, or nil.
func (s *Set) File(p Pos) *File {
	i := s.filesThrough(p)
	if i == 0 || p > s.byBase[i-1].End() {
		return nil
	}
	return s.byBase[i-1]
}

// Location is a position as people count: from 1, and columns in characters.
type Location struct {
	Path         string
	Line, Column int
}

// Locate honours #line directives. It returns the zero Location for nowhere.
func (s *Set) Locate(p Pos) Location {
	f := s.File(p)
	if f == nil {
		return Location{}
	}
	path, line := f.PresumedLine(p)
	text, offset := f.Line(p)
	return Location{path, line, utf8.RuneCountInString(text[:offset]) + 1}
}

// LocateLine is Locate without the column, which takes as long to count as the line is long.
func (s *Set) LocateLine(p Pos) (at Location) {
	if f := s.File(p); f != nil {
		at.Path, at.Line = f.PresumedLine(p)
	}
	return at
}

func (f *File) lineAt(offset int) (line, start int) {
	f.indexed.Do(func() {
		f.lineStarts = []int32{0}
		for at := 0; ; {
			n := strings.IndexByte(f.Text[at:], '\n')
			if n < 0 {
				break
			}
			at += n + 1
			f.lineStarts = append(f.lineStarts, int32(at))
		}
	})
	line = sort.Search(len(f.lineStarts), func(i int) bool { return int(f.lineStarts[i]) > offset })
	return line, int(f.lineStarts[line-1])
}
