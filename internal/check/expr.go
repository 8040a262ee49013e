package check

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// expr checks an expression or a type.
func (c *Checker) expr(x syntax.Expr) *operand {
	at := x.Span()
	if c.declaration != nil && !c.declaration.Is(types.Builtin) {
		c.table.At = at
	}
	c.depth++
	result := c.operandOf(x, at)
	c.depth--
	return result
}

func (c *Checker) operandOf(x syntax.Expr, at source.Span) *operand {
	switch x := x.(type) {
	case *syntax.Name:
		return c.name(x)
	case *syntax.Literal:
		result := c.valueOf(&typed.Literal{Node: node(c.table.Scalar(x.Kind), at), Bits: x.Bits})
		result.isLiteral = true
		return result
	case *syntax.StringLiteral:
		return c.stringLiteral(x)
	case *syntax.Paren:
		inner := *c.expr(x.X)
		inner.at = at
		return &inner
	case *syntax.Tuple:
		return c.tuple(c.operands(x.Elems), at)
	case *syntax.InitList:
		return &operand{mode: listOperand, at: at, elems: c.arguments(x.Elems), designators: x.Designators}
	case *syntax.Member:
		return c.selectMember(c.expr(x.X), x.Sep, x.Name, at)
	case *syntax.Index:
		return c.index(x)
	case *syntax.Apply:
		return c.apply(x)
	case *syntax.Call:
		return c.call(x)
	case *syntax.Cast:
		return c.cast(x)
	case *syntax.Unary:
		return c.unary(x)
	case *syntax.Binary:
		return c.binary(x)
	case *syntax.Conditional:
		return c.conditional(x)
	case *syntax.Builtin:
		return c.keyword(x)
	case *syntax.Asm:
		return c.asm(x)
	case *syntax.Lambda:
		return c.lambda(x)
	case *syntax.PointerType:
		if t := c.pointerTo(c.resolveType(x.Elem)); c.checkShape(t, at) {
			return c.typeOperand(t, at)
		}
	case *syntax.FuncType:
		return c.funcType(x)
	case *syntax.ModifiedType:
		return c.modifiedType(x)
	}
	return c.bad(at)
}

// rvalue checks an expression that is read.
func (c *Checker) rvalue(x syntax.Expr) *operand { return c.value(c.expr(x)) }

// operands checks a list, splicing in the elements of expansions.
func (c *Checker) operands(list []syntax.Expr) []*operand {
	result := make([]*operand, 0, len(list))
	for _, expr := range list {
		if x := c.expr(expr); x.mode == packOperand {
			result = append(result, x.elems...)
		} else {
			result = append(result, x)
		}
	}
	return result
}

func (c *Checker) arguments(list []syntax.Expr) []*operand {
	args := c.operands(list)
	for i, x := range args {
		// An out argument need not be readable.
		if x.mode != valueOperand {
			args[i] = c.argument(x)
		}
	}
	return args
}

const stringLiteralFunc = "__stringLiteral"

func (c *Checker) stringLiteral(x *syntax.StringLiteral) *operand {
	// A parameter's default counts where it is used.
	if c.body == nil || !c.body.function().entity.Kind.IsCallable() || c.body.function().entity.bodyState == resolving {
		c.noteHashed(x.Value)
	}
	text := &typed.Text{Node: node(c.coreType("NativeString"), x.At), Value: x.Value}
	size := &typed.Literal{Node: node(c.int64Type(), x.At), Bits: scalar.Bits(len(x.Value))}
	maker := types.Ref{Decl: &c.coreEntity(stringLiteralFunc).Decl}
	return c.valueOf(&typed.Call{Node: node(c.coreType("String"), x.At), Callee: maker, Args: []typed.Expr{text, size}})
}

// literalText returns the text that a string literal is made from, or nil for any other expression.
func (c *Checker) literalText(x typed.Expr) *typed.Text {
	if call, ok := x.(*typed.Call); ok && c.isCore(call.Callee.Decl, stringLiteralFunc) {
		x = call.Args[0]
	}
	text, _ := x.(*typed.Text)
	return text
}

func (c *Checker) tuple(elems []*operand, at source.Span) *operand {
	if len(elems) > 0 && elems[0].mode == typeOperand {
		parts := make([]*types.Type, len(elems))
		for i, x := range elems {
			parts[i] = c.asType(x)
		}
		return c.typeOperand(c.table.Of(types.Tuple, c.table.Pack(parts...)), at)
	}
	pack := c.packValue(&operand{mode: packOperand, at: at, elems: elems})
	if made, ok := pack.expr.(*typed.Make); ok {
		return c.valueOf(&typed.Make{Node: node(c.table.Of(types.Tuple, pack.typ), at), Parts: made.Parts})
	}
	return pack
}

