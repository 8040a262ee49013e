package slango

import "github.com/slango-lang/slango/internal/source"

// Reflection says where a program's parameters lie, in the terms of slangc's -reflection-json. Its parts may be shared,
// so they must not be changed.
type Reflection struct {
	Globals     Scope
	EntryPoints []EntryPointLayout
	// HashedStrings are the string literals in the program's code, any of which may reach getStringHash.
	HashedStrings []HashedString
	// BindlessSpace is the descriptor set that descriptor handles index.
	BindlessSpace int

	files *source.Set // for an error
}

// Scope is the global parameters, or those of an entry point.
type Scope struct {
	// Buffer is the implicit constant buffer that holds the parameters' bytes, or nil. Its Index is always zero.
	Buffer     *Binding
	Parameters []*Variable
}

// Parameter returns the one of that name, or nil.
func (s *Scope) Parameter(name string) *Variable { return variableNamed(s.Parameters, name) }

// EntryPointLayout describes an entry point. The descriptors of its parameters count from the first that they take,
// unless one of them has [vk::binding].
type EntryPointLayout struct {
	Name  string
	Stage Stage
	Scope
	// Result is nil for void.
	Result *Variable
	// ThreadGroupSize has a zero where the size is a specialization constant, and for a stage without groups.
	ThreadGroupSize [3]int
	// PerSample says that a fragment shader has an input that makes it run for each sample.
	PerSample  bool
	Attributes []Attribute

	// used is nil if the compile does not tell what the entry point uses.
	used map[usage]bool
}

// usage is a descriptor, or a specialization constant.
type usage struct {
	constant     bool
	space, index int64
}

// Uses reports whether the code refers to the first descriptor or constant of a global's binding.
// That is known only for SPIR-V, and only if the request names this entry point and no other.
func (e *EntryPointLayout) Uses(b Binding) (used, known bool) {
	switch {
	case e.used == nil:
	case b.Kind == SpecializationConstantBinding || b.Kind.isDescriptor():
		return e.used[usage{b.Kind == SpecializationConstantBinding, b.Space, b.Index}], true
	case b.Kind == SetBinding:
		return false, true
	}
	return false, false
}

// HashedString is a text, and what getStringHash gives for it.
type HashedString struct {
	Text string
	Hash int32
}

// Variable is a parameter, a result, a field, or a part of a buffer.
type Variable struct {
	Name string
	Type *Type
	// Bindings has one entry for each kind that the Variable takes up. They count from the start of what holds it.
	Bindings []Binding
	// Stage is that of a varying input or output which has a location.
	Stage Stage
	// Semantic is in upper case, and has no index.
	Semantic      string
	SemanticIndex int
	// Format is that of a texture, as [format] names it, or empty.
	Format string
	// Shared says that the declaration has that modifier.
	Shared     bool
	Attributes []Attribute

	at source.Span
}

// Binding returns the entry for a kind.
func (v *Variable) Binding(kind BindingKind) (Binding, bool) {
	for _, b := range v.Bindings {
		if b.Kind == kind {
			return b, true
		}
	}
	return Binding{}, false
}

func variableNamed(list []*Variable, name string) *Variable {
	for _, v := range list {
		if v.Name == name {
			return v
		}
	}
	return nil
}

// Unbounded is the count or size of what has no end, such as an array without a length.
const Unbounded = -1

// Binding is a range of one kind. For [UniformBinding], Index is an offset and Count a size, in bytes.
type Binding struct {
	Kind BindingKind
	// Space is the set of a descriptor, or the [vk::index] of an output.
	Space, Index, Count int64
}

// BindingKind is something that parameters take up, by slangc's name for it.
type BindingKind string

