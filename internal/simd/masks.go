package simd

import (
	"strconv"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/isa"
	"github.com/slango-lang/slango/internal/scalar"
)

// acrossLanes fits the operations that are not elementwise.
func (f *fitter) acrossLanes(in *ir.Inst) []*ir.Inst {
	switch in.Op {
	case ir.OpExtract:
		return []*ir.Inst{f.extract(in.Args[0], int(in.Imm))}
	case ir.OpWorthLanes:
		return []*ir.Inst{f.b.Bool(true)} // see fitter.armsOf
	case ir.OpAny:
		return []*ir.Inst{f.any(in.Args[0])}
	case ir.OpMaskBits:
		return []*ir.Inst{f.maskBits(in.Args[0])}
	case ir.OpShuffle:
		return f.shuffleLanes(in)
	}
	return f.access(accessOf(in))
}

func (f *fitter) shuffleLanes(in *ir.Inst) []*ir.Inst {
	types, indices := f.partsOf(in.Type), in.Args[2]
	if !indices.IsConstLanes() {
		return each(len(types), func(i int) *ir.Inst { return f.instruction("permd", types[i], f.of(indices)[i], f.only(in.Args[0])) })
	}
	n, sources := types[0].Len, f.all(in.Args[:2])
	return each(len(types), func(i int) *ir.Inst {
		return f.choose(sources, n, func(lane int) int {
			from, _ := indices.LaneBits(i*n + lane)
			return int(from) & (2*in.Args[0].Type.Len - 1)
		})
	})
}

func isBits(mask *ir.Inst) bool { return mask.Type.Kind == ir.Scalar }

func lanesIn(mask *ir.Inst) int {
	if isBits(mask) {
		return zmm / word
	}
	return mask.Type.Len
}

func (f *fitter) any(mask *ir.Inst) *ir.Inst {
	boolean, isNegated, merge := mask.Type.Elem, isUnary(mask, scalar.Not), "$0 | $1"
	if isNegated {
		mask, merge = mask.Args[0], "$0 & $1"
	}
	parts := f.of(mask)
	merged := parts[0]
	for _, part := range parts[1:] {
		merged = f.op(merged.Type, merge, merged, part)
	}
	switch {
	case f.level == isa.NEON && isNegated:
		return f.op(boolean, "!$0", f.acrossNEON("uminv", merged))
	case f.level == isa.NEON:
		return f.op(boolean, "$0 != 0", f.acrossNEON("umaxv", merged))
	case isNegated:
		return f.op(boolean, "$0 != "+strconv.Itoa(1<<lanesIn(merged)-1), f.signs(merged))
	}
	return f.op(boolean, "$0 != 0", f.signs(merged))
}

func (f *fitter) acrossNEON(mnemonic string, x *ir.Inst) *ir.Inst {
	return f.op(f.b.Types.Scalar(scalar.Uint32), `__asm__("`+mnemonic+` %s0, %1.4s" : "=w"($r) : "w"($0))`, x)
}

// signs gives the bits of one register of a mask.
func (f *fitter) signs(mask *ir.Inst) *ir.Inst {
	t := f.b.Types.Scalar(scalar.Uint32)
	switch {
	case isBits(mask):
		return mask
	case mask.Type.Len == 8:
		return f.op(t, "__builtin_ia32_movmskps256($f0)", mask)
	case f.level == isa.NEON:
		return f.acrossNEON("addv", f.op(mask.Type, "$0 & ($t){1, 2, 4, 8}", mask))
	}
	return f.op(t, "SL_SIGNS($0)", mask)
}

func (f *fitter) maskBits(mask *ir.Inst) *ir.Inst {
	t := f.b.Types.Scalar(scalar.Uint64)
	bits := f.constant(t, 0)
	for i, part := range f.of(mask) {
		bits = f.op(t, "$0 | ($t)$1 << "+strconv.Itoa(i*lanesIn(part)), bits, f.signs(part))
	}
	return bits
}

