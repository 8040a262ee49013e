package main

import (
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/slango-lang/slango/internal/device"
)

// side is the kernels' one number: most cover that many rows and columns.
const side = 256

// A twinned kernel is written in Slang and in ISPC. slangc cannot compile one that uses its group.
type twinned struct {
	name      string
	groups    [3]uint32
	usesGroup bool
}

var twinnedKernels = [...]twinned{
	{name: "mandelbrot", groups: [3]uint32{side / 8, side / 8, 1}},
	{name: "march", groups: [3]uint32{side / 8, side / 8, 1}},
	{name: "options", groups: [3]uint32{side * side / 64, 1, 1}},
	{name: "ripples", groups: [3]uint32{side / 16, side / 16, 1}},
	{name: "blur", groups: [3]uint32{side / 8, side / 8, 1}},
	{name: "warp", groups: [3]uint32{side * side / 64, 1, 1}},
	{name: "hash", groups: [3]uint32{side * side / 256, 1, 1}},
	{name: "columns", groups: [3]uint32{side / 64, 1, 1}},
	{name: "bodies", groups: [3]uint32{side / 64, 1, 1}},
	{name: "vertices", groups: [3]uint32{side * side / 64, 1, 1}},
	{name: "noise", groups: [3]uint32{side / 8, side / 8, 1}},
	{name: "edges", groups: [3]uint32{side / 16, side / 16, 1}},
	{name: "descend", groups: [3]uint32{side * side / 128, 1, 1}},
	{name: "sparks", groups: [3]uint32{side * side / 4 / 64, 1, 1}},
	{name: "roots", groups: [3]uint32{side * side / 64, 1, 1}},
	{name: "sharpen", groups: [3]uint32{side / 16, side / 16, 1}},
	{name: "resize", groups: [3]uint32{side / 8, side / 8, 1}},
	{name: "paths", groups: [3]uint32{side / 8, side / 8, 1}},
	{name: "tiles", groups: [3]uint32{side / 16, side / 16, 1}, usesGroup: true},
	{name: "total", groups: [3]uint32{side * side / 256, 1, 1}, usesGroup: true},
}

// againstISPC times kernels on one core. ISPC's time is the better of its two AVX2 targets.
func (b *bench) againstISPC(ctx context.Context) error {
	b.row("kernel at -O3\tnative\tAVX2\tISPC\tslangc\tISPC / native\tISPC / AVX2\tslangc / native\tslangc / AVX2\tresults that differ\tslango's compile")
	var ratios [4][]float64
	for _, k := range twinnedKernels {
		if !b.only.MatchString(k.name) {
			continue
		}
		ms, differing, err := b.timeTwins(ctx, k)
		if err != nil {
			return fmt.Errorf("%s: %w", k.name, err)
		}
		native, avx2, ispc, slangc := ms[0], ms[1], min(ms[2], ms[3]), ms[4]
		cells := k.name
		for _, t := range [...]float64{native, avx2, ispc, slangc} {
			cells += cell("%.0f us", 1000*t)
		}
		for i, ratio := range [...]float64{ispc / native, ispc / avx2, slangc / native, slangc / avx2} {
			if cells += cell("%.2f", ratio); !math.IsNaN(ratio) {
				ratios[i] = append(ratios[i], ratio)
			}
		}
		// Writing the C for every level is all that slango does of a build.
		own, err := command{b.slango, b.source("kernels/" + k.name + ".slang"), "-target", "c", "-O3", "-o", filepath.Join(b.dir, "kernel.c")}.median(ctx, 5)
		if err != nil {
			return err
		}
		b.row("%s\t%d\t%.0f ms", cells, differing, own.milliseconds())
	}
	cells := "geometric mean\t\t\t\t"
	for _, column := range ratios {
		cells += cell("%.2f", geometricMean(column))
	}
	b.row("%s", cells)
	return nil
}

// cell is empty for NaN, which stands for a figure that was not measured.
func cell(format string, x float64) string {
	if math.IsNaN(x) {
		return "\t"
	}
	return "\t" + fmt.Sprintf(format, x)
}

// positive returns NaN for a figure that is missing.
func positive(x float64) float64 {
	if x <= 0 {
		return math.NaN()
	}
	return x
}

func geometricMean(values []float64) float64 {
	var sum float64
	for _, x := range values {
		sum += math.Log(x)
	}
	return math.Exp(sum / float64(len(values)))
}

// timeTwins returns the milliseconds of each build of k, and the most results in which one differs from the first.
func (b *bench) timeTwins(ctx context.Context, k twinned) (ms [5]float64, differing int, err error) {
	source, object, library := b.source("kernels/"+k.name), filepath.Join(b.dir, "twin.o"), filepath.Join(b.dir, "kernel.so")
	slang := func(compiler string, flags ...string) []command {
		return []command{append(command{compiler, source + ".slang", "-entry", "run", "-target", "shader-sharedlib", "-O3", "-o", library}, flags...)}
	}
	ispc := func(target string) []command {
		return []command{{b.ispc, source + ".ispc", "-O3", "--pic", "--target=" + target, "-o", object}, {"cc", "-shared", object, "-o", library}}
	}
	builds := [len(ms)][]command{
		slang(b.slango, "-march=native"), slang(b.slango, "-march=avx2"), ispc("avx2-i32x8"), ispc("avx2-i32x16"),
		slang(b.slangc, "-Xgenericcpp", "-march=native"),
	}
	var jobs []*device.Job
	var columns []int
	for i, steps := range builds {
		if ms[i] = math.NaN(); steps[0][0] == "" || k.usesGroup && steps[0][0] == b.slangc {
			continue
		}
		for _, step := range steps {
			if _, err := step.run(ctx); err != nil {
				return ms, 0, err
			}
		}
		code, err := os.ReadFile(library)
		if err != nil {
			return ms, 0, err
		}
		job := kernelJob(code, "run", 3*side*side)
		job.Groups = k.groups
		job.Resources = append(job.Resources, &device.Resource{Kind: device.Push, Binding: 2 * bufferSize, Data: binary.LittleEndian.AppendUint32(nil, side)})
		jobs, columns = append(jobs, job), append(columns, i)
	}
	best, err := bestTimes(jobs, (*device.Job).OnCPU)
	if err != nil {
		return ms, 0, err
	}
	counts := make([]int, len(jobs))
	for i, job := range jobs {
		ms[columns[i]], counts[i] = best[i], differences(jobs[0], job)
	}
	return ms, slices.Max(counts), nil
}
