package slango

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

// nowhere is the place of a diagnostic that is not about any source text.
var nowhere source.Span

// Severity says whether a diagnostic stops the build.
type Severity string

// The severities.
const (
	SeverityWarning Severity = "warning"
	SeverityError   Severity = "error"
)

// Position is a place in a source file. Lines and columns count from 1, and columns count
// characters. The zero Position is nowhere.
type Position struct {
	Path         string
	Line, Column int
}

// Diagnostic is one error or warning.
type Diagnostic struct {
	Severity Severity
	Code     int // slangc's number, if it has the same diagnostic; the 60000s are slango's own
	Message  string
	Position Position
	Notes    []Note
	Help     string // how to put the fault right; may be empty
}

// Note is a second place that explains a diagnostic, or a plain remark if its Position is zero.
type Note struct {
	Message  string
	Position Position
}

// Report holds the diagnostics of one compilation. The zero Report is empty.
type Report struct {
	// Diagnostics are in the order found. There are at most a hundred of each severity.
	Diagnostics []Diagnostic

	plain, colored string
}

func newReport(sink *diag.Sink, files *source.Set) Report {
	locate := func(at source.Span) Position { return Position(files.Locate(at.Start)) }
	render := func(color bool) string {
		var text strings.Builder
		_ = diag.Printer{Files: files, Color: color}.Print(&text, sink) // a Builder takes all that it is given
		return text.String()
	}
	r := Report{plain: render(false), colored: render(true)}
	for _, d := range sink.Diagnostics() {
		public := Diagnostic{
			Severity: Severity(d.Severity.String()),
			Code:     int(d.Code),
			Message:  d.Message,
			Position: locate(d.Span),
			Help:     d.Help,
		}
		for _, note := range d.Notes {
			public.Notes = append(public.Notes, Note{Message: note.Message, Position: locate(note.Span)})
		}
		r.Diagnostics = append(r.Diagnostics, public)
	}
	return r
}

// HasErrors reports whether any diagnostic is an error.
func (r Report) HasErrors() bool {
	return slices.ContainsFunc(r.Diagnostics, func(d Diagnostic) bool { return d.Severity == SeverityError })
}

// Render returns the diagnostics as the command prints them, with source lines and, if asked, ANSI colours.
func (r Report) Render(color bool) string {
	if color {
		return r.colored
	}
	return r.plain
}

// Error is a failure to compile, build or start a program. Its Report has the warnings too.
type Error struct {
	Report
	cause error
}

// Error returns the rendered report.
func (e *Error) Error() string { return strings.TrimSpace(e.Render(false)) }

// Unwrap returns the system's error behind the failure, if there is one.
func (e *Error) Unwrap() error { return e.cause }

// failure returns an Error with the diagnostic that report makes, which has no place in the source.
func failure(cause error, report func(*diag.Sink)) error {
	var sink diag.Sink
	report(&sink)
	return &Error{Report: newReport(&sink, &source.Set{}), cause: cause}
}
