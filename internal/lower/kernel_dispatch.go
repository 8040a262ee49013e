package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/embedded"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/typed"
)

func (f *function) dispatchKernel(*embedded.Shader, *typed.EntryUse, []typed.Expr) *ir.Inst {
	f.errorf(whenRun, diag.Unsupported, "a program cannot dispatch a kernel")
	return nil
}
