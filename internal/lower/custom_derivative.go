package lower

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// A customCall is the body of a function that has the convention of an ir.Direction, and calls the user's derivative with pairs.
type customCall struct {
	*function
	callee types.Ref
	primal *instance
	flows  []typed.Flow
	result typed.Flow
	// places are the parameters that have yet to be passed on.
	places []*place
	args   []typed.Expr
	// after hands the outputs back.
	after []func()
}

func (l *lowerer) attachCustomDerivatives(primal *instance, how *typed.Differentiability) {
	if callee := how.Custom[typed.Forward]; callee.Decl != nil {
		adapter := l.adapter(instanceKey{role: customForwardGlue, differentiated: true}, primal, callee, how, (*customCall).forward)
		adapter.Rules, primal.fn.Rules.Forward = forwardRules(primal.fn.Rules), adapter
	}
	if callee := how.Custom[typed.Backward]; callee.Decl != nil {
		primal.fn.Rules.Backward = l.adapter(instanceKey{role: customBackwardGlue}, primal, callee, how, (*customCall).backward)
	}
}

func (l *lowerer) adapter(key instanceKey, primal *instance, callee types.Ref, how *typed.Differentiability, build func(*customCall) *ir.Inst) *ir.Func {
	key.ref = primal.key.ref
	in := l.memo[key]
	if in == nil {
		in = l.newInstance(key, callee.String(), callee.Decl.Span, true)
		mode, rules, proto := ir.Forward, primal.fn.Rules, &prototype{result: primal.proto.result, throws: primal.proto.throws}
		if key.role == customBackwardGlue {
			mode, proto.result = ir.Backward, l.table.Void
		}
		for i, param := range primal.proto.params {
			if proto.params = append(proto.params, param); rules.Params[i] {
				proto.params = append(proto.params, parameter{typ: l.differential(param.typ).Type})
			}
		}
		if rules.Result {
			proto.params = append(proto.params, parameter{typ: l.differential(primal.proto.result).Type})
		}
		l.define(in, proto, func(f *function) {
			c := &customCall{function: f, callee: callee, primal: primal, flows: l.declaredFlows(key.ref, how), result: how.Result}
			for i := range f.params {
				c.places = append(c.places, f.forwarded(i))
			}
			f.returnValue(func() *ir.Inst { return build(c) })
		})
		in.fn.Sig = l.mod.Types.DerivativeSignature(primal.fn.Sig, rules.Params, rules.Result, mode)
	}
	primal.calls = append(primal.calls, edge{to: in, at: primal.fn.Span})
	return in.fn
}

func (c *customCall) next() *place {
	p := c.places[0]
	c.places = c.places[1:]
	return p
}

// nextDifferential returns the next parameter if there is one for the differential of a t, and else a stand-in.
func (c *customCall) nextDifferential(t *types.Type, isPassed bool) *place {
	if isPassed {
		return c.next()
	}
	return c.zeroPlace(t)
}

func (c *customCall) zeroPlace(t *types.Type) *place {
	return c.spill(c.zeroDifferential(t), c.differential(t).Type)
}

// nextType is that of the user's next parameter.
func (c *customCall) nextType() *types.Type { return c.prototype(c.callee).params[len(c.args)].typ }

func (c *customCall) pass(p *place) { c.args = append(c.args, c.expression(p)) }

func (c *customCall) call() *ir.Inst {
	v := c.invoke(request{callee: c.callee, args: c.args, result: c.prototype(c.callee).result})
	for _, step := range c.after {
		step()
	}
	return v
}

