package syntax

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

// The limits on the height of a tree, which keep every recursive walk over it within its stack.
const (
	// MaxNesting bounds how deep brackets, statements, declarations and prefix operators nest.
	MaxNesting = 2000
	// MaxChain bounds the links of chains such as `a + b + c`, `a.b.c` and `else if`, summed along
	// any path down the tree.
	MaxChain = 20_000
)

// maxGenericParams bounds a list that the checker compares with itself.
const maxGenericParams = 4096

// ParseFile parses the declarations of a file, leaving function bodies for ParseBody.
func ParseFile(tokens []Token, v Version, sink *diag.Sink) *File {
	p := newParser(tokens, v, nil, sink)
	var decls []Decl
	for {
		decls = p.declarations(decls)
		if !p.at(RBrace) {
			return &File{Decls: decls, Version: v, UsesVisibility: p.usesVisibility}
		}
		p.errorf(diag.UnexpectedTokenExpectedTokenType, p.tok.Span(), "this '}' closes nothing")
		p.next()
	}
}

// ParseType parses tokens that are one type, or one name that may be qualified and have generic arguments,
// or else one expression.
func ParseType(tokens []Token, v Version, sink *diag.Sink) Expr {
	p := newParser(tokens, v, nil, sink)
	parse := p.argument
	if p.at(Identifier) && p.tok.Text != "true" && p.tok.Text != "false" {
		parse = p.typeExpr
	}
	x := parse()
	if !p.at(EOF) {
		p.expected("nothing more")
	}
	return x
}

// ParseBody parses a function body.
func ParseBody(b *Body, names Names, sink *diag.Sink) *Block {
	if len(b.Tokens) == 0 {
		return &Block{StmtBase: StmtBase{Extent: b.Extent}}
	}
	p := newParser(b.Tokens, b.Version, names, sink)
	p.inBody = true
	return p.block()
}

// parser is a recursive-descent parser that never backtracks: where the grammar is ambiguous it
// looks ahead, stepping over brackets by a table.
//
// After a syntax error the parser has failed: it sees only the end of the file and reports nothing,
// so each production returns at once with what it has. The nearest list of statements or
// declarations then calls resume.
type parser struct {
	tokens   []Token
	partners []int32 // see matchBrackets
	version  Version
	sink     *diag.Sink

	index   int        // of tok in tokens
	tok     Token      // the current token, or what closeAngle left of it
	lastEnd source.Pos // of the token before
	failed  bool

	scope          scope
	context        exprContext
	depth          int // against MaxNesting
	height         int // against MaxChain: the greatest of the trees finished in the open chain
	inBody         bool
	inC            bool // in a declaration marked __extern_cpp
	inCRecord      bool // directly among the members of such a struct or union
	usesVisibility bool
	notedOpenBrace bool // each enclosing brace fails at the end of the file too

	nodes nodes
}

func newParser(tokens []Token, v Version, names Names, sink *diag.Sink) *parser {
	p := &parser{tokens: tokens, partners: matchBrackets(tokens), version: v, sink: sink, scope: scope{outer: names}}
	p.tok = p.token(0)
	return p
}

// token returns tokens[i], or an EOF.
func (p *parser) token(i int) Token {
	switch n := len(p.tokens); {
	case i < n && !p.failed:
		return p.tokens[i]
	case n == 0:
		return Token{}
	default:
		return Token{Pos: p.tokens[n-1].Pos}
	}
}

func (p *parser) kindAt(i int) TokenKind {
	if i < len(p.tokens) && !p.failed {
		return p.tokens[i].Kind
	}
	return EOF
}

// peek returns the kind of the token n places ahead.
func (p *parser) peek(n int) TokenKind { return p.kindAt(p.index + n) }

func (p *parser) at(kind TokenKind) bool { return p.tok.Kind == kind }

// next consumes the current token and returns it.
func (p *parser) next() Token {
	t := p.tok
	if t.Kind != EOF {
		p.index++
		p.lastEnd, p.tok = t.Span().End, p.token(p.index)
	}
	return t
}

// seek continues from tokens[i], which is not the first.
func (p *parser) seek(i int) {
	if !p.failed {
		p.index, p.lastEnd, p.tok = i, p.token(i-1).Span().End, p.token(i)
	}
}

func (p *parser) accept(kind TokenKind) bool {
	if p.tok.Kind != kind {
		return false
	}
	p.next()
	return true
}

func (p *parser) acceptWord(word string) bool { return p.tok.Text == word && p.accept(Identifier) }

func (p *parser) expect(kind TokenKind) {
	if !p.accept(kind) {
		p.expected("'" + kind.Spelling() + "'")
	}
}

func (p *parser) expectWord(word string) {
	if !p.acceptWord(word) {
		p.failf(diag.UnexpectedTokenExpectedTokenName, "expected '%s', found %s", word, p.tok.Describe())
	}
}

