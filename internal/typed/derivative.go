package typed

import (
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
)

// Derivatives answers what differentiating a checked program asks. Each answer is worked out on first demand.
type Derivatives interface {
	// DerivativeOf describes a function that fwd_diff, bwd_diff or value_and_bwd_diff names, and is nil for any other.
	DerivativeOf(callable *types.Decl) *Derivative
	// Differentiability describes a callable with concrete generic arguments, which may be a Derivative itself.
	// A Requirement is described as its interface declares it; what Implementation gives has the same Flows.
	Differentiability(callable types.Ref) *Differentiability
	// Differential describes a concrete type, and is nil if no derivative flows through it.
	Differential(t *types.Type) *Differential
}

// DetachFunc is the core function `T __detach<T>(T x)`, which is Trivial. It stands for `no_diff x` where x is
// no Call or Accessor; those have the field NoDiff.
const DetachFunc = "__detach"

// DerivativeMode says which derivative of a function is meant.
type DerivativeMode uint8

// The modes. ValueAndBackward has the parameters of Backward, except that an inout one with NoFlow stays so,
// and it changes those and returns as the primal does.
const (
	Forward DerivativeMode = iota
	Backward
	ValueAndBackward
)

// Flow says how a derivative goes with a parameter, a receiver or a result. That of a pack holds for each element.
type Flow uint8

// The flows.
const (
	// NoFlow is for what is marked no_diff, or whose type is not differentiable where the function is declared,
	// whatever a generic parameter turns out to be.
	NoFlow Flow = iota
	// ValueFlow is for an IDifferentiable, whose pair is a DifferentialPair.
	ValueFlow
	// PointerFlow is for an IDifferentiablePtrType, whose pair is a DifferentialPtrPair.
	PointerFlow
)

// The stored fields of both kinds of pair.
const (
	PairPrimal = iota
	PairDifferential
)

// Derivative is a Synthesized FuncDecl with no Body, which lowering supplies. It has the Generics of its primal, so
// one list of arguments serves both. It is never a Requirement, though its primal may be one.
//
// Forward takes and returns a pair for whatever has a Flow, with the primal's modes. Backward returns nothing, and takes:
//
//	            in           out             inout
//	NoFlow      as it is     nothing         in
//	ValueFlow   inout pair   Differential    inout pair
//	PointerFlow pair         nothing         inout pair
//
// and last the Differential of a result with ValueFlow. It changes only the differentials of pairs.
type Derivative struct {
	// Primal is a function, an initializer, a getter or setter, or another Derivative.
	Primal *types.Decl
	Mode   DerivativeMode
	// This says where the primal's receiver comes from. If the Derivative has a receiver itself, as in
	// `fwd_diff(x.f)`, it is that, and is a constant. Otherwise it is the first parameter, as in `fwd_diff(T.f)`.
	This Source
	// Params has an entry for each of the primal's.
	Params []Source
	// Result has the Flow of the primal's result, and in reverse the parameter that holds its Differential.
	Result Source
}

// Source says which of a Derivative's parameters stands for something of its primal.
type Source struct {
	// Param is an index into the Derivative's parameters, or -1 if there is none.
	Param int
	Flow  Flow
}

// Level says which derivatives a function has.
type Level uint8

// The levels. A call of a function that is NotDifferentiable gives constants: the checker has reported any that
// loses a derivative unasked.
const (
	NotDifferentiable Level = iota
	ForwardDifferentiable
	BackwardDifferentiable // in both modes
)

// Checkpoint is what a function would have a reverse sweep do for its result.
type Checkpoint uint8

// The preferences.
const (
	NoPreference Checkpoint = iota
	PreferRecompute
	PreferCheckpoint
)

// Differentiability is how a function behaves in a derivative. Built-in functions, lambdas and what else the
// checker writes are BackwardDifferentiable through their bodies; the Flows of built-in ones follow from the concrete types.
type Differentiability struct {
	Level Level
	// Trivial says that the derivatives that are not Custom are zero, whatever its body does: [TreatAsDifferentiable], and `detach`.
	Trivial bool
	// Opaque says that it lacks a derivative and does not say that it is zero: it has none, or only a Custom backward one.
	Opaque bool
	// Unchecked says that its body has not been searched for lost derivatives, since nothing in it tells what will vary.
	Unchecked    bool
	This, Result Flow
	Params       []Flow
	// Borrows says, for the receiver, each parameter and then the result, whether it is known by an interface of the core that
	// only reads or calls it. The derivative of the type that meets that goes with it, though it has no Flow.
	Borrows []bool
	// Losses are where the body drops the derivative that goes with one of those.
	Losses []Loss
	// Custom has the user's Forward and Backward derivatives; each may be zero. However it was written, one is static
	// and has just the signature that Derivative describes, with any receiver as its first parameter.
	Custom [ValueAndBackward]types.Ref
	// Substitute, unless zero, stands for the function in every derivative. It has the same Signature.
	Substitute types.Ref
	Checkpoint Checkpoint
}

// A Loss is a place that drops what depends on the receiver, which is operand 0, or on a parameter.
type Loss struct {
	Operand int
	At      source.Span
	// IsWhole says that the operand goes whole into a value or a parameter of a generic type. A lambda or a span keeps its derivative there.
	IsWhole bool
}

// Differential is how a type takes part in derivatives.
type Differential struct {
	Type *types.Type
	Flow Flow
	// Fields has, for each of a struct's Program.Fields, the index of the field of Type that holds its derivative, or -1.
	Fields []int
	// Zero and Add are `dzero` and `dadd`. They are zero for PointerFlow; and for an interface type, whose Differential
	// is the interface type IDifferentiable, and whose `dzero` and `dadd` a call names as Requirements with that This.
	Zero, Add types.Ref
	// Structural says that those do no more than zero and add each number in Type, so that they need not be called.
	// Then Type is numeric, or an array, tuple or struct of such types.
	Structural bool
	// HasUserCopy says that the type has a __copy of the user's, or is an interface type and may hold one that has.
	HasUserCopy bool
}
