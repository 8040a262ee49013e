package ir

import (
	"iter"
	"strings"

	"github.com/slango-lang/slango/internal/source"
)

// PlainName returns the name of a function as people know it, without the ".2" that tells namesakes apart.
func PlainName(name string) string {
	if base, ok := strings.CutSuffix(strings.TrimRight(name, "0123456789"), "."); ok {
		return base
	}
	return name
}

// Frames yields the calls that an instruction of f stands in, innermost first: the name of each
// function that was inlined and then that of f, with the place in it.
func (in *Inst) Frames(f string) iter.Seq2[string, source.Span] {
	return func(yield func(string, source.Span) bool) {
		at := in.Span
		for site := in.Inlined; site != nil; site = site.Inlined {
			if !yield(site.Callee, at) {
				return
			}
			at = site.Span
		}
		yield(f, at)
	}
}

// UsersSpan returns the innermost of an instruction's Frames that is in the user's own code.
// If they are all built in, the result is its Span and false.
func (in *Inst) UsersSpan(files *source.Set) (source.Span, bool) {
	for _, at := range in.Frames("") {
		if file := files.File(at.Start); file != nil && !file.Builtin {
			return at, true
		}
	}
	return in.Span, false
}

// Blame returns where to report a fault of an instruction of f: the innermost place on the way to it that the user wrote.
func (f *Func) Blame(in *Inst) source.Span {
	at := in.Span
	for site := in.Inlined; site != nil; site = site.Inlined {
		if !site.Builtin {
			return at
		}
		at = site.Span
	}
	if f.Builtin && f.Origin != (source.Span{}) {
		return f.Origin
	}
	return at
}
