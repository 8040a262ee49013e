package ctext

import (
	"iter"
	"strconv"
	"strings"
)

// Kind is what a Piece stands for.
type Kind uint8

// The kinds of piece.
const (
	Literal      Kind = iota
	Argument          // $0
	Rest              // $*0: the arguments from that one on
	ArgumentType      // $T0
	ScalarType        // $S0
	ElementCount      // $N0
	ResultType        // $TR
	Unknown           // any other `$`
)

// Piece is a stretch of the text of an `__intrinsic_asm`.
type Piece struct {
	Kind  Kind
	Index int // of the argument
	Text  string
}

// Pieces splits text at its macros.
func Pieces(text string) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for rest := text; rest != ""; {
			piece := Piece{Text: rest[:until(rest, "$")]}
			if piece.Text == "" {
				piece = macro(rest)
			}
			if rest = rest[len(piece.Text):]; !yield(piece) {
				return
			}
		}
	}
}

func macro(text string) Piece {
	if strings.HasPrefix(text, "$TR") {
		return Piece{Kind: ResultType, Text: "$TR"}
	}
	kind, start := Argument, 1
	if len(text) > 1 {
		if i := strings.IndexByte("*TSN", text[1]); i >= 0 {
			kind, start = Rest+Kind(i), 2
		}
	}
	end := len(text) - len(strings.TrimLeft(text[start:], "0123456789"))
	index, err := strconv.Atoi(text[start:end])
	if err != nil {
		return Piece{Kind: Unknown, Text: text[:min(2, len(text))]}
	}
	return Piece{kind, index, text[:end]}
}

// Member reads the start of text that follows an argument as `.name` or `->name`, which may come after a `)`.
// It returns what precedes the name, the name, and the rest. The name is empty if there is none.
func Member(text string) (selector, name, rest string) {
	for _, selector := range [...]string{".", "->", ").", ")->"} {
		if after, ok := strings.CutPrefix(text, selector); ok {
			return selector, after[:wordLength(after)], after[wordLength(after):]
		}
	}
	return "", "", text
}
