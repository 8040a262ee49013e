package kernel_test

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/include"
	"github.com/slango-lang/slango/internal/device"
)

// twins is one shader, compiled for the CPU and for Vulkan.
type twins struct {
	entry   string
	outputs [2]*slango.Output
}

func compileTwins(t *testing.T, path, entry string, defines map[string]string) twins {
	t.Helper()
	pair := twins{entry: entry}
	for i, format := range []slango.Format{slango.KernelLibrary, slango.SPIRV} {
		output, err := slango.Request{
			Paths: []string{path}, Format: format,
			Options: slango.Options{Optimize: slango.O1, VerifyIR: true, Defines: defines, Arch: "native"},
		}.Compile(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		pair.outputs[i] = output
	}
	return pair
}

type resources map[string]device.Resource

// run returns the data that each resource has after the same job on the CPU and on lavapipe.
func (pair twins) run(t *testing.T, groups [3]uint32, given resources) (onCPU, onGPU map[string][]byte) {
	t.Helper()
	var results [2]map[string][]byte
	for i, output := range pair.outputs {
		job, named := device.Job{Code: output.Code, Entries: []string{[]string{pair.entry, "main"}[i]}, Groups: groups}, map[string]*device.Resource{}
		for name, r := range given {
			described, _ := output.Reflection().JSON() // it is small
			if err := device.Bind(described, name, i == 0, &r); err != nil {
				t.Fatal(err)
			}
			named[name], job.Resources = &r, append(job.Resources, &r)
		}
		if _, err := []func() (time.Duration, error){job.OnCPU, job.OnVulkan}[i](); err != nil {
			t.Fatal(err)
		}
		results[i] = map[string][]byte{}
		for name, r := range named {
			results[i][name] = r.Data
		}
	}
	return results[0], results[1]
}

func floats(n int, value func(i int) float32) (data []byte) {
	for i := range n {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(value(i)))
	}
	return data
}

func floatAt(data []byte, i int) float64 {
	return float64(math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:])))
}

func TestSamplingAgreesWithVulkan(t *testing.T) {
	const queries, levels, ways = 200, 3, 8
	for name, c := range map[string]struct {
		view, height, depth, layers uint32
		location, direction, sizes  string
	}{
		"Texture1DArray":   {4, 1, 1, 3, "xy", "x", "v.x, v.y, v.z"},
		"Texture2D":        {1, 7, 1, 1, "xy", "xy", "v.x, v.y, v.z"},
		"Texture3D":        {2, 5, 4, 1, "xyz", "xyz", "v.x, v.y, v.z, v.w"},
		"TextureCubeArray": {6, 12, 1, 12, "xyzw", "xyz", "v.x, v.y, v.z, v.w"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			isCube := c.view == 6
			flag := map[bool]string{false: "0", true: "1"}
			pair := compileTwins(t, "testdata/sampling.slang", "read", map[string]string{
				"TEXTURE": name, "LOCATION": c.location, "DIRECTION": c.direction, "OFFSET": c.direction, "SIZES": c.sizes,
				"CUBE": flag[isCube], "GATHERS": flag[isCube || c.view == 1],
			})
			random := rand.New(rand.NewPCG(1, uint64(c.view)))
			texture := func(channels int, format, vulkanFormat uint32) device.Resource {
				texels := 0
				for level := range levels {
					texels += int(12 >> level * max(c.height>>level, 1) * max(c.depth>>level, 1) * c.layers)
				}
				return device.Resource{
					Width: 12, Height: c.height, Data: floats(channels*texels, func(int) float32 { return random.Float32() }),
					Texture: &device.Texture{Format: format, VulkanFormat: vulkanFormat, View: c.view, Depth: c.depth, Layers: c.layers, Levels: levels},
				}
			}
			for mode := range uint32(5) {
				filter := min(mode, 1)
				sampling := device.Sampling{
					MagFilter: filter, MinFilter: mode & 1, MipFilter: mode >> 1 & 1, Address: [3]uint32{mode, (mode + 1) % 5, (mode + 2) % 5},
					LodBias: float32(mode/4) / 4, MinLod: float32(mode%4/3) / 2, MaxLod: 1.75, Border: [4]float32{1, 1, 1, 1},
				}
				comparer := sampling
				comparer.Compare = mode + 1
				onCPU, onGPU := pair.run(t, [3]uint32{queries / 5, 1, 1}, resources{
					"image": texture(4, 0x4410, 109), "depth": texture(1, 0x4104, 126), "sampler": {Sampling: &sampling}, "comparer": {Sampling: &comparer},
					"results": {Data: make([]byte, queries*ways*16)},
					"queries": {Data: floats(queries*16, func(i int) float32 {
						return [...]float32{4, 0.3, 0.3, 3}[i%16/4]*random.Float32() - [...]float32{1.5, 0.15, 0.15, 0.5}[i%16/4]
					})},
				})
				// Vulkan leaves some freedom in the level that gradients give, and at the corners of a cube.
				const byGradients = 3
				var misses [ways]int
				for i := range queries * ways * 4 {
					way := i / 4 % ways
					if off := math.Abs(floatAt(onCPU["results"], i) - floatAt(onGPU["results"], i)); math.IsNaN(off) || off > 0.05 || off > 0.01 && way != byGradients {
						misses[way]++
					}
				}
				for way, n := range misses {
					if n > queries/4 || n > 0 && way != byGradients && !isCube {
						t.Errorf("mode %d: %d numbers of found[%d] differ", mode, n, way)
					}
				}
			}
		})
	}
}

