package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// evaluated is an expression that lowering has already made a place of.
type evaluated struct {
	typed.Node
	place *place
}

// substituted is an expression whose generic parameters stand for something else than in the code around it.
type substituted struct {
	typed.Node
	x     typed.Expr
	subst types.Subst
}

func (f *function) expression(p *place) typed.Expr {
	return &evaluated{typed.Node{T: p.typ, At: f.b.Span}, p}
}

func (f *function) expressions(places ...*place) []typed.Expr {
	list := make([]typed.Expr, len(places))
	for i, p := range places {
		list[i] = f.expression(p)
	}
	return list
}

// value gives the value of e, which the caller must consume if it is owned.
func (f *function) value(e typed.Expr) *ir.Inst { return f.orUnit(f.eval(e)) }

// orUnit turns the nil that stands for the value of type void into one that can be stored.
func (f *function) orUnit(v *ir.Inst) *ir.Inst {
	if v == nil {
		return f.b.Zero(f.irType(f.table.Void))
	}
	return v
}

// eval is value, but may give nil for void.
func (f *function) eval(e typed.Expr) *ir.Inst {
	outer := f.b.Span
	f.b.Span = e.Span()
	v := f.compute(e)
	f.b.Span = outer
	return v
}

func (f *function) compute(e typed.Expr) *ir.Inst {
	switch e := e.(type) {
	case *typed.Var:
		if e == f.leaving {
			return f.move(f.named(e))
		}
	case *typed.Literal:
		return f.b.Const(f.irType(f.typeOf(e)).Scalar, e.Bits)
	case *typed.Symbolic:
		return f.symbolic(f.concrete(e.Value), f.typeOf(e))
	case *typed.Text:
		return f.b.String(e.Value)
	case *typed.Default:
		return f.defaultValue(f.typeOf(e))
	case *typed.FuncValue:
		return f.funcValue(e)
	case *typed.Accessor:
		return f.consume(f.pendingAccessor(e, reading))
	case *typed.Field:
		return f.fieldValue(f.place(e, reading))
	case *typed.Unary:
		return f.b.Unary(e.Op, f.value(e.X))
	case *typed.Binary:
		return f.binary(e)
	case *typed.Conditional:
		return f.conditional(e)
	case *typed.Convert:
		if f.keepsType(e) {
			return f.eval(e.X)
		}
		return f.convert(f.value(e.X), f.irType(f.typeOf(e)))
	case *typed.Make:
		if isClosure(e.Parts) {
			return f.closure(f.typeOf(e), e.Parts)
		}
		if t := f.typeOf(e); isLambda(t) {
			return f.construct(t, e.Parts) // a captured pack is one field
		}
		return f.construct(f.typeOf(e), f.spreadAll(e.Parts))
	case *typed.Build:
		return f.built(e)
	case *typed.HasValue:
		return f.hasValue(f.place(e.X, reading))
	case *typed.AddressOf:
		return f.addressOf(e)
	case *typed.Lasting:
		return f.lasting(e)
	case *typed.Move:
		return f.moveExpression(e)
	case *typed.Call:
		return f.call(e)
	case *typed.New:
		return f.newExpression(e)
	case *typed.Erase:
		x := f.narrow(e.X)
		return f.coerce(f.value(x), f.typeOf(x), f.typeOf(e))
	case *typed.Is:
		return f.is(e)
	case *typed.As:
		return f.as(e)
	case *typed.Expand:
		return f.construct(f.typeOf(e), f.spread(e, nil))
	case *typed.CurrentStage:
		return f.currentStage()
	case *typed.Asm:
		return f.asm(e)
	}
	var v *ir.Inst
	if f.through(e, func(inner typed.Expr) { v = f.eval(inner) }) {
		return v
	}
	p := f.findPlace(e, reading)
	if p == nil {
		f.abandon()
	}
	return f.consume(p)
}

// abandon gives up on an expression that the checker found wrong.
func (f *function) abandon() {
	if f.sink.Errors() == 0 {
		f.fatalf(diag.Unsupported, f.here(f.b.Span), "this expression is not supported")
	}
	panic(bailout{})
}

