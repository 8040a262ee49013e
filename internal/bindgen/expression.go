package bindgen

import (
	"slices"
	"strconv"
	"strings"

	"modernc.org/cc/v4"
)

// rvalue translates an expression whose value is used, so that an array stands for its address.
func (c *coder) rvalue(n cc.ExpressionNode) value {
	v := c.expression(n)
	switch t := v.typ.resolved(); {
	case t.kind == arrayType && t.length != nil:
		return c.addressOf(derived(v.operand()+"[0]", t.elem, v))
	case t.kind == arrayType && isText(v.typ.decayed()):
		return derived("(NativeString)"+v.operand(), v.typ.decayed(), v).compound()
	}
	v.typ = v.typ.decayed()
	return v
}

func (c *coder) condition(n cc.ExpressionNode) value {
	return c.convert(c.rvalue(n), &ctype{kind: boolType, size: 1})
}

func (c *coder) expression(n cc.ExpressionNode) (v value) {
	switch n := unparenthesized(n).(type) {
	case *cc.PrimaryExpression:
		v = c.primary(n)
	case *cc.PostfixExpression:
		v = c.postfix(n)
	case *cc.UnaryExpression:
		v = c.unary(n)
	case *cc.CastExpression:
		v = c.cast(n)
	case *cc.ConditionalExpression:
		v = c.conditional(n)
	case *cc.AssignmentExpression:
		v = c.assign(c.place(n.UnaryExpression), strings.TrimSuffix(n.Token.SrcStr(), "="), c.rvalue(n.AssignmentExpression))
	case *cc.LogicalAndExpression:
		v = logical(c.condition(n.LogicalAndExpression), "&&", c.condition(n.InclusiveOrExpression))
	case *cc.LogicalOrExpression:
		v = logical(c.condition(n.LogicalOrExpression), "||", c.condition(n.LogicalAndExpression))
	default:
		left, operator, right := binaryParts(n)
		if left == nil {
			return c.fail("it uses the value of a comma")
		}
		v = c.binary(c.rvalue(left), operator.SrcStr(), c.rvalue(right))
	}
	if v.typ.resolved().isVolatile {
		return c.fail("it uses what is volatile or atomic")
	}
	return v
}

func binaryParts(n cc.ExpressionNode) (left cc.ExpressionNode, operator cc.Token, right cc.ExpressionNode) {
	switch n := n.(type) {
	case *cc.MultiplicativeExpression:
		return n.MultiplicativeExpression, n.Token, n.CastExpression
	case *cc.AdditiveExpression:
		return n.AdditiveExpression, n.Token, n.MultiplicativeExpression
	case *cc.ShiftExpression:
		return n.ShiftExpression, n.Token, n.AdditiveExpression
	case *cc.RelationalExpression:
		return n.RelationalExpression, n.Token, n.ShiftExpression
	case *cc.EqualityExpression:
		return n.EqualityExpression, n.Token, n.RelationalExpression
	case *cc.AndExpression:
		return n.AndExpression, n.Token, n.EqualityExpression
	case *cc.ExclusiveOrExpression:
		return n.ExclusiveOrExpression, n.Token, n.AndExpression
	case *cc.InclusiveOrExpression:
		return n.InclusiveOrExpression, n.Token, n.ExclusiveOrExpression
	}
	return nil, operator, nil
}

func (c *coder) primary(n *cc.PrimaryExpression) value {
	switch token := n.Token.SrcStr(); n.Case {
	case cc.PrimaryExpressionIdent:
		return c.identifier(token)
	case cc.PrimaryExpressionInt:
		return c.integerValue(token)
	case cc.PrimaryExpressionFloat:
		return c.floatValue(token)
	case cc.PrimaryExpressionChar:
		return c.characterValue(token)
	case cc.PrimaryExpressionString:
		text, _ := stringValue([]string{token}) // the parser has joined its neighbours to it
		return value{text: "NativeString(" + quoted(text) + ")", typ: pointerTo(c.char.qualified(true, false))}
	}
	if n.Case == cc.PrimaryExpressionStmt {
		return c.fail("it has a statement inside an expression")
	}
	return c.fail("it has wide text or a generic selection")
}

