package slango

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

var scalarNames = [scalar.KindCount]string{
	scalar.Bool: "bool", scalar.Half: "float16", scalar.Float: "float32", scalar.Double: "float64",
	scalar.Int8: "int8", scalar.Int16: "int16", scalar.Int32: "int32", scalar.Int64: "int64", scalar.IntPtr: "intptr",
	scalar.Uint8: "uint8", scalar.Uint16: "uint16", scalar.Uint32: "uint32", scalar.Uint64: "uint64", scalar.UintPtr: "uintptr",
}

var shapeNames = [...]string{
	shader.Shape1D: "texture1D", shader.Shape2D: "texture2D", shader.Shape3D: "texture3D", shader.ShapeCube: "textureCube",
	shader.ShapeBuffer: "textureBuffer", shader.ShapeSubpass: "subpassInput",
}

var accessNames = [...]string{
	shader.ReadWrite: "readWrite", shader.Write: "write", shader.RasterizerOrdered: "rasterOrdered",
	shader.Feedback: "feedback", shader.Append: "append", shader.Consume: "consume",
}

func (r reflector) typeOf(t *layout.Type) *Type {
	for t.Same != nil {
		t = t.Same
	}
	result := r.types[t]
	if result == nil {
		result = r.describe(t)
		result.Sizes = make([]Size, len(t.Sizes))
		for i, a := range t.Sizes {
			result.Sizes[i] = Size{bindingKinds[a.Unit], bounded(a.N)}
		}
		if result.Alignment = t.Extent.Align; t.Kind == layout.Interface {
			result.Alignment = 1 // slangc reports none, though it aligns the value
		}
		r.types[t] = result
	}
	return result
}

func (r reflector) describe(t *layout.Type) *Type {
	switch t.Kind {
	case layout.Scalar, layout.Vector, layout.Matrix:
		result := plainType(t.Stored)
		if result.RowMajor = t.RowMajor; t.Kind == layout.Vector {
			result.Stride = t.Stride
		}
		return result
	case layout.Array:
		return &Type{Kind: ArrayType, Len: max(t.Len, 0), Stride: t.Stride, Element: r.typeOf(t.Element)}
	case layout.Struct:
		return r.structType(t)
	case layout.Pointer:
		return &Type{Kind: PointerType, Name: r.nameOf(t.Stored.Elem())}
	case layout.Interface:
		return &Type{Kind: InterfaceType, Name: r.nameOf(t.Stored)}
	case layout.Resource:
		return r.resourceType(t)
	case layout.Block:
		return r.blockType(t)
	case layout.Series:
		if typed.SeriesOf(t.Stored).IsStream() {
			return &Type{Kind: StreamType, Element: r.typeOf(t.Element), Container: &Variable{}, Contents: &Variable{Type: noType()}}
		}
		return noType()
	}
	if t.Stored.Kind == types.Named {
		return &Type{Kind: StructType, Name: t.Stored.Decl.Name}
	}
	return plainType(t.Stored)
}

func noType() *Type { return &Type{Kind: NoType, Sizes: []Size{}} }

// plainType describes a scalar, vector or matrix, or what a texture holds, without a layout.
func plainType(t *types.Type) *Type {
	switch t.Kind {
	case types.Void:
		return &Type{Kind: ScalarType, Scalar: "void"}
	case types.Scalar:
		return &Type{Kind: ScalarType, Scalar: scalarNames[t.Scalar]}
	case types.Vector:
		return &Type{Kind: VectorType, Len: t.Args[1].Int, Element: plainType(t.Elem())}
	case types.Matrix:
		return &Type{Kind: MatrixType, Rows: int(t.Args[1].Int), Columns: int(t.Args[2].Int), Element: plainType(t.Elem())}
	case types.Named:
		if t.Decl.Is(types.Builtin) && strings.HasPrefix(t.Decl.Name, "SAMPLER_FEEDBACK") {
			return &Type{Kind: FeedbackType, Name: t.Decl.Name}
		}
		return &Type{Kind: StructType, Name: t.Decl.Name}
	}
	return &Type{Kind: NoType}
}

