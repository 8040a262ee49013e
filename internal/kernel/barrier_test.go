package kernel_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/golden"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/kernel"
	"github.com/slango-lang/slango/internal/randkernel"
	"github.com/slango-lang/slango/internal/randprog"
)

var (
	kernels   = flag.Uint64("kernels", 8, "how many random kernels get barriers")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first")
)

// TestBarriersChangeNoThread puts barriers all over random kernels that have no races, in divergent code too.
func TestBarriersChangeNoThread(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*kernels; seed++ {
		plain, random := randkernel.Generate(seed), rand.New(rand.NewPCG(seed, 0))
		synced := plain
		synced.Lines = slices.Clone(plain.Lines)
		for i, line := range synced.Lines {
			isStatement := strings.HasSuffix(line, ";") && !strings.HasPrefix(line, "groupshared")
			if isStatement && random.Uint64N(2+seed%12) == 0 {
				synced.Lines[i] = "GroupMemoryBarrierWithGroupSync(); " + line
			}
		}
		level := []slango.Optimization{slango.O1, slango.O0}[seed%4/3]
		if want, got := logOf(t, plain, level), logOf(t, synced, level); got != want {
			t.Fatalf("seed %d gives\n%s\nnot\n%s\n%s", seed, got, want, strings.Join(synced.Lines, "\n"))
		}
	}
}

func logOf(t *testing.T, p randprog.Program, level slango.Optimization) string {
	t.Helper()
	var log strings.Builder
	if code, err := randprog.Interpreted(level).Run(t.Context(), randprog.Source(p), &log, &log); err != nil || code != 0 {
		t.Fatalf("seed %d: %v\n%s\n%s", p.Seed, err, &log, strings.Join(p.Lines, "\n"))
	}
	return log.String()
}

func TestLiftedCode(t *testing.T) {
	text, err := os.ReadFile("testdata/reduce.ir")
	if err != nil {
		t.Fatal(err)
	}
	m, err := ir.Parse(string(text))
	if err != nil {
		t.Fatal(err)
	}
	kernel.Export(m, new(diag.Sink))
	if err := ir.Verify(m); err != nil {
		t.Fatal(err)
	}
	m.Funcs = slices.DeleteFunc(m.Funcs, func(f *ir.Func) bool {
		return !strings.HasPrefix(f.Name, "group") && !strings.HasPrefix(f.Name, "stretch")
	})
	golden.File(t, "testdata/reduce.lifted.ir", m.String())
}
