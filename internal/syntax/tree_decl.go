package syntax

// Decl is a declaration. `int a, b;` gives one Decl for each name, sharing modifiers, and
// `struct S {...} s;` gives the struct and then a variable whose type names it. Anonymous
// aggregates used that way get a generated name that no program can spell.
// __transparent_block is spliced into its parent; empty declarations and __ignored_block vanish.
type Decl interface {
	Node
	Head() *DeclHead
}

// DeclHead is what all declarations have.
type DeclHead struct {
	Extent
	Name       Ident
	Modifiers  []Modifier
	Attributes []Attribute
	// Generic holds parameters from either spelling (`f<T>` or `__generic<T>`) and the where
	// clauses. It is nil if there are none of either.
	Generic *Generic
}

// Head implements Decl.
func (h *DeclHead) Head() *DeclHead { return h }

// Generic is a generic parameter list with its where clauses.
type Generic struct {
	Params []*GenericParam
	Where  []*Constraint
}

// GenericParam is `T : Bound = Default`, `let N : Type = Default`, `Type N`, or one of these with `each`.
type GenericParam struct {
	Extent
	Name    Ident
	IsValue bool
	IsPack  bool
	Type    Expr // the bound of a type parameter or the type of a value parameter; may be nil
	Default Expr
}

// ConstraintKind is the form of a Constraint.
type ConstraintKind uint8

// The forms of constraint. `T : A, B` gives one Conforms for each bound.
const (
	Conforms           ConstraintKind = iota // Left : Right
	Equals                                   // Left == Right
	Converts                                 // Left(Right)
	ConvertsImplicitly                       // Left(Right) implicit
	NonEmpty                                 // nonempty(Left)
	CountIs                                  // countof(Left) == Right
)

// Constraint is one term of a where clause, or the text of a __constraint.
type Constraint struct {
	Extent
	Kind        ConstraintKind
	Optional    bool
	Left, Right Expr
}

// Semantic is `: NAME` or `: NAME(args)` after a declarator, such as SV_Position or register(t0).
type Semantic struct {
	Name Ident
	Args []Expr
}

// VarDecl is a variable or field. Declarator syntax is folded into Type: `int* a[2]` has the
// type Index(PointerType(int), 2), and `int a[2][3]` has Index(Index(int, 3), 2).
type VarDecl struct {
	DeclHead
	Form      VarForm
	Type      Expr // nil where inferred
	Init      Expr
	BitWidth  Expr
	Semantics []Semantic
	// Block is the struct of a cbuffer or tbuffer, whose members are in scope instead of the variable.
	// Type then names the generic buffer that holds it.
	Block *AggregateDecl
}

// VarForm is the keyword that opens a variable declaration.
type VarForm uint8

// The forms of variable declaration.
const (
	Traditional VarForm = iota // int x
	Var                        // var x
	Let                        // let x
	Borrow                     // __borrow x = place
	Inout                      // __inout x = place
)

// Param is a function parameter. Its direction is among its modifiers; its name may be empty.
type Param struct {
	DeclHead
	Modern    bool // `name : Type`, which is immutable unless out or inout
	Type      Expr // nil in `set(value)`
	Default   Expr
	Semantics []Semantic
}

// FuncKind tells the callable declarations apart.
type FuncKind uint8

// The callables. All but Function are named after their keyword: "__init", "get".
const (
	Function FuncKind = iota
	Initializer
	Deinitializer
	Copier
	Getter
	Setter
	RefAccessor
)

// FuncDecl is anything with parameters and a body.
type FuncDecl struct {
	DeclHead
	Kind      FuncKind
	Params    []*Param
	Result    Expr // nil where not written
	Throws    Expr
	Semantics []Semantic
	Body      *Body // nil for `;`
}

// PropertyDecl is a property, or a subscript, which is named "__subscript".
type PropertyDecl struct {
	DeclHead
	IsSubscript bool
	Params      []*Param
	Type        Expr        // nil if a subscript has no `-> Type`
	Accessors   []*FuncDecl // empty for `;`
}

// AggregateKind tells the declarations with members apart.
type AggregateKind uint8

// The aggregates.
const (
	Struct AggregateKind = iota
	Class
	Interface
	Enum
	Extension
)

// AggregateDecl is a declaration with members. Which members may stand where is the checker's business.
type AggregateDecl struct {
	DeclHead
	Kind      AggregateKind
	Target    Expr // the type that an extension extends
	Bases     []Expr
	Members   []Decl
	HasBody   bool
	Alias     Expr // `struct S : I = T;`
	EnumClass bool // `enum class`
}

// EnumCaseDecl is a member of an enum.
type EnumCaseDecl struct {
	DeclHead
	Value Expr
}

// AliasDecl is a typedef or typealias.
type AliasDecl struct {
	DeclHead
	Type Expr
}

// AssociatedTypeDecl has its where clauses in Generic.
type AssociatedTypeDecl struct {
	DeclHead
	Bounds []Expr
}

// ConstraintDecl is `__constraint ...;`.
type ConstraintDecl struct {
	DeclHead
	Constraint *Constraint
}

// NamespaceDecl is one level of namespace: `namespace a.b {}` gives two. A __file_decl block
// is a NamespaceDecl with IsFile set.
type NamespaceDecl struct {
	DeclHead
	IsFile  bool
	Members []Decl
}

// UsingDecl is `using namespace? Target;`.
type UsingDecl struct {
	DeclHead
	Target Expr
}

// ModuleRefKind is the keyword of a ModuleRefDecl.
type ModuleRefKind uint8

// The declarations that name a module or file.
const (
	Import ModuleRefKind = iota
	Include
	Module
	Implementing
)

// ModuleRefDecl names a module or file. Name holds the dotted name with its dots turned
// into slashes, or the string literal's text, in which a backslash starts no escape.
type ModuleRefDecl struct {
	DeclHead
	Kind   ModuleRefKind
	Quoted bool
}

// GLSLSource is the module whose import the preprocessor puts in place of a `#version` line.
const GLSLSource = "__glsl_source"

// RequireCapabilityDecl is `__require_capability Names;`.
type RequireCapabilityDecl struct {
	DeclHead
	Names []Expr
}

// OtherDecl is a declaration that is parsed but means nothing to the checker, such as
// `semantic` or `attribute_syntax`.
type OtherDecl struct {
	DeclHead
	Keyword string
}
