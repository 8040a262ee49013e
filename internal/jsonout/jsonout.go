// Package jsonout writes indented JSON piece by piece. Package encoding/json would cost more
// to start than a small shader takes to compile.
package jsonout

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Writer builds one value. Each method takes the key of the member that it writes, which is ignored outside an object.
type Writer struct {
	out  []byte
	open []container
}

type container struct {
	end                byte
	oneLine, hasMember bool
}

// Bytes returns the text, once all that was started has ended.
func (w *Writer) Bytes() []byte { return append(w.out, '\n') }

// Len returns the size of the text so far.
func (w *Writer) Len() int { return len(w.out) }

// Object starts an object.
func (w *Writer) Object(key string) { w.start(key, "{}", false) }

// List starts an array.
func (w *Writer) List(key string) { w.start(key, "[]", false) }

// Row starts an object that stays on one line, with all that is in it.
func (w *Writer) Row(key string) { w.start(key, "{}", true) }

// RowOfItems starts an array that stays on one line.
func (w *Writer) RowOfItems(key string) { w.start(key, "[]", true) }

func (w *Writer) start(key, brackets string, oneLine bool) {
	w.member(key)
	w.out = append(w.out, brackets[0])
	w.open = append(w.open, container{end: brackets[1], oneLine: oneLine || len(w.open) > 0 && w.open[len(w.open)-1].oneLine})
}

// End ends the innermost object or array.
func (w *Writer) End() {
	last := w.open[len(w.open)-1]
	if w.open = w.open[:len(w.open)-1]; last.hasMember && !last.oneLine {
		w.newLine()
	}
	w.out = append(w.out, last.end)
}

func (w *Writer) newLine() {
	if cap(w.out)-len(w.out) < 256 {
		w.out = slices.Grow(w.out, len(w.out)) // append would grow a large text by quarters, and copy it each time
	}
	w.out = append(w.out, '\n')
	for range w.open {
		w.out = append(w.out, "    "...)
	}
}

func (w *Writer) member(key string) {
	if len(w.open) == 0 {
		return
	}
	in := &w.open[len(w.open)-1]
	if in.hasMember {
		w.out = append(w.out, ',')
	}
	if !in.oneLine {
		w.newLine()
	} else if in.hasMember {
		w.out = append(w.out, ' ')
	}
	if in.hasMember = true; in.end == '}' {
		w.quote(key)
		w.out = append(w.out, ": "...)
	}
}

// Text writes a string. Bytes that are not UTF-8 become U+FFFD.
func (w *Writer) Text(key, text string) {
	w.member(key)
	w.quote(text)
}

func (w *Writer) quote(text string) {
	const hex = "0123456789abcdef"
	w.out = append(w.out, '"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			w.out = append(w.out, '\\', byte(r))
		case r < ' ':
			w.out = append(w.out, '\\', 'u', '0', '0', hex[r>>4], hex[r&15])
		default:
			w.out = utf8.AppendRune(w.out, r)
		}
	}
	w.out = append(w.out, '"')
}

// Int writes an integer.
func (w *Writer) Int(key string, n int64) {
	w.member(key)
	w.out = strconv.AppendInt(w.out, n, 10)
}

// Bool writes true or false.
func (w *Writer) Bool(key string, value bool) {
	w.member(key)
	w.out = strconv.AppendBool(w.out, value)
}

// Float writes a number that reads back as the same float32, and never as an integer. One that JSON lacks is null.
func (w *Writer) Float(key string, x float64) {
	w.member(key)
	text := strconv.FormatFloat(x, 'g', -1, 32)
	if rounded := float64(float32(x)); math.IsInf(rounded, 0) || math.IsNaN(rounded) {
		text = "null"
	} else if !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	w.out = append(w.out, text...)
}
