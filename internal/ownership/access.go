package ownership

import (
	"iter"

	"github.com/slango-lang/slango/internal/ir"
)

// An access is what an instruction does to a place that is its operand.
type access uint8

const (
	inspect access = iota // forms an address, and needs no value
	read                  // needs a value, and leaves it
	write                 // stores plain data
	mutate                // needs a value, and may leave a different one
	fill                  // gives an empty tracked place a value
	take                  // needs a value in a tracked place, and leaves none
	drop                  // leaves a tracked place empty, whatever it held
)

// A pointer is what is known of a value that leads into an owned variable or parameter.
type pointer struct {
	place *place // nil if it may lead to one of several
	loan  *loan  // nil if it is a plain path from the root
}

// isTracked reports whether operations through p change the state of its place.
func (p pointer) isTracked() bool { return p.loan == nil && p.place != nil && p.place.tracked }

// intent is the access that in makes to its operand i, if that is a tracked place or plain data.
func intent(in *ir.Inst, i int) access {
	how := read
	switch {
	case isCall(in):
		how = passing(in, i)
	case i > 0:
	case in.Op == ir.OpField || in.Op == ir.OpElement || in.Op == ir.OpPayload:
		how = inspect
	case in.Op == ir.OpStore:
		how = write
	case in.Op == ir.OpInit:
		how = fill
	case in.Op == ir.OpTake || in.Op == ir.OpDestroy:
		how = take
	case in.Op == ir.OpDrop:
		how = drop
	}
	switch {
	case how < mutate:
		return how
	case !isOwnedPlace(in.Args[i]):
		if how == fill {
			return write
		}
		return read
	case in.Flags&ir.Unchecked == 0:
		return how
	case how == fill:
		return inspect
	}
	return mutate
}

func passing(call *ir.Inst, i int) access {
	sig, _ := call.Callee()
	switch c := convention(call, i); {
	case c == ir.ByOut:
		return fill
	case c == ir.ByInOut && !sig.Lends:
		return mutate
	}
	return read
}

// accesses yields the operands of in that lead into owned variables and parameters, with what in does to each.
func (m *model) accesses(in *ir.Inst) iter.Seq2[pointer, access] {
	return func(yield func(pointer, access) bool) {
		for i, arg := range in.Args {
			p := m.info[arg.ID].pointer
			if p == (pointer{}) {
				continue
			}
			how := intent(in, i)
			if how > mutate && !p.isTracked() {
				how = mutate
			}
			if !yield(p, how) {
				return
			}
		}
	}
}

// after gives the state that follows in, or that its handler starts with if it threw.
func (m *model) after(in *ir.Inst, s state, threw bool) state {
	for p, how := range m.accesses(in) {
		switch at := p.place; {
		case how == take || how == drop || how == fill && threw:
			s = s.set(at.lo, at.hi, emptiedBy(in))
		case how == fill:
			s = withShells(at, s.set(at.lo, at.hi, full))
		case how == write && at != nil:
			if anchor, step := at.anchor(); anchor != nil && anchor.split && step >= 0 {
				s = withShells(anchor, s.set(anchor.lo, anchor.lo+1, full))
			}
		}
	}
	for _, l := range m.invalidated[in] {
		s = s.set(l.cell, l.cell+1, emptiedBy(in))
	}
	for _, arg := range in.Args {
		if i, ok := m.values[arg]; ok {
			s = s.set(i, i+1, emptiedBy(in))
		}
	}
	return s
}
