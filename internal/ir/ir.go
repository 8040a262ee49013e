// Package ir is the compiler's intermediate form: SSA with structured regions and no generics.
//
// # Control
//
// A function body is a Region: a list of instructions that ends in a terminator. Block, If, Loop
// and Switch hold child regions and have Results. Exit leaves any enclosing one of them and gives
// its results; Continue starts an enclosing Loop again. A value is usable after its definition,
// in its own region and those nested in it.
//
// # Memory
//
// A place is a value of pointer type. Var makes one that lives to the end of its region.
// Memory has C's layout.
//
// # Ownership
//
// A value of an Owned type is consumed exactly once on each path: by Init, Make, Pack, a Consume
// argument, Exit, Continue, Return, Throw, Destroy or Forget. It has no other uses: to look at
// one, put it in a place and pass or project the place. So a borrow is always an address, and it
// must lie inside the time that its owner's place is full. Load and Store are for plain types only.
//
// A place of owned type is full or empty. Var places, Out and InOut parameters, and Field paths
// into them are tracked: the ownership check knows their state at each point, and reports a use of
// one that may be empty. Other places (elements, payloads, globals, pointees, Borrow parameters) are
// always full as far as it knows; Take from one is an error unless it is Unchecked.
//
// # Stages
//
// A function passes through the stages Raw, Checked, Expanded and Legal; each forbids some operations.
package ir

import (
	"github.com/slango-lang/slango/internal/isa"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
)

// Module is a whole program.
type Module struct {
	Types   Types
	Funcs   []*Func
	Globals []*Global
	// Entry is `(argc int, argv **uint8) -> int`. It builds the globals, calls the program's main,
	// destroys the globals and returns the exit code. It is nil if there is no main.
	Entry *Func
	// EntryPoints are those of shaders.
	EntryPoints []*EntryPoint
	// LaneMath holds the functions of floats that will replace OpMath in a CPU kernel.
	LaneMath [scalar.MathCount]*Func
	// ForGPU says that nothing traps, and that no address of a variable outlives it.
	ForGPU bool
	// Preludes are the C declarations that each CText may rely on.
	Preludes []string
	// Level is what all the code may assume of the processor.
	Level isa.Level
}

// Global is a variable that starts as Init, or as zero bytes if Init is nil.
type Global struct {
	Name     string // unique in the module; any text
	Type     *Type
	Init     *Constant
	ReadOnly bool
	Span     source.Span

	Space       Space
	Decorations []Decoration
	// Binding ties a Parameter to its layout.
	Binding *Binding
	// Symbol is the linker name of an exported variable, which the host may read and write.
	Symbol string
	// External marks a variable that C defines, under its Symbol.
	External bool
}

// Constant is data known at compile time: Bits for a scalar, Elems for the rest.
type Constant struct {
	Bits  uint64
	Elems []Constant
}

// Stage is how far a function has come.
type Stage uint8

// The stages, in order.
const (
	// Raw is lowering's output. It may hold a user's ownership errors.
	Raw Stage = iota
	// Checked has passed the ownership check.
	Checked
	// Expanded has no Defer or Drop.
	Expanded
	// Legal is what back ends take: also no Init, Take, Copy, Destroy, Forget, New, Object, Borrow or Throw, no
	// call with a handler, and Printf in C's terms. Owned and conventions no longer mean anything.
	Legal
)

// Func is a function; one with no Body is defined in C.
type Func struct {
	Name string // unique in the module; any text, written for people: "List<int>.push"
	// Symbol is the exact linker name of an exported or external function, else empty.
	Symbol string
	// Library is the one that defines an external function, as [DllImport] names it; or empty.
	Library string
	// Text, if set, defines a function that has no Body and no Symbol.
	Text   *CText
	Sig    *Signature
	Body   *Region // its Params are the function's
	Span   source.Span
	Stage  Stage
	Inline Inlining
	// Builtin marks the core and std modules and lowering's glue, whose use of a container's own storage is trusted.
	Builtin bool
	// Derived marks what package autodiff makes. Built-in code is inlined in it, so lifetimes in it cannot be followed.
	Derived bool
	// Excluded are the stages that a built-in function cannot run in.
	Excluded shader.Stages
	// Startup marks a function that runs when a library is loaded.
	Startup bool
	// Origin is set on an instance of generic or built-in code: the outermost call in the user's
	// non-generic code that demanded it. Ownership errors in the instance are reported there.
	Origin source.Span
	// Rules say how it is differentiated, and Request that it is to be a derivative.
	Rules   *Rules
	Request *Request
	// Level is the instructions that it is built for. Native code runs the first of its Versions, if it has any,
	// whose Level the processor has; the interpreter runs its Body.
	Level    isa.Level
	Versions []*Func
	// InstCount is one more than the highest instruction ID.
	InstCount int32
	contents  contents
}

