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

// String returns "warning" or "error".
func (s Severity) String() string {
	if s == Error {
		return "error"
	}
	return "warning"
}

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
//
//go:noinline
func (d *Diagnostic) Notef(at source.Span, format string, args ...any) *Diagnostic {
	d.Notes = append(d.Notes, Note{at, fmt.Sprintf(format, args...)})
	return d
}

// Helpf says how to put the fault right.
//
//go:noinline
func (d *Diagnostic) Helpf(format string, args ...any) *Diagnostic {
	d.Help = fmt.Sprintf(format, args...)
	return d
}
