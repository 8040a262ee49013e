package lower

import (
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/types"
)

// demandLaneMath lowers the core module's version in plain arithmetic of a function that a CPU kernel applies to a t.
func (f *function) demandLaneMath(m scalar.Math, t *ir.Type) {
	if f.options.Target != shader.Kernel || m.IsExact() || t.Scalar == scalar.Double {
		return
	}
	wanted := []scalar.Math{m}
	if f.isDifferentiated() {
		wanted = withDerivatives(m)
	}
	for _, m := range wanted {
		name := m.String()
		form := f.prog.Core("_lane" + strings.ToUpper(name[:1]) + name[1:])
		f.mod.LaneMath[m] = f.use(f.callable(types.Ref{Decl: form}))
	}
}

// withDerivatives lists m and the inexact functions that its derivatives call.
func withDerivatives(m scalar.Math) []scalar.Math {
	switch m {
	case scalar.Sin, scalar.Cos:
		return []scalar.Math{scalar.Sin, scalar.Cos}
	case scalar.Sinh, scalar.Cosh:
		return []scalar.Math{scalar.Sinh, scalar.Cosh}
	case scalar.Pow:
		return []scalar.Math{m, scalar.Log}
	}
	return []scalar.Math{m}
}
