package shader

// Resource describes an opaque type, apart from its element type. Resources compare with ==.
type Resource struct {
	Kind   ResourceKind
	Access Access
	// Rules are those that a buffer's type asks for.
	Rules Rules

	// The rest are for textures.
	Shape                           Shape
	Arrayed, Multisampled, Combined bool
	// Shadow marks a depth texture, or a sampler that compares.
	Shadow bool
	Format ImageFormat
}

// ResourceKind is the family of a Resource.
type ResourceKind uint8

// The kinds of resource.
const (
	Texture ResourceKind = iota + 1 // also typed buffers, subpass inputs and combined texture-samplers
	Sampler
	StructuredBuffer
	ByteAddressBuffer
	ConstantBuffer
	ParameterBlock
	TextureBuffer
	StorageBlock // GLSLShaderStorageBuffer
	AccelerationStructure
	RayQuery
	HitObject
	HitObjectNV // in the IR, a HitObject of NVIDIA's extension
	// DynamicResource and DynamicSampler are descriptors that are converted to another kind before each use.
	DynamicResource
	DynamicSampler
)

// IsRayState reports the kinds that are bound to nothing: the state of a traversal, in a variable that is never copied.
func (k ResourceKind) IsRayState() bool { return k >= RayQuery && k <= HitObjectNV }

// Access is what a shader may do with a resource. Those up to Feedback have the numbers of _Texture's argument.
type Access uint8

// The kinds of access.
const (
	Read Access = iota
	ReadWrite
	Write
	RasterizerOrdered
	Feedback
	Append
	Consume
)

// Shape is a texture's dimensions.
type Shape uint8

// The shapes.
const (
	Shape1D Shape = iota + 1
	Shape2D
	Shape3D
	ShapeCube
	ShapeBuffer
	ShapeSubpass
)

// Rules are a way to place data in memory.
type Rules uint8

// The rules. What DefaultRules mean depends on the kind of buffer, the target and the options.
const (
	DefaultRules Rules = iota
	Std140
	Std430
	ScalarRules
	CRules
	D3DConstantRules
	D3DStructuredRules
)
