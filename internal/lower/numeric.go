package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

func (f *function) binary(e *typed.Binary) *ir.Inst {
	if isCounted(f.typeOf(e.X)) {
		return f.sameObject(e)
	}
	x := f.value(e.X)
	y := f.value(e.Y)
	if x.Type.Kind == ir.Pointer && !e.Op.IsComparison() {
		return f.pointerArithmetic(e.Op, x, y, f.typeOf(e.X))
	}
	y = f.convert(y, x.Type)
	if ir.CanDivideByZero(e.Op, x.Type.Scalar) && hasZero(y) {
		f.errorf(inCode, diag.DivideByZero, "division by zero")
	}
	return f.b.Binary(e.Op, x, y)
}

// hasZero reports an integer value that is known to be zero in some element.
func hasZero(x *ir.Inst) bool {
	switch x.Op {
	case ir.OpZero, ir.OpConst:
		return x.Imm == 0
	case ir.OpMake, ir.OpSplat:
		return slices.ContainsFunc(x.Args, hasZero)
	}
	return false
}

func (f *function) pointerArithmetic(op scalar.Op, x, y *ir.Inst, t *types.Type) *ir.Inst {
	b, integer := f.b, f.b.Types.Scalar(scalar.Int64)
	if y.Type.Kind != ir.Pointer {
		if y = b.Convert(integer, y); op == scalar.Sub {
			y = b.Unary(scalar.Neg, y)
		}
		return f.derived(b.Offset(x, y), x)
	}
	bytes := b.Binary(scalar.Sub, b.Convert(integer, x), b.Convert(integer, y))
	if t.Kind != types.Pointer || t.Elem().Kind == types.Void {
		return bytes
	}
	return b.Binary(scalar.Div, bytes, b.Math(scalar.Max, f.stride(t.Elem()), b.Int(scalar.Int64, 1)))
}

// keepsType reports a conversion that changes nothing once generic arguments are known.
func (f *function) keepsType(e *typed.Convert) bool {
	to := f.typeOf(e)
	return to.IsUnsized() || to == f.typeOf(e.X)
}

// convert changes a numeric value's element type and shape, or converts to or from a pointer.
func (f *function) convert(x *ir.Inst, to *ir.Type) *ir.Inst {
	b, from := f.b, x.Type
	switch {
	case from == to:
		return x
	case from.Kind == ir.Scalar && to.IsNumeric():
		return b.Splat(to, b.Convert(b.Types.Scalar(to.Scalar), x))
	case from.IsNumeric() && to.IsNumeric():
		return b.Convert(to, f.reshape(x, b.Types.WithScalar(to, from.Scalar)))
	case isAddress(from) && to.Is(scalar.Bool):
		return b.Binary(scalar.Ne, x, b.Zero(from))
	case from.Kind == ir.Function || to.Kind == ir.Function:
		if isAddress(from) && isAddress(to) {
			return b.Bitcast(to, x)
		}
		return f.convert(f.convert(x, b.Types.Bytes()), to)
	case from.Kind == ir.Pointer && to.Kind == ir.Pointer:
		return f.derived(b.Convert(to, x), x)
	case from.Kind == ir.Pointer && to.IsNumeric(), from.Kind == ir.Scalar && to.Kind == ir.Pointer:
		address := b.Convert(b.Types.Scalar(scalar.Uint64), x)
		if to.Kind == ir.Pointer {
			return b.Emit(ir.OpConvert, to, address)
		}
		return f.convert(address, to)
	}
	f.fatalf(diag.Unsupported, f.here(b.Span), "cannot convert '%s' to '%s'", from, to)
	return nil
}

func isAddress(t *ir.Type) bool { return t.Kind == ir.Pointer || t.Kind == ir.Function }

// reshape cuts a vector or matrix down, or lays its elements out in another shape.
func (f *function) reshape(x *ir.Inst, to *ir.Type) *ir.Inst {
	from := x.Type
	switch {
	case from == to:
		return x
	case from.Kind == ir.Matrix && to.Kind == ir.Matrix && from.Len >= to.Len && from.Elem.Len >= to.Elem.Len:
		rows := make([]*ir.Inst, to.Len)
		for i := range rows {
			rows[i] = f.reshape(f.b.Extract(x, i), to.Elem)
		}
		return f.b.Make(to, rows...)
	}
	elements := f.scalars(x, nil)
	if len(elements) == 1 {
		return f.b.Splat(to, elements[0])
	}
	return f.fromScalars(to, elements)
}

