package kernel

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// maxInlinedMath is the most calls of one function that are all inlined. A call spills every vector register,
// but each copy costs the C compiler's time.
const maxInlinedMath = 48

// maxMultipliedPower is the largest constant exponent that becomes products.
const maxMultipliedPower = 64

// ReplaceMath turns the float functions that C would take from its library into calls of the
// module's LaneMath, which run in lanes. One of constants is left to the C compiler, which rounds it exactly.
//
//	%y = math sin %x      %y = call @_laneSin(%x)
func ReplaceMath(m *ir.Module) {
	if m.LaneMath == [scalar.MathCount]*ir.Func{} {
		return
	}
	b := ir.NewBuilder(m, nil)
	var calls [scalar.MathCount]int
	hasForm := func(in *ir.Inst) bool {
		return in.Op == ir.OpMath && m.LaneMath[in.Imm] != nil && in.Type.Scalar != scalar.Double &&
			slices.ContainsFunc(in.Args, func(x *ir.Inst) bool { return x.Op != ir.OpConst })
	}
	for _, f := range m.Funcs {
		b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
			if !hasForm(in) {
				return in
			}
			return eachScalar(b, in.Args, func(args []*ir.Inst) *ir.Inst {
				t, float := args[0].Type, m.Types.Scalar(scalar.Float)
				for i, x := range args {
					args[i] = b.Convert(float, x)
				}
				if scalar.Math(in.Imm) == scalar.Pow {
					if n, ok := smallExponent(args[1]); ok {
						return b.Convert(t, power(b, args[0], n))
					}
				}
				calls[in.Imm]++
				return b.Convert(t, b.Call(m.LaneMath[in.Imm], args...))
			})
		})
	}
	for i, form := range m.LaneMath {
		if form != nil && calls[i] <= maxInlinedMath {
			form.Inline = ir.InlineAlways
		}
	}
	clear(m.LaneMath[:])
}

// eachScalar applies a function to the matching scalars of values of one type.
func eachScalar(b *ir.Builder, values []*ir.Inst, apply func([]*ir.Inst) *ir.Inst) *ir.Inst {
	t := values[0].Type
	if t.Kind == ir.Scalar {
		return apply(slices.Clone(values))
	}
	return b.MakeEach(t, func(i int) *ir.Inst { return eachScalar(b, b.PartsOf(values, i), apply) })
}

func smallExponent(y *ir.Inst) (int, bool) {
	bits, isConstant := y.Bits()
	value := scalar.ToFloat(scalar.Float, bits)
	n := int(value)
	return n, isConstant && value >= 1 && value <= maxMultipliedPower && float64(n) == value
}

func power(b *ir.Builder, x *ir.Inst, n int) *ir.Inst {
	switch {
	case n == 1:
		return x
	case n%2 == 1:
		return b.Binary(scalar.Mul, power(b, x, n-1), x)
	}
	root := power(b, x, n/2)
	return b.Binary(scalar.Mul, root, root)
}
