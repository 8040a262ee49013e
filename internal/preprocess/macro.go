package preprocess

import (
	"slices"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/syntax"
)

type macro struct {
	name         syntax.Token
	functionLike bool
	variadic     bool // the last parameter takes all remaining arguments
	params       int
	body         []part
	// builtin, if set, gives the text of the one token that the macro stands for.
	builtin func(*preprocessor) string
	// busy is set while an expansion of the macro is being read, which must not expand it again.
	busy bool
}

// part is one token or parameter of a macro's body.
type part struct {
	token     syntax.Token
	param     int // -1 for a plain token
	stringize bool
	paste     *syntax.Token // the `##` that joins it to the part before
}

func builtinMacros() map[string]*macro {
	constant := func(text string) *macro { return &macro{builtin: func(*preprocessor) string { return text }} }
	return map[string]*macro{
		"__SLANG__":          constant("1"),
		"__SLANG_COMPILER__": constant("1"),
		"__HLSL__":           constant("0"),
		"__HLSL_VERSION":     constant("2018"),
		"__LINE__": {builtin: func(p *preprocessor) string {
			_, line := p.input.file.PresumedLine(p.site)
			return strconv.Itoa(line)
		}},
		"__FILE__": {builtin: func(p *preprocessor) string {
			path, _ := p.input.file.PresumedLine(p.site)
			return `"` + escape(path) + `"`
		}},
	}
}

// escape makes text fit between the quotes of a string literal.
func escape(text string) string {
	for _, pair := range [...][2]string{{`\`, `\\`}, {`"`, `\"`}, {"\n", `\n`}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

func (p *preprocessor) define(l *line) {
	m := p.parseMacro(l)
	if m == nil {
		return
	}
	name := m.name
	switch old := p.macros[name.Text]; {
	case old == nil:
	case old.builtin != nil:
		p.sink.Warnf(diag.BuiltinMacroRedefinition, name.Span(), "the built-in macro '%s' is redefined", name.Text)
	case !old.sameAs(m):
		p.sink.Warnf(diag.MacroRedefinition, name.Span(), "macro '%s' is redefined", name.Text).
			Notef(old.name.Span(), "the previous definition is here")
	}
	p.macros[name.Text] = m
	p.initials.add(name.Text)
}

func (m *macro) sameAs(other *macro) bool {
	return m.functionLike == other.functionLike && m.variadic == other.variadic && m.params == other.params &&
		slices.EqualFunc(m.body, other.body, func(a, b part) bool {
			return a.token.Text == b.token.Text && a.param == b.param && a.stringize == b.stringize && (a.paste == nil) == (b.paste == nil)
		})
}

func (p *preprocessor) undefine(l *line) {
	name, ok := p.expect(l, syntax.Identifier, "a macro name")
	if !ok {
		return
	}
	if p.macros[name.Text] == nil {
		p.sink.Warnf(diag.MacroNotDefined, name.Span(), "macro '%s' is not defined", name.Text)
	}
	delete(p.macros, name.Text)
	p.expectEnd(l)
}

// parseMacro parses `name ('(' params ')')? body`. It returns nil after an error in the name or parameters.
func (p *preprocessor) parseMacro(l *line) *macro {
	name, ok := p.expect(l, syntax.Identifier, "a macro name")
	if !ok {
		return nil
	}
	m := &macro{name: name}
	var params map[string]int
	if m.functionLike = l.peek().Flags&syntax.AfterSpace == 0 && l.accept(syntax.LParen); m.functionLike {
		if params = p.parseParams(m, l); params == nil {
			return nil
		}
	}
	p.parseBody(m, params, l)
	return m
}

// parseParams parses `(name | name? '...'),* ')'` and returns the index of each name, or nil.
func (p *preprocessor) parseParams(m *macro, l *line) map[string]int {
	params := map[string]int{}
	for !l.accept(syntax.RParen) {
		if t := l.peek(); m.params > 0 && !l.accept(syntax.Comma) {
			p.sink.Errorf(diag.ExpectedTokenInMacroParameters, t.Span(), "expected ',' or ')', found %s", describe(t))
			return nil
		}
		t := l.next()
		at := t.Span()
		switch {
		case m.variadic:
			p.sink.Errorf(diag.VariadicMacroParameterMustBeLast, at, "no parameter can follow '...'")
			return nil
		case t.Kind == syntax.Ellipsis:
			m.variadic, t.Text = true, "__VA_ARGS__"
		case t.Kind == syntax.Identifier:
			m.variadic = l.accept(syntax.Ellipsis)
		default:
			p.sink.Errorf(diag.ExpectedTokenInMacroParameters, at, "expected a parameter name, found %s", describe(t))
			return nil
		}
		if _, taken := params[t.Text]; taken {
			p.sink.Errorf(diag.DuplicateMacroParameterName, at, "macro '%s' already has a parameter named '%s'", m.name.Text, t.Text)
		}
		params[t.Text] = m.params
		m.params++
	}
	return params
}

func (p *preprocessor) parseBody(m *macro, params map[string]int, l *line) {
	m.body = make([]part, 0, len(l.tokens))
	var paste *syntax.Token
	for len(l.tokens) > 0 {
		if l.peek().Kind == syntax.HashHash {
			if paste = &l.tokens[0]; len(m.body) == 0 {
				p.sink.Errorf(diag.TokenPasteAtStart, paste.Span(), "'##' has nothing on its left to paste")
				paste = nil
			}
			l.next()
			continue
		}
		next := part{token: l.next(), param: -1, paste: paste}
		word := next.token
		if next.stringize = m.functionLike && word.Kind == syntax.Hash; next.stringize {
			word = l.next()
		}
		if index, ok := params[word.Text]; ok {
			next.param = index
		} else if next.stringize {
			p.sink.Errorf(diag.ExpectedMacroParameterAfterStringize, next.token.Span(), "expected a parameter after '#', found %s", describe(word))
			next.stringize, next.token = false, placeholder(next.token)
		}
		m.body, paste = append(m.body, next), nil
	}
	if paste != nil {
		p.sink.Errorf(diag.TokenPasteAtEnd, paste.Span(), "'##' has nothing on its right to paste")
	}
}

// placeholder takes the place of what could not be expanded at t, and keeps the parser quiet about it.
func placeholder(t syntax.Token) syntax.Token {
	return syntax.Token{Kind: syntax.Malformed, Pos: t.Pos, Flags: t.Flags}
}
