package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/types"
)

// entry works out what runs, and returns the module's entry, which calls the function d.
func (l *lowerer) entry(d *types.Decl, roots []*instance) *instance {
	main, s := l.callable(types.Ref{Decl: d}), newSchedule()
	l.drain()
	l.scheduleGlobals(s, l.userGlobals())
	s.run(main)
	for _, in := range roots {
		if in.fn.Symbol != "" {
			s.run(in)
		}
	}
	integer := l.table.Scalar(scalar.Int32)
	pointerTo := func(t *types.Type) *types.Type {
		return l.table.Of(types.Pointer, t, l.table.Const(0), l.table.Const(0))
	}
	argv := pointerTo(pointerTo(l.table.Scalar(scalar.Uint8)))
	proto := &prototype{params: []parameter{{typ: integer}, {typ: argv}}, result: integer}
	entry := l.newInstance(instanceKey{role: programEntry}, "entry", main.fn.Span, false)
	l.mod.Entry = entry.fn
	return l.define(entry, proto, func(f *function) { f.runProgram(main, s.globals) })
}

func (f *function) runProgram(main *instance, globals []*global) {
	f.buildGlobals(globals)
	code := f.callMain(main)
	f.destroyGlobals(globals, f.localStatics)
	f.b.Return(code)
}

// callMain gives the exit code.
func (f *function) callMain(main *instance) *ir.Inst {
	b, sig, integer := f.b, main.fn.Sig, f.params[0].Type
	args := f.params[:min(len(sig.Params), len(f.params))]
	matches := slices.EqualFunc(sig.Params, args, func(p ir.Param, arg *ir.Inst) bool { return p.Type == arg.Type })
	if !matches || sig.Result.Kind != ir.Void && !sig.Result.IsInteger() {
		f.errorf(inCode, diag.Unsupported, "'main' must take no parameters or '(int argc, NativeString* argv)', and return void or int")
		return b.Zero(integer)
	}
	end := b.Block(integer)
	b.In(end.Regions()[0], func() {
		call := b.Call(f.use(main), args...)
		if t := main.proto.throws; t != nil {
			b.In(call.Regions()[0], func() {
				const stderr = 2
				message, thrown := "error: 'main' threw an uncaught '"+t.String()+"'", b.Region.Params[0]
				b.Runtime(ir.Write, b.Int(scalar.Int32, stderr), b.String(message), b.Int(scalar.Int64, int64(len(message))))
				f.fullStatement(func() { f.runCore("__explainUncaught", t, f.hold(thrown, t)) })
				b.Exit(end, b.Int(scalar.Int32, 1))
			})
		}
		if sig.Result.Kind == ir.Void {
			b.Exit(end, b.Zero(integer))
		} else {
			b.Exit(end, b.Convert(integer, call))
		}
	})
	return end.Results()[0]
}
