package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

func (c *Checker) call(x *syntax.Call) *operand {
	site := callSite{at: x.At, tried: c.tried == x, isNew: x.New}
	callee := c.expr(x.X)
	if op := c.entryOperation(callee, x); op != nil {
		return c.useEntryPoint(op, x)
	}
	args := c.arguments(x.Args)
	if callee.isBad() || anyBad(args) {
		return c.bad(x.At)
	}
	result := c.invoke(callee, args, site)
	if _, isCall := result.expr.(*typed.Call); site.tried && !isCall && !result.isBad() && !site.isNew {
		return c.errorf(diag.TryInvokeCalleeShouldThrow, x.At, "'try' needs a call that can throw")
	}
	return result
}

// invoke calls a function, a type or a callable value.
func (c *Checker) invoke(callee *operand, args []*operand, site callSite) *operand {
	if callee.mode == membersOperand && slices.ContainsFunc(callee.members, func(m member) bool { return m.Kind.IsCallable() }) && !site.isNew {
		return c.callMembers(callee, args, site)
	}
	if callee.mode == membersOperand && len(callee.members) == 1 && len(callee.members[0].params) > 0 && len(args) > 0 && !c.isInside(callee.members[0].entity) {
		callee = c.inferConstructedType(callee, args)
	}
	switch callee = c.single(callee); {
	case callee.mode == typeOperand:
		return c.construct(c.canon(callee.typ), args, site)
	case callee.isBad():
		return callee
	case callee.mode != valueOperand || site.isNew:
		return c.errorf(diag.ExpectedFunction, callee.at, "%s cannot be called", callee.describe())
	case callee.typ.Kind == types.Func:
		return c.callValue(c.value(callee), args, site)
	}
	found := c.lookupMember(c.opened(callee.typ), "operator()", allMembers)
	if found == nil {
		d := c.sink.Errorf(diag.CallOperatorNotFound, callee.at, "%s cannot be called", callee.describe())
		if _, isProperty := callee.expr.(*typed.Accessor); isProperty && len(args) == 0 {
			d.Helpf("a property is read without '()'")
		}
		return c.bad(callee.at)
	}
	return c.callMembers(&operand{mode: membersOperand, at: callee.at, members: found, receiver: c.value(callee)}, args, site)
}

func (c *Checker) callMembers(callee *operand, args []*operand, site callSite) *operand {
	k := c.resolve(callee, args, site)
	if k == nil {
		return c.bad(site.at)
	}
	return c.finishCall(k, callee.receiver, args, site)
}

func (c *Checker) callValue(f *operand, args []*operand, site callSite) *operand {
	k := &candidate{sig: signatureOfType(f.typ)}
	if c.tryCandidate(k, nil, args, site); k.failure != nil {
		c.report(k.failure, site.at)
		return c.bad(site.at)
	}
	if !c.finishArguments(k, args) {
		return c.bad(site.at)
	}
	call := &typed.Call{Node: node(k.sig.Result, site.at), Value: f.expr, Args: k.converted}
	c.routeCall(call, k.sig.Throws, site)
	return c.valueOf(call)
}

// markViewed notes the variables that a call is lent, since its non-escaping result depends on them.
func markViewed(call *typed.Call, sig *signature) {
	mark := func(place typed.Expr) {
		if v := rootVariable(place); v != nil {
			v.Captured = true
		}
	}
	if call.This != nil {
		mark(call.This)
	}
	for i, arg := range call.Args {
		if i < len(sig.Params) && sig.Params[i].Mode != types.In {
			mark(arg)
		}
	}
}

// finishCall builds the call of the chosen overload, and applies the rules that play no part in choosing it.
func (c *Checker) finishCall(k *candidate, written *operand, args []*operand, site callSite) *operand {
	if k.Kind == types.DeinitDecl || k.Kind == types.CopyDecl || k.Kind == types.SubscriptDecl {
		return c.errorf(diag.HookCalledByName, site.at, "'%s' cannot be called by name", k.Name)
	}
	if !c.checkUse(k.entity, site.at) || !c.finishArguments(k, args) || !c.sameOpenings(k, written, args) {
		return c.bad(site.at)
	}
	k.entity = k.callee()
	c.checkSpecialization(k, args, site.at)
	result := c.table.Apply(k.sig.Result, k.args)
	if k.Is(types.Synthesized) && k.Kind == types.InitDecl {
		return c.valueOf(c.memberwiseValue(result, k.converted, site.at))
	}
	if definition := c.linkedDefinition(k.entity); definition != nil {
		k.entity = definition
	}
	call := &typed.Call{Node: node(c.erase(result), site.at), Callee: c.table.Ref(&k.Decl, k.args), Args: k.converted}
	if call.T == nil {
		return c.dependsOnConcreteType(k.entity, result, site.at)
	} else if hasUnsized(result) || wrapsUnsized(result) {
		return c.errorf(diag.VarCannotBeUnsized, site.at, "'%s' cannot return an array of unknown length", k.Name)
	}
	receiver := c.receiverFor(k.member, written, site.at)
	switch {
	case receiver == nil && written != nil:
		call.This = written.expr
	case receiver == nil:
		if k.Is(types.Requirement) && k.outer[len(k.outer)-1].IsExistential() {
			return c.errorf(diag.CannotSpecializeGenericWithExistential, site.at, "'%s' is only a requirement of '%s'; call it on a type that conforms", k.Name, k.parent.Name)
		}
	case receiver.isBad():
		return receiver
	case k.sig.This.Mode == types.InOut && !receiver.typ.IsClass() && !c.requireMutable(receiver, diag.MutatingMethodOnImmutableValue, "call the mutating method '"+k.Name+"'"):
		return c.bad(site.at)
	case k.sig.This.Mode == types.InOut && receiver.typ.Kind == types.Named && receiver.typ.Decl.Is(types.NonCopyable) && c.isInputParam(receiver.expr):
		return c.errorf(diag.MutatingMethodOnFunctionInputParameterError, site.at, "'%s' would change a copy of the parameter, and '%s' cannot be copied", k.Name, receiver.typ)
	default:
		if call.This = receiver.expr; k.sig.This.Mode == types.ByRef {
			c.markChanged(receiver.expr)
		}
		c.warnOfLostChange(k, receiver, site.at)
	}
	if result.IsView() {
		markViewed(call, k.sig)
	}
	var thrown *types.Type
	if k.sig.Throws != nil {
		thrown = c.table.Apply(k.sig.Throws, k.args)
	}
	c.routeCall(call, thrown, site)
	if c.body != nil && k.Kind == types.FuncDecl && !k.Is(types.Builtin) && k.attribute("__readNone") == nil {
		c.body.notConstant = site.at
	}
	x := c.valueOf(call)
	if k.sig.returnsPlace {
		return c.pointee(x)
	}
	if source := openedOperand(result, written, args); source != nil {
		x.opening = source.opening
	} else if len(args) > 0 && k.Is(types.Builtin) && c.isCoreType(result, "DifferentialPair") {
		x.opening = args[0].opening
	}
	if k.attribute("NoDiscard") != nil {
		x.mustUse = k.entity
	}
	return x
}

