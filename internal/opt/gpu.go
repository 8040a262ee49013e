package opt

import "github.com/slango-lang/slango/internal/ir"

// The optimizations of a module that is ForGPU. None moves an Asm, or changes which threads run it together.

// Inline replaces the calls that are worth it with their callees. It may leave functions which nothing reaches.
func Inline(m *ir.Module) { inlineCalls(m) }

// InlineRequired is Inline for only the callees that ask for it.
func InlineRequired(m *ir.Module) {
	inline(m, func(_, callee *ir.Func) bool { return callee.Inline == ir.InlineAlways })
}

// Tidy turns variables into values, folds, and removes dead code.
func Tidy(m *ir.Module) { TidyWhere(m, func(*ir.Func) bool { return true }) }

// TidyWhere is Tidy for some functions.
func TidyWhere(m *ir.Module, isWanted func(*ir.Func) bool) {
	eachEditable(m, func(w *workspace, f *ir.Func) {
		if isWanted(f) {
			w.tidy(f)
		}
	})
}

// Sweep removes the dead code of a function, and gives the rest new IDs.
func Sweep(f *ir.Func) { withWorkspace(&ir.Module{ForGPU: true}, func(w *workspace) { w.sweep(f) }) }

// maxTidyRounds bounds the rounds in which what one variable held lets another go.
const maxTidyRounds = 4

func (w *workspace) tidy(f *ir.Func) {
	for range maxTidyRounds {
		heldAddress := w.promote(f)
		if w.onGPU && w.splitVariables(f) {
			heldAddress = w.promote(f) || heldAddress
		}
		fixedIndex := w.fold(f, nil)
		w.sweep(f)
		if !heldAddress && !fixedIndex {
			return
		}
	}
}

// A volatility is how a place on a GPU may change.
type volatility uint8

const (
	// private memory changes only by what the thread does.
	private volatility = iota
	immutable
	// volatile memory may be changed by other threads. Drivers know which of it is coherent, so merging its accesses is left to them.
	volatile
)

func volatilityOf(place *ir.Inst) volatility {
	switch root := place.Outermost(); {
	case root.Op == ir.OpVar, root.Op == ir.OpParam && root.Type.Space == ir.Static:
		return private
	case root.Op == ir.OpGlobal:
		return volatilityOfGlobal(root.Global)
	}
	return volatile
}

func volatilityOfGlobal(g *ir.Global) volatility {
	switch g.Space {
	case ir.Descriptor, ir.Uniform, ir.PushConstant, ir.ShaderRecord, ir.Specialization, ir.Parameter:
		return immutable
	case ir.Static, ir.Input: // an input may change when a ray is traced or a fragment demoted
		if g.ReadOnly {
			return immutable
		}
		return private
	}
	return volatile
}