func (c *coder) identifier(name string) value {
	for _, v := range slices.Backward(c.variables) {
		if v.cName == name {
			if v.value.argument > 0 {
				c.arguments[v.value.argument-1].count++
			}
			return v.value
		}
	}
	e := c.names[name]
	switch {
	case e == nil && strings.HasPrefix(name, "__"):
		return c.fail("it uses the compiler's %s", name)
	case e == nil:
		return c.fail("it uses %s, which is not declared", name)
	case c.declaration(e).err != nil:
		return c.fail("it uses %s, which is not bound", name)
	case e.kind != constantEntity:
		return value{text: c.refer(e), typ: e.typ, isPlace: e.kind == variableEntity}
	}
	t, _ := c.typeOfConstant(e) // its declaration has shown that there is one
	v := value{text: c.refer(e), typ: t}
	if e.constant != nil && e.constant.enum != nil {
		return c.convert(v, e.constant.enumeratorType())
	}
	return v
}

func (c *coder) postfix(n *cc.PostfixExpression) value {
	switch n.Case {
	case cc.PostfixExpressionCall:
		return c.call(n)
	case cc.PostfixExpressionIndex:
		return c.element(c.rvalue(n.PostfixExpression), c.requireInteger(c.promote(c.rvalue(n.ExpressionList))))
	case cc.PostfixExpressionSelect:
		return c.member(c.expression(n.PostfixExpression), n.Token2.SrcStr())
	case cc.PostfixExpressionPSelect:
		return c.member(c.dereference(c.rvalue(n.PostfixExpression)), n.Token2.SrcStr())
	case cc.PostfixExpressionInc, cc.PostfixExpressionDec:
		return c.step("", c.place(n.PostfixExpression), n.Token.SrcStr())
	}
	return c.fail("it has a compound literal")
}

func (c *coder) call(n *cc.PostfixExpression) value {
	if v, ok := c.builtinCall(n); ok {
		return v
	}
	callee := c.rvalue(n.PostfixExpression)
	if !callee.typ.is(pointerType) || !callee.typ.resolved().elem.is(functionType) {
		return c.misfit(callee)
	}
	t := callee.typ.resolved().elem.resolved()
	var arguments []string
	for list := n.ArgumentExpressionList; list != nil; list = list.ArgumentExpressionList {
		v := c.rvalue(list.AssignmentExpression)
		if i := len(arguments); i < len(t.params) {
			v = c.pass(v, t.params[i].typ, t.params[i].typ)
		} else if isArithmetic(v.typ) {
			v = c.promote(v)
		}
		arguments = append(arguments, v.text)
	}
	return value{text: callee.operand() + "(" + strings.Join(arguments, ", ") + ")", typ: t.elem, hasEffect: true}
}

// pass converts v to t. If it is a macro's argument, a parameter of type taken would serve as well.
func (c *coder) pass(v value, t, taken *ctype) value {
	if v.argument == 0 {
		v = c.convert(v, t)
		v.origins, v.bits = nil, 0
		return v
	}
	c.arguments[v.argument-1].converted = append(c.arguments[v.argument-1].converted, taken)
	return value{typ: t}
}

func (c *coder) typeName(n *cc.TypeName) *ctype {
	if declaresType(n) {
		return c.fail("it declares a type").typ
	}
	return c.declarer.typeName(n)
}

func (c *coder) cast(n *cc.CastExpression) value {
	t, v := c.typeName(n.TypeName), c.rvalue(n.CastExpression)
	switch r := t.resolved(); {
	case r.kind == voidType && v.argument > 0:
		return c.fail("%w", errUntyped)
	case r.kind == pointerType:
		return c.pass(v, t, pointerTo(&ctype{kind: voidType, isConst: true})) // any pointer may be cast
	}
	return c.pass(v, t, t)
}

// addressable returns a pointer that Slang can follow and add to.
func (c *coder) addressable(p value) value {
	switch t := p.typ.resolved(); {
	case t.kind != pointerType || t.elem.is(voidType):
		v := c.misfit(p)
		v.typ = pointerTo(v.typ)
		return v
	case isText(t):
		return derived("(ConstPtr<int8_t>)"+p.operand(), t, p).compound()
	}
	return p
}

