package ir

import (
	"github.com/slango-lang/slango/internal/isa"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

// maxNesting limits how deep regions, types and constants nest in the text form.
const maxNesting = 20_000

// Parse reads the text form that Module.String writes; syntax.go describes it. Errors start with a line
// number. It leaves the IR's rules to Verify. Spans are those of text as the first file of a source.Set.
func Parse(text string) (*Module, error) {
	p := &parser{scanner: scanner{text: text}, m: &Module{}, counts: map[string]*Formula{}}
	p.b = NewBuilder(p.m, nil)
	p.next()
	p.lines(endToken, p.declaration)
	p.types.checkDefined(p)
	p.funcs.checkDefined(p)
	p.globals.checkDefined(p)
	if p.err != nil {
		return nil, p.err
	}
	p.settleArrays()
	return p.m, nil
}

type parser struct {
	scanner
	m     *Module
	b     *Builder
	depth int

	types   symbols[Type]
	funcs   symbols[Func]
	globals symbols[Global]
	counts  map[string]*Formula // by their text
	values  map[string]*Inst    // of the current function
	labels  map[string]*Inst
}

// symbols are names that may be used before they are defined.
type symbols[T any] struct {
	byName  map[string]*T
	defined map[string]bool
	first   []token // the first mention of each name
}

func (s *symbols[T]) use(name token) *T {
	if s.byName == nil {
		s.byName, s.defined = map[string]*T{}, map[string]bool{}
	}
	if s.byName[name.text] == nil {
		s.byName[name.text] = new(T)
		s.first = append(s.first, name)
	}
	return s.byName[name.text]
}

func (s *symbols[T]) define(p *parser, name token) *T {
	symbol := s.use(name)
	if s.defined[name.text] {
		p.failAt(name.offset, "%c%s is defined twice", name.kind, quoteName(name.text))
	}
	s.defined[name.text] = true
	return symbol
}

func (s *symbols[T]) checkDefined(p *parser) {
	for _, name := range s.first {
		if !s.defined[name.text] {
			p.failUndefined(name)
		}
	}
}

func (p *parser) failUndefined(name token) {
	p.failAt(name.offset, "%c%s is not defined", name.kind, quoteName(name.text))
}

// nest counts a level of nesting until its result is called.
func (p *parser) nest() (leave func()) {
	if p.depth++; p.depth > maxNesting {
		p.failAt(p.tok.offset, "nesting is deeper than %d", maxNesting)
	}
	return func() { p.depth-- }
}

// span covers the current token.
func (p *parser) span() source.Span {
	return source.Span{Start: source.Pos(p.tok.offset + 1), End: source.Pos(p.offset + 1)}
}

func (p *parser) declaration() {
	switch {
	case p.acceptWord("struct"):
		p.typeDefinition(Struct)
	case p.acceptWord("union"):
		p.typeDefinition(Union)
	case p.acceptWord("array"):
		p.arrayHooks()
	case p.acceptWord("global"):
		p.global()
	case p.acceptWord("entry"):
		p.m.Entry = p.funcs.use(p.expect('@'))
	case p.acceptWord("gpu"):
		p.m.ForGPU = true
	case p.acceptWord("level"):
		p.m.Level = p.level()
	case p.acceptWord("prelude"):
		p.m.Preludes = append(p.m.Preludes, p.expect(stringToken).text)
	case p.acceptWord("lanemath"):
		math := lookUpWord(p, "a math function", scalar.MathByName)
		if name := p.expect('@'); p.err == nil {
			p.m.LaneMath[math] = p.funcs.use(name)
		}
	case p.acceptWord("entrypoint"):
		p.entryPoint()
	case p.acceptWord("func"):
		p.function()
	default:
		p.failExpected("a declaration")
	}
}

func (p *parser) global() {
	at, name := p.span(), p.expect('@')
	g := p.globals.define(p, name)
	p.m.Globals = append(p.m.Globals, g)
	p.expect(':')
	g.Name, g.Span, g.Type, g.ReadOnly = name.text, at, p.typ(), p.acceptWord("readonly")
	g.Space, g.Decorations = optionalWord[Space](p, spaceNames[:]), p.decorations()
	if p.acceptWord("symbol") {
		g.Symbol = p.expect(stringToken).text
	}
	g.External, g.Binding = p.acceptWord("external"), p.binding()
	if p.accept('=') {
		g.Init = new(p.constant(g.Type))
	}
}

func (p *parser) function() {
	at, name := p.span(), p.expect('@')
	f := p.funcs.define(p, name)
	p.m.Funcs = append(p.m.Funcs, f)
	f.Name, f.Span = name.text, at
	p.b.Func, p.values, p.labels = f, map[string]*Inst{}, map[string]*Inst{}

	body := &Region{}
	f.Sig = p.signature(func() *Type {
		if p.tok.kind != '%' {
			return p.typ()
		}
		return p.param(body).Type
	})
	p.attributes(f)
	if p.tok.kind == '{' {
		if len(body.Params) != len(f.Sig.Params) {
			p.failAt(name.offset, "a function with a body must name its parameters")
		}
		f.Body = body
		p.region(body)
		f.Survey()
	}
}

func (p *parser) attributes(f *Func) {
	for p.tok.kind == wordToken {
		if p.acceptWord("symbol") {
			f.Symbol = p.expect(stringToken).text
		} else if p.acceptWord("startup") {
			f.Startup = true
		} else if p.acceptWord("builtin") {
			f.Builtin = true
		} else if p.acceptWord("level") {
			f.Level = p.level()
		} else if p.acceptWord("versions") {
			f.Versions = []*Func{}
			p.enclosed('(', ')', func() { f.Versions = append(f.Versions, p.funcs.use(p.expect('@'))) })
		} else if i := p.acceptOneOf(inliningNames[:]); i >= 0 {
			f.Inline = Inlining(i)
		} else if i := p.acceptOneOf(stageNames[:]); i >= 0 {
			f.Stage = Stage(i)
		} else if !p.derivativeAttribute(f) && !p.foreignAttribute(f) {
			p.failExpected("an attribute of a function")
		}
	}
}

func (p *parser) level() isa.Level {
	return isa.Level(lookUpWord(p, "a level of instructions", isa.Parse))
}
