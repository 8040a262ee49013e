package randprog

import (
	"flag"
	"strings"
	"testing"

	"github.com/slango-lang/slango"
)

var (
	count     = flag.Int("programs", 30, "how many random programs to check")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first program")
	batchSize = flag.Int("batch", 200, "how many programs to build at once")
)

// ways returns how to run a batch. Sanitizing optimized code costs as much as all the rest, and the
// interpreter checks that code's use of memory too, so only one batch in ten is run in every way.
func ways(t *testing.T, batchNumber int) []Way {
	list := []Way{Interpreted(slango.O0), Interpreted(slango.O2)}
	if testing.Short() {
		return list
	}
	cache := t.TempDir()
	plain, sanitized := slango.BuildOptions{CacheDir: cache}, slango.BuildOptions{CacheDir: cache, Sanitize: true}
	list = append(list, Native(slango.O0, sanitized), Native(slango.O3, plain))
	if batchNumber%10 == 0 {
		list = append(list, Native(slango.O0, plain), Native(slango.O1, sanitized))
	}
	return list
}

// TestRandomPrograms checks a quick batch. For a long run:
//
//	go test ./internal/randprog -run TestRandomPrograms -timeout 0 -programs 20000 -seed 1
func TestRandomPrograms(t *testing.T) {
	t.Parallel()
	InBatches(t, Generate, *firstSeed, *count, *batchSize, ways)
}

func TestSeedFixesTheProgram(t *testing.T) {
	t.Parallel()
	first := Source(Batch(Generate, 1, 200)...)
	if again := Source(Batch(Generate, 1, 200)...); again != first {
		t.Error("the same seeds gave different programs")
	}
}

// An option whose condition can no longer be met would otherwise drop out unseen.
func TestProgramsUseEveryFeature(t *testing.T) {
	t.Parallel()
	var text strings.Builder
	for _, p := range Batch(Generate, 1, 500) {
		text.WriteString(p.String())
	}
	for _, feature := range []string{
		"break;", "break l", "continue;", "throw ", "try Fragile<", "try fillOrFail<", "catch (", "defer {", "switch (", "} while (",
		"for (let ", "for (inout ", "if (let ", "__move(", ".first)", "__forget(", ".finish()", "__consuming ", "inout ", "out ",
		"<T : IItem>", "IPeek ", "static ", "new Node(", ".link(", ".next.value;", "Weak<", "= () =>", "[&]() => {", "callTwice(",
		".span()", "aim(", "eitherSpan(", "__borrow ", "__inout ", ".data;", "stash_", "NativeString ", "swap(", "exchange(", "overwrite(",
	} {
		if !strings.Contains(text.String(), feature) {
			t.Errorf("no program has %q", feature)
		}
	}
}
