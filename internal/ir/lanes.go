package ir

import (
	"strings"

	"github.com/slango-lang/slango/internal/scalar"
)

// MaxLanes is the most lanes that a type may have.
const MaxLanes = 64

// Lanes returns the type of one scalar for each of n threads, where n is a power of two from 4 to MaxLanes.
// It is numeric, and lies in memory as an array does. A mask is lanes of bool. Dividing lanes of integers
// never traps: a zero divisor gives zero.
func (ts *Types) Lanes(k scalar.Kind, n int) *Type { return ts.sequence(Lanes, ts.Scalar(k), n, 0) }

// HasLanes reports whether any type of lanes has been made.
func (ts *Types) HasLanes() bool { return ts.hasLanes }

// IsMask reports lanes of bool.
func (t *Type) IsMask() bool { return t.Kind == Lanes && t.Scalar == scalar.Bool }

// IsOnLanes reports the operations that only Lanes have.
func (op Op) IsOnLanes() bool { return op >= OpAny && op <= OpMachine }

// Broadcast puts the scalar x in each of n lanes.
func (b *Builder) Broadcast(x *Inst, n int) *Inst { return b.Splat(b.Types.Lanes(x.Type.Scalar, n), x) }

// ConstLanes makes n lanes of the constants that scalar.Wrap gives for what value returns.
func (b *Builder) ConstLanes(k scalar.Kind, n int, value func(lane int) int64) *Inst {
	return b.MakeEach(b.Types.Lanes(k, n), func(i int) *Inst { return b.Int(k, value(i)) })
}

// Iota makes n lanes that each hold their own number.
func (b *Builder) Iota(k scalar.Kind, n int) *Inst {
	return b.ConstLanes(k, n, func(i int) int64 { return int64(i) })
}

// LaneBits returns the constant in lane i of x, if x shows it.
func (in *Inst) LaneBits(i int) (scalar.Bits, bool) {
	switch in.Op {
	case OpSplat:
		return in.Args[0].Bits()
	case OpMake:
		return in.Args[i].Bits()
	}
	return 0, in.Op == OpZero
}

// IsConstLanes reports lanes that are all constants.
func (in *Inst) IsConstLanes() bool {
	for i := range in.Type.Len {
		if _, ok := in.LaneBits(i); !ok {
			return false
		}
	}
	return in.Type.Kind == Lanes
}

// AllOn makes the mask of n lanes that are all on.
func (b *Builder) AllOn(n int) *Inst { return b.Broadcast(b.Bool(true), n) }

// IsAllOn reports a mask that AllOn could have made.
func IsAllOn(mask *Inst) bool {
	return mask.Op == OpSplat && mask.Args[0].Op == OpConst && mask.Args[0].Imm != 0
}

// Any tells whether a lane of a mask is on.
func (b *Builder) Any(mask *Inst) *Inst {
	switch mask.Op {
	case OpSplat:
		return mask.Args[0]
	case OpZero:
		return b.Bool(false)
	}
	return b.Emit(OpAny, mask.Type.Elem, mask)
}

// All tells whether every lane of a mask is on.
func (b *Builder) All(mask *Inst) *Inst {
	if mask.Op == OpSplat || mask.Op == OpZero {
		return b.Any(mask)
	}
	return b.Unary(scalar.Not, b.Any(b.Unary(scalar.Not, mask)))
}

// MaskBits gives a mask as a uint64, with lane 0 in its lowest bit.
func (b *Builder) MaskBits(mask *Inst) *Inst {
	if !mask.IsConstLanes() {
		return b.Emit(OpMaskBits, b.Types.Scalar(scalar.Uint64), mask)
	}
	var all scalar.Bits
	for i := range mask.Type.Len {
		bit, _ := mask.LaneBits(i)
		all |= bit << i
	}
	return b.Const(scalar.Uint64, all)
}

// MaskOf gives the mask of n lanes that the low bits of an integer stand for.
func (b *Builder) MaskOf(bits *Inst, n int) *Inst {
	k := scalar.Uint32
	if n > k.Width() {
		k = scalar.Uint64
	}
	own := b.ConstLanes(k, n, func(i int) int64 { return 1 << i })
	return b.Binary(scalar.Eq, b.Binary(scalar.And, b.Broadcast(b.Convert(b.Types.Scalar(k), bits), n), own), own)
}

// Lane gives one lane of x.
func (b *Builder) Lane(x, index *Inst) *Inst {
	if index.Op == OpConst || x.Op == OpSplat || x.Op == OpZero {
		return b.Extract(x, int(index.Imm%uint64(x.Type.Len)))
	}
	return b.Emit(OpLane, x.Type.Elem, x, index)
}

// WithLane gives x with the scalar v in one lane.
func (b *Builder) WithLane(x, index, v *Inst) *Inst { return b.Emit(OpWithLane, x.Type, x, index, v) }

// Shuffle picks lanes of x and y, which have one type, by lanes of int. The result has as many lanes as those.
func (b *Builder) Shuffle(x, y, indices *Inst) *Inst {
	return b.Emit(OpShuffle, b.Types.Lanes(x.Type.Scalar, indices.Type.Len), x, y, indices)
}

// LoadLanes reads the lanes of a t that are on in mask, from consecutive scalars.
func (b *Builder) LoadLanes(t *Type, pointer, mask *Inst) *Inst {
	return b.Emit(OpLoadLanes, t, pointer, mask)
}

// StoreLanes writes the lanes of x that are on in mask, to consecutive scalars.
func (b *Builder) StoreLanes(pointer, x, mask *Inst) *Inst {
	return b.Emit(OpStoreLanes, b.Types.Void(), pointer, x, mask)
}

// Gather reads the lanes of a t that are on in mask, each from its uint64 address.
func (b *Builder) Gather(t *Type, addresses, mask *Inst) *Inst {
	return b.GatherFrom(t, b.Zero(b.Types.Bytes()), addresses, 1, mask)
}

// Scatter writes the lanes of x that are on in mask, each to its uint64 address.
func (b *Builder) Scatter(addresses, x, mask *Inst) *Inst {
	return b.ScatterTo(b.Zero(b.Types.Bytes()), addresses, 1, x, mask)
}

// GatherFrom is Gather from scale times each offset, in bytes past base. Here and in ScatterTo,
// an array of lanes stands for a record of consecutive scalars at each address.
func (b *Builder) GatherFrom(t *Type, base, offsets *Inst, scale int64, mask *Inst) *Inst {
	return b.emitImm(OpGather, uint64(scale), t, base, offsets, mask)
}

// ScatterTo is Scatter to scale times each offset, in bytes past base.
func (b *Builder) ScatterTo(base, offsets *Inst, scale int64, x, mask *Inst) *Inst {
	return b.emitImm(OpScatter, uint64(scale), b.Types.Void(), base, offsets, x, mask)
}

// HoldsLanes reports Lanes, and the arrays and structs that have some among their parts.
func (t *Type) HoldsLanes() bool { return t.laidOut().holdsLanes }

// MachineView returns the kind that a letter stands for in the Text of an OpMachine, where $f0 is the bytes of
// operand 0 as lanes of float. The other blanks are $t for the type of the result, $T0 for that of an operand, and $$ for a dollar sign.
func MachineView(letter byte) (scalar.Kind, bool) {
	kinds := [...]scalar.Kind{scalar.Int32, scalar.Uint32, scalar.Int64, scalar.Uint64, scalar.Float, scalar.Double}
	i := strings.IndexByte("iuqwfd", letter)
	return kinds[max(i, 0)], i >= 0
}