// expectClosing consumes the bracket that closes open.
func (p *parser) expectClosing(open Token, what string) {
	if p.accept(closerOf(open.Kind)) {
		return
	}
	endsInBraces := open.Kind == LBrace && p.index == len(p.tokens)-1 && !p.failed && !p.inBody
	d := p.expected(what)
	if open.Kind != EOF {
		d.Notef(open.Span(), "to match this '%s'", open.Text)
	}
	if endsInBraces && !p.notedOpenBrace {
		p.notedOpenBrace = true
		p.noteOpenBrace(d)
	}
}

// semicolon ends a statement or declaration. One that is missing at the end of a line is taken as read.
func (p *parser) semicolon() {
	if p.accept(Semicolon) {
		return
	}
	if !p.tok.StartsLine() && !p.at(RBrace) {
		p.expected("';'")
		return
	}
	d := p.errorf(diag.UnexpectedTokenExpectedTokenType, p.tok.Span(), "expected ';', found %s", p.tok.Describe())
	if p.tok.StartsLine() {
		d.Notef(source.Span{Start: p.lastEnd}, "add ';' here")
	}
}

func (p *parser) identifier() Ident {
	if !p.at(Identifier) {
		at := p.tok.Span()
		p.expected("a name")
		return Ident{At: at}
	}
	t := p.next()
	return Ident{t.Text, t.Span()}
}

// list parses `open (item (',' item)* ','?)? close`.
func (p *parser) list(open TokenKind, item func()) {
	opener, closer := p.tok, closerOf(open)
	p.expect(open)
	outer := p.enterBrackets()
	for !p.at(closer) && !p.at(EOF) {
		if item(); !p.accept(Comma) {
			break
		}
	}
	p.context = outer
	if !p.accept(closer) {
		p.expectClosing(opener, "',' or '"+closer.Spelling()+"'")
	}
}

// from returns the extent from start to the last token consumed.
func (p *parser) from(start source.Pos) Extent {
	return Extent{source.Span{Start: start, End: p.lastEnd}}
}

// errorf reports an error that parsing can go on from.
func (p *parser) errorf(code diag.Code, at source.Span, format string, args ...any) *diag.Diagnostic {
	if p.failed || p.at(Malformed) || p.index > 0 && p.kindAt(p.index-1) == Malformed {
		return new(diag.Diagnostic)
	}
	return p.sink.Errorf(code, at, format, args...)
}

// failf reports an error at the current token, and fails.
func (p *parser) failf(code diag.Code, format string, args ...any) *diag.Diagnostic {
	d := p.errorf(code, p.tok.Span(), format, args...)
	p.fail()
	return d
}

func (p *parser) fail() { p.failed, p.tok = true, Token{Pos: p.tok.Pos} }

func (p *parser) expected(what string) *diag.Diagnostic {
	return p.failf(diag.UnexpectedTokenExpectedTokenType, "expected %s, found %s", what, p.tok.Describe())
}

// resume ends a failure by skipping the rest of the statement or declaration that starts at tokens[start].
func (p *parser) resume(start int) {
	p.failed = false
	for i := start; ; i++ {
		switch t := p.token(i); t.Kind {
		case EOF, RBrace:
			p.seek(i)
			return
		case Malformed:
			if p.token(i + 1).StartsLine() { // an unterminated literal has swallowed the ';'
				p.seek(i + 1)
				return
			}
		case Semicolon:
			if i >= p.index && !continuesStatement(p.token(i+1)) {
				p.seek(i + 1)
				return
			}
		case LParen, LBracket:
			i = max(i, int(p.partners[i]))
		case LBrace:
			if p.partners[i] == 0 {
				i = len(p.tokens) - 1
			} else if i = int(p.partners[i]); i >= p.index && p.startsAfresh(i+1) {
				p.seek(i + 1)
				return
			}
		}
	}
}

// startsAfresh guesses whether tokens[i], which follows a '}', starts a statement or declaration.
func (p *parser) startsAfresh(i int) bool {
	t := p.token(i)
	return !continuesStatement(t) && (t.Kind == Identifier || t.Kind == LBracket || t.Kind == LBrace)
}

func continuesStatement(t Token) bool { return t.Text == "else" || t.Text == "catch" }

// nest enters one level of recursion; unnest must follow. At the limit it fails, which ends the recursion.
func (p *parser) nest() {
	if p.depth++; p.depth > MaxNesting {
		p.failf(diag.LimitExceeded, "code is nested more than %d levels deep", MaxNesting)
	}
}

func (p *parser) unnest() { p.depth-- }

// openChain starts a construct that grows taller in a loop. Its result goes to closeChain.
func (p *parser) openChain() (outer int) {
	outer, p.height = p.height, 0
	return outer
}

// link adds n nodes on top of all that the open chain has parsed.
func (p *parser) link(n int) {
	if p.height += n; p.height > MaxChain {
		p.height = 0
		p.failf(diag.LimitExceeded, "chain is longer than %d links", MaxChain).Helpf("split it into several statements")
	}
}

func (p *parser) closeChain(outer int) { p.height = max(p.height, outer) }
