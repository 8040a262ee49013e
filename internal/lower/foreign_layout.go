package lower

import (
	"cmp"
	"strconv"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/typed"
)

// A struct with a layout of C's keeps each run of bit fields in an array of just the bytes that they touch,
// since other fields may lie in the rest of their integers.

const (
	heapAlignment      = 16
	overalignedMessage = "'%s' cannot be kept on the heap, which aligns to only 16 bytes"
)

func (l *lowerer) layCFields(r *repr, into *ir.Type) {
	c := &ir.CLayout{Size: r.c.Size, Align: r.c.Align, IsUnion: r.c.IsUnion}
	into.C = c
	add := func(name string, t *ir.Type, at typed.CPlace) {
		into.Fields = append(into.Fields, ir.Field{Name: name, Type: t})
		c.Offsets, c.Aligns = append(c.Offsets, at.Start/8), append(c.Aligns, at.Align)
	}
	var runEnd int64 // of the last field, in bits, if that holds bit fields
	for i, field := range r.fields {
		at, next := r.c.Members[i], len(into.Fields)
		switch {
		case !field.IsBits:
			r.slots, runEnd = append(r.slots, slot{index: next}), 0
			add(field.Decl.Name, l.irType(field.Type), at)
		case field.Bits == 0:
			r.slots = append(r.slots, slot{index: noSlot})
		default:
			if at.Start >= ir.AlignUp(runEnd, 8) || c.IsUnion {
				add("bits"+strconv.Itoa(next), nil, at)
			}
			last := len(into.Fields) - 1
			runEnd = at.Start + int64(field.Bits)
			into.Fields[last].Type = l.mod.Types.Array(l.mod.Types.Scalar(scalar.Uint8), int((runEnd+7)/8-c.Offsets[last]))
			r.slots = append(r.slots, slot{last, int(at.Start - 8*c.Offsets[last]), field.Bits})
		}
	}
}

// cField gives the address of a field of the IR's struct.
func (f *function) cField(record *ir.Inst, i int) *ir.Inst {
	t := record.Type.Elem
	if f.isForGPU() {
		f.errorf(whenRun, diag.Unsupported, "'%s' has a layout of C's, which a GPU does not have", t.Name)
	}
	if t.IsOverlaid() {
		return f.b.Convert(f.b.Types.Pointer(t.Fields[i].Type), record)
	}
	return f.b.Field(record, i)
}

// eachByte visits the bytes that a bit field touches. Shift is where the byte's first bit lies in the field, and is negative if below it.
func (f *function) eachByte(run *ir.Inst, s slot, visit func(address *ir.Inst, shift int)) {
	for i := s.offset / 8; 8*i < s.offset+s.width; i++ {
		visit(f.b.Element(run, f.index(i)), 8*i-s.offset)
	}
}

// shifted moves the bits of a uint64 up, or down for a negative count.
func (f *function) shifted(x *ir.Inst, count int) *ir.Inst {
	if count < 0 {
		return f.b.Binary(scalar.Shr, x, f.b.Int(scalar.Uint64, int64(-count)))
	}
	return f.b.Binary(scalar.Shl, x, f.b.Int(scalar.Uint64, int64(count)))
}

func (f *function) readCBits(run *ir.Inst, s slot, t *ir.Type) *ir.Inst {
	bits := f.b.Int(scalar.Uint64, 0)
	f.eachByte(run, s, func(address *ir.Inst, shift int) {
		bits = f.b.Binary(scalar.Or, bits, f.shifted(f.b.Convert(bits.Type, f.b.Load(address)), shift))
	})
	return f.extractBits(bits, slot{width: s.width}, t)
}

func (f *function) writeCBits(run *ir.Inst, s slot, x *ir.Inst) {
	b := f.b
	x = b.Convert(b.Types.Scalar(scalar.Uint64), x)
	f.eachByte(run, s, func(address *ir.Inst, shift int) {
		low, high := max(-shift, 0), min(s.width-shift, 8)
		b.Store(address, f.insertBits(b.Load(address), slot{offset: low, width: high - low}, f.shifted(x, -max(shift, 0))))
	})
}

// assembleC makes a struct or union from a value for each field, or nil for one that stays zero.
func (f *function) assembleC(r *repr, parts []*ir.Inst) *ir.Inst {
	b := f.b
	record := b.Var(r.ir, "")
	b.Store(record, b.Zero(r.ir))
	for i, s := range r.slots {
		switch {
		case s.index == noSlot || parts[i] == nil:
		case s.width == 0:
			b.Store(f.cField(record, s.index), parts[i])
		default:
			f.writeCBits(f.cField(record, s.index), s, parts[i])
		}
	}
	whole := b.Load(record)
	for _, part := range parts {
		f.derived(whole, cmp.Or(part, whole))
	}
	return whole
}

// constructUnion sets the member that has an operand, if any.
func (f *function) constructUnion(r *repr, operand func(int) typed.Expr) *ir.Inst {
	parts := make([]*ir.Inst, len(r.fields))
	for i := range parts {
		if operand(i) != nil {
			parts[i] = f.value(operand(i))
		}
	}
	return f.assembleC(r, parts)
}