// warnOfLostChange reports a mutating method called on a parameter that is the function's own copy.
func (c *Checker) warnOfLostChange(k *candidate, receiver *operand, at source.Span) {
	if v, ok := receiver.expr.(*typed.Var); ok && k.sig.This.Mode == types.InOut && !k.Is(types.Builtin) && isDeclared(receiver.typ, types.StructDecl) && c.isInputParam(v) {
		c.sink.Warnf(diag.MutatingMethodOnFunctionInputParameterWarning, at, "'%s' changes only this function's copy of '%s'", k.Name, v.Local.Name).
			Helpf("make the parameter 'inout', or copy it to a local if that is meant")
	}
}

// finishArguments checks that outputs are places and inputs readable, and fills in defaults.
func (c *Checker) finishArguments(k *candidate, args []*operand) bool {
	ok := true
	for i, x := range args {
		s := k.slots[i]
		switch {
		case isOutput(s.mode):
			ok = c.checkOutputArgument(x, s) && ok
		case x.mode == valueOperand:
			ok = !c.value(x).isBad() && ok
			c.warnOfConversion(x, s.typ, s.cost)
			c.warnOfDouble(x, s.typ, k)
			if i < len(k.sig.declared) && !k.Is(types.Builtin) {
				c.checkQualifiers(x, k.sig.declared[i])
			}
			if i < len(k.sig.declared) && k.sig.Params[i].Constexpr {
				c.checkConstexprArgument(x, k.sig.Params[i].Name)
			}
		}
	}
	for i, arg := range k.converted {
		if arg == nil && !k.Is(types.Synthesized) {
			given := c.defaultArgument(k.entity, i)
			if text := c.literalText(given); text != nil {
				c.noteHashed(text.Value)
			}
			k.converted[i] = &typed.DefaultArgument{Node: node(c.table.Apply(given.Type(), k.args), given.Span()), X: given, Args: k.args}
		}
	}
	return ok
}

func (c *Checker) checkOutputArgument(x *operand, s slot) bool {
	if !c.requireMutable(x, diag.ArgumentExpectedLvalue, "pass this as '"+s.mode.String()+"'") {
		return false
	}
	if c.isDerivedFrom(x.typ, s.typ) || s.typ.IsUnsized() || s.typ.IsPack() {
		return true
	}
	if s.typ.IsExistential() {
		c.sink.Errorf(diag.ConcreteArgumentToOutputInterface, x.at, "a value of type '%s' cannot be passed as '%s %s', because the callee may store another type in it", x.typ, s.mode, s.typ).
			Helpf("make the callee generic, or pass a variable of type '%s'", s.typ)
		return false
	}
	from, isNumeric := c.numericOf(x.typ)
	to, _ := c.numericOf(s.typ)
	if isNumeric && from.class == integers && to.class == integers && from.sameShape(to) && s.mode != types.ByRef {
		return true
	}
	c.sink.Errorf(diag.ArgumentExpectedLvalue, x.at, "a value of type '%s' cannot be passed as '%s %s': the types must be the same", x.typ, s.mode, s.typ)
	return false
}

func (c *Checker) routeCall(call *typed.Call, thrown *types.Type, site callSite) {
	switch {
	case thrown == nil && site.tried:
		c.sink.Errorf(diag.TryInvokeCalleeShouldThrow, site.at, "'try' needs a call that can throw, and this one cannot")
	case thrown != nil && !site.tried:
		c.sink.Errorf(diag.MustUseTryClauseToCallAThrowFunc, site.at, "this call can throw '%s'", thrown).Helpf("put 'try' before it")
	case thrown != nil:
		call.Handler = c.routeError(c.canon(thrown), site.at, errorRoute{"try", diag.UncaughtTryInsideDefer, diag.UncaughtTryCallInNonThrowFunc, diag.ErrorTypeOfCalleeIncompatibleWithCaller})
	}
}

func (c *Checker) tryCall(x *syntax.Unary) *operand {
	call, ok := syntax.Unparen(x.X).(*syntax.Call)
	if !ok {
		return c.errorf(diag.TryClauseMustApplyToInvokeExpr, x.At, "'try' must be followed by a call")
	}
	outer := c.tried
	c.tried = call
	result := c.expr(call)
	c.tried = outer
	return result
}
