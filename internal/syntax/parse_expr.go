package syntax

import (
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

// exprContext is what encloses the expression being parsed.
type exprContext struct {
	inAngles   bool // directly inside `<...>`, where '>' is no operator
	commaIsApt bool // in a for header or under `expand`, where the comma operator is idiomatic
}

// enterBrackets makes '>' an operator again. The caller restores the context that it returns.
func (p *parser) enterBrackets() (outer exprContext) {
	outer, p.context.inAngles = p.context, false
	return outer
}

func (p *parser) exprFrom(start source.Pos) ExprBase { return ExprBase{p.from(start)} }

func (p *parser) expression() Expr { return p.infix(PrecComma) }

// argument parses an expression that a comma ends.
func (p *parser) argument() Expr { return p.infix(PrecAssign) }

// arguments parses a bracketed list of expressions.
func (p *parser) arguments(open TokenKind) []Expr {
	mark := p.nodes.exprs.open()
	p.list(open, func() { p.nodes.exprs.push(p.argument()) })
	return p.nodes.exprs.close(mark)
}

func (p *parser) precedence() Precedence {
	switch p.tok.Kind {
	case Identifier:
		if p.tok.Text == "is" || p.tok.Text == "as" {
			return PrecRelation
		}
	case Greater, GreaterEq, Shr, ShrAssign:
		if p.context.inAngles {
			return PrecNone
		}
	}
	return p.tok.Kind.Precedence()
}

// infix parses operators that bind at least as tightly as loosest.
func (p *parser) infix(loosest Precedence) Expr {
	p.nest()
	start, outer := p.tok.Pos, p.openChain()
	x := p.unary()
	for prec := p.precedence(); prec >= loosest; prec = p.precedence() {
		op := p.next()
		if op.Kind == Question {
			then := p.expression()
			p.expect(Colon)
			otherwise := p.argument()
			x = &Conditional{p.exprFrom(start), x, then, otherwise}
		} else {
			y := p.rightOperand(op, prec)
			x = p.nodes.binaries.add(Binary{p.exprFrom(start), op.Text, op.Span(), x, y})
		}
		p.link(1)
	}
	p.closeChain(outer)
	p.unnest()
	return x
}

func (p *parser) rightOperand(op Token, prec Precedence) Expr {
	switch {
	case op.Kind == Identifier:
		return p.typeInExpression()
	case prec == PrecAssign:
		return p.argument()
	case op.Kind == Comma && !p.context.commaIsApt && p.version < Version2026:
		p.sink.Warnf(diag.CommaOperatorUsedInExpression, op.Span(), "the comma operator discards the value on its left").
			Helpf("write separate statements, or name a type before '(' to build a vector")
	}
	return p.infix(prec + 1)
}

func (p *parser) unary() Expr {
	start := p.tok.Pos
	switch p.tok.Kind {
	case Minus:
		if next := p.peek(1); (next == IntToken || next == FloatToken) && p.peek(2) != Dot && p.peek(2) != LBracket {
			p.next()
			return p.number(start, true)
		}
	case Plus, Not, Tilde, PlusPlus, MinusMinus, Star, Amp:
	case Identifier:
		if !p.atPrefixKeyword() {
			return p.postfix()
		}
	default:
		return p.postfix()
	}
	op := p.next().Text
	var x Expr
	if op == "expand" {
		outer := p.context
		p.context.commaIsApt = true
		x = p.argument()
		p.context = outer
	} else {
		x = p.nestedUnary()
	}
	return &Unary{ExprBase: p.exprFrom(start), Op: op, X: x}
}

func (p *parser) nestedUnary() Expr {
	p.nest()
	defer p.unnest()
	return p.unary()
}

func (p *parser) atPrefixKeyword() bool {
	switch p.tok.Text {
	case "try", "no_diff", "each", "expand":
		return p.atKeywordBeforeOperand()
	}
	return false
}

// atKeywordBeforeOperand tells `expand (x)` from a call of the user's function named expand.
func (p *parser) atKeywordBeforeOperand() bool {
	return p.isNameAt(p.index+1) || p.startsOperand(p.index+1) && p.scope.classify(p.tok.Text) == NameUnknown
}

func (p *parser) postfix() Expr {
	start, outer := p.tok.Pos, p.openChain()
	x := p.primary()
	for {
		y := p.suffix(x, start)
		if y == nil {
			p.closeChain(outer)
			return x
		}
		x = y
		p.link(1)
	}
}

// suffix applies one postfix operator to x, or returns nil.
func (p *parser) suffix(x Expr, start source.Pos) Expr {
	switch p.tok.Kind {
	case LParen:
		args := p.arguments(LParen)
		return p.nodes.calls.add(Call{ExprBase: p.exprFrom(start), X: x, Args: args})
	case LBracket:
		return p.subscript(x, start)
	case Dot, ColonColon, Arrow:
		return p.member(x, start)
	case PlusPlus, MinusMinus:
		op := p.next().Text
		return &Unary{p.exprFrom(start), op, x, true}
	case Less:
		if p.opensGenericArguments(x) {
			return p.apply(x, start)
		}
	case Star:
		if p.starEndsType(x) {
			return p.pointer(x, start)
		}
	}
	return nil
}

func (p *parser) subscript(x Expr, start source.Pos) Expr {
	args := p.arguments(LBracket)
	return &Index{p.exprFrom(start), x, args}
}

func (p *parser) member(x Expr, start source.Pos) Expr {
	sep := p.next().Text
	name := p.referencedName()
	if name.Text == "" {
		return &BadExpr{p.exprFrom(start)}
	}
	return p.nodes.members.add(Member{p.exprFrom(start), x, sep, name})
}

// referencedName parses a name where it is used. It names an operator only in a call, `operator+(a, b)`.
func (p *parser) referencedName() Ident {
	if p.tok.Text == "operator" && (p.peek(1) >= Comma && p.peek(2) == LParen || p.peek(2) == RParen && p.peek(3) == LParen) &&
		p.scope.find("operator").kind == NameUnknown {
		return p.declaredName()
	}
	return p.identifier()
}

func (p *parser) primary() Expr {
	start := p.tok.Pos
	switch p.tok.Kind {
	case Identifier:
		return p.word()
	case ColonColon:
		return p.name()
	case IntToken, FloatToken:
		return p.number(start, false)
	case CharToken:
		value := CharValue(p.next(), p.sink)
		return p.literal(start, scalar.Uint32, scalar.Bits(value))
	case StringToken:
		value := p.strings()
		return &StringLiteral{p.exprFrom(start), value}
	case LBrace:
		return p.initList()
	case LParen, LBracket:
		if p.startsLambda(p.index) {
			return p.lambda()
		}
		if p.at(LParen) {
			return p.parenthesized()
		}
	}
	return p.bad("an expression")
}

func (p *parser) bad(what string) Expr {
	at := p.tok.Span()
	p.failf(diag.SyntaxError, "expected %s, found %s", what, p.tok.Describe())
	return &BadExpr{ExprBase{Extent{at}}}
}

// word parses the primary expressions that start with an identifier.
func (p *parser) word() Expr {
	start := p.tok.Pos
	switch p.tok.Text {
	case "true", "false":
		return p.literal(start, scalar.Bool, scalar.FromBool(p.next().Text == "true"))
	case "new":
		if p.isNameAt(p.index+1) || p.peek(1) == ColonColon {
			return p.newExpr()
		}
	case "spirv_asm":
		if p.peek(1) == LBrace {
			return p.asm()
		}
	case "try":
		if p.peek(1) == LBrace {
			p.failf(diag.SyntaxError, "'try' goes before a call, not a block").Helpf("write 'do { try f(); } catch (e: Error) { ... }'")
			return p.bad("an expression")
		}
	}
	if p.peek(1) == LParen {
		if x := p.builtin(); x != nil {
			return x
		}
	}
	return p.name()
}

func (p *parser) name() Expr {
	start := p.tok.Pos
	global := p.accept(ColonColon)
	name := p.referencedName()
	if name.Text == "" {
		return &BadExpr{p.exprFrom(start)}
	}
	return p.nodes.names.add(Name{p.exprFrom(start), name.Text, global})
}

// builtinArity is zero for a word that is no Builtin.
func builtinArity(word string) (fewest, most int) {
	switch word {
	case "sizeof", "alignof":
		return 1, 2
	case "countof", "__first", "__last", "__trimFirst", "__trimLast", "__getAddress", "__floatAsInt",
		"__move", "__forget", "fwd_diff", "bwd_diff", "__fwd_diff", "__bwd_diff", "value_and_bwd_diff":
		return 1, 1
	case "__packBranch":
		return 3, 3
	}
	return 0, 0
}

// builtin parses `keyword(operands)`, or returns nil if the current word is no such keyword.
func (p *parser) builtin() Expr {
	fewest, most := builtinArity(p.tok.Text)
	if most == 0 || p.scope.classify(p.tok.Text) != NameUnknown {
		return nil
	}
	keyword := p.next()
	var args []Expr
	p.list(LParen, func() { args = append(args, p.typeOrArgument()) })
	switch {
	case len(args) < fewest:
		p.errorf(diag.SyntaxError, p.from(keyword.Pos).At, "too few operands for '%s'", keyword.Text)
	case len(args) > most:
		p.errorf(diag.UnexpectedTokenExpectedTokenType, args[most].Span(), "too many operands for '%s'", keyword.Text)
	case keyword.Text == "__fwd_diff" || keyword.Text == "__bwd_diff":
		return &Builtin{p.exprFrom(keyword.Pos), keyword.Text[len("__"):], args}
	default:
		return &Builtin{p.exprFrom(keyword.Pos), keyword.Text, args}
	}
	return &BadExpr{p.exprFrom(keyword.Pos)}
}

// newExpr parses `'new' Type ('(' arguments ')')?`.
func (p *parser) newExpr() Expr {
	start := p.next().Pos
	call := &Call{X: p.typeSpecifier(), New: true}
	if p.at(LParen) {
		call.Args = p.arguments(LParen)
	}
	call.ExprBase = p.exprFrom(start)
	return call
}

func (p *parser) number(start source.Pos, negated bool) Expr {
	evaluate := intLiteral
	if p.at(FloatToken) {
		evaluate = floatLiteral
	}
	kind, bits, ok := evaluate(p.next(), negated, p.sink)
	if !ok {
		return &BadExpr{p.exprFrom(start)}
	}
	return p.literal(start, kind, bits)
}

func (p *parser) literal(start source.Pos, kind scalar.Kind, bits scalar.Bits) Expr {
	return p.nodes.literals.add(Literal{p.exprFrom(start), kind, bits})
}

// strings joins adjacent string tokens.
func (p *parser) strings() string {
	if p.peek(1) != StringToken {
		return stringValue(p.next(), p.sink)
	}
	var joined strings.Builder
	for p.at(StringToken) {
		joined.WriteString(stringValue(p.next(), p.sink))
	}
	return joined.String()
}

// parenthesized parses `(x)`, a tuple or a cast.
func (p *parser) parenthesized() Expr {
	open := p.next()
	if p.accept(RParen) {
		if p.version >= Version2026 {
			return &Tuple{ExprBase: p.exprFrom(open.Pos)}
		}
		p.errorf(diag.InvalidEmptyParenthesisExpr, p.from(open.Pos).At, "expected an expression between these parentheses").
			Helpf("'()' is the empty tuple from '#language slang 2026' on")
		return &BadExpr{p.exprFrom(open.Pos)}
	}
	outer := p.enterBrackets()
	var x Expr
	var elems []Expr
	if p.version < Version2026 && !p.atTypeOnly() {
		x = p.expression()
	} else if x = p.typeOrArgument(); p.at(Comma) {
		for elems = []Expr{x}; p.accept(Comma); {
			elems = append(elems, p.argument())
		}
	}
	p.context = outer
	p.expectClosing(open, "')'")
	switch {
	case elems != nil:
		return &Tuple{p.exprFrom(open.Pos), elems}
	case p.isCast(x):
		operand := p.nestedUnary()
		return &Cast{p.exprFrom(open.Pos), x, operand}
	}
	return &Paren{p.exprFrom(open.Pos), x}
}

// lambda parses `'[&]'? '(' params ')' '=>' (Block | argument)`.
func (p *parser) lambda() Expr {
	start, mark := p.tok.Pos, p.scope.open()
	lambda := &Lambda{ByReference: p.at(LBracket)}
	if lambda.ByReference {
		p.seek(p.after(p.index))
	}
	lambda.Params = p.parameters(false)
	p.declareParams(lambda.Params)
	p.expect(FatArrow)
	if p.at(LBrace) {
		outer := p.context
		p.context = exprContext{}
		lambda.Block = p.block()
		p.context = outer
	} else {
		lambda.Expr = p.argument()
	}
	p.scope.close(mark)
	lambda.ExprBase = p.exprFrom(start)
	return lambda
}
