package debuginfo

import (
	"debug/dwarf"
	"slices"

	"github.com/slango-lang/slango/internal/outline"
	"github.com/slango-lang/slango/internal/scalar"
)

// context is where a value lies.
type context uint8

const (
	alone context = iota
	// inArray is for an element, or a part of one. gdb 13 crashes there on a type with anything to compute.
	inArray
)

type typeKey struct {
	*outline.Type
	context
}

// The encodings of base types.
const (
	encodingBool      = 2
	encodingFloat     = 4
	encodingSigned    = 5
	encodingCharacter = 6
	encodingUnsigned  = 7
)

var (
	character = &outline.Type{Kind: outline.Scalar, Name: "char", Scalar: scalar.Int8, Size: 1}
	tagType   = &outline.Type{Kind: outline.Scalar, Name: "uint", Scalar: scalar.Uint32, Size: 4}
)

func (w *writer) typ(t typeKey) {
	size := number(dwarf.AttrByteSize, t.Size)
	switch t.Kind {
	case outline.Scalar:
		w.entry(dwarf.TagBaseType, nil, named(t.Name), size, number(dwarf.AttrEncoding, encodingOf(t.Type)))
	case outline.Enum:
		tag := &outline.Type{Kind: outline.Scalar, Name: t.Scalar.String(), Scalar: t.Scalar, Size: t.Size}
		w.entry(dwarf.TagEnumerationType, func() {
			for _, c := range t.Cases {
				w.entry(dwarf.TagEnumerator, nil, named(c.Name), number(dwarf.AttrConstValue, c.Value))
			}
		}, named(t.Name), size, ofType(tag, alone))
	case outline.Text:
		w.entry(dwarf.TagPointerType, nil, size, ofType(character, alone))
	case outline.Pointer:
		w.entry(dwarf.TagPointerType, nil, size, ofType(t.Elem, alone))
	case cppReference:
		w.entry(dwarf.TagReferenceType, nil, size, ofType(t.Elem, alone))
	case outline.Function:
		w.entry(dwarf.TagPointerType, nil, size, ofType(&outline.Type{Kind: signature, Signature: t.Signature}, alone))
	case signature:
		w.entry(dwarf.TagSubroutineType, func() {
			for _, param := range t.Params {
				w.entry(dwarf.TagFormalParameter, nil, ofType(param.Type, alone))
			}
		}, ofType(t.Result, alone))
	case outline.Array, outline.Matrix:
		w.entry(dwarf.TagArrayType, func() { w.entry(dwarf.TagSubrangeType, nil, number(dwarf.AttrCount, t.Len)) }, ofType(t.Elem, inArray))
	case outline.Vector:
		w.record(t, t.Components())
	case outline.Variant:
		w.variant(t)
	default:
		if t.context == inArray && t.Generic == "String" {
			w.stringInArray(t.Type)
		} else if t.context == inArray || !w.sequence(t) {
			w.record(t, t.Fields)
		}
	}
}

// The kinds of type that only DWARF has.
const (
	signature = outline.Opaque + 1 + iota // what a Function points to
	cppReference
)

func encodingOf(t *outline.Type) int {
	switch {
	case t == character:
		return encodingCharacter
	case t.Scalar == scalar.Bool:
		return encodingBool
	case t.Scalar.IsFloat():
		return encodingFloat
	case t.Scalar.IsSigned():
		return encodingSigned
	}
	return encodingUnsigned
}

func (w *writer) record(t typeKey, fields []outline.Field) {
	w.entry(dwarf.TagStructType, func() {
		for _, f := range fields {
			w.member(f, t.context)
		}
	}, named(t.Name), number(dwarf.AttrByteSize, t.Size))
}

func (w *writer) member(f outline.Field, in context) {
	where := []attribute{number(dwarf.AttrDataMemberLoc, f.Offset)}
	if f.Bits > 0 {
		where = []attribute{number(dwarf.AttrDataBitOffset, 8*f.Offset+int64(f.Shift)), number(dwarf.AttrBitSize, f.Bits)}
	}
	if f.Type.Kind != outline.Void && (f.Name != "" || f.Bits == 0) {
		w.entry(dwarf.TagMember, nil, append(where, named(f.Name), ofType(f.Type, in))...)
	}
}

// variant shows only the field that the tag selects, where it can.
func (w *writer) variant(t typeKey) {
	tag := outline.Field{Name: "tag", Type: tagType}
	if t.context == inArray {
		w.record(t, append([]outline.Field{tag}, t.Fields...))
		return
	}
	w.entry(dwarf.TagStructType, func() {
		discriminant := offset(dwarf.AttrDiscr, formReference, len(w.info))
		w.member(tag, alone)
		w.entry(dwarf.TagVariantPart, func() {
			for i, f := range t.Fields {
				w.entry(dwarf.TagVariant, func() { w.member(f, alone) }, number(dwarf.AttrDiscrValue, i+1))
			}
		}, discriminant)
	}, named(t.Name), number(dwarf.AttrByteSize, t.Size))
}

// stringInArray shows the text as a virtual base, which is the one part whose place gdb computes there.
func (w *writer) stringInArray(t *outline.Type) {
	bytes := &outline.Type{Kind: outline.Array, Elem: character}
	base := &outline.Type{Kind: outline.Struct, Name: "text", Size: 1, Fields: []outline.Field{{Name: "bytes", Type: bytes}}}
	w.entry(dwarf.TagStructType, func() {
		w.entry(dwarf.TagInheritance, nil, ofType(base, inArray), number(dwarf.AttrVirtuality, 1), computed(dwarf.AttrDataMemberLoc, findText(t)...))
		w.member(outline.Field{Name: "size", Type: t.Fields[0].Type, Shift: 2, Bits: 62}, inArray)
	}, named(t.Name), number(dwarf.AttrByteSize, t.Size))
}

// findText turns the address of a String into that of its bytes. The header has the
// size above two bits, which are zero if the bytes lie where the pointer to them would.
func findText(t *outline.Type) []byte {
	return slices.Concat([]byte{opDup}, plus(t.Fields[1].Offset), []byte{opSwap, opDeref, opLiteral + 3, opAnd, opLiteral, opEqual, opBranch, 1, 0, opDeref})
}

// sequence writes a list, a span or text as an array whose place and length are computed, and reports whether t is one.
func (w *writer) sequence(t typeKey) bool {
	at := func(field int) []byte { return append([]byte{opObject}, plus(t.Fields[field].Offset)...) }
	var elem *outline.Type
	var first, count []byte
	switch t.Generic {
	case "List", "Span", "MutableSpan", "StringView":
		elem, first, count = t.Fields[0].Type.Elem, append(at(0), opDeref), append(at(1), opDeref)
		if t.Generic == "StringView" {
			elem = character
		}
	case "String":
		elem, first = character, append([]byte{opObject}, findText(t.Type)...)
		count = append(at(0), opDeref, opLiteral+2, opShiftRight, opPlusConst, 1) // with the NUL
	}
	if elem == nil {
		return false
	}
	w.entry(dwarf.TagArrayType, func() { w.entry(dwarf.TagSubrangeType, nil, computed(dwarf.AttrCount, count...)) },
		named(t.Name), ofType(elem, inArray), computed(dwarf.AttrDataLocation, first...))
	return true
}
