package simd

import (
	"slices"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A register holds lanes of 32 or 64 bits. Narrower integers are extended to 32, and a half is its bits.
// A mask is lanes of int that are 0 or -1; but with registers of 64 bytes it is a uint16, with a bit for each lane.
const (
	word = 4
	xmm  = 16
	ymm  = 32
	zmm  = 64
	// maxSplitSize is the size of the largest struct or array of lanes that is kept in registers.
	maxSplitSize = 4096
)

// isSplit reports a type whose values are taken apart. Larger ones stay as they are in memory.
func isSplit(t *ir.Type) bool { return t.HoldsLanes() && t.Size() <= maxSplitSize }

// registerSize is the bytes in each register of a value that has n lanes.
func (t *target) registerSize(n int) int { return min(t.level.RegisterSize(), word*n) }

// widened is the kind of the lanes in which registers hold a k.
func widened(k scalar.Kind) scalar.Kind {
	switch {
	case k == scalar.Float || k == scalar.Double:
		return k
	case k.Size() == 8 && k.IsSigned():
		return scalar.Int64
	case k.Size() == 8:
		return scalar.Uint64
	case k.IsSigned() || k == scalar.Bool:
		return scalar.Int32
	}
	return scalar.Uint32
}

// register is the type of a register of so many bytes that holds lanes of k.
func (t *target) register(k scalar.Kind, size int) *ir.Type {
	if k == scalar.Bool && size == zmm {
		return t.m.Types.Scalar(scalar.Uint16)
	}
	k = widened(k)
	return t.m.Types.Lanes(k, size/k.Size())
}

// partsOf returns the types of the values that a value is split into.
func (t *target) partsOf(typ *ir.Type) []*ir.Type {
	parts, ok := t.registers[typ]
	switch {
	case ok:
		return parts
	case !isSplit(typ):
		parts = []*ir.Type{typ}
	case typ.Kind == ir.Lanes:
		size := t.registerSize(typ.Len)
		parts = slices.Repeat([]*ir.Type{t.register(typ.Scalar, size)}, typ.Len*widened(typ.Scalar).Size()/size)
	default:
		for i := range typ.Parts() {
			parts = append(parts, t.partsOf(typ.Part(i))...)
		}
	}
	t.registers[typ] = parts
	return parts
}

// op emits C on registers, by a template as ir.OpMachine has it.
func (f *fitter) op(t *ir.Type, template string, args ...*ir.Inst) *ir.Inst {
	in := f.b.Emit(ir.OpMachine, t, args...)
	in.SetText(template)
	return in
}

// as gives the bytes of a register as another type.
func (f *fitter) as(t *ir.Type, x *ir.Inst) *ir.Inst {
	if x.Type == t {
		return x
	}
	return f.op(t, "$0", x)
}

// listed is "$0, $1, ..." for n operands.
func listed(n int) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(", $" + strconv.Itoa(i))
	}
	return text.String()[len(", "):]
}

func (f *fitter) splat(t *ir.Type, x *ir.Inst) *ir.Inst {
	return f.op(t, "($t){"+strings.Repeat("$0,", t.Len)+"}", x)
}

type constant struct {
	typ  *ir.Type
	bits scalar.Bits
}

// constant returns a value of any type that is zero, or a register with the same bits in each lane.
func (f *fitter) constant(t *ir.Type, bits scalar.Bits) *ir.Inst {
	key := constant{t, bits}
	if f.constants[key] == nil {
		span, inlined := f.b.Span, f.b.Inlined
		f.b.Span, f.b.Inlined = f.b.Func.Span, nil
		f.b.In(&f.prologue, func() {
			switch t.Kind {
			case ir.Lanes:
				f.constants[key] = f.splat(t, f.b.Const(t.Scalar, scalar.Reinterpret(t.Scalar, uint64(bits))))
			case ir.Scalar:
				f.constants[key] = f.b.Const(t.Scalar, scalar.Reinterpret(t.Scalar, uint64(bits)))
			default:
				f.constants[key] = f.b.Zero(t)
			}
		})
		f.b.Span, f.b.Inlined = span, inlined
	}
	return f.constants[key]
}

