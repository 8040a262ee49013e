// Package diag collects diagnostics and prints them.
package diag

import (
	"fmt"

	"github.com/slango-lang/slango/internal/source"
)

// Code numbers a diagnostic. Where slangc has the same diagnostic the number is slangc's,
// because build scripts name them. The 60000s are slango's own.
type Code int32

// Unsupported reports valid Slang that slango cannot compile; LimitExceeded, input past a stated limit.
const (
	Unsupported   Code = 60000
	LimitExceeded Code = 60001
)

// Severity says whether a diagnostic stops the build.
type Severity uint8

// The severities.
const (
	Warning Severity = iota
	Error
)

// Note adds a second place to a diagnostic, or a plain remark if its span is zero.
type Note struct {
	Span    source.Span
	Message string
}

// Diagnostic is one error or warning.
type Diagnostic struct {
	Severity Severity
	Code     Code
	Span     source.Span
	Message  string
	Notes    []Note
	Help     string
}

// Notef adds a note.
func (d *Diagnostic) Notef(at source.Span, format string, args ...any) *Diagnostic {
	d.Notes = append(d.Notes, Note{at, fmt.Sprintf(format, args...)})
	return d
}

// Helpf says how to put the fault right.
func (d *Diagnostic) Helpf(format string, args ...any) *Diagnostic {
	d.Help = fmt.Sprintf(format, args...)
	return d
}

// Sink receives the diagnostics of one compilation. The zero Sink is ready to use.
type Sink struct {
	list   []*Diagnostic
	errors int
}

// Errorf reports an error.
func (s *Sink) Errorf(code Code, at source.Span, format string, args ...any) *Diagnostic {
	return s.add(&Diagnostic{Severity: Error, Code: code, Span: at, Message: fmt.Sprintf(format, args...)})
}

// Warnf reports a warning, which flags and pragmas may silence or turn into an error.
func (s *Sink) Warnf(code Code, at source.Span, format string, args ...any) *Diagnostic {
	return s.add(&Diagnostic{Severity: Warning, Code: code, Span: at, Message: fmt.Sprintf(format, args...)})
}

func (s *Sink) add(d *Diagnostic) *Diagnostic {
	if d.Severity == Error {
		s.errors++
	}
	s.list = append(s.list, d)
	return d
}

// Errors counts the errors so far.
func (s *Sink) Errors() int { return s.errors }

// Diagnostics returns what was reported.
func (s *Sink) Diagnostics() []*Diagnostic { return s.list }
