package ir

import (
	"slices"

	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
)

// TypeKind is the shape of a Type.
type TypeKind uint8

// The shapes of type.
const (
	Void TypeKind = iota
	Scalar
	Vector // Len scalars
	Lanes  // Len scalars, one for each thread of a gang: see lanes.go
	Matrix // Len rows, each a Vector
	Array  // Len elements; Len may be zero
	Struct
	Union // a uint32 tag and one of Fields: an interface-typed value
	Pointer
	Function
	Handle // an opaque Resource, with the element type Elem if it has one
)

// Type is interned by Types, so equal types are one pointer. Structs and unions are nominal.
type Type struct {
	Kind   TypeKind
	Scalar scalar.Kind // of a Scalar, Vector or Matrix
	Len    int
	Elem   *Type // a Vector's scalar, a Matrix's row, an Array's element, a Pointer's pointee
	Sig    *Signature
	// Count, if set, is the true length of an Array, and Len only its default. Such an array has no Parts.
	Count *Formula

	Resource shader.Resource // of a Handle
	// Space is Device for a Pointer that is data on a GPU. Any other is Static, and points where its root does.
	Space Space
	// Rules, unless they are the default, are those by which the host lays out what a Pointer points to.
	// The storage passes remove such pointers.
	Rules shader.Rules
	// Explicit marks a Struct or Array with a stated layout: its fields' Decorations, or its Stride. Block marks the
	// outermost Struct of a buffer. A Pointer that is data has a Stride too.
	Explicit, Block bool
	Stride          int64

	Name string // of a Struct or Union: unique in the module; any text
	// Fields of a Union grow until lowering has closed the set of types packed in it.
	Fields []Field

	// Owned types follow the ownership rules. An Array is owned if its element is.
	Owned bool
	// HasDeinit says that Destroy does more than destroy the fields, so none may be moved out.
	HasDeinit bool
	// Hooked says that copying or destroying one may run code that the user wrote. It is set where Tangent could be.
	Hooked bool
	// OwnsElements marks a list that a derivative reaches: its pointer leads to memory that nothing else owns.
	OwnsElements bool
	// Zeroable says that zero bytes are a valid value of this owned type, which needs no cleanup.
	Zeroable bool
	// NonEscaping values depend on places, as a Borrow does: spans, `[&]` lambdas and what contains them. One that Make builds
	// depends on its operands; one that a call hands back, on the call's place arguments and on what its other arguments depend on.
	NonEscaping bool
	// Reference marks the struct that is a counted reference to an object of a class: see Object.
	Reference bool
	// Watched marks a Reference whose objects some Weak may point to, and so see the end of.
	Watched bool
	// Nullable marks a Union whose one case is a Reference. It has no tag in memory: null stands for nothing.
	Nullable bool
	// Wire is set on a Union that the host's memory holds: the struct that it becomes, whose layout it already has.
	Wire *Type
	// C is set on a Struct whose layout C states.
	C *CLayout
	// Closure marks the NonEscaping struct of a `[&]` lambda, whose fields are the places that it captures.
	Closure bool
	// Destroy is `(ByInOut place)`, which it leaves empty. Lowering sets it on every owned type.
	Destroy *Func
	// Copy is `(ByBorrow place) -> value`. Lowering sets it on every type that an OpCopy makes.
	Copy *Func
	// Tangent is set on a differentiable Struct or Union that a derivative can reach.
	Tangent *Tangent

	pointer *Type
	layout  layout
}

// Field is a member of a Struct or a case of a Union.
type Field struct {
	Name string
	Type *Type
	// Decorations of a field in an Explicit struct give its Offset, and the stride and order of its matrices.
	Decorations []Decoration

	// ID is the number in memory of a case of a Union that has a Wire.
	ID uint32

	// Order and Offset are what the source asks of the field in the host's memory.
	Order     MatrixOrder
	HasOffset bool
	Offset    int64
	// Unsized marks an array whose length the host chooses, and which is not just empty.
	Unsized bool
	// Same marks a struct's only field if the struct has the very layout of that, or of its one element.
	Same bool
}

// MatrixOrder is how the host stores a matrix, or an array of them.
type MatrixOrder uint8

// The orders. The default is that of the options.
const (
	DefaultOrder MatrixOrder = iota
	RowMajor
	ColumnMajor
)

