package layout

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRangesAgreeWithATable(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var r ranges
		var owners [256]*Var
		for range 30 {
			v, start, n := &Var{}, random.Int64N(40), 1+random.Int64N(4)
			firstOwner := func() int { return slices.IndexFunc(owners[start:start+n], func(v *Var) bool { return v != nil }) }
			if random.IntN(2) == 0 {
				for start = 0; firstOwner() >= 0; {
					start++
				}
				if got := r.allocate(v, n); got != start {
					t.Fatalf("allocated %d numbers at %d, want %d", n, got, start)
				}
			} else if other, i := r.take(v, start, n), firstOwner(); i < 0 && other != nil || i >= 0 && other != owners[start+int64(i)] {
				t.Fatalf("taking %d numbers at %d names the wrong owner", n, start)
			}
			for i := start; i < start+n; i++ {
				if owners[i] == nil {
					owners[i] = v
				}
			}
		}
	}
}
