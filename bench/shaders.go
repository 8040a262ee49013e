package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/slango-lang/slango"
)

// The code bases, inside the folder that -real names.
const (
	samplesFolder = "Vulkan/shaders/slang"
	falcorFolder  = "falcor-compile-perf-test/source/shaders"
	materialFile  = "MDL-SDK/examples/mdl_sdk/dxr/content/slangified/hit.slang"
)

// sampleFlags are those of the build script of Sascha Willems's Vulkan samples.
func sampleFlags(path, output string) []string {
	flags := []string{path, "-profile", "spirv_1_4", "-matrix-layout-column-major", "-target", "spirv", "-warnings-disable", "39001", "-o", output}
	if strings.Contains(path, "descriptorheapuntyped") {
		flags = append(flags, "-capability", "spvDescriptorHeapEXT")
	}
	return flags
}

// samplePaths lists the samples that have entry points.
func (b *bench) samplePaths() ([]string, error) {
	if b.real == "" {
		return slangFiles(b.source("shaders"), "[shader(")
	}
	return slangFiles(filepath.Join(b.real, samplesFolder), "[shader(")
}

func slangFiles(root, containing string) (paths []string, err error) {
	err = filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".slang") {
			return err
		}
		text, err := os.ReadFile(path)
		if bytes.Contains(text, []byte(containing)) {
			paths = append(paths, path)
		}
		return err
	})
	if err == nil && len(paths) == 0 {
		err = fmt.Errorf("there are no shaders under %s", root)
	}
	return paths, err
}

// A duel is what one file cost each compiler.
type duel struct {
	path         string
	ours, theirs sample
}

func (d duel) ratio() float64 { return d.theirs.milliseconds() / d.ours.milliseconds() }

// shaders times real code: slango with its defaults, and slangc with no optimizer.
func (b *bench) shaders(ctx context.Context) error {
	paths, err := b.samplePaths()
	if err != nil {
		return err
	}
	output := filepath.Join(b.dir, "sample.spv")
	b.row("compiling\tfiles\tslango\tpeak memory\tpeer\tpeak memory\tpeer / slango\tat worst")
	samples, err := b.duels(ctx, paths, 1, func(path string) []string { return sampleFlags(path, output) })
	if err != nil {
		return err
	}
	b.summarize("Vulkan samples", samples)
	if b.real != "" {
		if err := b.againstGlslang(ctx, samples, output); err != nil {
			return err
		}
		if err := b.largerCodeBases(ctx, output); err != nil {
			return err
		}
	}
	return b.throughAPI(ctx, samples)
}

func (b *bench) largerCodeBases(ctx context.Context, output string) error {
	root := filepath.Join(b.real, falcorFolder)
	paths, err := slangFiles(root, "")
	if err != nil {
		return err
	}
	modules, err := b.duels(ctx, paths, 1, func(path string) []string { return []string{path, "-I", root} })
	if err != nil {
		return err
	}
	b.summarize("Falcor's modules", modules)
	material, err := b.duels(ctx, []string{filepath.Join(b.real, materialFile)}, 5, func(path string) []string {
		return []string{path, "-target", "spirv", "-o", output}
	})
	b.summarize("MDL material", material)
	return err
}

// duels runs a process for each file that slangc accepts. Others need macros, or an older slangc.
func (b *bench) duels(ctx context.Context, paths []string, rounds int, flags func(path string) []string) (list []duel, err error) {
	for _, path := range paths {
		d := duel{path: path}
		if b.slangc != "" {
			if d.theirs, err = append(command{b.slangc, "-O0"}, flags(path)...).median(ctx, rounds); err != nil && ctx.Err() == nil {
				continue
			}
		}
		if d.ours, err = append(command{b.slango}, flags(path)...).median(ctx, max(rounds, 3)); err == nil {
			list = append(list, d)
		} else if b.slangc != "" || ctx.Err() != nil {
			return nil, err
		}
	}
	return list, nil
}

