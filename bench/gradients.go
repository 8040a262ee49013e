package main

import (
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/slango-lang/slango/internal/device"
)

// workloads each have the CPU kernels `value` and `gradient`. slangc can compile those without lists.
var workloads = [...]struct {
	name     string
	hasLists bool
}{{"curve", true}, {"network", false}, {"brdf", false}, {"springs", false}, {"million", true}, {"stencil", true}}

func (b *bench) workload(name string) string { return b.source("gradients/" + name + ".slang") }

// gradients times reverse mode on one core, beside the function itself and slangc's derivative.
func (b *bench) gradients(ctx context.Context) error {
	b.row("gradient at -O2\tfunction\tgradient\tgradient / function\tslangc's gradient\tslangc / slango\tresults that differ")
	const count = 4096
	for _, w := range workloads {
		ours, err := b.kernels(ctx, b.slango, w.name)
		if err != nil {
			return err
		}
		jobs := []*device.Job{kernelJob(ours, "value", count), kernelJob(ours, "gradient", count)}
		if b.slangc != "" && !w.hasLists {
			theirs, err := b.kernels(ctx, b.slangc, w.name)
			if err != nil {
				return err
			}
			jobs = append(jobs, kernelJob(theirs, "gradient", count))
		}
		ms, err := bestTimes(jobs, (*device.Job).OnCPU)
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", w.name, err)
		case len(jobs) == 2:
			b.row("%s\t%.2f ms\t%.2f ms\t%.1f\t\t\t", w.name, ms[0], ms[1], ms[1]/ms[0])
		default:
			b.row("%s\t%.2f ms\t%.2f ms\t%.1f\t%.2f ms\t%.1f\t%d", w.name, ms[0], ms[1], ms[1]/ms[0], ms[2], ms[2]/ms[1], differences(jobs[1], jobs[2]))
		}
	}
	return nil
}

func (b *bench) kernels(ctx context.Context, compiler, name string) ([]byte, error) {
	output := filepath.Join(b.dir, name+".so")
	if _, err := (command{compiler, b.workload(name), "-target", "shader-sharedlib", "-O2", "-o", output}).run(ctx); err != nil {
		return nil, err
	}
	return os.ReadFile(output)
}

// bufferSize is what a structured buffer takes among a kernel's parameters.
const bufferSize = 16

// kernelJob runs one group on count seeded numbers from 0 to 1, with room for as many results.
func kernelJob(library []byte, entry string, count uint32) *device.Job {
	var input []byte
	for random := rand.New(rand.NewPCG(1, 2)); len(input) < 4*int(count); {
		input = binary.LittleEndian.AppendUint32(input, math.Float32bits(random.Float32()))
	}
	return &device.Job{Code: library, Entries: []string{entry}, Groups: [3]uint32{1, 1, 1}, Runs: 20, Resources: []*device.Resource{
		{Width: count, Data: input}, {Binding: bufferSize, Width: count, Data: make([]byte, 4*count)},
	}}
}

// derivatives times whole compiles of the gradients to SPIR-V.
func (b *bench) derivatives(ctx context.Context) error {
	if b.slangc == "" {
		return nil
	}
	b.row("gradient to SPIR-V\tslango\tslangc -O0\tslangc / slango")
	for _, w := range workloads {
		if w.hasLists {
			continue
		}
		flags := []string{b.workload(w.name), "-entry", "gradient", "-o", filepath.Join(b.dir, "gradient.spv")}
		medians, err := race(ctx, 5, append(command{b.slango}, flags...), append(command{b.slangc, "-O0"}, flags...))
		if err != nil {
			return err
		}
		ours, theirs := medians[0].milliseconds(), medians[1].milliseconds()
		b.row("%s\t%.1f ms\t%.0f ms\t%.0fx", w.name, ours, theirs, theirs/ours)
	}
	return nil
}
