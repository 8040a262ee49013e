package main

import (
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/device"
)

// The sizes of the made-up input.
const (
	imageSide = 128
	elements  = imageSide * imageSide
	// integerInput is the value of each integer, which shaders take for counts and sizes.
	integerInput = imageSide
)

// lavapipe times the samples' compute shaders on one thread of the software driver, from slango
// and from slangc, with spirv-opt -O in place of the optimizer that slangc loads by default.
func (b *bench) lavapipe(ctx context.Context) error {
	paths, err := b.samplePaths()
	if err != nil || b.slangc == "" {
		return err
	}
	b.row("on lavapipe\tslango\tslangc\tslango / slangc\twords that differ")
	for _, path := range paths {
		request := slango.Request{Paths: []string{path}, Format: slango.SPIRV, Shader: slango.ShaderOptions{Profile: "spirv_1_4"}, NoCode: true}
		all, err := request.Compile(ctx)
		if err != nil {
			continue // it needs a flag of its own, as none of the compute shaders does
		}
		entries := all.Reflection().EntryPoints
		i := slices.IndexFunc(entries, func(e slango.EntryPointLayout) bool { return e.Stage == slango.Compute })
		if i < 0 {
			continue
		}
		request.NoCode, request.Shader.Entries = false, []slango.Entry{{Name: entries[i].Name, Stage: slango.Compute}}
		ours, err := request.Compile(ctx)
		if err != nil {
			return err
		}
		theirs, err := b.optimizedByPeer(ctx, path, entries[i].Name)
		if err != nil {
			return err
		}
		if err := b.dispatchBoth(filepath.Base(path), ours, theirs); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

func (b *bench) optimizedByPeer(ctx context.Context, path, entry string) ([]byte, error) {
	output := filepath.Join(b.dir, "sample.spv")
	if _, err := append(command{b.slangc, "-O0", "-entry", entry}, sampleFlags(path, output)...).run(ctx); err != nil {
		return nil, err
	}
	code, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	return device.Tool("spirv-opt", code, "-O", "-o", "-")
}

func (b *bench) dispatchBoth(name string, ours *slango.Output, theirs []byte) error {
	var jobs []*device.Job
	for _, code := range [...][]byte{ours.Code, theirs} {
		job, err := madeUpJob(ours.Reflection(), code)
		if err != nil {
			return err
		}
		jobs = append(jobs, job)
	}
	ms, err := bestTimes(jobs, (*device.Job).OnVulkan)
	if err != nil {
		return err
	}
	b.row("%s\t%.2f ms\t%.2f ms\t%.2f\t%d", name, ms[0], ms[1], ms[0]/ms[1], differences(jobs[0], jobs[1]))
	return nil
}

// differences counts the words that are neither the same, nor nearly the same float.
func differences(ours, theirs *device.Job) (count int) {
	for i, r := range ours.Resources {
		for at := 0; at < len(r.Data); at += 4 {
			x, y := binary.LittleEndian.Uint32(r.Data[at:]), binary.LittleEndian.Uint32(theirs.Resources[i].Data[at:])
			u, v := float64(math.Float32frombits(x)), float64(math.Float32frombits(y))
			if isNear := math.Abs(u-v) <= 1e-3*max(math.Abs(v), 0.1) && x>>23 != 0 || math.IsNaN(u) && math.IsNaN(v); x != y && !isNear {
				count++
			}
		}
	}
	return count
}

// madeUpJob runs a thread for each element or texel of seeded random input.
func madeUpJob(reflection *slango.Reflection, code []byte) (*device.Job, error) {
	entry, random := reflection.EntryPoints[0], rand.New(rand.NewPCG(1, 2))
	size := entry.ThreadGroupSize
	job := &device.Job{Code: code, Entries: []string{"main"}, Runs: 20, Groups: [3]uint32{uint32(elements / max(size[0], 1)), 1, 1}}
	if size[1] > 1 {
		job.Groups = [3]uint32{uint32(imageSide / size[0]), uint32(imageSide / size[1]), 1}
	}
	for _, p := range slices.Concat(reflection.Globals.Parameters, entry.Parameters) {
		_, isDescriptor := p.Binding(slango.DescriptorBinding)
		_, isPushed := p.Binding(slango.PushConstantBinding)
		if _, isPlain := p.Binding(slango.UniformBinding); !isDescriptor && !isPushed && !isPlain {
			continue
		}
		r := &device.Resource{}
		described, _ := reflection.JSON() // it is small
		if err := device.Bind(described, p.Name, false, r); err != nil {
			return nil, err
		}
		t, count := p.Type, 1
		switch r.Kind {
		case device.Storage:
			t, count = t.Element, elements
			if p.Type.Access == "" && size[1] > 1 { // each thread may go through all of it
				count = imageSide
			}
		case device.SampledImage, device.StorageImage, device.Combined:
			t, count = &slango.Type{Kind: slango.ScalarType, Scalar: "float32", Sizes: []slango.Size{{Kind: slango.UniformBinding, Count: 4}}}, 4*elements
			r.Width, r.Height = imageSide, imageSide
		default:
			if t.Element != nil && t.Kind != slango.VectorType && t.Kind != slango.MatrixType {
				t = t.Element
			}
		}
		stride := bytesOf(t)
		r.Data = make([]byte, stride*count)
		for i := range count {
			fill(r.Data[i*stride:][:stride], t, random)
		}
		// Where a file's stages reuse a binding, the samples declare the compute shader's last.
		job.Resources = append(slices.DeleteFunc(job.Resources, func(old *device.Resource) bool {
			return old.Set == r.Set && old.Binding == r.Binding && (old.Kind == device.Push) == (r.Kind == device.Push)
		}), r)
	}
	return job, nil
}

func bytesOf(t *slango.Type) int {
	if i := slices.IndexFunc(t.Sizes, func(s slango.Size) bool { return s.Kind == slango.UniformBinding }); i >= 0 {
		return int(t.Sizes[i].Count)
	}
	return 0
}

// fill gives each 32-bit word of a value what suits its type.
func fill(data []byte, t *slango.Type, random *rand.Rand) {
	switch {
	case t.Kind == slango.StructType:
		for _, field := range t.Fields {
			place, _ := field.Binding(slango.UniformBinding)
			fill(data[place.Index:][:max(place.Count, 0)], field.Type, random)
		}
	case t.Kind == slango.ArrayType && t.Stride > 0:
		for element := range slices.Chunk(data, int(t.Stride)) {
			fill(element, t.Element, random)
		}
	case t.Element != nil:
		fill(data, t.Element, random)
	default:
		for at := 0; at+4 <= len(data); at += 4 {
			word := uint32(integerInput)
			if t.Scalar == "float32" {
				word = math.Float32bits(random.Float32())
			}
			binary.LittleEndian.PutUint32(data[at:], word)
		}
	}
}
