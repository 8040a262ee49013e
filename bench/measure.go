package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/slango-lang/slango/internal/device"
)

// A command is a program and its arguments.
type command []string

// A sample is what one process cost, and what it printed.
type sample struct {
	wall, cpu time.Duration
	peakBytes int64 // zero where the system does not say
	stdout    string
}

func (s sample) milliseconds() float64 { return s.wall.Seconds() * 1000 }
func (s sample) megabytes() float64    { return float64(s.peakBytes) / 1e6 }

func (c command) run(ctx context.Context) (sample, error) {
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, c[0], c[1:]...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return sample{}, fmt.Errorf("%s: %w\n%s", strings.Join(c, " "), err, &stderr)
	}
	return sample{time.Since(start), cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), peakBytes(cmd.ProcessState), stdout.String()}, nil
}

// median runs c some times in a row.
func (c command) median(ctx context.Context, rounds int) (sample, error) {
	samples := make([]sample, rounds)
	for i := range samples {
		var err error
		if samples[i], err = c.run(ctx); err != nil {
			return sample{}, err
		}
	}
	return medianOf(samples), nil
}

func medianOf(samples []sample) sample {
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.wall, b.wall) })
	return samples[len(samples)/2]
}

// race returns each command's median sample. The commands take turns, so that a change in the
// machine's load falls on all alike, and a first round that warms the caches is not counted.
// They must all print the same.
func race(ctx context.Context, rounds int, commands ...command) ([]sample, error) {
	samples := make([][]sample, len(commands))
	for range 1 + rounds {
		for i, c := range commands {
			s, err := c.run(ctx)
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], s)
			if first := samples[0][0].stdout; s.stdout != first {
				return nil, fmt.Errorf("%s printed %q, but %s printed %q", c[0], s.stdout, commands[0][0], first)
			}
		}
	}
	medians := make([]sample, len(commands))
	for i := range commands {
		medians[i] = medianOf(samples[i][1:])
	}
	return medians, nil
}

// bestTimes runs the jobs in turn, and returns the shortest time of each in milliseconds. They are left with their outputs.
func bestTimes(jobs []*device.Job, run func(*device.Job) (time.Duration, error)) ([]float64, error) {
	const rounds = 5
	best := make([]float64, len(jobs))
	for round := range rounds {
		for i, job := range jobs {
			if round < rounds-1 {
				job = job.Clone()
			}
			taken, err := run(job)
			if err != nil {
				return nil, err
			}
			if ms := taken.Seconds() * 1000; round == 0 || ms < best[i] {
				best[i] = ms
			}
		}
	}
	return best, nil
}
