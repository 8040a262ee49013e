package c

import (
	"slices"
	"strconv"

	"github.com/slango-lang/slango/internal/source"
)

const (
	// maxIndent keeps the size of the output linear in the depth of nesting.
	maxIndent = 6
	// lineWidth is the length past which no further statement joins a line.
	lineWidth = 100
)

// writer lays out statements so that the C compiler attributes each to its line of Slang.
// Those from one line share a line, which saves most #line directives.
type writer struct {
	out   []byte
	depth int  // open braces
	exact bool // closing braces too are on the line of the statement before them

	path      string // the file that the C compiler believes it is reading
	line      int    // and the line, which is the one that starts at lineStart
	lineStart int
	wanted    source.Location // of the statements to come; zero if any will do
}

// statement writes the concatenation of parts.
func (w *writer) statement(parts ...string) {
	sameLine := w.wanted.Line == w.line && w.wanted.Path == w.path && w.line != 0
	if used := len(w.out) - w.lineStart; sameLine && used > 0 && used < lineWidth {
		w.out = append(w.out, ' ')
	} else {
		w.endLine()
		w.synchronize()
		w.indent()
	}
	if cap(w.out)-len(w.out) < 4*lineWidth {
		w.out = slices.Grow(w.out, len(w.out)) // append would grow a large text by quarters, and copy it each time
	}
	w.extend(parts...)
}

// open starts a compound statement.
func (w *writer) open(head string) {
	if head == "" {
		w.statement("{")
	} else {
		w.statement(head, " {")
	}
	w.depth++
}

// close ends a compound statement.
func (w *writer) close() {
	w.depth--
	w.endLine()
	if w.exact {
		w.synchronize()
	}
	w.indent()
	w.out = append(w.out, '}')
}

// orElse ends the first branch of an if statement and starts the second.
func (w *writer) orElse() {
	w.close()
	w.out = append(w.out, " else {"...)
	w.depth++
}

func (w *writer) blankLine() {
	w.endLine()
	w.newline()
}

func (w *writer) finish() []byte {
	w.endLine()
	return w.out
}

func (w *writer) endLine() {
	if len(w.out) > w.lineStart {
		w.newline()
	}
}

func (w *writer) newline() {
	w.out = append(w.out, '\n')
	w.lineStart = len(w.out)
	if w.line != 0 {
		w.line++
	}
}

func (w *writer) indent() {
	for range min(w.depth, maxIndent) {
		w.out = append(w.out, '\t')
	}
}

// synchronize writes a #line directive if the line about to start would have the wrong number.
func (w *writer) synchronize() {
	want := w.wanted
	if want.Line == 0 || want.Line == w.line && want.Path == w.path {
		return
	}
	w.out = strconv.AppendInt(append(w.out, "#line "...), int64(want.Line), 10)
	if want.Path != w.path {
		w.out = append(append(w.out, ' '), quote(want.Path)...)
	}
	w.newline()
	w.path, w.line = want.Path, want.Line
}

// directive writes a line for the preprocessor, if there is one. Since it may skip #line directives, the next statement gets its own.
func (w *writer) directive(line string) {
	if line != "" {
		w.endLine()
		w.out = append(w.out, line...)
		w.lineStart, w.path, w.line = len(w.out), "", 0
	}
}

// extend adds to the last statement.
func (w *writer) extend(parts ...string) {
	for _, part := range parts {
		w.out = append(w.out, part...)
	}
}
