package simd

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/isa"
	"github.com/slango-lang/slango/internal/scalar"
)

// saturates reports whether the level has a short way to convert any float to an integer.
func (t *target) saturates(from, to scalar.Kind) bool {
	return t.level != isa.Baseline && from == scalar.Float && to.Size() == word
}

// conversion fits a Convert between integers, floats and doubles. One from a float to an integer is
// Unchecked, which here says that the operand is in range, unless the level saturates.
func (f *fitter) conversion(in *ir.Inst) []*ir.Inst {
	from, to := in.Args[0].Type.Scalar, in.Type.Scalar
	parts, types := f.of(in.Args[0]), f.partsOf(in.Type)
	t := types[0]
	if f.level == isa.AVX2 && from == scalar.Float && to == scalar.Int32 && in.Flags&ir.Unchecked == 0 && len(parts) > 1 {
		return f.rarelySaturated(t, parts)
	}
	cast := func(n int, x *ir.Inst) *ir.Inst {
		return f.op(f.b.Types.Lanes(t.Scalar, n), "__builtin_convertvector($0, $t)", x)
	}
	isWithin := to.Size() > from.Size() && (to.IsSigned() || !from.IsSigned())
	if to.IsInteger() && to.Size() < word {
		known, limits := f.rangeOf(in.Args[0]), rangeOfKind(to)
		isWithin = known.low >= limits.low && known.high <= limits.high
	}
	return each(len(types), func(i int) (x *ir.Inst) {
		switch {
		case from == scalar.Half || to == scalar.Half:
			return f.halfConversion(t, parts[i])
		case len(types) > len(parts):
			if name := wideningName(parts[0].Type.Scalar, t.Scalar); name != "" && f.level.HasAVX() && t.Size() > xmm {
				return f.instruction(name, t, f.half(parts[i/2], i%2))
			}
			return cast(t.Len, f.half(parts[i/2], i%2))
		case len(types) < len(parts) && from.IsInteger() && to.IsInteger():
			x = f.lowWords(t, parts[2*i], parts[2*i+1])
		case len(types) < len(parts):
			x = f.join(cast(t.Len/2, parts[2*i]), cast(t.Len/2, parts[2*i+1]))
		case from.IsFloat() && in.Flags&ir.Unchecked == 0:
			return f.saturated(t, parts[i])
		case from.IsFloat() || to.IsFloat():
			return cast(t.Len, parts[i])
		case isWithin:
			return f.as(t, parts[i])
		default:
			x = parts[i]
		}
		return f.wrap(to, x)
	})
}

// wideningName is x86's instruction from words to lanes of 64 bits, if it has one. gcc 12 would do each half apart.
func wideningName(from, to scalar.Kind) string {
	switch {
	case to == scalar.Double:
		return [...]string{scalar.Int32: "cvtdq2pd", scalar.Float: "cvtps2pd"}[from]
	case from == scalar.Int32:
		return "pmovsxdq"
	case from == scalar.Uint32:
		return "pmovzxdq"
	}
	return ""
}

// convertsHalves reports the levels with instructions between halves and floats.
func (t *target) convertsHalves() bool { return t.level.HasAVX() || t.level == isa.NEON }

// halfConversion converts a register of halves to a t of floats, or the other way.
func (f *fitter) halfConversion(t *ir.Type, x *ir.Inst) *ir.Inst {
	tight := f.b.Types.Lanes(scalar.Uint32, max(t.Len/2, xmm/word))
	switch isWidening := t.Scalar == scalar.Float; {
	case f.level == isa.NEON && isWidening:
		return f.op(t, `__asm__("xtn %0.4h, %1.4s; fcvtl %0.4s, %0.4h" : "=w"($r) : "w"($0))`, x)
	case f.level == isa.NEON:
		return f.op(t, `__asm__("fcvtn %0.4h, %1.4s; uxtl %0.4s, %0.4h" : "=w"($r) : "w"($0))`, x)
	case !isWidening:
		return f.instruction("pmovzxwd", t, f.instruction("cvtps2ph 0", tight, x))
	case t.Size() == zmm:
		x = f.instruction("pmovdw", tight, x)
	case t.Size() == ymm:
		x = f.instruction("packusdw", tight, f.half(x, 0), f.half(x, 1))
	default:
		x = f.instruction("packusdw", tight, x, x)
	}
	return f.instruction("cvtph2ps", t, x)
}

