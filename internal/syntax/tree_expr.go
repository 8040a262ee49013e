package syntax

import (
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

// Expr is an expression or a type.
type Expr interface {
	Node
	isExpr()
}

// ExprBase is embedded by every expression.
type ExprBase struct{ Extent }

func (*ExprBase) isExpr() {}

type (
	// BadExpr stands where a syntax error was reported.
	BadExpr struct{ ExprBase }

	// Name is an identifier; `this`, `This`, `none` and `nullptr` are Names too.
	Name struct {
		ExprBase
		Text   string
		Global bool // ::name
	}

	// Literal is a number, character or truth value, typed by its suffix and size.
	// A minus sign directly before a number is folded in.
	Literal struct {
		ExprBase
		Kind scalar.Kind
		Bits scalar.Bits
	}

	// StringLiteral holds adjacent literals joined and unescaped.
	StringLiteral struct {
		ExprBase
		Value string
	}

	// Paren is `(X)`.
	Paren struct {
		ExprBase
		X Expr
	}

	// Tuple is `()` or `(a, b)` from language version 2026 on.
	Tuple struct {
		ExprBase
		Elems []Expr
	}

	// InitList is `{a, b}`, or `{.x = a, .y.z = b}`, which has a path in Designators for each element.
	InitList struct {
		ExprBase
		Elems       []Expr
		Designators [][]Ident
	}

	// Member is `X.Name`, `X::Name` or `X->Name`.
	Member struct {
		ExprBase
		X    Expr
		Sep  string
		Name Ident
	}

	// Index is `X[Args]`: a subscript or an array type.
	Index struct {
		ExprBase
		X    Expr
		Args []Expr
	}

	// Apply is `X<Args>`.
	Apply struct {
		ExprBase
		X    Expr
		Args []Expr
	}

	// Call is `X(Args)`, or `new X(Args)`.
	Call struct {
		ExprBase
		X    Expr
		Args []Expr
		New  bool
	}

	// Cast is `(Type) X`.
	Cast struct {
		ExprBase
		Type, X Expr
	}

	// Unary is a prefix or postfix operator, or a prefix keyword: try, no_diff, each, expand.
	// `expand` takes a whole assignment-level expression; `each` a unary one.
	Unary struct {
		ExprBase
		Op      string
		X       Expr
		Postfix bool
	}

	// Binary is any infix operator: assignments, the comma, `is`, `as` and `&` of interfaces too.
	Binary struct {
		ExprBase
		Op   string
		OpAt source.Span
		X, Y Expr
	}

	// Conditional is `Cond ? Then : Else`.
	Conditional struct {
		ExprBase
		Cond, Then, Else Expr
	}

	// Builtin is a keyword with operands that may be types: sizeof, alignof, countof, __first, __last,
	// __trimFirst, __trimLast, __packBranch, __getAddress, __floatAsInt, __move, __forget, fwd_diff,
	// bwd_diff (also from their __ spellings).
	Builtin struct {
		ExprBase
		Name string
		Args []Expr
	}

	// Lambda has a Block, or an Expr, as its body.
	Lambda struct {
		ExprBase
		ByReference bool // [&]
		Params      []*Param
		Block       *Block
		Expr        Expr
	}

	// PointerType is `Elem*`.
	PointerType struct {
		ExprBase
		Elem Expr
	}

	// FuncType is `functype(Params) -> Result`. A parameter with a direction is a ModifiedType.
	FuncType struct {
		ExprBase
		Params []Expr
		Result Expr
	}

	// ModifiedType is a type after modifiers, where no declaration takes them: `Buffer<unorm float>`.
	ModifiedType struct {
		ExprBase
		Modifiers []Modifier
		Type      Expr
	}
)

// Unparen returns x without the parentheses around it.
func Unparen(x Expr) Expr {
	for paren, ok := x.(*Paren); ok; paren, ok = x.(*Paren) {
		x = paren.X
	}
	return x
}
