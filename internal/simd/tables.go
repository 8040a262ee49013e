package simd

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A table is an array that is small enough to load whole, so that a gather from it is a few permutations.
const (
	maxTableRegisters = 4
	maxTableSize      = maxTableRegisters * zmm
)

// fromTable restates a gather as one of words from an array, if that is small.
func (a address) fromTable(e expander, gather access) access {
	if a.array == nil || a.array.Type.Elem.Size() > maxTableSize || gather.value != nil || gather.size() != word ||
		a.constant%word != 0 || gather.scale%word != 0 {
		return gather
	}
	words := e.with(scalar.Mul, e.to(scalar.Int32, gather.offsets), gather.scale/word)
	gather.base, gather.offsets, gather.scale = a.array, e.with(scalar.Add, words, a.constant/word), word
	return gather
}

// isLookUp reports a gather from a table, on a level that permutes registers by lanes of indices.
func (t *target) isLookUp(a access) bool {
	table, size := a.base.Type.Elem, int64(t.registerSize(a.lanes()))
	return a.value == nil && a.offsets != nil && a.scale == word && a.size() == word && size >= ymm &&
		table.Kind == ir.Array && table.Size() >= word && table.Size() <= maxTableRegisters*size
}

func (e expander) lookUp(a access) *ir.Inst {
	t, words := e.Types.Lanes(a.typ.Scalar, e.registerSize(a.lanes())/word), int(a.base.Type.Elem.Size()/word)
	registers := each((words+t.Len-1)/t.Len, func(i int) *ir.Inst {
		mask := e.AllOn(t.Len)
		if left := words - i*t.Len; left < t.Len {
			mask = e.with(scalar.Lt, e.Iota(scalar.Int32, t.Len), int64(left))
		}
		return e.LoadLanes(t, moved(e.Builder, a.base, e.Int(scalar.Int64, int64(i)*t.Size())), mask)
	})
	field := func(i int) (x *ir.Inst) {
		index := e.with(scalar.Add, e.to(scalar.Int32, a.offsets), int64(i))
		for j, register := range registers {
			if found := e.Shuffle(register, register, index); j == 0 {
				x = found
			} else {
				x = e.Select(e.with(scalar.Gt, index, int64(j*t.Len-1)), found, x)
			}
		}
		return e.zeroWhereOff(a.mask, x)
	}
	if a.typ.Kind == ir.Lanes {
		return field(0)
	}
	return e.MakeEach(a.typ, field)
}
