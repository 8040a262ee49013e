package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// derivativeOperators are the spellings of the modes.
var derivativeOperators = [...]string{"fwd_diff", "bwd_diff", "value_and_bwd_diff"}

// DerivativeOf implements typed.Derivatives.
func (c *Checker) DerivativeOf(callable *types.Decl) *typed.Derivative {
	if facts := c.entityOf(callable).diff; facts != nil {
		return facts.derivative
	}
	return nil
}

// callee is the function that a call of the member reaches.
func (m member) callee() *entity {
	if m.derivative != nil {
		return m.derivative
	}
	return m.entity
}

// differentiate checks `fwd_diff(f)` and its kin. Each overload of f that has such a derivative stays a candidate, ranked
// and inferred as f is, but with the derivative's signature.
func (c *Checker) differentiate(x *syntax.Builtin) *operand {
	mode := typed.DerivativeMode(slices.Index(derivativeOperators[:], x.Name))
	f := c.functionsOf(c.expr(x.Args[0]))
	if f.isBad() {
		return f
	}
	result := *f
	result.at, result.members = x.At, nil
	for _, m := range f.members {
		if definition := c.linkedDefinition(m.entity); definition != nil && m.derivative == nil {
			m.entity = definition
		}
		primal := m.callee()
		if !c.modesOf(primal).has(mode) && c.isVisible(m.entity) {
			continue
		}
		if c.lambdaOf(c.receiverType(primal)) != nil {
			c.checkLosses(primal, mode)
		}
		// A method that is named alone may be meant for `this`, or for its first argument.
		hasReceiver := c.signatureOf(primal).This != nil
		if hasReceiver && (f.receiver != nil || m.implicit != nil) {
			m.derivative = c.derive(primal, mode, true)
			result.members = append(result.members, m)
		}
		if !hasReceiver || f.receiver == nil {
			m.derivative = c.derive(primal, mode, false)
			result.members = append(result.members, m)
		}
	}
	if result.members == nil {
		c.explainNoDerivative(f, mode)
		return c.bad(x.At)
	}
	return &result
}

// functionsOf returns the overloads that an operand would call.
func (c *Checker) functionsOf(x *operand) *operand {
	f := &operand{mode: membersOperand, at: x.at}
	if x.mode == membersOperand && slices.ContainsFunc(x.members, member.isOverloadable) {
		*f = *x
	} else if x = c.single(x); x.isBad() {
		return x
	} else if x.mode == typeOperand {
		f.members = slices.DeleteFunc(c.initializers(x.typ), func(m member) bool { return m.Is(types.Synthesized) })
	} else if x.mode == valueOperand {
		f.members, f.receiver = c.lookupMember(c.opened(x.typ), "operator()", allMembers), c.value(x)
	}
	f.members = slices.DeleteFunc(slices.Clone(c.unfold(f.members, nil)), func(m member) bool { return m.Kind != types.FuncDecl && m.Kind != types.InitDecl })
	if c.countTrials(len(f.members), 1, x.at); len(f.members) == 0 {
		return c.errorf(diag.ExpectedFunction, x.at, "expected a function, a method or a lambda, found %s", x.describe())
	}
	return f
}

func (c *Checker) receiverType(e *entity) *types.Type {
	if this := c.signatureOf(e).This; this != nil {
		return this.Type
	}
	return c.table.Void
}

func (c *Checker) explainNoDerivative(f *operand, mode typed.DerivativeMode) {
	e := f.members[0].callee()
	if c.isBackwardDerivative(e) {
		c.refuseBackwardDerivative(e, f.at)
		return
	}
	d := c.sink.Errorf(diag.NotMarkedDifferentiable, f.at, "'%s' has no %s derivative", displayName(e), directionOf(mode))
	if !e.Is(types.Builtin) {
		d.Notef(e.Span, "it is declared here").Helpf("mark it [Differentiable], or give it a custom derivative that is visible here")
	}
}

func directionOf(mode typed.DerivativeMode) string {
	if mode == typed.Forward {
		return "forward"
	}
	return "backward"
}

func (c *Checker) isBackwardDerivative(e *entity) bool {
	d := c.DerivativeOf(&e.Decl)
	return d != nil && d.Mode != typed.Forward
}

// derivedFrom lists the primal of a derivative, and the user's functions that stand in for it.
func (c *Checker) derivedFrom(e *entity) []*entity {
	d := c.DerivativeOf(&e.Decl)
	if d == nil {
		return nil
	}
	sources := []*entity{c.entityOf(d.Primal)}
	for _, k := range c.customsOf(sources[0]) {
		if c.modesGivenBy(k).has(d.Mode) {
			sources = append(sources, k.user)
		}
	}
	return sources
}

// derive returns the one declaration of a derivative. If bound, it keeps the primal's receiver.
func (c *Checker) derive(primal *entity, mode typed.DerivativeMode, bound bool) *entity {
	known := &primal.diffFacts().static[mode]
	if bound {
		known = &primal.diff.bound[mode]
	}
	if *known == nil {
		e := c.synthesizeBeside(primal, derivativeOperators[mode]+"("+qualifiedName(primal)+")")
		if !bound {
			e.Flags |= types.Static
		}
		defer c.leave(c.enter(e))
		c.deriveSignature(e, primal, mode)
		*known = e
	}
	return *known
}

