// Package mutate changes Slang source a token, an operand or a statement at a time, for fuzzing.
// Unlike random bytes, such changes often leave a program that compiles, and so reach the back ends.
package mutate

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/syntax"
)

// Apply returns text with one to three changes, which seed decides. The seed zero changes nothing.
func Apply(text string, seed uint64) string {
	if seed == 0 {
		return text
	}
	random := rand.New(rand.NewPCG(seed, uint64(len(text))))
	for range 1 + random.IntN(2)*random.IntN(3) {
		tokens := syntax.Scan(text, 0)
		if len(tokens) < 2 {
			break
		}
		text = (&mutator{random, text, tokens[:len(tokens)-1]}).change()
	}
	return text
}

type mutator struct {
	random *rand.Rand
	text   string
	tokens []syntax.Token
}

// A run is the tokens from first to last, inclusive.
type run struct{ first, last int }

// change tries changes at random tokens until one applies.
func (m *mutator) change() string {
	changes := [...]func(at int) (run, string){
		m.swapKin, m.swapKin, m.swapName, m.swapNumber, m.swapOperand, m.wrapOperand, m.wrapStatement, m.wrapStatement, m.copyStatement, m.addModifier,
		m.addVariable, m.wrapType,
	}
	change := pick(m, changes[:])
	for range 200 {
		if old, replacement := change(m.anywhere()); replacement != "" {
			return m.text[:m.tokens[old.first].Pos] + " " + replacement + " " + m.text[m.tokens[old.last].Span().End:]
		}
	}
	return m.text
}

func pick[T any](m *mutator, list []T) T { return list[m.random.IntN(len(list))] }

func (m *mutator) anywhere() int { return m.random.IntN(len(m.tokens)) }

// near returns a token that is likely to be in the same scope.
func (m *mutator) near(at int) int { return min(max(at-60+m.random.IntN(80), 0), len(m.tokens)-1) }

func (m *mutator) spell(r run) string {
	return m.text[m.tokens[r.first].Pos:m.tokens[r.last].Span().End]
}

func (m *mutator) is(at int, kinds ...syntax.TokenKind) bool {
	return at >= 0 && at < len(m.tokens) && slices.Contains(kinds, m.tokens[at].Kind)
}

// swapKin puts another word of its family in the place of a keyword, operator, type or function.
func (m *mutator) swapKin(at int) (run, string) {
	for _, family := range families {
		if words := strings.Fields(family); slices.Contains(words, m.tokens[at].Text) {
			return run{at, at}, pick(m, words)
		}
	}
	return run{}, ""
}

// swapName takes a name that has the same kind of token after it, and so probably plays the same part.
func (m *mutator) swapName(at int) (run, string) {
	other := m.near(at)
	if !m.is(at, syntax.Identifier) || !m.is(other, syntax.Identifier) || at+1 == len(m.tokens) ||
		!m.is(other+1, m.tokens[at+1].Kind) || m.tokens[at].Text == m.tokens[other].Text {
		return run{}, ""
	}
	return run{at, at}, m.tokens[other].Text
}

func (m *mutator) swapNumber(at int) (run, string) {
	if !m.is(at, syntax.IntToken, syntax.FloatToken) {
		return run{}, ""
	}
	return run{at, at}, pick(m, strings.Fields(numbers))
}

func (m *mutator) swapOperand(at int) (run, string) {
	old, ok := m.operand(at)
	if other, found := m.operand(m.near(at)); ok && found {
		return old, m.spell(other)
	}
	return run{}, ""
}

func (m *mutator) wrapOperand(at int) (run, string) {
	if old, ok := m.operand(at); ok {
		return old, strings.ReplaceAll(pick(m, operandWrappers[:]), "$", m.spell(old))
	}
	return run{}, ""
}

func (m *mutator) wrapStatement(at int) (run, string) {
	old, ok := m.statement(at)
	if !ok {
		return run{}, ""
	}
	condition := "true"
	for range 8 {
		if operand, ok := m.operand(min(m.near(at), old.last)); ok {
			condition = "any(" + m.spell(operand) + " > 1)"
			break
		}
	}
	return old, strings.NewReplacer("$", m.spell(old), "?", condition).Replace(pick(m, statementWrappers[:]))
}