// vulkanFormats has the VkFormat of each format.
const vulkanFormats = `R8_UNORM 9 RG8_UNORM 16 RGBA8_UNORM 37 R16_UNORM 70 RG16_UNORM 77 RGBA16_UNORM 91
	R8_SNORM 10 RG8_SNORM 17 RGBA8_SNORM 38 R16_SNORM 71 RG16_SNORM 78 RGBA16_SNORM 92
	R8_UINT 13 RG8_UINT 20 RGBA8_UINT 41 R16_UINT 74 RG16_UINT 81 RGBA16_UINT 95 R32_UINT 98 RG32_UINT 101 RGB32_UINT 104 RGBA32_UINT 107
	R8_SINT 14 RG8_SINT 21 RGBA8_SINT 42 R16_SINT 75 RG16_SINT 82 RGBA16_SINT 96 R32_SINT 99 RG32_SINT 102 RGB32_SINT 105 RGBA32_SINT 108
	R16_FLOAT 76 RG16_FLOAT 83 RGBA16_FLOAT 97 R32_FLOAT 100 RG32_FLOAT 103 RGB32_FLOAT 106 RGBA32_FLOAT 109
	RGBA8_SRGB 43 BGRA8_SRGB 50 BGRA8_UNORM 44 RGB10A2_UNORM 64 RG11B10_FLOAT 122`

// TestFormatsAgreeWithVulkan reads random bytes as lavapipe does, and writes what it has read back to the same values.
func TestFormatsAgreeWithVulkan(t *testing.T) {
	const width, height, texels = 13, 5, 13 * 5
	for _, scalar := range []string{"float", "int", "uint"} {
		t.Run(scalar, func(t *testing.T) {
			t.Parallel()
			pair, random := compileTwins(t, "testdata/formats.slang", "copy", map[string]string{"T": scalar}), rand.NewChaCha8([32]byte{})
			for i, format := range regexp.MustCompile(`(\w+_(\w+)) (\d+)`).FindAllStringSubmatch(vulkanFormats, -1) {
				if scalar != cmp.Or(map[string]string{"SINT": "int", "UINT": "uint"}[format[2]], "float") || testing.Short() && i%4 != 0 {
					continue
				}
				code, _ := strconv.ParseUint(string(regexp.MustCompile(`SLANGO_` + format[1] + ` = (\w+)`).FindSubmatch(include.Texture)[1]), 0, 32)
				vulkanFormat, _ := strconv.Atoi(format[3])
				from := device.Resource{
					Width: width, Height: height, Data: make([]byte, texels*(code&0xFF)),
					Texture: &device.Texture{Format: uint32(code), VulkanFormat: uint32(vulkanFormat), View: 1, Depth: 1, Layers: 1, Levels: 1},
				}
				_, _ = random.Read(from.Data)
				onCPU, onGPU := pair.run(t, [3]uint32{4, 2, 1}, resources{
					"from": from, "to": from, "read": {Data: make([]byte, 16*texels)}, "reread": {Data: make([]byte, 16*texels)},
				})
				for i := range 4 * texels {
					got, again, want := floatAt(onCPU["read"], i), floatAt(onCPU["reread"], i), floatAt(onGPU["read"], i)
					isSame := func(a, b []byte) bool { return bytes.Equal(a[4*i:][:4], b[4*i:][:4]) }
					isNear := func(x, y, within float64) bool {
						return scalar == "float" && (math.Abs(x-y) <= within || math.IsNaN(x) && math.IsNaN(y))
					}
					if !isSame(onCPU["read"], onGPU["read"]) && !isNear(got, want, map[bool]float64{false: 1e-6, true: 3e-3}[strings.HasSuffix(format[1], "SRGB")]) ||
						!isSame(onCPU["read"], onCPU["reread"]) && !isNear(got, again, 0) {
						t.Errorf("%s: number %d is %g and then %g, but %g on Vulkan", format[1], i, got, again, want)
						break
					}
				}
			}
		})
	}
}
