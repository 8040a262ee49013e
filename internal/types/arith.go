package types

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/scalar"
)

// Provisional returns the value of a specialization constant whose default is given.
func (tb *Table) Provisional(constant *Decl, value int64) *Type {
	return tb.intern(Type{Kind: Const, Int: value, Decl: constant}, nil)
}

// IsProvisional reports a Const that a pipeline may change, so that Int is only its default. It is the specialization
// constant Decl, or the result of the Arith or Cast in Args[0]. Only the length of an array starts out as one.
func (t *Type) IsProvisional() bool { return t.Kind == Const && (t.Decl != nil || t.Args != nil) }

// computed returns the result of an operation on Consts, which remembers that operation if any is provisional.
func (tb *Table) computed(result scalar.Bits, operation Type, args ...*Type) *Type {
	if !slices.ContainsFunc(args, (*Type).IsProvisional) {
		return tb.Const(int64(result))
	}
	return tb.intern(Type{Kind: Const, Int: int64(result)}, []*Type{tb.intern(operation, args)})
}

// Arith returns op on one or two compile-time values, computed in kind. Sums and products of unknowns are
// put in one canonical form, so that `2*N+3` and `3+N*2` are the same value. Division by zero gives Error.
func (tb *Table) Arith(op scalar.Op, kind scalar.Kind, args ...*Type) *Type {
	x, y, operation := args[0], args[len(args)-1], Type{Kind: Arith, Scalar: kind, Int: int64(op)}
	switch {
	case x.Kind == Error || y.Kind == Error:
		return tb.Error
	case x.Kind == Const && len(args) == 1:
		return tb.computed(scalar.Unary(op, kind, scalar.Wrap(kind, x.Int)), operation, x)
	case x.Kind == Const && y.Kind == Const:
		if (op == scalar.Div || op == scalar.Rem) && y.Int == 0 {
			return tb.Error
		}
		left, right := scalar.Wrap(kind, x.Int), scalar.Wrap(kind, y.Int)
		// In a constant expression, as in slangc, a count past the width shifts every bit out.
		if most := scalar.Bits(kind.ShiftMask()); (op == scalar.Shl || op == scalar.Shr) && right > most {
			left, right = scalar.Binary(op, kind, left, most), 1
		}
		return tb.computed(scalar.Binary(op, kind, left, right), operation, x, y)
	}
	if kind != scalar.Bool {
		switch op {
		case scalar.Add:
			return tb.sum(kind, append(termsOf(x, kind), termsOf(y, kind)...))
		case scalar.Sub:
			return tb.sum(kind, append(termsOf(x, kind), product(termsOf(y, kind), []term{{scale: -1}})...))
		case scalar.Neg:
			return tb.sum(kind, product(termsOf(x, kind), []term{{scale: -1}}))
		case scalar.Mul:
			if xs, ys := termsOf(x, kind), termsOf(y, kind); len(xs)*len(ys) <= maxTerms && x.depth+y.depth <= maxTerms {
				return tb.sum(kind, product(xs, ys))
			}
			return tb.intern(Type{Kind: Cast, Scalar: kind}, []*Type{tb.operation(op, kind, x, y)})
		}
	}
	return tb.operation(op, kind, args...)
}

// maxTerms stops a product of sums from being multiplied out without end.
const maxTerms = 64

func (tb *Table) operation(op scalar.Op, kind scalar.Kind, args ...*Type) *Type {
	return tb.intern(Type{Kind: Arith, Scalar: kind, Int: int64(op)}, args)
}

// term is scale times the product of unknown factors.
type term struct {
	scale   int64
	factors []*Type
}

func termsOf(t *Type, kind scalar.Kind) []term {
	switch {
	case t.Kind == Const && !t.IsProvisional():
		return []term{{scale: t.Int}}
	case t.Kind == Arith && t.Scalar == kind && scalar.Op(t.Int) == scalar.Add:
		return append(termsOf(t.Args[0], kind), termsOf(t.Args[1], kind)...)
	case t.Kind == Arith && t.Scalar == kind && scalar.Op(t.Int) == scalar.Mul:
		return product(termsOf(t.Args[0], kind), termsOf(t.Args[1], kind))
	}
	return []term{{1, []*Type{t}}}
}

func byID(a, b *Type) int { return cmp.Compare(a.id, b.id) }

func product(xs, ys []term) []term {
	var terms []term
	for _, x := range xs {
		for _, y := range ys {
			factors := slices.Concat(x.factors, y.factors)
			slices.SortFunc(factors, byID)
			terms = append(terms, term{x.scale * y.scale, factors})
		}
	}
	return terms
}

func (tb *Table) sum(kind scalar.Kind, terms []term) *Type {
	slices.SortFunc(terms, func(a, b term) int { return slices.CompareFunc(b.factors, a.factors, byID) })
	var total *Type
	join := func(op scalar.Op, left, right *Type) *Type {
		if left == nil {
			return right
		} else if left.Kind == Const && right.Kind == Const {
			return tb.Arith(op, kind, left, right)
		}
		return tb.operation(op, kind, left, right)
	}
	for i := 0; i < len(terms); {
		factors, scale := terms[i].factors, int64(0)
		for ; i < len(terms) && slices.Equal(terms[i].factors, factors); i++ {
			scale += terms[i].scale
		}
		if scale = int64(scalar.Wrap(kind, scale)); scale == 0 {
			continue
		}
		var value *Type
		if scale != 1 || len(factors) == 0 {
			value = tb.Const(scale)
		}
		for _, f := range factors {
			value = join(scalar.Mul, value, f)
		}
		total = join(scalar.Add, total, value)
	}
	if total == nil {
		return tb.Const(0)
	}
	return total
}

// Cast converts a compile-time value to an integer type or to bool.
func (tb *Table) Cast(x *Type, to scalar.Kind) *Type {
	switch {
	case x.Kind == Const:
		return tb.computed(scalar.Convert(scalar.Int64, to, scalar.Bits(x.Int)), Type{Kind: Cast, Scalar: to}, x)
	case x.Kind == Error, x.Kind == Cast && x.Scalar == to:
		return x
	}
	return tb.intern(Type{Kind: Cast, Scalar: to}, []*Type{x})
}

// Choice returns `cond ? then : otherwise` of compile-time values.
func (tb *Table) Choice(cond, then, otherwise *Type) *Type {
	switch {
	case cond.Kind == Error:
		return cond
	case cond.Kind != Const:
		return tb.Of(Choice, cond, then, otherwise)
	case cond.IsProvisional():
		return tb.Arith(scalar.Add, scalar.Int64, otherwise, tb.Arith(scalar.Mul, scalar.Int64, cond, tb.Arith(scalar.Sub, scalar.Int64, then, otherwise)))
	case cond.Int != 0:
		return then
	}
	return otherwise
}
