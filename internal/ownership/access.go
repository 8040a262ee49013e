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

// A pointer is what is known of a value that leads into a place of the model.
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
	case in.IsCall():
		how = passing(in, i)
	case isChangeByLambda(in):
		return inspect // a __deinit that would make the change may have moved away, and its variable after it
	case i > 0:
	case namesPart(in):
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

// namesPart reports a projection that is no use of its operand, as a Borrow is.
func namesPart(in *ir.Inst) bool { return in.IsProjection() && in.Op != ir.OpBorrow }

func passing(call *ir.Inst, i int) access {
	switch call.Passes(i) {
	case ir.ByOut:
		return fill
	case ir.ByInOut:
		return mutate
	}
	return read
}

// operands yields the operands of in, and the places that it reaches through `[&]` lambdas, with its intent for each.
func (m *model) operands(in *ir.Inst) iter.Seq2[*ir.Inst, access] {
	return func(yield func(*ir.Inst, access) bool) {
		for i, arg := range in.Args {
			how := intent(in, i)
			if isChangeByLambda(in) && m.purpose == checking && isOwnedPlace(arg) {
				how = mutate
			}
			if m.info[arg.ID].pointer != (pointer{}) && !yield(arg, how) {
				return
			}
		}
		for _, place := range m.captured[in] {
			if m.info[place.ID].pointer != (pointer{}) && !yield(place, read) {
				return
			}
		}
	}
}

// accesses yields the places that in touches and the model knows, with what it does to each.
func (m *model) accesses(in *ir.Inst) iter.Seq2[pointer, access] {
	return func(yield func(pointer, access) bool) {
		for arg, how := range m.operands(in) {
			p := m.info[arg.ID].pointer
			if how > mutate && !p.isTracked() {
				how = mutate
			}
			if !yield(p, how) {
				return
			}
		}
	}
}