func (c *coder) element(p, index value) value {
	p = c.addressable(p)
	v := derived(p.operand()+"["+index.text+"]", p.typ.resolved().elem, p, index)
	v.isPlace = true
	return v
}

func (c *coder) dereference(p value) value {
	if p = c.addressable(p); p.typ.resolved().elem.is(functionType) {
		return p
	}
	v := derived("*"+p.operand(), p.typ.resolved().elem, p).compound()
	v.pointer, v.isPlace = p.operand(), true
	return v
}

func (c *coder) addressOf(v value) value {
	switch t := pointerTo(v.typ); {
	case v.typ.is(functionType):
		return derived(v.text, t, v)
	case isText(t):
		return derived("(NativeString)(&"+v.operand()+")", t, v).compound()
	default:
		return derived("&"+v.operand(), t, v).compound()
	}
}

func (c *coder) member(v value, name string) value {
	t := v.typ.resolved()
	if strings.HasPrefix(name, argumentPrefix) {
		return c.fail("it takes the name of a field")
	}
	if t.kind != recordType {
		return c.misfit(v)
	}
	found := c.fieldOf(t.entity, name)
	if found == nil || found.isBytes {
		return c.fail("it uses the field %s, which is not bound", name)
	}
	c.must(c.spell(found.typ))
	owner := v.operand() + "."
	if v.pointer != "" {
		owner = v.pointer + "->"
	}
	result := derived(owner+fieldName(found), found.typ.qualified(t.isConst, t.isVolatile), v)
	if result.isPlace = v.isPlace; found.width != nil {
		result.bits = found.width.number(0)
	}
	return result
}

func (u *unit) fieldOf(e *entity, name string) *field {
	if u.fit(e); e.record == nil || e.record.isOpaque {
		return nil
	}
	return e.record.field(name)
}

// place translates what is assigned to or has its address taken, which a function's parameter cannot stand for.
func (c *coder) place(n cc.ExpressionNode) value {
	v := c.expression(n)
	if v.argument > 0 {
		return c.fail("it takes a variable, not a value")
	}
	return v
}

func (c *coder) unary(n *cc.UnaryExpression) value {
	switch operator := n.Token.SrcStr(); n.Case {
	case cc.UnaryExpressionInc, cc.UnaryExpressionDec:
		return c.step(operator, c.place(n.UnaryExpression), "")
	case cc.UnaryExpressionAddrof:
		return c.addressOf(c.place(n.CastExpression))
	case cc.UnaryExpressionDeref:
		return c.dereference(c.rvalue(n.CastExpression))
	case cc.UnaryExpressionNot:
		v := c.condition(n.CastExpression)
		return derived("!"+v.operand(), v.typ, v).compound()
	case cc.UnaryExpressionPlus, cc.UnaryExpressionMinus, cc.UnaryExpressionCpl:
		v := c.promote(c.rvalue(n.CastExpression))
		if operator == "~" {
			c.requireInteger(v)
		}
		v.text = operator + v.operand()
		return v.compound()
	case cc.UnaryExpressionSizeofType:
		return c.sizeOf(c.typeName(n.TypeName))
	case cc.UnaryExpressionSizeofExpr:
		// Text decays at once, and C's truth values are ints, so only a place is sure to have C's type.
		if v := c.expression(n.UnaryExpression); v.origins == nil && !isText(v.typ) && !v.typ.is(boolType) {
			return c.sizeOf(v.typ)
		}
	}
	return c.fail("its use of %s is not translated", n.Token.SrcStr())
}

func (c *coder) sizeOf(t *ctype) value {
	size, align := c.measureOf(t)
	if align == 0 {
		return c.fail("it takes the size of a type that is not bound")
	}
	return c.size(size)
}

func (c *coder) size(bytes int64) value {
	return c.convert(c.integerValue(strconv.FormatInt(bytes, 10)), integer(c.pointerSize, false))
}

