package typed

import (
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/types"
)

// ResourceOf recognizes the core module's opaque types, and gives the element type of those that have one.
// Of a type that is not concrete, only the Kind and elem are certain.
func ResourceOf(t *types.Type) (r shader.Resource, elem *types.Type, ok bool) {
	if t.Kind != types.Named || !t.Decl.Is(types.Builtin) {
		return r, nil, false
	}
	switch t.Decl.Name {
	case "_Texture":
		return textureOf(t.Args), t.Elem(), true
	case "__SubpassImpl":
		return shader.Resource{Kind: shader.Texture, Shape: shader.ShapeSubpass, Multisampled: isSet(t.Args[1])}, t.Elem(), true
	case "SamplerState":
		return shader.Resource{Kind: shader.Sampler}, nil, true
	case "SamplerComparisonState":
		return shader.Resource{Kind: shader.Sampler, Shadow: true}, nil, true
	case "StructuredBuffer":
		return bufferOf(t, shader.StructuredBuffer, shader.Read)
	case "RWStructuredBuffer":
		return bufferOf(t, shader.StructuredBuffer, shader.ReadWrite)
	case "RasterizerOrderedStructuredBuffer":
		return bufferOf(t, shader.StructuredBuffer, shader.RasterizerOrdered)
	case "AppendStructuredBuffer":
		return bufferOf(t, shader.StructuredBuffer, shader.Append)
	case "ConsumeStructuredBuffer":
		return bufferOf(t, shader.StructuredBuffer, shader.Consume)
	case "ByteAddressBuffer":
		return bufferOf(t, shader.ByteAddressBuffer, shader.Read)
	case "RWByteAddressBuffer":
		return bufferOf(t, shader.ByteAddressBuffer, shader.ReadWrite)
	case "RasterizerOrderedByteAddressBuffer":
		return bufferOf(t, shader.ByteAddressBuffer, shader.RasterizerOrdered)
	case "ConstantBuffer":
		return bufferOf(t, shader.ConstantBuffer, shader.Read)
	case "ParameterBlock":
		return bufferOf(t, shader.ParameterBlock, shader.Read)
	case "TextureBuffer":
		return bufferOf(t, shader.TextureBuffer, shader.Read)
	case "GLSLShaderStorageBuffer":
		return bufferOf(t, shader.StorageBlock, shader.ReadWrite)
	case "RaytracingAccelerationStructure":
		return shader.Resource{Kind: shader.AccelerationStructure}, nil, true
	case "RayQuery":
		return shader.Resource{Kind: shader.RayQuery}, nil, true
	case "HitObject":
		return shader.Resource{Kind: shader.HitObject}, nil, true
	case "__DynamicResource":
		if isSet(t.Args[0]) {
			return shader.Resource{Kind: shader.DynamicSampler}, nil, true
		}
		return shader.Resource{Kind: shader.DynamicResource}, nil, true
	}
	return r, nil, false
}

// bufferOf describes a type whose generic arguments, if it has them, are the element and the rules.
func bufferOf(t *types.Type, kind shader.ResourceKind, access shader.Access) (r shader.Resource, elem *types.Type, ok bool) {
	r = shader.Resource{Kind: kind, Access: access}
	if len(t.Args) > 0 {
		elem = t.Args[0]
	}
	if len(t.Args) > 1 {
		r.Rules = RulesOf(t.Args[1])
	}
	return r, elem, true
}

// RulesOf returns the rules that a type which conforms to IBufferDataLayout stands for.
func RulesOf(layout *types.Type) shader.Rules {
	switch builtinName(layout) {
	case "Std140DataLayout":
		return shader.Std140
	case "Std430DataLayout":
		return shader.Std430
	case "ScalarDataLayout":
		return shader.ScalarRules
	case "CDataLayout":
		return shader.CRules
	}
	return shader.DefaultRules
}

func textureOf(args []*types.Type) shader.Resource {
	shape, isArray, isMS, access, isShadow, isCombined, format := args[1], args[2], args[3], args[5], args[6], args[7], args[8]
	r := shader.Resource{
		Kind: shader.Texture, Shape: shapeOf(shape),
		Arrayed: isSet(isArray), Multisampled: isSet(isMS), Shadow: isSet(isShadow), Combined: isSet(isCombined),
	}
	if n := number(access); n >= 0 && n <= int64(shader.Feedback) {
		r.Access = shader.Access(n)
	}
	r.Format, _ = shader.FormatByNumber(number(format))
	return r
}

func shapeOf(t *types.Type) shader.Shape {
	switch builtinName(t) {
	case "__Shape1D":
		return shader.Shape1D
	case "__Shape3D":
		return shader.Shape3D
	case "__ShapeCube":
		return shader.ShapeCube
	case "__ShapeBuffer":
		return shader.ShapeBuffer
	}
	return shader.Shape2D
}

// IsAtomic reports Atomic<T>, which is laid out and lowered as its Elem.
func IsAtomic(t *types.Type) bool { return builtinName(t) == "Atomic" }

// IsDescriptorHandle reports DescriptorHandle<T>, which is a uint2 on a GPU and its Elem on the CPU.
func IsDescriptorHandle(t *types.Type) bool { return builtinName(t) == "DescriptorHandle" }

func builtinName(t *types.Type) string {
	if t.Kind == types.Named && t.Decl.Is(types.Builtin) {
		return t.Decl.Name
	}
	return ""
}

// number is the value of a generic argument, or zero if that is not known yet.
func number(arg *types.Type) int64 {
	if arg.Kind == types.Const {
		return arg.Int
	}
	return 0
}

func isSet(arg *types.Type) bool { return number(arg) != 0 }
