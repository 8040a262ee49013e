package autodiff

import "github.com/slango-lang/slango/internal/ir"

// chain multiplies d, which has the type of in, by the partial derivative of in with respect to its operand i. The operation
// is a Unary, Binary, Math or Select of numbers. It returns nil if the partial is zero. It gets each primal value that it
// needs, an operand of in or in itself, from primal, and asks for no other, since reverse mode must keep them.
func chain(b *ir.Builder, in *ir.Inst, i int, d *ir.Inst, primal func(*ir.Inst) *ir.Inst) *ir.Inst {
	return nil
}
