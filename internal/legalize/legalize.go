// Package legalize rewrites Expanded IR into the Legal IR that back ends take, so that they decide nothing.
package legalize

import "github.com/slango-lang/slango/internal/ir"

// MarkLegal ends the stages in which ownership means anything.
func MarkLegal(m *ir.Module) {
	for _, f := range m.Funcs {
		f.Stage = ir.Legal
	}
}

// Rewrite applies visit to every function, as ir.Builder.Rewrite does to one.
// If visit changes only some operations, listing them spares the functions that have none.
func Rewrite(m *ir.Module, visit func(*ir.Builder, *ir.Inst) *ir.Inst, only ...ir.Op) {
	b := ir.NewBuilder(m, nil)
	for _, f := range m.Funcs {
		if only == nil || f.MayHave(only...) {
			b.Rewrite(f, func(in *ir.Inst) *ir.Inst { return visit(b, in) })
		}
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
