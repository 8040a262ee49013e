package preprocess

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/syntax"
)

// evaluator computes the condition of an #if. Slang does so in 'int', whatever a literal's suffix.
type evaluator struct {
	expander
	line   *line
	tok    syntax.Token
	nested int
	unused bool // inside an operand whose value `&&`, `||` or `?:` does not need
	failed bool
}

// evaluate returns 0 after an error.
func (p *preprocessor) evaluate(l *line) int32 {
	e := evaluator{expander: p.expanderOf(l.tokens), line: l}
	e.advance()
	value := e.conditional()
	if e.tok.Kind != syntax.EOF {
		e.failf(diag.UnexpectedTokensAfterDirective, "expected an operator, found %s", e.tok.Describe())
	}
	if e.failed {
		return 0
	}
	return value
}

func (e *evaluator) advance() { e.setToken(e.next()) }

func (e *evaluator) setToken(t syntax.Token) {
	if e.tok = t; t.Kind == syntax.EOF {
		e.tok.Pos = e.line.end
	}
}

// failf reports the first error, at the current token, and ends the line.
func (e *evaluator) failf(code diag.Code, format string, args ...any) {
	if !e.failed && e.tok != placeholder(e.tok) {
		e.sink.Errorf(code, e.tok.Span(), format, args...)
	}
	for e.failed = true; e.tok.Kind != syntax.EOF; {
		e.setToken(e.raw())
	}
}

func (e *evaluator) expect(kind syntax.TokenKind, code diag.Code) {
	if e.tok.Kind != kind {
		e.failf(code, "expected '%s', found %s", kind.Spelling(), describe(e.tok))
	}
	e.advance()
}

// operand evaluates by parse one level deeper; needed says whether the value matters.
func (e *evaluator) operand(needed bool, parse func() int32) int32 {
	if e.nested == syntax.MaxNesting {
		e.failf(diag.LimitExceeded, "condition is nested more than %d levels deep", syntax.MaxNesting)
		return 0
	}
	outer := e.unused
	e.nested, e.unused = e.nested+1, outer || !needed
	value := parse()
	e.nested, e.unused = e.nested-1, outer
	return value
}

func (e *evaluator) conditional() int32 {
	condition := e.infix(syntax.PrecOr)
	if e.tok.Kind != syntax.Question {
		return condition
	}
	e.advance()
	then := e.operand(condition != 0, e.conditional)
	e.expect(syntax.Colon, diag.ExpectedTokenInPreprocessorExpression)
	if otherwise := e.operand(condition == 0, e.conditional); condition == 0 {
		return otherwise
	}
	return then
}

func (e *evaluator) infix(loosest syntax.Precedence) int32 {
	x := e.unary()
	for e.tok.Kind.Precedence() >= loosest {
		op := e.tok
		e.advance()
		decided := op.Kind == syntax.AmpAmp && x == 0 || op.Kind == syntax.PipePipe && x != 0
		y := e.operand(!decided, func() int32 { return e.infix(op.Kind.Precedence() + 1) })
		x = e.apply(op, x, y)
	}
	return x
}

func (e *evaluator) apply(op syntax.Token, x, y int32) int32 {
	switch op.Kind {
	case syntax.AmpAmp:
		return truth(x != 0 && y != 0)
	case syntax.PipePipe:
		return truth(x != 0 || y != 0)
	case syntax.Slash, syntax.Percent:
		if y == 0 && !e.unused && !e.failed {
			e.sink.Errorf(diag.DivideByZeroInPreprocessorExpression, op.Span(), "division by zero in a condition")
		}
	}
	operation := scalar.Add
	for operation.String() != op.Text {
		operation++
	}
	return int32(scalar.Binary(operation, scalar.Int32, scalar.Bits(x), scalar.Bits(y)))
}

func truth(b bool) int32 { return int32(scalar.FromBool(b)) }

func (e *evaluator) unary() int32 {
	op := e.tok.Kind
	if op != syntax.Plus && op != syntax.Minus && op != syntax.Not && op != syntax.Tilde {
		return e.primary()
	}
	e.advance()
	switch x := e.operand(true, e.unary); op {
	case syntax.Minus:
		return -x
	case syntax.Not:
		return truth(x == 0)
	case syntax.Tilde:
		return ^x
	default:
		return x
	}
}

func (e *evaluator) primary() int32 {
	switch t := e.tok; {
	case t.Kind == syntax.LParen:
		e.advance()
		value := e.operand(true, e.conditional)
		e.expect(syntax.RParen, diag.ExpectedTokenInPreprocessorExpression)
		return value
	case t.Kind == syntax.IntToken:
		e.advance()
		value, _ := syntax.IntValue(t, e.sink)
		return int32(value)
	case t.Kind == syntax.CharToken:
		e.advance()
		return int32(syntax.CharValue(t, e.sink))
	case t.Text == "defined":
		return truth(e.macros[e.queriedName()] != nil)
	case t.Text == "__has_feature":
		e.queriedName()
		return 0 // slango has none of the optional features that HLSL compilers are asked about
	case t.Kind == syntax.Identifier:
		if !e.unused {
			e.sink.Warnf(diag.UndefinedIdentifierInPreprocessorExpression, t.Span(), "'%s' is not a macro, and counts as 0", t.Text)
		}
		e.advance()
		return 0
	}
	e.failf(diag.SyntaxErrorInPreprocessorExpression, "expected an integer expression, found %s", describe(e.tok))
	return 0
}

// queriedName reads the `NAME` or `(NAME)` after the current token, without expanding it.
func (e *evaluator) queriedName() string {
	query := e.tok.Text
	e.setToken(e.raw())
	parenthesized := e.tok.Kind == syntax.LParen
	if parenthesized {
		e.setToken(e.raw())
	}
	name := e.tok
	if name.Kind != syntax.Identifier {
		e.failf(diag.ExpectedTokenInDefinedExpression, "expected a name after '%s', found %s", query, describe(name))
	}
	if e.advance(); parenthesized {
		e.expect(syntax.RParen, diag.ExpectedTokenInDefinedExpression)
	}
	return name.Text
}
