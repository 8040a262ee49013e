package lifetime

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// destroyInPlace gives a statement `__move(v);` the form of any other destroy, so that it can be hoisted or cancelled:
//
//	%x = take %v
//	store %flag, false    =>    store %flag, false
//	destroy %x                  destroy %v
func destroyInPlace(m *ir.Module) {
	destroysValue := func(in *ir.Inst) bool { return in.Op == ir.OpDestroy && in.Args[0].Op == ir.OpTake }
	for _, f := range candidates(m, ir.OpDestroy, destroysValue) {
		b := ir.NewBuilder(m, f)
		b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
			if !destroysValue(in) {
				return in
			}
			take, code := in.Args[0], b.Region.Insts
			at := len(code) - 1
			for at >= 0 && isFlagUpdate(code[at]) {
				at--
			}
			if at >= 0 && code[at] == take && isChecked(take) && take.Args[0].Op == ir.OpVar {
				b.Region.Insts = slices.Delete(code, at, at+1)
				in.Args[0] = take.Args[0]
			}
			return in
		})
	}
}

// isFlagUpdate reports a store of a constant in a variable that the source does not name.
func isFlagUpdate(in *ir.Inst) bool {
	return in.Op == ir.OpStore && in.Args[0].Flags&ir.Temporary != 0 && in.Args[1].Op == ir.OpConst
}
