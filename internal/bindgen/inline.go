package bindgen

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"modernc.org/cc/v4"
)

// coder translates the C of an inline function, a macro or an initializer. Each of C's implicit conversions is written out.
// After the first error it goes on with nonsense, which is thrown away.
type coder struct {
	*speller
	declarer  declarer
	err       error
	variables []variable // innermost last
	result    *ctype
	text      strings.Builder
	// arguments, if set, collects how a macro uses each of its own.
	arguments []argumentUses
}

type variable struct {
	cName string
	value value
}

type argumentUses struct {
	count     int
	converted []*ctype // by a cast, or for a parameter
	isInteger bool     // C would take nothing else
}

func (s *speller) coder(e *entity) *coder {
	s.hasBody = true
	return &coder{speller: s, declarer: declarer{s.unit, chunk{place: e.place}}}
}

func (c *coder) fail(format string, args ...any) value {
	if c.err == nil {
		c.err = fmt.Errorf(format, args...)
	}
	return value{text: "0", typ: integer(4, true)}
}

// must records the error of spelling a type.
func (c *coder) must(text string, err error) string {
	if err != nil {
		c.fail("%w", err)
	}
	return text
}

// definition translates a function that no library has.
func (s *speller) definition(e *entity) (string, error) {
	switch t := e.typ.resolved(); {
	case e.body == nil:
		return "", errors.New("it is static, and has no body")
	case e.isMacro:
		return s.macroFunction(e)
	case t.isVariadic:
		return "", errors.New("it is inline and takes any number of arguments")
	}
	body, attributes := withoutExtensions(e.body)
	if slices.ContainsFunc(attributes, func(word string) bool {
		return word == "cleanup" || word == "vector_size" || word == "mode" || word == "aligned"
	}) {
		return "", errors.New("it has a variable with attributes")
	}
	parsed, err := s.parse(append([]string{"void", "__slango_function", "(", ")"}, body...))
	if err != nil {
		return "", err
	}
	c := s.coder(e)
	head := c.head(e.name, e.typ.resolved(), func(i int) string { return e.typ.resolved().params[i].name })
	c.block(parsed.FunctionDefinition.CompoundStatement, "")
	return head + strings.TrimSuffix(c.text.String(), "\n"), c.err
}

// head declares a function's parameters, which its body knows by cName, and returns its first line.
func (c *coder) head(name string, t *ctype, cName func(i int) string) string {
	names := c.declareParameters(t, cName)
	c.result = t.elem
	result, params, err := c.signature(t, names)
	return c.must("public "+result+" "+name+"("+params+")\n", err)
}

func (c *coder) declareParameters(t *ctype, cName func(i int) string) []string {
	c.locals, c.variables = namespace{}, nil
	names := c.parameterNames(t)
	for i, p := range t.params {
		c.variables = append(c.variables, variable{cName(i), value{text: names[i], typ: p.typ}})
	}
	return names
}

// macroFunction translates a function-like macro, if its use of each argument settles that argument's type.
// One argument may instead be any integer, with an overload for each type that C computes in.
func (s *speller) macroFunction(e *entity) (string, error) {
	expression, err := s.parseExpression(e.body)
	if err != nil {
		return "", err
	}
	t := &ctype{kind: functionType, params: slices.Clone(e.typ.params)}
	open, err := s.coder(e).inferParameters(t, expression)
	if err != nil {
		return "", err
	}
	var overloads []string
	for _, choice := range [...]*ctype{integer(4, true), integer(4, false), integer(8, true), integer(8, false)} {
		if open != nil {
			open.typ = choice
		}
		c := s.coder(e)
		c.declareParameters(t, argument)
		statements, v := c.returning(expression)
		t.elem = v.typ
		if overloads = append(overloads, c.head(e.name, t, argument)+"{\n    "+strings.Join(statements, ";\n    ")+";\n}"); c.err != nil || open == nil {
			return overloads[0], c.err
		}
	}
	return strings.Join(overloads, "\n\n"), nil
}

// returning translates the expansion of a macro as the statements of a function.
func (c *coder) returning(n cc.ExpressionNode) (statements []string, v value) {
	if list, ok := n.(*cc.ExpressionList); ok {
		for ; list.ExpressionList != nil; list = list.ExpressionList {
			statements = append(statements, c.effects(list.AssignmentExpression)...)
		}
		n = list.AssignmentExpression
	}
	if v = c.rvalue(n); !v.typ.is(voidType) {
		return append(statements, "return "+v.text), v
	}
	if v.hasEffect {
		statements = append(statements, v.text)
	}
	return statements, v
}

