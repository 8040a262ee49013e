package check

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

func (c *Checker) unary(x *syntax.Unary) *operand {
	switch x.Op {
	case "try":
		return c.tryCall(x)
	case "no_diff":
		return c.noDiff(x)
	case "each":
		return c.each(x)
	case "expand":
		return c.expand(x)
	}
	inConstant := c.inConstant
	c.inConstant = inConstant && x.Op != "&" // a part of a constant must stay a place
	arg := c.rvalue(x.X)
	if c.inConstant = inConstant; arg.isBad() {
		return arg
	}
	fixity, wrongFixity := "__prefix", "__postfix"
	if x.Postfix {
		fixity, wrongFixity = wrongFixity, fixity
	}
	if isEnum(arg.typ) {
		if result := c.tryOperator(x.Op, []*operand{arg}, x.At, false); result != nil {
			return result
		}
	}
	if result := c.builtinUnary(x, arg); result != nil {
		return result
	}
	if (x.Op == "++" || x.Op == "--") && isAbstract(arg.typ) {
		return c.update(arg, x.At, x.Postfix, func(old *operand) *operand {
			return c.operate(x.Op[:1], old, c.construct(arg.typ, []*operand{c.intLiteral(1, x.At)}, callSite{at: x.At}), x.At, x.At)
		})
	}
	result := c.callOperator(x.Op, []*operand{arg}, x.At, x.At, wrongFixity)
	if call, ok := result.expr.(*typed.Call); ok && (x.Op == "++" || x.Op == "--") {
		if e := c.entityOf(call.Callee.Decl); e.modifier(fixity) == nil && !e.Is(types.Builtin) {
			c.sink.Errorf(diag.NoApplicableOverloadForNameWithArgs, x.At, "'%s' must be marked '%s' to be used like this", e.Name, fixity).Notef(e.Span, "it is declared here")
		}
	}
	return result
}

func (c *Checker) intLiteral(value int64, at source.Span) *operand {
	return c.valueOf(&typed.Literal{Node: node(c.intType(), at), Bits: scalar.Bits(value)})
}

func (c *Checker) builtinUnary(x *syntax.Unary, arg *operand) *operand {
	isPointer := arg.typ.Kind == types.Pointer
	switch {
	case x.Op == "&" && arg.typ.Kind == types.Func && !arg.isPlace, x.Op == "*" && arg.typ.Kind == types.Func:
		return arg
	case x.Op == "&":
		return c.addressOf(arg, x.At)
	case x.Op == "*" && isPointer && arg.typ.Elem().Kind == types.Void:
		return c.errorf(diag.CannotDereferenceType, x.At, "a 'void*' cannot be dereferenced; cast it first")
	case x.Op == "*" && leadsOn(arg.typ):
		arg.at = x.At
		return c.pointee(arg)
	case x.Op == "!" && (isPointer || arg.typ.Kind == types.Func || c.isCoreType(arg.typ, "NativeString")):
		arg = c.toBool(arg)
	}
	number := c.untagged(c.contents(arg))
	n, isNumber := c.numericOf(number.typ)
	apply := func(op scalar.Op, t *types.Type) typed.Expr {
		return c.fold(&typed.Unary{Node: node(t, x.At), Op: op, X: c.convertNumeric(number.expr, t)})
	}
	switch {
	case (x.Op == "++" || x.Op == "--") && (isPointer || isNumber && n.class != bools && (!isEnum(arg.typ) || isCEnum(arg.typ))):
		return c.update(arg, x.At, x.Postfix, func(old *operand) *operand {
			one := c.intLiteral(1, x.At)
			if isNumber {
				one = c.valueOf(c.convertNumeric(one.expr, n.elem))
			}
			return c.operate(x.Op[:1], old, one, x.At, x.At)
		})
	case !isNumber:
	case x.Op == "+":
		return c.valueOf(number.expr)
	case x.Op == "-" && n.class == bools && n.opaque == nil:
		return c.valueOf(apply(scalar.Neg, c.shaped(n, c.intType())))
	case x.Op == "-":
		return c.valueOf(apply(scalar.Neg, number.typ))
	case x.Op == "!":
		return c.valueOf(apply(scalar.Not, c.shaped(n, c.boolType())))
	case x.Op == "~" && n.class == floats:
		return c.errorf(diag.BitwiseOperatorRequiresIntegerOperands, x.At, "'~' needs an integer, not '%s'", arg.typ)
	case x.Op == "~" && n.class&floats == 0:
		return c.valueOf(c.convertNumeric(apply(scalar.Not, number.typ), arg.typ))
	}
	return nil
}
