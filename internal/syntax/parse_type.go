package syntax

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

// typeExpr parses a type that no declarator follows.
func (p *parser) typeExpr() Expr {
	start := p.tok.Pos
	if !p.atModifier() {
		return p.conjunction(true)
	}
	var head DeclHead
	p.modifiers(&head)
	for _, m := range head.Modifiers {
		switch m.Name.Text {
		case "const":
			p.errorf(diag.ConstNotAllowedOnType, m.Name.At, "'const' qualifies a declaration, not a type")
		case "volatile":
			p.errorf(diag.VolatileNotAllowedOnType, m.Name.At, "'volatile' qualifies a declaration, not a type")
		}
	}
	t := p.conjunction(true)
	return &ModifiedType{p.exprFrom(start), head.Modifiers, t}
}

// declaredType parses the type before a declarator, which takes any trailing '*' for itself.
func (p *parser) declaredType() Expr { return p.conjunction(false) }

// conjunction parses `Type ('&' Type)*`.
func (p *parser) conjunction(withStars bool) Expr {
	start, outer := p.tok.Pos, p.openChain()
	t := p.typeSuffixes(p.typeSpecifier(), start, withStars)
	for p.at(Amp) {
		op := p.next()
		if !p.inBody && p.at(Identifier) && (p.peek(1) == RParen || p.peek(1) == Comma) && !withStars {
			p.failf(diag.SyntaxError, "Slang has no reference types").Helpf("declare the parameter 'inout'")
		}
		right := p.typeSuffixes(p.typeSpecifier(), op.Pos, withStars)
		t = &Binary{p.exprFrom(start), op.Text, op.Span(), t, right}
		p.link(1)
	}
	p.closeChain(outer)
	return t
}

// typeSuffixes applies each `[N]` and '*' to t.
func (p *parser) typeSuffixes(t Expr, start source.Pos, withStars bool) Expr {
	for {
		switch {
		case p.at(LBracket):
			t = p.subscript(t, start)
		case p.at(Star) && (withStars || p.kindAt(p.afterStars(p.index)) == LBracket):
			for p.at(Star) {
				t = p.pointer(t, start)
				p.link(1)
			}
		default:
			return t
		}
		p.link(1)
	}
}

// typeInExpression parses the right operand of `is` or `as`, which '&' and '*' may follow as operators.
func (p *parser) typeInExpression() Expr {
	start := p.tok.Pos
	t := p.typeSuffixes(p.typeSpecifier(), start, false)
	if p.at(Star) && !p.startsOperand(p.afterStars(p.index)) {
		return p.typeSuffixes(t, start, true)
	}
	return t
}

func (p *parser) pointer(elem Expr, start source.Pos) Expr {
	p.next()
	return &PointerType{p.exprFrom(start), elem}
}

// typeSpecifier parses `head ('<' arguments '>' | ('.' | '::') name)*`.
func (p *parser) typeSpecifier() Expr {
	p.nest()
	start, outer := p.tok.Pos, p.openChain()
	t := p.typeHead()
	for p.at(Less) || p.at(Dot) || p.at(ColonColon) {
		if p.at(Less) {
			t = p.apply(t, start)
		} else {
			t = p.member(t, start)
		}
		p.link(1)
	}
	p.closeChain(outer)
	p.unnest()
	return t
}

func (p *parser) typeHead() Expr {
	start := p.tok.Pos
	switch p.tok.Kind {
	case LParen:
		open, outer := p.next(), p.enterBrackets()
		t := p.typeExpr()
		p.context = outer
		p.expectClosing(open, "')'")
		return &Paren{p.exprFrom(start), t}
	case ColonColon:
		return p.name()
	case Identifier:
	default:
		return p.bad("a type")
	}
	switch word := p.tok.Text; {
	case (word == "expand" || word == "each") && p.atKeywordBeforeOperand():
		p.next()
		operand := p.typeSpecifier
		if word == "expand" {
			operand = p.typeExpr
		}
		t := operand()
		return &Unary{ExprBase: p.exprFrom(start), Op: word, X: t}
	case p.atFuncType():
		return p.funcType()
	case (word == "unsigned" || word == "signed" || word == "long") && p.peek(1) == Identifier && p.scope.classify(word) == NameUnknown:
		p.failf(diag.SyntaxError, "'%s' is not a type in Slang", word).Helpf("name the width, as in 'uint', 'uint8_t' or 'int64_t'")
		return p.bad("a type")
	case p.peek(1) == LParen:
		if t := p.builtin(); t != nil {
			return t
		}
	}
	return p.name()
}

func (p *parser) atFuncType() bool {
	return p.tok.Text == "functype" && p.peek(1) == LParen && p.kindAt(p.after(p.index+1)) == Arrow
}

// funcType parses `'functype' '(' Type,* ')' '->' Type`.
func (p *parser) funcType() Expr {
	start := p.next().Pos
	var params []Expr
	p.list(LParen, func() {
		if p.at(Ellipsis) && params != nil {
			params = append(params, p.varArgs())
		} else {
			params = append(params, p.typeExpr())
		}
	})
	p.expect(Arrow)
	result := p.typeExpr()
	return &FuncType{p.exprFrom(start), params, result}
}

// atTypeOnly reports the start of a type that cannot be parsed as an expression.
func (p *parser) atTypeOnly() bool {
	if p.tok.Text == "no_diff" {
		return p.context.inAngles && p.atModifier()
	}
	return p.atModifier() || p.atFuncType()
}

func (p *parser) typeOrArgument() Expr {
	if p.atTypeOnly() {
		return p.typeExpr()
	}
	return p.argument()
}

// apply parses the generic arguments of x.
func (p *parser) apply(x Expr, start source.Pos) Expr {
	mark := p.nodes.exprs.open()
	p.angleList(func() { p.nodes.exprs.push(p.typeOrArgument()) })
	return &Apply{p.exprFrom(start), x, p.nodes.exprs.close(mark)}
}

// angleList parses `'<' (item (',' item)*)? '>'`.
func (p *parser) angleList(item func()) {
	open, outer := p.tok, p.context
	p.expect(Less)
	p.context.inAngles = true
	if !p.at(Greater) && !p.at(Shr) {
		for item(); p.accept(Comma); {
			item()
		}
	}
	p.context = outer
	p.closeAngle(open)
}

// closeAngle consumes a '>', which may be the first character of a longer token.
func (p *parser) closeAngle(open Token) {
	switch p.tok.Kind {
	case Greater:
		p.next()
	case Shr, GreaterEq, ShrAssign:
		rest := p.tok.Text[1:]
		p.lastEnd = p.tok.Pos + 1
		p.tok = Token{Text: rest, Pos: p.lastEnd, Kind: scanPunctuation(rest)}
	default:
		p.expected("',' or '>'").Notef(open.Span(), "to match this '<'")
	}
}
