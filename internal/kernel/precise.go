package kernel

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// PropagatePrecise marks what Precise calls reach, since `dot` and `cross` are ordinary functions on the CPU.
// Such a function is then precise for its other callers too.
func PropagatePrecise(m *ir.Module) {
	isMarked := map[*ir.Func]bool{}
	work := slices.Clone(m.Funcs)
	for len(work) > 0 {
		f := work[len(work)-1]
		work = work[:len(work)-1]
		for in := range f.Body.All() {
			if in.Op == ir.OpCall && in.Flags&ir.Precise != 0 && !isMarked[in.Func] {
				in.Func.MarkPrecise()
				isMarked[in.Func], work = true, append(work, in.Func)
			}
		}
	}
}
