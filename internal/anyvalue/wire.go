// Package anyvalue gives interface-typed values slangc's bytes, wherever a host can see them.
//
// Such a value is a box: two words of zeros, two words that start with the id of the type held, and that
// type's scalars packed in a fixed number of words. Lowering decides which unions are boxes and sets their
// Wire. [Lower] then makes each the struct that it stands for, in variables too, so that no later pass
// has to know which places are the host's.
package anyvalue

import (
	"strconv"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
)

// The fields of a box.
const (
	typeInfoField = iota
	idField
	wordsField
	boxFields
)

// The fields of an optional. One that holds a box has no flag, since noID stands for none.
const (
	valueField = iota
	flagField
)

const (
	wordSize = 4
	noID     = 1<<32 - 1
)

// Box sets the Wire of an interface's union, with room for size bytes. The words are
// fields, since the rules of constant buffers would spread an array's elements out.
func Box(ts *ir.Types, union *ir.Type, size int64) {
	words, pair := ts.NewNamed(ir.Struct, union.Name+" words"), ts.Vector(scalar.Uint32, 2)
	for i := range wordsIn(size) {
		words.Fields = append(words.Fields, ir.Field{Name: "word" + strconv.Itoa(i), Type: ts.Scalar(scalar.Uint32)})
	}
	union.Wire = &ir.Type{Kind: ir.Struct, Fields: []ir.Field{
		typeInfoField: {Name: "typeInfo", Type: pair},
		idField:       {Name: "id", Type: pair},
		wordsField:    {Name: "value", Type: words},
	}}
}

// Optional sets the Wire of an optional's union, once those of the unions inside it are set.
func Optional(ts *ir.Types, union *ir.Type) {
	value := union.Fields[0]
	union.Wire = &ir.Type{Kind: ir.Struct, Fields: []ir.Field{valueField: value}}
	if isBox(value.Type) {
		union.Wire.Fields[valueField].Same = true
	} else {
		union.Wire.Fields = append(union.Wire.Fields, ir.Field{Name: "hasValue", Type: ts.Scalar(scalar.Bool)})
	}
}

func isBox(t *ir.Type) bool { return t.Wire != nil && len(t.Wire.Fields) == boxFields }

func isOptionalBox(t *ir.Type) bool { return t.Wire != nil && len(t.Wire.Fields) == flagField }

func wordsIn(size int64) int { return int(ir.AlignUp(size, wordSize) / wordSize) }

// Sizes measures types as they are packed: each part aligned as its largest scalar, with no padding
// after a struct. A bool takes a word.
type Sizes map[*ir.Type]shader.Extent

const packing = shader.ScalarRules

// Of returns the extent of t, whose unions must all have a Wire.
func (s Sizes) Of(t *ir.Type) shader.Extent {
	switch {
	case t.Kind == ir.Scalar:
		return packing.Scalar(t.Scalar)
	case t.Kind == ir.Pointer:
		return shader.Address()
	case t.Wire != nil:
		t = t.Wire
	}
	e, isKnown := s[t]
	switch {
	case isKnown:
	case t.IsSequence():
		e, _ = packing.Array(s.Of(t.Elem), int64(t.Len))
	default:
		fields := packing.Struct()
		for _, field := range t.Fields {
			fields.Add(s.Of(field.Type))
		}
		e = fields.Extent()
	}
	s[t] = e
	return e
}
