package preprocess

import (
	"maps"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
)

// Macros and repeated includes can multiply a file's size without end. Together they may handle
// baseBudget tokens, and budgetPerToken more for each token that was written.
const (
	baseBudget     = 1 << 21
	budgetPerToken = 32
	// bytesPerToken converts text that is pasted, stringized or read again into tokens.
	bytesPerToken = 8
	// A token in the output counts once for each longToken bytes, since strings are joined later.
	longToken = 64
)

// preprocessor is the state for one file and all that it includes.
type preprocessor struct {
	loader *Loader
	sink   *diag.Sink

	macros   map[string]*macro
	initials initialSet
	headers  map[string]*header
	resolved map[includeRequest]string // "" where the file was not found
	version  syntax.Version
	warnings warningState

	input   *input
	site    source.Pos // the outermost macro use in progress, which __LINE__ and __FILE__ describe
	output  []syntax.Token
	bundles [][]syntax.Token

	budget    int
	depth     int  // of macro arguments being expanded
	abandoned bool // the output would only cause misleading errors
	exhausted bool // a limit was passed, so nothing more is expanded or included
}

// input is one inclusion of a file.
type input struct {
	file         *source.File
	header       *header
	tokens       []syntax.Token // those not yet read, and the EOF
	conditionals []conditional
	inArguments  bool // the arguments of a macro are being read from it
}

// initialSet holds the first bytes of names. It spares most identifiers a map lookup.
type initialSet [256 / 64]uint64

func (s *initialSet) add(name string)      { s[name[0]/64] |= 1 << (name[0] % 64) }
func (s *initialSet) has(name string) bool { return s[name[0]/64]&(1<<(name[0]%64)) != 0 }

func newPreprocessor(l *Loader) *preprocessor {
	p := &preprocessor{
		loader:   l,
		sink:     l.Sink,
		macros:   maps.Clone(l.predefined),
		headers:  map[string]*header{},
		resolved: map[includeRequest]string{},
		version:  l.Version,
		budget:   baseBudget,
	}
	for name := range p.macros {
		p.initials.add(name)
	}
	return p
}

// run returns nil if the output is abandoned.
func (p *preprocessor) run(file *source.File, identity string, tokens []syntax.Token) []syntax.Token {
	p.output = make([]syntax.Token, 0, len(tokens))
	p.process(file, p.newHeader(identity, file, tokens), tokens)
	for _, push := range p.warnings.pushed {
		p.sink.Warnf(diag.PragmaWarningPushNotPopped, push.at, "this 'push' has no matching '#pragma warning(pop)'")
	}
	if p.abandoned {
		return nil
	}
	return append(p.output, tokens[len(tokens)-1])
}

// process appends the expansion of one inclusion to the output.
func (p *preprocessor) process(file *source.File, h *header, tokens []syntax.Token) {
	outer := p.input
	p.input, h.open = &input{file: file, header: h, tokens: tokens}, true
	p.applyWarnings(file.Base, p.warnings.policy)
	e := expander{preprocessor: p, readsFile: true}
	for t := e.next(); t.Kind != syntax.EOF; t = e.next() {
		if p.output = append(p.output, t); len(t.Text) > longToken {
			p.spend(len(t.Text) / longToken)
		}
	}
	if n := len(tokens); n > 1 && tokens[n-2].Kind == syntax.Malformed && tokens[n-2].Text[0] == '/' {
		syntax.ReportMalformed(tokens[n-2:], p.sink) // an unterminated comment, which a directive may have swallowed
	}
	for _, c := range p.input.conditionals {
		p.sink.Errorf(diag.EndOfFileInPreprocessorConditional, source.Span{Start: file.End()}, "expected '#endif' before the end of the file").
			Notef(c.opening, "to close this conditional")
	}
	p.applyWarnings(file.End(), nil)
	p.input, h.open = outer, false
}

// read returns the next token of the current file that is neither skipped nor part of a directive.
func (p *preprocessor) read() syntax.Token {
	for in := p.input; ; {
		t := in.tokens[0]
		switch {
		case t.Kind == syntax.EOF:
			return t
		case isDirective(t):
			p.directive(in.takeLine())
		default:
			if in.tokens = in.tokens[1:]; !in.skipping() {
				return t
			}
		}
	}
}

func isDirective(t syntax.Token) bool { return t.Kind == syntax.Hash && t.StartsLine() }

// spend charges work to the budget, and reports whether it may go ahead.
func (p *preprocessor) spend(tokens int) bool {
	if p.budget -= tokens; p.budget < 0 {
		p.exceed("macros and includes expand to too much code: the limit is %d tokens, and %d for each token written",
			baseBudget, budgetPerToken)
	} else if !p.loader.count(tokens, p.site) {
		p.exhausted, p.abandoned = true, true
	}
	return !p.exhausted
}

func (p *preprocessor) exceed(format string, args ...any) {
	if !p.exhausted {
		p.sink.Errorf(diag.LimitExceeded, source.Span{Start: p.site}, format, args...)
	}
	p.exhausted, p.abandoned = true, true
}
