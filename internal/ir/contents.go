package ir

import (
	"iter"
	"slices"
)

// contents sums up a function, so that a pass need not walk one that has nothing for it. A large module does not
// fit a processor's caches, and then such walks cost more than all the rest.
//
// It covers every instruction of the function, and perhaps some that are gone. A Builder keeps it so. Code that moves
// instructions between functions, or changes the Op of one, calls Note or Survey. The verifier checks that.
type contents struct {
	ops       [opCount/64 + 1]uint64
	isFlagged bool
}

// isUbiquitous reports the operations that any function may have, so that instructions can be turned into them unnoted.
func isUbiquitous(op Op) bool {
	switch op {
	case OpBlock, OpExit, OpContinue, OpReturn, OpUnreachable, OpLoad, OpStore, OpField, OpMake:
		return true
	}
	return false
}

// Note records that f has in.
func (f *Func) Note(in *Inst) {
	f.contents.ops[in.Op/64] |= 1 << (in.Op % 64)
	f.contents.isFlagged = f.contents.isFlagged || in.Flags&Flagged != 0
}

// Adopt gives an instruction the next ID of f, and notes it.
func (f *Func) Adopt(in *Inst) {
	in.ID = f.InstCount
	f.InstCount++
	f.Note(in)
}

// Disown is for a pass that goes on to adopt or replace every instruction of f.
func (f *Func) Disown() { f.InstCount, f.contents = 0, contents{} }

// Survey notes what f has now, and nothing else.
func (f *Func) Survey() {
	f.contents = contents{}
	if f.Body != nil {
		f.survey(f.Body)
	}
}

func (f *Func) survey(r *Region) {
	for _, param := range r.Params {
		f.Note(param)
	}
	for _, in := range r.Insts {
		f.Note(in)
		for _, result := range in.Results() {
			f.Note(result)
		}
		for _, child := range in.Regions() {
			f.survey(child)
		}
	}
}

// MayHave is false if f is known to have none of the operations.
func (f *Func) MayHave(ops ...Op) bool {
	for _, op := range ops {
		if f.contents.ops[op/64]&(1<<(op%64)) != 0 || isUbiquitous(op) {
			return f.Body != nil
		}
	}
	return false
}

// MayBeFlagged is false if nothing in f is Flagged.
func (f *Func) MayBeFlagged() bool { return f.contents.isFlagged }

// Each yields the instructions of f that have one of the operations, in the order of All.
func (f *Func) Each(ops ...Op) iter.Seq[*Inst] {
	return func(yield func(*Inst) bool) {
		if f.MayHave(ops...) {
			f.Body.walk(func(in *Inst) bool { return !slices.Contains(ops, in.Op) || yield(in) })
		}
	}
}

// Has reports whether f has one of the operations.
func (f *Func) Has(ops ...Op) bool { return f.MayHave(ops...) && f.Body.Has(ops...) }

// Has reports whether r has one of the operations, at any depth.
func (r *Region) Has(ops ...Op) bool {
	return !r.walk(func(in *Inst) bool { return !slices.Contains(ops, in.Op) })
}