func (c *Checker) cast(x *syntax.Cast) *operand {
	to, from := c.resolveType(x.Type), c.argument(c.expr(x.X))
	if to.HasError() || from.isBad() {
		return c.bad(x.At)
	}
	if literal, ok := from.expr.(*typed.Literal); ok && from.isLiteral && literal.Bits == 0 && from.typ.Scalar.IsInteger() && c.file.version < syntax.VersionNext {
		if isDeclared(to, types.StructDecl) && !c.coerce(from, to, true).ok() || to.Kind == types.Array || isDeclared(to, types.StructDecl) && !c.declaresInit(to) {
			if c.file.version >= syntax.Version2026 {
				c.sink.Warnf(diag.DeprecatedStructCastFromZero, x.At, "casting 0 to a struct is deprecated").Helpf("write '%s()'", to)
			}
			return c.valueOf(&typed.Default{Node: node(to, x.At)})
		}
	}
	if from.mode == listOperand {
		return c.convert(from, to)
	}
	return c.construct(to, []*operand{from}, callSite{at: x.At})
}

// condition checks the test of a branch or loop.
func (c *Checker) condition(x syntax.Expr) *operand {
	if assign, ok := x.(*syntax.Binary); ok && assign.Op == "=" {
		c.sink.Errorf(diag.AssignmentInPredicateExpr, assign.OpAt, "an assignment cannot be a condition").
			Helpf("write '==' to compare, or put the assignment in parentheses")
	}
	return c.toBool(c.rvalue(x))
}

func (c *Checker) toBool(x *operand) *operand {
	if n, ok := c.numericOf(x.typ); ok && n.isScalar() {
		return c.valueOf(c.convertNumeric(x.expr, c.boolType()))
	}
	return c.convert(x, c.boolType())
}

func (c *Checker) conditional(x *syntax.Conditional) *operand {
	cond := c.rvalue(x.Cond)
	leave := c.branchOn(cond.expr)
	then, otherwise := c.argument(c.expr(x.Then)), c.argument(c.expr(x.Else))
	leave()
	if cond.isBad() || then.isBad() || otherwise.isBad() {
		return c.bad(x.At)
	}
	t := c.commonType(then, otherwise)
	if t == nil {
		return c.errorf(diag.TypeMismatch, x.At, "the arms of '?:' have no common type: '%s' and '%s'", then, otherwise)
	}
	if mask, ok := c.numericOf(cond.typ); ok && !mask.isScalar() {
		arms, ok := c.numericOf(t)
		if !ok || !arms.isScalar() && !arms.sameShape(mask) {
			return c.errorf(diag.TypeMismatch, x.At, "a condition of type '%s' cannot choose between values of type '%s'", cond.typ, t)
		}
		c.sink.Warnf(diag.UseOfNonShortCircuitingOperator, x.At, "'?:' on a vector evaluates both arms").Helpf("use 'select'")
		t = c.shaped(mask, arms.elem)
		cond = c.valueOf(c.convertNumeric(cond.expr, c.shaped(mask, c.boolType())))
	} else {
		cond = c.toBool(cond)
	}
	mustUse := then.mustUse
	if mustUse == nil {
		mustUse = otherwise.mustUse
	}
	result := c.choose(cond, c.convert(then, t), c.convert(otherwise, t), x.At)
	result.mustUse = mustUse
	return result
}

func (c *Checker) choose(cond, then, otherwise *operand, at source.Span) *operand {
	if cond.isBad() || then.isBad() || otherwise.isBad() {
		return c.bad(at)
	}
	return c.valueOf(c.fold(&typed.Conditional{Node: node(then.typ, at), Cond: cond.expr, Then: then.expr, Else: otherwise.expr}))
}

// commonType returns the type that two operands convert to most cheaply, or nil.
func (c *Checker) commonType(x, y *operand) *types.Type {
	switch {
	case x.mode != valueOperand && y.mode != valueOperand:
		return c.functionType(x)
	case x.mode != valueOperand:
		return y.typ
	case y.mode != valueOperand || x.typ == y.typ:
		return x.typ
	case x.typ.Kind == types.None && y.typ.Kind != types.Optional:
		return c.table.Of(types.Optional, y.typ)
	case y.typ.Kind == types.None && x.typ.Kind != types.Optional:
		return c.table.Of(types.Optional, x.typ)
	}
	// A literal is as good a NativeString as a String, and only that can be null.
	if x.typ.Kind == types.NullPtr && c.literalChoice(y.expr) != nil || y.typ.Kind == types.NullPtr && c.literalChoice(x.expr) != nil {
		return c.coreType("NativeString")
	}
	if x.typ.Kind == types.NullPtr && y.typ.Kind == types.Array || y.typ.Kind == types.NullPtr && x.typ.Kind == types.Array {
		return c.decayedType(x, y)
	}
	if joined := c.joinNumeric(x.typ, y.typ); joined != nil {
		return joined
	}
	switch toX, toY := c.coerce(y, x.typ, false), c.coerce(x, y.typ, false); {
	case toX.ok() && (!toY.ok() || toX.cost <= toY.cost):
		return x.typ
	case toY.ok():
		return y.typ
	case isCEnum(x.typ) && isCEnum(y.typ):
		return c.joinNumeric(c.tagType(x.typ), c.tagType(y.typ))
	}
	return nil
}

