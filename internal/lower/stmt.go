package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// statements lowers a list in the current scope, up to the first that control does not get past.
func (f *function) statements(list []typed.Stmt) {
	outer, retains := f.b.Span, len(f.retains)
	for _, s := range list {
		if f.b.Terminated() {
			break
		}
		f.b.Span = s.Span()
		f.statement(s)
	}
	f.closeRetains(retains)
	f.b.Span = outer
}

func (f *function) block(s *typed.Block) {
	if s != nil {
		f.inScope(nil, func() { f.statements(s.Stmts) })
	}
}

func (f *function) statement(s typed.Stmt) {
	switch s := s.(type) {
	case *typed.Block:
		f.block(s)
	case *typed.Eval:
		f.evalStatement(s.X)
	case *typed.Declare:
		f.declare(s)
	case *typed.Alias:
		f.alias(s)
	case *typed.InitStatic:
		f.initStatic(f.global(f.table.SubstRef(s.Global, f.subst)))
	case *typed.If:
		if s.Binding != nil {
			f.ifLet(s)
		} else {
			f.branch(f.condition(s.Cond), s.Hint, func() { f.statements(s.Then.Stmts) }, s.Else)
		}
	case *typed.Loop:
		f.loop(s)
	case *typed.StaticFor:
		f.staticFor(s)
	case *typed.Switch:
		f.switchStatement(s)
	case *typed.Break:
		f.exit(f.breaks[s.Target])
	case *typed.Continue:
		f.exit(f.continues[s.Target])
	case *typed.Return:
		f.returnStatement(s.X)
	case *typed.Throw:
		f.throw(s)
	case *typed.Catch:
		f.catch(s)
	case *typed.Defer:
		f.deferStatement(s)
	case *typed.Discard:
		f.discardStatement()
	case *typed.CText:
		f.cText(s)
	case *typed.CPrelude:
		f.inst.preludes = append(f.inst.preludes, s.Text)
	case *typed.Unavailable:
		f.errorf(whenRun, s.Code, "%s", s.What)
		f.b.Trap(s.What)
	}
}

func (f *function) evalStatement(e typed.Expr) {
	f.fullStatement(func() {
		f.effect(e)
		// Nothing follows this trap in its expression, so it can end the region.
		if insts := f.b.Region.Insts; len(insts) > 0 && insts[len(insts)-1] == f.lastTrap {
			insts[len(insts)-1] = f.lastTrap.Regions()[0].Terminator()
		}
	})
}

func (f *function) condition(e typed.Expr) *ir.Inst {
	return f.fullExpression(func() *ir.Inst { return f.value(e) })
}

// branch lowers an if statement, or only its live arm if the condition is constant.
func (f *function) branch(cond *ir.Inst, hint shader.Hint, then func(), otherwise *typed.Block) {
	if bits, ok := cond.Bits(); ok && bits != 0 {
		f.inScope(nil, then)
		return
	} else if ok {
		f.block(otherwise)
		return
	}
	end := &label{inst: f.hinted(f.b.If(cond), hint)}
	f.inRegion(end.inst.Regions()[0], func() {
		then()
		f.fallTo(end)
	})
	f.inRegion(end.inst.Regions()[1], func() {
		if otherwise != nil {
			f.statements(otherwise.Stmts)
		}
		f.fallTo(end)
	})
	f.arrive(end)
}

// hinted passes on what the programmer asked of a loop or branch, if the target takes hints.
func (f *function) hinted(construct *ir.Inst, hint shader.Hint) *ir.Inst {
	if f.isForGPU() {
		construct.Imm = uint64(hint)
	}
	return construct
}

func (f *function) loop(s *typed.Loop) {
	loop := f.hinted(f.b.Loop(nil), s.Hint)
	f.stateBound(loop, s)
	outer := f.innermostLoop
	f.innermostLoop = loopStart{loop, f.declared}
	end, next := &label{inst: loop}, f.newLabel()
	lazy.Put[typed.Stmt](&f.breaks, s, end)
	lazy.Put[typed.Stmt](&f.continues, s, next)
	f.inRegion(loop.Regions()[0], func() {
		if !s.TestAfter {
			f.exitUnless(s.Cond, end)
		}
		f.inScope(next, func() { f.statements(s.Body.Stmts) })
		if s.Step != nil && !f.b.Terminated() {
			f.evalStatement(s.Step)
		}
		if s.TestAfter && !f.b.Terminated() {
			f.exitUnless(s.Cond, end)
		}
		if !f.b.Terminated() {
			f.b.Continue(loop)
		}
	})
	f.innermostLoop = outer
	f.arrive(end)
}

func (f *function) exitUnless(cond typed.Expr, end *label) {
	if cond == nil {
		return
	}
	holds := f.condition(cond)
	if bits, ok := holds.Bits(); !ok {
		f.b.When(f.b.Unary(scalar.Not, holds), func() { f.exit(end) })
	} else if bits == 0 {
		f.exit(end)
	}
}