// summarize adds a row of mean times and largest memories.
func (b *bench) summarize(name string, list []duel) {
	if len(list) == 0 {
		return
	}
	var sum duel
	for _, d := range list {
		sum.ours.wall, sum.ours.peakBytes = sum.ours.wall+d.ours.wall, max(sum.ours.peakBytes, d.ours.peakBytes)
		sum.theirs.wall, sum.theirs.peakBytes = sum.theirs.wall+d.theirs.wall, max(sum.theirs.peakBytes, d.theirs.peakBytes)
	}
	cells := func(s sample) string {
		return cell("%.1f ms", positive(s.milliseconds()/float64(len(list)))) + cell("%.0f MB", positive(s.megabytes()))
	}
	worst := slices.MinFunc(list, func(x, y duel) int { return cmp.Compare(x.ratio(), y.ratio()) })
	b.row("%s\t%d%s%s%s%s", name, len(list), cells(sum.ours), cells(sum.theirs), cell("%.1fx", positive(sum.ratio())), cell("%.1fx", positive(worst.ratio())))
}

// againstGlslang times the GLSL twins of the samples, which have a file for each stage.
func (b *bench) againstGlslang(ctx context.Context, samples []duel, output string) error {
	var twinned []duel
	for _, d := range samples {
		stem, err := filepath.Rel(filepath.Join(b.real, samplesFolder), strings.TrimSuffix(d.path, ".slang"))
		if err != nil || b.glslang == "" {
			return err
		}
		d.theirs = sample{}
		for _, stage := range [...]string{"vert", "frag", "comp", "geom", "tesc", "tese", "mesh", "task", "rgen", "rchit", "rahit", "rmiss", "rint", "rcall"} {
			path := filepath.Join(b.real, samplesFolder, "../glsl", stem+"."+stage)
			// One that is missing, or too new for this glslang, counts as free.
			if _, err := os.Stat(path); err == nil {
				s, _ := command{b.glslang, "-V", "--target-env", "spirv1.4", path, "-o", output}.median(ctx, 1)
				d.theirs.wall, d.theirs.peakBytes = d.theirs.wall+s.wall, max(d.theirs.peakBytes, s.peakBytes)
			}
		}
		if d.theirs.wall > 0 {
			twinned = append(twinned, d)
		}
	}
	b.summarize("the same, peer glslang", twinned)
	return ctx.Err()
}

// throughAPI times the samples that take slangc longest in this process, against slangc's time less that for an empty file.
func (b *bench) throughAPI(ctx context.Context, samples []duel) error {
	const largest, rounds = 20, 7
	if b.slangc == "" {
		return nil
	}
	empty, output := filepath.Join(b.dir, "empty.slang"), filepath.Join(b.dir, "sample.spv")
	if err := os.WriteFile(empty, nil, 0o666); err != nil {
		return err
	}
	slices.SortFunc(samples, func(x, y duel) int { return cmp.Compare(y.theirs.wall, x.theirs.wall) })
	var list []duel
	for _, d := range samples[:min(largest, len(samples))] {
		medians, err := race(ctx, 3, append(command{b.slangc, "-O0"}, sampleFlags(d.path, output)...), command{b.slangc, empty})
		if err != nil {
			return err
		}
		request := slango.Request{Paths: []string{d.path}, Format: slango.SPIRV, Shader: slango.ShaderOptions{Profile: "spirv_1_4"}}
		var times [rounds]time.Duration
		for i := range times {
			start := time.Now()
			if _, err := request.Compile(ctx); err != nil {
				return err
			}
			times[i] = time.Since(start)
		}
		slices.Sort(times[:])
		list = append(list, duel{d.path, sample{wall: times[rounds/2]}, sample{wall: medians[0].wall - medians[1].wall}})
	}
	b.summarize("larger samples, Go API, no start-up", list)
	return nil
}
