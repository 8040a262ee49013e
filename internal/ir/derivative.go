package ir

import "github.com/slango-lang/slango/internal/source"

// Code asks for a derivative by calling a function that has no body and a Request. Lowering states in Rules and
// Tangents all that the source says about derivatives, and package autodiff then gives those functions bodies.
// A program that differentiates nothing has none of these.

// Direction is a kind of derivative, with its calling convention. In each, a parameter keeps its convention
// and is followed at once by its tangent or adjoint, if it is differentiable.
type Direction uint8

// The directions.
const (
	// Forward passes a tangent as its primal is passed. It gives the primal's result, and the tangent
	// of that in a last, ByOut, parameter. It throws what the primal throws.
	Forward Direction = iota
	// Backward passes an adjoint ByInOut. That of a parameter which is only read is added to. That of a ByInOut one
	// is the adjoint of the final value at first, and of the initial value afterwards; that of a ByOut one is left zero.
	// A View is followed by its tangent instead, as in Forward. The adjoint of the result comes last, as a value.
	// There is no result, and places are left full of values that mean nothing. It throws what the primal throws.
	Backward
	// Gradient is Backward, but it gives the primal's result and leaves places as the primal does.
	Gradient
)

// Request says which derivative a function with no body is to become. Primal has Rules, and may have a Request itself.
type Request struct {
	Primal    *Func
	Direction Direction
}

// Rules say how a function is differentiated. The results and outputs of a function that has none, of a
// CallValue, and of a Detached call are constants.
type Rules struct {
	// Params says which parameters are differentiable, and Result whether the result is. Their types have tangents.
	Params []bool
	Result bool
	// Forward and Backward, if set, are used in place of what the body would give, and have the signatures of those
	// directions. With only Forward, reverse mode reverses that. With only Backward, forward mode uses the body.
	Forward, Backward *Func
	// Keeps marks a function that changes no value that has a derivative, and gives none, although it may write
	// to the places that it is passed: one that moves a Buffer to larger storage. Calls of it leave tangents alone.
	Keeps bool
	// Opaque marks a function whose body hides its derivative. With no Backward, it is an error for a derivative to
	// reach it. With one, forward mode warns and takes its outputs for constants.
	Opaque bool
	Prefer Preference
	// Loses has, by parameter, a place in the body that drops its derivative. It is an error for one to reach that parameter.
	Loses map[int]source.Span
}

// Preference is whether reverse mode should keep what a function computes, or compute it again.
type Preference uint8

// The preferences.
const (
	PreferEither Preference = iota
	PreferCheckpoint
	PreferRecompute
)

// Tangent is what derivatives need to know of a differentiable Struct or Union. Tangents and adjoints have one type.
type Tangent struct {
	Type *Type
	// Fields gives the field of Type that belongs to each field, or the case for each case, or else NoTangent.
	// That has the type which TangentOf gives. A union that holds nothing is a zero tangent, whatever its primal holds.
	Fields []int
	// Zero is `() -> Type`, and Add is `(ByInOut sum, ByBorrow term)`. They are nil where zero bytes are
	// the zero, and where sums are taken field by field or case by case.
	Zero, Add *Func
	// View marks a type whose values say where numbers are: a span, what holds one, or a differentiable pointer
	// type. Its tangent says where their derivatives are, so it is an input in both modes and is never summed.
	// A pointer field has the tangent that any place has.
	View bool
	// Mutable marks a span through which the numbers can be changed.
	Mutable bool
	// Pair marks a DifferentialPair, whose first field is the primal half.
	Pair   bool
	Buffer *Buffer
}

// NoTangent is in Tangent.Fields for a field that has no derivative.
const NoTangent = -1

// Buffer describes a list: a struct that owns elements on the heap. Its tangent is a list too, of any length,
// in which a missing element is zero. No field has a tangent, but the pointer that a load of the field Elements gives is
// a place of elements whose tangents are those of the tangent list. So the list's methods are differentiated like any
// code, provided that they move elements one by one, and that what replaces the storage Keeps.
type Buffer struct {
	// Elements and Capacity are fields: the pointer, and the int64 count of elements that it has room for.
	// The field after Elements is the int64 count of those that it holds, which no function that Keeps changes.
	Elements, Capacity int
	// Reach is `(ByInOut tangent, count int64) -> pointer`. It pads the tangent with zeros to at least count
	// elements, in amortized constant time each, and gives their address. It has Rules, for higher derivatives.
	Reach *Func
}

// TangentOf returns the type of the derivatives of a t, or nil if it has none. That of a place is a place.
func (ts *Types) TangentOf(t *Type) *Type {
	switch {
	case t.Tangent != nil:
		return t.Tangent.Type
	case t.IsNumeric():
		return when(t.Scalar.IsFloat(), t)
	case t.Kind != Array && t.Kind != Pointer:
		return nil
	}
	switch elem := ts.TangentOf(t.Elem); {
	case elem == nil:
		return nil
	case t.Kind == Pointer:
		return ts.Pointer(elem)
	default:
		return ts.CountedArray(elem, t.Len, t.Count)
	}
}

// IsView reports a pointer, a type whose Tangent is a View, or an array of those.
func (t *Type) IsView() bool {
	return t.Kind == Pointer || t.Tangent != nil && t.Tangent.View || t.Kind == Array && t.Elem.IsView()
}

// Passing returns the parameter that hands over a value of type t.
func Passing(t *Type) Param {
	if t.Owned {
		return Param{Type: t, Convention: ByConsume}
	}
	return Param{Type: t}
}

// Value returns the type of what a parameter passes: its own, or that which its place holds.
func (p Param) Value() *Type {
	if p.Convention >= ByBorrow {
		return p.Type.Elem
	}
	return p.Type
}

// TangentParam returns the parameter that follows a differentiable one in a derivative.
func (ts *Types) TangentParam(p Param, direction Direction) Param {
	tangent := ts.TangentOf(p.Value())
	switch {
	case direction != Forward && !p.Value().IsView():
		return Param{Type: ts.Pointer(tangent), Convention: ByInOut}
	case p.Convention >= ByBorrow:
		return Param{Type: ts.Pointer(tangent), Convention: p.Convention}
	}
	return Passing(tangent)
}

// DerivativeSignature returns the signature of a derivative with respect to the given parameters,
// and of the result if that is wanted.
func (ts *Types) DerivativeSignature(primal *Signature, params []bool, result bool, direction Direction) *Signature {
	sig := &Signature{Result: primal.Result, Throws: primal.Throws}
	for i, p := range primal.Params {
		if sig.Params = append(sig.Params, p); params[i] {
			sig.Params = append(sig.Params, ts.TangentParam(p, direction))
		}
	}
	switch {
	case result && direction == Forward:
		sig.Params = append(sig.Params, Param{Type: ts.Pointer(ts.TangentOf(primal.Result)), Convention: ByOut})
	case result:
		sig.Params = append(sig.Params, Passing(ts.TangentOf(primal.Result)))
	}
	if direction == Backward {
		sig.Result = ts.Void()
	}
	return sig
}

// boundShift puts a Loop's bound above its Hint.
const boundShift = 32

// Bound returns how many times a Loop runs its source's body at most, by the programmer's word, or else zero.
// Its region may start once more, to find that the condition is false.
func (in *Inst) Bound() int { return int(in.Imm >> boundShift) }

// SetBound states the Bound of a Loop.
func (in *Inst) SetBound(n uint32) { in.Imm = in.Imm&(1<<boundShift-1) | uint64(n)<<boundShift }