// macroProperty translates an object-like macro that is no constant, as errno is not.
func (s *speller) macroProperty(e *entity) (string, error) {
	expression, err := s.parseExpression(e.body)
	if err != nil {
		return "", err
	}
	c := s.coder(e)
	s.locals["newValue"] = true
	statements, v := c.returning(expression)
	if v.typ.is(voidType) {
		c.fail("it has no value")
	}
	text := "public property " + enclosed(c.must(c.spell(v.typ))) + " " + e.name + "\n{\n    get { " + strings.Join(statements, "; ") + "; }\n"
	if v.isPlace && !v.typ.isReadOnly() && len(statements) == 1 {
		text += "    set { " + v.text + " = newValue; }\n"
	}
	return text + "}", c.err
}

var errUntyped = errors.New("the types of its arguments are not fixed")

// inferParameters gives t's parameters their types, and returns the one that may be any integer.
func (c *coder) inferParameters(t *ctype, expression cc.ExpressionNode) (open *param, err error) {
	c.arguments = make([]argumentUses, len(t.params))
	for i := range t.params {
		c.variables = append(c.variables, variable{argument(i), value{typ: integer(4, true), argument: i + 1, origins: []int{i}}})
	}
	if c.returning(expression); c.err != nil {
		return nil, c.err
	}
	for i, uses := range c.arguments {
		differs := func(other *ctype) bool { return !sameType(other, uses.converted[0]) }
		switch {
		case uses.count > 0 && len(uses.converted) == uses.count && !slices.ContainsFunc(uses.converted, differs):
			t.params[i].typ = uses.converted[0]
		case uses.isInteger && open == nil:
			open = &t.params[i]
		default:
			return nil, errUntyped
		}
	}
	return open, nil
}

// computedConstant translates a static const array, struct or address.
func (s *speller) computedConstant(e *entity) (string, error) {
	parsed, err := s.parse(slices.Concat([]string{"int", "__slango_value", "="}, e.body, []string{";"}))
	if err != nil {
		return "", err
	}
	c := s.coder(e)
	initializer := c.initializer(parsed.Declaration.InitDeclaratorList.InitDeclarator.Initializer, e.typ)
	return "public static " + immutable(c.must(c.declarator(e.typ, e.name))) + " = " + initializer + ";", c.err
}

// initializer takes lists that give elements and fields in order, each aggregate in its own braces.
func (c *coder) initializer(n *cc.Initializer, t *ctype) string {
	if n.Case == cc.InitializerExpr {
		return c.convert(c.rvalue(n.AssignmentExpression), t).text
	}
	var items []string
	for list := n.InitializerList; list != nil; list = list.InitializerList {
		part := partOf(t.resolved(), len(items))
		if part == nil || list.Designation != nil {
			return c.fail("it has an initializer that is not a plain list").text
		}
		items = append(items, c.initializer(list.Initializer, part))
	}
	return "{" + strings.Join(items, ", ") + "}"
}

func partOf(t *ctype, i int) *ctype {
	if t.kind == arrayType {
		return t.elem
	}
	if t.kind != recordType || t.entity.isUnion || t.entity.record == nil || i >= len(t.entity.record.fields) ||
		slices.ContainsFunc(t.entity.record.fields, func(f *field) bool { return f.name == "" || f.width != nil }) {
		return nil
	}
	return t.entity.record.fields[i].typ
}

func (c *coder) line(indent string, parts ...string) {
	c.text.WriteString(indent + strings.Join(parts, "") + "\n")
}

func (c *coder) block(n *cc.CompoundStatement, indent string) {
	outer := len(c.variables)
	c.line(indent, "{")
	for list := n.BlockItemList; list != nil; list = list.BlockItemList {
		switch item := list.BlockItem; item.Case {
		case cc.BlockItemStmt:
			c.statement(item.Statement, indent+"    ")
		case cc.BlockItemDecl:
			c.localDeclaration(item.Declaration, indent+"    ")
		default:
			c.fail("it has a label or a function inside it")
		}
	}
	c.line(indent, "}")
	c.variables = c.variables[:outer]
}

// body writes a statement in braces.
func (c *coder) body(n *cc.Statement, indent string) {
	if n.Case == cc.StatementCompound {
		c.block(n.CompoundStatement, indent)
		return
	}
	c.line(indent, "{")
	c.statement(n, indent+"    ")
	c.line(indent, "}")
}

func (c *coder) localDeclaration(n *cc.Declaration, indent string) {
	if n.Case == cc.DeclarationAssert || n.InitDeclaratorList != nil && n.InitDeclaratorList.InitDeclarator.Declarator.Name() == "__func__" {
		return // the parser adds the second
	}
	if n.Case != cc.DeclarationDecl || declaresType(n.DeclarationSpecifiers) {
		c.fail("it declares a type or a static variable")
		return
	}
	base := c.declarer.specifiers(n.DeclarationSpecifiers).typ
	for list := n.InitDeclaratorList; list != nil; list = list.InitDeclaratorList {
		cName, t := c.declarer.declarator(list.InitDeclarator.Declarator, base)
		name, initializer := c.local(cName), ""
		c.variables = append(c.variables, variable{cName, value{text: name, typ: t}})
		if list.InitDeclarator.Initializer != nil {
			initializer = " = " + c.initializer(list.InitDeclarator.Initializer, t)
		}
		c.line(indent, c.must(c.declarator(t, name)), initializer, ";")
	}
}

