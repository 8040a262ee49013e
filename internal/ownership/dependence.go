package ownership

import (
	"iter"

	"github.com/slango-lang/slango/internal/ir"
)

// A Link is the way in which one thing depends on another.
type Link uint8

// The links.
const (
	// Inside: the dependent is the address of the place On, of a part of it, or of storage that it manages.
	Inside Link = iota
	// Views: the dependent is a non-escaping value that may point into what the place On holds now.
	Views
	// Captures: the dependent is a `[&]` lambda that names the place On, whatever that comes to hold.
	Captures
	// Shares: the dependent depends on whatever On does. On is a non-escaping value, or a place that holds one.
	Shares
)

// A Dependence says that something which an instruction defines or writes is valid only while an operand is.
type Dependence struct {
	// Dependent is the instruction itself, or a Result or Param that it gives a value, or a place that it writes.
	Dependent *ir.Inst
	// Stored says that Dependent is a place, and that what depends is the value left in it.
	Stored bool
	On     *ir.Inst
	Link   Link
}

// IsNonEscaping reports whether v is a non-escaping value, or a place for one.
func IsNonEscaping(v *ir.Inst) bool {
	return v.Type.NonEscaping || isPlace(v) && v.Type.Elem.NonEscaping
}

func isPlace(v *ir.Inst) bool { return v.Type.Kind == ir.Pointer }

// Dependences yields the dependences that in makes. It is the one definition that the check, the verifier and the
// optimizer share. An address or a non-escaping value that is used in any other way, but to read, write or
// pass it, has become a raw pointer or left the function, and nothing follows it from there.
func Dependences(in *ir.Inst) iter.Seq[Dependence] { return dependences(in, nil) }

// dependences also counts the places that a call reaches through the `[&]` lambdas among its arguments.
func dependences(in *ir.Inst, captured []*ir.Inst) iter.Seq[Dependence] {
	return func(yield func(Dependence) bool) {
		switch in.Op {
		case ir.OpField, ir.OpElement, ir.OpPayload, ir.OpObject, ir.OpBorrow:
			yield(Dependence{Dependent: in, On: in.Args[0], Link: Inside})
		case ir.OpLoad, ir.OpTake, ir.OpCopy, ir.OpExtract:
			if lambda, _ := CaptureRead(in); lambda != nil || in.Type.NonEscaping {
				yield(Dependence{Dependent: in, On: in.Args[0], Link: Shares})
			}
		case ir.OpMake, ir.OpPack, ir.OpSelect:
			partDependences(in, yield)
		case ir.OpStore, ir.OpInit:
			if in.Args[1].Type.NonEscaping {
				yield(Dependence{Dependent: in.Args[0], Stored: true, On: in.Args[1], Link: Shares})
			}
		case ir.OpExit, ir.OpContinue, ir.OpLoop:
			jumpDependences(in, yield)
		case ir.OpCall, ir.OpCallValue:
			callDependences(in, captured, yield)
		}
	}
}

// CaptureRead returns the type of a `[&]` lambda and its field, if in gets the address of a captured variable out of one.
func CaptureRead(in *ir.Inst) (lambda *ir.Type, field uint64) {
	if !isPlace(in) || len(in.Args) == 0 {
		return nil, 0
	}
	switch from := in.Args[0]; {
	case in.Op == ir.OpExtract && from.Type.Closure:
		return from.Type, in.Imm
	case in.Op == ir.OpLoad && from.Op == ir.OpField && from.Args[0].Type.Elem.Closure:
		return from.Args[0].Type.Elem, from.Imm
	}
	return nil, 0
}

func partDependences(in *ir.Inst, yield func(Dependence) bool) {
	if !in.Type.NonEscaping {
		return
	}
	for _, part := range in.Args {
		d := Dependence{Dependent: in, On: part, Link: Shares}
		if in.Op == ir.OpMake && in.Type.Closure && isPlace(part) {
			d.Link = Captures
		} else if !part.Type.NonEscaping {
			continue
		}
		if !yield(d) {
			return
		}
	}
}

func jumpDependences(in *ir.Inst, yield func(Dependence) bool) {
	for i, receiver := range in.Receivers() {
		d := Dependence{Dependent: receiver, On: in.Args[i], Link: Shares}
		if isPlace(receiver) {
			d.Link = Inside
		} else if !receiver.Type.NonEscaping {
			continue
		}
		if !yield(d) {
			return
		}
	}
}

