package simd

import (
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/isa"
	"github.com/slango-lang/slango/internal/scalar"
)

func isUnary(in *ir.Inst, op scalar.Op) bool  { return in.Op == ir.OpUnary && scalar.Op(in.Imm) == op }
func isBinary(in *ir.Inst, op scalar.Op) bool { return in.Op == ir.OpBinary && scalar.Op(in.Imm) == op }

// sameBits returns the constant that a scalar is, or that every lane of x has.
func sameBits(x *ir.Inst) (scalar.Bits, bool) {
	if x.Op == ir.OpSplat {
		x = x.Args[0]
	}
	return scalar.Bits(x.Imm), x.Op == ir.OpConst || x.Op == ir.OpZero
}

// suffix ends x86's names for instructions on the lanes of a register.
func suffix(t *ir.Type) string {
	switch {
	case t.Scalar == scalar.Float:
		return "ps"
	case t.Scalar == scalar.Double:
		return "pd"
	case t.Scalar.Size() == 8:
		return "q"
	}
	return "d"
}

// signed is the blank for an operand with lanes like those of t, as builtins take it.
func signed(t *ir.Type, operand int) string {
	view := "i"
	if t.Scalar.IsFloat() {
		view = ""
	} else if t.Scalar.Size() == 8 {
		view = "q"
	}
	return "$" + view + strconv.Itoa(operand)
}

// unsigned is the blank for an operand as integers of the size of the lanes of t, whose arithmetic wraps.
func unsigned(t *ir.Type, operand int) string {
	if t.Scalar.Size() == 8 {
		return "$w" + strconv.Itoa(operand)
	}
	return "$u" + strconv.Itoa(operand)
}

// instruction emits an x86 instruction by its SSE name, with one or two operands and any immediate after the name.
// Unlike builtins, assembly is the same for every width, compiler and release.
func (f *fitter) instruction(name string, t *ir.Type, args ...*ir.Inst) *ir.Inst {
	name, immediate, _ := strings.Cut(name, " ")
	if immediate != "" {
		name += " $$" + immediate + ","
	}
	class, result := `"`+registerClass(args[0].Type)+`"`, ` %0" : "=`+registerClass(t)+`"($r) : `
	switch {
	case f.level.HasAVX() && len(args) == 1:
		return f.op(t, `__asm__("v`+name+` %1,`+result+class+`($0))`, args...)
	case f.level.HasAVX():
		return f.op(t, `__asm__("v`+name+` %2, %1,`+result+class+`($0), `+class+` SL_OR_MEMORY($1))`, args...)
	case len(args) == 1:
		return f.op(t, `__asm__("`+name+` %1,`+result+`"x"($0))`, args...)
	}
	return f.op(t, `__asm__("`+name+` %2,`+result+`"0"(($t)$0), "x"($1))`, args...)
}

// registerClass is the constraint for an x86 register. Not every instruction of less than 64 bytes reaches all of AVX-512's.
func registerClass(t *ir.Type) string {
	if t.Size() == zmm {
		return "v"
	}
	return "x"
}

// neon emits an AArch64 instruction with one or two operands.
func (f *fitter) neon(name string, t *ir.Type, args ...*ir.Inst) *ir.Inst {
	a := arrangement(t)
	if len(args) == 1 {
		return f.op(t, `__asm__("`+name+` %0.`+a+`, %1.`+a+`" : "=w"($r) : "w"($0))`, args...)
	}
	return f.op(t, `__asm__("`+name+` %0.`+a+`, %1.`+a+`, %2.`+a+`" : "=w"($r) : "w"($0), "w"($1))`, args...)
}

func arrangement(t *ir.Type) string {
	if t.Scalar.Size() == 8 {
		return "2d"
	}
	return "4s"
}

func (f *fitter) elementwise(in *ir.Inst) []*ir.Inst {
	switch in.Op {
	case ir.OpSplat:
		return f.broadcast(in)
	case ir.OpMake:
		return f.assemble(in)
	case ir.OpSelect:
		return f.selection(in)
	case ir.OpConvert:
		return f.conversion(in)
	case ir.OpBinary, ir.OpUnary:
		if scalar.Op(in.Imm).IsComparison() {
			return f.comparison(in)
		}
		f.followLongMasks(in)
	}
	return each(len(f.of(in.Args[0])), func(i int) *ir.Inst {
		switch x := f.of(in.Args[0])[i]; in.Op {
		case ir.OpBitcast:
			return f.wrap(in.Type.Scalar, x)
		case ir.OpUnary:
			return f.unary(scalar.Op(in.Imm), x)
		case ir.OpBinary:
			return f.binary(in, i)
		}
		return f.math(in, i)
	})
}

