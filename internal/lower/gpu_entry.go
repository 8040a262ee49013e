package lower

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// stageState is what the lowerer knows of the entry points' interfaces.
type stageState struct{}

// gpuEntryPoint adds entry point i of the program to the module.
func (l *lowerer) gpuEntryPoint(i int, e *typed.EntryPoint) {
	d := e.Func.Decl
	fn := l.thread("entry "+d.Name, d.Span, nil, func(f *function) {
		var arguments []*place
		for j, param := range f.prototype(e.Func).params {
			arguments = append(arguments, f.gpuUniform(i, j, param.typ))
		}
		f.callEntryPoint(e.Func, arguments)
	})
	l.mod.EntryPoints = append(l.mod.EntryPoints, &ir.EntryPoint{Name: d.Name, Stage: e.Stage, Func: fn})
}

// stageIntrinsic emits an intrinsic that works on a stage's interface, and reports whether callee is one.
func (f *function) stageIntrinsic(types.Ref, *prototype, []*ir.Inst) (*ir.Inst, bool) {
	return nil, false
}

// discardFragment emits the discard statement.
func (f *function) discardFragment() { f.b.Emit(ir.OpKill, f.b.Types.Void()) }