// masksFor returns the mask of each register of lanes of kind k.
func (f *fitter) masksFor(k scalar.Kind, mask *ir.Inst) []*ir.Inst {
	parts := f.of(mask)
	if k.Size() < 8 {
		return parts
	}
	if long := f.longMasks[mask]; long != nil {
		return long
	}
	return each(2*len(parts), func(i int) *ir.Inst {
		part := parts[i/2]
		if isBits(part) {
			return f.op(f.b.Types.Scalar(scalar.Uint8), "$0 >> "+strconv.Itoa(i%2*8), part)
		}
		n := part.Type.Len
		return f.as(f.b.Types.Lanes(scalar.Int64, n/2), f.shuffle(part, part, n, func(lane int) int { return (i%2*n + lane) / 2 }))
	})
}

// compare gives a mask of the width of the operands' lanes.
func (f *fitter) compare(op scalar.Op, x, y *ir.Inst) *ir.Inst {
	t := x.Type
	if t.Size() < zmm {
		return f.compareToLanes(op, x, y)
	}
	bits := f.b.Types.Scalar(scalar.Uint16)
	if t.Scalar.IsFloat() {
		predicate := [...]string{"0", "4", "1", "2", "14", "13"}[op-scalar.Eq]
		return f.op(bits, "__builtin_ia32_cmp"+suffix(t)+"512_mask($0, $1, "+predicate+", ("+bitsName(t)+")-1, 4)", x, y)
	}
	name, predicate := "ucmp", [...]string{"0", "4", "1", "2", "6", "5"}[op-scalar.Eq]
	if t.Scalar.IsSigned() {
		name = "cmp"
	}
	return f.op(bits, "__builtin_ia32_"+name+suffix(t)+"512_mask("+signed(t, 0)+", "+signed(t, 1)+", "+predicate+", ("+bitsName(t)+")-1)", x, y)
}

// compareToLanes spells out x86's instructions: gcc 12 turns the logic on masks that it knows for comparisons into blends.
func (f *fitter) compareToLanes(op scalar.Op, x, y *ir.Inst) *ir.Inst {
	k, t := x.Type.Scalar, f.integers(x.Type)
	switch {
	case !f.level.IsX86():
		return f.op(t, "$0 "+op.String()+" $1", x, y)
	case op == scalar.Gt || op == scalar.Ge:
		return f.compareToLanes(op-scalar.Gt+scalar.Lt, y, x)
	case k.IsFloat():
		return f.instruction("cmp"+[...]string{"eq", "neq", "lt", "le"}[op-scalar.Eq]+suffix(x.Type), t, x, y)
	case op == scalar.Eq:
		return f.instruction("pcmpeq"+suffix(t), t, x, y)
	case op == scalar.Ne:
		return f.unary(scalar.Not, f.compareToLanes(scalar.Eq, x, y))
	case op == scalar.Le:
		return f.unary(scalar.Not, f.compareToLanes(scalar.Lt, y, x))
	case !k.IsSigned():
		sign := f.constant(x.Type, 1<<(k.Width()-1))
		x, y = f.op(t, "$0 ^ $1", x, sign), f.op(t, "$0 ^ $1", y, sign)
	}
	return f.instruction("pcmpgt"+suffix(t), t, y, x)
}

// bitsName is the C type of the mask of a register of 64 bytes.
func bitsName(t *ir.Type) string { return "u" + strconv.Itoa(t.Len) }

