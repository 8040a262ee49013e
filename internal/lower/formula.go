package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
)

// formulaKey is a provisional constant as one kind of integer.
type formulaKey struct {
	value *types.Type
	kind  scalar.Kind
}

// countOf returns the length of an array if specialization constants decide it, else nil.
func (l *lowerer) countOf(array *types.Type) *ir.Formula {
	if n := array.Args[1]; n.IsProvisional() {
		return l.formula(n, scalar.Uint32)
	}
	return nil
}

// rejectProvisionalArguments reports a built-in type, other than an array, that inference has given such a length.
func (l *lowerer) rejectProvisionalArguments(t *types.Type) {
	isBuiltin := t.Kind == types.Vector || t.Kind == types.Matrix || t.Kind == types.Named && t.Decl.Is(types.Builtin)
	if isBuiltin && slices.ContainsFunc(t.Args, (*types.Type).IsProvisional) {
		l.fatalf(diag.Unsupported, l.here(source.Span{}), "a specialization constant can be the length of an array, but not an argument of '%s'", t)
	}
}

// formula gives equal values one Formula, so that arrays of one length have one type.
func (l *lowerer) formula(value *types.Type, kind scalar.Kind) *ir.Formula {
	x := l.formulas[formulaKey{value, kind}]
	if x != nil {
		return x
	}
	switch {
	case !value.IsProvisional():
		x = &ir.Formula{Kind: kind, Bits: scalar.Convert(scalar.Int64, kind, scalar.Bits(value.Int))}
	case value.Decl != nil:
		g := l.specializationConstant(types.Ref{Decl: value.Decl})
		x = &ir.Formula{Kind: g.Type.Scalar, Global: g}
	case value.Elem().Kind == types.Cast:
		x = l.formula(value.Elem().Elem(), value.Elem().Scalar)
	default:
		operation := value.Elem()
		x = &ir.Formula{Kind: operation.Scalar, Op: scalar.Op(operation.Int)}
		for _, operand := range operation.Args {
			x.Args = append(x.Args, l.formula(operand, x.Kind))
		}
		if x.Op.IsComparison() {
			x.Kind = scalar.Bool
		}
	}
	if x.Kind != kind {
		x = &ir.Formula{Kind: kind, Converts: true, Args: []*ir.Formula{x}}
	}
	lazy.Put(&l.formulas, formulaKey{value, kind}, x)
	return x
}

// defaultCounted gives the default value of an array whose length specialization constants decide.
func (f *function) defaultCounted(t *types.Type) *ir.Inst {
	if f.defaulting(t.Elem()) != byZeroing {
		f.errorf(whenRun, diag.Unsupported, "the elements of '%s' need initializing, which is not supported when a specialization constant decides their number", t)
	}
	return f.b.Zero(f.irType(t))
}
