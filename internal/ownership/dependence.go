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
func Dependences(in *ir.Inst) iter.Seq[Dependence] {
	return func(yield func(Dependence) bool) {
		switch in.Op {
		case ir.OpField, ir.OpElement, ir.OpPayload, ir.OpObject, ir.OpBorrow:
			yield(Dependence{Dependent: in, On: in.Args[0], Link: Inside})
		case ir.OpLoad, ir.OpTake, ir.OpCopy, ir.OpExtract:
			if _, isCapture := captureRead(in); isCapture || in.Type.NonEscaping {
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
			callDependences(in, nil, yield)
		}
	}
}

// captureRead reports whether in gets the address of a captured variable out of a `[&]` lambda, and from which field.
func captureRead(in *ir.Inst) (field *ir.Inst, ok bool) {
	switch {
	case !isPlace(in):
	case in.Op == ir.OpExtract:
		return in, in.Args[0].Type.Closure
	case in.Op == ir.OpLoad && in.Args[0].Op == ir.OpField:
		return in.Args[0], in.Args[0].Args[0].Type.Elem.Closure
	}
	return nil, false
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

// receivers returns the Results or Params that take the operands of an Exit, Continue or Loop.
func receivers(in *ir.Inst) []*ir.Inst {
	switch in.Op {
	case ir.OpExit:
		return in.Target.Results
	case ir.OpContinue:
		return in.Target.Regions[0].Params
	case ir.OpLoop:
		return in.Regions[0].Params
	}
	return nil
}

func jumpDependences(in *ir.Inst, yield func(Dependence) bool) {
	for i, receiver := range receivers(in) {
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

// callDependences yields what a call hands back. The callee can also reach the captured places.
func callDependences(call *ir.Inst, captured []*ir.Inst, yield func(Dependence) bool) {
	sig, args := call.Callee()
	if (sig.Lends || call.Type.NonEscaping) && !handBack(call, Dependence{Dependent: call}, captured, yield) {
		return
	}
	for _, handler := range call.Regions {
		if err := handler.Params[0]; err.Type.NonEscaping && !handBack(call, Dependence{Dependent: err}, captured, yield) {
			return
		}
	}
	for i, arg := range args {
		if isHandedBack(sig, i) && !handBack(call, Dependence{Dependent: arg, Stored: true}, captured, yield) {
			return
		}
	}
	for _, place := range captured {
		if isChangedCapture(place) && IsNonEscaping(place) && !handBack(call, Dependence{Dependent: place, Stored: true}, captured, yield) {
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
	on := func(arg *ir.Inst, link Link) bool {
		d.On, d.Link = arg, link
		return yield(d)
	}
	for i, arg := range args {
		passed := sig.Params[i].Convention
		isShared := arg.Type.NonEscaping || (passed == ir.ByBorrow || passed == ir.ByInOut) && IsNonEscaping(arg)
		if isShared && !on(arg, Shares) || passed >= ir.ByBorrow && lendsStorage(arg, passed, d) && !on(arg, borrowing) {
			return false
		}
	}
	for _, place := range captured {
		if IsNonEscaping(place) && !on(place, Shares) || isOwnedPlace(place) && lendsStorage(place, ir.ByBorrow, d) && !on(place, borrowing) {
			return false
		}
	}
	return true
}

// lendsStorage reports whether d's dependent may point into the place arg itself. A span only passes on what it
// depends on, so that a part of it outlives it; and two values of one type that a call may swap do not view each other.
func lendsStorage(arg *ir.Inst, passed ir.Convention, d Dependence) bool {
	if t := arg.Type.Elem; t.NonEscaping {
		return t.Owned && (!d.Stored || arg.Type != d.Dependent.Type)
	}
	return passed != ir.ByOut || isOwnedPlace(arg)
}
