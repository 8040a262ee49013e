package bindgen

import (
	"math/bits"
	"slices"

	"github.com/slango-lang/slango/internal/typed"
)

// packing is natural, packed, or the N of #pragma pack(N).
type packing int64

const (
	natural packing = 0
	packed  packing = -1
)

// underlying returns the integer type that the C compiler chose for an enum, or nil if the enum is incomplete.
func underlying(e *entity) *ctype {
	switch {
	case e.measure.isAnswered():
		return integer(e.measure.number(0), e.measure.number(1) != 0)
	case e.enumerators == nil:
		return nil
	}
	// C cannot name it, so it is a bit field's type or only a list of constants.
	return integer(4, slices.ContainsFunc(e.enumerators, func(m *entity) bool {
		return m.constant.value.isAnswered() && m.constant.value.number(0) < 0
	}))
}

// measureOf returns the size and alignment of a type as Slang will lay it out. The alignment is zero if it cannot.
func (u *unit) measureOf(t *ctype) (size, align int64) {
	switch t = t.resolved(); t.kind {
	case boolType, integerType, floatType:
		return t.size, t.size
	case pointerType:
		return u.pointerSize, u.pointerSize
	case arrayType:
		size, align = u.measureOf(t.elem)
		if t.length == nil {
			return 0, align
		} else if t.length.isAnswered() {
			return size * t.length.number(0), align
		}
	case enumType:
		if base := underlying(t.entity); base != nil {
			return base.size, base.size
		}
	case recordType:
		if u.fit(t.entity); t.entity.record != nil {
			return t.entity.measure.number(0), t.entity.measure.number(1)
		}
	}
	return 0, 0
}

// fit finds the attributes under which Slang gives a record the offsets, size and alignment that were measured.
// Working from the measures covers every way to state them in C: attributes, pragmas, aliases and compiler flags.
func (u *unit) fit(e *entity) {
	r := e.record
	if r == nil || r.isFitted {
		return
	}
	if !e.measure.isAnswered() || e.measure.number(0)%e.measure.number(1) != 0 {
		e.record, e.notes = nil, append(e.notes, "it is opaque, because its size is unknown or no multiple of its alignment")
		return
	}
	r.isFitted, r.isExact = true, true
	r.eachField(func(f *field) {
		size, align := u.measureOf(f.typ)
		if !f.measure.isAnswered() || f.width != nil && (align == 0 || !f.width.isAnswered()) {
			r.isOpaque = true
			return
		}
		f.isBytes = f.width == nil && (align == 0 || size != f.measure.number(1))
		r.isExact = r.isExact && !f.isBytes && passesExactly(f.typ)
	})
	for _, adjusts := range [...]bool{false, true} {
		for _, p := range [...]packing{natural, packed, 2, 4, 8} {
			// Under #pragma pack a field's stated alignment is capped, so there is none to find.
			if !r.isOpaque && (!adjusts || p <= natural) && (u.tryLayout(e, p, natural, adjusts) || u.tryLayout(e, p, p, adjusts)) {
				return
			}
		}
	}
	r.isOpaque, r.isExact = true, false
}

// passesExactly reports whether a value of a type that has been measured is passed in the registers that C uses.
func passesExactly(t *ctype) bool {
	if t = t.resolved(); t.kind == arrayType {
		return passesExactly(t.elem)
	}
	return t.kind != recordType || t.entity.record != nil && t.entity.record.isExact
}

// trial lays out a record under one choice of attributes.
type trial struct {
	*unit
	inner    packing // of anonymous members
	maxAlign int64   // if not zero, fields may be packed, or aligned up to this
	// positions has the first bit of each named field.
	positions map[*field]int64
}

func (u *unit) tryLayout(e *entity, p, inner packing, adjusts bool) bool {
	t := trial{unit: u, inner: inner, positions: map[*field]int64{}}
	wantSize, wantAlign := e.measure.number(0), e.measure.number(1)
	if adjusts {
		t.maxAlign = wantAlign
	}
	size, align := t.lay(e, p)
	for f, position := range t.positions {
		if position != f.measuredPosition() {
			return false
		}
	}
	if e.record.align = 0; align < wantAlign && (adjusts || p == natural) {
		e.record.align, align = wantAlign, wantAlign
	}
	return align == wantAlign && roundUp(size, align) == wantSize
}

func (f *field) measuredPosition() int64 {
	if f.width == nil {
		return 8 * f.measure.number(0)
	}
	for i, b := range f.measure.answer {
		if b != 0 {
			return int64(8*i + bits.TrailingZeros8(b))
		}
	}
	return -1
}

// lay places the fields of a record as if it were at offset zero.
func (t trial) lay(e *entity, p packing) (size, align int64) {
	e.record.packing, align = p, 1
	var next, end int64 // in bits
	for _, f := range e.record.fields {
		if e.isUnion {
			next = 0
		}
		position, length, fieldAlign := t.place(f, next, p)
		if inner := f.members(); inner != nil {
			inner.record.eachField(func(f *field) { t.positions[f] += position })
		} else if f.name != "" {
			t.positions[f] = position
		}
		next = position + length
		end, align = max(end, next), max(align, fieldAlign)
	}
	return roundUp(roundUp(end, 8)/8, align), align
}

// place returns where a field goes and its length, both in bits, and the alignment that it asks of its record.
func (t trial) place(f *field, next int64, p packing) (position, length, align int64) {
	var size int64
	switch inner := f.members(); {
	case inner != nil:
		size, align = trial{unit: t.unit, inner: t.inner, positions: t.positions}.lay(inner, t.inner)
	case f.isBytes:
		size, align = f.measure.number(1), 1
	default:
		size, align = t.measureOf(f.typ)
	}
	r := typed.CRecord{MaxAlign: max(int64(p), 0), UnnamedBitsAlign: t.unnamedBitsAlign}
	m := typed.CMember{Size: size, Align: max(align, 1), IsNamed: f.name != "", IsBits: f.width.isAnswered(), IsPacked: p == packed}
	if m.IsBits {
		m.Bits = f.width.number(0)
	}
	place, length, align := r.Place(m, next)
	if position = place.Start; !r.IsAlignedBy(m) {
		align = 1
	}
	if m.IsBits {
		return position, length, align
	}
	if f.isPacked, f.align = false, 0; t.maxAlign > 0 && f.name != "" && (position != f.measuredPosition() || align > t.maxAlign) {
		for stated := int64(1); stated <= t.maxAlign; stated *= 2 {
			if roundUp(next, 8*stated) == f.measuredPosition() {
				if f.isPacked = stated < align; stated > 1 {
					f.align = stated
				}
				return f.measuredPosition(), length, stated
			}
		}
	}
	return position, length, align
}

func (u *unit) unnamedBitsAlign() bool {
	return typed.UnnamedBitsAlign(func(macro string) bool { return u.macros[macro] != nil })
}

func roundUp(n, multiple int64) int64 { return (n + multiple - 1) / multiple * multiple }
