package preprocess

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
)

// conditional is an #if whose #endif is still to come.
type conditional struct {
	opening source.Span
	elseAt  source.Span
	state   branchState
}

type branchState uint8

const (
	searching branchState = iota // no branch has been taken
	taking
	finished // an earlier branch was taken
	dormant  // the whole conditional lies in skipped text
)

func (in *input) skipping() bool {
	n := len(in.conditionals)
	return n > 0 && in.conditionals[n-1].state != taking
}

func opensConditional(name string) bool { return name == "if" || name == "ifdef" || name == "ifndef" }

// conditionalDirective handles the directives that count in skipped text too, and reports whether l is one.
func (p *preprocessor) conditionalDirective(l *line) bool {
	in := p.input
	if opensConditional(l.name) {
		c := conditional{opening: l.at, state: dormant}
		if !in.skipping() {
			c.state = p.test(l)
		}
		in.conditionals = append(in.conditionals, c)
		return true
	}
	if l.name != "elif" && l.name != "else" && l.name != "endif" {
		return false
	}
	last := len(in.conditionals) - 1
	if last < 0 {
		p.sink.Errorf(diag.DirectiveWithoutIf, l.at, "'#%s' without '#if'", l.name)
		return true
	}
	c := &in.conditionals[last]
	if l.name != "elif" && c.state != dormant {
		p.expectEnd(l)
	}
	if l.name == "endif" {
		in.conditionals = in.conditionals[:last]
	} else {
		p.nextBranch(c, l)
	}
	return true
}

// nextBranch handles #elif and #else.
func (p *preprocessor) nextBranch(c *conditional, l *line) {
	if c.elseAt.Start != 0 {
		p.sink.Errorf(diag.DirectiveAfterElse, l.at, "'#%s' after '#else'", l.name).Notef(c.elseAt, "the '#else' is here")
	}
	switch c.state {
	case searching:
		c.state = p.test(l)
	case taking:
		c.state = finished
	}
	if l.name == "else" {
		c.elseAt = l.at
	}
}

// test decides whether the branch that l opens is taken.
func (p *preprocessor) test(l *line) branchState {
	holds := true
	switch {
	case l.name == "else":
	case l.name == "elif" && len(l.tokens) == 0:
		p.sink.Warnf(diag.DirectiveExpectsExpression, l.at, "'#elif' has no condition, and is read as '#else'")
	case l.name == "if" || l.name == "elif":
		holds = p.evaluate(l) != 0
	default:
		name, ok := p.expect(l, syntax.Identifier, "a macro name")
		if ok {
			p.expectEnd(l)
		}
		holds = ok && (p.macros[name.Text] != nil) == (l.name == "ifdef")
	}
	if holds {
		return taking
	}
	return searching
}
