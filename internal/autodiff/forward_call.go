package autodiff

import (
	"fmt"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
)

// maxOrder ends the chain of derivatives that a function needs if it calls its own. Each is about thrice the size of the last.
const maxOrder = 8

// defineForward makes a function with a Request call the derivative that it asks for.
func (d *differentiator) defineForward(f *ir.Func) {
	b := ir.NewBuilder(d.m, nil)
	params := b.Begin(f)
	b.Return(rethrow(b, b.Call(d.forwardOf(whole(f.Request.Primal)), params...), func() {}))
}

// forwardOf returns the forward derivative of a variant: the user's own, or one that define will give a body.
func (d *differentiator) forwardOf(v variant) *ir.Func {
	if custom := v.f.Rules.Forward; custom != nil {
		return custom
	}
	if d.forwards[v] == nil {
		f := d.newFunc("fwd_diff", v.f, d.signature(v, ir.Forward))
		f.Rules = d.forwardRules(v)
		path, primal := d.path, d.info(v.f)
		d.forwards[v], d.funcs[f] = f, &funcInfo{
			reachesCustom: primal.reachesCustom, order: primal.order + 1,
			build: func() { d.on(path, func() { d.buildForward(f, v) }) },
		}
	}
	return d.forwards[v]
}

// forwardRules returns those by which the forward derivative of a variant is differentiated in turn.
func (d *differentiator) forwardRules(v variant) *ir.Rules {
	rules := &ir.Rules{Result: v.f.Rules.Result, Prefer: v.f.Rules.Prefer}
	for i, p := range v.f.Sig.Params {
		if rules.Params = append(rules.Params, v.f.Rules.Params[i]); v.has(i) {
			rules.Params = append(rules.Params, d.hasTangent(d.tangentOf(p.Value())))
		}
	}
	if v.result {
		rules.Params = append(rules.Params, d.hasTangent(d.tangentOf(v.f.Sig.Result)))
	}
	return rules
}

// call emits out, the copy of a call, as a call of the derivative if it needs one.
func (w *forwarder) call(in, out *ir.Inst) {
	v, isActive := w.callee(w.activity, in)
	if isActive && !w.canDerive(in) {
		v, isActive = variant{}, false
	}
	keeps := in.Op == ir.OpCall && in.Func.Rules != nil && in.Func.Rules.Keeps
	for i, x := range in.Args {
		if w.has(x) && isOutput(in.Passes(i)) && !keeps && (!isActive || !v.has(i)) {
			w.reset(x)
		}
	}
	if isActive {
		w.callDerivative(in, out, v)
		return
	}
	w.b.Append(out)
	w.regions(in, out)
	if w.has(in) {
		w.set(in, w.zero(w.b, in.Type))
	}
}

func (w *forwarder) canDerive(call *ir.Inst) bool {
	switch f := call.Func; {
	case w.info(f).order >= maxOrder:
		w.report(diag.LimitExceeded, w.primal, call, fmt.Sprintf("this needs a derivative of an order above %d", maxOrder),
			"a function cannot call its own derivative, unless that is a custom one or the call is no_diff")
	case f.Rules.Forward == nil && f.Body == nil && !f.Derived && f.Request == nil:
		o := callObstacle(f)
		w.refuse(w.primal, call, o.problem, o.wayOut)
	case f.Rules.Opaque && slices.ContainsFunc(call.Args, w.has) && (w.has(call) || changesArguments(f)):
		w.diagnoseAt(w.sink.Warnf, diag.DerivativeLostInCall, w.pathTo(w.primal, call.Span, call.Inlined),
			"the forward derivative of this call is zero, because "+quoted(f)+" has only a backward one",
			"mark it [Differentiable], give it a [ForwardDerivative], or mark it [TreatAsDifferentiable] if zero is meant")
		return true
	default:
		return true
	}
	return false
}

func (w *forwarder) callDerivative(in, out *ir.Inst, v variant) {
	b := w.b
	w.within(w.primal, in, func() { out.Func = w.forwardOf(v) })
	var outputs []output
	out.Args = nil
	for i, x := range in.Args {
		if out.Args = append(out.Args, w.copied(x)); !v.has(i) {
			continue
		}
		if in.Passes(i) == ir.ByOut && w.tangentOf(x.Type).Elem.Owned {
			outputs = append(outputs, output{b.Var(w.tangentOf(x.Type).Elem, ""), x})
			out.Args = append(out.Args, outputs[len(outputs)-1].param)
		} else {
			out.Args = append(out.Args, w.argument(x, in.Passes(i)))
		}
	}
	if v.result {
		outputs = append(outputs, output{b.Var(w.tangentOf(in.Type), ""), in})
		out.Args = append(out.Args, outputs[len(outputs)-1].param)
	}
	b.Append(out)
	w.regions(in, out)
	for _, o := range outputs {
		switch {
		case w.has(o.primal) && o.primal == in:
			w.set(in, empty(b, o.param))
		case w.has(o.primal):
			assign(b, w.tangents[o.primal.ID], empty(b, o.param))
		case o.param.Type.Elem.Owned:
			b.Destroy(o.param)
		}
	}
}

// argument returns the tangent to pass beside x. A place that has no shadow gets one for the call.
func (w *forwarder) argument(x *ir.Inst, passed ir.Convention) *ir.Inst {
	if passed < ir.ByBorrow || w.has(x) {
		return w.tangent(x)
	}
	t := x.Type.Elem
	if !w.tangentOf(t).Owned {
		return spill(w.b, w.zero(w.b, t))
	}
	slot := w.newSlot(t)
	if passed == ir.ByInOut {
		assign(w.b, slot, w.zero(w.b, t))
	}
	return slot
}