// passPair passes a pair of the values in two places, and returns its differential. If isChanged, they get their final values back.
// A value whose hooks would show a copy is moved there instead, and back again on every way out.
func (c *customCall) passPair(how fitting, isChanged bool, parts ...*place) *place {
	t, values, isMoved := c.nextType(), make([]*ir.Inst, len(parts)), make([]bool, len(parts))
	for i, p := range parts {
		if isMoved[i] = p.root.storage != temporary && c.isHooked(p.typ); isMoved[i] {
			values[i] = c.takeRaw(c.address(p))
		} else {
			values[i] = c.consume(p)
		}
	}
	pair := c.spill(c.assemble(t, values), t)
	lent := c.lent(pair)
	for i, p := range parts {
		if isMoved[i] {
			c.restoreLater(c.field(pair, i), p)
		} else if isChanged {
			c.after = append(c.after, func() { c.assign(p, c.consume(c.field(pair, i))) })
		}
	}
	primal, differential := c.halves(lent)
	c.fit(how, primal, differential)
	c.pass(lent)
	return differential
}

// restoreLater moves a half of a pair back to the raw place that it came from, at the end of the function.
func (c *customCall) restoreLater(half, origin *place) {
	end := c.b.Defer()
	c.b.In(end.Regions()[0], func() {
		c.fillRaw(c.address(origin), c.b.Take(c.address(half)))
		c.b.Exit(end)
	})
}

// split assigns two outputs from a temporary pair.
func (c *customCall) split(pair *place, outputs ...*place) {
	for i, p := range outputs {
		c.assign(p, c.consume(c.field(pair, i)))
	}
}

func (c *customCall) forward() *ir.Inst {
	rules := c.primal.fn.Rules
	for i, param := range c.primal.proto.params {
		primal := c.next()
		if c.flows[i] == typed.NoFlow {
			c.pass(primal)
			continue
		}
		tangent := c.nextDifferential(param.typ, rules.Params[i])
		if param.mode == types.Out {
			pair := c.emptyPlace(c.nextType(), ir.ByOut)
			c.pass(c.variable(localVariable, pair.inst, pair.typ, ""))
			c.after = append(c.after, func() {
				c.fitPair(importing, pair)
				c.split(pair, primal, tangent)
			})
			continue
		}
		c.passPair(exporting, param.isInOut(), primal, tangent)
	}
	v := c.call()
	if c.result == typed.NoFlow {
		return v
	}
	pair := c.spill(v, c.prototype(c.callee).result)
	c.fitPair(importing, pair)
	p, d := c.halves(pair)
	c.assign(c.nextDifferential(p.typ, rules.Result), c.consume(d))
	return c.consume(p)
}

func (c *customCall) backward() *ir.Inst {
	rules := c.primal.fn.Rules
	for i, param := range c.primal.proto.params {
		primal, flow := c.next(), c.flows[i]
		var adjoint *place
		if flow != typed.NoFlow {
			adjoint = c.nextDifferential(param.typ, rules.Params[i])
		}
		switch {
		case param.mode == types.Out:
			c.passOutput(primal, adjoint, flow)
		case flow == typed.NoFlow:
			c.pass(primal)
		case flow == typed.PointerFlow:
			c.passPair(exporting, false, primal, adjoint)
		case param.isInOut():
			c.passPair(raising, true, primal, adjoint)
		default:
			d := c.passPair(exporting, false, primal, c.zeroPlace(param.typ))
			c.after = append(c.after, func() { c.addDifferentials(param.typ, adjoint, d) })
		}
	}
	if c.result == typed.ValueFlow {
		c.passAdjoint(c.nextDifferential(c.primal.proto.result, rules.Result))
	}
	return c.call()
}

// passAdjoint passes that of an output, whose value is not known here.
func (c *customCall) passAdjoint(adjoint *place) {
	if c.needsFit(adjoint.typ, raising) {
		adjoint = c.spill(c.consume(adjoint), adjoint.typ)
		c.raiseFlags(adjoint)
	}
	c.pass(adjoint)
}

func (c *customCall) passOutput(primal, adjoint *place, flow typed.Flow) {
	if primal.root.storage == outParameter {
		c.assign(primal, c.defaultValue(primal.typ))
	}
	if flow == typed.ValueFlow {
		c.passAdjoint(adjoint)
	}
	if adjoint != nil {
		c.after = append(c.after, func() { c.assign(adjoint, c.zeroDifferential(primal.typ)) })
	}
}
