package lower

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/types"
)

// Lowering leaves what it can to functions of the core module, which it finds by name.

func (l *lowerer) core(name string) types.Ref { return types.Ref{Decl: l.prog.Core(name)} }

// callCore calls a function of the core module with plain values, which it converts to the types of the parameters.
func (f *function) callCore(name string, generic []*types.Type, args ...*ir.Inst) *ir.Inst {
	callee := f.table.Ref(f.prog.Core(name), generic)
	proto := f.prototype(callee)
	r := request{callee: callee, result: proto.result}
	for i, x := range args {
		t := proto.params[i].typ
		r.args = append(r.args, f.expression(f.hold(f.convert(x, f.irType(t)), t)))
	}
	return f.invoke(r)
}

// runCore calls a function of the core module that has one generic argument and gives nothing.
func (f *function) runCore(name string, generic *types.Type, args ...*place) {
	f.invoke(request{callee: f.table.Ref(f.prog.Core(name), []*types.Type{generic}), args: f.expressions(args...), result: f.table.Void})
}
