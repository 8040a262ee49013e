package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/slango-lang/slango/internal/growth"
)

// growth shows what ten times the input costs, for each way that a program gets big and for each target.
func (b *bench) growth(ctx context.Context) error {
	b.row("ten times the\ttarget\tsize\tCPU time\tx\tpeak memory\tx\toutput\tx")
	var times, memories, outputs []float64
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
			time, memory := large.cpu.Seconds()/small.cpu.Seconds(), large.megabytes()/small.megabytes()
			output := float64(large.outputBytes) / float64(small.outputBytes)
			times, memories, outputs = append(times, time), append(memories, memory), append(outputs, output)
			b.row("%s\t%s\t%d\t%d ms\t%.1f\t%.0f MB\t%.1f\t%d kB\t%.1f", shape.Name, target, 10*shape.Small,
				large.cpu.Milliseconds(), time, large.megabytes(), memory, large.outputBytes/1000, output)
		}
	}
	if len(times) > 0 {
		median := func(ratios []float64) float64 { return slices.Sorted(slices.Values(ratios))[len(ratios)/2] }
		b.row("median of %d\t\t\t\t%.1f\t\t%.1f\t\t%.1f", len(times), median(times), median(memories), median(outputs))
		b.row("most\t\t\t\t%.1f\t\t%.1f\t\t%.1f", slices.Max(times), slices.Max(memories), slices.Max(outputs))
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
	forgetPeak()
	rounds := 1
	if n == shape.Small {
		rounds = 3 // since a short time is less steady
	}
	cost, err := command{b.slango, filepath.Join(dir, growth.Main), "-target", format, "-o", output}.median(ctx, rounds)
	if err != nil {
		return compileCost{}, err
	}
	written, err := os.Stat(output)
	if err != nil {
		return compileCost{}, err
	}
	return compileCost{cost, written.Size()}, nil
}