func (f *fitter) unary(op scalar.Op, x *ir.Inst) *ir.Inst {
	if op == scalar.Neg && !x.Type.Scalar.IsFloat() {
		return f.op(x.Type, "-"+unsigned(x.Type, 0), x)
	}
	return f.op(x.Type, op.String()+"$0", x)
}

// binary gives register i of the result. Any integer divisor is safe by now.
func (f *fitter) binary(in *ir.Inst, i int) *ir.Inst {
	op, x, y := scalar.Op(in.Imm), f.of(in.Args[0])[i], f.of(in.Args[1])[i]
	t, symbol := x.Type, " "+op.String()+" "
	switch {
	case t.Scalar.IsFloat():
		if sum := f.fused(in, i); sum != nil {
			return sum
		}
	case op == scalar.Mul && t.Scalar.Size() == 8 && f.level.IsX86() && f.isUint(in.Args[0]) && f.isUint(in.Args[1]):
		return f.instruction("pmuludq", t, x, y)
	case op <= scalar.Mul:
		return f.op(t, unsigned(t, 0)+symbol+unsigned(t, 1), x, y)
	case op == scalar.Shl || op == scalar.Shr:
		shifted, count := "$0", "$1"
		if op == scalar.Shl {
			shifted, count = unsigned(t, 0), unsigned(t, 1)
		}
		if in.Args[1].Op == ir.OpSplat {
			y, count = f.only(in.Args[1].Args[0]), "(int)$1"
		}
		if r, most := f.rangeOf(in.Args[1]), t.Scalar.ShiftMask(); r.low < 0 || r.high > float64(most) {
			count = "(" + count + " & " + strconv.Itoa(most) + ")"
		}
		return f.op(t, shifted+symbol+count, x, y)
	case ir.CanDivideByZero(op, t.Scalar) && f.rangeOf(in.Args[0]).low >= 0 && f.rangeOf(in.Args[1]).low > 0:
		return f.op(t, unsigned(t, 0)+symbol+unsigned(t, 1), x, y)
	}
	return f.op(t, "$0"+symbol+"$1", x, y)
}

// fused gives register i of a sum or difference in one step with a product that has no other use, or else nil.
func (f *fitter) fused(in *ir.Inst, i int) *ir.Inst {
	op := scalar.Op(in.Imm)
	if !f.relaxed || !f.level.HasFMA() || op > scalar.Sub || in.Flags&ir.Precise != 0 {
		return nil
	}
	for side := 1; side >= 0; side-- { // the second first, since sums are written from the left
		product := in.Args[side]
		if !isBinary(product, scalar.Mul) || product.Flags&ir.Precise != 0 || int(product.ID) >= len(f.uses) || f.uses[product.ID] != 1 {
			continue
		}
		addend := f.of(in.Args[1-side])[i]
		if op == scalar.Sub && side == 0 {
			addend = f.unary(scalar.Neg, addend)
		}
		return f.fma(f.of(product.Args[0])[i], f.of(product.Args[1])[i], addend, op == scalar.Sub && side == 1)
	}
	return nil
}

// fma gives z + x*y, or z - x*y.
func (f *fitter) fma(x, y, z *ir.Inst, subtracts bool) *ir.Inst {
	t := x.Type
	if f.level == isa.NEON {
		name, a := "fmla", arrangement(t)
		if subtracts {
			name = "fmls"
		}
		return f.op(t, `__asm__("`+name+` %0.`+a+`, %1.`+a+`, %2.`+a+`" : "=w"($r) : "w"($0), "w"($1), "0"($2))`, x, y, z)
	}
	if subtracts {
		x = f.unary(scalar.Neg, x)
	}
	switch name := "__builtin_ia32_vfmadd" + suffix(t); t.Size() {
	case zmm:
		return f.op(t, name+"512_mask($0, $1, $2, ("+bitsName(t)+")-1, 4)", x, y, z)
	case ymm:
		return f.op(t, "SL_FMA("+name+"256, $0, $1, $2)", x, y, z)
	default:
		return f.op(t, "SL_FMA("+name+", $0, $1, $2)", x, y, z)
	}
}

