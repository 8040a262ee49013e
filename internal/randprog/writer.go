package randprog

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

const indentation = "    "

// A Writer collects the lines of a random program, in the form that [Shrink] can cut.
type Writer struct {
	Rand    *rand.Rand
	Lines   []string
	Nesting int
	names   int
}

// NewWriter returns one whose choices depend only on the seed and the stream, which sets generators apart.
func NewWriter(seed, stream uint64) Writer { return Writer{Rand: rand.New(rand.NewPCG(seed, stream))} }

// Emit adds a line.
func (w *Writer) Emit(format string, args ...any) {
	w.Lines = append(w.Lines, strings.Repeat(indentation, w.Nesting)+fmt.Sprintf(format, args...))
}

// NewName returns a name that the program does not have yet.
func (w *Writer) NewName(prefix string) string {
	w.names++
	return fmt.Sprint(prefix, w.names)
}

// OneIn is true once in n times.
func (w *Writer) OneIn(n int) bool { return w.Rand.IntN(n) == 0 }

// Pick returns one of the items, or the zero value if there are none.
func (w *Writer) Pick(items ...string) string { return PickOf(w, items) }

// PickOf is [Writer.Pick] for any type.
func PickOf[T any](w *Writer, items []T) (item T) {
	if len(items) == 0 {
		return item
	}
	return items[w.Rand.IntN(len(items))]
}
