package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/opt"
)

// Whole reverse derivatives, which run one sweep straight after the other.

// defineReverse gives a body to a function that asks to be a Backward or Gradient derivative.
func (d *differentiator) defineReverse(f *ir.Func) {
	v := whole(f.Request.Primal)
	switch {
	case canSplit(v):
		d.buildBoth(f, v)
	case f.Request.Direction == ir.Gradient:
		d.buildBoth(f, whole(d.callerOf(v.f)))
	default:
		b := ir.NewBuilder(d.m, nil)
		params := b.Begin(f)
		rethrow(b, b.Call(d.backwardOf(v), params...), func() {})
		b.Return(nil)
	}
}

// canSplit reports whether a variant has sweeps of its own, and not only a whole Backward derivative.
func canSplit(v variant) bool { return !hasCustom(v.f) || hasOnlyForward(v.f) && !takesView(v) }

// rethrow fills the handler of a call, if it has one.
func rethrow(b *ir.Builder, call *ir.Inst, cleanUp func()) *ir.Inst {
	for _, handler := range call.Regions() {
		b.In(handler, func() {
			cleanUp()
			b.Throw(handler.Params[0])
		})
	}
	return call
}

// callerOf returns a function that only calls f, and has no custom derivatives.
func (d *differentiator) callerOf(f *ir.Func) *ir.Func {
	caller := d.newFunc("call", f, f.Sig)
	caller.Rules, caller.Builtin, caller.Derived = &ir.Rules{Params: f.Rules.Params, Result: f.Rules.Result}, true, false
	b := ir.NewBuilder(d.m, nil)
	params := b.Begin(caller)
	b.Return(rethrow(b, b.Call(f, params...), func() {}))
	return caller
}

// backwardOf returns a function that is the Backward derivative of a variant.
func (d *differentiator) backwardOf(v variant) *ir.Func {
	if custom := v.f.Rules.Backward; custom != nil {
		return custom
	}
	info := d.reverseInfo(v.f)
	if info.backward[v] != nil {
		return info.backward[v]
	}
	f := d.newFunc("backward", v.f, d.signature(v, ir.Backward))
	if info.backward == nil {
		info.backward = map[variant]*ir.Func{}
	}
	if info.backward[v] = f; canSplit(v) {
		d.buildBoth(f, v)
	} else {
		d.buildTranspose(f, v)
	}
	return f
}

// A run is the operands of a whole reverse derivative.
type run struct {
	args     []*ir.Inst
	adjoints []*ir.Inst // by parameter; nil where it has none
	seed     *ir.Inst   // the adjoint of the result, or nil
}

// beginRun starts the body of a derivative of v.
func beginRun(b *ir.Builder, f *ir.Func, v variant) (r run) {
	params := b.Begin(f)
	r.adjoints = make([]*ir.Inst, len(v.params))
	for i := range v.f.Sig.Params {
		r.args, params = append(r.args, params[0]), params[1:]
		if v.has(i) {
			r.adjoints[i], params = params[0], params[1:]
		}
	}
	if v.result {
		r.seed = params[0]
	}
	return r
}

func (d *differentiator) buildBoth(f *ir.Func, v variant) {
	b := ir.NewBuilder(d.m, nil)
	d.finishRun(b, d.sweepBoth(b, v, beginRun(b, f, v), func() {}))
}

func (d *differentiator) finishRun(b *ir.Builder, result *ir.Inst) {
	if b.Func.Sig.Result.Kind == ir.Void {
		if result.Type.Owned {
			b.Destroy(result)
		}
		result = nil
	}
	b.Return(result)
	opt.Simplify(d.m, b.Func)
}

// sweepBoth emits both sweeps of v, and returns the primal's result. If that throws, so does the function, after cleanUp.
func (d *differentiator) sweepBoth(b *ir.Builder, v variant, r run, cleanUp func()) *ir.Inst {
	p := d.splitOf(v, d.leasesAtRoot(v.f))
	var records []*ir.Inst
	if p.frame != nil {
		records = append(records, b.Var(p.frame, ""))
	}
	var tape *ir.Inst
	if p.usesTape {
		tape = spill(b, b.Zero(d.tapeType()))
		records = append(records, tape)
	}
	result := rethrow(b, b.Call(p.forward, slices.Concat(r.args, records)...), func() {
		// No Return was reached, so the adjoint of the result goes nowhere.
		if p.keepsCopies {
			d.sweepBack(b, p, r, records)
		} else if r.seed != nil && r.seed.Type.Owned {
			b.Destroy(r.seed)
		}
		freeTape(b, tape)
		cleanUp()
	})
	d.sweepBack(b, p, r, records)
	freeTape(b, tape)
	return result
}

func (d *differentiator) sweepBack(b *ir.Builder, p *split, r run, records []*ir.Inst) {
	var operands []*ir.Inst
	terms := make([]*ir.Inst, len(r.args)) // for the adjoints that the sweep replaces
	for i, adjoint := range r.adjoints {
		if t := r.args[i].Type; adjoint != nil && t.Owned && !t.IsView() {
			terms[i] = spill(b, d.zero(b, t))
			adjoint = terms[i]
		}
		if adjoint != nil {
			operands = append(operands, adjoint)
		}
	}
	if r.seed != nil {
		operands = append(operands, r.seed)
	}
	for _, i := range p.wanted {
		operands = append(operands, r.args[i])
	}
	b.Call(p.reverse, append(operands, records...)...)
	for i, term := range terms {
		if term != nil {
			d.addTo(b, r.args[i].Type, r.adjoints[i], term)
			release(b, term)
		}
	}
}

// leasesAtRoot says which parameters of f lead to memory that a call of it leaves alone, whatever the arguments are.
func (d *differentiator) leasesAtRoot(f *ir.Func) []lease {
	isView := func(p ir.Param) bool { return holdsPointer(p.Value()) }
	changesViewed := false
	for i, p := range f.Sig.Params {
		changesViewed = changesViewed || isView(p) && d.writesThrough(f, i)
	}
	leases := make([]lease, len(f.Sig.Params))
	for i, p := range f.Sig.Params {
		t := p.Value()
		isKept := !isView(p) && p.Convention == ir.ByBorrow || t.NonEscaping && !t.Owned && !changesViewed && !isOutput(p.Convention)
		// Lowering copies a plain argument that the callee may change by another name, but not a list or what a span views.
		if isKept && (!t.Owned && !t.NonEscaping || !d.changesSharedData(f)) {
			leases[i] = allLasts
		}
	}
	return leases
}
