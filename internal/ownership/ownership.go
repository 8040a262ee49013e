// Package ownership checks moves, borrows and non-escaping values, and makes cleanup explicit.
//
// [Check] reports users' errors in Raw code. [ExpandCleanups] then removes every Drop and Defer.
// [Verify] holds the compiler itself to the IR's ownership rules.
//
// All three rest on one forward analysis. A model (model.go) gives a cell to each thing whose state
// changes: a leaf of a tracked place (place.go), a borrow that something may invalidate (loan.go)
// and, for the verifier, an owned value. A state (state.go) says whether each cell may be full and
// whether it may be empty. The flow (flow.go) shows an observer each reachable instruction once,
// with the state in front of it.
//
// A non-escaping value may come to depend on different places along different paths, so it takes a walk more.
// [Dependences] says what each instruction makes depend on what. From that, each holder of such
// values (holder.go) gets a version for each write (action.go), and a first walk links the versions
// as SSA form would (lineage.go). A change to a place then breaches the holders whose version at that
// point derives from it (breach.go). Those have cells in the main walk, in which to read a breached one is the error.
package ownership

import "github.com/slango-lang/slango/internal/ir"

// isOwnedPlace reports whether v points to an owned type.
func isOwnedPlace(v *ir.Inst) bool { return v.Type.Kind == ir.Pointer && v.Type.Elem.Owned }

// isMove tells a move from an Unchecked Take, which is half of an assignment.
func isMove(in *ir.Inst) bool { return in.Op == ir.OpTake && in.Flags&ir.Unchecked == 0 }
