package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// callUse is a call, or the reading or setting of a property.
type callUse struct {
	callee types.Ref
	this   typed.Expr
	args   []typed.Expr
	result *types.Type
	at     source.Span
	noDiff bool
}

// passing is what a call's operands do with derivatives.
type passing struct {
	// taken is what goes to parameters that have a flow, and ignored what goes to others that are not marked no_diff.
	taken, ignored *value
	// unsaid is what goes, with no Differential, to parameters of a type that says nothing of derivatives.
	unsaid *value
	// receiver is the value of `this`.
	receiver *value
	outputs  []output
}

// output is an argument that a call changes.
type output struct {
	place typed.Expr
	flow  typed.Flow
}

// call takes a setter's new value as last.
func (l *losses) call(u callUse, last *value) *value {
	if u.callee.Decl == nil {
		var p passing
		for _, arg := range u.args {
			p.ignored = l.merged(p.ignored, l.expr(arg))
		}
		return l.plainCall(u, nil, p)
	}
	e := l.entityOf(u.callee.Decl)
	f, available := l.flowsAt(e, u.callee.Args()), l.modesOf(e)
	p := l.pass(u, e, f, last)
	switch {
	case u.noDiff, e.isTrivial() && e.Is(types.Builtin):
		return nil
	// Pointer pairs go forward in both modes.
	case available.has(l.mode), available != 0 && (l.mode == typed.Forward || !f.hasValues()):
		return l.differentiableCall(u, e, f, p)
	}
	return l.plainCall(u, e, p)
}

func (l *losses) pass(u callUse, e *entity, f *flows, last *value) (p passing) {
	give := func(v *value, takes, refuses bool) {
		if takes {
			p.taken = l.merged(p.taken, v)
		} else if !refuses {
			p.ignored = l.merged(p.ignored, v)
		}
	}
	operand := func(arg typed.Expr, mode types.Mode, flow typed.Flow, isBorrowed, refuses bool) *value {
		// A callee is specialized to what its interface-typed parameter is given.
		if erased, ok := arg.(*typed.Erase); ok && l.borrowsFlow(erased.T) && mode != types.Consuming {
			arg = erased.X
		}
		v := l.expr(arg)
		if flow == typed.NoFlow && !isBorrowed && !refuses && l.isOnlyCalledOrIndexed(arg.Type()) {
			p.unsaid = l.merged(p.unsaid, v)
		}
		if mode != types.Out {
			give(v, flow != typed.NoFlow || l.borrowsFlow(arg.Type()) || isBorrowed, refuses)
		}
		if isOutput(mode) && e.Kind != types.RefDecl {
			p.outputs = append(p.outputs, output{arg, flow})
		}
		return v
	}
	sig, isBorrowed := l.signatureOf(e), l.borrowedOperands(e)
	if sig.This != nil && u.this != nil {
		p.receiver = operand(u.this, sig.This.Mode, f.this, isBorrowed[0], !e.Is(types.Builtin))
	}
	for i, arg := range u.args {
		operand(arg, sig.Params[i].Mode, f.params[i], isBorrowed[1+i] && !l.isNoDiffParam(e, i), l.isNoDiffParam(e, i))
	}
	if i := len(u.args); e.Kind == types.SetDecl {
		give(last, f.params[i] != typed.NoFlow, l.isNoDiffParam(e, i))
	}
	return p
}

func (l *losses) differentiableCall(u callUse, e *entity, f *flows, p passing) *value {
	// held is what the call leaves in results that have no derivative.
	result, held := l.merged(p.taken, l.stopped(p.ignored)), l.stopped(p.taken, p.ignored)
	switch {
	case l.lambdaOf(l.receiverType(e)) != nil:
		l.when(result, func() { l.checkLosses(e, l.mode) })
	case !e.Is(types.Builtin|types.Synthesized) && !e.isTrivial():
		// It may have a custom derivative that reads or writes memory.
		if result = l.merged(result, l.source()); u.result.Kind == types.Void && len(p.outputs) == 0 {
			l.need(result)
		}
		l.checkPointerOutputs(u, f, p.outputs)
		for _, out := range []*value{result, held} {
			l.drops = append(l.drops, drop{p.ignored, out, typed.Loss{At: u.at}}, drop{p.unsaid, out, typed.Loss{At: u.at, IsWhole: true}})
		}
		l.when(p.ignored, func() {
			if result.matters || held.matters {
				l.sink.Warnf(diag.DerivativeLostInCall, u.at, "the derivative of an argument is lost, because its parameter in '%s' is not differentiable", qualifiedName(e)).
					Notef(e.Span, "it is declared here").Helpf("require its type to be IDifferentiable, or write 'detach(...)' around the argument")
			}
		})
	case e.Is(types.Builtin):
		l.when(p.taken, func() {
			if held.matters {
				l.reportLossInBuiltin(u, e)
			}
		})
	}
	if l.dropsReceiver(u, e) {
		l.when(p.receiver, func() {
			if result != nil && result.matters {
				l.sink.Warnf(diag.DerivativeLostInCall, u.at, "the derivative of the receiver is lost, because the interface that declares '%s' is not differentiable", e.Name).
					Helpf("call a method of an interface that inherits IDifferentiable, or write 'detach(...)' around the receiver")
			}
		})
	}
	for _, o := range p.outputs {
		switch {
		case l.borrowsFlow(o.place.Type()):
			l.assign(o.place, result)
		case o.flow == typed.NoFlow:
			l.assign(o.place, l.computed(o.place.Type(), held))
		case o.flow == typed.ValueFlow && setterIn(o.place) != nil:
			l.store(o.place, result, o.place.Span())
		case o.flow == typed.ValueFlow && !l.assign(o.place, result):
			l.when(result, func() {
				l.sink.Errorf(diag.DerivativeLostInOutput, o.place.Span(), "the derivative that '%s' gives this argument is lost, because it is not a differentiable place", qualifiedName(e)).
					Helpf("pass a local variable, or write 'no_diff' before the call")
			})
		}
	}
	switch {
	case f.result != typed.NoFlow || l.borrowsFlow(u.result) || l.borrowedOperands(e)[1+len(f.params)]:
		return result
	case e.isNoDiff():
		return nil
	case !e.Is(types.Builtin|types.Synthesized) && !e.isTrivial():
		held = l.merged(held, l.plainResult(u, p.taken, true))
	}
	return l.computed(u.result, held)
}

