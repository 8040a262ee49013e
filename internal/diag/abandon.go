package diag

import (
	"cmp"
	"fmt"

	"github.com/slango-lang/slango/internal/source"
)

// overrun is what [Abandon] panics with.
type overrun struct {
	at      source.Span
	message string
}

// Abandon unwinds to the nearest [Sink.Guard]. It is for a limit on the work of a whole compile, which
// can be met at any depth of any phase, and after which nothing sensible is left to do.
func Abandon(at source.Span, format string, args ...any) {
	panic(overrun{at, fmt.Sprintf(format, args...)})
}

// Guard runs work, and reports an error if that is abandoned: at its own place, or else at the one that where gives.
func (s *Sink) Guard(work func(), where func() source.Span) {
	defer func() {
		cause := recover()
		if o, ok := cause.(overrun); ok {
			s.Errorf(LimitExceeded, cmp.Or(o.at, where()), "%s", o.message)
		} else if cause != nil {
			panic(cause)
		}
	}()
	work()
}
