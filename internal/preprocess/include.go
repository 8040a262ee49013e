package preprocess

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
)

// header is what outlasts one inclusion of a file.
type header struct {
	text  string
	guard string // a macro that, once defined, makes the whole file skipped
	once  bool
	open  bool
}

func (p *preprocessor) newHeader(path string, file *source.File, tokens []syntax.Token) *header {
	h := &header{text: file.Text, guard: includeGuard(tokens)}
	p.headers[path] = h
	p.budget += budgetPerToken * len(tokens)
	return h
}

// includeGuard returns NAME if tokens are one `#ifndef NAME` to `#endif` with no other branch.
func includeGuard(tokens []syntax.Token) string {
	if len(tokens) < 3 || !isDirective(tokens[0]) || tokens[1].Text != "ifndef" {
		return ""
	}
	depth := 0
	for i, t := range tokens {
		if !isDirective(t) || tokens[i+1].StartsLine() {
			continue
		}
		switch name := tokens[i+1].Text; {
		case opensConditional(name):
			depth++
		case depth > 1 && name == "endif":
			depth--
		case name == "endif" && tokens[i+2].Kind == syntax.EOF:
			return tokens[2].Text
		case depth == 1 && (name == "endif" || name == "else" || name == "elif"):
			return ""
		}
	}
	return ""
}

// include handles `#include "name"` and `#include <name>`, which a macro may spell.
func (p *preprocessor) include(l *line) {
	path, at, ok := p.findInclude(l)
	if !ok {
		p.abandoned = true
		return
	}
	h := p.headers[path]
	switch {
	case p.exhausted || h != nil && (h.once || p.macros[h.guard] != nil):
		return
	case p.input.inArguments:
		p.sink.Errorf(diag.ErrorParsingToMacroInvocationArgument, l.at, "'#include' cannot stand among the arguments of a macro")
		p.abandoned = true
		return
	case h != nil && h.open:
		p.sink.Errorf(diag.CyclicInclude, at, "'%s' includes itself", path).Helpf("start it with '#pragma once'")
		return
	}
	var tokens []syntax.Token
	file := p.open(path, h, at)
	if file != nil {
		tokens = p.loader.scan(file)
	}
	if tokens == nil {
		p.abandoned = true
		return
	}
	if h == nil {
		h = p.newHeader(path, file, tokens)
	} else {
		p.spend(len(tokens))
	}
	p.process(file, h, tokens)
	p.applyWarnings(l.end, p.warnings.policy)
}

// open gives each inclusion its own positions, since #line and #pragma warning may differ between them.
func (p *preprocessor) open(path string, h *header, at source.Span) *source.File {
	const costOfSearch = 8 // in tokens
	switch {
	case h == nil:
		return p.loader.read(path, at)
	case p.spend(costOfSearch + len(h.text)/bytesPerToken):
		return p.loader.add(path, h.text, at)
	}
	return nil
}

func (p *preprocessor) findInclude(l *line) (path string, at source.Span, ok bool) {
	if l.peek().Kind == syntax.Identifier {
		l.tokens = p.expandAll(l.tokens)
	}
	var name string
	first := l.peek()
	closing := slices.IndexFunc(l.tokens, func(t syntax.Token) bool { return t.Kind == syntax.Greater })
	if first.Kind == syntax.Less && closing > 0 {
		name, at = spell(l.tokens[1:closing], func(t syntax.Token) string { return t.Text }), first.Span().To(l.tokens[closing].Span())
		l.tokens = l.tokens[closing+1:]
	} else if _, ok = p.expect(l, syntax.StringToken, `"file" or <file>`); ok {
		name, at = first.Verbatim(), first.Span()
	} else {
		return "", at, false
	}
	p.expectEnd(l)

	request := includeRequest{name, p.input.file.Path, first.Kind == syntax.Less}
	if path, ok = p.resolveOnce(request); !ok {
		help := "it is looked for beside this file, and in each directory given with -I"
		if first.Kind == syntax.Less && strings.HasSuffix(name, ".h") {
			help += `; for a header of C's, write 'import "` + name + `";'`
		}
		p.sink.Errorf(diag.IncludeFailed, at, "cannot find the include file '%s'", name).Helpf("%s", help)
	}
	return path, at, ok
}

type includeRequest struct {
	name, from       string
	searchPathsFirst bool
}

// resolve returns "" if there is no such file.
func (l *Loader) resolve(r includeRequest) string {
	if r.searchPathsFirst {
		if path, ok := l.search(r.name); ok {
			return path
		}
	}
	path, _ := l.Find(r.name, r.from)
	return path
}

func (p *preprocessor) resolveOnce(r includeRequest) (path string, ok bool) {
	path, isKnown := p.resolved[r]
	if !isKnown {
		path = p.loader.resolve(r)
		if p.resolved[r] = path; p.loader.recording != nil {
			p.loader.recording.includes = append(p.loader.recording.includes, resolution{r, path})
		}
	}
	return path, path != ""
}
