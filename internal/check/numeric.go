package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// class is the set of scalars that an element may be.
type class uint8

const (
	bools class = 1 << iota
	integers
	floats
)

// numeric is a type seen as elements in a shape. Built-in arithmetic is defined on this view,
// so it applies alike to concrete types and to generic ones that the core's marker interfaces bound.
type numeric struct {
	elem  *types.Type
	class class
	// dims is empty for a scalar, and has a vector's length or a matrix's rows and columns.
	dims []*types.Type
	// opaque is the type itself, if only a shape interface describes it.
	opaque *types.Type
}

func (n numeric) isScalar() bool { return len(n.dims) == 0 && n.opaque == nil }

func (n numeric) sameShape(other numeric) bool {
	return slices.Equal(n.dims, other.dims) && shapeRoot(n.opaque) == shapeRoot(other.opaque)
}

// shapeRoot sees through T.Bool, which has T's shape.
func shapeRoot(t *types.Type) *types.Type {
	for t != nil && t.Kind == types.Projection && t.Decl.Is(types.Builtin) && t.Decl.Name == "Bool" {
		t = t.Args[0]
	}
	return t
}

func classOf(k scalar.Kind) class {
	switch {
	case k == scalar.Bool:
		return bools
	case k.IsFloat():
		return floats
	}
	return integers
}

func (c *Checker) numericOf(t *types.Type) (numeric, bool) {
	switch t.Kind {
	case types.Scalar:
		return numeric{elem: t, class: classOf(t.Scalar)}, true
	case types.Vector, types.Matrix:
		n, ok := c.numericOf(t.Elem())
		if !ok {
			n = numeric{elem: t.Elem(), class: bools | integers | floats}
		}
		n.dims = t.Args[1:]
		return n, true
	}
	if !isAbstract(t) {
		return numeric{}, false
	}
	n := numeric{elem: t, class: bools | integers | floats}
	isScalar, isShape := false, false
	for _, b := range c.bounds(t) {
		if b.iface.Decl.Parent != &c.core.namespace.Decl {
			continue
		}
		switch b.iface.Decl.Name {
		case "__BuiltinType":
			isScalar = true
		case "__Shape":
			isShape = true
		case "__BuiltinArithmeticType", "__ArithmeticShape":
			n.class &= integers | floats
		case "__BuiltinIntegerType", "__IntegerShape":
			n.class &= integers
		case "__BuiltinFloatingPointType", "__FloatShape":
			n.class &= floats
		case "__BuiltinLogicalType":
			n.class &= bools | integers
		}
	}
	if t.Kind == types.Projection && c.isCore(t.Decl.Parent, "__Shape") {
		whole, _ := c.numericOf(t.Args[0])
		if t.Decl.Name == "Scalar" {
			return numeric{elem: t, class: whole.class & n.class}, true
		}
		if t.Decl.Name == "Bool" {
			return numeric{elem: c.boolType(), class: bools, opaque: t}, true
		}
	}
	if isShape && !isScalar {
		n.opaque, n.elem = t, c.shapeMember(t, "Scalar")
	}
	return n, isScalar || isShape
}

func (c *Checker) shapeMember(t *types.Type, name string) *types.Type {
	return c.table.Projection(&c.coreEntity("__Shape").byName[name][0].Decl, []*types.Type{t})
}

// shaped returns the type with n's shape and the given element, or nil if that cannot be named.
func (c *Checker) shaped(n numeric, elem *types.Type) *types.Type {
	switch {
	case n.opaque != nil && elem == n.elem:
		return n.opaque
	case n.opaque != nil && elem == c.boolType():
		return c.shapeMember(n.opaque, "Bool")
	case n.opaque != nil:
		return nil
	case len(n.dims) == 1:
		return c.table.Of(types.Vector, elem, n.dims[0])
	case len(n.dims) == 2:
		return c.table.Of(types.Matrix, elem, n.dims[0], n.dims[1])
	}
	return elem
}

// joinNumeric applies the usual arithmetic conversions, and returns nil where there are none.
func (c *Checker) joinNumeric(a, b *types.Type) *types.Type {
	x, ok := c.numericOf(a)
	y, both := c.numericOf(b)
	if !ok || !both {
		return nil
	}
	shape, ok := joinShapes(x, y)
	if elem := c.joinElements(x, y); ok && elem != nil {
		return c.shaped(shape, elem)
	}
	return nil
}

func joinShapes(x, y numeric) (numeric, bool) {
	switch {
	case x.isScalar() || isOneVector(x) && !y.isScalar():
		return y, true
	case y.isScalar() || isOneVector(y):
		return x, true
	}
	return x, x.sameShape(y)
}

func isOneVector(n numeric) bool {
	return len(n.dims) == 1 && n.dims[0].Kind == types.Const && n.dims[0].Int == 1
}

// joinElements prefers floats to integers, wide to narrow, and unsigned to signed. A generic
// element absorbs a concrete one that it can hold.
func (c *Checker) joinElements(x, y numeric) *types.Type {
	a, b := x.elem, y.elem
	switch {
	case a == b:
		return a
	case a.Kind != types.Scalar && b.Kind != types.Scalar:
		return nil
	case a.Kind != types.Scalar && (y.class != floats || x.class == floats):
		return a
	case b.Kind != types.Scalar && (x.class != floats || y.class == floats):
		return b
	case a.Kind != types.Scalar || b.Kind != types.Scalar:
		return nil
	case x.class != y.class:
		if x.class > y.class {
			return a
		}
	case a.Scalar.Size() != b.Scalar.Size():
		if a.Scalar.Size() > b.Scalar.Size() {
			return a
		}
	case a.Scalar > b.Scalar:
		return a
	}
	return b
}

