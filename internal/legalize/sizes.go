package legalize

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
)

// CheckSizes reports a type that is larger than C compilers and linkers take in their default code model.
func CheckSizes(m *ir.Module, sink *diag.Sink) { checkSizes(m, 2, sink) }

// CheckDeviceSizes reports a type that is too large for the offsets and strides of SPIR-V.
func CheckDeviceSizes(m *ir.Module, sink *diag.Sink) { checkSizes(m, 4, sink) }

// checkSizes reports only the first use of such a type. Later ones most likely follow from it.
func checkSizes(m *ir.Module, gibibytes int64, sink *diag.Sink) {
	refuse := func(t *ir.Type, at source.Span) bool {
		for t.Kind == ir.Pointer {
			t = t.Elem
		}
		if t.Reference {
			t = t.Storage()
		}
		if t.Size() < gibibytes<<30 {
			return false
		}
		sink.Errorf(diag.LimitExceeded, at, "the type of this value takes %d GiB or more, or contains itself", gibibytes)
		return true
	}
	var total int64
	for _, g := range m.Globals {
		if refuse(g.Type, g.Span) {
			return
		}
		if total += g.Type.Size(); total >= gibibytes<<30 && !m.ForGPU {
			sink.Errorf(diag.LimitExceeded, g.Span, "with this one, the global variables take %d GiB or more", gibibytes)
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
