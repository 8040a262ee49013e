package randprog

import (
	"strconv"
	"strings"
	"testing"
)

// Batch returns the programs of count seeds in a row.
func Batch(generate func(seed uint64) Program, seed uint64, count int) []Program {
	programs := make([]Program, count)
	for i := range programs {
		programs[i] = generate(seed + uint64(i))
	}
	return programs
}

// InBatches checks count programs in parallel subtests, and shrinks those that fail. A batch's number
// depends only on its first seed and its size, so a failure can be run again alone.
func InBatches(t *testing.T, generate func(seed uint64) Program, firstSeed uint64, count, size int, ways func(t *testing.T, batchNumber int) []Way) {
	t.Helper()
	for start := 0; start < count; start += size {
		seed := firstSeed + uint64(start)
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			t.Parallel()
			ways, batch := ways(t, int(seed-1)/size), Batch(generate, seed, min(size, count-start))
			if failure := Check(t.Context(), ways, batch...); failure != nil {
				t.Logf("shrinking a batch that failed when %v", failure)
				batch, failure = Shrink(t.Context(), ways, failure, batch...)
				t.Errorf("%v\nseed %d:\n%s", failure, batch[0].Seed, strings.Join(batch[0].Lines, "\n"))
			}
		})
	}
}
