package randdiff

import (
	"flag"
	"strings"
	"testing"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/randprog"
)

var (
	count     = flag.Int("functions", 12, "how many random functions to check")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first function")
	batchSize = flag.Int("batch", 50, "how many functions to build at once")
	thorough  = flag.Int("thorough", 1, "one in how many batches to verify after each pass, and to run natively too")
)

// ways returns how to run a batch. The interpreter and the sanitizers report leaks.
func ways(t *testing.T, batchNumber int) []randprog.Way {
	if batchNumber%*thorough != 0 {
		return []randprog.Way{randprog.Unverified(slango.O0), randprog.Unverified(slango.O2)}
	}
	list := []randprog.Way{randprog.Interpreted(slango.O0), randprog.Interpreted(slango.O2)}
	if testing.Short() {
		return list
	}
	cache := t.TempDir()
	return append(list,
		randprog.Native(slango.O0, slango.BuildOptions{CacheDir: cache, Sanitize: true}),
		randprog.Native(slango.O2, slango.BuildOptions{CacheDir: cache}))
}

// TestRandomFunctions checks a quick batch. For a long run:
//
//	go test ./internal/randdiff -run TestRandomFunctions -timeout 0 -functions 10000 -thorough 20
func TestRandomFunctions(t *testing.T) {
	t.Parallel()
	randprog.InBatches(t, Generate, *firstSeed, *count, *batchSize, ways)
}

// A choice whose condition can no longer be met would otherwise drop out unseen.
func TestFunctionsUseEveryFeature(t *testing.T) {
	t.Parallel()
	var text strings.Builder
	for _, p := range randprog.Batch(Generate, 1, 200) {
		text.WriteString(strings.Join(p.Lines, "\n"))
	}
	for _, feature := range []string{
		"break;", "break l", "continue;", ") return ", "throw ", "try f", "defer {", "switch (", "for (let ", "for (inout ", "depth - 1",
		"inout List", "out double", "__consuming ", ".push(", ".pop()", ".span()", "List<List<", "Bag ", "Res ", "soften(", "fwd_diff(inner)",
		"MutableSpan<", "IShape ", "Optional<", "Gauge ", ".kick(", ".heft = ", " => ",
		"passOver(", "weighed(", "meanOf(v", "applyTwice(",
	} {
		if !strings.Contains(text.String(), feature) {
			t.Errorf("no function has %q", feature)
		}
	}
}

// A derivative that is wrong by a hundredth must be caught, whether the modes then agree or not.
func TestPlantedFaultsAreCaught(t *testing.T) {
	t.Parallel()
	for fault, want := range map[string]string{
		", d / (1":  "reverse mode differs from forward mode",
		"d / (1 + ": "forward mode differs from finite differences",
	} {
		batch := randprog.Batch(Generate, 1, 30)
		batch[0].Shared = strings.ReplaceAll(batch[0].Shared, fault, strings.Replace(fault, "d /", "d * 1.01 /", 1))
		failure := randprog.Check(t.Context(), []randprog.Way{randprog.Unverified(slango.O0)}, batch...)
		if failure == nil || !strings.Contains(failure.Detail, want) {
			t.Errorf("want %q, got %v", want, failure)
		}
	}
}
