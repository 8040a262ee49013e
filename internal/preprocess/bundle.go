package preprocess

import (
	"slices"

	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
)

// C's rules read the argument of F(F(F(...))) at every level, on the way in and on the way out. So that this takes
// linear time, a long run of tokens that a level need not look into travels as one token, whose Pos is its place in bundles.
const (
	// enclosed is all that lies between two parentheses inside an argument, before that is expanded.
	enclosed syntax.TokenKind = 254 + iota
	// settled is an expanded argument that can neither expand further nor end another argument.
	settled
)

// minBundled is the length of the shortest bundle. Tests change it.
var minBundled = 64

func isBundle(t syntax.Token) bool { return t.Kind >= enclosed }

func (p *preprocessor) bundle(kind syntax.TokenKind, tokens []syntax.Token) syntax.Token {
	p.bundles = append(p.bundles, tokens)
	return syntax.Token{Kind: kind, Pos: source.Pos(len(p.bundles) - 1), Flags: tokens[0].Flags &^ syntax.NoExpand}
}

// enclose bundles the tokens from start on, if they are many.
func (p *preprocessor) enclose(tokens []syntax.Token, start int) []syntax.Token {
	if len(tokens)-start < minBundled || !p.spend(len(tokens)-start) {
		return tokens
	}
	return append(tokens[:start], p.bundle(enclosed, slices.Clone(tokens[start:])))
}

// settle bundles an expanded argument, if it is long and can be.
func (p *preprocessor) settle(tokens []syntax.Token) []syntax.Token {
	if len(tokens) < minBundled || p.countPlain(tokens) < len(tokens) {
		return tokens
	}
	depth := 0
	for _, t := range tokens {
		switch {
		case t.Kind == syntax.LParen:
			depth++
		case depth == 0 && (t.Kind == syntax.RParen || t.Kind == syntax.Comma):
			return tokens
		case t.Kind == syntax.RParen:
			depth--
		}
	}
	if depth > 0 {
		return tokens
	}
	return []syntax.Token{p.bundle(settled, tokens)}
}

// unbundle makes the contents of a bundle the next to be read.
func (e *expander) unbundle(bundle syntax.Token) {
	if tokens := e.bundles[bundle.Pos]; e.spend(len(tokens)) {
		first := []syntax.Token{tokens[0]}
		inheritSpacing(first, bundle)
		e.frames = append(e.frames, frame{tokens: tokens[1:]}, frame{tokens: first})
	}
}

// flatten returns tokens with the contents of each bundle in its place.
func (p *preprocessor) flatten(tokens []syntax.Token) (flat []syntax.Token) {
	if !slices.ContainsFunc(tokens, isBundle) {
		return tokens
	}
	e := p.expanderOf(tokens)
	for t := e.raw(); t.Kind != syntax.EOF; t = e.raw() {
		flat = append(flat, t)
	}
	return flat
}
