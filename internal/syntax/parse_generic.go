package syntax

import "github.com/slango-lang/slango/internal/diag"

func (h *DeclHead) generic() *Generic {
	if h.Generic == nil {
		h.Generic = &Generic{}
	}
	return h.Generic
}

// kindByGenerics picks the kind of name that a declaration introduces.
func (h *DeclHead) kindByGenerics(plain, generic NameKind) NameKind {
	if h.Generic != nil && len(h.Generic.Params) > 0 {
		return generic
	}
	return plain
}

// genericParams parses an optional `<...>` and declares its parameters.
func (p *parser) genericParams(head *DeclHead) {
	if !p.at(Less) {
		return
	}
	p.angleList(func() {
		if param := p.genericParam(); param.Name.Text != "" {
			g := head.generic()
			if g.Params = append(g.Params, param); len(g.Params) == maxGenericParams+1 {
				p.failf(diag.LimitExceeded, "a declaration can have at most %d generic parameters", maxGenericParams)
			}
		}
	})
}

func (p *parser) genericParam() *GenericParam {
	start, param := p.tok.Pos, &GenericParam{}
	keyword := func(word string) bool { return p.peek(1) == Identifier && p.acceptWord(word) }
	isLet := keyword("let")
	param.IsPack = keyword("each")
	if isLet || keyword("typename") || keyword("functype") || p.atLoneName() {
		param.IsValue, param.Name = isLet, p.identifier()
		if p.accept(Colon) {
			param.Type = p.typeExpr()
		}
	} else {
		param.IsValue, param.Type = true, p.typeExpr()
		param.Name = p.identifier()
	}
	if param.IsValue {
		p.scope.declare(param.Name.Text, NameValue)
	} else {
		p.scope.declare(param.Name.Text, NameType)
	}
	if p.accept(Assign) {
		param.Default = p.typeOrArgument()
	}
	param.Extent = p.from(start)
	return param
}

// atLoneName tells `T` from `int N` in a list of generic parameters.
func (p *parser) atLoneName() bool {
	switch p.peek(1) {
	case Identifier, Less, Dot, ColonColon, Star, LBracket:
		return false
	}
	return true
}

// whereClauses parses `('where' 'optional'? term)*`.
func (p *parser) whereClauses(head *DeclHead) {
	for p.acceptWord("where") {
		optional := p.peek(1) == Identifier && p.acceptWord("optional")
		for c := p.constraint(); c != nil; c = p.nextBound(c) {
			c.Optional = optional
			g := head.generic()
			g.Where = append(g.Where, c)
		}
	}
}

// nextBound parses the `, B` of `T : A, B`, or returns nil.
func (p *parser) nextBound(previous *Constraint) *Constraint {
	if previous.Kind != Conforms || !p.accept(Comma) {
		return nil
	}
	bound := p.typeExpr()
	return &Constraint{Extent: p.from(previous.At.Start), Left: previous.Left, Right: bound}
}

// constraint returns nil after an error.
func (p *parser) constraint() *Constraint {
	start, c := p.tok.Pos, &Constraint{}
	switch {
	case p.peek(1) == LParen && p.acceptWord("nonempty"):
		c.Kind, c.Left = NonEmpty, p.condition()
	case p.peek(1) == LParen && p.acceptWord("countof"):
		c.Kind, c.Left = CountIs, p.condition()
		if !p.accept(EqEq) {
			p.failf(diag.VariadicPackCountConstraintRequiresEquality, "expected '==', found %s", p.tok.Describe()).
				Helpf("a constraint on the length of a pack has the form 'countof(T) == N'")
		}
		c.Right = p.infix(PrecConditional)
	default:
		p.typeConstraint(c)
	}
	if p.failed {
		return nil
	}
	c.Extent = p.from(start)
	return c
}

func (p *parser) typeConstraint(c *Constraint) {
	if prec := p.peek(1).Precedence(); (prec == PrecEquality || prec == PrecRelation && p.peek(1) != Less) &&
		p.token(p.index+2).Text == "countof" {
		p.seek(p.index + 2)
		p.failf(diag.VariadicPackCountConstraintRequiresCountofOnLeft, "'countof' must stand on the left of a constraint").
			Helpf("write 'countof(T) == N'")
	}
	c.Left = p.typeExpr()
	switch open := p.tok; {
	case p.accept(Colon):
		c.Kind, c.Right = Conforms, p.typeExpr()
	case p.accept(EqEq):
		c.Kind, c.Right = Equals, p.typeExpr()
	case p.accept(LParen):
		c.Kind, c.Right = Converts, p.typeExpr()
		if p.expectClosing(open, "')'"); p.acceptWord("implicit") {
			c.Kind = ConvertsImplicitly
		}
	default:
		p.expected("':' or '=='")
	}
}
