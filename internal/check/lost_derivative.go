package check

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// losses finds where a differentiable function drops a derivative without saying so. It works on the checked
// body, so that generic code is judged once, by its constraints.
type losses struct {
	*Checker
	valueGraph
	function *entity
	mode     typed.DerivativeMode
	// outputs are the parameters whose last values the caller sees, and sealed those of them that take no derivative.
	outputs []*typed.Local
	sealed  map[*typed.Local]bool
	aliases map[*typed.Local]typed.Expr
	// borrowed has the values of the receiver and the parameters that have a derivative only if the type that a caller
	// passes for an IArray or a functor has one. It has nil for the others. drops are where those may be lost.
	borrowed []*value
	drops    []drop
	// verdicts run once the graph is solved.
	verdicts []func()
	// plainThis is a receiver that is not differentiable, until that has been warned of.
	plainThis *typed.Local
}

// checkLosses reports what one mode of derivative would lose in a function. Errors elsewhere may have left holes in it.
func (c *Checker) checkLosses(e *entity, mode typed.DerivativeMode) {
	facts, body := e.diffFacts(), c.bodyOf(e)
	if facts.lossesChecked.has(mode) || c.config.Sink.Errors() > c.lossErrors || body == nil {
		return
	}
	facts.lossesChecked |= modesFor(mode)
	defer c.leave(c.enter(e))
	l := &losses{Checker: c, valueGraph: newValueGraph(), function: e, mode: mode, sealed: map[*typed.Local]bool{}, aliases: map[*typed.Local]typed.Expr{}}
	sig, f := c.signatureOf(e), c.flowsOf(e)
	l.borrowed = make([]*value, 1+len(sig.Params))
	switch {
	case e.Kind == types.InitDecl:
		l.param(body.This, types.Out, f.result)
	case body.This != nil && l.borrowsFlow(body.This.Type):
		l.define(body.This, nil)
		l.borrow(0, body.This)
	case body.This != nil:
		if l.param(body.This, sig.This.Mode, f.this); f.this == typed.NoFlow && e.diffAttribute("NoDiffThis") == nil {
			l.plainThis = body.This
		}
	}
	for i, p := range sig.Params {
		if l.param(body.Params[i], p.Mode, f.params[i]); f.params[i] == typed.NoFlow && !c.isNoDiffParam(e, i) {
			l.borrow(1+i, body.Params[i])
		}
	}
	l.stmts(body.Body)
	l.leaveFunction()
	l.solve()
	for _, verdict := range l.verdicts {
		verdict()
	}
	if facts.losses = l.borrowedLosses(); facts.losses != nil {
		c.noteEffect() // they become errors at a caller, which may be in another module
	}
	c.lossErrors = c.sink.Errors()
}

func (l *losses) param(local *typed.Local, mode types.Mode, flow typed.Flow) {
	var v *value
	if flow != typed.NoFlow && mode != types.Out {
		v = l.source()
	}
	if l.define(local, v); isOutput(mode) && flow == typed.NoFlow {
		l.sealed[local] = true
	} else if isOutput(mode) {
		l.outputs = append(l.outputs, local)
	}
}

func (l *losses) leaveFunction() {
	for _, local := range l.outputs {
		l.need(l.read(local))
	}
}

// stmts walks a block. What is deferred runs at its end.
func (l *losses) stmts(b *typed.Block) {
	var deferred []*typed.Block
	for _, s := range b.Stmts {
		if d, ok := s.(*typed.Defer); ok {
			deferred = append(deferred, d.Body)
		} else {
			l.stmt(s)
		}
	}
	for _, body := range slices.Backward(deferred) {
		l.stmt(body)
	}
}

func (l *losses) stmt(s typed.Stmt) {
	switch s := s.(type) {
	case *typed.Block:
		l.nested(func() { l.stmts(s) })
	case *typed.Declare:
		l.define(s.Local, l.expr(s.Init))
	case *typed.Alias:
		if l.define(s.Local, l.expr(s.X)); s.Local.Mutable {
			l.aliases[s.Local] = s.X
		}
	case *typed.If:
		if cond := l.expr(s.Cond); s.Binding != nil {
			l.define(s.Binding, cond)
		}
		if l.stmt(s.Then); s.Else != nil {
			l.stmt(s.Else)
		}
	case *typed.Loop, *typed.StaticFor:
		l.repeated(s, func() { l.parts(s) })
	case *typed.Return:
		if result := l.expr(s.X); l.flowsOf(l.function).result != typed.NoFlow {
			l.need(result)
		}
		l.leaveFunction()
	default:
		l.parts(s)
	}
}

