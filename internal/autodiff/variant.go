package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// maxVariants is how many derivatives of a function may be fitted to their callers, before one serves the rest.
const maxVariants = 3

// A variant is a function with those of its differentiable parameters that have derivatives at some call.
// It is comparable, to memoize derivatives by.
type variant struct {
	f      *ir.Func
	params string // by parameter: 1 if it has a derivative, else 0
	result bool
	// isLinear says that this is part of a custom forward derivative, which is reversed with respect to its tangents only.
	// What else that computes, such as its own primal, is a constant even if it reaches a custom derivative.
	isLinear bool
	// mayGoUnused says that the caller may pass over what the function gives. Only reverse mode sets it.
	mayGoUnused bool
}

func (v variant) has(param int) bool { return v.params[param] != 0 }

func newVariant(f *ir.Func, result bool, isWanted func(param int) bool) variant {
	params := make([]byte, len(f.Rules.Params))
	for i, isDifferentiable := range f.Rules.Params {
		if isDifferentiable && isWanted(i) {
			params[i] = 1
		}
	}
	return variant{f: f, params: string(params), result: result && f.Rules.Result}
}

// whole returns the variant of f in which all that is differentiable has a derivative.
func whole(f *ir.Func) variant { return newVariant(f, true, func(int) bool { return true }) }

// rulesAt returns the Rules by which a call is differentiated, or nil if it gives constants.
func rulesAt(call *ir.Inst) *ir.Rules {
	if call.Op != ir.OpCall || call.Flags&ir.Detached != 0 {
		return nil
	}
	return call.Func.Rules
}

// signature returns that of the variant's derivative.
func (d *differentiator) signature(v variant, mode ir.Direction) *ir.Signature {
	params := make([]bool, len(v.params))
	for i := range params {
		params[i] = v.has(i)
	}
	return d.m.Types.DerivativeSignature(v.f.Sig, params, v.result, mode)
}

// callee returns the variant that a call needs, and false if the call's results and outputs are constants or it Keeps.
// The variant has every output, and every active argument, that the callee's Rules allow. It may have more, which are
// then given zeros: all of them for a custom derivative, and all plain values once the callee has too many variants.
func (d *differentiator) callee(a *activity, call *ir.Inst) (variant, bool) {
	if !a.runs(call) {
		return variant{}, false
	}
	f, params := call.Func, call.Func.Sig.Params
	if hasCustom(f) || f.Request != nil {
		return whole(f), true
	}
	v := newVariant(f, a.has(call), func(i int) bool { return a.has(call.Args[i]) || isOutput(params[i].Convention) })
	v.isLinear = a.isLinear
	switch info := d.info(f); {
	case slices.Contains(info.variants, v):
	case len(info.variants) < maxVariants:
		info.variants = append(info.variants, v)
	default:
		// A View has no zero, and that of a list would grow as far as it is read.
		wide := newVariant(f, true, func(i int) bool { return v.has(i) || !params[i].Value().IsView() && !params[i].Value().Owned })
		v.params, v.result = wide.params, wide.result
	}
	return v, true
}
