package opt

import "github.com/slango-lang/slango/internal/ir"

// This file serves passes that work on their own copy of a function, which is in no module.

// Copy returns a copy of f in which the chosen calls are inlined, whatever that costs.
func Copy(m *ir.Module, f *ir.Func, chosen map[*ir.Inst]bool) *ir.Func {
	copied := *f
	if f.Body != nil {
		(&expansion{b: ir.NewBuilder(m, nil), chosen: chosen, onGPU: m.ForGPU}).expand(&copied)
	}
	return &copied
}

// KeepsOwnershipPlain reports whether the rules of ownership can still follow f once callee replaces one of its calls.
func KeepsOwnershipPlain(f *ir.Func, call *ir.Inst, callee *ir.Func) bool {
	return !hasFlaggedOwners(callee) && onlyBorrows(callee) && changesOnlyWholeOwners(f, call)
}

// Simplify turns the variables of f into values, those that hold spans too, folds, and removes dead code.
// On a GPU it also unrolls the loops that must be.
func Simplify(m *ir.Module, f *ir.Func) {
	if hasFlaggedOwners(f) {
		return
	}
	withWorkspace(m, func(w *workspace) {
		w.promotesViews = true
		w.tidy(f)
		if m.ForGPU {
			(&unroller{workspace: w, budget: maxUnrolled}).function(f)
		}
	})
}
