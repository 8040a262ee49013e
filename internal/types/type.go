// Package types holds declarations, and the interned types and compile-time values built from them.
//
// A declaration inside generics sees one flat list of generic parameters, outermost first; an
// interface adds `This` after its own. A Ref is a declaration with an argument for each of them,
// and substitution replaces a parameter by the argument at its index.
package types

import "github.com/slango-lang/slango/internal/scalar"

// Kind is the form of a Type.
type Kind uint8

// The forms of type. After substitution with concrete arguments, only those up to Const remain, and Opened.
const (
	Error Kind = iota // what a reported error leaves behind
	Void
	Scalar   // Scalar
	Vector   // Args: element, length
	Matrix   // Args: element, rows, columns
	Array    // Args: element, length (a Const of Unsized if none was given)
	Pointer  // Args: pointee, access, address space, layout
	Optional // Args: payload
	Tuple    // Args: a Pack
	// Named is a struct, class, enum or lambda: Decl and its Args.
	Named
	// Interface is Decl and its Args, without This. As the type of a value, it is an existential.
	Interface
	Conjunction // Args: Interfaces; with none, an existential that may hold anything
	Func        // Args: result, error (Void if none), a Pack of parameters
	Directed    // a Func's parameter Args[0], passed by Mode(Int)
	None        // the type of `none`
	NullPtr     // the type of `nullptr`
	Pack        // Args: types or values
	// Const is the compile-time integer, bool or enum value Int. Values share this
	// representation with types, since either can be a generic argument. See also IsProvisional.
	Const

	Param // the generic parameter Decl
	// Projection is the associated type or constant Decl, with Args for its interface and This.
	Projection
	// Opened is the unknown concrete type inside the existential Args[0], which is operand Int of the
	// enclosing call (0 is This, 1 the first argument). It occurs only in a call's callee.
	Opened
	Expand    // the Pack that pattern Args[0] gives for each element of the packs that its Each terms name
	Each      // the current element of the pack Args[0]
	PackQuery // PackOp(Int) of Args
	Arith     // scalar.Op(Int) of Args, computed in Scalar
	Cast      // Args[0] converted to Scalar
	Choice    // Args[0] ? Args[1] : Args[2]
	Measure   // the size of Args[0], or its alignment if Int is 1, under the layout rules Args[1] (Void for the natural ones)
)

// Unsized is the length of an array declared without one.
const Unsized = -1

// PackOp is a query on a pack.
type PackOp uint8

// The pack queries. Branch has the Args pack, type if empty, type if not. Keep is Args[0]
// once the Each in Args[1] is known: it ties a pattern that mentions no element to the pack that it repeats over.
const (
	Count PackOp = iota
	First
	Last
	TrimFirst
	TrimLast
	Branch
	Keep
)

// Mode is how an argument is passed.
type Mode uint8

// The passing modes.
const (
	In        Mode = iota // by value, or borrowed if the type is owned
	Out                   // out
	InOut                 // inout, and `this` in a [mutating] method, setter or __deinit
	ByRef                 // __ref, and `this` in a ref accessor: the place itself
	ConstRef              // __constref
	Consuming             // __consuming
)

// Type is a type or a compile-time value. Types are interned by a Table: equal ones are one pointer.
type Type struct {
	Kind   Kind
	Scalar scalar.Kind
	traits traits
	depth  uint16
	id     uint32
	Int    int64
	Decl   *Decl
	Args   []*Type

	spelled *Type // see Spell
	next    *Type // in the Table's hash chain
}

// traits say what occurs anywhere inside a type.
type traits uint8

const (
	hasParam traits = 1 << iota
	hasOpened
	hasError
	hasExtern // a struct that is declared extern
	hasEach   // an Each that no Expand inside the type binds
)

// IsConcrete reports that t mentions no generic parameter and no Opened type.
func (t *Type) IsConcrete() bool { return t.traits&(hasParam|hasOpened) == 0 }

// HasOpened reports that t mentions an Opened type.
func (t *Type) HasOpened() bool { return t.traits&hasOpened != 0 }

// HasError reports that t mentions the Error type.
func (t *Type) HasError() bool { return t.traits&hasError != 0 }

// HasExtern reports that t mentions a struct that is declared extern.
func (t *Type) HasExtern() bool { return t.traits&hasExtern != 0 }

// Depth is how deeply t's arguments nest.
func (t *Type) Depth() int { return int(t.depth) }

// IsBuiltin reports whether t is the struct, class or enum of the core or std module that has a name.
func (t *Type) IsBuiltin(name string) bool {
	return t.Kind == Named && t.Decl.Is(Builtin) && t.Decl.Name == name
}

// IsInteger reports a scalar that is an integer.
func (t *Type) IsInteger() bool { return t.Kind == Scalar && t.Scalar.IsInteger() }

// IsClass reports whether t is a class.
func (t *Type) IsClass() bool { return t.Kind == Named && t.Decl.Kind == ClassDecl }

// IsView reports a struct that is declared non-escaping, or an Optional of one.
func (t *Type) IsView() bool {
	return t.Kind == Named && t.Decl.Is(NonEscapable) || t.Kind == Optional && t.Elem().IsView()
}

// IsUnsized reports whether t is an array with no stated length.
func (t *Type) IsUnsized() bool {
	return t.Kind == Array && t.Args[1].Kind == Const && t.Args[1].Int == Unsized
}

// IsExistential reports an interface or conjunction.
func (t *Type) IsExistential() bool { return t.Kind == Interface || t.Kind == Conjunction }

// Elem is the first argument: the element, pointee or payload.
func (t *Type) Elem() *Type { return t.Args[0] }

// Ref is a declaration with an argument for every generic parameter that it sees.
// Refs are interned, so they compare with == and serve as map keys. The zero Ref is none.
type Ref struct {
	Decl *Decl
	args *Type // a list, in which packs stay nested; nil if there are no arguments
}

// Args returns the generic arguments.
func (r Ref) Args() []*Type {
	if r.args == nil {
		return nil
	}
	return r.args.Args
}

// IsConcrete reports that no argument mentions a generic parameter or an Opened type.
func (r Ref) IsConcrete() bool { return r.args == nil || r.args.IsConcrete() }

// HasOpened reports that an argument mentions an Opened type.
func (r Ref) HasOpened() bool { return r.args != nil && r.args.HasOpened() }

// Depth is how deeply the arguments nest.
func (r Ref) Depth() int {
	if r.args == nil {
		return 0
	}
	return r.args.Depth()
}

// Subst says what generic parameters stand for.
type Subst struct {
	Args []*Type
	// Element, counted from 1, is the element that an Each outside any Expand stands for; 0 leaves it.
	Element int
	// Opened[i], where present and not nil, replaces the Opened type of operand i.
	Opened []*Type
}
