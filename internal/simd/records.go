package simd

import (
	"fmt"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// block is the count of words among which every level shuffles cheaply.
const block = 4

// interleaves reports whether whole registers are the best way to make an access.
// AVX2 is slow to move words between its two blocks, which loads of single records do for nothing.
func (f *fitter) interleaves(a access) bool {
	stride := a.interleave()
	return stride != 0 && (stride < block || a.fields() == 1 || !ir.IsAllOn(a.mask) || f.registerSize(a.lanes()) != ymm)
}

// byRegister runs a load or store of words for each register's worth of lanes. It takes and gives a register of floats for each field.
func (f *fitter) byRegister(a access, run func(t *ir.Type, index int, fields []*ir.Inst) []*ir.Inst) []*ir.Inst {
	types := f.partsOf(a.typ)
	t, count := f.b.Types.Lanes(scalar.Float, types[0].Len), len(types)/a.fields()
	parts := make([]*ir.Inst, len(types))
	for i := range count {
		if a.value != nil {
			run(t, i, each(a.fields(), func(field int) *ir.Inst { return f.as(t, f.of(a.value)[field*count+i]) }))
			continue
		}
		for field, x := range run(t, i, nil)[:a.fields()] {
			parts[field*count+i] = f.as(types[0], x)
		}
	}
	return parts
}

// interleaved accesses records that lie one after another.
func (f *fitter) interleaved(a access) []*ir.Inst {
	base, stride, isMasked := f.only(a.base), a.interleave(), !ir.IsAllOn(a.mask)
	return f.byRegister(a, func(t *ir.Type, index int, fields []*ir.Inst) []*ir.Inst {
		offset := func(i int) int64 { return int64(index*stride+i) * t.Size() }
		if fields != nil {
			for i, x := range f.zip(fields) {
				if isMasked {
					f.maskedStore(base, offset(i), x, f.recordMask(a, index, i))
				} else {
					f.store(base, offset(i), x)
				}
			}
			return nil
		}
		return f.unzip(each(stride, func(i int) *ir.Inst {
			if isMasked {
				return f.maskedLoad(t, base, offset(i), f.recordMask(a, index, i))
			}
			excess := stride - a.fields() // after the last record, where memory may end
			if offset(i+1) < int64(stride*a.lanes()*word) {
				excess = 0
			}
			x := f.load(t, base, offset(i)-int64(excess*word))
			return f.shuffle(x, x, t.Len, func(lane int) int { return (lane + excess) % t.Len })
		}))
	})
}

// recordMask gives the words in use in register i of the memory that one register of lanes accesses.
func (f *fitter) recordMask(a access, index, i int) *ir.Inst {
	mask, stride := f.of(a.mask)[index], a.interleave()
	n := lanesIn(mask)
	if isBits(mask) {
		starts := uint64(0)
		for lane := range n {
			starts |= 1 << (lane * stride)
		}
		return f.op(mask.Type, fmt.Sprintf("__builtin_ia32_pdep_di($0, %#xull) * %d >> %d", starts, 1<<a.fields()-1, i*n), mask)
	}
	return f.shuffle(mask, f.constant(mask.Type, 0), n, func(position int) int {
		return pick((i*n+position)%stride < a.fields(), (i*n+position)/stride, n+position)
	})
}

// unzip turns registers of consecutive records into one for each field.
func (f *fitter) unzip(memory []*ir.Inst) []*ir.Inst {
	stride, n := len(memory), memory[0].Type.Len
	if stride%2 == 1 { // so that a field is at a different position in each record, and blends can collect it
		return each(stride, func(field int) *ir.Inst {
			x := f.merge(memory, func(position int) int {
				i := 0
				for (i*n+position)%stride != field {
					i++
				}
				return i
			})
			return f.shuffle(x, x, n, func(lane int) int { return (lane*stride + field) % n })
		})
	}
	var sides [2][]*ir.Inst
	for side := range sides {
		sides[side] = f.unzip(each(stride/2, func(i int) *ir.Inst {
			return f.alternate(memory[2*i], memory[2*i+1], side)
		}))
	}
	return each(stride, func(field int) *ir.Inst { return sides[field%2][field/2] })
}

// alternate gives the even or the odd lanes of two registers of floats.
func (f *fitter) alternate(x, y *ir.Inst, side int) *ir.Inst {
	t := x.Type
	if t.Size() != ymm {
		return f.shuffle(x, y, t.Len, func(lane int) int { return 2*lane + side })
	}
	return f.instruction("permpd 0xd8", t, f.inBlocks(x, y, side, side+2, side+4, side+6))
}

// zip is the inverse of unzip.
func (f *fitter) zip(fields []*ir.Inst) []*ir.Inst {
	stride, n := len(fields), fields[0].Type.Len
	if stride%2 == 1 {
		placed := each(stride, func(field int) *ir.Inst {
			return f.shuffle(fields[field], fields[field], n, func(position int) int {
				lane := 0
				for (lane*stride+field)%n != position {
					lane++
				}
				return lane
			})
		})
		return each(stride, func(i int) *ir.Inst {
			return f.merge(placed, func(position int) int { return (i*n + position) % stride })
		})
	}
	var sides [2][]*ir.Inst
	for side := range sides {
		sides[side] = f.zip(each(stride/2, func(i int) *ir.Inst { return fields[2*i+side] }))
	}
	return each(stride, func(i int) *ir.Inst {
		return f.shuffle(sides[0][i/2], sides[1][i/2], n, func(lane int) int { return lane%2*n + (i%2*n+lane)/2 })
	})
}

// merge takes each lane from the same position in one of several registers.
func (f *fitter) merge(sources []*ir.Inst, source func(position int) int) *ir.Inst {
	n := sources[0].Type.Len
	return f.choose(sources, n, func(position int) int { return source(position)*n + position })
}

// inBlocks shuffles each block of x with the same block of y, by four indices of which 4 to 7 are those of y.
func (f *fitter) inBlocks(x, y *ir.Inst, pattern ...int) *ir.Inst {
	n := x.Type.Len
	return f.shuffle(x, y, n, func(lane int) int {
		from := pattern[lane%block]
		return from/block*n + lane/block*block + from%block
	})
}

// transposed turns the four rows that are the same block of each register into columns.
func (f *fitter) transposed(rows []*ir.Inst) []*ir.Inst {
	var pairs [2][2]*ir.Inst
	for i := range pairs {
		pairs[i] = [2]*ir.Inst{f.inBlocks(rows[2*i], rows[2*i+1], 0, 4, 1, 5), f.inBlocks(rows[2*i], rows[2*i+1], 2, 6, 3, 7)}
	}
	return each(block, func(i int) *ir.Inst {
		from := i % 2 * 2
		return f.inBlocks(pairs[0][i/2], pairs[1][i/2], from, from+1, from+4, from+5)
	})
}

// records accesses two to four words at any address for each lane, in one piece, and transposes them.
func (f *fitter) records(a access) []*ir.Inst {
	all := f.addresses(a)
	return f.byRegister(a, func(t *ir.Type, index int, fields []*ir.Inst) []*ir.Inst {
		address := func(lane int) *ir.Inst { return all(index*t.Len + lane) }
		switch {
		case fields != nil:
			f.storeRecords(address, fields)
			return nil
		case a.fields() == 2:
			pairs := each(2, func(side int) *ir.Inst {
				return f.as(t, f.collect(8, t.Len/2, func(i int) *ir.Inst { return address(i/2*block + 2*side + i%2) }))
			})
			return []*ir.Inst{f.inBlocks(pairs[0], pairs[1], 0, 2, 4, 6), f.inBlocks(pairs[0], pairs[1], 1, 3, 5, 7)}
		}
		return f.transposed(each(block, func(row int) *ir.Inst { return f.loadRow(a.fields(), address, row, t.Len) }))
	})
}

// loadRow loads a register of n lanes with a record in each block: those of every fourth lane from the first.
func (f *fitter) loadRow(fields int, address func(lane int) *ir.Inst, first, n int) *ir.Inst {
	t := f.b.Types.Lanes(scalar.Float, block)
	switch {
	case n > block:
		return f.join(f.loadRow(fields, address, first, n/2), f.loadRow(fields, address, first+n/2, n/2))
	case fields == block:
		return f.load(t, address(first), 0)
	}
	return f.as(t, f.op(f.b.Types.Lanes(scalar.Uint64, 2), "($t){"+bitsAt(8, 0)+", *(sl_any32 *)"+at(8)+"}", address(first)))
}

func (f *fitter) storeRecords(address func(lane int) *ir.Inst, fields []*ir.Inst) {
	rows := f.transposed(each(block, func(i int) *ir.Inst { return fields[min(i, len(fields)-1)] }))
	for lane := range fields[0].Type.Len {
		row, to := rows[lane%block], address(lane)
		record := f.shuffle(row, row, block, func(i int) int { return lane/block*block + i })
		if len(fields) == block {
			f.store(to, 0, record)
			continue
		}
		f.storeLane(to, 8, f.as(f.b.Types.Lanes(scalar.Uint64, 2), record), 0)
		if len(fields) == 3 {
			f.storeLane(f.op(to.Type, at(8), to), word, record, 2)
		}
	}
}
