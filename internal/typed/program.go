// Package typed is the checker's output: function bodies with every name resolved and every
// conversion explicit. Generic code appears once, in terms of its parameters; lowering substitutes.
package typed

import (
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
)

// Program is a checked program, as lowering sees it. Built-in code is checked on first demand.
type Program interface {
	Foreigners
	Types() *types.Table
	// Roots lists the non-generic functions with bodies in the files named on the command line.
	Roots() []*types.Decl
	// Functions lists every callable that has a body in the user's modules, generic ones and lambdas included.
	Functions() []*types.Decl
	// Main is the function `main` of those files, or nil.
	Main() *types.Decl
	// Globals lists the non-generic static variables of all the user's modules, in order of initialization.
	Globals() []*types.Decl
	// ShaderGlobals lists their non-generic shader parameters and groupshared variables.
	ShaderGlobals() []*types.Decl

	// Signature returns a callable's signature in terms of its generic parameters.
	Signature(callable *types.Decl) *Signature
	// Body returns nil for a function that has none: an intrinsic or an external one.
	Body(callable *types.Decl) *Func
	// Global returns a global's type and initializer (which may be nil), in terms of its generic parameters.
	Global(global *types.Decl) (*types.Type, Expr)
	// Implementation resolves a Requirement whose This is a concrete type to the callable or global that
	// satisfies it, with the same parameter and result types; only the mode of `this` may differ, or it may be
	// static. The result may be the requirement itself, meaning its default body. It is zero if This does not conform.
	Implementation(requirement types.Ref) types.Ref
	// Conforms reports whether a concrete type conforms to an interface or conjunction.
	Conforms(t, bound *types.Type) bool
	// ExcludedStages returns those in which a GPU cannot run a built-in function.
	ExcludedStages(callable *types.Decl) shader.Stages
	// Core returns the one declaration of that name in the core module.
	Core(name string) *types.Decl

	// Fields lists the stored fields of a struct or class. An inherited struct is field 0.
	Fields(t *types.Type) []StoredField
	// TagType returns the scalar that represents an enum.
	TagType(enum *types.Type) *types.Type
	// Hooks returns a struct's or class's __deinit and __copy; each may be zero.
	Hooks(t *types.Type) (deinit, copier types.Ref)
	// NoArgInit returns a call of the declared, non-throwing initializer of a concrete type that takes no arguments,
	// or nil; and whether the type declares any initializer.
	NoArgInit(t *types.Type, at source.Span) (call Expr, declaresInit bool)
	// Conversion returns x, whose type is concrete, converted to a concrete type. It serves a Coerce.
	Conversion(x Expr, to *types.Type) Expr
}

// StoredField is a field of a struct or class, with the type's arguments substituted.
type StoredField struct {
	Decl *types.Decl
	Type *types.Type
	// Default is the field's initializer in terms of the struct's generic parameters, or nil. It may read
	// earlier fields through Self.
	Default Expr
	// Bits is a bit field's width. One of no bits holds nothing, and ends the integer that holds those before it.
	IsBits bool
	Bits   int
}

// Param is a parameter. One whose type becomes a Pack stands for that many parameters, and the
// pack's elements may be Directed, which overrides Mode.
type Param struct {
	Name string
	Type *types.Type
	Mode types.Mode
	// Constexpr asks for an argument that is known at compile time.
	Constexpr bool
}

// Signature describes a callable. An initializer or __copy has no This and returns the new value.
// An accessor takes its subscript's parameters, and a setter the new value after them.
// A ref accessor's Result is the type of the place that it lends.
type Signature struct {
	This   *Param // nil if static
	Params []Param
	Result *types.Type
	Throws *types.Type // nil if it cannot throw
}

// Func is a checked body.
type Func struct {
	// This is the receiver, or in an initializer or __copy the value being built. Lowering gives that its
	// field defaults, and returns it at a bare Return and at the end.
	This   *Local
	Params []*Local
	// Body of a ref accessor returns places. It may run off its end even if a value is due.
	Body *Block
	// Precise says that it computes something marked `precise`, so its arithmetic must not be fused or reordered.
	Precise bool
}

// Local is a variable or parameter. A Local is declared once, but the code that declares it may be
// lowered many times, by StaticFor and Expand.
type Local struct {
	Name string
	Span source.Span
	Type *types.Type
	// Mutable is false for let, const and other names that cannot be assigned.
	Mutable bool
	// Changed says that some code assigns to it or part of it, passes it as out or inout, or takes its address.
	Changed bool
	// ChangedAt is one such place, if the program has written it.
	ChangedAt source.Span
	// Captured says that a `[&]` lambda refers to it, or that a call's non-escaping result may.
	Captured bool
	// Moved says that __move or __forget names it.
	Moved bool
	// Position is its place among the parameters of its function, from 1, or else 0.
	Position int32
}
