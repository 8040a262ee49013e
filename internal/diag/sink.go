package diag

import (
	"fmt"

	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
)

// MaxKept is how many errors, and how many warnings, a Sink keeps. It drops the rest.
const MaxKept = 100

// Sink receives the diagnostics of one compilation. The zero Sink is ready to use.
//
// A diagnostic with the code and start of an earlier one is a repeat, and is dropped. What Errorf
// and Warnf return can be given notes whether or not it was kept.
type Sink struct {
	// Warnings is what the command line says about warnings; #pragma warning overrides it.
	Warnings *Policy
	// WarningsAsErrors makes an error of each warning that no policy speaks of.
	WarningsAsErrors bool

	list     []*Diagnostic
	errors   int
	warned   []source.Pos
	distinct [Error + 1]int
	seen     map[identity]struct{}
	regions  []region
	heirs    []heir
}

// identity is what repeats have in common. The message matters only where there is no place.
type identity struct {
	severity Severity
	code     Code
	start    source.Pos
	message  string
}

// Errorf reports an error.
func (s *Sink) Errorf(code Code, at source.Span, format string, args ...any) *Diagnostic {
	return s.add(&Diagnostic{Severity: Error, Code: code, Span: at, Message: fmt.Sprintf(format, args...)})
}

// Warnf reports a warning, which flags and pragmas may silence or turn into an error.
func (s *Sink) Warnf(code Code, at source.Span, format string, args ...any) *Diagnostic {
	d := &Diagnostic{Severity: Warning, Code: code, Span: at, Message: fmt.Sprintf(format, args...)}
	action := s.actionAt(code, at.Start)
	if action == Disable {
		return d
	}
	s.warned = append(s.warned, at.Start)
	switch action {
	case Once:
		if s.isRepeat(identity{code: code}) {
			return d
		}
	case Promote:
		d.Severity = Error
	case Default:
		if s.WarningsAsErrors {
			d.Severity = Error
		}
	}
	return s.add(d)
}

func (s *Sink) add(d *Diagnostic) *Diagnostic {
	if d.Severity == Error {
		s.errors++
	}
	if s.Truncated(d.Severity) {
		return d
	}
	id := identity{severity: d.Severity, code: d.Code, start: d.Span.Start}
	if id.start == 0 {
		id.message = d.Message
	}
	if s.isRepeat(id) {
		return d
	}
	if s.distinct[d.Severity]++; s.distinct[d.Severity] <= MaxKept {
		s.list = append(s.list, d)
	}
	return d
}

func (s *Sink) isRepeat(id identity) bool {
	if _, ok := s.seen[id]; ok {
		return true
	}
	lazy.Put(&s.seen, id, struct{}{})
	return false
}

// Errors counts the errors so far. It includes dropped ones, so that comparing two counts always
// tells whether the work between them failed.
func (s *Sink) Errors() int { return s.errors }

// WarnedAt lists the places of the warnings so far that were not disabled, dropped ones included.
func (s *Sink) WarnedAt() []source.Pos { return s.warned }

// Truncated reports that there were more than MaxKept diagnostics of one severity.
func (s *Sink) Truncated(severity Severity) bool { return s.distinct[severity] > MaxKept }

// Diagnostics returns what was kept, in the order reported.
func (s *Sink) Diagnostics() []*Diagnostic { return s.list }
