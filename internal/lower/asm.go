package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// asm gives the value of a spirv_asm expression, or nil if it has none.
func (f *function) asm(e *typed.Asm) *ir.Inst {
	f.errorf(whenRun, diag.Unsupported, "'spirv_asm' is not supported")
	return f.placeholder(f.typeOf(e))
}

// libraryIntrinsic emits an intrinsic of the shader library, and reports whether callee is one.
func (f *function) libraryIntrinsic(types.Ref, *prototype, []*ir.Inst) (*ir.Inst, bool) {
	return nil, false
}
