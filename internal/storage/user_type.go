package storage

import (
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
)

var (
	accessPrefixes = [...]string{
		shader.ReadWrite: "rw", shader.Write: "rw", shader.RasterizerOrdered: "rasterizerordered",
		shader.Feedback: "feedback", shader.Append: "append", shader.Consume: "consume",
	}
	shapeWords = [...]string{
		shader.Shape1D: "texture1d", shader.Shape2D: "texture2d", shader.Shape3D: "texture3d", shader.ShapeCube: "texturecube",
		shader.ShapeBuffer: "buffer", shader.ShapeSubpass: "subpassinput",
	}
)

// userType spells a resource's type as SPV_GOOGLE_user_type does, or returns nothing if that has no word for it.
func userType(t *ir.Type) string {
	r, prefix := t.Resource, accessPrefixes[t.Resource.Access]
	switch r.Kind {
	case shader.Texture:
		return prefix + shapeWords[r.Shape] + strings.Repeat("ms", flag(r.Multisampled)) + strings.Repeat("array", flag(r.Arrayed))
	case shader.StructuredBuffer:
		return prefix + "structuredbuffer:<" + sourceName(t.Elem) + ">"
	case shader.ByteAddressBuffer:
		return prefix + "byteaddressbuffer"
	case shader.ConstantBuffer, shader.ParameterBlock:
		return "cbuffer:<" + sourceName(t.Elem) + ">"
	case shader.TextureBuffer:
		return "tbuffer:<" + sourceName(t.Elem) + ">"
	case shader.AccelerationStructure:
		return "raytracingaccelerationstructure"
	}
	return ""
}

func sourceName(t *ir.Type) string {
	if t.Name != "" {
		return t.Name
	}
	return strings.ReplaceAll(t.String(), " ", "")
}
