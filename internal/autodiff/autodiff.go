// Package autodiff gives bodies to the functions that ask to be derivatives. It takes Expanded IR
// to Expanded IR, and all that it knows of the source is in ir.Rules and ir.Tangent.
//
// A function is first prepared: copied, with small callees inlined and variables promoted to values.
// Activity analysis finds the values that need a derivative. Forward mode then computes a tangent beside each.
// Reverse mode splits the function into a forward sweep, which runs every effect once and records what the
// reverse sweep reads, and a reverse sweep, which carries adjoints from the outputs to the inputs.
// Both modes take the derivatives of arithmetic from one table.
package autodiff

import (
	"slices"
	"strconv"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
)

// Differentiate meets every Request in a module, and then drops what the module says about derivatives.
func Differentiate(m *ir.Module, sink *diag.Sink) {
	if slices.ContainsFunc(m.Funcs, func(f *ir.Func) bool { return f.Request != nil }) {
		d := newDifferentiator(m, sink)
		for i := 0; i < len(m.Funcs); i++ { //nolint:intrange // The list grows as derivatives call others.
			d.define(m.Funcs[i])
		}
	}
	for _, f := range m.Funcs {
		f.Rules, f.Request = nil, nil
		if f.Derived {
			f.Survey() // for the flags of copied instructions
		}
	}
	for _, t := range m.Types.Named {
		t.Tangent = nil
	}
}

// differentiator holds what is made once for a module.
type differentiator struct {
	m    *ir.Module
	sink *diag.Sink
	path *step // to the function being differentiated

	names      map[string]int // how many functions have asked for each
	funcs      map[*ir.Func]*funcInfo
	analyses   map[variant]*activity
	forwards   map[variant]*ir.Func
	identities map[*ir.Type]*ir.Func
	adders     map[*ir.Type]*ir.Func
	// examined is the innermost function of which reverse mode is finding what it writes.
	examined *ir.Func
	tape     *ir.Type
}

// funcInfo is what is known of one function.
type funcInfo struct {
	prepared    *ir.Func
	isPreparing bool
	// reachesCustom says that a user's own derivative is part of this function's. That may read or
	// write anything, so a call matters even if no argument has a derivative and no result needs one.
	reachesCustom bool
	variants      []variant
	// order counts how often a function of the source was differentiated to give this one.
	order int
	// build gives a body to a derivative that has been declared.
	build   func()
	reverse reverseInfo
}

func newDifferentiator(m *ir.Module, sink *diag.Sink) *differentiator {
	d := &differentiator{
		m: m, sink: sink, names: make(map[string]int, len(m.Funcs)), funcs: map[*ir.Func]*funcInfo{},
		analyses: map[variant]*activity{}, forwards: map[variant]*ir.Func{},
		identities: map[*ir.Type]*ir.Func{}, adders: map[*ir.Type]*ir.Func{},
	}
	for _, f := range m.Funcs {
		d.names[f.Name] = 1
	}
	d.findCustom()
	return d
}

func (d *differentiator) info(f *ir.Func) *funcInfo {
	if d.funcs[f] == nil {
		d.funcs[f] = &funcInfo{}
	}
	return d.funcs[f]
}

func hasCustom(f *ir.Func) bool {
	return f.Rules != nil && (f.Rules.Forward != nil || f.Rules.Backward != nil)
}

// findCustom sets reachesCustom, from callees to callers.
func (d *differentiator) findCustom() {
	callers := map[*ir.Func][]*ir.Func{}
	var work []*ir.Func
	for _, f := range d.m.Funcs {
		switch {
		case f.Rules == nil:
		case hasCustom(f):
			work = append(work, f)
		case f.Request != nil:
			callers[f.Request.Primal] = append(callers[f.Request.Primal], f)
		default:
			for in := range f.Body.All() {
				if in.Op == ir.OpCall && in.Func.Rules != nil {
					callers[in.Func] = append(callers[in.Func], f)
				}
			}
		}
	}
	for i := 0; i < len(work); i++ {
		if info := d.info(work[i]); !info.reachesCustom {
			info.reachesCustom = true
			work = append(work, callers[work[i]]...)
		}
	}
}

// define gives f a body if it is a derivative that has none yet.
func (d *differentiator) define(f *ir.Func) {
	switch info := d.funcs[f]; {
	case f.Body != nil:
	case info != nil && info.build != nil:
		info.build()
	case f.Request != nil:
		f.Stage, f.Derived = ir.Expanded, true
		d.on(&step{outer: d.path, at: f.Span, callee: ir.PlainName(f.Request.Primal.Name), isRequest: true}, func() {
			if f.Request.Direction == ir.Forward {
				d.defineForward(f)
			} else {
				d.defineReverse(f)
			}
		})
	}
}

// newFunc adds an Expanded function that is made from another, with a name that is unique in the module.
func (d *differentiator) newFunc(prefix string, from *ir.Func, sig *ir.Signature) *ir.Func {
	stem := prefix + "(" + ir.PlainName(from.Name) + ")"
	name := stem
	for d.names[name] > 0 {
		d.names[stem]++
		name = stem + "." + strconv.Itoa(d.names[stem])
	}
	d.names[name] = 1
	f := d.m.NewFunc(name, sig, from.Span)
	f.Stage, f.Derived, f.Inline = ir.Expanded, true, from.Inline
	return f
}
