package preprocess

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/syntax"
)

// expander reads tokens and replaces the macros among them, by C's rules.
type expander struct {
	*preprocessor
	frames       []frame
	readsFile    bool // the current file continues where the frames end
	keepsSettled bool // such bundles are passed on whole
}

// frame is the unread part of a macro's expansion, or of a list of tokens.
type frame struct {
	tokens []syntax.Token
	macro  *macro
}

func (p *preprocessor) expanderOf(tokens []syntax.Token) expander {
	return expander{preprocessor: p, frames: []frame{{tokens: tokens}}}
}

// macroNamed returns the macro that t may expand, or nil.
func (p *preprocessor) macroNamed(t syntax.Token) *macro {
	if t.Kind != syntax.Identifier || t.Flags&syntax.NoExpand != 0 || !p.initials.has(t.Text) {
		return nil
	}
	return p.macros[t.Text]
}

// expandAll expands tokens as if nothing followed them.
func (p *preprocessor) expandAll(tokens []syntax.Token) []syntax.Token {
	return p.flatten(p.expandArgument(tokens))
}

// expandArgument is expandAll, but leaves settled bundles.
func (p *preprocessor) expandArgument(tokens []syntax.Token) []syntax.Token {
	plain := p.countPlain(tokens)
	if plain == len(tokens) {
		return tokens
	}
	if p.depth++; p.depth > syntax.MaxNesting {
		p.exceed("macro arguments are nested more than %d levels deep", syntax.MaxNesting)
	}
	expanded := tokens[:plain:plain]
	e := p.expanderOf(tokens[plain:])
	e.keepsSettled = true
	for t := e.next(); t.Kind != syntax.EOF; t = e.next() {
		rest := e.plainRun()
		expanded = append(append(slices.Grow(expanded, 1+len(rest)), t), rest...)
	}
	p.depth--
	return expanded
}

// countPlain counts the tokens before the first that names a macro, or may hold one.
func (p *preprocessor) countPlain(tokens []syntax.Token) int {
	for i := range tokens {
		if tokens[i].Kind == syntax.Identifier && p.macroNamed(tokens[i]) != nil || tokens[i].Kind == enclosed {
			return i
		}
	}
	return len(tokens)
}

// plainRun reads the tokens of the innermost frame up to the first that names a macro.
func (e *expander) plainRun() []syntax.Token {
	f := e.top()
	if f == nil {
		return nil
	}
	run := f.tokens[:e.countPlain(f.tokens)]
	f.tokens = f.tokens[len(run):]
	return run
}

// top drops the frames that have been read, and returns the innermost other one, or nil.
func (e *expander) top() *frame {
	for n := len(e.frames); n > 0; n-- {
		f := &e.frames[n-1]
		if len(f.tokens) > 0 {
			return f
		}
		if f.macro != nil {
			f.macro.busy = false
		}
		e.frames = e.frames[:n-1]
	}
	return nil
}

// raw returns the next token without expanding it.
func (e *expander) raw() syntax.Token {
	t := e.take()
	for ; t.Kind == enclosed || t.Kind == settled && !e.keepsSettled; t = e.take() {
		e.unbundle(t)
	}
	return t
}

// take is raw, but may give any bundle.
func (e *expander) take() syntax.Token {
	f := e.top()
	if f == nil {
		if e.readsFile {
			return e.read()
		}
		return syntax.Token{}
	}
	t := f.tokens[0]
	f.tokens = f.tokens[1:]
	if m := e.macroNamed(t); m != nil && m.busy {
		t.Flags |= syntax.NoExpand
	}
	return t
}

func (e *expander) atArguments() bool {
	for f := e.top(); f != nil; f = e.top() {
		if !isBundle(f.tokens[0]) {
			return f.tokens[0].Kind == syntax.LParen
		}
		e.unbundle(e.take())
	}
	return e.readsFile && e.input.tokens[0].Kind == syntax.LParen
}

// next returns the next token that is no macro use.
func (e *expander) next() syntax.Token {
	for {
		t := e.raw()
		m := e.macroNamed(t)
		if m == nil || e.exhausted {
			return t
		}
		if e.readsFile && len(e.frames) == 0 {
			e.site = t.Pos
		}
		if m.builtin != nil {
			value := syntax.Scan(m.builtin(e.preprocessor), t.Pos)[0]
			value.Flags = t.Flags
			e.spend(len(value.Text) / bytesPerToken)
			return value
		}
		var args [][]syntax.Token
		if m.functionLike {
			if !e.atArguments() {
				return t
			}
			var ok bool
			if args, ok = e.arguments(m); !ok {
				return placeholder(t)
			}
		}
		tokens := e.substitute(m, args)
		inheritSpacing(tokens, t)
		e.frames, m.busy = append(e.frames, frame{tokens, m}), true
	}
}

// inheritSpacing makes tokens stand where the token that they replace stood.
func inheritSpacing(tokens []syntax.Token, replaced syntax.Token) {
	if len(tokens) > 0 {
		tokens[0].Flags = tokens[0].Flags&syntax.NoExpand | replaced.Flags&^syntax.NoExpand
	}
}