// saturated converts floats to 32-bit integers. Out of range, x86 gives the least int or the greatest uint.
func (f *fitter) saturated(t *ir.Type, x *ir.Inst) *ir.Inst {
	float := func(v float64) *ir.Inst { return f.constant(x.Type, scalar.FromFloat(scalar.Float, v)) }
	switch {
	case f.level == isa.NEON && t.Scalar.IsSigned():
		return f.neon("fcvtzs", t, x)
	case f.level == isa.NEON:
		return f.neon("fcvtzu", t, x)
	case t.Scalar.IsSigned():
		raw, isHigh := f.instruction("cvttps2dq", t, x), f.compare(scalar.Ge, x, float(1<<31))
		if isBits(isHigh) {
			raw = f.blend(isHigh, f.constant(t, 1<<31-1), raw)
		} else {
			raw = f.op(t, "$0 ^ $1", raw, isHigh)
		}
		return f.blend(f.compare(scalar.Eq, x, x), raw, f.constant(t, 0))
	}
	x = f.firstIfBeyond(scalar.Max, x, float(0))
	if f.level == isa.AVX512 {
		return f.instruction("cvttps2udq", t, x)
	}
	low, high := f.instruction("cvttps2dq", t, x), f.instruction("cvttps2dq", t, f.op(x.Type, "$0 - $1", x, float(1<<31)))
	return f.op(t, "$i0 | ($i1 & $i0 >> 31) | $2", low, high, f.compare(scalar.Ge, x, float(1<<32)))
}

// rarelySaturated converts several of AVX2's registers to ints. One test for the least int costs less than mending each.
func (f *fitter) rarelySaturated(t *ir.Type, parts []*ir.Inst) []*ir.Inst {
	raw := each(len(parts), func(i int) *ir.Inst { return f.instruction("cvttps2dq", t, parts[i]) })
	least := raw[0]
	for _, x := range raw[1:] {
		least = f.instruction("pminsd", t, least, x)
	}
	isOut := f.as(parts[0].Type, f.compare(scalar.Eq, least, f.constant(t, 1<<31)))
	choice := f.b.If(f.op(f.b.Types.Scalar(scalar.Bool), "__builtin_expect(__builtin_ia32_movmskps256($0) != 0, 0)", isOut), slices.Repeat([]*ir.Type{t}, len(parts))...)
	f.b.In(choice.Regions()[0], func() {
		f.b.Exit(choice, each(len(parts), func(i int) *ir.Inst { return f.saturated(t, parts[i]) })...)
	})
	f.b.In(choice.Regions()[1], func() { f.b.Exit(choice, raw...) })
	return choice.Results()
}

func (e expander) convert(in *ir.Inst) *ir.Inst {
	x, from, to := in.Args[0], in.Args[0].Type.Scalar, in.Type.Scalar
	switch {
	case from == scalar.Bool:
		return e.Select(x, e.float(in.Type, 1), e.Zero(in.Type))
	case from == scalar.Half && to != scalar.Float:
		return e.Convert(in.Type, e.to(scalar.Float, x))
	case from == scalar.Half && !e.convertsHalves():
		return e.fromHalf(x)
	case to == scalar.Bool:
		return e.Binary(scalar.Ne, x, e.Zero(x.Type))
	case to == scalar.Half && from == scalar.Double: // which would be rounded twice
		return e.laneByLane(in)
	case to == scalar.Half && from != scalar.Float:
		return e.to(to, e.to(scalar.Float, x))
	case to == scalar.Half && !e.convertsHalves():
		return e.toHalf(x)
	case from.IsFloat() && to.IsInteger() && in.Flags&ir.Unchecked == 0:
		return e.truncate(in)
	case from.IsInteger() && !from.IsSigned() && from.Size() <= word && to.IsFloat() && e.rangeOf(x).high < 1<<31:
		return e.to(to, e.to(scalar.Int32, x))
	}
	return nil
}

