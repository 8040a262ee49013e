// Package ownership checks moves and borrows, and makes cleanup explicit.
//
// [Check] reports users' errors in Raw code. [ExpandCleanups] then removes every Drop and Defer.
// [Verify] holds the compiler itself to the IR's ownership rules.
//
// All three rest on one forward analysis. A model (model.go) gives a cell to each thing whose state
// changes: a leaf of a tracked place (place.go), a borrow that something may invalidate (loan.go)
// and, for the verifier, an owned value. A state (state.go) says whether each cell may be full and
// whether it may be empty. The flow (flow.go) shows an observer each reachable instruction once,
// with the state in front of it.
package ownership

import "github.com/slango-lang/slango/internal/ir"

// contains reports whether an instruction in r, at any depth, satisfies match.
func contains(r *ir.Region, match func(*ir.Inst) bool) bool {
	for _, in := range r.Insts {
		if match(in) {
			return true
		}
		for _, child := range in.Regions {
			if contains(child, match) {
				return true
			}
		}
	}
	return false
}

// isOwnedPlace reports whether v points to an owned type.
func isOwnedPlace(v *ir.Inst) bool { return v.Type.Kind == ir.Pointer && v.Type.Elem.Owned }

// signature returns the type of the function that call calls, and how many of its operands precede the arguments.
func signature(call *ir.Inst) (sig *ir.Signature, skip int) {
	if call.Op == ir.OpCallValue {
		return call.Args[0].Type.Sig, 1
	}
	return call.Func.Sig, 0
}

func isCall(in *ir.Inst) bool { return in.Op == ir.OpCall || in.Op == ir.OpCallValue }
