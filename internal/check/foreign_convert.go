package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// The conversions that C makes without a cast. Each costs more than any of Slang's that could apply too.
const (
	costIntegerToCEnum = 450
	costAsInC          = 950
)

// readAccess is Access.Read.
const readAccess = 1

func (c *Checker) constPointerTo(elem *types.Type) *types.Type {
	args := slices.Clone(c.pointerTo(elem).Args)
	args[1] = c.table.Const(readAccess)
	return c.table.Of(types.Pointer, args...)
}

func isVoidPointer(t *types.Type) bool { return t.Kind == types.Pointer && t.Elem().Kind == types.Void }

// isContiguous reports the std module's types whose elements lie in a row at `data`.
func isContiguous(t *types.Type) bool {
	return t.IsBuiltin("List") || t.IsBuiltin("Span") || t.IsBuiltin("MutableSpan")
}

// coerceAsInC finds the conversions of addresses that C has and Slang lacks.
func (c *Checker) coerceAsInC(x *operand, to *types.Type, explicit bool) conversion {
	from := x.typ
	fromText, toText := c.isCoreType(from, "NativeString"), c.isCoreType(to, "NativeString")
	converted := conversion{cost: costAsInC}
	switch {
	case typed.IsChars(from) && c.isCoreType(to, "String"):
		return conversion{expr: c.textOfChars(x), cost: costAsInC}
	case typed.IsChars(to) && c.literalText(x.expr) != nil:
		return c.charsOfLiteral(c.literalText(x.expr), to)
	case (from.Kind == types.Array || isContiguous(from)) && (to.Kind == types.Pointer || toText):
		return c.decay(x, to, explicit)
	case to == c.boolType() && (fromText || from.Kind == types.Func):
	case fromText && to.Kind == types.Pointer && !isWritablePointer(to) && (typed.IsChar(to.Elem()) || isVoidPointer(to)):
	case toText && from.Kind == types.Pointer && (typed.IsChar(from.Elem()) || isVoidPointer(from)):
	case from.Kind == types.Pointer && to.Kind == types.Pointer && c.convertsAsInC(from, to):
	case from.Kind == types.Func && isVoidPointer(to), isVoidPointer(from) && to.Kind == types.Func:
	case explicit && (from.Kind == types.Func && (to.Kind == types.Func || to.Kind == types.Pointer || to.IsInteger()) || to.Kind == types.Func && (from.Kind == types.Pointer || from.IsInteger())):
		converted.cost = costExplicit
	case c.isCoreType(from, "String") && (toText || to.Kind == types.Pointer):
		return c.coerceString(x, to, explicit)
	case from.Kind == types.Pointer && typed.IsChar(from.Elem()) && c.isCoreType(to, "String"):
		text := c.valueOf(&typed.Convert{Node: node(c.coreType("NativeString"), x.at), X: x.expr})
		return conversion{expr: c.coerce(text, to, false).expr, cost: costAsInC}
	default:
		return conversion{}
	}
	converted.expr = &typed.Convert{Node: node(to, x.at), X: x.expr}
	return converted
}

// convertsAsInC reports a void* that is taken for any pointer, the address of any pointer that is taken for that of a void*,
// and a pointer to an integer that has another name in Slang but not in C, as size_t and uint64_t do.
func (c *Checker) convertsAsInC(from, to *types.Type) bool {
	if !isWritablePointer(from) && isWritablePointer(to) || !slices.Equal(from.Args[2:], to.Args[2:]) {
		return false
	}
	a, b := from.Elem(), to.Elem()
	if a.Kind == types.Scalar && b.Kind == types.Scalar {
		return a.Scalar.IsInteger() && b.Scalar.IsInteger() && a.Scalar.Size() == b.Scalar.Size() && a.Scalar.IsSigned() == b.Scalar.IsSigned()
	}
	if a.Kind != types.Pointer {
		return a.Kind == types.Void
	}
	addsConst := b.Kind == types.Pointer && a.Elem() == b.Elem() && !isWritablePointer(b) || typed.IsChar(a.Elem()) && c.isCoreType(b, "NativeString")
	return isVoidPointer(b) || addsConst && !isWritablePointer(to)
}

