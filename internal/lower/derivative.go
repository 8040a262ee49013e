package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// The body of what fwd_diff, bwd_diff or value_and_bwd_diff names takes its pairs apart, and calls
// a function with an ir.Request, which package autodiff writes.

func isPair(t *types.Type) bool {
	return t.IsBuiltin("DifferentialPair") || t.IsBuiltin("DifferentialPtrPair")
}

// halves returns the places of a pair's primal and differential.
func (f *function) halves(pair *place) (primal, differential *place) {
	return f.field(pair, typed.PairPrimal), f.field(pair, typed.PairDifferential)
}

// pairOf returns a temporary pair, in which the differential has been given the shape of the primal.
func (f *function) pairOf(t *types.Type, primal, differential *ir.Inst) *place {
	pair := f.spill(f.assemble(t, []*ir.Inst{primal, differential}), t)
	f.fitPair(exporting, pair)
	return pair
}

func (f *function) fitPair(how fitting, pair *place) {
	primal, differential := f.halves(pair)
	f.fit(how, primal, differential)
}

// coercePair is coerce for a temporary pair.
func (f *function) coercePair(pair *place, to *types.Type) *ir.Inst {
	f.fitPair(importing, pair)
	return f.coerceParts(pair, to)
}

// emptyPlace returns a temporary for a callee's out parameter.
func (f *function) emptyPlace(t *types.Type, convention ir.Convention) *place {
	p := f.temporary(t)
	if convention != ir.ByOut || !f.isOwned(t) {
		f.fill(p.inst, f.b.Zero(f.irType(t)))
	}
	return p
}

// A derivativeCall gathers the arguments of a function with an ir.Request.
type derivativeCall struct {
	*function
	callee *instance
	primal *prototype
	rules  *ir.Rules
	flows  []typed.Flow
	args   []*ir.Inst
	// after hands the outputs back.
	after []func()
}

func (f *function) derivativeBody(d *typed.Derivative) {
	primal := f.table.Ref(d.Primal, f.inst.key.ref.Args())
	if custom := f.standInFor(primal, d.Mode); custom.Decl != nil {
		f.forwardTo(custom, false)
		return
	}
	c := &derivativeCall{function: f, primal: f.prototype(primal)}
	c.flows = f.spreadFlows(primal, d.This.Flow, func(i int) typed.Flow { return d.Params[i].Flow })
	c.rules = f.rulesByFlow(c.primal, c.flows, d.Result.Flow)
	c.callee = f.requestOf(c.primalOf(primal, d.Mode), d.Mode)

	params := make([]*place, len(f.params))
	for i := range params {
		params[i] = f.forwarded(i)
	}
	f.returnValue(func() *ir.Inst {
		if d.Mode == typed.Forward {
			return c.forward(params, d.Result.Flow)
		}
		return c.backward(params)
	})
}

// standInFor returns the user's own derivative if that can take this function's pairs just as they are, as it does in slangc.
func (f *function) standInFor(primal types.Ref, mode typed.DerivativeMode) types.Ref {
	if mode == typed.ValueAndBackward || f.inst.proto.hasThis || interfaceOf(primal.Decl) != nil {
		return types.Ref{}
	}
	_, how := f.substituted(primal)
	custom, own := how.Custom[mode], f.inst.proto
	hasShape := func(p parameter) bool { return f.needsFit(p.typ, exporting) }
	if custom.Decl == nil || slices.ContainsFunc(own.params, hasShape) || f.needsFit(own.result, exporting) {
		return types.Ref{}
	}
	return custom
}

// primalOf returns what is differentiated: the primal's own instance if that has the call's rules, or else a function that calls it.
func (c *derivativeCall) primalOf(primal types.Ref, mode typed.DerivativeMode) *instance {
	if owner := interfaceOf(primal.Decl); owner == nil || !primal.Args()[len(owner.Generics)-1].IsExistential() {
		if callee, how := c.substituted(c.implementation(primal)); c.passesDerivatives(callee, how) {
			in := c.specialized(instanceKey{ref: callee, target: c.constants(mode), differentiated: true})
			if rules := in.fn.Rules; in.fn.Sig.Equal(c.signature(c.primal)) && slices.Equal(rules.Params, c.rules.Params) && rules.Result == c.rules.Result {
				return in
			}
		}
	}
	key := instanceKey{role: primalGlue, ref: c.inst.key.ref, target: c.constants(mode), differentiated: true}
	if in := c.memo[key]; in != nil {
		return in
	}
	in := c.newInstance(key, primal.String(), primal.Decl.Span, true)
	in.fn.Rules = c.rules
	return c.define(in, c.primal, func(g *function) { g.forwardTo(primal, false) })
}

