package interp

import (
	"encoding/binary"

	"github.com/slango-lang/slango/internal/ir"
)

// atomicApply carries out the primitive of that name. No other thread runs meanwhile.
func (m *machine) atomicApply(args *operands) (uint64, error) {
	at, size, c := args.address(), int32(args.bits()), ir.Combiner(args.bits())
	x, expected := args.bits(), args.bits()
	data, err := m.memory.span(at, int64(size), access(c != ir.Keep))
	if err != nil {
		return 0, err
	}
	var word [8]byte
	copy(word[:], data)
	old := binary.LittleEndian.Uint64(word[:])
	switch {
	case c == ir.CombineAdd:
		x += old
	case c == ir.CombineAnd:
		x &= old
	case c == ir.CombineOr:
		x |= old
	case c == ir.CombineXor:
		x ^= old
	case c == ir.Keep, c == ir.ReplaceIfEqual && old != expected:
		return old, nil
	}
	binary.LittleEndian.PutUint64(word[:], x)
	copy(data, word[:])
	return old, nil
}