// parts walks what is directly inside a statement or expression, and returns the values of the expressions.
func (l *losses) parts(whole typed.Part) (values []*value) {
	typed.Walk(whole, func(part typed.Part) bool {
		if x, ok := part.(typed.Expr); ok && part != whole {
			values = append(values, l.expr(x))
		} else if part != whole {
			l.stmt(part)
		}
		return part == whole
	})
	return values
}

func (l *losses) expr(x typed.Expr) *value {
	switch x := x.(type) {
	case nil, *typed.DefaultArgument:
		return nil
	case *typed.Var:
		return l.read(x.Local)
	case *typed.Field:
		whole := l.expr(x.X)
		if l.fieldFlows(x) {
			return l.computed(x.T, whole)
		}
		l.noteThisField(x)
		return l.stopped(whole)
	case *typed.Assign:
		v := l.expr(x.Value)
		l.store(x.Place, v, x.At)
		return v
	case *typed.Update:
		l.define(x.Old, l.expr(x.Place))
		v := l.expr(x.Value)
		l.store(x.Place, v, x.At)
		return v
	case *typed.Bind:
		l.define(x.Local, l.expr(x.X))
		return l.expr(x.Body)
	case *typed.Build:
		l.define(x.Local, l.expr(x.Init))
		for _, step := range x.Steps {
			l.expr(step)
		}
		return l.read(x.Local)
	case *typed.Sequence:
		l.expr(x.First)
		return l.expr(x.Then)
	case *typed.Capture:
		return l.merged(l.expr(x.X))
	case *typed.Make:
		return l.make(x)
	case *typed.Erase:
		if l.flowOf(x.T) == typed.NoFlow && (!l.borrowsFlow(x.T) || !l.borrowsFlow(x.X.Type()) || l.indexesFlow(x.T)) {
			given := l.expr(x.X)
			l.when(given, func() { l.warnOfHolder(x.T, x.At) })
			return l.dropping(given, typed.Loss{At: x.At})
		}
	case *typed.Call:
		return l.call(callUse{x.Callee, x.This, x.Args, x.T, x.At, x.NoDiff}, nil)
	case *typed.Accessor:
		return l.call(callUse{cmp.Or(x.Get, x.Ref, x.Set), x.This, x.Args, x.T, x.At, x.NoDiff}, nil)
	case *typed.Conditional:
		if x.Cond.Type().Kind == types.Vector || x.Cond.Type().Kind == types.Matrix {
			l.sink.Errorf(diag.NonShortCircuitingInDerivative, x.At, "a differentiable function cannot use '?:' on a vector").Helpf("use 'select'")
		}
	}
	return l.computed(x.Type(), l.parts(x)...)
}

// canCarry reports a type that a derivative can go with.
func (l *losses) canCarry(t *types.Type) bool { return l.flowOf(t) != typed.NoFlow || l.borrowsFlow(t) }

// computed returns a value of type t. Nothing smooth depends on an integer.
func (l *losses) computed(t *types.Type, inputs ...*value) *value {
	if l.canCarry(t) {
		return l.merged(inputs...)
	} else if _, isNumeric := l.numericOf(t); isNumeric {
		return nil
	}
	return l.stopped(inputs...)
}

func (l *losses) fieldFlows(x *typed.Field) bool { return l.partFlows(x.X.Type(), x.Index) }

// partFlows reports a stored part of t that has a derivative.
func (l *losses) partFlows(t *types.Type, index int) bool {
	flow := l.flowOf(t)
	if flow == typed.NoFlow || t.Kind != types.Named {
		return l.canCarry(t)
	}
	return l.fieldMap(l.conformanceTo(t, l.differentiableInterface(flow)).origin, flow)[index] >= 0
}

func (l *losses) noteThisField(x *typed.Field) {
	if v, ok := x.X.(*typed.Var); ok && v.Local == l.plainThis && l.flowOf(x.T) == typed.ValueFlow {
		l.plainThis = nil
		l.sink.Warnf(diag.NoDerivativeOnReceiver, x.At, "this field has no derivative, because '%s' is not differentiable", v.T).
			Helpf("make it IDifferentiable, or mark '%s' [NoDiffThis]", qualifiedName(l.function))
	}
}

