package syntax

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

// block parses `'{' statement* '}'`.
func (p *parser) block() *Block {
	open := p.tok
	p.expect(LBrace)
	scope, list := p.scope.open(), p.nodes.stmts.open()
	for !p.at(RBrace) && !p.at(EOF) {
		start := p.index
		s := p.statement()
		if p.failed {
			p.resume(start)
			if _, declares := s.(*DeclStmt); !declares {
				s = &EmptyStmt{StmtBase{Extent: p.from(s.Span().Start)}}
			}
		}
		p.nodes.stmts.push(s)
	}
	p.scope.close(scope)
	p.expectClosing(open, "'}'")
	return &Block{StmtBase{Extent: p.from(open.Pos)}, p.nodes.stmts.close(list)}
}

// scoped parses a statement that is a scope of its own, in which variable is declared unless it is empty.
func (p *parser) scoped(variable string) Stmt {
	mark := p.scope.open()
	if variable != "" {
		p.scope.declare(variable, NameValue)
	}
	s := p.statement()
	p.scope.close(mark)
	return s
}

func (p *parser) statement() Stmt {
	p.nest()
	start := p.tok.Pos
	var attributes []Attribute
	for p.at(LBracket) && !p.startsLambda(p.index) {
		attributes = p.attributes(attributes)
	}
	s := p.keywordStatement()
	switch {
	case s != nil:
	case p.atLocalDeclaration():
		s, attributes = &DeclStmt{Decls: p.declaration(nil, attributes)}, nil
	default:
		s = p.nodes.exprStmts.add(ExprStmt{X: p.expression()})
		p.semicolon()
	}
	*s.Base() = StmtBase{p.from(start), attributes}
	p.unnest()
	return s
}

func (p *parser) atLocalDeclaration() bool {
	if p.tok.Text == "no_diff" {
		return p.startsTraditionalDecl(p.index + 1)
	}
	if p.atPrefixKeyword() || p.tok.Text == "new" {
		return false
	}
	return p.startsTraditionalDecl(p.index) || p.atModifier() || p.atFuncType() || p.declKeyword() != "" ||
		p.tok.Text == "__generic"
}

// keywordStatement returns nil at a declaration or an expression.
func (p *parser) keywordStatement() Stmt {
	switch {
	case p.at(LBrace):
		return p.block()
	case p.accept(Semicolon):
		return &EmptyStmt{}
	case p.accept(Dollar):
		return p.staticFor()
	}
	switch word := p.tok.Text; word {
	case "if":
		return p.ifChain()
	case "for":
		return p.forLoop()
	case "while":
		p.next()
		return &Loop{Cond: p.condition(), Body: p.scoped("")}
	case "do":
		return p.doStatement()
	case "switch":
		p.next()
		return &Switch{X: p.condition(), Body: p.block()}
	case "__target_switch", "__stage_switch":
		p.next()
		return &Switch{Keyword: word, Body: p.block()}
	case "case", "default":
		return p.caseLabel()
	case "break", "continue", "discard", "return", "throw":
		return p.jump()
	case "defer":
		p.next()
		return &Defer{Body: p.scoped("")}
	case "else", "catch":
		p.failf(diag.SyntaxError, "this '%s' has no statement to belong to", word)
		return &EmptyStmt{}
	case "__intrinsic_asm":
		return p.intrinsicAsm()
	case "__requireCapability":
		p.next()
		s := &RequireCapability{Names: p.arguments(LParen)}
		p.semicolon()
		return s
	}
	if p.at(Identifier) && p.peek(1) == Colon && !isTypeKeyword(p.tok.Text) {
		label := p.identifier()
		p.next()
		return &Labeled{Label: label, Stmt: p.statement()}
	}
	return nil
}

// condition parses `'(' expression ')'`.
func (p *parser) condition() Expr {
	open := p.tok
	if p.expect(LParen); p.tok.Text == "let" && p.isNameAt(p.index+1) {
		p.failf(diag.UnexpectedTokenExpectedTokenType, "only 'if' can take 'let'").Helpf("write 'for (;;) if (let x = ...) { ... } else break;'")
	}
	x := p.expression()
	p.expectClosing(open, "')'")
	return x
}

// ifChain parses each `else if` in a loop, so that a long chain does not count as nesting.
func (p *parser) ifChain() Stmt {
	outer := p.openChain()
	first := p.ifClause()
	last, links := first, 0
	for p.acceptWord("else") {
		if p.tok.Text != "if" {
			last.Else = p.branch("")
			break
		}
		next := p.ifClause()
		last.Else, last = next, next
		links++
	}
	for clause := first; clause != last; {
		clause = clause.Else.(*If)
		clause.At.End = p.lastEnd
	}
	p.link(links)
	p.closeChain(outer)
	return first
}

// ifClause parses `'if' '(' ('let' name '=')? expression ')' statement`.
func (p *parser) ifClause() *If {
	s := &If{}
	s.At = p.next().Span()
	open := p.tok
	if p.expect(LParen); p.isNameAt(p.index+1) && p.acceptWord("let") {
		s.Binding = p.variableName()
		p.expect(Assign)
	}
	s.Cond = p.expression()
	p.expectClosing(open, "')'")
	s.Then = p.branch(s.Binding.Text)
	return s
}

