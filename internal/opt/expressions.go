package opt

import (
	"math/bits"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// An available value may be used for as long as a region is open.
type available struct {
	value  *ir.Inst
	region int32
	since  int32 // the ID of the Load or Store that showed the contents of a place
}

// expressions holds pure instructions by what they compute. A map would spend a third of folding on its keys.
type expressions struct {
	// firstUses holds, by ID, the first expression whose latest operand that is. Most are found there, in memory that was just used.
	firstUses []available
	slots     []available // a hash table of the others: a power of two of them, at most half in use
	count     int
}

func (w *workspace) noExpressions(f *ir.Func) expressions {
	return expressions{firstUses: reuse(&w.firstUses, f.InstCount), slots: reuse(&w.expressions, 1<<bits.Len32(uint32(f.InstCount/4)|7))}
}

// find returns the slot of the instruction that is equal to in, or else an empty one, which the caller must fill.
func (e *expressions) find(in *ir.Inst) *available {
	latest := int32(-1)
	for _, arg := range in.Args {
		latest = max(latest, arg.ID)
	}
	if latest >= 0 && int(latest) < len(e.firstUses) {
		if slot := &e.firstUses[latest]; slot.value == nil || computesTheSame(slot.value, in) {
			return slot
		}
	}
	return e.findHashed(in)
}

func (e *expressions) findHashed(in *ir.Inst) *available {
	if 2*e.count >= len(e.slots) {
		old := e.slots
		e.slots, e.count = make([]available, 2*len(old)), 0
		for _, a := range old {
			if a.value != nil {
				*e.findHashed(a.value) = a
			}
		}
	}
	mask := uint64(len(e.slots) - 1)
	for i := hash(in) & mask; ; i = (i + 1) & mask {
		switch slot := &e.slots[i]; {
		case slot.value == nil:
			e.count++
			return slot
		case computesTheSame(slot.value, in):
			return slot
		}
	}
}

func hash(in *ir.Inst) uint64 {
	const odd = 0x9E3779B97F4A7C15
	h := uint64(in.Op) | uint64(in.Type.Scalar)<<8 | uint64(in.Type.Len)<<16
	mix := func(x uint64) {
		high, low := bits.Mul64(h^x, odd)
		h = high ^ low
	}
	mix(0)
	mix(in.Imm)
	for _, arg := range in.Args {
		mix(uint64(arg.ID))
	}
	name := ""
	if in.Global != nil {
		name = in.Global.Name
	} else if len(in.Args) == 0 {
		name = in.Type.Name
	}
	for i := range len(name) {
		mix(uint64(name[i]))
	}
	return h
}

func computesTheSame(x, y *ir.Inst) bool {
	return x.Op == y.Op && x.Imm == y.Imm && x.Type == y.Type && x.Flags == y.Flags && x.Global == y.Global && slices.Equal(x.Args, y.Args) &&
		(x.Asm() == y.Asm() || x.Asm().Block.Equal(y.Asm().Block) && slices.Equal(x.Asm().Types, y.Asm().Types))
}
