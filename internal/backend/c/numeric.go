package c

import (
	"fmt"
	"math"
	"strconv"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// maxUnrolled is the most scalars that an operation spells out one by one, without a loop.
const maxUnrolled = 16

// elementwise prints an operation that applies to each scalar of a vector or matrix.
func (f *function) elementwise(v, next *ir.Inst) {
	t := v.Type
	selectsWhole := v.Op == ir.OpSelect && v.Args[0].Type.Kind == ir.Scalar
	if !isAggregate(t) || selectsWhole {
		f.compute(v, next, f.element(v, ""))
		return
	}
	name := f.declare(v)
	assign := func(path string) { f.code.statement(name, path, " = ", f.element(v, path), ";") }
	count, columns := t.Len, 1
	if t.Kind == ir.Matrix {
		columns = t.Elem.Len
		count *= columns
	}
	if count <= maxUnrolled {
		for i := range count {
			path := "." + partName(t, i/columns)
			if t.Kind == ir.Matrix {
				path += "." + partName(t.Elem, i%columns)
			}
			assign(path)
		}
		return
	}
	f.code.open(fmt.Sprintf("for (i64 i = 0; i < %d; i++)", count))
	if t.Kind == ir.Matrix {
		assign(fmt.Sprintf(".e[i / %d].e[i %% %[1]d]", columns))
	} else {
		assign(".e[i]")
	}
	f.code.close()
}

// element returns the expression for the part of v that path selects.
func (f *function) element(v *ir.Inst, path string) string {
	if v.Op == ir.OpSplat {
		return f.value(v.Args[0])
	}
	args := make([]string, len(v.Args))
	for i, arg := range v.Args {
		args[i] = f.value(arg) + path
	}
	from := v.Args[0].Type
	switch {
	case v.Op == ir.OpSelect:
		return args[0] + " ? " + args[1] + " : " + args[2]
	case isAddress(from) && v.Op == ir.OpBinary:
		// C orders only pointers into one object.
		return fmt.Sprintf("(u64)%s %v (u64)%s", args[0], scalar.Op(v.Imm), args[1])
	case isAddress(from) || isAddress(v.Type):
		return "(" + f.types.name(v.Type) + ")" + args[0]
	case v.Op == ir.OpConvert:
		return f.convert(from.Scalar, v.Type.Scalar, args[0])
	case v.Op == ir.OpUnary:
		return unary(scalar.Op(v.Imm), from.Scalar, args[0])
	case v.Op == ir.OpMath:
		return f.math(scalar.Math(v.Imm), from.Scalar, args)
	case from.Scalar.IsFloat():
		return f.floatBinary(scalar.Op(v.Imm), from.Scalar, args[0], args[1])
	default:
		return integerBinary(scalar.Op(v.Imm), from.Scalar, args[0], args[1], v.Args[1])
	}
}

func isAddress(t *ir.Type) bool { return t.Kind == ir.Pointer || t.Kind == ir.Function }

func cast(k scalar.Kind, operand string) string { return "(" + scalarNames[k] + ")" + operand }

// unsigned returns x in a type whose arithmetic wraps. Narrower ones would be promoted to int.
func unsigned(k scalar.Kind, x string) string {
	switch {
	case !k.IsSigned() && k.Size() >= 4:
		return x
	case k.Size() == 8:
		return cast(scalar.Uint64, x)
	default:
		return cast(scalar.Uint32, x)
	}
}

// wrapped returns an integer expression as a k. Both compilers keep the low bits.
func wrapped(k scalar.Kind, expression string) string {
	if k == scalar.Bool {
		return "(" + expression + ") != 0"
	}
	return cast(k, "("+expression+")")
}

func unary(op scalar.Op, k scalar.Kind, x string) string {
	switch {
	case k == scalar.Half:
		return x + " ^ 0x8000"
	case k.IsFloat():
		return "-" + x
	case op == scalar.Neg:
		return wrapped(k, "0 - "+unsigned(k, x))
	case k == scalar.Bool:
		return "!" + x
	default:
		return wrapped(k, "~"+x)
	}
}

// integerBinary applies op to x and y, which is all or part of the value right.
func integerBinary(op scalar.Op, k scalar.Kind, x, y string, right *ir.Inst) string {
	symbol := " " + op.String() + " "
	mask := uint64(k.ShiftMask())
	switch op {
	case scalar.Add, scalar.Sub, scalar.Mul:
		return wrapped(k, unsigned(k, x)+symbol+unsigned(k, y))
	case scalar.Div, scalar.Rem:
		return divide(op, k, x, y, right)
	case scalar.Shl, scalar.Shr:
		count := fmt.Sprintf("(%s & %d)", y, mask)
		if right.Op == ir.OpConst {
			count = strconv.FormatUint(right.Imm&mask, 10)
		}
		if op == scalar.Shl {
			return wrapped(k, unsigned(k, x)+symbol+count)
		}
		return x + symbol + count // both compilers extend the sign
	default:
		return x + symbol + y
	}
}

// divide guards against MIN / -1, which overflows in C. The IR has already tested for zero.
func divide(op scalar.Op, k scalar.Kind, x, y string, divisor *ir.Inst) string {
	plain := x + " " + op.String() + " " + y
	isConstant := divisor.Op == ir.OpConst
	switch {
	case divisor.Op == ir.OpZero || isConstant && divisor.Imm == 0:
		return "0" // never reached, but compilers warn
	case !k.IsSigned() || isConstant && int64(divisor.Imm) != -1:
		return plain
	}
	byMinusOne := "0"
	if op == scalar.Div {
		byMinusOne = unary(scalar.Neg, k, x)
	}
	if isConstant {
		return byMinusOne
	}
	return y + " == -1 ? " + byMinusOne + " : " + plain
}

// widened returns x as a float if it is a half, and otherwise unchanged.
func (p *printer) widened(k scalar.Kind, x string) string {
	if k != scalar.Half {
		return x
	}
	p.need("half.c")
	return call("sl_from_half", x)
}

// narrowed is the inverse of widened. A float has over twice the digits of a half, so
// the basic operations come out right although they are rounded twice.
func (p *printer) narrowed(k scalar.Kind, expression string) string {
	if k != scalar.Half {
		return expression
	}
	p.need("half.c")
	return call("sl_to_half", expression)
}

// libm calls the version for k of a function of C's math library.
func (p *printer) libm(name string, k scalar.Kind, args ...string) string {
	p.usesMath = true
	if k == scalar.Float {
		name += "f"
	}
	for i := range args {
		args[i] = p.widened(k, args[i])
	}
	return p.narrowed(k, call("__builtin_"+name, args...))
}

func (p *printer) floatBinary(op scalar.Op, k scalar.Kind, x, y string) string {
	if op == scalar.Rem {
		return p.libm("fmod", k, x, y)
	}
	expression := p.widened(k, x) + " " + op.String() + " " + p.widened(k, y)
	if op.IsComparison() {
		return expression
	}
	return p.narrowed(k, expression)
}

func (p *printer) math(m scalar.Math, k scalar.Kind, args []string) string {
	switch {
	case m == scalar.Min || m == scalar.Max:
		// Not fmin and fmax, which are calls, and may give either of two zeros.
		x, y, symbol := p.widened(k, args[0]), p.widened(k, args[1]), " < "
		if m == scalar.Max {
			symbol = " > "
		}
		picksFirst := x + symbol + y
		if k.IsFloat() {
			picksFirst += " || " + y + " != " + y
		}
		return picksFirst + " ? " + args[0] + " : " + args[1]
	case !k.IsFloat():
		return p.integerMath(m, k, args[0])
	case m == scalar.Abs:
		return p.libm("fabs", k, args...)
	default:
		return p.libm(m.String(), k, args...)
	}
}

func (p *printer) integerMath(m scalar.Math, k scalar.Kind, x string) string {
	bits, spare := fmt.Sprintf("(u%d)%s", k.Width(), x), 64-k.Width()
	switch m {
	case scalar.CountBits:
		return call("__builtin_popcountll", bits)
	case scalar.ReverseBits:
		p.need("reverse.c")
		return wrapped(k, fmt.Sprintf("sl_reverse_bits(%s) >> %d", bits, spare))
	case scalar.LeadingZeros:
		return fmt.Sprintf("%s ? __builtin_clzll(%s) - %d : %d", x, bits, spare, k.Width())
	case scalar.TrailingZeros:
		return fmt.Sprintf("%s ? __builtin_ctzll(%s) : %d", x, bits, k.Width())
	default:
		if !k.IsSigned() {
			return x
		}
		return x + " < 0 ? " + unary(scalar.Neg, k, x) + " : " + x
	}
}

func (p *printer) convert(from, to scalar.Kind, x string) string {
	if from == scalar.Half {
		from, x = scalar.Float, p.widened(from, x)
	}
	switch {
	case to == scalar.Bool:
		return x + " != 0"
	case to == scalar.Half:
		return p.narrowed(to, cast(scalar.Double, x))
	case from.IsFloat() && to.IsInteger():
		return call(p.saturator(from, to), x)
	default:
		return cast(to, x)
	}
}

// saturator defines the function that converts a float to an integer, and returns its name.
// C's own conversion is undefined out of range, so that costs one well-predicted branch.
func (p *printer) saturator(from, to scalar.Kind) string {
	name := "sl_" + scalarNames[from] + "_to_" + scalarNames[to]
	if p.included[name] {
		return name
	}
	p.included[name] = true

	float := func(x float64) string { return literal(from, uint64(scalar.FromFloat(from, x))) }
	inRange := "x > -1 && x < " + float(math.Ldexp(1, to.Width()))
	if to.IsSigned() {
		inRange = p.libm("fabs", from, "x") + " < " + float(math.Ldexp(1, to.Width()-1))
	}
	limit := func(sign int) string { return literal(to, uint64(scalar.FromFloat(to, math.Inf(sign)))) }
	fmt.Fprintf(&p.support, `static inline %s %s(%s x) {
	if (__builtin_expect(%s, 1)) return (%[1]s)x;
	return x != x ? 0 : x < 0 ? %[5]s : %[6]s;
}

`, scalarNames[to], name, scalarNames[from], inRange, limit(-1), limit(1))
	return name
}