func (p *parser) branch(variable string) Stmt {
	if p.at(Semicolon) {
		p.sink.Warnf(diag.UnintendedEmptyStatement, p.tok.Span(), "this ';' is the whole branch").
			Helpf("remove it, or write '{}' if the branch is meant to be empty")
	}
	return p.scoped(variable)
}

// forLoop parses `'for' '(' statement expression? ';' expression? ')' statement`, or a ForIn.
func (p *parser) forLoop() Stmt {
	p.next()
	open := p.tok
	p.expect(LParen)
	if p.at(Identifier) && p.peek(1) == Identifier && p.token(p.index+2).Text == "in" {
		return p.forIn(open)
	}
	p.rejectForeignLoop()
	s, mark, outer := &Loop{}, p.scope.open(), p.context
	p.context.commaIsApt = true
	if !p.accept(Semicolon) {
		s.Init = p.forInit()
	}
	if !p.at(Semicolon) {
		s.Cond = p.expression()
	}
	if p.expect(Semicolon); !p.at(RParen) {
		s.Step = p.expression()
	}
	p.context = outer
	p.expectClosing(open, "')'")
	s.Body = p.statement()
	p.scope.close(mark)
	return s
}

func (p *parser) forInit() Stmt {
	s := p.statement()
	switch s.(type) {
	case *DeclStmt, *ExprStmt:
		return s
	}
	p.errorf(diag.SyntaxError, source.Span{Start: s.Span().Start}, "expected a declaration or an expression to start the 'for' loop")
	return nil
}

// forIn parses `('let' | 'inout') name 'in' expression ')' statement`.
func (p *parser) forIn(open Token) Stmt {
	keyword := p.next()
	if keyword.Text != "let" && keyword.Text != "inout" {
		p.errorf(diag.UnexpectedTokenExpectedTokenName, keyword.Span(), "expected 'let' or 'inout', found %s", keyword.Describe()).
			Helpf("'let' borrows each element, and 'inout' allows changing it")
	}
	s := &ForIn{Inout: keyword.Text == "inout", Name: p.variableName()}
	p.next()
	s.X = p.expression()
	p.expectClosing(open, "')'")
	s.Body = p.scoped(s.Name.Text)
	return s
}

// staticFor parses `'for' '(' name 'in' 'Range' '(' (begin ',')? end ')' ')' statement`.
func (p *parser) staticFor() Stmt {
	p.expectWord("for")
	p.expect(LParen)
	s := &StaticFor{Name: p.variableName()}
	p.expectWord("in")
	p.expectWord("Range")
	p.expect(LParen)
	if s.End = p.argument(); p.accept(Comma) {
		s.Begin, s.End = s.End, p.argument()
	}
	p.expect(RParen)
	p.expect(RParen)
	s.Body = p.scoped(s.Name.Text)
	return s
}

// doStatement parses `'do' statement ('while' condition ';' | catch+)`.
func (p *parser) doStatement() Stmt {
	start, outer := p.next().Pos, p.openChain()
	s := p.scoped("")
	switch {
	case p.acceptWord("while"):
		s = &Loop{Body: s, Cond: p.condition(), TestAfter: true}
		p.semicolon()
	case p.tok.Text != "catch":
		p.expected("'while' or 'catch'")
	default:
		for p.acceptWord("catch") {
			s = p.catchClause(s)
			s.Base().Extent = p.from(start)
			p.link(1)
		}
	}
	p.closeChain(outer)
	return s
}

// catchClause parses `('(' param ')')? statement`.
func (p *parser) catchClause(body Stmt) Stmt {
	s, variable := &DoCatch{Body: body}, ""
	if open := p.tok; p.accept(LParen) {
		s.Param = p.parameter(false)
		variable = s.Param.Name.Text
		p.expectClosing(open, "')'")
	}
	s.Handler = p.scoped(variable)
	return s
}

func (p *parser) caseLabel() Stmt {
	s := &Case{}
	if p.next().Text == "case" {
		s.Value = p.expression()
	}
	p.expect(Colon)
	return s
}

func (p *parser) jump() Stmt {
	s := &Jump{Keyword: p.next().Text}
	switch {
	case s.Keyword == "throw" || s.Keyword == "return" && !p.at(Semicolon) && !p.at(RBrace):
		s.X = p.expression()
	case s.Keyword == "break" && p.at(Identifier) && (p.peek(1) == Semicolon || !p.tok.StartsLine()):
		s.Label = p.identifier()
	}
	p.semicolon()
	return s
}

// intrinsicAsm parses `'__intrinsic_asm' string (',' argument)* ';'`.
func (p *parser) intrinsicAsm() Stmt {
	p.next()
	s := &IntrinsicAsm{}
	if p.at(StringToken) {
		s.Text = p.strings()
	} else {
		p.expected("a string")
	}
	for p.accept(Comma) {
		p.typeOrArgument()
	}
	p.semicolon()
	return s
}
