package ir

import "github.com/slango-lang/slango/internal/source"

// Binding says where the host binds the resources in a Parameter global. It has the shape of the global's type,
// without its arrays: all the elements of one share a Binding, and each resource in them is an array of descriptors.
type Binding struct {
	// Fields are those of a struct, and nil for each that holds no resource.
	Fields []*Binding

	// The rest are for a Handle. Its Type has the rules of layout and the image format that the declaration asks for.
	Name string
	// Span is that of the parameter, or of the struct that has it as a field.
	Span source.Span
	Type *Type
	// Order is for a buffer whose elements are matrices.
	Order MatrixOrder
	// Space is PushConstant or ShaderRecord for a block that is one, and Static for what a descriptor binds.
	Space       Space
	Decorations []Decoration
	// Contents is for the resources inside a block, and Counter for the counter of a structured buffer.
	Contents, Counter *Binding
}
