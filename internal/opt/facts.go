package opt

import (
	"math"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// facts is what holds of a function's integers and bools at one point: an interval for each, and an order between some.
// What a branch has shown can be taken back when it ends.
type facts struct {
	intervals []interval // by ID
	// bases gives, by ID, the value that a Convert has the same scalar.Bits as. Facts are kept about that.
	bases  substitution
	orders map[pair]order
	undo   []change
}

// A pair is two values by ID, compared as intervals are or as uint64.
type pair struct {
	x, y     int32
	unsigned bool
}

// An order is what is known of the first of a pair beside the second. A greater one says more.
type order uint8

const (
	unordered order = iota
	atMost
	below
)

// A change holds the earlier interval of a value or, if that is nil, the earlier order of a pair.
type change struct {
	value    *ir.Inst
	interval interval
	pair     pair
	order    order
}

func (fs *facts) of(x *ir.Inst) interval { return fs.intervals[fs.bases.of(x).ID] }

func (fs *facts) restrict(x *ir.Inst, to interval) {
	x = fs.bases.of(x)
	if old := fs.intervals[x.ID]; !old.within(to) {
		fs.undo = append(fs.undo, change{value: x, interval: old})
		fs.intervals[x.ID] = old.meet(to)
	}
}

// forget takes back all but the first keep changes.
func (fs *facts) forget(keep int) {
	for len(fs.undo) > keep {
		c := fs.undo[len(fs.undo)-1]
		fs.undo = fs.undo[:len(fs.undo)-1]
		if c.value != nil {
			fs.intervals[c.value.ID] = c.interval
		} else {
			fs.orders[c.pair] = c.order
		}
	}
}

// define works out the interval of an integral instruction from those of its operands.
func (fs *facts) define(in *ir.Inst) {
	k := in.Type.Scalar
	z := everything(k)
	switch {
	case in.Op == ir.OpConst:
		z = exactly(int64(in.Imm))
	case len(in.Args) == 0 || !isIntegral(in.Args[0].Type):
	case in.Op == ir.OpConvert && fs.of(in.Args[0]).within(z):
		fs.bases[in.ID] = fs.bases.of(in.Args[0])
	case in.Op == ir.OpSelect:
		z = fs.of(in.Args[1]).join(fs.of(in.Args[2]))
	case in.Op == ir.OpMath:
		z = fs.extreme(in)
	case in.Op == ir.OpBinary && scalar.Op(in.Imm).IsComparison():
		z = fs.compare(scalar.Op(in.Imm), in.Args[0], in.Args[1])
	case in.Op == ir.OpBinary:
		if exact, ok := arithmetic(scalar.Op(in.Imm), k, fs.of(in.Args[0]), fs.of(in.Args[1])); ok {
			z = exact
		}
	}
	fs.intervals[in.ID] = z
}

// extreme bounds a Math instruction, of which it knows min and max.
func (fs *facts) extreme(in *ir.Inst) interval {
	k, m := in.Type.Scalar, scalar.Math(in.Imm)
	if m != scalar.Min && m != scalar.Max {
		return everything(k)
	}
	x, y := fs.of(in.Args[0]), fs.of(in.Args[1])
	switch {
	case wrapsNegative(k) && (x.lo < 0 || y.lo < 0):
		return everything(k)
	case m == scalar.Min:
		return interval{min(x.lo, y.lo), min(x.hi, y.hi)}
	}
	return interval{max(x.lo, y.lo), max(x.hi, y.hi)}
}

// asOrder restates x op y, or its negation, as an order between a first and a second. That of Eq and Ne is unordered.
func asOrder(op scalar.Op, x, y *ir.Inst, holds bool) (first, second *ir.Inst, o order) {
	if op == scalar.Eq || op == scalar.Ne {
		return x, y, unordered
	}
	if (op == scalar.Gt || op == scalar.Ge) == holds {
		x, y = y, x
	}
	if (op == scalar.Lt || op == scalar.Gt) == holds {
		return x, y, below
	}
	return x, y, atMost
}

// compare bounds the bool x op y.
func (fs *facts) compare(op scalar.Op, x, y *ir.Inst) interval {
	for _, holds := range [...]bool{true, false} {
		if fs.proves(op, x, y, holds) {
			return exactly(int64(scalar.FromBool(holds)))
		}
	}
	return everything(scalar.Bool)
}

func (fs *facts) proves(op scalar.Op, x, y *ir.Inst, holds bool) bool {
	x, y, want := asOrder(op, x, y, holds)
	switch {
	case want != unordered:
		return fs.orderOf(x, y) >= want
	case (op == scalar.Eq) == holds:
		return fs.orderOf(x, y) >= atMost && fs.orderOf(y, x) >= atMost
	}
	common := fs.of(x).meet(fs.of(y))
	return common.lo > common.hi || fs.orderOf(x, y) == below || fs.orderOf(y, x) == below
}

func (fs *facts) pairOf(x, y *ir.Inst, unsigned bool) pair {
	return pair{fs.bases.of(x).ID, fs.bases.of(y).ID, unsigned}
}

// orderOf returns what is known of x beside y, in the order of their type.
func (fs *facts) orderOf(x, y *ir.Inst) order {
	a, b := fs.of(x), fs.of(y)
	o := fs.orders[fs.pairOf(x, y, false)]
	if a.hi < b.lo {
		o = below
	} else if a.hi == b.lo {
		o = max(o, atMost)
	}
	if !wrapsNegative(x.Type.Scalar) {
		return o
	}
	if a.lo < 0 {
		o = unordered
	}
	return max(o, fs.orders[fs.pairOf(x, y, true)])
}

// assumeComparison notes whether x op y holds.
func (fs *facts) assumeComparison(op scalar.Op, x, y *ir.Inst, holds bool) {
	x, y, o := asOrder(op, x, y, holds)
	a, b := fs.of(x), fs.of(y)
	switch {
	case o == unordered && (op == scalar.Eq) == holds:
		fs.restrict(x, b)
		fs.restrict(y, a)
	case o == unordered:
		fs.restrict(x, a.without(b))
		fs.restrict(y, b.without(a))
	case !wrapsNegative(x.Type.Scalar):
		fs.assumeOrder(x, y, o)
	case b.lo >= 0:
		fs.restrict(x, interval{0, math.MaxInt64})
		fs.assumeOrder(x, y, o)
	default:
		fs.record(fs.pairOf(x, y, true), o)
	}
}

// assumeOrder notes an order of x and y as their intervals have it.
func (fs *facts) assumeOrder(x, y *ir.Inst, o order) {
	fs.record(fs.pairOf(x, y, false), o)
	most, least := fs.of(y).hi, fs.of(x).lo
	if o == below && most > math.MinInt64 && least < math.MaxInt64 {
		most, least = most-1, least+1
	}
	fs.restrict(x, interval{math.MinInt64, most})
	fs.restrict(y, interval{least, math.MaxInt64})
}

func (fs *facts) record(p pair, o order) {
	if old := fs.orders[p]; old < o {
		fs.undo = append(fs.undo, change{pair: p, order: old})
		fs.orders[p] = o
	}
}