func qualifiedName(e *entity) string {
	if e.isAccessor() {
		return displayName(e.parent) + "." + e.Name
	}
	return displayName(e)
}

// synthesizeBeside declares a function that shares the generic parameters and the constraints of another.
func (c *Checker) synthesizeBeside(like *entity, name string) *entity {
	if like.isAccessor() {
		like = like.parent
	}
	e := c.synthesize(types.FuncDecl, name, like.Span, like.parent)
	e.Flags = types.Synthesized | like.Flags&types.Builtin
	c.envOf(like)
	e.file, e.scope, e.env, e.Generics, e.params = like.file, like.scope, like.env, like.Generics, like.params
	return e
}

// deriveSignature applies the rules that typed.Derivative states.
func (c *Checker) deriveSignature(e, primal *entity, mode typed.DerivativeMode) {
	from, given := c.signatureOf(primal), c.flowsOf(primal)
	sig, d, own := &signature{isVariadic: from.isVariadic, hasError: from.hasError}, &typed.Derivative{Primal: &primal.Decl, Mode: mode}, &flows{}
	add := func(p typed.Param, flow typed.Flow) typed.Source {
		p, ok := c.deriveParam(p, flow, mode)
		if !ok {
			return typed.Source{Param: -1, Flow: flow}
		}
		sig.Params, own.params = append(sig.Params, p), append(own.params, flow)
		return typed.Source{Param: len(sig.Params) - 1, Flow: flow}
	}
	d.This, d.Result = typed.Source{Param: -1}, typed.Source{Param: -1, Flow: given.result}
	if from.This != nil && e.Is(types.Static) {
		d.This = add(*from.This, given.this)
	} else if from.This != nil {
		this, _ := c.deriveParam(*from.This, typed.NoFlow, mode)
		sig.This, own.this = &this, given.this
	}
	for i, p := range from.Params {
		d.Params = append(d.Params, add(p, given.params[i]))
	}
	sig.Result, sig.Throws, own.result = from.Result, from.Throws, given.result
	if mode == typed.Forward {
		sig.Result = c.pairOf(from.Result, given.result)
	} else if given.result == typed.ValueFlow {
		d.Result = add(typed.Param{Name: "dResult", Type: from.Result, Mode: types.Out}, given.result)
	}
	if mode == typed.Backward {
		sig.Result, own.result = c.table.Void, typed.NoFlow
	}
	sig.required = len(sig.Params)
	e.signature, e.diff = sig, &diffFacts{derivative: d, flows: own}
}

// deriveParam gives false for a parameter that the derivative lacks.
func (c *Checker) deriveParam(p typed.Param, flow typed.Flow, mode typed.DerivativeMode) (typed.Param, bool) {
	switch {
	case mode == typed.Forward:
	case p.Mode == types.Out && flow == typed.ValueFlow:
		p.Type, p.Mode = c.differentialOf(p.Type, flow), types.In
		return p, true
	case p.Mode == types.Out:
		return p, false
	case flow == typed.ValueFlow:
		p.Mode = types.InOut
	case flow == typed.NoFlow && p.Mode == types.InOut && mode == typed.Backward:
		p.Mode = types.In
	}
	p.Type, p.Constexpr = c.pairOf(p.Type, flow), p.Constexpr && flow == typed.NoFlow
	return p, true
}

// pairOf returns what holds a value of type t with its derivative; for a pack, each of its elements.
func (c *Checker) pairOf(t *types.Type, flow typed.Flow) *types.Type {
	switch {
	case flow == typed.NoFlow:
		return t
	case t.IsPack():
		return c.table.Expand(c.pairOf(c.table.Each(t), flow))
	case flow == typed.PointerFlow:
		return c.coreType("DifferentialPtrPair", t)
	}
	return c.coreType("DifferentialPair", t)
}

// noDiff checks `no_diff x`.
func (c *Checker) noDiff(x *syntax.Unary) *operand {
	result := c.rvalue(x.X)
	if result.isBad() {
		return result
	}
	switch inner := syntax.Unparen(x.X).(type) {
	case *syntax.Call, *syntax.Index, *syntax.Cast:
	default:
		if tried, ok := inner.(*syntax.Unary); !ok || tried.Op != "try" {
			c.sink.Errorf(diag.InvalidUseOfNoDiff, x.At, "'no_diff' applies to a call or a subscript").Helpf("write 'detach(...)' for any other value")
			return result
		}
	}
	if b := c.body; b != nil && b.outer == nil && b.entity.Kind.IsCallable() && !c.mayBeDifferentiated(b.entity) {
		c.sink.Errorf(diag.NoDiffOutsideDifferentiable, x.At, "'no_diff' has no meaning here, because '%s' is not differentiable", qualifiedName(b.entity))
	}
	switch expr := result.expr.(type) {
	case *typed.Call:
		expr.NoDiff = true
	case *typed.Accessor:
		expr.NoDiff = true
	default:
		return c.detached(result)
	}
	return result
}

// detached returns a value through which no derivative flows.
func (c *Checker) detached(x *operand) *operand {
	if x.isBad() || isConstant(x.expr) || c.flowOf(x.typ) == typed.NoFlow {
		return x
	}
	callee := c.table.Ref(&c.coreEntity(typed.DetachFunc).Decl, []*types.Type{x.typ})
	return c.valueOf(&typed.Call{Node: node(x.typ, x.at), Callee: callee, Args: []typed.Expr{x.expr}, NoDiff: true})
}
