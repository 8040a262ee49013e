package callgraph

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// TestAgreesWithPlainWalk tries random graphs. The order of a walk is only fixed where there are no cycles.
func TestAgreesWithPlainWalk(t *testing.T) {
	const nodes = 60
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 200 {
		hasCycles, kinds := trial%2 == 0, 1+random.IntN(4*maxMerged)
		steps := make([][]int, nodes) // items are negative
		for n := range steps {
			for range random.IntN(12) {
				if limit := map[bool]int{true: nodes, false: n}[hasCycles]; limit > 0 && random.IntN(4) == 0 {
					steps[n] = append(steps[n], random.IntN(limit))
				} else {
					steps[n] = append(steps[n], -1-random.IntN(kinds))
				}
			}
		}
		survey := func(n int, calls, has func(int)) {
			for _, s := range steps[n] {
				map[bool]func(int){true: has, false: calls}[s < 0](s)
			}
		}
		graph := Reach[int, int]{Survey: survey}
		for _, root := range random.Perm(nodes) {
			var want []int
			var visit func(int)
			seen := map[int]bool{}
			visit = func(s int) {
				switch was := seen[s]; {
				case was:
				case s < 0:
					seen[s], want = true, append(want, s)
				default:
					seen[s] = true
					survey(s, visit, visit)
				}
			}
			visit(root)
			got := graph.From(root)
			if hasCycles {
				slices.Sort(got)
				slices.Sort(want)
			}
			if !slices.Equal(got, want) {
				t.Fatalf("trial %d, from %d: got %v, want %v", trial, root, got, want)
			}
		}
	}
}