// callDependences yields what a call hands back.
func callDependences(call *ir.Inst, captured []*ir.Inst, yield func(Dependence) bool) {
	sig, args := call.Callee()
	if (sig.Lends || call.Type.NonEscaping) && !handBack(call, Dependence{Dependent: call}, captured, yield) {
		return
	}
	for _, handler := range call.Regions() {
		if err := handler.Params[0]; err.Type.NonEscaping && !handBack(call, Dependence{Dependent: err}, captured, yield) {
			return
		}
	}
	for i, arg := range args {
		if isHandedBack(sig, i) && !handBack(call, Dependence{Dependent: arg, Stored: true}, captured, yield) {
			return
		}
	}
	// A lambda may not keep what its arguments depend on, so only the captures count for these.
	for _, place := range captured {
		if isChangedCapture(place) && IsNonEscaping(place) && !onCaptures(Dependence{Dependent: place, Stored: true}, Views, captured, yield) {
			return
		}
	}
}

// isHandedBack reports whether a callee may leave a different non-escaping value in its parameter i.
func isHandedBack(sig *ir.Signature, i int) bool {
	p := sig.Params[i]
	return (p.Convention == ir.ByOut || p.Convention == ir.ByInOut && !sig.Lends) && p.Type.Elem.NonEscaping
}

func isChangedCapture(place *ir.Inst) bool { return place.Flags&ir.Mutable != 0 }

// handBack yields d once for each thing that the callee may have made its dependent from.
func handBack(call *ir.Inst, d Dependence, captured []*ir.Inst, yield func(Dependence) bool) bool {
	sig, args := call.Callee()
	borrowing := Views
	if sig.Lends && d.Dependent == call {
		borrowing = Inside
	}
	for i, arg := range args {
		if !onOperand(d, arg, sig.Params[i].Convention, borrowing, yield) {
			return false
		}
	}
	return onCaptures(d, borrowing, captured, yield)
}

// onCaptures takes a plain span to view the owned variables that the lambdas capture. What keeps a
// lambda, as a wrapper or a thread does, only names them; and to read a counter is not to view it.
func onCaptures(d Dependence, borrowing Link, captured []*ir.Inst, yield func(Dependence) bool) bool {
	t := d.Dependent.Type
	if d.Stored {
		t = t.Elem
	}
	mayView := len(captured) > 0 && !t.Owned && !embeds(t, func(part *ir.Type) bool { return part.Closure })
	for _, place := range captured {
		if mayView && isOwnedPlace(place) {
			if !onOperand(d, place, ir.ByBorrow, borrowing, yield) {
				return false
			}
		} else if d.On, d.Link = place, Shares; IsNonEscaping(place) && !yield(d) {
			return false
		}
	}
	return true
}

func onOperand(d Dependence, arg *ir.Inst, passed ir.Convention, borrowing Link, yield func(Dependence) bool) bool {
	d.On, d.Link = arg, Shares
	isShared := arg.Type.NonEscaping || (passed == ir.ByBorrow || passed == ir.ByInOut) && IsNonEscaping(arg)
	if isShared && !yield(d) {
		return false
	}
	d.Link = borrowing
	return passed < ir.ByBorrow || !lendsStorage(arg, passed, d) || yield(d)
}

// lendsStorage reports whether d's dependent may point into the place arg itself. A span only passes on what it
// depends on, so that a part of it outlives it. Two values of one type that a call may swap do not view each other,
// which checkSiblingViews holds the callee to.
func lendsStorage(arg *ir.Inst, passed ir.Convention, d Dependence) bool {
	if t := arg.Type.Elem; t.NonEscaping {
		return t.Owned && (!d.Stored || passed == ir.ByBorrow || arg.Type != d.Dependent.Type)
	}
	return passed != ir.ByOut || isOwnedPlace(arg)
}

// embeds reports whether t, or a part of it, is a non-escaping type that satisfies match.
func embeds(t *ir.Type, match func(*ir.Type) bool) bool {
	seen := map[*ir.Type]bool{}
	for work := []*ir.Type{t}; len(work) > 0; work = work[1:] {
		if t = work[0]; !t.NonEscaping || seen[t] {
			continue
		}
		if seen[t] = true; match(t) {
			return true
		}
		if t.Kind == ir.Array {
			work = append(work, t.Elem)
		}
		for _, field := range t.Fields {
			work = append(work, field.Type)
		}
	}
	return false
}
