package legalize

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// GuardDivisions traps before an integer division or remainder if any element of the divisor is zero.
// Nonzero constants need no test.
func GuardDivisions(m *ir.Module) {
	Rewrite(m, func(b *ir.Builder, in *ir.Inst) *ir.Inst {
		if in.Op != ir.OpBinary || !ir.CanDivideByZero(scalar.Op(in.Imm), in.Type.Scalar) {
			return in
		}
		if isZero := anyZero(b, in.Args[1]); isZero != nil {
			b.When(isZero, func() { b.Trap("division by zero") })
		}
		return in
	})
}

// anyZero returns nil if no element of x can be zero.
func anyZero(b *ir.Builder, x *ir.Inst) (found *ir.Inst) {
	if x.Op == ir.OpSplat {
		x = x.Args[0]
	}
	EachScalar(b, x, func(element *ir.Inst) {
		if bits, ok := element.Bits(); ok && bits != 0 {
			return
		}
		isZero := b.Binary(scalar.Eq, element, b.Zero(element.Type))
		if found != nil {
			isZero = b.Binary(scalar.Or, found, isZero)
		}
		found = isZero
	})
	return found
}