// hasMath reports whether math takes a function on lanes of 32 or 64 bits.
func (t *target) hasMath(m scalar.Math, k scalar.Kind) bool {
	switch m {
	case scalar.Sqrt:
		return true
	case scalar.Floor, scalar.Ceil, scalar.Trunc, scalar.Rint:
		return t.level != isa.Baseline
	case scalar.Fma:
		return t.level.HasFMA()
	case scalar.Abs, scalar.Min, scalar.Max:
		return k.IsFloat() || t.level == isa.AVX512 || t.level != isa.Baseline && k.Size() == word
	case scalar.LeadingZeros:
		return t.level == isa.AVX512 || t.level == isa.NEON && k.Size() == word
	}
	return false
}

func (f *fitter) math(in *ir.Inst, i int) *ir.Inst {
	m, x := scalar.Math(in.Imm), f.of(in.Args[0])[i]
	t := x.Type
	switch {
	case m == scalar.Fma:
		return f.fma(x, f.of(in.Args[1])[i], f.of(in.Args[2])[i], false)
	case m == scalar.Min || m == scalar.Max:
		return f.extreme(in, x, f.of(in.Args[1])[i])
	case m == scalar.Abs && t.Scalar.IsFloat():
		return f.op(t, "$u0 & $u1", x, f.constant(f.register(t.Scalar.Unsigned(), int(t.Size())), 1<<(t.Scalar.Width()-1)-1))
	case m == scalar.Sqrt && !f.level.HasAVX():
		return f.op(t, `SL_SQRT($r, $0, "`+suffix(t)+`", "`+arrangement(t)+`")`, x)
	case f.level == isa.NEON:
		names := [...]string{scalar.Floor: "frintm", scalar.Ceil: "frintp", scalar.Trunc: "frintz", scalar.Rint: "frintn", scalar.Abs: "abs", scalar.LeadingZeros: "clz"}
		return f.neon(names[m], t, x)
	case m >= scalar.Floor && m <= scalar.Rint:
		name := "round"
		if t.Size() == zmm {
			name = "rndscale"
		}
		return f.instruction(name+suffix(t)+" "+[...]string{"9", "10", "11", "8"}[m-scalar.Floor], t, x)
	}
	return f.instruction([...]string{scalar.Sqrt: "sqrt", scalar.Abs: "pabs", scalar.LeadingZeros: "plzcnt"}[m]+suffix(t), t, x)
}

// extreme gives a register of a Min or Max, from those of its operands.
func (f *fitter) extreme(in, x, y *ir.Inst) *ir.Inst {
	m, t := scalar.Math(in.Imm), x.Type
	if !t.Scalar.IsFloat() {
		sign := "u"
		if t.Scalar.IsSigned() {
			sign = "s"
		}
		if f.level == isa.NEON {
			return f.neon(sign+m.String(), t, x, y)
		}
		return f.instruction("p"+m.String()+sign+suffix(t), t, x, y)
	}
	// The two orders differ only in which of two zeros they give.
	first := f.rangeOf(in.Args[0])
	mayTurn := f.relaxed || first.low > 0 || first.high < 0
	second := f.rangeOf(in.Args[1])
	switch {
	case mayTurn && !first.mayBeNaN && pick(m == scalar.Min, first.high <= second.low, first.low >= second.high):
		return x
	case f.level == isa.NEON && mayTurn:
		return f.neon("f"+m.String()+"nm", t, x, y)
	case !second.mayBeNaN:
		return f.firstIfBeyond(m, x, y)
	case !first.mayBeNaN && mayTurn:
		return f.firstIfBeyond(m, y, x)
	}
	return f.blend(f.compare(scalar.Eq, y, y), f.firstIfBeyond(m, x, y), x)
}

// firstIfBeyond gives x where it is less than y, for Min, or greater, for Max; and y elsewhere.
func (f *fitter) firstIfBeyond(m scalar.Math, x, y *ir.Inst) *ir.Inst {
	if f.level.IsX86() {
		return f.instruction(m.String()+suffix(x.Type), x.Type, x, y)
	}
	return f.blend(f.compare(beyond(m), x, y), x, y)
}

func beyond(m scalar.Math) scalar.Op {
	if m == scalar.Min {
		return scalar.Lt
	}
	return scalar.Gt
}