// coerceString gives a String as constant bytes. A choice between literals stays one, so that it points into no temporary.
func (c *Checker) coerceString(x *operand, to *types.Type, explicit bool) conversion {
	text := c.literalChoice(x.expr)
	if to.Kind != types.Pointer {
		return conversion{expr: text, cost: costLiteralToNativeString}
	}
	if text == nil {
		text = c.coerce(x, c.coreType("NativeString"), false).expr
	}
	return conversion{expr: c.coerceBuiltin(c.valueOf(text), to, explicit).expr, cost: costAsInC}
}

// literalChoice returns a string literal, or a `?:` of them, as a NativeString; or nil.
func (c *Checker) literalChoice(x typed.Expr) typed.Expr {
	if text := c.literalText(x); text != nil {
		return text
	}
	if choice, ok := x.(*typed.Conditional); ok {
		if then, otherwise := c.literalChoice(choice.Then), c.literalChoice(choice.Else); then != nil && otherwise != nil {
			return &typed.Conditional{Node: node(then.Type(), choice.At), Cond: choice.Cond, Then: then, Else: otherwise}
		}
	}
	return nil
}

// decay converts an array, a list or a span to a pointer to its first element.
func (c *Checker) decay(x *operand, to *types.Type, explicit bool) conversion {
	var first *operand
	mayWrite := x.isMutable() && to.Kind == types.Pointer && isWritablePointer(to)
	switch {
	case x.typ.Kind != types.Array:
		first = c.memberNamed(x, "data")
		if x.typ.Decl.Name == "Span" || x.typ.Decl.Name == "List" && !mayWrite {
			first = c.valueOf(&typed.Convert{Node: node(c.constPointerTo(first.typ.Elem()), x.at), X: first.expr})
		}
	case x.isPlace && isAddressable(x.expr):
		first = c.pointerToPart(x, x.typ.Elem(), mayWrite)
	default:
		return conversion{}
	}
	done := c.coerceBuiltin(first, to, explicit)
	if !done.ok() {
		return conversion{}
	}
	if x.typ.Kind == types.Array {
		c.markAddressed(x, mayWrite) // which can only keep the array in memory
	}
	return conversion{expr: done.expr, cost: done.cost + costAsInC}
}

// decayedType returns the pointer type of whichever operand is an array.
func (c *Checker) decayedType(x, y *operand) *types.Type {
	if x.typ.Kind != types.Array {
		x = y
	}
	return c.pointerToPart(x, x.typ.Elem(), x.isMutable()).typ
}

func (c *Checker) firstElement(array *operand) *operand {
	c.markAddressed(array, array.isMutable())
	return c.pointerToPart(array, array.typ.Elem(), array.isMutable())
}

// pointerToPart returns the address of a place as that of the part at its start.
func (c *Checker) pointerToPart(place *operand, part *types.Type, isWritable bool) *operand {
	pointerTo := c.constPointerTo
	if isWritable {
		pointerTo = c.pointerTo
	}
	return c.valueOf(&typed.AddressOf{Node: node(pointerTo(part), place.at), X: place.expr})
}

// markAddressed keeps a place in memory for as long as it is in scope.
func (c *Checker) markAddressed(place *operand, isWritable bool) {
	if isWritable {
		c.markChanged(place.expr)
	} else if v := rootVariable(place.expr); v != nil {
		v.Captured = true
	}
}

// charsOfLiteral fills an array with text and then zeros. As in C, the text may leave no room for a NUL.
func (c *Checker) charsOfLiteral(text *typed.Text, to *types.Type) conversion {
	if room := to.Args[1]; room.Kind != types.Const || int64(len(text.Value)) > room.Int {
		return conversion{}
	}
	made := &typed.Make{Node: node(to, text.At), Parts: make([]typed.Expr, len(text.Value))}
	for i := range made.Parts {
		made.Parts[i] = &typed.Literal{Node: node(to.Elem(), text.At), Bits: scalar.Wrap(to.Elem().Scalar, int64(text.Value[i]))}
	}
	return conversion{expr: made, cost: costAsInC}
}