// make only warns of a part that has no place for its derivative, since Slang allows it.
func (l *losses) make(x *typed.Make) *value {
	if x.T.Kind != types.Named && x.T.Kind != types.Tuple || l.borrowsFlow(x.T) {
		return l.computed(x.T, l.parts(x)...)
	}
	inputs := make([]*value, len(x.Parts))
	for i, part := range x.Parts {
		if part == nil {
			continue
		}
		switch given, t := l.expr(part), part.Type(); {
		case given == nil:
		case l.flowOf(x.T) == typed.NoFlow:
			inputs[i] = l.dropping(given, typed.Loss{At: part.Span(), IsWhole: l.borrowsFlow(t)})
			l.when(given, func() {
				if inputs[i].matters {
					l.warnOfHolder(x.T, part.Span())
				}
			})
		case l.partFlows(x.T, i):
			inputs[i] = given
		case t.Kind == types.Named && t.Decl.Is(types.Builtin) && !l.canCarry(t):
			inputs[i] = l.stopped(given) // what was put in a Box or a Map still matters
		case x.T.Kind == types.Named && !l.fieldsAndBase(x.T)[i].isNoDiff():
			l.drops = append(l.drops, drop{given: given, Loss: typed.Loss{At: part.Span()}})
			l.when(given, func() {
				l.sink.Warnf(diag.DerivativeLostInStore, part.Span(), "the derivative of this value is lost, because '%s' has no place for it", x.T).
					Helpf("require the field's type to be IDifferentiable, or write 'detach(...)' around the value")
			})
		}
	}
	return l.computed(x.T, inputs...)
}

// warnOfHolder makes an error of a loss in what is called or indexed, since other such values do keep their derivatives.
func (l *losses) warnOfHolder(t *types.Type, at source.Span) {
	if l.isCalledOrIndexed(t) {
		wayOut := "make it IDifferentiable, or use a lambda"
		if t.IsExistential() {
			wayOut = "keep the value's own type, and pass it to a parameter of this one"
		}
		l.sink.Errorf(diag.DerivativeLostInStore, at, "the derivative of this value is lost, because '%s' is not differentiable", t).Helpf("%s; or else write 'detach(...)' around the value", wayOut)
		return
	}
	l.sink.Warnf(diag.DerivativeLostInStore, at, "the derivative of this value is lost, because '%s' is not differentiable", t).Helpf(detachHelp)
}

const detachHelp = "if that is meant, write 'detach(...)' around the value"

// when has a verdict run if a value turns out to carry a derivative.
func (l *losses) when(v *value, verdict func()) {
	if v != nil {
		l.verdicts = append(l.verdicts, func() {
			if v.carries {
				verdict()
			}
		})
	}
}

// holder returns the variable that a place is part of, if any, and whether the place can hold a derivative.
func (l *losses) holder(place typed.Expr) (root *typed.Local, holds bool) {
	switch x := place.(type) {
	case *typed.Var:
		if aliased := l.aliases[x.Local]; aliased != nil {
			return l.holder(aliased)
		}
		return x.Local, l.flowOf(x.T) == typed.PointerFlow || !l.sealed[x.Local] && l.canCarry(x.T)
	case *typed.Captured:
		return nil, l.canCarry(x.T)
	case *typed.Field:
		root, holds = l.holder(x.X)
		return root, holds && l.fieldFlows(x)
	case *typed.WriteBack:
		return l.holder(x.X)
	case *typed.Accessor:
		if x.This == nil {
			return nil, false
		}
		root, holds = l.holder(x.This)
		return root, holds || l.flowOf(x.This.Type()) == typed.PointerFlow
	}
	if whole := typed.WholeOf(place); whole != nil {
		return l.holder(whole)
	}
	return nil, false
}

// setterIn returns the user's property or subscript that a store to a place goes through, or nil.
func setterIn(place typed.Expr) *typed.Accessor {
	if x, ok := place.(*typed.WriteBack); ok {
		place = x.X
	}
	for ; place != nil; place = typed.WholeOf(place) {
		if x, ok := place.(*typed.Accessor); ok && x.Set.Decl != nil && !x.Set.Decl.Is(types.Builtin) {
			return x
		}
	}
	return nil
}

func (l *losses) store(place typed.Expr, v *value, at source.Span) {
	if x := setterIn(place); x != nil {
		l.call(callUse{x.Set, x.This, x.Args, l.table.Void, at, false}, v)
		return
	}
	if !l.assign(place, v) {
		root, _ := l.holder(place)
		isWhole := root != nil && l.flowOf(root.Type) == typed.NoFlow && l.borrowsFlow(place.Type())
		l.drops = append(l.drops, drop{given: v, Loss: typed.Loss{At: at, IsWhole: isWhole}})
		l.when(v, func() {
			l.sink.Errorf(diag.DerivativeLostInStore, at, "the derivative of this value is lost, because the place that it is stored in is not differentiable").Helpf(detachHelp)
		})
	}
}

// assign reports whether the place keeps the value's derivative.
func (l *losses) assign(place typed.Expr, v *value) bool {
	root, holds := l.holder(place)
	if !holds {
		v = l.stopped(v)
	}
	if whole, ok := place.(*typed.Var); root != nil {
		l.write(root, v, ok && whole.Local == root)
	}
	return holds
}
