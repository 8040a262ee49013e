// Package lifetime shortens the lives of owned values and takes the counting out of references, where no
// program can tell: the order and number of defer, __deinit and __copy runs never changes.
//
// The passes rewrite users' Expanded functions. They must run before built-in code is inlined, because a call
// of a Builtin function is what says that a container's use of its own storage can be trusted.
//
// Two summaries of each function are computed callees first: what it may do (effects.go), and where the
// storage that it is given may end up (escape.go), given the raw pointers (raw.go) and loans (loans.go) that
// users make. Inside a function, a variable's interior liveness (liveness.go) joins its own uses with those of all
// that depends on it (dependents.go). Every walk draws on a budget that is linear in the size of the function
// (graph.go); a variable that exhausts it is left as it is.
package lifetime

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// Pass is one rewrite of a whole module.
type Pass struct {
	Name string
	Run  func(*ir.Module)
}

// Passes returns the passes, in order.
func Passes() []Pass {
	return []Pass{
		{"discard", destroyInPlace},
		{"cancel", cancelRetains}, // while the owners that it relies on still live to the end of their scopes
		{"hoist", func(m *ir.Module) { HoistDestroys(m, InteriorLiveness(m)) }},
		{"move", moveLastCopies},
		{"stack", promoteObjects}, // once the copies that need no count are gone
	}
}

// HandsOverReferences reports a user's function that returns or consumes references. The passes follow a reference only
// within a function, so they do more once its calls in users' functions are inlined, which hides no call that they trust.
func HandsOverReferences(f *ir.Func) bool {
	isConsumed := func(p ir.Param) bool { return p.Convention == ir.ByConsume && isReferences(p.Type) }
	return !f.Builtin && (isReferences(f.Sig.Result) || slices.ContainsFunc(f.Sig.Params, isConsumed))
}

// candidates returns the users' functions that have an instruction with op that satisfies match.
// Built-in code keeps raw pointers into its own variables, and so is never rewritten.
func candidates(m *ir.Module, op ir.Op, match func(*ir.Inst) bool) []*ir.Func {
	return slices.DeleteFunc(slices.Clone(m.Funcs), func(f *ir.Func) bool {
		return f.Builtin || f.Derived || f.Stage != ir.Expanded || !f.MayHave(op) ||
			!f.Body.Contains(func(in *ir.Inst) bool { return in.Op == op && match(in) })
	})
}

func isOwnedVar(in *ir.Inst) bool { return in.Op == ir.OpVar && in.Type.Elem.Owned }

func isChecked(in *ir.Inst) bool { return in.Flags&ir.Unchecked == 0 }

// isRealCopy tells a Copy that makes an owner from one that only makes an alias.
func isRealCopy(in *ir.Inst) bool { return in.Op == ir.OpCopy && isChecked(in) }

// subject returns the type of x, or of what it points to.
func subject(x *ir.Inst) *ir.Type {
	if x.Type.Kind == ir.Pointer {
		return x.Type.Elem
	}
	return x.Type
}

// isContainerElement reports whether in is a place that a built-in container lends out of its own storage.
func isContainerElement(in *ir.Inst) bool {
	return in.Op == ir.OpCall && in.Func.Builtin && in.Func.Sig.Lends && len(in.Args) > 0 && in.Passes(0) >= ir.ByBorrow
}

// isReferences reports an owned type that owns nothing but references, all in its own bytes.
func isReferences(t *ir.Type) bool {
	switch {
	case t.Reference:
		return true
	case !t.Owned || t.HasDeinit || t.NonEscaping:
		return false
	case t.IsSequence():
		return isReferences(t.Elem)
	}
	return !slices.ContainsFunc(t.Fields, func(f ir.Field) bool { return f.Type.Owned && !isReferences(f.Type) })
}
