// Package autodiff gives bodies to the functions that ask to be derivatives. It takes Expanded IR
// to Expanded IR, and all that it knows of the source is in ir.Rules and ir.Tangent.
//
// A function is first prepared: copied, with small built-in callees inlined and variables promoted to values.
// Activity analysis finds the values that need a derivative. Forward mode then computes a tangent beside each.
// Reverse mode splits the function into a forward sweep, which runs every effect once and records what the
// reverse sweep reads, and a reverse sweep, which carries adjoints from the outputs to the inputs.
// Both modes take the derivatives of arithmetic from one table.
package autodiff

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
)

// Differentiate meets every Request in a module.
func Differentiate(m *ir.Module, sink *diag.Sink) {
	d := differentiator{m: m, sink: sink}
	for _, f := range m.Funcs {
		d.define(f)
	}
}

// differentiator holds what is made once for a module.
type differentiator struct {
	m    *ir.Module
	sink *diag.Sink
}

// define gives f a body if it has a Request and none yet.
func (d *differentiator) define(f *ir.Func) {}

// newFunc adds an Expanded function that is made from another, with a name that is unique in the module.
func (d *differentiator) newFunc(prefix string, from *ir.Func, sig *ir.Signature) *ir.Func {
	return nil
}

// prepared returns a simplified copy of f, or of its Substitute, which is in no module and which nobody changes.
// It has no call of a function with Rules whose result is a place or a View. Calls that are Detached, or whose
// callees have no Rules, custom derivatives, a Preference or Keeps, are not inlined. Rules of the copy are f's.
func (d *differentiator) prepared(f *ir.Func) *ir.Func { return nil }

// within runs derive with call, an instruction of the prepared function caller, added to the call path that errors show.
func (d *differentiator) within(caller *ir.Func, call *ir.Inst, derive func()) {}

// refuse reports that an instruction of a prepared function cannot be differentiated, with the call path.
func (d *differentiator) refuse(f *ir.Func, in *ir.Inst, problem, wayOut string) {}