func (c *coder) step(prefix string, v value, suffix string) value {
	if t := v.typ.resolved(); t.kind == boolType || t.kind == enumType || isText(t) {
		stepped := c.assign(v, (prefix + suffix)[:1], c.integerValue("1"))
		if prefix != "" {
			return stepped
		}
		if !isText(t) {
			return c.misfit(v)
		}
		back := "-"
		if suffix == "--" {
			back = "+"
		}
		return c.binary(stepped, back, c.integerValue("1"))
	}
	return value{text: prefix + v.operand() + suffix, typ: v.typ, bits: v.bits, hasEffect: true, isCompound: true}
}

// assign takes the operator of a compound assignment, or "".
func (c *coder) assign(to value, operator string, v value) value {
	if operator != "" {
		if to.hasEffect {
			return c.fail("it has a compound assignment to a place with effects")
		}
		v = c.binary(to, operator, v)
	}
	return value{text: to.text + " = " + c.pass(v, to.typ, to.typ).text, typ: to.typ, bits: to.bits, hasEffect: true, isCompound: true}
}

func logical(a value, operator string, b value) value {
	return derived(a.operand()+" "+operator+" "+b.operand(), a.typ, a, b).compound()
}

func (c *coder) requireInteger(v value) value {
	for _, i := range v.origins {
		c.arguments[i].isInteger = true
	}
	return v
}

func (c *coder) binary(a value, operator string, b value) value {
	origins := slices.Concat(a.origins, b.origins)
	isComparison := slices.Contains([]string{"<", ">", "<=", ">=", "==", "!="}, operator)
	switch {
	case a.typ.is(pointerType) || b.typ.is(pointerType):
		return c.pointerBinary(a, operator, b, isComparison)
	case operator == "<<" || operator == ">>":
		a, b = c.requireInteger(c.promote(a)), c.requireInteger(c.promote(b))
		b, origins = c.convert(b, a.typ), a.origins
	case operator == "&", operator == "|", operator == "^", operator == "%":
		a, b = c.balance(c.requireInteger(a), c.requireInteger(b))
	default:
		a, b = c.balance(a, b)
	}
	v := logical(a, operator, b)
	if v.origins = origins; isComparison {
		v.typ, v.origins = &ctype{kind: boolType, size: 1}, nil
	}
	return v
}

func (c *coder) pointerBinary(a value, operator string, b value, isComparison bool) value {
	if isComparison {
		address := integer(8, false)
		if operator == "==" || operator == "!=" {
			if address = a.typ; a.isZero || !a.typ.is(pointerType) {
				address = b.typ
			}
		}
		v := logical(c.convert(a, address), operator, c.convert(b, address))
		v.typ = &ctype{kind: boolType, size: 1}
		return v
	}
	if operator != "+" && (operator != "-" || !a.typ.is(pointerType)) {
		return c.fail("it is not valid C")
	}
	if !a.typ.is(pointerType) {
		a, b = b, a
	}
	if b.typ.is(pointerType) {
		return derived("int64_t("+logical(c.addressable(a), "-", c.addressable(c.convert(b, a.typ))).text+")", integer(8, true), a, b)
	}
	v := logical(c.addressable(a), operator, c.convert(c.requireInteger(b), integer(8, true)))
	if isText(a.typ) {
		v.text = "(NativeString)(" + v.text + ")"
	}
	return v
}

func (c *coder) conditional(n *cc.ConditionalExpression) value {
	if n.ExpressionList == nil {
		return c.fail("it has a conditional with no middle operand")
	}
	test, a, b := c.condition(n.LogicalOrExpression), c.rvalue(n.ExpressionList), c.rvalue(n.ConditionalExpression)
	origins := slices.Concat(a.origins, b.origins)
	switch {
	case a.typ.is(voidType) || b.typ.is(voidType):
		return c.fail("it has a conditional with no value")
	case isArithmetic(a.typ) && isArithmetic(b.typ):
		a, b = c.balance(a, b)
	case b.isZero || sameType(a.typ, b.typ) || a.typ.is(pointerType) && !a.isZero && a.typ.resolved().elem.isReadOnly():
		b = c.convert(b, a.typ)
	default:
		a = c.convert(a, b.typ)
	}
	v := derived(test.operand()+" ? "+a.operand()+" : "+b.operand(), a.typ, test, a, b).compound()
	v.origins = origins
	return v
}
