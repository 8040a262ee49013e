package syntax

import "github.com/slango-lang/slango/internal/diag"

func (p *parser) specialFunction(head DeclHead, keyword string, kind FuncKind) Decl {
	head.Name.Text = keyword
	return p.function(head, kind, nil)
}

// function parses what follows the name: `generics? params ('throws' Type)? ('->' Type)? semantics where* body`.
func (p *parser) function(head DeclHead, kind FuncKind, result Expr) Decl {
	if kind == Function {
		p.checkHookName(head.Name)
	}
	p.genericParams(&head)
	d := &FuncDecl{DeclHead: head, Kind: kind, Result: result}
	d.Params = p.parameters(false)
	if p.acceptWord("throws") {
		d.Throws = p.typeExpr()
	}
	if result == nil && kind == Function && p.accept(Arrow) {
		d.Result = p.typeExpr()
	}
	d.Semantics = p.semantics()
	p.rejectMemberInitializers(d)
	p.whereClauses(&d.DeclHead)
	d.Body = p.optionalBody()
	if p.failed && len(d.Params) == 0 {
		d.Name.Text = "" // a call would only be told that it has too many arguments
	}
	return d
}

func (p *parser) optionalBody() *Body {
	if !p.at(LBrace) {
		semicolon := p.tok
		if !p.accept(Semicolon) {
			p.expected("'{' or ';'")
		}
		if !p.at(LBrace) || p.inBody {
			return nil
		}
		p.errorf(diag.UnexpectedBodyAfterSemicolon, semicolon.Span(), "this ';' ends the function before its body").Helpf("remove it")
	}
	return p.body()
}

// body steps over `{...}`. A Body that never closes has no tokens, since where it should end is unknown.
func (p *parser) body() *Body {
	first, open := p.index, p.tok
	b := &Body{Version: p.version}
	if p.partners[first] != 0 {
		b.Tokens = p.tokens[first:p.after(first)]
		p.seek(p.after(first))
	} else {
		for !p.at(EOF) {
			p.next()
		}
		p.expectClosing(open, "'}'")
	}
	b.Extent = p.from(open.Pos)
	return b
}

// parameters parses `'(' param,* ')'` or `(void)`. In an accessor a lone word is a name; elsewhere, a type.
func (p *parser) parameters(ofAccessor bool) (params []*Param) {
	if p.at(LParen) && p.token(p.index+1).Text == "void" && p.peek(2) == RParen {
		p.seek(p.index + 3)
		return nil
	}
	p.list(LParen, func() { params = append(params, p.parameter(ofAccessor)) })
	return params
}

// parameter parses `modifiers (name ':' Type | Type declarator?) semantics ('=' argument)?`.
func (p *parser) parameter(ofAccessor bool) *Param {
	start, param := p.tok.Pos, &Param{}
	p.modifiers(&param.DeclHead)
	switch next := p.peek(1); {
	case p.at(Ellipsis):
		param.Type = p.varArgs()
		param.Name.At = param.Type.Span()
	case p.at(Identifier) && next == Colon && !isNumericTypeName(p.tok.Text):
		param.Modern, param.Name = true, p.variableName()
		p.next()
		p.modifiers(&param.DeclHead)
		param.Type = p.typeExpr()
	case ofAccessor && (next == RParen || next == Comma):
		param.Modern, param.Name = true, p.variableName()
	default:
		param.Name, param.Type = p.declarator(p.declaredType(), true)
		if p.inC {
			param.Type = asInC(&param.DeclHead, param.Type)
		}
		p.checkObject(&param.DeclHead, param.Type)
	}
	param.Semantics = p.semantics()
	if p.accept(Assign) {
		param.Default = p.argument()
	}
	param.Extent = p.from(start)
	return param
}

func (p *parser) declareParams(params []*Param) {
	for _, param := range params {
		p.scope.bind(binding{name: param.Name.Text, kind: NameValue, mutable: true})
	}
}

// subscriptDecl parses `generics? params ('->' Type)? where* accessors`.
func (p *parser) subscriptDecl(head DeclHead) Decl {
	head.Name.Text = "__subscript"
	p.genericParams(&head)
	d := &PropertyDecl{DeclHead: head, IsSubscript: true, Params: p.parameters(false)}
	if p.accept(Arrow) || p.failed {
		d.Type = p.typeExpr()
	}
	p.whereClauses(&d.DeclHead)
	d.Accessors = p.accessors()
	return d
}

// property parses `(name ':' Type | Type declarator) accessors`.
func (p *parser) property(head DeclHead) Decl {
	d := &PropertyDecl{DeclHead: head}
	if p.peek(1) == Colon {
		d.Name = p.variableName()
		p.next()
		d.Type = p.typeExpr()
	} else {
		d.Name, d.Type = p.declarator(p.typeExpr(), false)
		p.checkObject(&d.DeclHead, nil)
	}
	d.Accessors = p.accessors()
	return d
}

// accessors parses `';' | '{' accessor* '}'`.
func (p *parser) accessors() (list []*FuncDecl) {
	open := p.tok
	if !p.accept(LBrace) {
		p.expect(Semicolon)
		return nil
	}
	for !p.at(RBrace) && !p.at(EOF) {
		start := p.index
		if p.accept(Semicolon) {
			continue
		}
		if d := p.accessor(); p.failed {
			p.resume(start)
		} else {
			list = append(list, d)
		}
	}
	p.expectClosing(open, "'}'")
	return list
}

// accessor parses `modifiers ('get' | 'set' | 'ref') params? body`.
func (p *parser) accessor() *FuncDecl {
	start, d := p.tok.Pos, &FuncDecl{}
	p.modifiers(&d.DeclHead)
	switch p.tok.Text {
	case "get":
		d.Kind = Getter
	case "set":
		d.Kind = Setter
	case "ref":
		d.Kind = RefAccessor
	default:
		p.expected("'get', 'set' or 'ref'")
	}
	if d.Name = p.identifier(); p.at(LParen) {
		d.Params = p.parameters(true)
	}
	d.Body = p.optionalBody()
	d.Extent = p.from(start)
	return d
}
