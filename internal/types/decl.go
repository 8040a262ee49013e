package types

import "github.com/slango-lang/slango/internal/source"

// DeclKind is what a declaration declares.
type DeclKind uint8

// The kinds of declaration.
const (
	NamespaceDecl DeclKind = iota // also a module's or a __file_decl's scope
	StructDecl                    // also a lambda
	ClassDecl
	EnumDecl
	InterfaceDecl
	ExtensionDecl
	AliasDecl
	AssociatedTypeDecl
	TypeParamDecl
	ValueParamDecl
	EnumCaseDecl
	FieldDecl
	GlobalDecl // a global, a static member or a static local
	PropertyDecl
	SubscriptDecl
	FuncDecl
	InitDecl
	DeinitDecl
	CopyDecl
	GetDecl
	SetDecl
	RefDecl
)

// IsCallable reports the kinds that have a signature and a body.
func (k DeclKind) IsCallable() bool { return k >= FuncDecl }

// DeclFlags are a declaration's yes-or-no properties.
type DeclFlags uint32

// The declaration flags.
const (
	Static      DeclFlags = 1 << iota
	Constant              // const or let
	IsPack                // a generic parameter declared with `each`
	IsBool                // a generic value parameter of type bool
	Requirement           // a member of an interface, which conforming types implement
	Builtin               // declared in the core or std module
	Synthesized           // made by the checker
	Exported              // export
	Extern                // extern
	CLinkage              // __extern_cpp: the name is not mangled
	ForceInline
	NoInline
	NonCopyable     // [__NonCopyableType]
	NonEscapable    // [__NonEscapable]
	ShaderParameter // a global that is not static
	LocalStatic     // a static variable in a function, initialized when first reached
	GroupShared
	Specialized // a specialization constant, which is a ShaderParameter too
	Transparent // the variable of a cbuffer or tbuffer block, whose members are in the scope around it
	PointerLike // [__PointerLike]: a value stands for its property __pointee
	Volatile    // a variable or field that something outside the program may read or change
)

// Decl is a declared thing. What the checker learns about it later lives in the checker's own table.
type Decl struct {
	Kind   DeclKind
	Flags  DeclFlags
	ID     int32 // dense within a Table
	Name   string
	Span   source.Span // of the name
	Parent *Decl
	// Generics are all the generic parameters that the declaration sees, its own last.
	Generics []*Decl
	// Index is a generic parameter's place in Generics.
	Index int
	// Intrinsic is the name in __intrinsic_op(name): lowering supplies the body.
	Intrinsic string
}

// Is reports whether d has any of the flags.
func (d *Decl) Is(flags DeclFlags) bool { return d.Flags&flags != 0 }