func (c *Checker) textOfChars(x *operand) typed.Expr {
	return c.bind(x, func(chars *operand) typed.Expr {
		first := &typed.Convert{Node: node(c.coreType("NativeString"), x.at), X: c.pointerToPart(chars, x.typ.Elem(), false).expr}
		args := []typed.Expr{first, c.symbolic(x.typ.Args[1], c.int64Type(), x.at)}
		return &typed.Call{Node: node(c.coreType("String"), x.at), Callee: types.Ref{Decl: c.Core("__textOfChars")}, Args: args}
	})
}

// compareText compares a String with C's text by their characters. It gives nil for other operands.
func (c *Checker) compareText(op scalar.Op, left, right *operand, at source.Span) *operand {
	isC := func(x *operand) bool { return typed.IsChars(x.typ) || c.isCoreType(x.typ, "NativeString") }
	isString := func(x *operand) bool { return c.isCoreType(x.typ, "String") }
	isMixed := isC(left) && isString(right) || isString(left) && isC(right) || isC(left) && isC(right) && left.typ.Kind != right.typ.Kind
	if !op.IsComparison() || !isMixed {
		return nil
	}
	text := c.coreType("String")
	return c.operate(op.String(), c.convert(left, text), c.convert(right, text), at, at)
}

// functionAsAddress converts the name of a function that has one meaning to a void*, or by a cast to any other address.
func (c *Checker) functionAsAddress(x *operand, to *types.Type, explicit bool) conversion {
	t := c.functionType(x)
	if t == nil {
		return conversion{}
	}
	return c.coerceAsInC(c.valueOf(c.functionValue(x, t).expr), to, explicit)
}

// promoteAll converts the arguments that `...` takes.
func (c *Checker) promoteAll(k *candidate, share []*operand, at source.Span) typed.Expr {
	parts, elems := make([]typed.Expr, len(share)), make([]*types.Type, len(share))
	for i, x := range share {
		if parts[i] = c.promote(x); parts[i] == nil {
			k.failure = fail(diag.InvalidCVarArg, x.at, "%s cannot be passed to C's '...'", x.describe())
			return nil
		}
		elems[i] = parts[i].Type()
		k.slots = append(k.slots, slot{typ: elems[i], exact: elems[i]})
	}
	return &typed.Make{Node: node(c.table.Pack(elems...), at), Parts: parts}
}

// Promotion implements typed.Foreigners.
func (c *Checker) Promotion(x typed.Expr) typed.Expr {
	saved := c.context
	defer func() { c.context = saved }()
	c.context = c.rootContext()
	return c.promote(c.valueOf(x))
}

// promote applies C's default argument promotions. It gives nil for what C has no such value of.
func (c *Checker) promote(x *operand) typed.Expr {
	if x.mode == membersOperand {
		return c.functionAsAddress(x, c.pointerTo(c.table.Void), false).expr
	}
	if x.mode != valueOperand {
		return nil
	}
	switch x = c.untagged(x); {
	case !x.typ.IsConcrete():
		return x.expr // lowering comes back for it
	case x.typ.Kind == types.Scalar && x.typ.Scalar.IsFloat():
		return c.convertNumeric(x.expr, c.table.Scalar(scalar.Double))
	case x.typ.Kind == types.Scalar && (x.typ.Scalar == scalar.Bool || x.typ.Scalar.Size() < 4):
		return c.convertNumeric(x.expr, c.intType())
	case c.isCoreType(x.typ, "String"):
		return c.coerce(x, c.coreType("NativeString"), false).expr
	case x.typ.Kind == types.Array, isContiguous(x.typ), x.typ.Kind == types.NullPtr:
		return c.coerceBuiltin(x, c.constPointerTo(c.table.Void), false).expr
	case x.typ.Kind != types.Vector && x.typ.Kind != types.Matrix && c.isCData(x.typ):
		return x.expr
	}
	return nil
}
