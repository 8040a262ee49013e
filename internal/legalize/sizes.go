package legalize

import (
	"math"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
)

// maxTypeSize is the most that C compilers and linkers take in their default code model.
const maxTypeSize = math.MaxInt32

// CheckSizes reports the first use of a type that is too large. Later ones most likely follow from it.
func CheckSizes(m *ir.Module, sink *diag.Sink) {
	refuse := func(t *ir.Type, at source.Span) bool {
		for t.Kind == ir.Pointer {
			t = t.Elem
		}
		if t.Reference {
			t = t.Storage()
		}
		if t.Size() <= maxTypeSize {
			return false
		}
		sink.Errorf(diag.LimitExceeded, at, "the type of this value takes 2 GiB or more, or contains itself")
		return true
	}
	for _, g := range m.Globals {
		if refuse(g.Type, g.Span) {
			return
		}
	}
	for _, f := range m.Funcs {
		for _, p := range f.Sig.Params {
			if refuse(p.Type, f.Span) {
				return
			}
		}
		for in := range f.Body.All() {
			if refuse(in.Type, in.Span) {
				return
			}
		}
	}
}