// plainResult stands for the result, of a type that is not differentiable, that the user's function makes from a value.
// Slang allows the loss, but not for a class, which it never differentiates. See also warnOfHolder.
func (l *losses) plainResult(u callUse, given *value, isWhole bool) *value {
	result, report := l.dropping(given, typed.Loss{At: u.at, IsWhole: isWhole}), l.sink.Warnf
	if u.result.IsClass() || l.isCalledOrIndexed(u.result) {
		report = l.sink.Errorf
	}
	l.when(given, func() {
		if result.matters {
			report(diag.DerivativeLostInCall, u.at, "the derivative of an argument is lost, because the result's type '%s' is not differentiable", u.result).Helpf(detachHelp)
		}
	})
	return result
}

// dropsReceiver reports the call of a requirement that takes `this` for a constant, on a value that is differentiable.
func (l *losses) dropsReceiver(u callUse, e *entity) bool {
	return u.this != nil && e.Is(types.Requirement) && !e.Is(types.Builtin) && e.declaredModes() != 0 && e.diffAttribute("NoDiffThis") == nil &&
		l.flowOf(u.this.Type()) == typed.ValueFlow && l.flowsOf(e).this == typed.NoFlow
}

// reportLossInBuiltin only warns of a function of the core, where Slang allows it.
func (l *losses) reportLossInBuiltin(u callUse, e *entity) {
	report := l.sink.Errorf
	if e.file.module == l.core.module {
		report = l.sink.Warnf
	}
	report(diag.DerivativeLostInCall, u.at, "the derivative of an argument is lost, because '%s' puts it in a value that is not differentiable", qualifiedName(e)).Helpf(detachHelp)
}

func (l *losses) checkPointerOutputs(u callUse, f *flows, outputs []output) {
	if f.hasValues() && slices.ContainsFunc(outputs, func(o output) bool { return o.flow == typed.PointerFlow && !o.place.Type().IsView() }) {
		l.sink.Errorf(diag.MixesValueAndPointerOutputs, u.at, "'%s' cannot be differentiated, because it has both differentiable values and an IDifferentiablePtrType output", u.callee.Decl.Name)
	}
}

// plainCall is the call of e, or of a function value, that lacks the derivative in question.
// Slang allows the loss of what it changes, so that is only a warning.
func (l *losses) plainCall(u callUse, e *entity, p passing) *value {
	if u.noDiff {
		return nil
	}
	given := l.merged(p.taken, p.ignored)
	result, changed := l.stopped(given), l.stopped(given)
	for _, o := range p.outputs {
		if l.canCarry(o.place.Type()) {
			l.assign(o.place, changed)
		}
	}
	l.when(given, func() {
		switch {
		case e != nil && l.isBackwardDerivative(e):
			l.refuseBackwardDerivative(e, u.at)
		case result.matters && l.flowOf(u.result) != typed.NoFlow && (e == nil || !e.isNoDiff()):
			l.explainPlainCall(l.sink.Errorf(diag.DerivativeLostInCall, u.at, "the derivative of this call is lost"), e)
		case changed.matters:
			l.explainPlainCall(l.sink.Warnf(diag.DerivativeLostInCall, u.at, "the derivative of what this call changes is lost"), e)
		}
	})
	if e != nil && !e.Is(types.Builtin) && !e.isNoDiff() && !l.canCarry(u.result) {
		return l.computed(u.result, l.plainResult(u, given, false))
	}
	return l.computed(u.result, result)
}

func (l *losses) explainPlainCall(d *diag.Diagnostic, e *entity) {
	if e == nil {
		d.Message += ", because a function value has none"
	} else {
		d.Message += ", because '" + qualifiedName(e) + "' has no " + directionOf(l.mode) + " derivative"
	}
	if e == nil || e.Is(types.Builtin) {
		d.Helpf("if that is meant, write 'no_diff' before the call")
		return
	}
	d.Notef(e.Span, "it is declared here").Helpf("mark it [Differentiable], or write 'no_diff' before the call")
}
