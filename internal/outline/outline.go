// Package outline describes a lowered program as its source has it: the names, enums and scopes that
// the IR has no use for, with the IR's layout. C headers and debug information are written from it.
package outline

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

// Program holds the user's functions and globals, and none of the built-in ones or of lowering's glue.
type Program struct {
	Funcs   []*Func
	Globals []Global
}

// Func is a function with a body.
type Func struct {
	IR *ir.Func
	// Name has the enclosing types and any generic arguments; Short has neither.
	Name, Short string
	Signature
	Body   source.Span
	Locals []Local // in the order of the source, parameters first
}

// Signature is how C would call a function: what is passed by address is a Pointer.
type Signature struct {
	Params           []Field
	Result           *Type
	Throws, Variadic bool
}

// Local is a variable or a parameter.
type Local struct {
	Name string
	Span source.Span // of the name
	// Scope runs from the end of the declaration.
	Scope   source.Span
	Type    *Type
	IsParam bool
}

// Global is a variable or a constant.
type Global struct {
	IR   *ir.Global
	Name string
	Type *Type
}

// Kind is the shape of a Type.
type Kind uint8

// The shapes of type.
const (
	Void Kind = iota
	Scalar
	Enum     // a Scalar with Cases
	Text     // NativeString
	Pointer  // to Elem
	Function // the address of one with a Signature
	Array    // Len of Elem
	Vector   // Len scalars
	Matrix   // Len rows
	Struct   // Fields, which may overlap; also a tuple and a plain Optional
	Variant  // a uint32 that is zero or the number of one of the Fields, and that field
	Opaque   // what has no parts to show
)

// Type is unique to a type of the source.
type Type struct {
	Kind Kind
	Name string
	// Generic names the built-in struct that this is, or is an instance of: "List".
	Generic     string
	Size, Align int64
	// Owned says that a value has to be destroyed.
	Owned bool
	IR    *ir.Type

	Scalar   scalar.Kind
	Elem     *Type
	Len      int
	ReadOnly bool // a Pointer through which nothing changes
	Fields   []Field
	Cases    []Case
	Unscoped bool // an Enum whose cases need no qualifier
	Signature
}

// Field is a member or a parameter. One with no Name is an anonymous struct or union, or padding.
// A bit field takes Bits from Shift bits after Offset, in an integer of Unit bytes.
type Field struct {
	Name         string
	Type         *Type
	Offset, Unit int64
	Shift, Bits  int
}

// Case is a member of an Enum.
type Case struct {
	Name  string
	Value int64
}

// AsArray returns the array with the layout of a Vector or a Matrix.
func (t *Type) AsArray() *Type {
	return &Type{Kind: Array, Name: t.Name, Size: t.Size, Align: t.Align, IR: t.IR, Elem: t.Elem, Len: t.Len}
}

// Components returns the fields x, y, z and w of a Vector, or the one array e if it is longer.
func (t *Type) Components() (fields []Field) {
	const names = "xyzw"
	if t.Len > len(names) {
		return []Field{{Name: "e", Type: t.AsArray()}}
	}
	for i := range t.Len {
		fields = append(fields, Field{Name: names[i : i+1], Type: t.Elem, Offset: int64(i) * t.Elem.Size})
	}
	return fields
}