// toLane gives a scalar as a lane of a register holds it.
func (f *fitter) toLane(x *ir.Inst) *ir.Inst {
	if x.Type.Scalar == scalar.Half {
		x = f.b.Bitcast(f.b.Types.Scalar(scalar.Uint16), x)
	}
	return f.b.Convert(f.b.Types.Scalar(widened(x.Type.Scalar)), x)
}

func (f *fitter) broadcast(in *ir.Inst) []*ir.Inst {
	types, x := f.partsOf(in.Type), f.only(in.Args[0])
	t := types[0]
	if x.Type.Is(scalar.Bool) {
		x = f.b.Unary(scalar.Neg, f.b.Convert(f.b.Types.Scalar(t.Scalar), x))
	} else {
		x = f.toLane(x)
	}
	if bits, ok := x.Bits(); ok {
		x = f.constant(t, bits)
	} else if t.Kind == ir.Lanes {
		x = f.splat(t, x)
	}
	return slices.Repeat([]*ir.Inst{x}, len(types))
}

// assemble fits a Make of lanes that are not a mask.
func (f *fitter) assemble(in *ir.Inst) []*ir.Inst {
	types := f.partsOf(in.Type)
	n := types[0].Len
	return each(len(types), func(i int) *ir.Inst {
		return f.op(types[i], "($t){"+listed(n)+"}", each(n, func(lane int) *ir.Inst { return f.toLane(f.only(in.Args[i*n+lane])) })...)
	})
}

// extract gives one lane of a value that is not a mask.
func (f *fitter) extract(x *ir.Inst, lane int) *ir.Inst {
	parts, t := f.of(x), x.Type.Elem
	n := parts[0].Type.Len
	template := "$0[" + strconv.Itoa(lane%n) + "]"
	return f.op(t, template, parts[lane/n])
}

// wrap extends the low bits of each lane, where the register is wider than k.
func (f *fitter) wrap(k scalar.Kind, x *ir.Inst) *ir.Inst {
	t := f.register(k, int(x.Type.Size()))
	switch spare := strconv.Itoa(32 - k.Width()); {
	case k.Size() >= word:
		return f.as(t, x)
	case k.IsSigned():
		return f.op(t, "($t)($u0 << "+spare+") >> "+spare, x)
	}
	return f.op(t, "$u0 & "+strconv.Itoa(1<<k.Width()-1), x)
}

// shuffle picks n lanes of x followed by y.
func (f *fitter) shuffle(x, y *ir.Inst, n int, from func(lane int) int) *ir.Inst {
	text, isSame := []byte("SL_SHUFFLE($t, $0, $1"), n == x.Type.Len
	for i := range n {
		text = strconv.AppendInt(append(text, ','), int64(from(i)), 10)
		isSame = isSame && from(i) == i
	}
	if isSame {
		return x
	}
	return f.op(f.b.Types.Lanes(x.Type.Scalar, n), string(text)+")", x, y)
}

// half gives the first or second half of a register.
func (f *fitter) half(x *ir.Inst, which int) *ir.Inst {
	n := x.Type.Len / 2
	return f.shuffle(x, x, n, func(i int) int { return which*n + i })
}

func (f *fitter) join(low, high *ir.Inst) *ir.Inst {
	return f.shuffle(low, high, 2*low.Type.Len, func(i int) int { return i })
}

// choose makes a register of n lanes out of any lanes of others, numbered through them all.
func (f *fitter) choose(sources []*ir.Inst, n int, from func(lane int) int) *ir.Inst {
	width := sources[0].Type.Len
	var used []*ir.Inst
	for i := range n {
		if x := sources[from(i)/width]; !slices.Contains(used, x) {
			used = append(used, x)
		}
	}
	var out *ir.Inst
	for start := 0; start < len(used); start += 2 {
		pair := used[start:min(start+2, len(used))]
		side := func(i int) int { return slices.Index(pair, sources[from(i)/width]) }
		next := f.shuffle(pair[0], pair[len(pair)-1], n, func(i int) int { return max(side(i), 0)*width + from(i)%width })
		if out != nil {
			next = f.shuffle(out, next, n, func(i int) int { return min(side(i)+1, 1)*n + i })
		}
		out = next
	}
	return out
}
