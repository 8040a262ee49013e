package types

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

// The limits of one table. Generic code can double either count with each line.
const (
	maxTypes     = 2_000_000
	maxArguments = 32_000_000
)

// MaxPackLength bounds a pack or tuple.
const MaxPackLength = 1 << 16

// Resolver answers what substitution cannot work out from structure alone. Each method returns nil
// while the answer depends on generic parameters.
type Resolver interface {
	// Project returns the witness of an associated type or constant.
	Project(requirement *Decl, args []*Type) *Type
	// Measure returns a type's size, or its alignment, as a Const.
	Measure(t, rules *Type, alignment bool) *Type
}

// Table interns the types of one compilation.
type Table struct {
	Error, Void, None, NullPtr *Type
	Resolver                   Resolver
	// At is the user's code that types are being made for, where passing a limit is reported.
	At source.Span

	scalars   [scalar.KindCount]*Type
	chains    map[uint64]*Type
	typeCount uint32
	argCount  int
	declCount int32
}

// NewTable returns a table whose Resolver the caller sets.
func NewTable() *Table {
	tb := &Table{chains: make(map[uint64]*Type, 256)}
	tb.Error, tb.Void = tb.intern(Type{Kind: Error}, nil), tb.intern(Type{Kind: Void}, nil)
	tb.None, tb.NullPtr = tb.intern(Type{Kind: None}, nil), tb.intern(Type{Kind: NullPtr}, nil)
	for k := range tb.scalars {
		tb.scalars[k] = tb.intern(Type{Kind: Scalar, Scalar: scalar.Kind(k)}, nil)
	}
	return tb
}

// Number gives a new declaration its ID.
func (tb *Table) Number(d *Decl) {
	d.ID = tb.declCount
	tb.declCount++
}

// intern copies args, so callers may pass scratch space.
func (tb *Table) intern(shape Type, args []*Type) *Type {
	const prime = 0x9E3779B97F4A7C15
	hash := (uint64(shape.Kind)<<8|uint64(shape.Scalar))*prime ^ uint64(shape.Int)
	if shape.Decl != nil {
		hash = hash*prime ^ uint64(shape.Decl.ID)
	}
	for _, a := range args {
		hash = hash*prime ^ uint64(a.id)
	}
	head := tb.chains[hash]
	for t := head; t != nil; t = t.next {
		if t.Kind == shape.Kind && t.Scalar == shape.Scalar && t.Int == shape.Int && t.Decl == shape.Decl && slices.Equal(t.Args, args) {
			return t
		}
	}
	tb.typeCount++
	if tb.argCount += len(args); tb.typeCount > maxTypes || tb.argCount > maxArguments {
		diag.Abandon(tb.At, "the program needs more than %d types and compile-time values, or %d arguments for them", maxTypes, maxArguments)
	}
	t := &Type{Kind: shape.Kind, Scalar: shape.Scalar, Int: shape.Int, Decl: shape.Decl, id: tb.typeCount, next: head}
	if len(args) > 0 {
		t.Args = make([]*Type, len(args))
		copy(t.Args, args)
	}
	for _, a := range args {
		t.traits |= a.traits
		t.depth = max(t.depth, a.depth+1)
	}
	switch t.Kind {
	case Error:
		t.traits |= hasError
	case Param:
		t.traits |= hasParam
	case Named:
		if t.Decl.Is(Extern) {
			t.traits |= hasExtern
		}
	case Opened:
		t.traits |= hasOpened
	case Each:
		t.traits |= hasEach | hasParam
	case Expand:
		t.traits &^= hasEach
	}
	tb.chains[hash] = t
	return t
}

// Scalar returns a scalar type.
func (tb *Table) Scalar(k scalar.Kind) *Type { return tb.scalars[k] }

// Const returns a compile-time value.
func (tb *Table) Const(value int64) *Type { return tb.intern(Type{Kind: Const, Int: value}, nil) }

// Of returns a type that is nothing but its kind and arguments, such as a Vector or an Optional.
func (tb *Table) Of(kind Kind, args ...*Type) *Type { return tb.intern(Type{Kind: kind}, args) }

// Declared returns the Named or Interface type of d.
func (tb *Table) Declared(d *Decl, args []*Type) *Type {
	if d.Kind == InterfaceDecl {
		return tb.intern(Type{Kind: Interface, Decl: d}, args)
	}
	return tb.intern(Type{Kind: Named, Decl: d}, args)
}

// Param returns the type or value that a generic parameter stands for.
func (tb *Table) Param(d *Decl) *Type { return tb.intern(Type{Kind: Param, Decl: d}, nil) }

// Opened returns the type inside the existential that is a call's given operand.
func (tb *Table) Opened(existential *Type, operand int) *Type {
	return tb.intern(Type{Kind: Opened, Int: int64(operand)}, []*Type{existential})
}

// Directed returns t as a function type's parameter.
func (tb *Table) Directed(t *Type, mode Mode) *Type {
	if mode == In {
		return t
	}
	return tb.intern(Type{Kind: Directed, Int: int64(mode)}, []*Type{t})
}

// Undirected splits a function type's parameter into its type and mode.
func (t *Type) Undirected() (*Type, Mode) {
	if t.Kind == Directed {
		return t.Elem(), Mode(t.Int)
	}
	return t, In
}

// Projection returns an associated type or constant, resolved if its This allows.
func (tb *Table) Projection(requirement *Decl, args []*Type) *Type {
	if witness := tb.Resolver.Project(requirement, args); witness != nil {
		return witness
	}
	return tb.Unreduced(requirement, args)
}

// Unreduced returns an associated type or constant as written.
func (tb *Table) Unreduced(requirement *Decl, args []*Type) *Type {
	return tb.intern(Type{Kind: Projection, Decl: requirement}, args)
}

// Measure returns the size or alignment of t under the layout rules that a type names.
func (tb *Table) Measure(t, rules *Type, alignment bool) *Type {
	if size := tb.Resolver.Measure(t, rules, alignment); size != nil {
		return size
	}
	shape := Type{Kind: Measure}
	if alignment {
		shape.Int = 1
	}
	return tb.intern(shape, []*Type{t, rules})
}

// Ref returns d with the given generic arguments.
func (tb *Table) Ref(d *Decl, args []*Type) Ref {
	if len(args) == 0 {
		return Ref{Decl: d}
	}
	return Ref{d, tb.intern(Type{Kind: Pack, Int: 1}, args)}
}

// Identity returns the arguments that make each of d's generic parameters stand for itself.
func (tb *Table) Identity(d *Decl) []*Type {
	args := make([]*Type, len(d.Generics))
	for i, p := range d.Generics {
		args[i] = tb.Param(p)
	}
	return args
}