// Inlining is what the programmer asked for.
type Inlining uint8

// The inlining requests.
const (
	InlineAuto Inlining = iota
	InlineAlways
	InlineNever
)

// Convention is how an argument is passed.
type Convention uint8

// The conventions. ByBorrow, ByInOut and ByOut parameters have pointer types.
const (
	ByValue   Convention = iota // a plain value
	ByConsume                   // an owned value, which the callee now owns
	ByBorrow                    // a full place, which the callee does not empty or replace
	ByInOut                     // a full place, full again at every exit
	ByOut                       // an empty place, full after Return and empty after Throw
)

// Param is a parameter of a Signature.
type Param struct {
	Type       *Type
	Convention Convention
}

// Signature is the type of a function.
type Signature struct {
	Params []Param
	Result *Type // Void for none
	Throws *Type // nil if it cannot throw
	// Lends marks a `ref` accessor: the result is a place that depends on the arguments passed as places.
	Lends bool
	// Fixed, unless it is zero, counts the parameters before C's `...`. The rest are those that one call passes there.
	Fixed int
}

// Region is a list of instructions that ends in a terminator.
type Region struct {
	Params []*Inst // OpParam values: of a function, a loop or an error handler
	Insts  []*Inst
	Cases  []uint64 // in a Switch, the scalar.Bits that select this region
}

// Flags qualify an instruction.
type Flags uint16

// The instruction flags.
const (
	// Unchecked on Init, Take or Destroy: the place is raw storage, or a field in destruction glue.
	// On Copy: it gives the same bytes and runs no hook. That is an alias, which another owner outlives and which ends in Forget.
	Unchecked Flags = 1 << iota
	// Building on Var or on a ByOut Param: the `this` of an initializer. It starts empty, is filled field by field,
	// and is full once all its owned fields are. Its plain fields are usable at once.
	Building
	// Temporary on Var: it has no name in the source. On Borrow: it is the sequence of a for-in loop.
	Temporary
	// Mutable on Borrow: `__inout`, or a capture that its lambda may change.
	Mutable
	// Flagged on Destroy: it is first in the true branch of an If on a flag that says whether the place is full.
	// On an instruction that defines a place or value: shared cleanup code merges paths on which that is
	// full and empty, and only a selector tells them apart.
	Flagged
	// Changed on Borrow, which has no uses: the next call changes the place through a `[&]` lambda. Only the ownership check heeds it.
	Changed
	// Precise on floating-point arithmetic: it may not be fused or reordered. On a Call: nor may the callee's, in a CPU kernel.
	Precise
	// Exclusive on a pointer Param: nothing else changes what it reaches while the function runs.
	// On an Atomic: no other core reaches the place.
	Exclusive
	// Detached on a Call: its result and outputs are constants to any derivative.
	Detached
	// InBounds on an Offset: its count is an int that is not negative. On a Convert from uint: so is its operand, in the lanes that use it.
	InBounds
	// ThreadIndex on lanes: they are the indices of a Spread, which count up from lane zero and do not wrap where a lane is on.
	ThreadIndex
	// Rare on a Gather or Scatter: its region hardly ever runs.
	Rare
	// Unpunned on a Convert of a pointer: those bytes never hold another type.
	Unpunned
)

// Inst is an instruction and the value that it defines. Passes over a large module are bound by the memory
// that they read, so what most instructions lack lies behind methods, in details.
type Inst struct {
	Op      Op
	Flags   Flags
	ID      int32 // dense within the function
	details *details
	Type    *Type // Void if it defines no value
	Args    []*Inst
	// Imm is the immediate operand that Op describes.
	Imm    uint64
	Target *Inst // what an Exit or Continue names
	Func   *Func
	Global *Global
	Span   source.Span
	// Inlined is nil unless the instruction was written in another function. Span stays where it was written.
	Inlined *CallSite
}

// CallSite is a call that inlining has replaced with the callee's body. Stack traces show it as a frame.
type CallSite struct {
	Callee   string        // the Name of the function that was called
	Builtin  bool          // of that function
	Excluded shader.Stages // as in the callee
	Span     source.Span
	Inlined  *CallSite // of the call itself
}
