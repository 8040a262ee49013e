package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// function is the state of lowering one instance.
type function struct {
	*lowerer
	inst   *instance
	b      *ir.Builder
	params []*ir.Inst
	subst  types.Subst

	locals map[*typed.Local]*place
	// unstored is the root of the places that are SSA values.
	unstored variable
	// declared counts the variables so far.
	declared int
	// self is the struct whose field's default is being evaluated.
	self         *place
	defaultDepth int
	building     *building
	// assigned says which fields an initializer has assigned on every path to this point.
	assigned fieldSet

	scope scopeState
	// temporaries holds the Var and the Defer of each owned temporary of the current full expression.
	temporaries []*ir.Inst
	// outermost lists the Vars that are to stand at the start of the body.
	outermost []*ir.Inst
	// retains lists the references that are being kept alive for a call or a borrow.
	retains []*snapshot
	// payloadLoans lists the names in scope for plain payloads.
	payloadLoans []payloadLoan
	// deferred lists the variables that pending defers use; inDefer counts the defers around this point.
	deferred []*variable
	inDefer  int
	duties   []duty
	// leaving is the variable that the current return or throw moves.
	leaving *typed.Var

	breaks, continues map[typed.Stmt]*label
	handlers          map[*typed.Catch]*handler
	clauses           []*clauseScope
	// lapsed gives the end of the switch for each owned local of a clause that is over.
	lapsed map[*typed.Local]*label
	// unwinding, if not nil, is where an error goes before it leaves the function.
	unwinding *label
	// throws counts the points so far at which an error may be raised.
	throws int
	// lastTrap is the Block that holds the latest trap in an expression.
	lastTrap *ir.Inst

	// pointsInto holds the raw pointers taken straight from a variable or temporary.
	pointsInto map[*ir.Inst]*variable
	// heldLists holds the values that point to a list by way of a variable.
	heldLists     map[*ir.Inst]*pointedList
	innermostLoop loopStart
	// captives gives the variables that the `[&]` lambdas in scope capture; captiveOrder lists them, for a scope to forget its own.
	captives     map[*typed.Local]*place
	captiveOrder []*typed.Local
	reachCount   int
	// capturable gives what those lambdas refer to for a local that has no place of its declared type.
	capturable map[*typed.Local]*place
	// captureRoots gives, in such a lambda, the variable behind each field.
	captureRoots map[int]*variable
}

func (l *lowerer) newFunction(in *instance) *function {
	f := &function{lowerer: l, inst: in, b: ir.NewBuilder(l.mod, nil), subst: types.Subst{Args: in.key.ref.Args()}}
	f.params = f.b.Begin(in.fn)
	return f
}

// resume makes f the active function while emit runs.
func (f *function) resume(emit func()) {
	outer := f.active
	f.active = f
	emit()
	f.active = outer
}

func (l *lowerer) boolType() *types.Type { return l.table.Scalar(scalar.Bool) }

// concrete substitutes the instance's generic arguments in a type or compile-time value.
func (f *function) concrete(t *types.Type) *types.Type {
	t, _ = f.table.Subst(t, f.subst).Undirected()
	return t
}

func (f *function) typeOf(e typed.Expr) *types.Type { return f.concrete(e.Type()) }

// use records that the function needs another, and returns it.
func (f *function) use(in *instance) *ir.Func {
	f.inst.calls = append(f.inst.calls, edge{in, f.b.Span, f.pendingDeinit()})
	return in.fn
}

// callableBody lowers a function, method, initializer or accessor.
func (f *function) callableBody() {
	d := f.inst.key.ref.Decl
	if d.Intrinsic != "" {
		f.returnValue(func() *ir.Inst { return f.intrinsic(f.inst.key.ref, f.inst.proto, f.params) })
		return
	}
	body := f.prog.Body(d)
	if body == nil {
		if derivative := f.prog.DerivativeOf(d); derivative != nil {
			f.derivativeBody(derivative)
			return
		}
		f.errorf(whenRun, diag.UnresolvedSymbol, "'%s' is used, but has no body", f.inst.key.ref).
			Helpf("define it, or mark it '__extern_cpp' if it is a C function")
		f.b.Trap("call of a function with no body")
		return
	}
	f.guardingOutParameters(func() {
		f.bindParameters(body)
		switch {
		case f.inst.proto.fillsObject:
			f.objectInitializer(body)
		case d.Kind == types.InitDecl || d.Kind == types.CopyDecl:
			f.initializer(body)
		default:
			f.statements(body.Body.Stmts)
			f.runOffEnd()
		}
	})
	if body.Precise && (f.isForGPU() || f.options.Target == shader.Kernel) { // a CPU program fuses nothing
		f.inst.fn.MarkPrecise()
	}
}

