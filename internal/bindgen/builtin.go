package bindgen

import (
	"fmt"
	"strconv"
	"strings"

	"modernc.org/cc/v4"
)

// builtinCall translates a call of one of the compiler's own functions that headers often have.
func (c *coder) builtinCall(n *cc.PostfixExpression) (v value, ok bool) {
	callee, isName := n.PostfixExpression.(*cc.PrimaryExpression)
	if !isName || n.ArgumentExpressionList == nil {
		return v, false
	}
	first := n.ArgumentExpressionList.AssignmentExpression
	switch name := callee.Token.SrcStr(); name {
	case "__builtin_expect":
		t := integer(c.longSize, true)
		return c.pass(c.rvalue(first), t, t), true
	case "__builtin_bswap16", "__builtin_bswap32", "__builtin_bswap64":
		width, _ := strconv.ParseInt(strings.TrimPrefix(name, "__builtin_bswap"), 10, 64)
		t := integer(width/8, false)
		return c.swapBytes(c.pass(c.rvalue(first), t, t)), true
	case offsetOf:
		return c.offset(first), true
	}
	return v, false
}

// swapBytes writes the form that C compilers turn into one instruction.
func (c *coder) swapBytes(v value) value {
	if v.hasEffect {
		return c.fail("it swaps the bytes of an expression with effects")
	}
	size := v.typ.resolved().size
	terms := make([]string, size)
	for i := range size {
		terms[i] = fmt.Sprintf("((%s >> %d) & 0xFF) << %d", c.promote(v).operand(), 8*i, 8*(size-1-i))
	}
	return c.convert(derived(strings.Join(terms, " | "), promoted(v)).compound(), v.typ)
}

// offset takes ((T*)0)->field.
func (c *coder) offset(n cc.ExpressionNode) value {
	if selection, ok := n.(*cc.PostfixExpression); ok && selection.Case == cc.PostfixExpressionPSelect {
		if t := c.rvalue(selection.PostfixExpression).typ.resolved(); t.kind == pointerType && t.elem.is(recordType) {
			if f := c.fieldOf(t.elem.resolved().entity, selection.Token2.SrcStr()); f != nil && f.width == nil {
				return c.size(f.measure.number(0))
			}
		}
	}
	return c.fail("it takes the offset of something other than a field")
}