func scalarCost(from, to scalar.Kind) int {
	wider, same := to.Size() > from.Size(), to.Size() == from.Size()
	switch {
	case from == to:
		return 0
	case to == scalar.Bool:
		return costGeneral
	case from == scalar.Bool && to == scalar.Int32:
		return costBoolToInt
	case from.IsFloat():
		if to.IsFloat() && wider {
			return costPromotion
		}
	case to == scalar.Half:
		return costIntegerToHalf
	case to == scalar.Double:
		return costIntegerToFloat + 1
	case to.IsFloat():
		return costIntegerToFloat
	case !wider && !same:
	case from.IsSigned() == to.IsSigned():
		return costPromotion
	case from.IsSigned():
		return costSignedToUnsigned
	case wider || from == scalar.Bool:
		return costUnsignedToWiderSigned
	default:
		return costUnsignedToSigned
	}
	return costGeneral
}

// fits reports whether an integer literal keeps its value in another integer type.
func fits(literal *typed.Literal, to scalar.Kind) bool {
	negative := int64(literal.Bits) < 0
	return scalar.Wrap(to, int64(literal.Bits)) == literal.Bits && (!negative || literal.T.Scalar.IsSigned() == to.IsSigned())
}

func (c *Checker) elementCost(x *operand, from, to numeric) int {
	literal, isConstant := x.expr.(*typed.Literal)
	switch {
	case from.elem == to.elem:
		return 0
	case from.elem.Kind != types.Scalar:
		return costExplicit
	case to.elem.Kind != types.Scalar:
		if (isConstant || len(from.dims) == 1 && from.class == to.class) && c.joinElements(from, to) == to.elem {
			return costIntegerToFloat
		}
		return costExplicit
	case x.isLiteral && isConstant && from.class == integers && to.class == integers && fits(literal, to.elem.Scalar):
		if signed := from.elem.Scalar.IsSigned(); signed == to.elem.Scalar.IsSigned() {
			return costLiteralInRange
		} else if signed {
			return costLiteralToUnsigned
		}
		return costLiteralToSigned
	}
	return scalarCost(from.elem.Scalar, to.elem.Scalar)
}

func shapeCost(from, to numeric) (cost int, ok bool) {
	switch {
	case from.sameShape(to):
		return 0, true
	case from.isScalar() && len(to.dims) == 2:
		return costScalarToMatrix, true
	case from.isScalar():
		return costScalarToVector, true
	case isOneVector(from) && to.isScalar():
		return costOneVectorToScalar, true
	case isOneVector(from) && len(to.dims) == 1:
		return costOneVectorToScalar + costScalarToVector, true
	case len(from.dims) != len(to.dims) || from.opaque != nil || to.opaque != nil:
		return 0, false
	}
	for i, size := range to.dims {
		if have := from.dims[i]; have != size && (have.Kind != types.Const || size.Kind != types.Const || have.Int < size.Int) {
			return 0, false
		}
	}
	return costExplicit, true
}

// coerceNumeric converts between numbers and enums, and says whether the types are such.
func (c *Checker) coerceNumeric(x *operand, to *types.Type, explicit bool) (conversion, bool) {
	cost := 0
	target := to
	if isEnum(to) {
		if target, cost = c.tagType(to), costExplicit; isCEnum(to) && x.typ.Kind == types.Scalar && !x.typ.Scalar.IsFloat() {
			cost = costIntegerToCEnum
		}
	}
	toView, ok := c.numericOf(target)
	if !ok {
		return conversion{}, false
	}
	source := x
	if isAbstract(x.typ) && to.Kind == types.Scalar && c.conformsTo(x.typ, c.coreType("__EnumType")) && (explicit || to == c.boolType()) {
		return conversion{expr: c.convertNumeric(x.expr, to), cost: costToBool}, true
	}
	if isEnum(x.typ) {
		if source, cost = c.untagged(x), cost+costWrap; to == c.boolType() {
			return conversion{expr: c.convertNumeric(source.expr, to), cost: costToBool}, true
		} else if source.typ != to && !isCEnum(x.typ) {
			cost += costExplicit
		}
	}
	fromView, ok := c.numericOf(source.typ)
	if !ok && source.typ == toView.elem {
		fromView, ok = numeric{elem: source.typ}, true
	}
	if !ok {
		return conversion{}, false
	}
	reshaping, ok := shapeCost(fromView, toView)
	if cost += reshaping + c.elementCost(source, fromView, toView); !ok || cost >= costExplicit && !explicit {
		return conversion{}, ok && to.IsConcrete() && x.typ.IsConcrete()
	}
	converted := source.expr
	if isOneVector(fromView) && len(toView.dims) == 1 && !isOneVector(toView) {
		converted = c.convertNumeric(converted, fromView.elem)
	}
	return conversion{expr: c.convertNumeric(c.convertNumeric(converted, target), to), cost: cost}, true
}

// untagged returns an enum value as its tag, and any other operand as it is.
func (c *Checker) untagged(x *operand) *operand {
	if x.mode != valueOperand || !isEnum(x.typ) {
		return x
	}
	return c.valueOf(c.convertNumeric(x.expr, c.tagType(x.typ)))
}

func (c *Checker) convertNumeric(x typed.Expr, to *types.Type) typed.Expr {
	if x.Type() == to {
		return x
	}
	return c.fold(&typed.Convert{Node: node(to, x.Span()), X: x})
}