// constants returns those that the derivative is specialized to, as a target for the primal's parameters.
func (c *derivativeCall) constants(mode typed.DerivativeMode) *types.Type {
	if c.inst.key.target == nil {
		return nil
	}
	given, constants := c.inst.key.target.Args, slices.Repeat([]*types.Type{c.table.Void}, len(c.flows))
	for i, param := range c.primal.params {
		if mode == typed.Forward || param.mode != types.Out || c.flows[i] == typed.ValueFlow {
			constants[i], given = given[0], given[1:]
		}
	}
	return c.table.Of(types.Pack, constants...)
}

// requestOf returns the function that asks for a derivative. That of forward mode can be differentiated in turn.
func (f *function) requestOf(primal *instance, mode typed.DerivativeMode) *instance {
	key := instanceKey{role: requestGlue, ref: f.inst.key.ref, target: f.inst.key.target}
	if in := f.memo[key]; in != nil {
		return in
	}
	request := &ir.Request{Primal: primal.fn, Direction: [...]ir.Direction{typed.Forward: ir.Forward, typed.Backward: ir.Backward, typed.ValueAndBackward: ir.Gradient}[mode]}
	in, rules := f.newInstance(key, f.inst.name, f.inst.demandedAt, true), primal.fn.Rules
	in.fn.Request, in.fn.Builtin, in.proto = request, primal.fn.Builtin, primal.proto
	in.fn.Sig = f.mod.Types.DerivativeSignature(primal.fn.Sig, rules.Params, rules.Result, request.Direction)
	in.calls = []edge{{to: primal, at: f.b.Span}, {to: f.supportInstance(), at: f.b.Span}}
	if slices.ContainsFunc(primal.proto.params, func(p parameter) bool { return f.repr(p.typ).nonEscaping }) {
		in.writes = pointedTo // the differentials of a span's elements
	}
	if mode == typed.Forward {
		in.fn.Rules = forwardRules(rules)
	}
	return in
}

// withdrawRequests leaves out the derivatives that no entry point reaches, which may be meant for another target.
func (l *lowerer) withdrawRequests() {
	if l.support == nil || l.layout == nil {
		return
	}
	for _, in := range l.instances {
		if in.fn.Request != nil && !in.runs {
			in.fn.Request = nil
			l.rebuild(in, func(f *function) { f.b.Unreachable() })
		}
	}
}

// forwardRules returns those of the forward derivative of a function with the given ones.
func forwardRules(primal *ir.Rules) *ir.Rules {
	rules := &ir.Rules{Result: primal.Result}
	for _, isDifferentiable := range primal.Params {
		if rules.Params = append(rules.Params, isDifferentiable); isDifferentiable {
			rules.Params = append(rules.Params, true)
		}
	}
	if primal.Result {
		rules.Params = append(rules.Params, true)
	}
	return rules
}

// convention is that of the next argument.
func (c *derivativeCall) convention() ir.Convention {
	return c.callee.fn.Sig.Params[len(c.args)].Convention
}

func (c *derivativeCall) pass(p *place) {
	switch c.convention() {
	case ir.ByValue, ir.ByConsume:
		c.args = append(c.args, c.consume(p))
	case ir.ByBorrow:
		c.args = append(c.args, c.address(p))
	default:
		c.noteChange(p)
		c.args = append(c.args, c.address(p))
	}
}

// passEmpty passes a new temporary for an output.
func (c *derivativeCall) passEmpty(t *types.Type) *place {
	p := c.emptyPlace(t, c.convention())
	c.pass(p)
	return p
}

func (c *derivativeCall) call() *ir.Inst {
	v := c.handled(c.b.Call(c.use(c.callee), c.args...), c.primal, nil)
	for _, step := range c.after {
		step()
	}
	return v
}

func (c *derivativeCall) forward(params []*place, result typed.Flow) *ir.Inst {
	for i, param := range c.primal.params {
		switch {
		case c.flows[i] == typed.NoFlow:
			c.pass(params[i])
		case param.mode == types.Out:
			primal := c.passEmpty(param.typ)
			tangent := c.outputTangent(param.typ, c.rules.Params[i])
			c.after = append(c.after, func() {
				c.assign(params[i], c.consume(c.pairOf(params[i].typ, c.consume(primal), tangent())))
			})
		default:
			c.passPair(params[i], c.rules.Params[i])
		}
	}
	if result == typed.NoFlow {
		return c.call()
	}
	tangent := c.outputTangent(c.primal.result, c.rules.Result)
	return c.consume(c.pairOf(c.inst.proto.result, c.orUnit(c.call()), tangent()))
}

