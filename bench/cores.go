package main

import (
	"context"
	"fmt"
	"runtime"
	"strconv"
	"strings"
)

// cores times the pool with one thread, and with one for each core.
func (b *bench) cores(ctx context.Context) error {
	program := b.executable("cores")
	if _, err := (command{b.slango, "build", b.source("cores.slang"), "-O3", "-march=native", "-o", program}).run(ctx); err != nil {
		return err
	}
	var names []string
	var times [2][]float64
	for i, threads := range [...]int{1, runtime.NumCPU()} {
		s, err := command{"env", fmt.Sprint("SLANGO_THREADS=", threads), program}.run(ctx)
		if err != nil {
			return err
		}
		names = nil
		for line := range strings.Lines(s.stdout) {
			name, figure, _ := strings.Cut(strings.TrimSpace(line), "\t")
			us, err := strconv.ParseFloat(figure, 64)
			if err != nil {
				return err
			}
			names, times[i] = append(names, name), append(times[i], us)
		}
	}
	b.row("the pool, least of 20\t1 thread\t%d threads\tspeed-up", runtime.NumCPU())
	for i, name := range names {
		b.row("%s\t%.1f us\t%.1f us\t%.2f", name, times[0][i], times[1][i], times[0][i]/times[1][i])
	}
	return nil
}
