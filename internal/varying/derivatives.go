package varying

import (
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/spv"
)

// groupDerivatives settles which threads are neighbours in a stage with groups. Unless an attribute says, they form quads.
func (c inspector) groupDerivatives() {
	e := c.entry
	if c.has(takesDerivative) && e.Mode(quadGroups) == nil && e.Mode(linearGroups) == nil {
		e.Modes = append(e.Modes, ir.Mode{Mode: quadGroups})
	}
}

const quadGroups, linearGroups = spv.ExecutionModeDerivativeGroupQuadsKHR, spv.ExecutionModeDerivativeGroupLinearKHR

// checkGroup reports a group of threads that cannot be divided into the neighbours that derivatives need.
func (c inspector) checkGroup() {
	e := c.entry
	inQuads, isLinear, at := e.Mode(quadGroups) != nil, e.Mode(linearGroups) != nil, e.Func.Span
	size := []uint32{2, 2, 1} // the host answers for one that it specializes
	if stated := e.Mode(spv.ExecutionModeLocalSize); stated != nil {
		size = stated.Words
	}
	switch {
	case inQuads && (size[0]%2 != 0 || size[1]%2 != 0):
		if fn, in := c.find(takesDerivative); in != nil {
			at = fn.Blame(in)
		}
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