func (f *fitter) comparison(in *ir.Inst) []*ir.Inst {
	op, x, y := scalar.Op(in.Imm), f.of(in.Args[0]), f.of(in.Args[1])
	t := x[0].Type
	if t.Scalar == scalar.Uint32 && max(f.rangeOf(in.Args[0]).high, f.rangeOf(in.Args[1]).high) < 1<<31 {
		t = f.integers(t)
	}
	masks := each(len(x), func(i int) *ir.Inst { return f.compare(op, f.as(t, x[i]), f.as(t, y[i])) })
	if t.Scalar.Size() == word {
		return masks
	}
	f.longMasks[in] = masks
	return each(len(masks)/2, func(i int) *ir.Inst {
		low, high := masks[2*i], masks[2*i+1]
		if isBits(low) {
			return f.op(low.Type, "$0 | $1 << 8", low, high)
		}
		return f.lowWords(f.register(scalar.Bool, int(low.Type.Size())), low, high)
	})
}

// followLongMasks does logic on masks at the width of 64-bit lanes too, if its operands came from such.
func (f *fitter) followLongMasks(in *ir.Inst) {
	x, y := f.longMasks[in.Args[0]], f.longMasks[in.Args[len(in.Args)-1]]
	if x == nil || y == nil {
		return
	}
	f.longMasks[in] = each(len(x), func(i int) *ir.Inst {
		if in.Op == ir.OpUnary {
			return f.unary(scalar.Not, x[i])
		}
		return f.op(x[i].Type, "$0 "+scalar.Op(in.Imm).String()+" $1", x[i], y[i])
	})
}

// lowWords narrows two registers of 64-bit lanes to one of type t.
func (f *fitter) lowWords(t *ir.Type, low, high *ir.Inst) *ir.Inst {
	floats := f.b.Types.Lanes(scalar.Float, t.Len)
	return f.as(t, f.alternate(f.as(floats, low), f.as(floats, high), 0))
}

// blend gives x where a mask of the same width is on, and y elsewhere.
func (f *fitter) blend(mask, x, y *ir.Inst) *ir.Inst {
	t := x.Type
	switch {
	case isBits(mask):
		move := pick(t.Scalar.IsFloat(), "mova"+suffix(t), "movdqa"+strconv.Itoa(t.Scalar.Width())+"_")
		values := signed(t, 1) + ", " + signed(t, 2)
		return f.op(t, "SL_PICK(__builtin_ia32_"+move+"512_mask("+values+", $0), __builtin_ia32_select"+suffix(t)+"_512($0, "+values+"))", mask, x, y)
	case y == f.constant(t, 0):
		return f.op(t, "$u0 & $u1", mask, x)
	case x == f.constant(t, 0):
		return f.op(t, "~$u0 & $u1", mask, y)
	case f.level == isa.SSE4:
		return f.op(t, "__builtin_ia32_blendvps($f2, $f1, $f0)", mask, x, y)
	case f.level.HasAVX():
		return f.op(t, `__asm__("vblendvps %3, %2, %1, %0" : "=x"($r) : "x"($2), "x" SL_OR_MEMORY($1), "x"($0))`, mask, x, y)
	}
	return f.op(t, "($u0 & $u1) | (~$u0 & $u2)", mask, x, y)
}

func (f *fitter) selection(in *ir.Inst) []*ir.Inst {
	k := in.Type.Scalar
	masks, x, y := f.masksFor(k, in.Args[0]), f.of(in.Args[1]), f.of(in.Args[2])
	step := in.Args[1]
	isStep := k.IsInteger() && k.Size() >= word && isBinary(step, scalar.Add) && step.Args[0] == in.Args[2]
	return each(len(x), func(i int) *ir.Inst {
		t := x[i].Type
		switch {
		case k == scalar.Bool:
			return f.op(t, "($0 & $1) | (~$0 & $2)", masks[i], x[i], y[i])
		case !isStep || isBits(masks[i]):
			return f.blend(masks[i], x[i], y[i])
		case f.of(step.Args[1])[i] == f.constant(t, 1):
			return f.op(t, unsigned(t, 0)+" - "+unsigned(t, 1), y[i], masks[i])
		}
		return f.op(t, unsigned(t, 0)+" + ("+unsigned(t, 1)+" & "+unsigned(t, 2)+")", y[i], masks[i], f.of(step.Args[1])[i])
	})
}
