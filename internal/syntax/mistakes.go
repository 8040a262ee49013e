package syntax

import "github.com/slango-lang/slango/internal/diag"

// This file explains common mistakes, most of them habits from other languages, for which the
// grammar alone would name the wrong token.

// rejectForeignDeclaration fails at a destructor, constructor or template written as in C++.
func (p *parser) rejectForeignDeclaration() {
	const code = diag.UnexpectedTokenExpectedTokenType
	switch {
	case p.at(Tilde) && p.peek(1) == Identifier && p.peek(2) == LParen:
		p.expected("a declaration").Helpf("a destructor is written '__deinit() { ... }'")
	case p.at(Identifier) && p.peek(1) == LParen && p.startsBody(p.after(p.index+1)):
		p.failf(code, "the function '%s' has no result type", p.tok.Text).
			Helpf("put a type before it; an initializer is written '__init(...)', and a destructor '__deinit()'")
	case p.tok.Text == "template" && p.peek(1) == Less && p.peek(2) == Identifier && p.peek(3) == Identifier:
		p.failf(code, "Slang has no templates").Helpf("put generic parameters after the name: 'T f<T>(T x)', 'struct Box<T>'")
	}
}

func (p *parser) startsBody(i int) bool {
	return p.kindAt(i) == LBrace || p.token(i).Text == "throws"
}

// checkHookName reports an ordinary function named like a hook, which would silently never run.
func (p *parser) checkHookName(name Ident) {
	if name.Text == "__deinit" || name.Text == "__copy" {
		p.errorf(diag.InvalidHookSignature, name.At, "'%s' has no result type", name.Text).
			Helpf("start the declaration with '%s'", name.Text)
	}
}

// rejectMemberInitializers reports C++'s `__init(int a) : x(a)`, which would read as a semantic and set nothing.
func (p *parser) rejectMemberInitializers(d *FuncDecl) {
	if d.Kind == Initializer && len(d.Semantics) > 0 && !p.failed {
		name := d.Semantics[0].Name
		p.errorf(diag.UnexpectedTokenExpectedTokenType, name.At, "an initializer cannot set '%s' before its body", name.Text).
			Helpf("assign it in the body: 'this.%s = ...;'", name.Text)
		for !p.at(LBrace) && !p.at(Semicolon) && !p.at(RBrace) && !p.at(EOF) {
			p.next()
		}
	}
}

// rejectForeignLoop fails at the start of a header such as `int x : xs` or `x in xs`.
func (p *parser) rejectForeignLoop() {
	for i, separated := p.index, false; ; i++ {
		switch t := p.token(i); t.Kind {
		case EOF, Semicolon, Assign, Question, LBrace, RBrace:
			return
		case LParen, LBracket:
			i = p.after(i) - 1
		case RParen:
			if separated {
				p.failf(diag.SyntaxError, "a loop over elements is not written this way").
					Helpf("write 'for (let x in items)', or 'for (inout x in items)' to change them")
			}
			return
		default:
			separated = separated || t.Kind == Colon || t.Text == "in"
		}
	}
}

// noteOpenBrace points d at the brace that most likely lacks its '}', when the file ends inside braces:
// the first to be closed by a '}' that is indented less than the statement that opened it.
func (p *parser) noteOpenBrace(d *diag.Diagnostic) {
	type brace struct {
		Token
		indent uint8
	}
	var open []brace
	indent, startsStatement := uint8(0), true
	for _, t := range p.tokens {
		if startsStatement {
			indent = t.Indent
		}
		switch last := len(open) - 1; {
		case t.Kind == LBrace:
			open = append(open, brace{t, min(indent, t.Indent)})
		case t.Kind != RBrace || last < 0:
		case t.StartsLine() && t.Indent < open[last].indent:
			d.Notef(open[last].Span(), "this '{' may be the one left open, since the '}' that closes it is indented less")
			return
		default:
			open = open[:last]
		}
		startsStatement = t.Kind == Semicolon || t.Kind == LBrace || t.Kind == RBrace
	}
}

// lookAlike returns the ASCII punctuation that r is easily mistaken for, or 0. Word processors and
// input methods substitute these.
func lookAlike(r rune) rune {
	const fullWidthOffset = '！' - '!'
	switch {
	case r == '“' || r == '”':
		return '"'
	case r == '‘' || r == '’':
		return '\''
	case r == '–' || r == '—' || r == '−':
		return '-'
	case '！' <= r && r <= '～':
		if c := byte(r - fullWidthOffset); !isLetter(c) && !isDigit(c) {
			return rune(c)
		}
	}
	return 0
}
