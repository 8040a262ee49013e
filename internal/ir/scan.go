package ir

import (
	"fmt"
	"strconv"
	"strings"
)

// token is a word, a string, a name with its sigil, or punctuation.
type token struct {
	kind   byte   // one of the constants below, or the sigil or punctuation itself
	text   string // without sigil or quotes
	offset int
}

const (
	endToken    = 0
	wordToken   = 'w'
	stringToken = '"'
	arrowToken  = 'a'
)

// scanner reads the text form. After its first error it gives only endToken, which ends every loop.
type scanner struct {
	text   string
	offset int // after tok
	tok    token
	err    error
}

func (s *scanner) failAt(offset int, format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf("line %d: %s", 1+strings.Count(s.text[:offset], "\n"), fmt.Sprintf(format, args...))
	}
	s.offset = len(s.text)
	s.tok = token{kind: endToken, offset: s.offset}
}

func (s *scanner) failExpected(what string) {
	found := strconv.Quote(s.text[s.tok.offset:s.offset])
	if s.tok.kind == endToken {
		found = "the end of the text"
	}
	s.failAt(s.tok.offset, "expected %s, found %s", what, found)
}

// next returns the current token and moves past it.
func (s *scanner) next() token {
	previous := s.tok
	rest := strings.TrimLeft(s.text[s.offset:], " \t\r")
	if strings.HasPrefix(rest, "//") {
		comment, _, _ := strings.Cut(rest, "\n")
		rest = rest[len(comment):]
	}
	s.offset = len(s.text) - len(rest)
	s.tok = token{kind: endToken, offset: s.offset}
	if rest != "" {
		s.scan(rest)
	}
	return previous
}

func (s *scanner) scan(rest string) {
	switch c := rest[0]; {
	case strings.HasPrefix(rest, "->"):
		s.tok.kind = arrowToken
		s.offset += 2
	case isWordByte(c):
		s.scanName(wordToken)
	case c == '"':
		s.scanName(stringToken)
	case strings.IndexByte("%@$^", c) >= 0:
		s.offset++
		s.scanName(c)
	case strings.IndexByte("\n()[]{}<>,:=*", c) >= 0:
		s.tok.kind = c
		s.offset++
	default:
		s.failAt(s.offset, "unexpected character %q", c)
	}
}

func (s *scanner) scanName(kind byte) {
	rest := s.text[s.offset:]
	s.tok.kind = kind
	if n := wordLength(rest); n > 0 {
		s.tok.text = rest[:n]
		s.offset += n
		return
	}
	quoted, err := strconv.QuotedPrefix(rest)
	if err == nil {
		s.tok.text, err = strconv.Unquote(quoted)
	}
	s.offset += len(quoted)
	if err != nil {
		s.failAt(s.offset, "malformed name or string")
	}
}

func (s *scanner) accept(kind byte) bool {
	if s.tok.kind != kind {
		return false
	}
	s.next()
	return true
}

func (s *scanner) acceptWord(word string) bool { return s.tok.text == word && s.accept(wordToken) }

// acceptOneOf returns the index of the word that it accepts, or -1.
func (s *scanner) acceptOneOf(words []string) int {
	for i, word := range words {
		if s.acceptWord(word) {
			return i
		}
	}
	return -1
}

func (s *scanner) expect(kind byte) token {
	if s.tok.kind != kind {
		s.failExpected(describe(kind))
	}
	return s.next()
}

func describe(kind byte) string {
	switch kind {
	case wordToken:
		return "a word"
	case stringToken:
		return "a string"
	case '\n':
		return "the end of the line"
	}
	return strconv.QuoteRune(rune(kind))
}

// list reads one or more items with commas between them.
func (s *scanner) list(item func()) {
	for item(); s.accept(','); {
		item()
	}
}

// enclosed reads a list, which may be empty, and its brackets.
func (s *scanner) enclosed(opening, closing byte, item func()) {
	s.expect(opening)
	if s.tok.kind != closing {
		s.list(item)
	}
	s.expect(closing)
}

// lines reads one item from each line that is not blank, up to a token of kind end.
func (s *scanner) lines(end byte, item func()) {
	for s.tok.kind != end && s.tok.kind != endToken {
		if s.accept('\n') {
			continue
		}
		if item(); s.tok.kind != end {
			s.expect('\n')
		}
	}
}

func (s *scanner) number() int {
	tok := s.expect(wordToken)
	n, err := strconv.ParseUint(tok.text, 10, strconv.IntSize-1)
	if err != nil {
		s.failAt(tok.offset, "expected a count, found %q", tok.text)
		return 0
	}
	return int(n)
}