// Types interns the types of a module. The zero value is ready to use.
type Types struct {
	void      Type
	scalars   [scalar.KindCount]*Type
	sequences map[sequenceKey]*Type
	handles   map[handleKey]*Type
	pointers  map[pointerKey]*Type
	// Named lists the structs and unions in order of creation.
	Named []*Type
	// Arrays, Functions and HostPointers list the types of those kinds likewise.
	Arrays, Functions, HostPointers []*Type
	// functions finds the Functions by some of their parts.
	functions map[functionKey][]*Type
	hasLanes  bool
	// work is what the builders of the module, which share nothing else, have made.
	work int
}

type sequenceKey struct {
	kind   TypeKind
	elem   *Type
	len    int
	stride int64
	count  *Formula
}

// Void returns the type of no value.
func (ts *Types) Void() *Type { return &ts.void }

// Scalar returns a scalar type.
func (ts *Types) Scalar(k scalar.Kind) *Type {
	if ts.scalars[k] == nil {
		ts.scalars[k] = &Type{Kind: Scalar, Scalar: k}
	}
	return ts.scalars[k]
}

// Vector returns the type of n scalars.
func (ts *Types) Vector(k scalar.Kind, n int) *Type { return ts.sequence(Vector, ts.Scalar(k), n, 0) }

// Matrix returns a row-major matrix type.
func (ts *Types) Matrix(k scalar.Kind, rows, columns int) *Type {
	return ts.sequence(Matrix, ts.Vector(k, columns), rows, 0)
}

// Array returns the type of n elements. The element's Owned and Zeroable must be settled.
func (ts *Types) Array(elem *Type, n int) *Type { return ts.sequence(Array, elem, n, 0) }

// ExplicitArray returns the type of n elements that lie stride bytes apart. If n is zero, the host chooses how many.
func (ts *Types) ExplicitArray(elem *Type, n int, stride int64) *Type {
	return ts.sequence(Array, elem, n, stride)
}

func (ts *Types) sequence(kind TypeKind, elem *Type, n int, stride int64) *Type {
	return ts.intern(sequenceKey{kind, elem, n, stride, nil})
}

func (ts *Types) intern(key sequenceKey) *Type {
	kind, elem, n, stride := key.kind, key.elem, key.len, key.stride
	t := ts.sequences[key]
	if t == nil {
		t = &Type{Kind: kind, Scalar: elem.Scalar, Len: n, Elem: elem, Owned: elem.Owned, Zeroable: elem.Zeroable, NonEscaping: elem.NonEscaping}
		t.Explicit, t.Stride, t.Count = stride != 0, stride, key.count
		if ts.sequences == nil {
			ts.sequences = map[sequenceKey]*Type{}
		}
		ts.sequences[key], ts.hasLanes = t, ts.hasLanes || kind == Lanes
		if kind == Array {
			ts.Arrays = append(ts.Arrays, t)
		}
	}
	return t
}

// Pointer returns the type of a place that holds elem.
func (ts *Types) Pointer(elem *Type) *Type {
	if elem.pointer == nil {
		elem.pointer = &Type{Kind: Pointer, Elem: elem}
	}
	return elem.pointer
}

// HostPointer returns the type of a pointer to an elem that the host lays out by rules.
func (ts *Types) HostPointer(elem *Type, rules shader.Rules) *Type {
	if rules == shader.DefaultRules {
		return ts.Pointer(elem)
	}
	return ts.specialPointer(pointerKey{elem: elem, rules: rules})
}

// DevicePointer returns the type of an address in a GPU's memory, whose pointees lie stride bytes apart.
func (ts *Types) DevicePointer(elem *Type, stride int64) *Type {
	return ts.specialPointer(pointerKey{elem: elem, space: Device, stride: stride})
}

type pointerKey struct {
	elem   *Type
	rules  shader.Rules
	space  Space
	stride int64
}

func (ts *Types) specialPointer(key pointerKey) *Type {
	if ts.pointers == nil {
		ts.pointers = map[pointerKey]*Type{}
	}
	if ts.pointers[key] == nil {
		ts.pointers[key] = &Type{Kind: Pointer, Elem: key.elem, Rules: key.rules, Space: key.space, Stride: key.stride}
		if key.space != Device {
			ts.HostPointers = append(ts.HostPointers, ts.pointers[key])
		}
	}
	return ts.pointers[key]
}

