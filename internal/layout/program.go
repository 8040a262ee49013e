// Package layout decides sizes, offsets, bindings and locations, as slangc does.
//
// A Type says how many of each Unit a type takes, and a Var where a parameter or field starts within what
// holds it. Reflection reports those as they are. Code generation walks them with a Place, which adds them up.
package layout

import (
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// Program is where a program's parameters lie.
type Program struct {
	Globals Scope
	// EntryPoints are in the order of the checked program's.
	EntryPoints []*EntryPoint
	// BindlessSpace is the descriptor set that descriptor handles index.
	BindlessSpace int

	// misreported is the checked program, if slangc's reflection would not describe the code that it makes of it.
	misreported typed.Shaders
}

// EntryPoint is where an entry point's parameters lie. The Params match those of its Signature.
type EntryPoint struct {
	*typed.EntryPoint
	Scope
	// Result is nil for void.
	Result *Var
	// Patch is a hull shader's patch constant function.
	Patch *EntryPoint
}

// Scope is the global shader parameters, or an entry point's parameters.
type Scope struct {
	Params []*Var
	// Var is all of them as one: a struct whose Fields are the Params. If any has Bytes, the struct is
	// the Contents of an implicit constant buffer. Neither has a Source.
	Var *Var
}

// Unit is something that parameters take up.
type Unit uint8

// The units. On the CPU all is Bytes, but for the varying inputs.
const (
	Input  Unit = iota // a varying location
	Output             // a varying location
	Bytes
	Slot // a binding in a descriptor set
	SpecializationConstant
	PushConstant // a whole buffer of them
	RayPayload
	HitAttributes
	CallablePayload
	ShaderRecord
	Sets // whole descriptor sets, which parameter blocks take
	InputAttachment
	// Each interface value counts as one of both, but an array of them as one ExistentialType.
	ExistentialType
	ExistentialObject
	// The classes of Direct3D register replace Slot for the resources that a shift applies to.
	ConstantRegister
	ResourceRegister
	UnorderedRegister
	SamplerRegister

	unitCount
)

// IsDescriptor reports the units that are bindings in a descriptor set.
func (u Unit) IsDescriptor() bool { return u == Slot || u >= ConstantRegister }

// Amount is a number of some Unit. A size may be shader.Unbounded.
type Amount struct {
	Unit Unit
	// Space is the descriptor set of an offset that IsDescriptor.
	Space int32
	N     int64
}

// Amounts has each Unit at most once.
type Amounts []Amount

// Find returns the entry for a unit, or nil.
func (as Amounts) Find(u Unit) *Amount {
	for i := range as {
		if as[i].Unit == u {
			return &as[i]
		}
	}
	return nil
}

// Has reports an entry for a unit.
func (as Amounts) Has(u Unit) bool { return as.Find(u) != nil }

// Of returns the number of a unit, or zero.
func (as Amounts) Of(u Unit) int64 {
	if a := as.Find(u); a != nil {
		return a.N
	}
	return 0
}

// add increases the number of a unit, and returns what it was.
func (as *Amounts) add(u Unit, n int64) int64 {
	a := as.Find(u)
	if a == nil {
		if n != 0 {
			*as = append(*as, Amount{Unit: u, N: n})
		}
		return 0
	}
	before := a.N
	a.N = min(before+n, shader.Unbounded)
	return before
}

// Var is a parameter, a field, or a part of a buffer.
type Var struct {
	Name string
	// Decl is that of a global or field, and otherwise nil.
	Decl *types.Decl
	// Annotations is never nil.
	Annotations *typed.Annotations
	Type        *Type
	// Offsets count from the start of what holds the Var.
	Offsets Amounts

	// The rest are for varying parameters and their fields. Stage is zero for any other.
	Stage shader.Stage
	// Semantic is in upper case and has no index. A field may inherit it from what holds it.
	Semantic      string
	SemanticIndex int
	// Index is that of [vk::index], for dual-source blending.
	Index int
}

// Kind is the form of a Type.
type Kind uint8

// The forms. An enum, an Atomic and a DescriptorHandle have the form of what stores them.
const (
	Empty Kind = iota // void, or what holds nothing that a host could set
	Scalar
	Vector
	Matrix
	Array
	Struct // also a tuple, and an Optional, whose fields are the value and a bool
	Pointer
	Interface
	// Resource is an opaque type that is no Block.
	Resource
	// Block is a ConstantBuffer, ParameterBlock, TextureBuffer or GLSL storage block.
	Block
	// Series is a patch, a stream or a mesh output: one Element for each vertex or primitive, all at the same locations.
	Series
)

// Type is a type as it is laid out in one kind of place.
type Type struct {
	Kind   Kind
	Source *types.Type
	// Stored is the Source, or else what stores an enum, an Atomic or a DescriptorHandle.
	Stored *types.Type
	Sizes  Amounts
	// Rules placed the bytes, and Extent is what they take.
	Rules  shader.Rules
	Extent shader.Extent

	// Stride is the bytes between the elements of an Array or structured buffer, or the rows or columns of a Matrix.
	Stride   int64
	RowMajor bool
	// Len is the length of an Array, or types.Unsized.
	Len int64
	// Element is that of an Array, Series or structured buffer, or the type of a Block's Contents.
	Element *Type
	// Fields match the checked program's Fields, or a tuple's elements.
	// Bit fields share the Var of the integer that holds them.
	Fields []*Var
	// Members are the Fields, each once, in the order that they were placed in.
	Members []*Var
	// Same is the part whose bytes are all that the type has: the value in a Conditional, or in an Optional
	// of a pointer, an interface or another Optional. Such an Optional has no field for the bool.
	Same *Type

	// Resource describes a Resource or Block.
	Resource shader.Resource
	// Container is a Block's own buffer and descriptor set, and Contents is its element, which may hold more resources.
	Container, Contents *Var
}

// Innermost returns t without the arrays around it.
func (t *Type) Innermost() *Type {
	for t.Kind == Array {
		t = t.Element
	}
	return t
}