// through handles an expression that stands for another, inner, one, which it passes to visit.
func (f *function) through(e typed.Expr, visit func(inner typed.Expr)) bool {
	switch e := e.(type) {
	case *typed.Sequence:
		f.effect(e.First)
		visit(e.Then)
	case *typed.Bind:
		f.bind(e)
		visit(e.Body)
	case *typed.DefaultArgument:
		f.under(types.Subst{Args: f.table.SubstAll(e.Args, f.subst)}, func() { visit(e.X) })
	case *substituted:
		f.under(e.subst, func() { visit(e.x) })
	case *typed.Coerce:
		from, to := f.typeOf(e.X), f.typeOf(e)
		if from == to {
			visit(e.X)
		} else {
			visit(f.prog.Conversion(&substituted{typed.Node{T: from, At: e.Span()}, e.X, f.subst}, to))
		}
	default:
		return false
	}
	return true
}

func (f *function) under(s types.Subst, emit func()) {
	outer := f.subst
	f.subst = s
	emit()
	f.subst = outer
}

// bind names a value for the rest of an expression. A temporary becomes like a variable: used up only if it is move-only.
func (f *function) bind(e *typed.Bind) {
	p := f.pinned(f.place(e.X, reading))
	if p.kind == variablePlace && p.root.storage == temporary {
		p = f.variable(localVariable, p.inst, p.typ, e.Local.Name)
	}
	lazy.Put(&f.locals, e.Local, p)
}

// effect evaluates e and discards it.
func (f *function) effect(e typed.Expr) {
	outer := f.b.Span
	f.b.Span = e.Span()
	switch e := e.(type) {
	case *typed.Expand:
		for _, element := range f.spread(e, nil) {
			f.effect(element)
		}
	case *typed.Move:
		if v := f.moveExpression(e); v != nil {
			f.discard(v, f.typeOf(e))
		}
	default:
		if f.through(e, f.effect) || f.findPlace(e, reading) != nil {
			break
		}
		if v := f.compute(e); v != nil {
			f.hold(v, f.typeOf(e))
		}
	}
	f.b.Span = outer
}

// compileTime returns an integer that generic arguments decide.
func (f *function) compileTime(value *types.Type) int64 {
	switch value = f.concrete(value); value.Kind {
	case types.Const:
		if value.IsProvisional() {
			f.errorf(inCode, diag.Unsupported, "'%s' is not known at compile time, because a specialization constant decides it", value)
		}
		return value.Int
	case types.Error:
		f.errorf(inCode, diag.DivideByZero, "this constant has no value: it divides by zero, or takes from an empty pack")
	default:
		f.errorf(inCode, diag.Unsupported, "'%s' is not known at compile time", value)
	}
	return 1
}

func (f *function) symbolic(value, t *types.Type) *ir.Inst {
	if value.IsProvisional() {
		return f.convert(f.b.Evaluate(f.formula(value, scalar.Int64)), f.irType(t))
	}
	if value.Kind != types.Pack {
		return f.convert(f.b.Int(scalar.Int64, f.compileTime(value)), f.irType(t))
	}
	parts := make([]*ir.Inst, len(value.Args))
	for i, part := range f.repr(t).parts {
		parts[i] = f.symbolic(value.Args[i], part)
	}
	return f.assemble(t, parts)
}

func (f *function) conditional(e *typed.Conditional) *ir.Inst {
	cond := f.value(e.Cond)
	if cond.Type.Kind != ir.Scalar {
		then := f.value(e.Then)
		return f.b.Select(cond, then, f.value(e.Else))
	}
	var values []*ir.Inst
	arm := func(x typed.Expr) func() *ir.Inst {
		if f.typeOf(e).Kind == types.Void {
			return func() *ir.Inst { f.effect(x); return nil }
		}
		return func() *ir.Inst {
			v := f.value(x)
			values = append(values, v)
			return v
		}
	}
	chosen := f.choose(cond, arm(e.Then), arm(e.Else))
	return f.derived(chosen, values...)
}

// conditionalPlace lets `c ? a : b` lend an owned arm instead of copying it. It returns nil for a plain type.
func (f *function) conditionalPlace(e *typed.Conditional) *place {
	t := f.typeOf(e)
	if !f.isOwned(t) {
		return nil
	}
	p := &place{kind: viewPlace, typ: t, root: &variable{storage: elsewhere}}
	arm := func(x typed.Expr) func() *ir.Inst {
		return func() *ir.Inst {
			chosen := f.place(x, reading)
			p.parts = append(p.parts, chosen)
			return f.address(chosen)
		}
	}
	p.inst = f.choose(f.value(e.Cond), arm(e.Then), arm(e.Else))
	return p
}
