package kernel

import "github.com/slango-lang/slango/internal/ir"

// ExpandSpreads turns each Spread that is left into a plain loop.
func ExpandSpreads(m *ir.Module) {
	b := ir.NewBuilder(m, nil)
	for _, f := range m.Funcs {
		if !holds(f, ir.OpSpread) {
			continue
		}
		b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
			if in.Op != ir.OpSpread {
				return in
			}
			b.ExpandSpread(in)
			return nil
		})
	}
}

func holds(f *ir.Func, op ir.Op) bool {
	for in := range f.Body.All() {
		if in.Op == op {
			return true
		}
	}
	return false
}
