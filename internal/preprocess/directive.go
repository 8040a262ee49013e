package preprocess

import (
	"math"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
)

// line is the unread part of a directive.
type line struct {
	name   string      // of the directive, once read
	at     source.Span // from the '#' through the name
	tokens []syntax.Token
	end    source.Pos // after the last token
}

// takeLine consumes the directive that is next in the input.
func (in *input) takeLine() *line {
	n := 1
	for !in.tokens[n].StartsLine() {
		n++
	}
	l := &line{at: in.tokens[0].Span(), tokens: in.tokens[1:n], end: in.tokens[n-1].Span().End}
	in.tokens = in.tokens[n:]
	return l
}

// peek returns an EOF at the end of the line.
func (l *line) peek() syntax.Token {
	if len(l.tokens) == 0 {
		return syntax.Token{Pos: l.end}
	}
	return l.tokens[0]
}

func (l *line) next() syntax.Token {
	t := l.peek()
	l.tokens = l.tokens[min(1, len(l.tokens)):]
	return t
}

func (l *line) accept(kind syntax.TokenKind) bool {
	if l.peek().Kind != kind {
		return false
	}
	l.next()
	return true
}

func describe(t syntax.Token) string {
	if t.Kind == syntax.EOF {
		return "the end of the line"
	}
	return t.Describe()
}

// expect consumes a token of the given kind, or reports that what is missing.
func (p *preprocessor) expect(l *line, kind syntax.TokenKind, what string) (syntax.Token, bool) {
	t := l.peek()
	if l.accept(kind) {
		return t, true
	}
	p.sink.Errorf(diag.ExpectedTokenInPreprocessorDirective, t.Span(), "expected %s in '#%s', found %s", what, l.name, describe(t))
	return t, false
}

func (p *preprocessor) expectEnd(l *line) {
	if t := l.peek(); t.Kind != syntax.EOF {
		p.sink.Errorf(diag.UnexpectedTokensAfterDirective, t.Span(), "unexpected %s after '#%s'", t.Describe(), l.name)
	}
}

func (p *preprocessor) directive(l *line) {
	name := l.next()
	l.name, l.at.End, p.site = name.Text, name.Span().End, l.at.Start
	if p.conditionalDirective(l) || p.input.skipping() || name.Kind == syntax.EOF {
		return
	}
	switch l.name {
	case "define":
		p.define(l)
	case "undef":
		p.undefine(l)
	case "include":
		p.include(l)
	case "error":
		p.sink.Errorf(diag.UserDefinedError, l.at, "%s", l.message())
	case "warning":
		p.sink.Warnf(diag.UserDefinedWarning, l.at, "%s", l.message())
	case "line":
		p.renumber(l)
	case "pragma":
		p.pragma(l)
	case "language", "lang":
		p.language(l)
	case "version":
		p.glslVersion(l)
	case "extension": // GLSL's, which Slang accepts and ignores
	default:
		p.unknownDirective(name)
	}
}

func (p *preprocessor) unknownDirective(name syntax.Token) {
	if name.Kind != syntax.Identifier {
		p.sink.Errorf(diag.ExpectedPreprocessorDirectiveName, name.Span(), "expected the name of a directive, found %s", name.Describe())
		return
	}
	const known = "if ifdef ifndef elif else endif define undef include error warning line pragma language"
	d := p.sink.Errorf(diag.UnknownPreprocessorDirective, name.Span(), "unknown directive '#%s'", name.Text)
	if similar := diag.Suggest(name.Text, strings.FieldsSeq(known)); similar != "" {
		d.Helpf("did you mean '#%s'?", similar)
	}
}

// message returns the text of an #error or #warning.
func (l *line) message() string {
	if len(l.tokens) == 0 {
		return "#" + l.name
	}
	return "#" + l.name + ": " + spell(l.tokens, func(t syntax.Token) string { return t.Text })
}

// spell writes out tokens with one space wherever there was any.
func spell(tokens []syntax.Token, text func(syntax.Token) string) string {
	var out strings.Builder
	for i, t := range tokens {
		if i > 0 && t.Flags&syntax.AfterSpace != 0 {
			out.WriteByte(' ')
		}
		out.WriteString(text(t))
	}
	return out.String()
}

// renumber handles `#line N ("file" | number)?` and `#line default`.
func (p *preprocessor) renumber(l *line) {
	file := p.input.file
	l.tokens = p.expandAll(l.tokens)
	if first := l.peek(); first.Kind == syntax.EOF || first.Text == "default" {
		l.next()
		p.expectEnd(l)
		file.RestoreNumbering(l.end)
		return
	}
	t, ok := p.expect(l, syntax.IntToken, "a line number")
	if !ok {
		return
	}
	number, ok := syntax.IntValue(t, p.sink)
	if !ok {
		return
	}
	path, _ := file.PresumedLine(l.end)
	switch name := l.peek(); {
	case l.accept(syntax.StringToken):
		path = name.Verbatim()
	case l.accept(syntax.IntToken):
		path = name.Text
	}
	p.expectEnd(l)
	file.Renumber(l.end, path, int(min(number, math.MaxInt32-source.MaxSize)))
}

// language handles `#language slang? VERSION`.
func (p *preprocessor) language(l *line) {
	t := l.next()
	if _, isVersion := syntax.ParseVersion(t.Text); !isVersion && t.Kind == syntax.Identifier {
		if !strings.EqualFold(t.Text, "slang") {
			p.sink.Errorf(diag.UnknownLanguage, t.Span(), "unknown language '%s'", t.Text).Helpf("write '#language slang 2026'")
			return
		}
		t = l.next()
	}
	version, ok := syntax.ParseVersion(t.Text)
	switch {
	case ok:
		p.version = version
		p.expectEnd(l)
	case t.Kind == syntax.IntToken || t.Kind == syntax.Identifier:
		p.sink.Errorf(diag.UnknownLanguageVersion, t.Span(), "unknown language version '%s'", t.Text).
			Helpf("the versions are 2018, 2025, 2026 and 202c")
	default:
		p.sink.Errorf(diag.ExpectedIntegralVersionNumber, t.Span(), "expected a language version, found %s", describe(t))
	}
}

// glslVersion handles `#version N`, which the checker takes as `import glsl;` with GLSL's rules for globals.
func (p *preprocessor) glslVersion(l *line) {
	if t := l.peek(); t.Kind != syntax.IntToken {
		p.sink.Errorf(diag.ExpectedIntegralVersionNumber, t.Span(), "expected a version number, found %s", describe(t))
		return
	}
	at := l.at.Start
	p.output = append(p.output,
		syntax.Token{Text: "import", Pos: at, Kind: syntax.Identifier},
		syntax.Token{Text: syntax.GLSLSource, Pos: at, Kind: syntax.Identifier},
		syntax.Token{Text: ";", Pos: at, Kind: syntax.Semicolon})
}
