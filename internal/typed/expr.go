package typed

import (
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
)

// Expr is a checked expression. The same node serves as a place and as a value: Var, Self, Global, Deref and Captured
// are places; Field, Element, Swizzle and Payload are if their operand is; Accessor and WriteBack act as ones.
// Where two types must agree, they do so after substitution, not always before.
type Expr interface {
	Type() *types.Type
	Span() source.Span
}

// Node is embedded by every expression.
type Node struct {
	T  *types.Type
	At source.Span
}

// Type implements Expr.
func (n *Node) Type() *types.Type { return n.T }

// Span implements Expr.
func (n *Node) Span() source.Span { return n.At }

// Constants.
type (
	// Bad stands where an error was reported.
	Bad struct{ Node }

	// Literal is a scalar, or an enum given by its tag.
	Literal struct {
		Node
		Bits scalar.Bits
	}

	// Symbolic is a compile-time value of scalar or enum type that substitution turns into a types.Const,
	// or a pack of them.
	Symbolic struct {
		Node
		Value *types.Type
	}

	// Text is a string literal of type NativeString, which is a *uint8 to NUL-terminated bytes.
	Text struct {
		Node
		Value string
	}

	// Default is what `{}` gives: the result of the type's no-argument initializer if it has one, else
	// field defaults and zeros. It is also `none`, `nullptr` and the value of type void.
	Default struct{ Node }

	// CurrentStage is the shader.Stage, as an int, of the entry point that the code runs for. It is the X of a __stage_switch.
	CurrentStage struct{ Node }

	// FuncValue is a static function as a value of Func type.
	FuncValue struct {
		Node
		Func types.Ref
	}
)

// Places.
type (
	// Var names a local.
	Var struct {
		Node
		Local *Local
	}

	// Self is the value being built, in a field's default.
	Self struct{ Node }

	// Global names a static variable or constant, or a constant Requirement. If Ref mentions
	// an Opened type, This is the existential that decides it.
	Global struct {
		Node
		Ref  types.Ref
		This Expr
	}

	// Deref is the pointee of X.
	Deref struct {
		Node
		X Expr
	}

	// Field is stored field Index of a struct or class, or element Index of a tuple or pack.
	Field struct {
		Node
		X     Expr
		Index int
	}

	// Element is an element of an array or vector or a row of a matrix, at an index of any integer type.
	Element struct {
		Node
		X, Index Expr
	}

	// Swizzle picks components of a scalar, vector, matrix or tuple. It gives the component itself if there is one,
	// else a vector or tuple. Component 4*row+column stands for a matrix element.
	Swizzle struct {
		Node
		X          Expr
		Components []int
	}

	// Payload is the value of the Optional X.
	Payload struct {
		Node
		X Expr
	}

	// Accessor is a property or subscript; at least one of Get, Set and Ref is not zero.
	// Reading prefers Get, writing Set, and changing in place (or borrowing an owned value) Ref.
	// This and Args are as in Call, and are evaluated once.
	Accessor struct {
		Node
		Get, Set, Ref types.Ref
		This          Expr
		Args          []Expr
		NoDiff        bool // as in Call
	}

	// WriteBack is the numeric place X seen as another numeric type of the same shape, for an out or inout argument.
	WriteBack struct {
		Node
		X Expr
	}
)

