package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/types"
)

// Slang lets `C c;` declare a reference that leads nowhere. That is null here, and its type Zeroable.
// Only a class for which the program does so pays for the tests.

// unsetReference gives the value of a reference that nothing has been assigned to.
func (f *function) unsetReference(t *types.Type) *ir.Inst {
	reference := f.irType(t)
	reference.Zeroable = true
	return f.b.Zero(reference)
}

// tolerateUnset writes the hooks of such classes again, now that they are known, so that those pass over null.
func (l *lowerer) tolerateUnset() {
	for _, r := range l.classes {
		if !r.ir.Zeroable {
			continue
		}
		l.rebuild(r.destroy, func(f *function) { f.destroyParts(r) })
		if r.clone != nil {
			l.rebuild(r.clone, func(f *function) { f.copyParts(r) })
		}
	}
}

// trapUnsetUses stops the program where it would use such a reference.
func (l *lowerer) trapUnsetUses(needed []*instance) {
	if !slices.ContainsFunc(l.classes, func(r *repr) bool { return r.ir.Zeroable }) {
		return
	}
	b := ir.NewBuilder(l.mod, nil)
	for _, in := range needed {
		if in.key.role > globalInit {
			continue
		}
		b.Rewrite(in.fn, func(inst *ir.Inst) *ir.Inst {
			for i, arg := range inst.Args {
				if t := arg.Type.Elem; t != nil && t.Reference && t.Zeroable && arg.Type.Kind == ir.Pointer && usesReference(inst, i) {
					storage := b.StorageOf(arg)
					b.When(b.Binary(scalar.Eq, storage, b.Zero(storage.Type)), func() { b.Trap("the reference is used before it is set") })
				}
			}
			return inst
		})
	}
}

// usesReference reports whether an instruction needs an object behind the place that is its operand i.
func usesReference(inst *ir.Inst, i int) bool {
	switch inst.Op {
	case ir.OpObject, ir.OpCopy:
		return true
	case ir.OpTake:
		return inst.Flags&ir.Unchecked == 0 && inst.Args[0].Flags&ir.Temporary == 0
	case ir.OpCall, ir.OpCallValue:
		sig, args := inst.Callee()
		return sig.Params[i-(len(inst.Args)-len(args))].Convention == ir.ByBorrow
	}
	return false
}
