package device

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"encoding/binary"
	"os"
	"slices"
	"time"

	"github.com/slango-lang/slango/include"
	"github.com/slango-lang/slango/internal/toolchain"
)

//go:embed hosts
var hosts embed.FS

// Kind is how a Resource is bound.
type Kind uint32

// The kinds, in the order of hosts/job.h. Push is plain data, whose Binding is its offset.
const (
	Storage Kind = iota
	Uniform
	Push
	SampledImage
	StorageImage
	Combined
	Sampler
	Target
)

// Resource is an input and an output of a Job. An image is 2D, with four floats to a texel, unless it has a Texture.
type Resource struct {
	Kind          Kind
	Set, Binding  uint32
	Width, Height uint32
	Data          []byte
	Texture       *Texture
	// Sampling is nil for a sampler that filters linearly and clamps.
	Sampling *Sampling
}

// Texture is the rest of an image's description. Its Data is laid out as slango_texture_lay_out has it.
type Texture struct {
	Format, VulkanFormat uint32
	// View is a VkImageViewType.
	View                  uint32
	Depth, Layers, Levels uint32
}

// Sampling is a SlangoSampler. Its Border is all zeros or all ones, and a Compare of zero turns comparison off.
type Sampling struct {
	MagFilter, MinFilter, MipFilter uint32
	Address                         [3]uint32
	Compare                         uint32
	LodBias, MinLod, MaxLod         float32
	Border                          [4]float32
}

// Job is one dispatch or draw. Running it replaces the Data of its resources.
type Job struct {
	Code []byte
	// Entries names a compute shader first. A job with Vertices draws with all the shaders in its Code.
	Entries   []string
	Groups    [3]uint32
	Vertices  uint32
	Resources []*Resource
	// Runs repeats the work on the same input, to time it.
	Runs uint32
}

// Clone returns a job that can run without changing j.
func (j Job) Clone() *Job {
	j.Resources = slices.Clone(j.Resources)
	for i, r := range j.Resources {
		j.Resources[i] = new(*r)
	}
	return &j
}

// OnVulkan runs SPIR-V, and returns the shortest time that a run took.
func (j *Job) OnVulkan() (time.Duration, error) { return j.run("vulkan.c", "-lvulkan", Lavapipe()) }

// OnCPU does the same for a shared library of kernels.
func (j *Job) OnCPU() (time.Duration, error) { return j.run("kernel.c", "-ldl", nil) }

func (j *Job) run(host, library string, env []string) (time.Duration, error) {
	exe, err := buildHost(host, library)
	if err != nil {
		return 0, err
	}
	defer exe.Release()
	code, err := os.CreateTemp("", "slango-job-")
	if err != nil {
		return 0, err
	}
	defer os.Remove(code.Name())
	defer code.Close()
	if _, err = code.Write(j.Code); err != nil {
		return 0, err
	}
	output, err := execute(exe.Path, append([]string{code.Name()}, j.Entries...), env, j.encode())
	if err != nil {
		return 0, err
	}
	for _, r := range j.Resources {
		r.Data, output = output[:len(r.Data)], output[len(r.Data):]
	}
	return time.Duration(binary.LittleEndian.Uint64(output)), nil
}

func buildHost(name, library string) (*toolchain.Executable, error) {
	cc, err := toolchain.Find("")
	if err != nil {
		return nil, err
	}
	header, _ := hosts.ReadFile("hosts/job.h") // both are embedded
	text, _ := hosts.ReadFile("hosts/" + name)
	text = slices.Concat([]byte("#define _GNU_SOURCE\n"), include.Texture, bytes.Replace(text, []byte(`#include "job.h"`), header, 1))
	return toolchain.OpenCache("").Build(context.Background(), cc, text, toolchain.Options{Link: []string{library}})
}

func (j *Job) encode() (data []byte) {
	words := func(list ...uint32) {
		for _, word := range list {
			data = binary.LittleEndian.AppendUint32(data, word)
		}
	}
	words(j.Groups[0], j.Groups[1], j.Groups[2], j.Vertices, max(j.Runs, 1), uint32(len(j.Resources)))
	for _, r := range j.Resources {
		words(uint32(r.Kind), r.Set, r.Binding, r.Width, r.Height, uint32(len(r.Data)))
		const linear, clamp, view2D = 1, 2, 1
		data, _ = binary.Append(data, binary.LittleEndian, cmp.Or(r.Texture, &Texture{0x4410, 109, view2D, 1, 1, 1}))
		data, _ = binary.Append(data, binary.LittleEndian, cmp.Or(r.Sampling, &Sampling{MagFilter: linear, MinFilter: linear, Address: [3]uint32{clamp, clamp, clamp}}))
		data = append(data, r.Data...)
	}
	return data
}