// keyword checks the operators that are spelled like calls. The parser has counted their operands.
func (c *Checker) keyword(x *syntax.Builtin) *operand {
	switch x.Name {
	case "fwd_diff", "bwd_diff", "value_and_bwd_diff":
		return c.differentiate(x)
	case "sizeof", "alignof":
		return c.sizeOf(x)
	case "countof", "__first", "__last", "__trimFirst", "__trimLast", "__packBranch":
		return c.packQuery(x)
	case "__getAddress":
		return c.getAddress(c.rvalue(x.Args[0]), x.At)
	case "__floatAsInt":
		return c.floatAsInt(c.rvalue(x.Args[0]), x.At)
	case "__move", "__forget":
		moved := c.rvalue(x.Args[0])
		if moved.isBad() {
			return moved
		}
		if v, ok := moved.expr.(*typed.Var); ok {
			v.Local.Moved = true
		}
		if x.Name == "__forget" {
			return c.valueOf(&typed.Move{Node: node(c.table.Void, x.At), X: moved.expr, Forget: true})
		}
		return c.valueOf(&typed.Move{Node: node(moved.typ, x.At), X: moved.expr})
	}
	return c.errorf(diag.Unsupported, x.At, "'%s' is not supported", x.Name)
}

func (c *Checker) floatAsInt(x *operand, at source.Span) *operand {
	literal, isConstant := x.expr.(*typed.Literal)
	switch {
	case x.isBad():
		return x
	case x.typ.Kind != types.Scalar || !x.typ.Scalar.IsFloat():
		return c.errorf(diag.FloatBitCastTypeMismatch, x.at, "__floatAsInt needs a half, float or double, not '%s'", x.typ)
	case !isConstant:
		return c.errorf(diag.FloatBitCastRequiresConstant, x.at, "__floatAsInt needs a constant")
	}
	kind := scalar.Int16 + (x.typ.Scalar - scalar.Half)
	return c.valueOf(&typed.Literal{Node: node(c.table.Scalar(kind), at), Bits: scalar.Wrap(kind, int64(literal.Bits))})
}

// typeTest checks `is` and `as`.
func (c *Checker) typeTest(x *syntax.Binary) *operand {
	left, target := c.single(c.expr(x.X)), c.resolveType(x.Y)
	if left.mode != typeOperand || x.Op == "as" {
		left = c.value(left)
	}
	if left.isBad() || target.HasError() {
		return c.bad(x.At)
	}
	switch {
	case target.IsExistential() && x.Op == "as":
		return c.errorf(diag.AsOperatorCannotUseInterfaceAsRHS, x.At, "'as' needs a concrete type, not the interface '%s'", target)
	case target.IsExistential() && !c.file.module.isBuiltin && !c.isOptionalBound(left.typ, target) && !c.conformsTo(left.typ, target):
		c.sink.Errorf(diag.IsOperatorCannotUseInterfaceAsRHS, x.At, "'is' needs a concrete type, not the interface '%s'", target).
			Helpf("to test a generic parameter's conformance, declare it with 'where optional %s : %s'", left.typ, target)
		return c.bad(x.At)
	case left.mode == valueOperand && left.typ.IsConcrete() && target.IsConcrete() && !left.typ.IsExistential() && !target.IsExistential() && !c.isDerivedFrom(left.typ, target):
		return c.errorf(diag.IsAsOnUnrelatedConcreteTypes, x.At, "a value of type '%s' never has type '%s'", left.typ, target)
	case x.Op == "as":
		return c.valueOf(&typed.As{Node: node(c.table.Of(types.Optional, target), x.At), X: c.upcast(left, target).expr})
	}
	if left.mode == valueOperand {
		left = c.upcast(left, target)
	}
	return c.valueOf(&typed.Is{Node: node(c.boolType(), x.At), X: left.expr, Subject: left.typ, Target: target})
}
