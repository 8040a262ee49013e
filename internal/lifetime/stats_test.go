package lifetime_test

import (
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slango-lang/slango"
)

// stats interprets one of the programs whose output the root package tests.
func stats(t *testing.T, name string, options slango.Options) slango.Stats {
	t.Helper()
	options.Stats, options.VerifyIR = true, true
	program, err := slango.Compile(filepath.Join("..", "..", "testdata", "hoisting", name+".slang"), options)
	if err != nil {
		t.Fatal(err)
	}
	var stderr strings.Builder
	code, err := program.Interpret(t.Context(), slango.Process{Stdout: io.Discard, Stderr: &stderr})
	got, ok := slango.ParseStats(stderr.String())
	if err != nil || code != 0 || !ok || got.Allocations != got.Frees {
		t.Fatalf("exit code %d, error %v:\n%s", code, err, &stderr)
	}
	return got
}

func TestEightListsPeakAtTwo(t *testing.T) {
	const listBytes = 100_000
	for _, name := range []string{"eight_by_helpers", "eight_by_loops", "eight_with_exits", "eight_containers"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if peak := stats(t, name, slango.Options{Optimize: slango.O0}).PeakBytes; peak < 8*listBytes {
				t.Errorf("the peak is only %d bytes without optimization", peak)
			}
			if peak := stats(t, name, slango.Options{}).PeakBytes; peak > 2*listBytes {
				t.Errorf("the peak is %d bytes", peak)
			}
		})
	}
}

func TestMapsAndStringsAreFreedEarly(t *testing.T) {
	t.Parallel()
	plain, hoisted := stats(t, "eight_tables", slango.Options{Optimize: slango.O0}), stats(t, "eight_tables", slango.Options{})
	if 3*hoisted.PeakBytes > plain.PeakBytes {
		t.Errorf("the peak only falls from %d bytes to %d", plain.PeakBytes, hoisted.PeakBytes)
	}
}

func TestPrintedStringsAreFreedEarly(t *testing.T) {
	t.Parallel()
	const stringBytes = 100_001
	if peak := stats(t, "printed_text", slango.Options{}).PeakBytes; peak > 2*stringBytes {
		t.Errorf("the peak is %d bytes", peak)
	}
}

func TestCopiesThatAnOwnerOutlivesCostNoRetain(t *testing.T) {
	t.Parallel()
	if got := stats(t, "no_retains", slango.Options{Optimize: slango.O0}); got.Retains < 1000 {
		t.Errorf("without optimization: %v", got)
	}
	if got := stats(t, "no_retains", slango.Options{}); got.Retains != 0 {
		t.Error(got)
	}
}

func TestObjectsThatStayInTheirFunctionAreNotAllocated(t *testing.T) {
	t.Parallel()
	if got := stats(t, "stack_objects", slango.Options{Optimize: slango.O0}); got.Allocations < 1000 {
		t.Errorf("without optimization: %v", got)
	}
	if got := stats(t, "stack_objects", slango.Options{}); got.Allocations != 0 {
		t.Error(got)
	}
}