// outputTangent passes a place for the tangent of an output, if that has one, and returns what gives it after the call.
func (c *derivativeCall) outputTangent(t *types.Type, isPassed bool) func() *ir.Inst {
	if !isPassed {
		return func() *ir.Inst { return c.zeroDifferential(t) }
	}
	p := c.passEmpty(c.differential(t).Type)
	return func() *ir.Inst { return c.consume(p) }
}

// passPair passes an input and its tangent. One that needs fitting is copied first, unless the program expects it to change.
func (c *derivativeCall) passPair(pair *place, withTangent bool) {
	primal, tangent := c.halves(pair)
	isChanged := c.convention() >= ir.ByInOut
	if withTangent && c.needsFit(primal.typ, importing) {
		if !isChanged {
			tangent = c.spill(c.ownedDifferential(primal.typ, tangent), tangent.typ)
		}
		c.fit(importing, primal, tangent)
	}
	if c.pass(primal); withTangent {
		c.pass(tangent)
	}
	if isChanged {
		c.after = append(c.after, func() { c.fitPair(exporting, pair) })
	}
}

// ownedDifferential gives a value that equals the differential of a t in p, even if that cannot be copied.
func (f *function) ownedDifferential(t *types.Type, p *place) *ir.Inst {
	if f.isCopyable(p.typ) || f.obstacleTo(p) == nil {
		return f.consume(p)
	}
	sum := f.spill(f.zeroDifferential(t), p.typ)
	f.addDifferentials(t, sum, p)
	return f.consume(sum)
}

func (c *derivativeCall) backward(params []*place) *ir.Inst {
	for i, param := range c.primal.params {
		flow, isPassed := c.flows[i], c.rules.Params[i]
		if param.mode == types.Out {
			c.passEmpty(param.typ)
			switch {
			case flow == typed.ValueFlow && isPassed:
				c.pass(c.spill(c.ownedDifferential(param.typ, params[0]), params[0].typ))
			case isPassed:
				c.passEmpty(c.differential(param.typ).Type)
			}
			if flow == typed.ValueFlow {
				params = params[1:]
			}
			continue
		}
		c.passInput(params[0], flow, isPassed)
		params = params[1:]
	}
	switch {
	case !c.rules.Result:
	case c.irType(c.primal.result).IsView():
		c.args = append(c.args, c.zeroDifferential(c.primal.result))
	default:
		c.args = append(c.args, c.ownedDifferential(c.primal.result, params[0]))
	}
	return c.call()
}

// passInput passes what reverse mode needs for a parameter that is not `out`.
func (c *derivativeCall) passInput(p *place, flow typed.Flow, withAdjoint bool) {
	isChanged := c.convention() >= ir.ByInOut
	if flow == typed.NoFlow {
		if c.callee.fn.Request.Direction != ir.Gradient || c.convention() != ir.ByInOut {
			p = c.expendable(p)
		}
		c.pass(p)
		return
	}
	primal, adjoint := c.halves(p)
	c.pass(c.expendable(primal))
	if flow == typed.PointerFlow {
		adjoint = c.spill(c.consume(adjoint), adjoint.typ)
		c.fit(importing, primal, adjoint)
	} else {
		if !isChanged {
			c.clearDifferential(primal.typ, adjoint)
		}
		c.after = append(c.after, func() { c.fitPair(exporting, p) })
	}
	if withAdjoint {
		c.pass(adjoint)
	}
}

// expendable returns the next argument, or a copy if the primal function would change it or use it up.
func (c *derivativeCall) expendable(p *place) *place {
	switch convention := c.convention(); {
	case convention == ir.ByValue || convention == ir.ByBorrow || p.root.storage == temporary:
		return p
	case c.mayCopy(p.typ):
		return c.spill(c.copyOf(p), p.typ)
	}
	d := c.errorf(inArguments, diag.CopyOfMoveOnly, "reverse mode must keep a copy of the '%s' that '%s' changes or consumes, but that is move-only", p.typ, c.primal.decl.Name)
	c.explainMoveOnly(d.Helpf("make it a local of that function; or, if it is inout and needs no derivative, mark it no_diff and use value_and_bwd_diff"), p.typ)
	return c.spill(c.placeholder(p.typ), p.typ)
}
