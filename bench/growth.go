package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/slango-lang/slango/internal/growth"
)

// growth shows what ten times the input costs, for each way that a program gets big and for each target.
func (b *bench) growth(ctx context.Context) error {
	b.row("ten times the\ttarget\tsize\tCPU time\tx\tpeak memory\tx\toutput\tx")
	for _, shape := range growth.Shapes() {
		if shape.Faulty || !b.only.MatchString(shape.Name) {
			continue
		}
		for _, target := range shape.Targets() {
			small, err := b.compileShape(ctx, shape, target, shape.Small)
			if err != nil {
				return fmt.Errorf("%s: %w", shape.Name, err)
			}
			large, err := b.compileShape(ctx, shape, target, 10*shape.Small)
			if err != nil {
				return fmt.Errorf("%s: %w", shape.Name, err)
			}
			b.row("%s\t%s\t%d\t%d ms\t%.1f\t%.0f MB\t%.1f\t%d kB\t%.1f", shape.Name, target, 10*shape.Small,
				large.cpu.Milliseconds(), large.cpu.Seconds()/small.cpu.Seconds(), large.megabytes(), large.megabytes()/small.megabytes(),
				large.outputBytes/1000, float64(large.outputBytes)/float64(small.outputBytes))
		}
	}
	return nil
}

type compileCost struct {
	sample
	outputBytes int64
}

// compileShape leaves out the C compiler.
func (b *bench) compileShape(ctx context.Context, shape growth.Shape, target growth.Target, n int) (compileCost, error) {
	format := "c"
	if target == growth.SPIRV {
		format = "spirv"
	}
	dir := filepath.Join(b.dir, "growth")
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, shape.Files(target, n)); err != nil {
		return compileCost{}, err
	}
	output := filepath.Join(dir, "output")
	medians, err := race(ctx, 1, command{b.slango, filepath.Join(dir, growth.Main), "-target", format, "-o", output})
	if err != nil {
		return compileCost{}, err
	}
	written, err := os.Stat(output)
	if err != nil {
		return compileCost{}, err
	}
	return compileCost{medians[0], written.Size()}, nil
}
