package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

func (l *lowerer) kernelEntryPoint(_ int, e *typed.EntryPoint) {
	l.fatalf(diag.Unsupported, e.Func.Decl.Span, "CPU kernels are not supported")
}

func (f *function) kernelParameter(ref types.Ref) *place { return f.gpuParameter(ref) }
