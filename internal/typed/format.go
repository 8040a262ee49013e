package typed

import (
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/types"
)

// FormatOf returns the image format that has a channel for each scalar of a texel, or the unknown one.
// The declaration may make those unorm or snorm, which are bytes.
func FormatOf(texel *types.Type, declared *Annotations) shader.ImageFormat {
	channels := 1
	if texel.Kind == types.Vector {
		texel, channels = texel.Elem(), int(texel.Args[1].Int)
	}
	switch k := texel.Scalar; {
	case texel.Kind != types.Scalar:
	case k.IsSigned():
		return shader.InferImageFormat(shader.IntChannels, k.Size(), channels)
	case k.IsInteger():
		return shader.InferImageFormat(shader.UintChannels, k.Size(), channels)
	case declared.Has("unorm"):
		return shader.InferImageFormat(shader.UnormChannels, 1, channels)
	case declared.Has("snorm"):
		return shader.InferImageFormat(shader.SnormChannels, 1, channels)
	case k.IsFloat():
		return shader.InferImageFormat(shader.FloatChannels, k.Size(), channels)
	}
	return 0
}