// The kinds of binding. On the CPU, all but varying inputs are uniform bytes.
const (
	UniformBinding                BindingKind = "uniform"
	DescriptorBinding             BindingKind = "descriptorTableSlot"
	SetBinding                    BindingKind = "subElementRegisterSpace"
	PushConstantBinding           BindingKind = "pushConstantBuffer"
	SpecializationConstantBinding BindingKind = "specializationConstant"
	ShaderRecordBinding           BindingKind = "shaderRecord"
	InputAttachmentBinding        BindingKind = "inputAttachmentIndex"
	InputBinding                  BindingKind = "varyingInput"
	OutputBinding                 BindingKind = "varyingOutput"
	RayPayloadBinding             BindingKind = "rayPayload"
	HitAttributesBinding          BindingKind = "hitAttributes"
	CallablePayloadBinding        BindingKind = "callablePayload"
	ExistentialTypeBinding        BindingKind = "existentialTypeParam"
	ExistentialObjectBinding      BindingKind = "existentialObjectParam"
	// These replace DescriptorBinding for the classes of register that have a [Shift].
	ConstantBufferBinding  BindingKind = "constantBuffer"
	ShaderResourceBinding  BindingKind = "shaderResource"
	UnorderedAccessBinding BindingKind = "unorderedAccess"
	SamplerBinding         BindingKind = "samplerState"
)

func (k BindingKind) isDescriptor() bool {
	return k == DescriptorBinding || k == ConstantBufferBinding || k == ShaderResourceBinding || k == UnorderedAccessBinding || k == SamplerBinding
}

// Type is a type as it is laid out in one place. Each field says which kinds have it.
type Type struct {
	Kind TypeKind
	// Name is that of a struct, an interface or a kind of feedback, or of what a pointer points to.
	Name string
	// Sizes has one entry for each kind of binding that the type takes up. It is nil, and not just empty, for the
	// Element of a vector, matrix or texture, which has no layout.
	Sizes []Size
	// Alignment is that of the bytes.
	Alignment int64

	// Scalar is the name of a scalar: "float32", "uint8", "bool".
	Scalar string
	// Len is that of a vector or array. It is zero for an array without a length.
	Len int64
	// Stride is the bytes from one element of a vector or array to the next.
	Stride        int64
	Rows, Columns int
	RowMajor      bool
	// Element is that of a vector, matrix, array, stream, resource or buffer. The bindings of its fields count
	// from the start of the buffer, and those in the type of Contents from the start of that.
	Element *Type
	Fields  []*Variable
	// Attributes are those of a struct.
	Attributes []Attribute

	// Shape is that of a resource: "texture2D", "structuredBuffer". Access is empty if it is only read,
	// and otherwise "readWrite", "write", "rasterOrdered", "append", "consume" or "feedback".
	Shape, Access                   string
	Arrayed, Multisampled, Combined bool

	// Container is what a constant buffer, texture buffer or parameter block itself takes, and has no Type.
	// Contents is what it holds.
	Container, Contents *Variable
}

// Field returns the field of that name, or nil. It looks through arrays and buffers.
func (t *Type) Field(name string) *Variable {
	for t.Element != nil {
		t = t.Element
	}
	return variableNamed(t.Fields, name)
}

// Size is how many of one kind of binding a type takes.
type Size struct {
	Kind  BindingKind
	Count int64
}

// TypeKind is the form of a [Type], by slangc's name for it.
type TypeKind string

// The forms. Patches and mesh outputs are of [NoType]; tuples and optionals are structs.
const (
	NoType              TypeKind = "None"
	ScalarType          TypeKind = "scalar"
	VectorType          TypeKind = "vector"
	MatrixType          TypeKind = "matrix"
	ArrayType           TypeKind = "array"
	StructType          TypeKind = "struct"
	PointerType         TypeKind = "pointer"
	InterfaceType       TypeKind = "Interface"
	ResourceType        TypeKind = "resource"
	SamplerType         TypeKind = "samplerState"
	DynamicResourceType TypeKind = "DynamicResource"
	FeedbackType        TypeKind = "Feedback"
	ConstantBufferType  TypeKind = "constantBuffer"
	ParameterBlockType  TypeKind = "parameterBlock"
	TextureBufferType   TypeKind = "textureBuffer"
	StorageBufferType   TypeKind = "shaderStorageBuffer"
	StreamType          TypeKind = "outputStream"
)

// Attribute is one that the program declares with [__AttributeUsage].
type Attribute struct {
	Name      string
	Arguments []Argument
}

// Argument is a value that an attribute is given. A bool is the integer 0 or 1.
type Argument struct {
	Kind  ArgumentKind
	Int   int64
	Float float64
	Text  string
}

// ArgumentKind says which field of an [Argument] holds it.
type ArgumentKind uint8

// The kinds of argument.
const (
	IntArgument ArgumentKind = iota
	FloatArgument
	TextArgument
)
