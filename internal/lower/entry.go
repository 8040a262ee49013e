package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/types"
)

// A schedule finds the code that a running program reaches, and the order in which it builds its globals.
type schedule struct {
	globals []*global
	// inTurn marks the plain variables, which are built in the order written whatever refers to them.
	inTurn map[*global]bool
}

// run marks an instance and all that it needs. A global follows those that its initializer uses.
func (s *schedule) run(in *instance) {
	if in.runs {
		return
	}
	in.runs = true
	for _, e := range in.calls {
		s.run(e.to)
	}
	if in.global != nil && !s.inTurn[in.global] {
		s.add(in.global)
	}
}

func (s *schedule) add(g *global) {
	if !g.scheduled {
		g.scheduled = true
		s.globals = append(s.globals, g)
	}
}

// entry works out what runs, and returns the module's entry, or nil if there is no main.
func (l *lowerer) entry(roots []*instance) *instance {
	s := schedule{inTurn: map[*global]bool{}}
	var main *instance
	if d := l.prog.Main(); d != nil {
		main = l.callable(types.Ref{Decl: d})
		l.drain()
		l.scheduleGlobals(&s)
		s.run(main)
	}
	for _, in := range roots {
		if in.fn.Symbol != "" {
			s.run(in)
		}
	}
	if main == nil {
		return nil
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

// scheduleGlobals adds the user's variables and owned constants, which are built whether or not they are used.
func (l *lowerer) scheduleGlobals(s *schedule) {
	var always []*global
	for _, g := range l.userGlobals() {
		if isOwned := l.isOwned(g.typ); isOwned || !g.isConstant() {
			s.inTurn[g] = !isOwned
			always = append(always, g)
		}
	}
	for _, g := range always {
		s.run(g.init)
		s.add(g)
	}
}

func (f *function) runProgram(main *instance, globals []*global) {
	b := f.b
	for _, g := range globals {
		if g.data == nil {
			b.Call(f.use(g.init))
		}
	}
	code := f.callMain(main)
	for _, g := range slices.Backward(f.localStatics) {
		if f.isOwned(g.typ) {
			b.When(b.Load(b.Global(g.ready)), func() { f.destroyAt(b.Global(g.ir), g.typ) })
		}
	}
	for _, g := range slices.Backward(globals) {
		if f.isOwned(g.typ) {
			f.destroyAt(b.Global(g.ir), g.typ)
		}
	}
	b.Return(code)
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
	b.In(end.Regions[0], func() {
		call := b.Call(f.use(main), args...)
		if t := main.proto.throws; t != nil {
			b.In(call.Regions[0], func() {
				const stderr = 2
				message, thrown := "error: 'main' threw an uncaught '"+t.String()+"'", b.Region.Params[0]
				b.Runtime(ir.Write, b.Int(scalar.Int32, stderr), b.String(message), b.Int(scalar.Int64, int64(len(message))))
				f.fullStatement(func() {
					f.invoke(request{
						callee: f.table.Ref(f.prog.Core("__explainUncaught"), []*types.Type{t}),
						args:   f.expressions(f.hold(thrown, t)),
						result: f.table.Void,
					})
				})
				b.Exit(end, b.Int(scalar.Int32, 1))
			})
		}
		if sig.Result.Kind == ir.Void {
			b.Exit(end, b.Zero(integer))
		} else {
			b.Exit(end, b.Convert(integer, call))
		}
	})
	return end.Results[0]
}