func (f *function) runOffEnd() {
	switch {
	case f.b.Terminated():
	case f.inst.fn.Sig.Result.Kind == ir.Void:
		f.b.Return(nil)
	case f.inst.builtin:
		f.b.Trap("the function ended without a result")
	default:
		d := f.inst.key.ref.Decl
		if f.isForGPU() {
			f.inst.errorf(whenRun, diag.MissingReturnError, d.Span, "'%s' can end without returning a value, and a GPU cannot stop there", d.Name).
				Helpf("return a value on every path")
		}
		f.b.Trap("missing return in '" + d.Name + "'")
	}
}

// bindParameters gives the body its names for the parameters.
func (f *function) bindParameters(body *typed.Func) {
	next := 0
	bind := func(local *typed.Local) {
		f.b.Span = local.Span
		f.bindLocal(local, f.gatherParameters(f.concrete(local.Type), &next, func(i int) *place { return f.parameter(i, local) }))
	}
	if f.inst.proto.hasThis {
		bind(body.This)
	}
	for _, local := range body.Params {
		bind(local)
	}
	f.b.Span = f.inst.fn.Span
}

// bindLocal makes a parameter or borrow the name of a place, whose type may be more exact than the one declared.
func (f *function) bindLocal(local *typed.Local, p *place) {
	declared := f.concrete(local.Type)
	p.narrowed = declared.IsExistential() && p.typ != declared
	lazy.Put(&f.locals, local, p)
	if local.Captured {
		f.prepareCapture(local, p, declared)
	}
}

// gatherParameters returns the place of the next parameter, or if t is a pack, of as many as that stands for.
func (f *function) gatherParameters(t *types.Type, next *int, parameter func(i int) *place) *place {
	if t.Kind != types.Pack {
		*next++
		return parameter(*next - 1)
	}
	parts := make([]*place, len(t.Args))
	for i := range parts {
		parts[i] = parameter(*next + i)
	}
	*next += len(parts)
	return f.packOf(t, parts)
}

// parameter returns the place of parameter i, which the body knows as local.
func (f *function) parameter(i int, local *typed.Local) *place {
	x, param := f.params[i], f.inst.proto.params[i]
	x.SetText(local.Name)
	x.Span = local.Span
	switch f.inst.fn.Sig.Params[i].Convention {
	case ir.ByValue, ir.ByConsume:
		if given := f.given(i); given != x && !local.Changed && !local.Captured && !local.Moved {
			return f.hold(given, param.typ)
		}
		return f.localHolding(local, param.typ, x)
	case ir.ByOut:
		return f.variable(outParameter, x, param.typ, local.Name)
	case ir.ByInOut:
		return f.variable(inoutParameter, x, param.typ, local.Name)
	}
	p := f.borrowed(x, param.typ, local.Name)
	if param.mode == types.ConstRef {
		p.root.addressed = true
		return p
	}
	if !local.Changed || !local.Mutable {
		return p
	}
	if !f.mayCopy(p.typ) {
		d := f.errorf(inArguments, diag.CopyOfMoveOnly,
			"changing the borrowed parameter '%s' needs a copy, but '%s' is move-only", local.Name, p.typ)
		d.Notef(local.ChangedAt, "it may be changed here")
		f.explainMoveOnly(d.Helpf("declare it 'inout' or '__consuming'"), p.typ)
		return f.localHolding(local, p.typ, f.placeholder(p.typ))
	}
	return f.localHolding(local, p.typ, f.copyOf(p))
}

// returnValue returns what a full expression gives.
func (f *function) returnValue(compute func() *ir.Inst) {
	f.fullStatement(func() {
		v := compute()
		if f.inst.fn.Sig.Result.Kind == ir.Void {
			v = nil
		}
		f.b.Return(v)
	})
}
