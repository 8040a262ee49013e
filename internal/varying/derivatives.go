package varying

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/spv"
)

// groupDerivatives settles which threads are neighbours in a stage with groups. Unless an attribute says, they form quads.
func (c completer) groupDerivatives() {
	e := c.entry
	find := func(mode spv.ExecutionMode) int {
		return slices.IndexFunc(e.Modes, func(m ir.Mode) bool { return m.Mode == mode })
	}
	inQuads, isLinear := find(spv.ExecutionModeDerivativeGroupQuadsKHR) >= 0, find(spv.ExecutionModeDerivativeGroupLinearKHR) >= 0
	at := e.Func.Span
	if fn, in := findInst(e, takesDerivative); in != nil && !isLinear {
		if at = fn.Blame(in); !inQuads {
			inQuads, e.Modes = true, append(e.Modes, ir.Mode{Mode: spv.ExecutionModeDerivativeGroupQuadsKHR})
		}
	}
	size := []uint32{2, 2, 1} // the host answers for one that it specializes
	if i := find(spv.ExecutionModeLocalSize); i >= 0 {
		size = e.Modes[i].Words
	}
	switch {
	case inQuads && (size[0]%2 != 0 || size[1]%2 != 0):
		c.sink.Errorf(diag.DerivativeGroupQuadMustBeMultiple2ForXYThreads, at,
			"derivatives over quads of threads need a group whose width and height are even, not %d by %d", size[0], size[1]).
			Helpf("[DerivativeGroupLinear] takes threads four in a row instead")
	case isLinear && size[0]*size[1]*size[2]%4 != 0:
		c.sink.Errorf(diag.DerivativeGroupLinearMustBeMultiple4ForTotalThreadCount, at,
			"[DerivativeGroupLinear] needs a multiple of 4 threads in a group, not %d", size[0]*size[1]*size[2])
	}
}

func takesDerivative(in *ir.Inst) bool {
	return runs(in, func(in spv.Inst) bool {
		entry := in.Op.Entry()
		return entry != nil && (entry.Class == spv.ClassDerivative || in.Op == spv.OpImageQueryLod || strings.HasSuffix(entry.Name(), "ImplicitLod"))
	})
}
