package simd

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// An access is a LoadLanes, StoreLanes, Gather or Scatter.
type access struct {
	typ     *ir.Type // lanes, or an array of them for records
	base    *ir.Inst
	offsets *ir.Inst // nil if the lanes are consecutive
	scale   int64
	value   *ir.Inst // nil for a load
	mask    *ir.Inst
}

func accessOf(in *ir.Inst) access {
	last := len(in.Args) - 1
	a := access{typ: in.Type, base: in.Args[0], mask: in.Args[last]}
	if in.Op == ir.OpGather || in.Op == ir.OpScatter {
		a.offsets, a.scale = in.Args[1], int64(in.Imm)
	}
	if in.Type.Kind == ir.Void {
		a.value = in.Args[last-1]
		a.typ = a.value.Type
	}
	return a
}

func (a access) emit(b *ir.Builder) *ir.Inst {
	switch {
	case a.offsets == nil && a.value == nil:
		return b.LoadLanes(a.typ, a.base, a.mask)
	case a.offsets == nil:
		return b.StoreLanes(a.base, a.value, a.mask)
	case a.value == nil:
		return b.GatherFrom(a.typ, a.base, a.offsets, a.scale, a.mask)
	}
	return b.ScatterTo(a.base, a.offsets, a.scale, a.value, a.mask)
}

// result is the type of the instruction.
func (a access) result(b *ir.Builder) *ir.Type {
	if a.value != nil {
		return b.Types.Void()
	}
	return a.typ
}

func (a access) lanes() int { return a.mask.Type.Len }

// size is the bytes in each scalar.
func (a access) size() int64 { return int64(a.typ.Scalar.Size()) }

// fields counts the scalars at each address.
func (a access) fields() int { return int(a.typ.Size()/a.size()) / a.lanes() }

// field is the access to one field of each record, which lies so many bytes in.
func (a access) field(b *ir.Builder, i int, offset int64) access {
	a.typ, a.base = a.typ.Elem, moved(b, a.base, b.Int(scalar.Int64, offset))
	if a.value != nil {
		a.value = b.Extract(a.value, i)
	}
	return a
}

// unmasked is the same access by every lane.
func (a access) unmasked(b *ir.Builder) access {
	a.mask = b.AllOn(a.lanes())
	return a
}

// maxInterleaved is the longest stride, in words, at which whole loads and shuffles beat a load for each lane.
const maxInterleaved = 4

// interleave returns the stride in words, if the lanes start at the base and are that close; or else zero.
func (a access) interleave() int {
	if a.offsets == nil || a.size() != word {
		return 0
	}
	step, ok := constantStride(a.offsets)
	if first, _ := a.offsets.LaneBits(0); !ok || first != 0 {
		return 0
	}
	stride := step * a.scale / word
	if step*a.scale%word != 0 || stride < max(2, int64(a.fields())) || stride > maxInterleaved || a.value != nil && stride != int64(a.fields()) {
		return 0
	}
	return int(stride)
}

// isDense reports an access of whole registers of memory.
func (a access) isDense() bool { return a.offsets == nil || a.interleave() != 0 }

// constantStride returns the step between lanes that are evenly spaced constants.
func constantStride(x *ir.Inst) (int64, bool) {
	if x.Type.Kind != ir.Lanes || !x.IsConstLanes() {
		return 0, false
	}
	k := x.Type.Scalar
	first, _ := x.LaneBits(0)
	second, _ := x.LaneBits(1)
	step := signedValue(k, second-first)
	for i := range x.Type.Len {
		if bits, _ := x.LaneBits(i); bits != scalar.Wrap(k, int64(first)+int64(i)*step) {
			return 0, false
		}
	}
	return step, true
}

// signedValue is the number of least size that is equal to bits in the arithmetic of k.
func signedValue(k scalar.Kind, bits scalar.Bits) int64 {
	spare := 64 - k.Width()
	return int64(bits) << spare >> spare
}

// moved returns a pointer to bytes that lies an integer count of them past base. It may be outside any object.
func moved(b *ir.Builder, base, count *ir.Inst) *ir.Inst {
	address := b.Types.Scalar(scalar.Uint64)
	return b.Convert(b.Types.Bytes(), b.Binary(scalar.Add, b.Convert(address, base), b.Convert(address, count)))
}
