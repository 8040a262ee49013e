package layout

import (
	"slices"
	"sort"

	"github.com/slango-lang/slango/internal/shader"
)

// span is the numbers from start up to end, and the first parameter that took any of them.
type span struct {
	start, end int64
	owner      *Var
}

// ranges are the numbers of one unit that are taken.
type ranges struct {
	// claims are in order and do not overlap.
	claims []span
	// full is how many claims at the start leave no gap from zero, so that a search can skip them.
	full int
}

// take marks n numbers as v's. It returns another parameter that has one of them already, or nil.
func (r *ranges) take(v *Var, start, n int64) (other *Var) {
	end := min(start+n, shader.Unbounded)
	i := sort.Search(len(r.claims), func(i int) bool { return r.claims[i].end > start })
	for start < end {
		gapEnd := end
		if i < len(r.claims) {
			gapEnd = min(end, r.claims[i].start)
		}
		if start < gapEnd {
			r.claims = slices.Insert(r.claims, i, span{start, gapEnd, v})
		} else if other == nil {
			other = r.claims[i].owner
		}
		start = r.claims[i].end
		i++
	}
	return other
}

// firstFree returns the start of the first n free numbers in a row that are no less than from.
func (r *ranges) firstFree(from, n int64) int64 {
	var start int64
	for r.full < len(r.claims) && (r.full == 0 && r.claims[0].start == 0 || r.full > 0 && r.claims[r.full].start == r.claims[r.full-1].end) {
		r.full++
	}
	if r.full > 0 {
		start = r.claims[r.full-1].end
	}
	start = max(start, from)
	for _, c := range r.claims[r.full:] {
		if c.start-start >= n {
			break
		}
		start = max(start, c.end)
	}
	return start
}

// allocate takes the first n free numbers in a row.
func (r *ranges) allocate(v *Var, n int64) int64 {
	start := r.firstFree(0, n)
	r.take(v, start, n)
	return start
}

type rangeKey struct {
	unit  Unit
	space int32
}

// taken is the ranges of each unit, and of each set for the descriptors.
type taken map[rangeKey]*ranges

func (t taken) of(u Unit, space int32) *ranges {
	key := rangeKey{u, space}
	if t[key] == nil {
		t[key] = &ranges{}
	}
	return t[key]
}