func (m *mutator) copyStatement(at int) (run, string) {
	old, ok := m.statement(at)
	if other, found := m.statement(m.near(at)); ok && found {
		return old, m.spell(other) + "\n" + m.spell(old)
	}
	return run{}, ""
}

func (m *mutator) addModifier(at int) (run, string) {
	if !m.is(at, syntax.Identifier) || !m.is(at+1, syntax.Identifier) || m.is(at-1, syntax.Hash) {
		return run{}, ""
	}
	return run{at, at}, pick(m, strings.Fields(modifiers)) + " " + m.tokens[at].Text
}

// addVariable declares a field, parameter, global or local ahead of another.
func (m *mutator) addVariable(at int) (run, string) {
	if !m.declares(at) || !m.is(at-1, syntax.Semicolon, syntax.LBrace, syntax.RBrace, syntax.LParen, syntax.Comma) {
		return run{}, ""
	}
	declaration := m.wrapped(pick(m, types[:])) + " added_" + pick(m, suffixes[:])
	if m.random.IntN(3) == 0 {
		declaration = pick(m, strings.Fields(modifiers)) + " " + declaration
	}
	if m.is(at-1, syntax.LParen, syntax.Comma) {
		return run{at, at}, declaration + ", " + m.tokens[at].Text
	}
	return run{at, at}, declaration + "; " + m.tokens[at].Text
}

func (m *mutator) wrapType(at int) (run, string) {
	if !m.declares(at) {
		return run{}, ""
	}
	return run{at, at}, m.wrapped(m.tokens[at].Text)
}

func (m *mutator) wrapped(typ string) string {
	return strings.ReplaceAll(pick(m, typeWrappers[:]), "$", typ)
}

// declares reports a type that is one word, and has a variable's name after it.
func (m *mutator) declares(at int) bool {
	return m.is(at, syntax.Identifier) && m.is(at+1, syntax.Identifier) && m.is(at+2, syntax.Semicolon, syntax.Colon, syntax.Comma, syntax.RParen, syntax.Assign)
}

// operand returns the name or number at a token, with the calls, indices and members after it, if it seems to be a value.
func (m *mutator) operand(at int) (run, bool) {
	if !m.is(at, syntax.Identifier, syntax.IntToken, syntax.FloatToken) || at == 0 ||
		m.tokens[at-1].Kind < syntax.Comma && !m.is(at-1, syntax.LParen, syntax.LBracket) && m.tokens[at-1].Text != "return" {
		return run{}, false
	}
	for last := at; ; {
		switch {
		case m.is(last+1, syntax.LParen, syntax.LBracket):
			last = m.closer(last + 1)
		case m.is(last+1, syntax.Dot) && m.is(last+2, syntax.Identifier):
			last += 2
		default:
			return run{at, last}, !m.is(last+1, syntax.Identifier)
		}
	}
}

// statement returns the statement or declaration that starts at a token.
func (m *mutator) statement(at int) (run, bool) {
	if !m.is(at-1, syntax.Semicolon, syntax.LBrace, syntax.RBrace) || !m.tokens[at].StartsLine() || m.tokens[at].Indent == 0 {
		return run{}, false
	}
	for last := at; last < len(m.tokens) && !m.is(last, syntax.RBrace, syntax.RParen); last++ {
		if m.is(last, syntax.LParen, syntax.LBracket, syntax.LBrace) {
			last = m.closer(last)
		}
		if m.is(last, syntax.Semicolon) || m.is(last, syntax.RBrace) && !m.is(last+1, syntax.Semicolon) {
			return run{at, last}, true
		}
	}
	return run{}, false
}

// closer returns the bracket that matches an opening one, or the last token.
func (m *mutator) closer(at int) int {
	for depth := 0; at < len(m.tokens)-1; at++ {
		if m.is(at, syntax.LParen, syntax.LBracket, syntax.LBrace) {
			depth++
		} else if m.is(at, syntax.RParen, syntax.RBracket, syntax.RBrace) {
			if depth--; depth == 0 {
				break
			}
		}
	}
	return at
}
