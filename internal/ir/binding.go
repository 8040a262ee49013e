package ir

// Binding says where the host binds the resources in a Parameter global. It has the shape of the global's type,
// without its arrays: all the elements of one share a Binding, and each resource in them is an array of descriptors.
type Binding struct {
	// Fields are those of a struct, and nil for each that holds no resource.
	Fields []*Binding

	// The rest are for a Handle. Its Type is the one to declare, with the rules of layout and the image format settled.
	Name string
	Type *Type
	// Space is the one that holds it, or Static for a block that has resources and no data.
	Space       Space
	Decorations []Decoration
	// Contents is for the resources inside a block, and Counter for the counter of a structured buffer.
	Contents, Counter *Binding
}
