package preprocess

import (
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
)

// warningState is what the `#pragma warning` directives have said so far.
type warningState struct {
	policy *diag.Policy
	pushed []pushedPolicy
	used   bool
}

type pushedPolicy struct {
	policy *diag.Policy
	at     source.Span
}

func (p *preprocessor) applyWarnings(from source.Pos, policy *diag.Policy) {
	if !p.warnings.used {
		return
	}
	p.sink.SetPolicyFrom(from, policy)
	if made := p.loader.recording; made != nil {
		made.policies = append(made.policies, policyChange{from, policy})
	}
}

func (p *preprocessor) pragma(l *line) {
	switch name := l.next(); {
	case name.Kind != syntax.Identifier:
		p.sink.Errorf(diag.ExpectedPragmaDirectiveName, name.Span(), "expected a name after '#pragma', found %s", describe(name))
	case name.Text == "once":
		p.input.header.once = true
	case name.Text == "warning":
		l.name, l.tokens = "pragma warning", p.expandAll(l.tokens)
		p.pragmaWarning(l)
	default:
		p.sink.Warnf(diag.UnknownPragmaDirectiveIgnored, name.Span(), "unknown '#pragma %s' is ignored", name.Text)
	}
}

// pragmaWarning handles `(push)`, `(pop)` and `(specifier : id... ; ...)`.
func (p *preprocessor) pragmaWarning(l *line) {
	if _, ok := p.expect(l, syntax.LParen, "'('"); !ok {
		return
	}
	w := &p.warnings
	w.used = true
	var suppressed []diag.Code
	for more := true; more; more = l.accept(syntax.Semicolon) && l.peek().Kind != syntax.RParen {
		specifier, ok := p.expect(l, syntax.Identifier, "a specifier such as 'disable'")
		switch {
		case !ok:
			return
		case specifier.Text == "push":
			w.pushed = append(w.pushed, pushedPolicy{w.policy, specifier.Span()})
			_ = l.accept(syntax.Comma) && l.accept(syntax.IntToken) // a warning level, which Slang lacks
		case specifier.Text == "pop":
			p.popWarnings(specifier)
		case specifier.Text == "suppress":
			suppressed = append(suppressed, p.warningCodes(l)...)
		default:
			p.setWarnings(specifier, p.warningCodes(l))
		}
	}
	if _, ok := p.expect(l, syntax.RParen, "')'"); ok {
		p.expectEnd(l)
	}
	p.applyWarnings(l.end, w.policy)
	if len(suppressed) > 0 {
		p.suppress(l, suppressed)
	}
}

func (p *preprocessor) popWarnings(specifier syntax.Token) {
	w := &p.warnings
	if last := len(w.pushed) - 1; last >= 0 {
		w.policy, w.pushed = w.pushed[last].policy, w.pushed[:last]
		return
	}
	p.sink.Warnf(diag.PragmaWarningPopEmpty, specifier.Span(), "this 'pop' has no matching '#pragma warning(push)'")
}

// warningCodes parses `':' id*`. Names and numbers that mean nothing here may be another compiler's.
func (p *preprocessor) warningCodes(l *line) (codes []diag.Code) {
	p.expect(l, syntax.Colon, "':'")
	for t := l.peek(); l.accept(syntax.IntToken) || l.accept(syntax.Identifier) || l.accept(syntax.Comma); t = l.peek() {
		if code, ok := diag.ParseCode(t.Text); ok {
			codes = append(codes, code)
		}
	}
	return codes
}

func (p *preprocessor) setWarnings(specifier syntax.Token, codes []diag.Code) {
	var action diag.Action
	switch specifier.Text {
	case "default":
		action = diag.Default
	case "disable":
		action = diag.Disable
	case "error":
		action = diag.Promote
	case "once":
		action = diag.Once
	default:
		p.sink.Warnf(diag.PragmaWarningUnknownSpecifier, specifier.Span(), "unknown specifier '%s' is ignored", specifier.Text).
			Helpf("the specifiers are default, disable, error, once, suppress, push and pop")
		return
	}
	for _, code := range codes {
		p.warnings.policy = p.warnings.policy.With(code, action)
	}
}

// suppress disables codes on the next line that has a token.
func (p *preprocessor) suppress(l *line, codes []diag.Code) {
	file, next := p.input.file, p.input.tokens[0]
	if next.Kind == syntax.EOF || isDirective(next) {
		p.sink.Warnf(diag.PragmaWarningSuppressCannotIdentifyNextLine, l.at, "no line of code follows for 'suppress' to apply to")
		return
	}
	policy := p.warnings.policy
	for _, code := range codes {
		policy = policy.With(code, diag.Disable)
	}
	rest, _, _ := strings.Cut(file.Text[next.Pos-file.Base:], "\n")
	p.applyWarnings(next.Pos, policy)
	p.applyWarnings(next.Pos+source.Pos(len(rest)), p.warnings.policy)
}