// inRange converts floats to integers that are known to hold them.
func (e expander) inRange(k scalar.Kind, x *ir.Inst) *ir.Inst {
	return e.Emit(ir.OpConvert, e.Types.WithScalar(x.Type, k), x).With(ir.Unchecked)
}

func (e expander) truncate(in *ir.Inst) *ir.Inst {
	x, to := in.Args[0], in.Type.Scalar
	known, limits := e.rangeOf(x), rangeOfKind(to)
	switch {
	case !known.mayBeNaN && known.low > max(limits.low, -1<<31)-1 && known.high < min(limits.high, 1<<31-1)+1:
		return e.to(to, e.inRange(scalar.Int32, x))
	case e.saturates(x.Type.Scalar, to):
		return nil
	}
	above := e.float(x.Type, limits.high+1)
	isHigh, isLow := e.Binary(scalar.Ge, x, above), e.Binary(scalar.Le, x, e.float(x.Type, limits.low))
	isInside := e.Binary(scalar.And, e.Binary(scalar.Lt, x, above), e.Binary(scalar.Gt, x, e.float(x.Type, limits.low)))
	through := to
	if to.Size() < word {
		through = scalar.Int32
	}
	inside := e.to(to, e.inRange(through, e.Select(isInside, x, e.Zero(x.Type))))
	return e.Select(isHigh, e.float(in.Type, limits.high+1), e.Select(isLow, e.float(in.Type, limits.low), inside))
}

func (e expander) fromHalf(x *ir.Inst) *ir.Inst {
	bits := e.to(scalar.Uint32, e.as(scalar.Uint16, x))
	size := e.with(scalar.Shl, e.with(scalar.And, bits, 0x7fff), 13)
	scaled := e.as(scalar.Float, size)
	scaled = e.as(scalar.Uint32, e.Binary(scalar.Mul, scaled, e.float(scaled.Type, 0x1p112)))
	size = e.Select(e.with(scalar.Eq, e.with(scalar.And, bits, 0x7c00), 0x7c00), e.with(scalar.Or, size, 0x7f800000), scaled)
	return e.as(scalar.Float, e.Binary(scalar.Or, size, e.with(scalar.Shl, e.with(scalar.And, bits, 0x8000), 16)))
}

func (e expander) toHalf(x *ir.Inst) *ir.Inst {
	size := e.Math(scalar.Abs, x)
	bits := e.as(scalar.Uint32, size)
	is := func(op scalar.Op, v float64) *ir.Inst { return e.Binary(op, size, e.float(size.Type, v)) }
	// Adding a half rounds a tiny number to a multiple of the least half, which the low bits then count.
	tiny := e.with(scalar.And, e.as(scalar.Uint32, e.Binary(scalar.Add, size, e.float(size.Type, 0.5))), 0x7ff)
	toEven := e.Binary(scalar.Add, bits, e.with(scalar.And, e.with(scalar.Shr, bits, 13), 1))
	normal := e.with(scalar.Shr, e.with(scalar.Add, toEven, 0xfff-(127-15)<<23), 13)
	quietNaN := e.with(scalar.Or, e.with(scalar.And, e.with(scalar.Shr, bits, 13), 0x3ff), 0x7e00)
	beyond := e.Select(is(scalar.Ge, 65520), e.Number(bits.Type, 0x7c00), quietNaN)
	bits = e.Select(is(scalar.Lt, 65520), e.Select(is(scalar.Lt, 0x1p-14), tiny, normal), beyond)
	sign := e.with(scalar.And, e.with(scalar.Shr, e.as(scalar.Uint32, x), 16), 0x8000)
	return e.as(scalar.Half, e.to(scalar.Uint16, e.Binary(scalar.Or, bits, sign)))
}
