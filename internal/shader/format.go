package shader

import "strings"

// ImageFormat is how a texel lies in memory. The zero value is the unknown format, and the
// others have the numbers of _Texture's argument.
type ImageFormat uint8

// ChannelKind is what the bits of a texel's channels mean.
type ChannelKind uint8

// The kinds of channel. Unorm and Snorm are fractions from 0 and from -1 up to 1.
const (
	FloatChannels ChannelKind = iota
	UnormChannels
	SnormChannels
	IntChannels
	UintChannels
)

// FormatInfo describes an ImageFormat.
type FormatInfo struct {
	// Name is as [format] and reflection spell it.
	Name           string
	Kind           ChannelKind
	Channels, Size uint8
	// SPIRV is the Image Format operand, which is zero for one that SPIR-V lacks.
	SPIRV uint8
}

var formats = [...]FormatInfo{
	{Name: "unknown"},
	{"rgba32f", FloatChannels, 4, 16, 1},
	{"rgba16f", FloatChannels, 4, 8, 2},
	{"rg32f", FloatChannels, 2, 8, 6},
	{"rg16f", FloatChannels, 2, 4, 7},
	{"r11f_g11f_b10f", FloatChannels, 3, 4, 8},
	{"r32f", FloatChannels, 1, 4, 3},
	{"r16f", FloatChannels, 1, 2, 9},
	{"rgba16", UnormChannels, 4, 8, 10},
	{"rgb10_a2", UnormChannels, 4, 4, 11},
	{"rgba8", UnormChannels, 4, 4, 4},
	{"rg16", UnormChannels, 2, 4, 12},
	{"rg8", UnormChannels, 2, 2, 13},
	{"r16", UnormChannels, 1, 2, 14},
	{"r8", UnormChannels, 1, 1, 15},
	{"rgba16_snorm", SnormChannels, 4, 8, 16},
	{"rgba8_snorm", SnormChannels, 4, 4, 5},
	{"rg16_snorm", SnormChannels, 2, 4, 17},
	{"rg8_snorm", SnormChannels, 2, 2, 18},
	{"r16_snorm", SnormChannels, 1, 2, 19},
	{"r8_snorm", SnormChannels, 1, 1, 20},
	{"rgba32i", IntChannels, 4, 16, 21},
	{"rgba16i", IntChannels, 4, 8, 22},
	{"rgba8i", IntChannels, 4, 4, 23},
	{"rg32i", IntChannels, 2, 8, 25},
	{"rg16i", IntChannels, 2, 4, 26},
	{"rg8i", IntChannels, 2, 2, 27},
	{"r32i", IntChannels, 1, 4, 24},
	{"r16i", IntChannels, 1, 2, 28},
	{"r8i", IntChannels, 1, 1, 29},
	{"rgba32ui", UintChannels, 4, 16, 30},
	{"rgba16ui", UintChannels, 4, 8, 31},
	{"rgb10_a2ui", UintChannels, 4, 4, 34},
	{"rgba8ui", UintChannels, 4, 4, 32},
	{"rg32ui", UintChannels, 2, 8, 35},
	{"rg16ui", UintChannels, 2, 4, 36},
	{"rg8ui", UintChannels, 2, 2, 37},
	{"r32ui", UintChannels, 1, 4, 33},
	{"r16ui", UintChannels, 1, 2, 38},
	{"r8ui", UintChannels, 1, 1, 39},
	{"r64ui", UintChannels, 1, 8, 40},
	{"r64i", IntChannels, 1, 8, 41},
	{"bgra8", UnormChannels, 4, 4, 0},
}

// Info returns the format's row of the table.
func (f ImageFormat) Info() FormatInfo { return formats[f] }

func (f ImageFormat) String() string { return formats[f].Name }

// FormatByNumber returns the format that an argument of _Texture stands for.
func FormatByNumber(n int64) (ImageFormat, bool) {
	if n < 0 || n >= int64(len(formats)) {
		return 0, false
	}
	return ImageFormat(n), true
}

// ParseImageFormat takes a name as [format] spells it, or as [vk::image_format] does, which has no underscores.
func ParseImageFormat(name string) (ImageFormat, bool) {
	if name == "r11g11b10f" {
		name = "r11f_g11f_b10f"
	}
	for i := range formats {
		if spelled := formats[i].Name; name == spelled || name == strings.ReplaceAll(spelled, "_", "") {
			return ImageFormat(i), true
		}
	}
	return 0, false
}

// InferImageFormat returns the format that has that many channels, each of size bytes, or the unknown one.
func InferImageFormat(kind ChannelKind, size, channels int) ImageFormat {
	for i, f := range formats {
		if f.Kind == kind && int(f.Channels) == channels && int(f.Size) == size*channels && !f.isPacked() {
			return ImageFormat(i)
		}
	}
	return 0
}

// isPacked reports channels of different widths.
func (f FormatInfo) isPacked() bool { return strings.Contains(f.Name, "10") }