// Operations. "Numeric" means a scalar, vector or matrix; an enum counts as its tag.
type (
	// Unary is Neg or Not on a numeric value.
	Unary struct {
		Node
		Op scalar.Op
		X  Expr
	}

	// Binary has two numeric operands of one type, but a shift's count may have any integer element.
	// Pointers compare with each other, and take Add and Sub with an int64 on the right;
	// Sub of two pointers gives an int64 count of elements. Eq and Ne of two class references compare identity.
	Binary struct {
		Node
		Op   scalar.Op
		X, Y Expr
	}

	// Conditional evaluates one arm if Cond is a scalar, which is how && and || appear too.
	// With a vector or matrix Cond it evaluates both and selects by element.
	Conditional struct {
		Node
		Cond, Then, Else Expr
	}

	// Convert changes a numeric value's element type, and its shape: a scalar fills a vector or matrix, a larger
	// vector or matrix is cut down, and a vector of one becomes a scalar. It also converts between pointers (NativeString
	// is one), integers and bool, and from a sized array to the same array seen as unsized.
	Convert struct {
		Node
		X Expr
	}

	// Coerce is a conversion that a generic constraint promises; Program.Conversion spells it out.
	Coerce struct {
		Node
		X Expr
	}

	// Make builds a struct or array from one operand for each field or element, a tuple or pack from its elements,
	// an Optional from its payload, or a vector or matrix from scalars and vectors of its element type, in row order.
	// An operand of Pack type counts as its elements. Missing operands, and nil ones, take the field's
	// default, else Default.
	Make struct {
		Node
		Parts []Expr
	}

	// HasValue tests the Optional X.
	HasValue struct {
		Node
		X Expr
	}

	// AddressOf is a pointer to the place X.
	AddressOf struct {
		Node
		X Expr
	}

	// Capture is a pointer to the place X, for a field of a `[&]` lambda, which then depends on X.
	// Changes says that the lambda's body may change it.
	Capture struct {
		Node
		X       Expr
		Changes bool
		// Variable is what X names, perhaps through the lambdas around this one. Call is the lambda's body.
		Variable *Local
		Call     *types.Decl
	}

	// Captured is the variable of an enclosing function that the field X of a `[&]` lambda points to.
	// It is a borrowed place: nothing may be moved out of it.
	Captured struct {
		Node
		X Expr
	}

	// Assign stores Value in Place and gives that place.
	Assign struct {
		Node
		Place, Value Expr
	}

	// Update evaluates Place once, binds Old to its value, stores Value, and gives the new value, or
	// the old one if Postfix. It is a compound assignment, increment or decrement.
	Update struct {
		Node
		Place   Expr
		Old     *Local
		Value   Expr
		Postfix bool
	}

	// Bind evaluates X once and gives Body, in which Local borrows it.
	Bind struct {
		Node
		Local   *Local
		X, Body Expr
	}

	// Build puts Init in the variable Local, evaluates Steps, which change it, and moves it out as the result.
	Build struct {
		Node
		Local *Local
		Init  Expr
		Steps []Expr
	}

	// Sequence evaluates First for its effects and gives Then.
	Sequence struct {
		Node
		First, Then Expr
	}

	// Move is __move(X), or __forget(X), which has type void.
	Move struct {
		Node
		X      Expr
		Forget bool
	}

	// Call calls Callee, or if that is zero the function value Value. There is one argument for each Param of the
	// Signature: a place for Out, InOut and ByRef, and a value of Pack type for a pack. This is nil
	// for a free function; for a static one it may be there only to be evaluated or opened.
	//
	// Dynamic dispatch: where Callee mentions Opened types, the call is made once it is known what concrete types
	// those operands hold. Any operand whose type is an existential while its parameter's is not is unpacked, and the
	// result is packed (inside an Optional too) wherever the Call's type is an existential while the callee's is not.
	// A Requirement whose This is itself an existential dispatches on This likewise.
	Call struct {
		Node
		Callee types.Ref
		Value  Expr
		This   Expr
		Args   []Expr
		// Handler is the catch that takes the error if the callee throws; nil passes it to the caller.
		Handler *Catch
		// NoDiff says that the call is not differentiated: its result and outputs are constants.
		NoDiff bool
	}

	// New is `new C(...)`; Init is the call of the initializer.
	New struct {
		Node
		Init Expr
	}

	// DefaultArgument is X, which is written in the callee's declaration, whose generic parameters stand for Args.
	DefaultArgument struct {
		Node
		X    Expr
		Args []*types.Type
	}
)

// Existentials and packs.
type (
	// Erase converts X, concrete or existential, to an existential type.
	Erase struct {
		Node
		X Expr
	}

	// Is tests whether X, or the type Subject if X is nil, is Target: by the value's dynamic type for an existential,
	// by conformance if Target is an interface, else by identity after substitution.
	Is struct {
		Node
		X               Expr
		Subject, Target *types.Type
	}

	// As gives X in an Optional if Is would hold for the Optional's payload type, else none.
	As struct {
		Node
		X Expr
	}

	// Expand evaluates Pattern once for each element of the pack type or value Over, with
	// types.Subst.Element counting, and gives the pack of results.
	Expand struct {
		Node
		Pattern Expr
		Over    *types.Type
	}

	// Each is the current element of X, a pack or tuple, in the nearest Expand. It is a place if X is.
	Each struct {
		Node
		X Expr
	}

	// PackPart is First, Last, TrimFirst or TrimLast of X, a pack or tuple.
	PackPart struct {
		Node
		Op types.PackOp
		X  Expr
	}
)

// WholeOf returns what a field, element or component is a part of, or nil.
func WholeOf(part Expr) Expr {
	switch x := part.(type) {
	case *Field:
		return x.X
	case *Element:
		return x.X
	case *Swizzle:
		return x.X
	case *Payload:
		return x.X
	case *Each:
		return x.X
	}
	return nil
}