// declaresType reports whether specifiers do more than name a type, so that what they declare was never measured.
func declaresType(n cc.Node) bool {
	return slices.ContainsFunc(sourceOf(n), func(token string) bool {
		return token == "{" || token == "typedef" || token == "static" || token == "extern"
	})
}

func (c *coder) statement(n *cc.Statement, indent string) {
	switch n.Case {
	case cc.StatementCompound:
		c.block(n.CompoundStatement, indent)
	case cc.StatementExpr:
		for _, effect := range c.effects(n.ExpressionStatement.ExpressionList) {
			c.line(indent, effect, ";")
		}
	case cc.StatementSelection:
		c.selection(n.SelectionStatement, indent)
	case cc.StatementIteration:
		c.loop(n.IterationStatement, indent)
	case cc.StatementJump:
		c.jump(n.JumpStatement, indent)
	case cc.StatementLabeled:
		c.fail("it has a label")
	default:
		c.fail("it has assembly")
	}
}

// effects translates an expression whose value is not used.
func (c *coder) effects(n cc.ExpressionNode) (statements []string) {
	switch n := unparenthesized(n).(type) {
	case nil:
		return nil
	case *cc.ExpressionList:
		for ; n != nil; n = n.ExpressionList {
			statements = append(statements, c.effects(n.AssignmentExpression)...)
		}
		return statements
	}
	if v := c.expression(n); v.hasEffect {
		return []string{v.text}
	}
	return nil
}

func (c *coder) selection(n *cc.SelectionStatement, indent string) {
	if n.Case == cc.SelectionStatementSwitch {
		c.switchStatement(n, indent)
		return
	}
	c.line(indent, "if (", c.condition(n.ExpressionList).text, ")")
	if c.body(n.Statement, indent); n.Statement2 != nil {
		c.line(indent, "else")
		c.body(n.Statement2, indent)
	}
}

// switchStatement takes a switch whose labels are all directly inside it.
func (c *coder) switchStatement(n *cc.SelectionStatement, indent string) {
	subject := c.promote(c.rvalue(n.ExpressionList))
	if n.Statement.Case != cc.StatementCompound {
		c.fail("it has a switch with no braces")
		return
	}
	c.line(indent, "switch (", subject.text, ")")
	c.line(indent, "{")
	for list := n.Statement.CompoundStatement.BlockItemList; list != nil; list = list.BlockItemList {
		s := list.BlockItem.Statement
		for ; s != nil && s.Case == cc.StatementLabeled; s = s.LabeledStatement.Statement {
			switch label := s.LabeledStatement; label.Case {
			case cc.LabeledStatementCaseLabel:
				c.line(indent, "case ", c.convert(c.rvalue(label.ConstantExpression), subject.typ).text, ":")
			case cc.LabeledStatementDefault:
				c.line(indent, "default:")
			default:
				c.fail("it has a label")
			}
		}
		if s == nil {
			c.fail("it declares a variable among cases")
			return
		}
		c.statement(s, indent+"    ")
	}
	c.line(indent, "}")
}

func (c *coder) loop(n *cc.IterationStatement, indent string) {
	switch n.Case {
	case cc.IterationStatementWhile:
		c.line(indent, "while (", c.condition(n.ExpressionList).text, ")")
		c.body(n.Statement, indent)
	case cc.IterationStatementDo:
		c.line(indent, "do")
		c.body(n.Statement, indent)
		c.line(indent, "while (", c.condition(n.ExpressionList).text, ");")
	default:
		c.forLoop(n, indent)
	}
}

// forLoop declares a loop's variables before it, which is sound since no two locals have one name.
func (c *coder) forLoop(n *cc.IterationStatement, indent string) {
	outer, start, test, step := len(c.variables), n.ExpressionList, n.ExpressionList2, n.ExpressionList3
	if n.Declaration != nil {
		c.localDeclaration(n.Declaration, indent)
		start, test, step = nil, n.ExpressionList, n.ExpressionList2
	}
	condition := ""
	if test != nil {
		condition = c.condition(test).text
	}
	c.line(indent, "for (", strings.Join(c.effects(start), ", "), "; ", condition, "; ", strings.Join(c.effects(step), ", "), ")")
	c.body(n.Statement, indent)
	c.variables = c.variables[:outer]
}

func (c *coder) jump(n *cc.JumpStatement, indent string) {
	switch {
	case n.Case == cc.JumpStatementGoto || n.Case == cc.JumpStatementGotoExpr:
		c.fail("it has a goto")
	case n.ExpressionList != nil && !c.result.is(voidType):
		c.line(indent, "return ", c.convert(c.rvalue(n.ExpressionList), c.result).text, ";")
	default:
		for _, effect := range c.effects(n.ExpressionList) {
			c.line(indent, effect, ";")
		}
		c.line(indent, n.Token.SrcStr(), ";")
	}
}
