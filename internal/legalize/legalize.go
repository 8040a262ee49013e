// Package legalize rewrites Expanded IR into the Legal IR that back ends take, so that they decide nothing.
package legalize

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
)

// Pass is one rewrite of a whole module. It leaves the module valid even if it reports errors.
type Pass struct {
	Name string
	Run  func(*ir.Module, *diag.Sink)
}

// CPUPasses returns the passes of ForCPU, in order.
func CPUPasses() []Pass {
	return []Pass{
		{"prune", prune},
		{"sizes", CheckSizes},
		{"objects", lowerObjects},
		{"ownership", EraseOwnership},
		{"throws", LowerThrows}, // stores errors and results, which must be plain by now
		{"division", guardDivisions},
		{"printf", lowerPrintf},
		{"legal", MarkLegal},
	}
}

// ForCPU makes m Legal for the C back end and the interpreter. It drops what the entry and the
// exported functions do not reach; the rest must be Expanded.
func ForCPU(m *ir.Module, sink *diag.Sink) {
	for _, pass := range CPUPasses() {
		pass.Run(m, sink)
	}
}

// MarkLegal ends the stages in which ownership means anything.
func MarkLegal(m *ir.Module, _ *diag.Sink) {
	for _, f := range m.Funcs {
		f.Stage = ir.Legal
	}
}

// Rewrite applies visit to every function, as ir.Builder.Rewrite does to one.
func Rewrite(m *ir.Module, visit func(*ir.Builder, *ir.Inst) *ir.Inst) {
	b := ir.NewBuilder(m, nil)
	for _, f := range m.Funcs {
		b.Rewrite(f, func(in *ir.Inst) *ir.Inst { return visit(b, in) })
	}
}

// EachScalar calls visit with each element of a numeric value, row by row.
func EachScalar(b *ir.Builder, x *ir.Inst, visit func(*ir.Inst)) {
	if x.Type.Kind != ir.Vector && x.Type.Kind != ir.Matrix {
		visit(x)
		return
	}
	for i := range x.Type.Len {
		EachScalar(b, b.Extract(x, i), visit)
	}
}
