package autodiff

import "github.com/slango-lang/slango/internal/ir"

// A variant is a function with those of its differentiable parameters that have derivatives at some call.
// It is comparable, to memoize derivatives by.
type variant struct {
	f      *ir.Func
	params string // by parameter: 1 if it has a derivative, else 0
	result bool
}

func (v variant) has(param int) bool { return v.params[param] != 0 }

// whole returns the variant of f in which all that is differentiable has a derivative.
func whole(f *ir.Func) variant { return variant{} }

// activity says which values of a prepared function have derivatives: they vary with an input that has one,
// and matter to an output. A place or View is active if what it leads to is, at any time; so all that are made from one
// Var or parameter agree, apart from fields that have no tangent. A parameter is active exactly if its variant has it.
type activity struct {
	active []bool // by ID
}

func (a *activity) has(x *ir.Inst) bool { return a.active[x.ID] }

// analyze finds the activity of the prepared form of v.f.
func (d *differentiator) analyze(v variant) *activity { return nil }

// callee returns the variant that a call needs, and false if the call's results and outputs are constants or it Keeps.
// The variant has every active argument that the callee's Rules allow. It may have more, which are then given
// zeros: all of them for a custom derivative, or once the callee has too many variants.
func (d *differentiator) callee(a *activity, call *ir.Inst) (variant, bool) { return variant{}, false }
