package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// dropTraps removes the checks that would stop a CPU program, since nothing can stop a GPU's thread. Code goes on as if
// a check had passed. Where there is nowhere to go on, as at a missing return, the function gives zero.
func dropTraps(m *ir.Module) {
	b := ir.NewBuilder(m, nil)
	for _, f := range m.Funcs {
		if b.Func = f; f.Body != nil {
			dropTrapsIn(b, f.Body, nil)
		}
	}
}

func dropTrapsIn(b *ir.Builder, r *ir.Region, owner *ir.Inst) {
	r.Insts = slices.DeleteFunc(r.Insts, func(in *ir.Inst) bool { return in.Op == ir.OpRuntime && ir.Primitive(in.Imm) == ir.Abort })
	for _, in := range r.Insts {
		for _, child := range in.Regions() {
			dropTrapsIn(b, child, in)
		}
	}
	trap := r.Terminator()
	if trap.Op != ir.OpTrap {
		return
	}
	b.StandAt(trap)
	b.Region, r.Insts = r, r.Insts[:len(r.Insts)-1]
	switch result := b.Func.Sig.Result; {
	case owner != nil && owner.Op != ir.OpLoop && !slices.ContainsFunc(owner.Results(), isPlace) && canGoOn(owner):
		zeros := make([]*ir.Inst, len(owner.Results()))
		for i, x := range owner.Results() {
			zeros[i] = b.Zero(x.Type)
		}
		b.Exit(owner, zeros...)
	case result.Kind == ir.Void:
		b.Return(nil)
	case b.Func.Sig.Lends:
		b.Unreachable()
	default:
		b.Return(b.Zero(result))
	}
}

func isPlace(x *ir.Inst) bool { return x.Type.Kind == ir.Pointer }

// canGoOn reports whether some region of a construct ends by leaving it, so that there is code after it.
func canGoOn(in *ir.Inst) bool {
	return slices.ContainsFunc(in.Regions(), func(r *ir.Region) bool {
		last := r.Terminator()
		return last != nil && last.Target == in
	})
}
