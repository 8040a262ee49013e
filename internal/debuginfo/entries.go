package debuginfo

import (
	"debug/dwarf"
	"encoding/binary"
	"slices"

	"github.com/slango-lang/slango/internal/outline"
)

// The forms of DWARF 4 that attributes have here.
const (
	formAddress    = 0x01
	formString     = 0x08
	formBlock      = 0x09
	formSigned     = 0x0d
	formUnsigned   = 0x0f
	formReference  = 0x13
	formOffset     = 0x17
	formExpression = 0x18
	formPresent    = 0x19
)

// The operations of DWARF's expressions that are used.
const (
	opDeref      = 0x06
	opDup        = 0x12
	opSwap       = 0x16
	opAnd        = 0x1a
	opPlusConst  = 0x23
	opShiftRight = 0x25
	opBranch     = 0x28
	opEqual      = 0x29
	opLiteral    = 0x30 // plus a number up to 31
	opValue      = 0x9f
	opObject     = 0x97
)

// attribute is encoded, unless it refers to a type.
type attribute struct {
	name  dwarf.Attr
	form  byte
	value []byte
	to    typeKey
}

func named(name string) attribute {
	if name == "" {
		return attribute{}
	}
	return textual(dwarf.AttrName, name)
}

func textual(name dwarf.Attr, text string) attribute {
	return attribute{name: name, form: formString, value: append([]byte(text), 0)}
}

func number[N int | int64 | uint64](name dwarf.Attr, n N) attribute {
	if n < 0 {
		return attribute{name: name, form: formSigned, value: appendSigned(nil, int64(n))}
	}
	return attribute{name: name, form: formUnsigned, value: binary.AppendUvarint(nil, uint64(n))}
}

func present(name dwarf.Attr) attribute { return attribute{name: name, form: formPresent} }

func computed(name dwarf.Attr, operations ...byte) attribute {
	return attribute{name: name, form: formExpression, value: append(binary.AppendUvarint(nil, uint64(len(operations))), operations...)}
}

func plus(n int64) []byte { return binary.AppendUvarint([]byte{opPlusConst}, uint64(n)) }

func offset(name dwarf.Attr, form byte, n int) attribute {
	return attribute{name: name, form: form, value: order.AppendUint32(nil, uint32(n))}
}

func covering(code span) []attribute {
	return []attribute{
		{name: dwarf.AttrLowpc, form: formAddress, value: order.AppendUint64(nil, code.low)},
		{name: dwarf.AttrHighpc, form: formAddress, value: order.AppendUint64(nil, code.high)},
	}
}

// ofType gives no attribute for void, as DWARF has it.
func ofType(t *outline.Type, in context) attribute {
	if t.Kind == outline.Void {
		return attribute{}
	}
	return attribute{name: dwarf.AttrType, form: formReference, value: make([]byte, 4), to: typeKey{t, in}}
}

// appendSigned writes signed LEB128.
func appendSigned(out []byte, n int64) []byte {
	for ; n < -64 || n > 63; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n)&0x7f)
}

// encoder writes the entries of one unit, and an abbreviation for each shape of entry.
type encoder struct {
	info, abbreviations []byte
	codes               map[string]int
	references          []reference
}

// reference is a place in info that is to hold the offset of a type.
type reference struct {
	at int
	to typeKey
}

// newEncoder starts a unit whose abbreviations will be at an offset in their section.
func newEncoder(abbreviationsAt int) encoder {
	return encoder{info: append(order.AppendUint32([]byte{0, 0, 0, 0, version, 0}, uint32(abbreviationsAt)), addressSize), codes: map[string]int{}}
}

func (e *encoder) finish() {
	e.abbreviations = append(e.abbreviations, 0)
	order.PutUint32(e.info, uint32(len(e.info)-4))
}

// entry writes one with the children that the function writes, if that is not nil.
func (e *encoder) entry(tag dwarf.Tag, children func(), attributes ...attribute) {
	attributes = slices.DeleteFunc(attributes, func(a attribute) bool { return a.form == 0 })
	shape := append(binary.AppendUvarint(nil, uint64(tag)), 0)
	if children != nil {
		shape[len(shape)-1] = 1
	}
	for _, a := range attributes {
		shape = append(binary.AppendUvarint(shape, uint64(a.name)), a.form)
	}
	if e.codes[string(shape)] == 0 {
		e.codes[string(shape)] = len(e.codes) + 1
		e.abbreviations = append(append(binary.AppendUvarint(e.abbreviations, uint64(len(e.codes))), shape...), 0, 0)
	}
	e.info = binary.AppendUvarint(e.info, uint64(e.codes[string(shape)]))
	for _, a := range attributes {
		if a.to.Type != nil {
			e.references = append(e.references, reference{len(e.info), a.to})
		}
		e.info = append(e.info, a.value...)
	}
	if children != nil {
		children()
		e.info = append(e.info, 0)
	}
}
