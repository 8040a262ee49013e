package legalize

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// EraseOwnership makes every type plain, and the operations on owned values loads, stores and calls:
//
//	init %p, %x       store %p, %x
//	%y = take %p      %y = load %p
//	%y = copy %p      %y = call @copy %p
//	destroy %p        call @destroy %p
//	destroy %x        %p = var; store %p, %x; call @destroy %p
//
// Forget and Borrow vanish.
func EraseOwnership(m *ir.Module) {
	Rewrite(m, eraseOperation, ir.OpInit, ir.OpTake, ir.OpCopy, ir.OpDestroy, ir.OpForget, ir.OpBorrow)
	for _, t := range ownable(m) {
		t.Owned, t.HasDeinit, t.Zeroable, t.Destroy, t.Copy = false, false, false, nil, nil
	}
}

func eraseOperation(b *ir.Builder, in *ir.Inst) *ir.Inst {
	switch hook := hookOf(in); {
	case hook != nil:
		place := in.Args[0]
		if place.Type.Kind != ir.Pointer {
			place = b.Var(place.Type, "")
			b.Store(place, in.Args[0])
		}
		return b.Call(hook, place)
	case in.Op == ir.OpInit:
		in.Op, in.Flags = ir.OpStore, 0
	case in.Op == ir.OpTake, in.Op == ir.OpCopy:
		in.Op, in.Flags = ir.OpLoad, 0
	case in.Op == ir.OpDestroy, in.Op == ir.OpForget:
		return nil
	case in.Op == ir.OpBorrow:
		return in.Args[0]
	}
	return in
}

// hookOf returns the function that a Copy or Destroy calls, or nil.
func hookOf(in *ir.Inst) *ir.Func {
	switch in.Op {
	case ir.OpCopy:
		if in.Flags&ir.Unchecked == 0 {
			return in.Type.Copy
		}
	case ir.OpDestroy:
		t := in.Args[0].Type
		if t.Kind == ir.Pointer {
			t = t.Elem
		}
		return t.Destroy
	}
	return nil
}

// ownable returns the types that can be owned.
func ownable(m *ir.Module) []*ir.Type { return slices.Concat(m.Types.Named, m.Types.Arrays) }
