package interp

import (
	"math/bits"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

func (c *compiler) lanes(in *ir.Inst) {
	c.calls = append(c.calls, callSite{args: c.useAll(in.Args)})
	c.emit(instr{op: opLanes, dst: c.define(in), c: int32(len(c.calls) - 1)})
}

// lanes runs an operation that only lanes have.
func (m *machine) lanes(in *ir.Inst, r registers, dst int32, args []slot) error {
	t, size := in.Args[0].Type, int32(in.Type.Scalar.Size())
	chosen := func() int32 { return int32(r.get(in.Args[1].Type.Scalar, args[1].at)%scalar.Bits(t.Len)) * size }
	switch in.Op {
	case ir.OpAny, ir.OpWorthLanes:
		r.setBool(dst, r.maskBits(args[0]) != 0)
	case ir.OpMaskBits:
		r.set64(dst, r.maskBits(args[0]))
	case ir.OpLane:
		r.move(dst, slot{args[0].at + chosen(), size})
	case ir.OpWithLane:
		r.move(dst, args[0])
		r.move(dst+chosen(), args[2])
	case ir.OpShuffle:
		n := int32(t.Len)
		for i := range int32(in.Type.Len) {
			from := r.i32(args[2].at+4*i) & (2*n - 1)
			r.move(dst+i*size, slot{args[from/n].at + from%n*size, size})
		}
	default:
		return m.accessLanes(in, r, dst, args)
	}
	return nil
}

func (r registers) maskBits(mask slot) (on uint64) {
	for i := range mask.size {
		on |= uint64(min(r.u8(mask.at+i), 1)) << i
	}
	return on
}

func (m *machine) accessLanes(in *ir.Inst, r registers, dst int32, args []slot) error {
	last := len(args) - 1
	typ, data, use := in.Type, slot{dst, sizeOf(in.Type)}, read
	if in.Type.Kind == ir.Void {
		typ, data, use = in.Args[last-1].Type, args[last-1], write
	} else {
		clear(r.bytes(data.at, data.size))
	}
	size, n := int32(typ.Scalar.Size()), args[last].size
	for on := r.maskBits(args[last]); on != 0; on &= on - 1 {
		i := int32(bits.TrailingZeros64(on))
		offset := address(i * size)
		if in.Op == ir.OpGather || in.Op == ir.OpScatter {
			k := in.Args[1].Type.Scalar
			offset = address(uint64(r.get(k, args[1].at+i*int32(k.Size()))) * in.Imm)
		}
		record, err := m.memory.span(r.address(args[0].at)+offset, int64(data.size/n), use)
		if err != nil {
			return err
		}
		for at := data.at + i*size; len(record) > 0; at, record = at+n*size, record[size:] {
			if use == write {
				copy(record, r.bytes(at, size))
			} else {
				copy(r.bytes(at, size), record)
			}
		}
	}
	return nil
}