func (f *function) staticFor(s *typed.StaticFor) {
	t := f.table.Scalar(scalar.Int32)
	for i, end := f.compileTime(s.Begin), f.compileTime(s.End); i < end && !f.b.Terminated(); i++ {
		lazy.Put(&f.locals, s.Local, f.hold(f.b.Int(scalar.Int32, i), t))
		f.block(s.Body)
	}
}

func (f *function) deferStatement(s *typed.Defer) {
	f.scope.hasCleanups = true
	end := &label{inst: f.b.Defer()}
	f.inDefer++
	f.inRegion(end.inst.Regions()[0], func() {
		f.statements(s.Body.Stmts)
		f.fallTo(end)
	})
	f.inDefer--
}

func (f *function) returnStatement(e typed.Expr) {
	switch proto := f.inst.proto; {
	case f.building != nil:
		if e != nil && proto.fillsObject {
			f.errorf(inCode, diag.Unsupported, "the initializer of a class cannot return a value")
		} else if e != nil {
			f.fullStatement(func() { f.store(f.building.this, f.value(e)) })
		}
		f.exit(f.building.done)
	case e == nil:
		f.runOffEnd()
	case proto.lends:
		f.returnValue(func() *ir.Inst { return f.lentOut(f.place(e, lending)) })
	case proto.result.Kind == types.Void:
		f.returnValue(func() *ir.Inst { f.effect(e); return nil })
	default:
		f.returnValue(func() *ir.Inst { return f.returned(f.leavingValue(e, 0)) })
	}
}

// declare starts a local. An owned one with no value and no default starts empty.
func (f *function) declare(s *typed.Declare) {
	t, init := f.concrete(s.Local.Type), s.Init
	if init != nil && (t.IsUnsized() || f.keepsExactType(s)) {
		init = f.narrow(init)
		t = f.typeOf(init)
	}
	var list *pointedList
	v := f.fullExpression(func() *ir.Inst {
		switch {
		case init != nil:
			v := f.value(init)
			list = f.listIn(v)
			return f.stored(v)
		case f.defaulting(t) == noDefault, f.defaulting(t) == byUnsetting && !t.IsClass() && t.Kind != types.Array, f.isLeftUndefined(t):
			return nil
		}
		return f.initialValue(t)
	})
	f.b.Span = s.Local.Span
	if p := f.locals[s.Local]; p != nil && p.root.spansClauses {
		if v != nil {
			f.b.Store(p.inst, v)
		}
		return
	}
	p := f.localHolding(s.Local, t, v)
	if p.kind == valuePlace {
		f.noteList(v, list)
	} else {
		p.root.list = list
	}
	p.narrowed = !t.IsExistential() && f.concrete(s.Local.Type).IsExistential()
	lazy.Put(&f.locals, s.Local, p)
}

// keepsExactType reports a shader's interface-typed local that only ever holds plain data of one type.
// As in slangc, that needs no dispatch, and need not fit the interface's [anyValueSize].
func (f *function) keepsExactType(s *typed.Declare) bool {
	local := s.Local
	if f.options.Target == shader.Host || !f.concrete(local.Type).IsExistential() || local.Changed || local.Captured || local.Moved {
		return false
	}
	if p := f.locals[local]; p != nil && p.root.spansClauses {
		return false
	}
	exact := f.typeOf(f.narrow(s.Init))
	return !exact.IsExistential() && !f.isOwned(exact)
}

// isLeftUndefined reports the locals that a GPU would spend time on clearing. Others start as zeros.
func (f *function) isLeftUndefined(t *types.Type) bool {
	r := f.repr(t)
	return f.isForGPU() && !f.options.ZeroInitialize && r.hasArray && r.size > maxValueSize && !r.owned && f.defaulting(t) == byZeroing
}

// localHolding makes the storage of a local that starts as v, or empty if v is nil.
func (f *function) localHolding(local *typed.Local, t *types.Type, v *ir.Inst) *place {
	needsToken := local.Moved && !f.inst.builtin && !f.isOwned(t)
	// A variable that only happens to keep a constant must not decide which code is checked.
	if r := f.repr(t); !r.livesInMemory() && !r.nonEscaping && !local.Changed && !local.Captured && !needsToken && (!local.Mutable || !isLiteral(v)) {
		f.showValue(local, t, v)
		p := f.hold(v, t)
		p.name = local.Name
		return p
	}
	p := f.variable(localVariable, f.b.Var(f.irType(t), local.Name), t, local.Name)
	if v != nil {
		f.fill(p.inst, v)
		f.noteDuty(p, false)
	}
	if f.isOwned(t) {
		f.b.Append(f.dropLater(p.inst, t))
	} else if needsToken {
		p.token = f.newToken(local.Name)
	}
	// What depends on a variable may not outlive its region, so that must end where the scope does.
	if r := f.repr(t); r.livesInMemory() || local.Captured || local.Changed && isStruct(t) {
		f.scope.hasCleanups = true
	}
	return p
}

func isLiteral(v *ir.Inst) bool {
	return v.Op == ir.OpConst || v.Op == ir.OpZero || (v.Op == ir.OpMake || v.Op == ir.OpSplat) && slices.ContainsFunc(v.Args, isLiteral)
}
