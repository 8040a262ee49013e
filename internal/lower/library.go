package lower

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/types"
)

// libraryIntrinsic emits an intrinsic of the shader library, and reports whether callee is one.
func (f *function) libraryIntrinsic(callee types.Ref, proto *prototype, args []*ir.Inst) (*ir.Inst, bool) {
	b := f.b
	switch callee.Decl.Intrinsic {
	case "castResource":
		return b.Emit(ir.OpConvert, f.irType(proto.result), args[0]), true
	}
	return nil, false
}