type handleKey struct {
	resource shader.Resource
	elem     *Type
}

// Handle returns an opaque type. A resource that has no element type takes a nil one.
func (ts *Types) Handle(resource shader.Resource, elem *Type) *Type {
	key := handleKey{resource, elem}
	if ts.handles == nil {
		ts.handles = map[handleKey]*Type{}
	}
	if ts.handles[key] == nil {
		ts.handles[key] = &Type{Kind: Handle, Resource: resource, Elem: elem}
	}
	return ts.handles[key]
}

type functionKey struct {
	result, throws, first, last *Type
	params                      int
}

func keyOf(sig *Signature) functionKey {
	key := functionKey{result: sig.Result, throws: sig.Throws, params: len(sig.Params)}
	if key.params > 0 {
		key.first, key.last = sig.Params[0].Type, sig.Params[key.params-1].Type
	}
	return key
}

// Function returns the type of a function value.
func (ts *Types) Function(sig *Signature) *Type {
	for _, t := range ts.functions[keyOf(sig)] {
		if t.Sig.Equal(sig) {
			return t
		}
	}
	t := &Type{Kind: Function, Sig: sig}
	ts.Functions = append(ts.Functions, t)
	ts.index(t)
	return t
}

func (ts *Types) index(t *Type) {
	if ts.functions == nil {
		ts.functions = map[functionKey][]*Type{}
	}
	key := keyOf(t.Sig)
	ts.functions[key] = append(ts.functions[key], t)
}

// ChangeSignatures gives each type of function value a new signature.
func (ts *Types) ChangeSignatures(change func(*Signature) *Signature) {
	clear(ts.functions)
	for _, t := range ts.Functions {
		t.Sig = change(t.Sig)
		ts.index(t)
	}
}

// NewNamed makes a Struct or Union, which the caller fills in.
func (ts *Types) NewNamed(kind TypeKind, name string) *Type {
	t := &Type{Kind: kind, Name: name}
	ts.Named = append(ts.Named, t)
	return t
}

// Equal compares signatures part by part.
func (s *Signature) Equal(other *Signature) bool {
	return s.Result == other.Result && s.Throws == other.Throws && s.Lends == other.Lends && s.Fixed == other.Fixed && slices.Equal(s.Params, other.Params)
}

// WithScalar returns the numeric type that has the shape of t and elements of kind k.
func (ts *Types) WithScalar(t *Type, k scalar.Kind) *Type {
	switch t.Kind {
	case Vector:
		return ts.Vector(k, t.Len)
	case Lanes:
		return ts.Lanes(k, t.Len)
	case Matrix:
		return ts.Matrix(k, t.Len, t.Elem.Len)
	}
	return ts.Scalar(k)
}

// Bytes returns *uint8, the type of text and of raw storage.
func (ts *Types) Bytes() *Type { return ts.Pointer(ts.Scalar(scalar.Uint8)) }

// IsNumeric reports a scalar, vector, matrix or lanes, of bools too.
func (t *Type) IsNumeric() bool { return t.Kind >= Scalar && t.Kind <= Matrix }

// IsSequence reports a vector, matrix, array or lanes: Len parts of type Elem.
func (t *Type) IsSequence() bool { return t.Kind >= Vector && t.Kind <= Array }

// IsInteger reports a scalar integer.
func (t *Type) IsInteger() bool { return t.Kind == Scalar && t.Scalar.IsInteger() }

// Is reports the scalar type of kind k.
func (t *Type) Is(k scalar.Kind) bool { return t.Kind == Scalar && t.Scalar == k }

// Parts counts the elements, rows, fields or cases of t.
func (t *Type) Parts() int {
	if t.IsSequence() && t.Count == nil {
		return t.Len
	}
	return len(t.Fields)
}

// Part returns the type of an element, row, field or case.
func (t *Type) Part(i int) *Type {
	if t.IsSequence() {
		return t.Elem
	}
	return t.Fields[i].Type
}

// Innermost returns t without the arrays around it.
func (t *Type) Innermost() *Type {
	for t.Kind == Array {
		t = t.Elem
	}
	return t
}
