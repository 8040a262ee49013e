package diag

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/source"
)

// Printer formats diagnostics:
//
//	error[E30015]: undefined identifier 'cuont'
//	 --> main.slang:4:12
//	  |
//	4 |     return cuont;
//	  |            ^^^^^
//	  = help: did you mean 'count'?
type Printer struct {
	Files *source.Set
	Color bool // use ANSI escapes
}

// style is the parameter of an ANSI "select graphic rendition" escape.
type style string

const (
	styleMessage style = "1"
	styleError   style = "1;31"
	styleNote    style = "1;32"
	styleWarning style = "1;33"
	styleGutter  style = "1;34"
)

// Print writes all that sink kept, and says if there was more. The diagnostics of a file come
// together, in order of position, since declarations are checked on demand and in no useful order.
func (p Printer) Print(w io.Writer, sink *Sink) error {
	var out strings.Builder
	for _, d := range p.sorted(sink.Diagnostics()) {
		out.WriteString(p.Format(d))
		out.WriteByte('\n')
	}
	for _, severity := range []Severity{Warning, Error} {
		if sink.Truncated(severity) {
			fmt.Fprintf(&out, "%s: only the first %d %ss are shown\n", p.paint(styleNote, "note"), MaxKept, severity)
		}
	}
	if out.Len() == 0 {
		return nil
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func (p Printer) sorted(list []*Diagnostic) []*Diagnostic {
	fileOf := func(d *Diagnostic) *source.File { return p.Files.File(d.Span.Start) }
	firstReport := map[*source.File]int{}
	for i, d := range slices.Backward(list) {
		firstReport[fileOf(d)] = i
	}
	return slices.SortedStableFunc(slices.Values(list), func(a, b *Diagnostic) int {
		return cmp.Or(cmp.Compare(firstReport[fileOf(a)], firstReport[fileOf(b)]), cmp.Compare(a.Span.Start, b.Span.Start))
	})
}

// Format returns the lines of one diagnostic.
func (p Printer) Format(d *Diagnostic) string {
	accent := styleWarning
	if d.Severity == Error {
		accent = styleError
	}
	var out strings.Builder
	title := fmt.Sprintf("%s[E%05d]", d.Severity, d.Code)
	fmt.Fprintf(&out, "%s%s\n", p.paint(accent, title), p.paint(styleMessage, ": "+printable(d.Message)))
	margin := strings.Repeat(" ", p.gutterWidth(d))
	p.snippet(&out, d.Span, margin, accent)
	for _, note := range d.Notes {
		if p.Files.File(note.Span.Start) == nil {
			p.remark(&out, margin, "note", note.Message)
			continue
		}
		fmt.Fprintf(&out, "%s: %s\n", p.paint(styleNote, "note"), printable(note.Message))
		p.snippet(&out, note.Span, margin, styleNote)
	}
	if d.Help != "" {
		p.remark(&out, margin, "help", d.Help)
	}
	return out.String()
}

func (p Printer) gutterWidth(d *Diagnostic) int {
	line := p.Files.Locate(d.Span.Start).Line
	for _, note := range d.Notes {
		line = max(line, p.Files.Locate(note.Span.Start).Line)
	}
	return len(strconv.Itoa(line))
}

func (p Printer) remark(out *strings.Builder, margin, label, message string) {
	fmt.Fprintf(out, "%s %s %s: %s\n", margin, p.paint(styleGutter, "="), p.paint(styleMessage, label), printable(message))
}

// snippet writes the location of at and its first line, underlined. The arrow is not indented with
// the gutter, so that tools can find it by a fixed prefix.
func (p Printer) snippet(out *strings.Builder, at source.Span, margin string, accent style) {
	file := p.Files.File(at.Start)
	if file == nil {
		return
	}
	loc := p.Files.Locate(at.Start)
	fmt.Fprintf(out, " %s %s:%d:%d\n", p.paint(styleGutter, "-->"), printable(loc.Path), loc.Line, loc.Column)
	line, start := file.Line(at.Start)
	end := start
	if at.End > at.Start && at.End <= file.End() {
		end = min(start+int(at.End-at.Start), len(line))
	}
	e := excerptOf(line, start, end)
	bar := p.paint(styleGutter, margin+" |")
	numbered := p.paint(styleGutter, fmt.Sprintf("%*d |", len(margin), loc.Line))
	fmt.Fprintf(out, "%s\n%s\n", bar, strings.TrimRight(numbered+" "+e.text, " "))
	fmt.Fprintf(out, "%s %s%s\n", bar, strings.Repeat(" ", e.indent), p.paint(accent, strings.Repeat("^", e.width)))
}

func (p Printer) paint(s style, text string) string {
	if !p.Color {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}
