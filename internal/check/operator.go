package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

func binaryOp(symbol string) (scalar.Op, bool) {
	for op := scalar.Add; op <= scalar.Ge; op++ {
		if op.String() == symbol {
			return op, true
		}
	}
	return 0, false
}

func isBitwise(op scalar.Op) bool { return op >= scalar.And && op <= scalar.Shr }

func (c *Checker) binary(x *syntax.Binary) *operand {
	switch x.Op {
	case "is", "as":
		return c.typeTest(x)
	case ",":
		return c.comma(x)
	case "&&", "||":
		return c.logical(x)
	}
	left, right := c.single(c.expr(x.X)), c.expr(x.Y)
	if x.Op == "&" && left.mode == typeOperand {
		return c.conjunctionType(left, right, x.At)
	}
	if x.Op == "=" {
		return c.assign(left, right, x.At)
	}
	left, right = c.argument(left), c.argument(right)
	if _, isPlain := binaryOp(x.Op); isPlain {
		return c.operate(x.Op, left, right, x.At, x.OpAt)
	}
	return c.compoundAssign(x, left, right)
}

func (c *Checker) comma(x *syntax.Binary) *operand {
	first, then := c.discarded(x.X), c.rvalue(x.Y)
	if first.Type().Kind == types.Named || then.typ.Kind == types.Named {
		if result := c.tryOperator(",", []*operand{c.valueOf(first), then}, x.At, false); result != nil {
			return result
		}
	}
	result := c.valueOf(&typed.Sequence{Node: node(then.typ, x.At), First: first, Then: then.expr})
	result.mustUse = then.mustUse
	return result
}

// operate applies a binary operator: the built-in one if there is one, else an overload.
func (c *Checker) operate(symbol string, left, right *operand, at, opAt source.Span) *operand {
	if left.isBad() || right.isBad() {
		return c.bad(at)
	}
	op, _ := binaryOp(symbol)
	args := []*operand{left, right}
	if left.mode != valueOperand || right.mode != valueOperand {
		return c.callOperator(symbol, args, at, opAt, "")
	}
	if c.importsGLSL() && isGLSLOperator(op, left.typ.Kind, right.typ.Kind) {
		if result := c.tryOperator(symbol, args, at, false); result != nil {
			return result
		}
		return c.errorf(diag.NoApplicableOverloadForNameWithArgs, opAt, "GLSL's 'operator%s' does not take the arguments %s", symbol, listOperands(args))
	}
	// A user's operators on enums come before those of their tags.
	if isEnum(left.typ) || isEnum(right.typ) {
		if result := c.tryOperator(symbol, args, at, false); result != nil {
			return result
		}
	}
	for _, builtin := range [...]func(scalar.Op, *operand, *operand, source.Span) *operand{c.arithmetic, c.pointerArithmetic, c.compareWithNone, c.compareText} {
		if result := builtin(op, left, right, at); result != nil {
			return result
		}
	}
	if left.typ.IsClass() && left.typ == right.typ && (op == scalar.Eq || op == scalar.Ne) {
		// References are equal if they lead to one object, unless the class says otherwise.
		if result := c.tryOperator(symbol, args, at, true); result != nil {
			return result
		}
		return c.valueOf(&typed.Binary{Node: node(c.boolType(), at), Op: op, X: left.expr, Y: right.expr})
	}
	return c.callOperator(symbol, args, at, opAt, "")
}

// isGLSLOperator reports where the glsl module gives an operator another meaning: products of matrices, and equality of vectors.
func isGLSLOperator(op scalar.Op, left, right types.Kind) bool {
	if left == types.Vector && right == types.Vector {
		return op == scalar.Eq || op == scalar.Ne
	}
	isShaped := func(k types.Kind) bool { return k == types.Vector || k == types.Matrix }
	return op == scalar.Mul && isShaped(left) && isShaped(right)
}

func (c *Checker) operatorOverloads(symbol, wrongFixity string, at source.Span) *operand {
	found := slices.DeleteFunc(c.lookup("operator"+symbol, c.scope).members, func(m member) bool {
		return m.needsReceiver() || wrongFixity != "" && m.modifier(wrongFixity) != nil
	})
	return &operand{mode: membersOperand, at: at, members: found}
}

func (c *Checker) callOperator(symbol string, args []*operand, at, opAt source.Span, wrongFixity string) *operand {
	callee := c.operatorOverloads(symbol, wrongFixity, opAt)
	// An operator that is a static member of an operand's type is found through it.
	for _, x := range args {
		if x.mode == valueOperand && x.typ.Kind == types.Named && !x.typ.Decl.Is(types.Builtin) {
			callee.members = append(callee.members, slices.DeleteFunc(c.lookupMember(x.typ, "operator"+symbol, commonMembers), func(m member) bool { return m.needsReceiver() })...)
		}
	}
	if len(callee.members) == 0 {
		return c.errorf(diag.NoApplicableOverloadForNameWithArgs, opAt, "no overload of 'operator%s' takes the arguments %s", symbol, listOperands(args))
	}
	k := c.resolve(callee, args, callSite{at: opAt})
	if k == nil {
		return c.bad(at)
	}
	return c.finishCall(k, nil, args, callSite{at: at})
}

