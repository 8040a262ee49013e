package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// sampleFlags are those of the build script of Sascha Willems's Vulkan samples.
func sampleFlags(path, output string) []string {
	flags := []string{path, "-profile", "spirv_1_4", "-matrix-layout-column-major", "-target", "spirv", "-warnings-disable", "39001", "-o", output}
	if strings.Contains(path, "descriptorheapuntyped") {
		flags = append(flags, "-capability", "spvDescriptorHeapEXT")
	}
	return flags
}

// samplePaths lists the files under the folder of samples that have entry points.
func (b *bench) samplePaths() (paths []string, err error) {
	root := cmp.Or(b.samples, b.source("shaders"))
	err = filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".slang") {
			return err
		}
		text, err := os.ReadFile(path)
		if bytes.Contains(text, []byte("[shader(")) {
			paths = append(paths, path)
		}
		return err
	})
	if err == nil && len(paths) == 0 {
		err = fmt.Errorf("there are no shaders under %s", root)
	}
	return paths, err
}

// shaders times a process for each sample: slango with its defaults, and slangc with no optimizer.
func (b *bench) shaders(ctx context.Context) error {
	paths, err := b.samplePaths()
	if err != nil {
		return err
	}
	var results [][]sample
	for _, path := range paths {
		flags := sampleFlags(path, filepath.Join(b.dir, "sample.spv"))
		commands := []command{append(command{b.slango}, flags...)}
		if b.slangc != "" {
			commands = append(commands, append(command{b.slangc, "-O0"}, flags...))
			if _, err := commands[1].run(ctx); err != nil {
				continue // a few of the samples are written for an older slangc
			}
		}
		medians, err := race(ctx, 3, commands...)
		if err != nil {
			return err
		}
		results = append(results, medians)
	}
	if len(results) == 0 {
		return errors.New("slangc compiles none of the shaders")
	}
	b.row("%d of %d shaders to SPIR-V\tmean time\tlongest\tpeak memory", len(results), len(paths))
	var means []float64
	for i, name := range []string{"slango", "slangc -O0"}[:len(results[0])] {
		var total, longest, peak float64
		for _, r := range results {
			total, longest, peak = total+r[i].milliseconds(), max(longest, r[i].milliseconds()), max(peak, r[i].megabytes())
		}
		means = append(means, total/float64(len(results)))
		b.row("%s\t%.1f ms\t%.1f ms\t%.0f MB", name, means[i], longest, peak)
	}
	if b.slangc != "" {
		ratio := func(r []sample) float64 { return r[1].milliseconds() / r[0].milliseconds() }
		worst := slices.MinFunc(results, func(x, y []sample) int { return cmp.Compare(ratio(x), ratio(y)) })
		b.row("slangc / slango\t%.0fx\t%.0fx for the worst shader", means[1]/means[0], ratio(worst))
	}
	return nil
}
