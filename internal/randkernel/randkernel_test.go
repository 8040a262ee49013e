package randkernel

import (
	"flag"
	"runtime"
	"strings"
	"testing"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/randprog"
)

var (
	count     = flag.Int("kernels", 8, "how many random kernels to check")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first kernel")
	batchSize = flag.Int("batch", 2, "how many kernels to build at once")
)

// ways returns the scalar interpreter, and vector code. Batches take turns with the levels that any machine which has the best can run.
func ways(t *testing.T, batchNumber int) []randprog.Way {
	scalar := randprog.InterpretedWith(slango.Options{Optimize: slango.O0, Lanes: 1})
	options := slango.Options{Optimize: slango.O1, VerifyIR: true, Arch: "native", Lanes: [...]int{16, 8, 0, 4, 32}[batchNumber%5]}
	if testing.Short() {
		options.Lanes = max(options.Lanes, 8)
		return []randprog.Way{scalar, randprog.InterpretedWith(options)}
	}
	if runtime.GOARCH == "amd64" {
		options.Arch = [...]string{"native", "avx2", "sse4", "avx2", "native", "baseline"}[batchNumber%6]
	}
	return []randprog.Way{scalar, randprog.NativeWith(options, slango.BuildOptions{CacheDir: t.TempDir(), Sanitize: true})}
}

// TestRandomKernels checks a quick batch. For a long run:
//
//	go test ./internal/randkernel -run TestRandomKernels -timeout 0 -kernels 5000 -batch 10
func TestRandomKernels(t *testing.T) {
	t.Parallel()
	randprog.InBatches(t, Generate, *firstSeed, *count, *batchSize, ways)
}

// A choice whose condition can no longer be met would otherwise drop out unseen.
func TestKernelsUseEveryFeature(t *testing.T) {
	t.Parallel()
	var text strings.Builder
	for seed := range uint64(200) {
		text.WriteString(strings.Join(Generate(seed).Lines, "\n"))
	}
	for _, feature := range []string{
		") break;", "break loop", "continue;", ") return", "try risky", "defer {", "switch (", "else {", "Witness(", ".step(", "slopeOf(",
		"sumOfList(", "note(helper", "GroupMemoryBarrier", "Interlocked", "words[id - 1]", "copies[id] = ", "divided(", "WaveActive", "gridOf(",
	} {
		if !strings.Contains(text.String(), feature) {
			t.Errorf("no kernel has %q", feature)
		}
	}
}

// Packed 16-bit lanes are stored through a type of wider scalars, which must ask for no alignment.
func TestNarrowStoresNeedNoAlignment(t *testing.T) {
	if testing.Short() {
		t.Skip("this needs the sanitizers")
	}
	t.Parallel()
	p := Generate(3006) // whose rows have an odd length
	p.Lines = []string{"void subject(uint id, uint index, uint group) { marks[id] += uint16_t(words[id]); }"}
	build := slango.BuildOptions{CC: "clang", CacheDir: t.TempDir(), Sanitize: true}
	way := randprog.NativeWith(slango.Options{Optimize: slango.O1, Arch: "native", Lanes: 16}, build)
	if failure := randprog.Check(t.Context(), []randprog.Way{randprog.InterpretedWith(slango.Options{Lanes: 1}), way}, p); failure != nil {
		t.Error(failure)
	}
}