// tryOperator returns nil unless an overload takes the operands. One that the core declares counts only if withCore.
func (c *Checker) tryOperator(symbol string, args []*operand, at source.Span, withCore bool) *operand {
	callee := c.operatorOverloads(symbol, "", at)
	callee.members = slices.DeleteFunc(callee.members, func(m member) bool { return !withCore && m.file.module == c.core.module })
	site := callSite{at: at}
	if anyBad(args) {
		return nil
	}
	if best := c.best(c.tryAll(callee, args, site)); len(best) == 1 && best[0].stage == applicable {
		return c.finishCall(best[0], nil, args, site)
	}
	return nil
}

// arithmetic is the built-in meaning of a binary operator on numbers and enums, or nil.
func (c *Checker) arithmetic(op scalar.Op, left, right *operand, at source.Span) *operand {
	var enum *types.Type
	if isEnum(left.typ) && left.typ == right.typ && op >= scalar.And && op <= scalar.Xor {
		enum = left.typ
	}
	if isEnum(left.typ) && isEnum(right.typ) && left.typ != right.typ && c.tagType(left.typ) != c.tagType(right.typ) && !isCEnum(left.typ) && !isCEnum(right.typ) {
		return nil
	}
	if op == scalar.Eq || op == scalar.Ne {
		left, right = c.asTagOf(right.typ, left), c.asTagOf(left.typ, right)
	}
	left, right = c.untagged(c.contents(left)), c.untagged(c.contents(right))
	x, ok := c.numericOf(left.typ)
	y, both := c.numericOf(right.typ)
	if !ok || !both {
		return nil
	}
	if isBitwise(op) && (x.class == floats || y.class == floats) {
		return c.errorf(diag.BitwiseOperatorRequiresIntegerOperands, at, "'%s' needs integers, not '%s' and '%s'", op, left.typ, right.typ)
	}
	shape, ok := joinShapes(x, y)
	isShift := op == scalar.Shl || op == scalar.Shr
	elem := x.elem
	if !isShift {
		elem = c.joinElements(x, y)
	}
	if elem == c.boolType() && !op.IsComparison() && (!isBitwise(op) || isShift) {
		elem = c.intType()
	}
	if !ok || elem == nil || isBitwise(op) && (x.class|y.class)&floats != 0 {
		return nil
	}
	t := c.shaped(shape, elem)
	if t == nil {
		return nil
	}
	rightType, result := t, t
	if own := c.shaped(shape, y.elem); isShift && own != nil && y.class == integers && (!shape.isScalar() || !isConstant(right.expr)) {
		rightType = own
	}
	if op.IsComparison() {
		result = c.shaped(shape, c.boolType())
	}
	value := c.fold(&typed.Binary{Node: node(result, at), Op: op, X: c.broadcast(left, t), Y: c.broadcast(right, rightType)})
	if enum != nil {
		value = c.convertNumeric(value, enum)
	}
	return c.valueOf(value)
}

// asTagOf converts an integer literal that has the bits of a tag of an enum, such as 0x80 for an int8_t, to that tag.
func (c *Checker) asTagOf(enum *types.Type, x *operand) *operand {
	if literal, ok := x.expr.(*typed.Literal); ok && x.isLiteral && isEnum(enum) && x.typ.Scalar.IsInteger() {
		if tag := c.tagType(enum); tag.Scalar.IsSigned() && literal.Bits>>(8*tag.Scalar.Size()) == 0 {
			return c.valueOf(c.convertNumeric(x.expr, tag))
		}
	}
	return x
}

// isGenericEquality reports == or != of vectors or matrices of a generic element. slangc makes one bool of that,
// through IComparable, so the result by element also serves as one.
func isGenericEquality(x typed.Expr) bool {
	test, ok := x.(*typed.Binary)
	return ok && (test.Op == scalar.Eq || test.Op == scalar.Ne) && (test.T.Kind == types.Vector || test.T.Kind == types.Matrix) && isAbstract(test.X.Type().Elem())
}

func (c *Checker) wholeEquality(test *typed.Binary) typed.Expr {
	name := "all"
	if test.Op == scalar.Ne {
		name = "any"
	}
	callee := &operand{mode: membersOperand, at: test.At, members: c.lookupInNamespace(c.core.namespace, name)}
	return c.callMembers(callee, []*operand{c.valueOf(test)}, callSite{at: test.At}).expr
}

