package kernel_test

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/include"
	"github.com/slango-lang/slango/internal/device"
)

// A channel is the bits of a texel that hold red, green, blue or alpha.
type channel struct {
	component, bits int
	encoding        string
}

// channelsOf reads a format's name, and lists its channels from the lowest bit.
func channelsOf(layout, encoding string) (channels []channel) {
	for _, run := range regexp.MustCompile(`([RGBA]+)(\d+)`).FindAllStringSubmatch(layout, -1) {
		bits, _ := strconv.Atoi(run[2])
		for _, letter := range run[1] {
			c := channel{strings.IndexRune("RGBA", letter), bits, encoding}
			if letter == 'A' && encoding == "SRGB" {
				c.encoding = "UNORM"
			}
			channels = append(channels, c)
		}
	}
	return channels
}

// allows reports whether Vulkan lets the bits of a word become those of the channel. Rounding may go either way, except for
// normalized numbers, which it recommends to round to the nearest.
func (c channel) allows(word uint32, got uint64) bool {
	greatest, signed := float64(uint64(1)<<c.bits-1), float64(int64(got)<<(64-c.bits)>>(64-c.bits))
	half, x := math.Floor(greatest/2), float64(math.Float32frombits(word))
	if math.IsNaN(x) && c.encoding != "FLOAT" {
		x = 0
	}
	const nearest = 0.51
	switch c.encoding {
	case "UINT":
		return float64(got) == min(float64(word), greatest)
	case "SINT":
		return signed == min(max(float64(int32(word)), -half-1), half)
	case "SNORM":
		return math.Abs(signed-min(max(x, -1), 1)*half) <= nearest
	case "FLOAT":
		return c.bits == 32 && got == uint64(word) || c.bits < 32 && c.allowsSmallFloat(x, got)
	case "SRGB":
		if x > 0.0031308 {
			x = 1.055*math.Pow(x, 1/2.4) - 0.055
		} else {
			x *= 12.92
		}
	}
	return math.Abs(float64(got)-min(max(x, 0), 1)*greatest) <= nearest
}

// allowsSmallFloat takes five bits of exponent, and a sign only if there are 16 in all.
func (c channel) allowsSmallFloat(x float64, got uint64) bool {
	fraction := min(c.bits, 15) - 5
	infinity, size := uint64(31)<<fraction, got&0x7fff
	value := func(bits uint64) float64 {
		if bits >= infinity {
			return math.Inf(1)
		}
		exponent := int(bits >> fraction)
		return math.Ldexp(float64(bits&(1<<fraction-1)|uint64(min(exponent, 1))<<fraction), max(exponent, 1)-15-fraction)
	}
	if c.bits < 16 {
		x = max(x, 0)
	}
	if math.IsNaN(x) || size > infinity {
		return math.IsNaN(x) && size > infinity
	}
	isNext := (size == 0 || value(size-1) < math.Abs(x)) && (size == infinity || math.Abs(x) < value(size+1))
	return isNext && (got != size) == math.Signbit(x)
}

// wordsToWrite has the edges of each kind of channel, and then random numbers of many sizes.
func wordsToWrite(isFloat bool, n int) (words []uint32) {
	random := rand.New(rand.NewPCG(3, 4))
	if !isFloat {
		for _, edge := range []uint32{0, 1 << 7, 1 << 8, 1 << 15, 1 << 16, 1 << 31} {
			words = append(words, edge-1, edge, -edge, -edge-1)
		}
		for len(words) < n {
			words = append(words, uint32(int32(random.Uint32())>>random.IntN(32)))
		}
		return words
	}
	for _, edge := range []float64{0, 0.5, 1, 0.0031308, 0x1p-24, 0x1p-20, 0x1p-14, 64512, 65024, 65504, 65520, 1e30, math.Inf(1), math.NaN()} {
		for _, bits := range []uint32{math.Float32bits(float32(edge)), math.Float32bits(float32(edge)) + 1, math.Float32bits(float32(edge)) | 1<<31} {
			words = append(words, bits, bits, bits, bits)
		}
	}
	for len(words) < n {
		x := [...]float64{3*random.Float64() - 1.5, math.Ldexp(random.NormFloat64(), random.IntN(44)-26)}[random.IntN(2)]
		words = append(words, math.Float32bits(float32(x)))
	}
	return words
}

// TestWrittenBytes holds each format to the rules of conversion in Vulkan's specification.
func TestWrittenBytes(t *testing.T) {
	const texels = 512
	for _, scalar := range []string{"float", "int", "uint"} {
		t.Run(scalar, func(t *testing.T) {
			t.Parallel()
			output, err := slango.Request{
				Paths: []string{"testdata/writes.slang"}, Format: slango.KernelLibrary,
				Options: slango.Options{Optimize: slango.O1, Defines: map[string]string{"T": scalar}, Arch: "native"},
			}.Compile(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			words := wordsToWrite(scalar == "float", 4*texels)
			for _, format := range regexp.MustCompile(`SLANGO_([RGBA\d]+)_(\w+) = (\w+)`).FindAllStringSubmatch(string(include.Texture), -1) {
				if scalar != cmp.Or(map[string]string{"SINT": "int", "UINT": "uint"}[format[2]], "float") || format[1] == "R64" {
					continue
				}
				code, _ := strconv.ParseUint(format[3], 0, 32)
				at, data := 0, writeTexels(t, output, uint32(code), words)
				for i := range texels {
					for _, c := range channelsOf(format[1], format[2]) {
						word, got := words[4*i+c.component], binary.LittleEndian.Uint64(data[at/8:])>>(at%8)&(1<<c.bits-1)
						if at += c.bits; !c.allows(word, got) {
							t.Fatalf("%s_%s: component %d of %#x (%g) is written as %#x", format[1], format[2], c.component, word, math.Float32frombits(word), got)
						}
					}
				}
			}
		})
	}
}

// writeTexels returns the bytes of a texture with a texel for each four words, and some padding.
func writeTexels(t *testing.T, kernel *slango.Output, format uint32, words []uint32) []byte {
	t.Helper()
	count := uint32(len(words) / 4)
	data, _ := binary.Append(nil, binary.LittleEndian, words)
	values, to := &device.Resource{Data: data}, &device.Resource{
		Width: count, Height: 1, Data: make([]byte, count*(format&0xFF)), Texture: &device.Texture{Format: format, View: 1, Depth: 1, Layers: 1, Levels: 1},
	}
	for name, r := range map[string]*device.Resource{"values": values, "to": to} {
		described, _ := kernel.Reflection().JSON() // it is small
		if err := device.Bind(described, name, true, r); err != nil {
			t.Fatal(err)
		}
	}
	job := device.Job{Code: kernel.Code, Entries: []string{"fill"}, Groups: [3]uint32{count / 8, 1, 1}, Resources: []*device.Resource{values, to}}
	if _, err := job.OnCPU(); err != nil {
		t.Fatal(err)
	}
	return append(to.Data, make([]byte, 8)...)
}