// scalars appends the elements of a numeric value, in row order.
func (f *function) scalars(x *ir.Inst, into []*ir.Inst) []*ir.Inst {
	if x.Type.Kind == ir.Scalar {
		return append(into, x)
	}
	for i := range x.Type.Len {
		into = f.scalars(f.b.Extract(x, i), into)
	}
	return into
}

// fromScalars builds a numeric value from elements in row order; missing ones are zero.
func (f *function) fromScalars(t *ir.Type, elements []*ir.Inst) *ir.Inst {
	switch {
	case len(elements) == 0:
		return f.b.Zero(t)
	case t.Kind == ir.Scalar:
		return f.b.Convert(t, elements[0])
	}
	parts, step := make([]*ir.Inst, t.Len), max(t.Elem.Len, 1)
	for i := range parts {
		parts[i] = f.fromScalars(t.Elem, elements[min(i*step, len(elements)):])
	}
	return f.b.Make(t, parts...)
}

// mapScalars gives the scalar, vector or matrix of type t whose elements are computed from those of x.
func (f *function) mapScalars(t *ir.Type, x *ir.Inst, compute func(*ir.Inst) *ir.Inst) *ir.Inst {
	if t.Kind == ir.Scalar {
		return compute(x)
	}
	return f.b.MakeEach(t, func(i int) *ir.Inst { return f.mapScalars(t.Elem, f.b.Extract(x, i), compute) })
}

// padded gives a vector of type t that starts with the scalar or vector x, and goes on with zeros.
func (f *function) padded(x *ir.Inst, t *ir.Type) *ir.Inst {
	if x.Type == t {
		return x
	}
	parts := f.scalars(x, nil)
	for len(parts) < t.Len {
		parts = append(parts, f.b.Zero(t.Elem))
	}
	return f.b.Make(t, parts[:t.Len]...)
}

// byRows gives what compute does for a result of type t, but hands it each row in turn of any matrices among args.
// The results are the rows of a matrix, or else are joined by And.
func (f *function) byRows(t *ir.Type, args []*ir.Inst, compute func(t *ir.Type, args []*ir.Inst) *ir.Inst) *ir.Inst {
	first := slices.IndexFunc(args, func(x *ir.Inst) bool { return x.Type.Kind == ir.Matrix })
	if first < 0 {
		return compute(t, args)
	}
	row := func(t *ir.Type, i int) *ir.Inst {
		rows := slices.Clone(args)
		for j, arg := range args {
			if arg.Type.Kind == ir.Matrix {
				rows[j] = f.b.Extract(arg, i)
			}
		}
		return compute(t, rows)
	}
	if t.Kind == ir.Matrix {
		return f.b.MakeEach(t, func(i int) *ir.Inst { return row(t.Elem, i) })
	}
	joined := row(t, 0)
	for i := 1; i < args[first].Type.Len; i++ {
		joined = f.b.Binary(scalar.And, joined, row(t, i))
	}
	return joined
}

// firstComponents gives as many components of x as the scalar or vector type like has.
func (f *function) firstComponents(x *ir.Inst, like *ir.Type) *ir.Inst {
	switch {
	case x.Type.Len == like.Len:
		return x
	case like.Kind == ir.Scalar:
		return f.b.Extract(x, 0)
	}
	return f.b.Make(f.b.Types.WithScalar(like, x.Type.Scalar), f.scalars(x, nil)[:like.Len]...)
}

func (f *function) number(n int) *ir.Inst { return f.b.Int(scalar.Uint32, int64(n)) }

// index gives a constant as wide as the target's indices. On a GPU, 64 bits would need a capability.
func (f *function) index(i int) *ir.Inst {
	if f.isForGPU() {
		return f.b.Int(scalar.Int32, int64(i))
	}
	return f.b.Int(scalar.Int64, int64(i))
}