// broadcast converts an operand to the type that an operator works in.
func (c *Checker) broadcast(x *operand, t *types.Type) typed.Expr {
	if done, _ := c.coerceNumeric(x, t, true); done.ok() {
		return done.expr
	}
	return c.convertNumeric(x.expr, t)
}

func (c *Checker) pointerArithmetic(op scalar.Op, left, right *operand, at source.Span) *operand {
	if op == scalar.Add && right.typ.Kind == types.Pointer {
		if left.typ.Kind == types.Pointer {
			return nil
		}
		// The count is still evaluated first.
		moved := c.bind(left, func(count *operand) typed.Expr {
			if result := c.pointerArithmetic(op, right, count, at); result != nil {
				return result.expr
			}
			return nil
		})
		if moved == nil {
			return nil
		}
		return c.valueOf(moved)
	}
	if c.isDataPointer(left.typ) && (op == scalar.Add || op == scalar.Sub) {
		if op == scalar.Sub && right.typ == left.typ {
			return c.valueOf(&typed.Binary{Node: node(c.int64Type(), at), Op: op, X: left.expr, Y: right.expr})
		}
		if n, ok := c.numericOf(c.untagged(right).typ); ok && n.isScalar() && n.class == integers {
			return c.valueOf(&typed.Binary{Node: node(left.typ, at), Op: op, X: left.expr, Y: c.convertNumeric(c.untagged(right).expr, c.int64Type())})
		}
	}
	isComparable := func(t *types.Type) bool {
		return t.Kind == types.Pointer || t.Kind == types.Func || t.Kind == types.NullPtr
	}
	if !op.IsComparison() || !isComparable(left.typ) && !isComparable(right.typ) {
		return nil
	}
	t := c.commonType(left, right)
	if t == nil || t.Kind == types.NullPtr || !isComparable(t) && !c.isCoreType(t, "NativeString") {
		return nil
	}
	return c.valueOf(&typed.Binary{Node: node(c.boolType(), at), Op: op, X: c.convert(left, t).expr, Y: c.convert(right, t).expr})
}

func (c *Checker) compareWithNone(op scalar.Op, left, right *operand, at source.Span) *operand {
	if left.typ.Kind == types.None {
		left, right = right, left
	}
	if left.typ.Kind != types.Optional || right.typ.Kind != types.None || op != scalar.Eq && op != scalar.Ne {
		return nil
	}
	var test typed.Expr = &typed.HasValue{Node: node(c.boolType(), at), X: left.expr}
	if op == scalar.Eq {
		test = &typed.Unary{Node: node(c.boolType(), at), Op: scalar.Not, X: test}
	}
	return c.valueOf(test)
}

// logical checks && and ||, which short-circuit on scalars and work by element on the rest.
func (c *Checker) logical(x *syntax.Binary) *operand {
	left := c.rvalue(x.X)
	outer := c.env
	if x.Op == "&&" {
		c.assume(left.expr)
	}
	assumed := assumption{left.expr, outer, c.env}
	leave := c.branchOn(left.expr)
	right := c.rvalue(x.Y)
	leave()
	if c.env = outer; x.Op == "&&" {
		c.assumed = assumed
	}
	if left.isBad() || right.isBad() {
		return c.bad(x.At)
	}
	isTruth := func(y *operand) bool {
		n, ok := c.numericOf(y.typ)
		return ok && n.isScalar() || (!ok || isGenericEquality(y.expr)) && c.coerce(y, c.boolType(), false).ok()
	}
	if isTruth(left) && isTruth(right) {
		if c.config.Target.NoShortCircuit && !c.file.module.isBuiltin {
			return c.operate(x.Op[:1], c.toBool(left), c.toBool(right), x.At, x.OpAt)
		}
		settled := c.valueOf(&typed.Literal{Node: node(c.boolType(), x.At), Bits: scalar.FromBool(x.Op == "||")})
		then, otherwise := c.toBool(right), settled
		if x.Op == "||" {
			then, otherwise = otherwise, then
		}
		result := c.choose(c.toBool(left), then, otherwise, x.At)
		result.mustUse = right.mustUse
		return result
	}
	a, ok := c.numericOf(left.typ)
	b, both := c.numericOf(right.typ)
	if !ok || !both {
		return c.callOperator(x.Op, []*operand{left, right}, x.At, x.OpAt, "")
	}
	truths := func(y *operand, n numeric) *operand {
		return c.valueOf(c.convertNumeric(y.expr, c.shaped(n, c.boolType())))
	}
	return c.operate(x.Op[:1], truths(left, a), truths(right, b), x.At, x.OpAt)
}
