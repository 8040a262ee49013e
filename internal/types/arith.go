package types

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/scalar"
)

// Arith returns op on one or two compile-time values, computed in kind. Sums and products of unknowns are
// put in one canonical form, so that `2*N+3` and `3+N*2` are the same value. Division by zero gives Error.
func (tb *Table) Arith(op scalar.Op, kind scalar.Kind, args ...*Type) *Type {
	x, y := args[0], args[len(args)-1]
	switch {
	case x.Kind == Error || y.Kind == Error:
		return tb.Error
	case x.Kind == Const && len(args) == 1:
		return tb.Const(int64(scalar.Unary(op, kind, scalar.Wrap(kind, x.Int))))
	case x.Kind == Const && y.Kind == Const:
		if (op == scalar.Div || op == scalar.Rem) && y.Int == 0 {
			return tb.Error
		}
		left, right := scalar.Wrap(kind, x.Int), scalar.Wrap(kind, y.Int)
		// In a constant expression, as in slangc, a count past the width shifts every bit out.
		if most := scalar.Bits(kind.ShiftMask()); (op == scalar.Shl || op == scalar.Shr) && right > most {
			left, right = scalar.Binary(op, kind, left, most), 1
		}
		return tb.Const(int64(scalar.Binary(op, kind, left, right)))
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
	case t.Kind == Const:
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
		return tb.Const(int64(scalar.Convert(scalar.Int64, to, scalar.Bits(x.Int))))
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
	case cond.Int != 0:
		return then
	}
	return otherwise
}
