package typed

import (
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// Foreigners is what lowering asks about declarations that follow C's rules.
type Foreigners interface {
	// CLayout returns the layout of a C struct or union that does not simply follow from its fields' types, else nil.
	CLayout(t *types.Type) *CLayout
	// Promotion returns x, whose type is concrete, as C's `...` takes it; or nil if that cannot.
	Promotion(x Expr) Expr
	// Linkage says how the linker finds a function or variable that has C linkage.
	Linkage(d *types.Decl) Linkage
}

// Linkage is how the linker finds something.
type Linkage struct {
	Symbol string
	// Library is what [DllImport] names, or empty.
	Library string
	// IsExternal marks a variable that C defines.
	IsExternal bool
}

type (
	// Lasting is a pointer to a copy of the plain value X, which lasts until the function returns.
	Lasting struct {
		Node
		X Expr
	}

	// CText returns the value of a C expression, in which `$0` and the like stand for the function's parameters.
	CText struct {
		Where
		Text string
	}

	// CPrelude asks for C text that CText may rely on.
	CPrelude struct {
		Where
		Text string
	}
)

// IsChar reports what C's `char` may be.
func IsChar(t *types.Type) bool {
	return t.Kind == types.Scalar && (t.Scalar == scalar.Int8 || t.Scalar == scalar.Uint8)
}

// IsChars reports a `char[N]`.
func IsChars(t *types.Type) bool {
	return t.Kind == types.Array && IsChar(t.Elem()) && t.Args[1].Int != types.Unsized
}

// IsVarArgs reports the type of the parameter that `...` spells. Its argument is a pack of values, which are promoted unless they are generic.
func IsVarArgs(t *types.Type) bool {
	return t.IsBuiltin(syntax.VarArgsType)
}