// arguments reads the parenthesized list after a use of m, and returns one argument for each parameter.
func (e *expander) arguments(m *macro) (args [][]syntax.Token, ok bool) {
	open, site, wasInArguments := e.raw(), e.site, e.input.inArguments
	e.input.inArguments = true
	defer func() { e.site, e.input.inArguments = site, wasInArguments }() // a directive among them moves the site
	all := make([]syntax.Token, 0, e.argumentsLength())
	opened := make([]int, 0, 8) // where the contents of each open parenthesis start
	for start, depth := 0, 1; depth > 0; {
		t := e.take()
		switch t.Kind {
		case enclosed:
			if depth == 1 {
				e.unbundle(t)
				continue
			}
		case syntax.EOF:
			if !e.exhausted {
				e.sink.Errorf(diag.ErrorParsingToMacroInvocationArgument, open.Span(), "the arguments of macro '%s' have no closing ')'", m.name.Text)
			}
			return nil, false
		case syntax.LParen:
			depth, opened = depth+1, append(opened, len(all)+1)
		case syntax.RParen:
			if depth--; depth > 0 {
				all, opened = e.enclose(all, opened[depth-1]), opened[:depth-1]
			}
		}
		inTail := m.variadic && len(args) == m.params-1
		if depth == 0 || depth == 1 && t.Kind == syntax.Comma && !inTail {
			args, start = append(args, all[start:len(all):len(all)]), len(all)
		} else {
			all = append(all, t)
		}
	}
	switch {
	case !e.spend(len(all)):
		return nil, false
	case m.params == 0 && len(args) == 1 && len(all) == 0:
		return nil, true
	case m.variadic && len(args) == m.params-1:
		return append(args, nil), true
	case len(args) != m.params:
		e.reportArgumentCount(m, open, len(args))
		return nil, false
	}
	return args, true
}

// argumentsLength counts the tokens before the ')' that ends a list, as far as the innermost frame goes.
func (e *expander) argumentsLength() int {
	if len(e.frames) == 0 {
		return 0
	}
	tokens, depth := e.frames[len(e.frames)-1].tokens, 1
	for i := range tokens {
		switch tokens[i].Kind {
		case syntax.LParen:
			depth++
		case syntax.RParen:
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return len(tokens)
}

func (e *expander) reportArgumentCount(m *macro, open syntax.Token, given int) {
	bound, wanted, noun := "", m.params, "arguments"
	if m.variadic {
		bound, wanted = "at least ", wanted-1
	}
	if wanted == 1 {
		noun = "argument"
	}
	e.sink.Errorf(diag.WrongNumberOfArgumentsToMacro, open.Span(), "macro '%s' takes %s%d %s, but is given %d",
		m.name.Text, bound, wanted, noun, given).
		Notef(m.name.Span(), "it is defined here")
}

// substitute returns the body of m with its parameters replaced, and its '#' and '##' applied.
func (p *preprocessor) substitute(m *macro, args [][]syntax.Token) []syntax.Token {
	out := make([]syntax.Token, 0, len(m.body))
	expanded := make([][]syntax.Token, len(args))
	operandStart := 0 // of the left operand of a '##', which may be empty
	for i, part := range m.body {
		tokens := []syntax.Token{part.token}
		switch {
		case part.param < 0:
		case part.stringize:
			tokens[0] = p.stringize(p.flatten(args[part.param]), part.token)
		case part.paste != nil || i+1 < len(m.body) && m.body[i+1].paste != nil:
			tokens = p.flatten(args[part.param])
		default:
			if expanded[part.param] == nil {
				expanded[part.param] = p.settle(p.expandArgument(args[part.param]))
			}
			tokens = expanded[part.param]
		}
		if !p.spend(1 + len(tokens)) {
			return nil
		}
		switch last := len(out) - 1; {
		case part.paste == nil:
			operandStart = len(out)
			out = append(slices.Grow(out, len(tokens)+len(m.body)-i-1), tokens...)
			inheritSpacing(out[operandStart:], part.token)
		case last < operandStart:
			out = append(out, tokens...)
		case m.variadic && part.param == m.params-1 && out[last].Kind == syntax.Comma:
			if out = append(out, tokens...); len(tokens) == 0 { // `, ## __VA_ARGS__` drops the comma with the arguments
				out = out[:last]
			}
		case len(tokens) > 0:
			out = append(append(out[:last], p.paste(out[last], *part.paste, tokens[0])...), tokens[1:]...)
		}
	}
	return out
}

func (p *preprocessor) stringize(tokens []syntax.Token, hash syntax.Token) syntax.Token {
	text := spell(tokens, func(t syntax.Token) string {
		if !p.spend(1 + len(t.Text)/bytesPerToken) {
			return ""
		}
		return escape(t.Text)
	})
	return syntax.Token{Text: `"` + text + `"`, Pos: hash.Pos, Kind: syntax.StringToken}
}

// paste joins two tokens into one, or leaves them if that gives no single token.
func (p *preprocessor) paste(left, operator, right syntax.Token) []syntax.Token {
	if !p.spend((len(left.Text) + len(right.Text)) / bytesPerToken) {
		return nil
	}
	tokens := syntax.Scan(left.Text+right.Text, 0)
	if len(tokens) != 2 || tokens[0].Kind == syntax.Malformed {
		p.sink.Warnf(diag.InvalidTokenPasteResult, operator.Span(), "pasting %s and %s does not give one token", left.Describe(), right.Describe())
		return []syntax.Token{left, right}
	}
	tokens[0].Pos, tokens[0].Flags = operator.Pos, left.Flags&^syntax.NoExpand
	return tokens[:1]
}
