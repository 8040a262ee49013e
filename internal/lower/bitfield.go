package lower

import (
	"strconv"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/typed"
)

// A slot is where a field lies: in field index of the IR's struct, and for a bit field in width bits from offset.
type slot struct{ index, offset, width int }

// noSlot is the slot of a bit field of width zero, which reads as zero and only ends a run.
const noSlot = -1

// layFields fills in the fields of a struct. A run of bit fields shares one unsigned integer.
func (l *lowerer) layFields(r *repr, into *ir.Type) {
	if r.c != nil {
		l.layCFields(r, into)
		return
	}
	packer := typed.BitPacker{MSVC: l.options.MSVCBitFields}
	for i, field := range r.fields {
		t, next := l.storedType(field.Type), len(into.Fields)
		shift, isFirst := packer.Add(field, t.Scalar.Size())
		switch {
		case !field.IsBits:
			r.slots = append(r.slots, slot{index: next})
			into.Fields = append(into.Fields, ir.Field{Name: field.Decl.Name, Type: t})
			l.describeField(r.typ, i, &into.Fields[next])
		case field.Bits == 0:
			r.slots = append(r.slots, slot{index: noSlot})
		default:
			if isFirst {
				into.Fields = append(into.Fields, ir.Field{Name: "bits" + strconv.Itoa(next)})
			}
			last := len(into.Fields) - 1
			into.Fields[last].Type = l.mod.Types.Scalar(packer.Integer())
			r.slots = append(r.slots, slot{last, shift, field.Bits})
		}
	}
}

func integerKind(bits int, signed bool) scalar.Kind {
	k := scalar.Uint8
	if signed {
		k = scalar.Int8
	}
	for 8*k.Size() < bits {
		k++
	}
	return k
}

func (f *function) readBits(p *place) *ir.Inst {
	s, t := f.slotOf(p), f.irType(p.typ)
	if s.index == noSlot {
		return f.b.Zero(t)
	}
	if f.repr(p.base.typ).c != nil {
		return f.readCBits(f.addressAt(f.locateSlot(p)), s, t)
	}
	return f.extractBits(f.load(f.locateSlot(p)), s, t)
}

func (f *function) writeBits(p *place, v *ir.Inst) {
	switch s := f.slotOf(p); {
	case s.index == noSlot:
	case f.repr(p.base.typ).c != nil:
		f.writeCBits(f.addressAt(f.locateSlot(p)), s, v)
	default:
		backing := f.addressAt(f.locateSlot(p))
		f.b.Store(backing, f.insertBits(f.b.Load(backing), s, v))
	}
}

// packFields returns the fields of the IR's struct, given one value for each that the programmer declared.
func (f *function) packFields(r *repr, values []*ir.Inst) []*ir.Inst {
	stored := r.ir
	if r.class != nil {
		stored = r.ir.Object()
	}
	fields := make([]*ir.Inst, len(stored.Fields))
	for i, s := range r.slots {
		switch {
		case s.index == noSlot:
		case s.width == 0:
			fields[s.index] = values[i]
		case fields[s.index] == nil:
			fields[s.index] = f.insertBits(f.b.Zero(stored.Fields[s.index].Type), s, values[i])
		default:
			fields[s.index] = f.insertBits(fields[s.index], s, values[i])
		}
	}
	return fields
}

// extractBits gives the bit field of type t in a backing integer.
func (f *function) extractBits(backing *ir.Inst, s slot, t *ir.Type) *ir.Inst {
	b, bits := f.b, 8*backing.Type.Scalar.Size()
	k := integerKind(bits, t.Scalar.IsSigned())
	x := b.Convert(b.Types.Scalar(k), backing)
	x = b.Binary(scalar.Shl, x, b.Int(k, int64(bits-s.offset-s.width)))
	return b.Convert(t, b.Binary(scalar.Shr, x, b.Int(k, int64(bits-s.width))))
}

// insertBits gives a backing integer with x in one of its bit fields.
func (f *function) insertBits(backing *ir.Inst, s slot, x *ir.Inst) *ir.Inst {
	b, k := f.b, backing.Type.Scalar
	mask := int64((uint64(1)<<s.width - 1) << s.offset)
	x = b.Binary(scalar.Shl, b.Convert(backing.Type, x), b.Int(k, int64(s.offset)))
	return b.Binary(scalar.Or, b.Binary(scalar.And, backing, b.Int(k, ^mask)), b.Binary(scalar.And, x, b.Int(k, mask)))
}