// nameOf returns the name of the declaration that a type is made from, which slangc has for its built-in types too.
func (r reflector) nameOf(t *types.Type) string {
	switch t.Kind {
	case types.Named, types.Interface:
		if t.Decl.Kind == types.EnumDecl {
			return r.nameOf(r.program.TagType(t))
		}
		if strings.HasPrefix(t.Decl.Name, "SLANG_ParameterGroup_") {
			return "" // the struct of a cbuffer
		}
		return t.Decl.Name
	case types.Vector:
		return "vector"
	case types.Matrix:
		return "matrix"
	case types.Array:
		return "Array"
	case types.Pointer:
		return "Ptr"
	case types.Optional, types.Tuple, types.Pack:
		return "Tuple"
	}
	return t.String()
}

func (r reflector) structType(t *layout.Type) *Type {
	result := &Type{Kind: StructType, Name: r.nameOf(t.Stored)}
	if t.Stored.Kind == types.Named {
		result.Attributes = userAttributes(r.program.Annotations(r.program.Types().Ref(t.Stored.Decl, t.Stored.Args)))
		if t.Stored.Decl.Is(types.Builtin) && result.Name == "Conditional" {
			return result // an absent one: its storage is private
		}
	}
	for _, member := range t.Members {
		field := r.variable(member)
		if member.Type.Resource.Kind == shader.ParameterBlock && member.Type.Container.Offsets.Has(layout.Sets) {
			for i := range field.Bindings {
				field.Bindings[i].Space = member.Offsets.Of(layout.Sets)
			}
		}
		result.Fields = append(result.Fields, field)
	}
	return result
}

func (r reflector) resourceType(t *layout.Type) *Type {
	resource, elem, _ := typed.ResourceOf(t.Stored)
	result := &Type{Kind: ResourceType, Access: accessNames[resource.Access]}
	switch resource.Kind {
	case shader.Texture:
		result.Shape, result.Element = shapeNames[resource.Shape], plainType(elem)
		if resource.Shape == shader.ShapeBuffer && resource.Access == shader.RasterizerOrdered {
			result.Access = accessNames[shader.Write] // as slangc has it
		}
		result.Arrayed, result.Multisampled, result.Combined = resource.Arrayed, resource.Multisampled, resource.Combined
	case shader.StructuredBuffer:
		result.Shape, result.Element = "structuredBuffer", r.typeOf(t.Element)
	case shader.ByteAddressBuffer:
		result.Shape = "byteAddressBuffer"
	case shader.AccelerationStructure:
		result.Shape = "accelerationStructure"
	case shader.Sampler:
		result.Kind = SamplerType
	default:
		result.Kind = DynamicResourceType
	}
	return result
}

func (r reflector) blockType(t *layout.Type) *Type {
	result := &Type{Kind: ConstantBufferType}
	switch t.Resource.Kind {
	case shader.StorageBlock:
		return &Type{Kind: StorageBufferType, Element: noType()}
	case shader.ParameterBlock:
		result.Kind = ParameterBlockType
	case shader.TextureBuffer:
		result.Kind = TextureBufferType
	}
	result.Container, result.Contents = &Variable{Bindings: bindingsOf(t.Container)}, r.variable(t.Contents)
	result.Contents.Format = ""
	result.Element = displaced(result.Contents.Type, result.Contents.Bindings)
	return result
}

// displaced returns t with the start of each binding added to the offsets of its own fields.
func displaced(t *Type, by []Binding) *Type {
	if !slices.ContainsFunc(by, func(b Binding) bool { return b.Index != 0 }) {
		return t
	}
	result, start := *t, Variable{Bindings: by}
	result.Fields = nil
	for _, field := range t.Fields {
		moved := *field
		moved.Bindings = slices.Clone(field.Bindings)
		for i, b := range moved.Bindings {
			offset, _ := start.Binding(b.Kind)
			moved.Bindings[i].Index += offset.Index
		}
		result.Fields = append(result.Fields, &moved)
	}
	return &result
}
