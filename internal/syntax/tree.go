// Package syntax turns text into tokens, and tokens into immutable trees.
//
// Types are parsed as expressions, since only lookup can tell them apart. Function bodies stay
// token ranges until ParseBody, because whether `<` opens generic arguments depends on what the
// name before it means.
package syntax

import "github.com/slango-lang/slango/internal/source"

// Node is any piece of a tree.
type Node interface{ Span() source.Span }

// Extent is embedded by every node: the text from its first token to its last.
type Extent struct{ At source.Span }

// Span implements Node.
func (e *Extent) Span() source.Span { return e.At }

// Ident is a name and where it stands. An operator function is named "operator+",
// "operator()" and so on; an anonymous thing has an empty Text.
type Ident struct {
	Text string
	At   source.Span
}

// Version is a language version, as its year.
type Version uint16

// The language versions. VersionNext is "202c".
const (
	VersionLegacy Version = 2018
	Version2025   Version = 2025
	Version2026   Version = 2026
	VersionNext   Version = 2027
)

// File is one parsed source file.
type File struct {
	Decls   []Decl
	Version Version
	// UsesVisibility reports a public, internal or private modifier outside function bodies.
	UsesVisibility bool
	// Bindings, if set, stands for the declarations, which have not been parsed.
	Bindings *Bindings
}

// Modifier is a keyword before a declaration or type, such as static or __implicit_conversion(100).
type Modifier struct {
	Name Ident
	Args []Expr
}

// Attribute is one entry of a bracketed list. A qualified name keeps its colons, and a built-in
// attribute has one spelling: "vk::binding" also stands for [vk_binding] and layout(binding = 0).
type Attribute struct {
	Name Ident
	Args []Expr
}

// Body is the unparsed text of a function, braces included.
type Body struct {
	Extent
	Tokens  []Token
	Version Version
}

// NameKind is what a name means to the parser.
type NameKind uint8

// The kinds of name. A generic type is NameGenericType, a generic function NameGenericFunc.
const (
	NameUnknown NameKind = iota
	NameValue
	NameGenericFunc
	NameType
	NameGenericType
	NameNamespace
)

// Names tells ParseBody about the names declared outside a body, parameters included.
// The parser tracks the body's own declarations itself.
type Names interface {
	Classify(name string) NameKind
	// IsType reports whether a qualified name is known to be a type.
	IsType(x Expr) bool
}
