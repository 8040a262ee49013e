package simd

import (
	"math"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// Indices of 32 bits that are neighbours name places that are neighbours, unless one has wrapped. So an access of whole
// registers or records is made after a test for that, and a Rare gather or scatter stands by.

const (
	// maxTap bounds each term that is added to an index after it has been widened.
	maxTap = 1 << 8
	// margin is more than all such terms and the span of a gang. One test of an index with that much room serves a whole stencil.
	margin = 1 << 20
)

func isSmall(v int64) bool { return v >= -maxTap && v <= maxTap }

// A tap is a field of a record that is in use, and what its index has more than the leader's.
type tap struct {
	field int
	shift int64
}

type taps []tap

func (ts taps) differ() bool {
	return slices.ContainsFunc(ts, func(t tap) bool { return t.shift != 0 })
}

// bounds returns the least and the greatest shift.
func (ts taps) bounds() (least, greatest int64) {
	for _, t := range ts {
		least, greatest = min(least, t.shift), max(greatest, t.shift)
	}
	return least, greatest
}

// An indexed is an access with a base, and offsets of any form.
type indexed struct {
	access
	start *ir.Inst // the base as a uint64
	// mayWrap says that the offsets are its wrappingIndex.
	mayWrap bool
	taps    taps
}

// addressAt gives the address that a scalar offset stands for.
func (a indexed) addressAt(e expander, offset *ir.Inst) *ir.Inst {
	return e.Binary(scalar.Add, a.start, e.with(scalar.Mul, e.to(scalar.Uint64, offset), a.scale))
}

// wraps tells whether the taps wrap, of any index from x up to reach more.
func (a indexed) wraps(e expander, x *ir.Inst, reach int64) *ir.Inst {
	least, greatest := a.taps.bounds()
	return e.isOutside(x, -least, reach+greatest)
}

// isOutside tells whether 32-bit integers lack the room to go down by below, or up by above.
func (e expander) isOutside(x *ir.Inst, below, above int64) *ir.Inst {
	lowest := pick[int64](x.Type.Scalar.IsSigned(), math.MinInt32, 0) + below
	return e.with(scalar.Gt, e.with(scalar.Sub, e.to(scalar.Uint32, x), lowest), math.MaxUint32-below-above)
}

// unlessRecordWraps emits what usual does, which takes the fields of each lane to lie together.
func (a indexed) unlessRecordWraps(e expander, usual func() *ir.Inst) *ir.Inst {
	if !a.taps.differ() {
		return usual()
	}
	wraps := e.Any(e.Binary(scalar.And, a.mask, a.wraps(e, a.offsets, 0)))
	return e.either(wraps, a.result(e.Builder), func() *ir.Inst { return a.rarely(e) }, usual)
}

// rarely emits the access in a way that is right for any index.
func (a indexed) rarely(e expander) (last *ir.Inst) {
	if !a.taps.differ() {
		return a.emit(e.Builder).With(ir.Rare)
	}
	fields := each(a.typ.Len, func(int) *ir.Inst { return e.Zero(a.typ.Elem) })
	for _, t := range a.taps {
		field := a.field(e.Builder, t.field, int64(t.field)*word-t.shift*a.scale)
		field.offsets = e.with(scalar.Add, a.offsets, t.shift)
		last = field.emit(e.Builder).With(ir.Rare)
		fields[t.field] = last
	}
	if a.value != nil {
		return last
	}
	return e.Make(a.typ, fields...)
}

func isRare(r *ir.Region) bool {
	return slices.ContainsFunc(r.Insts, func(in *ir.Inst) bool { return in.Flags&ir.Rare != 0 })
}

// evenlyUnlessWrapping emits an access whose index mayWrap, and goes on by step from each lane to the next.
func (p *patterns) evenlyUnlessWrapping(a indexed, step int64) *ir.Inst {
	e, n := p.e, a.lanes()
	lane := pick(step < 0, n-1, 0)
	lowest := p.laneOf(e.Builder, a.offsets, lane, maxLaneDepth)
	if a.offsets.Flags&ir.ThreadIndex != 0 && !a.taps.differ() {
		return p.evenly(a.access, a.scale, a.addressAt(e, lowest))
	}
	large, small := p.splitIndex(e, lowest)
	least, _ := a.taps.bounds()
	wraps := e.isOutside(large, pick(lowest.Type.Scalar.IsSigned(), margin, -least), margin)
	return e.either(wraps, a.result(e.Builder),
		func() *ir.Inst {
			a.offsets = e.ramp(e.with(scalar.Sub, lowest, int64(lane)*step), n, step) // anew, so that the lanes may be dead
			return a.rarely(e)
		},
		func() *ir.Inst {
			return p.evenly(a.access, step*a.scale, a.addressAt(e, e.Binary(scalar.Add, e.to(scalar.Int64, large), small)))
		})
}

// splitIndex parts a scalar index into one of its own type, and an int64 of its small terms. The taps of a stencil then
// share one address. A uint may be zero, so it keeps the terms that may be negative.
func (s *strides) splitIndex(e expander, index *ir.Inst) (large, small *ir.Inst) {
	var parts sum
	parts.add(index, 1)
	k, constant := index.Type.Scalar, int64(int32(parts.constant))
	large, small = e.Int(k, constant), e.Int(scalar.Int64, 0)
	if isSmall(constant) && (k.IsSigned() || constant >= 0) {
		large, small = e.Int(k, 0), e.Int(scalar.Int64, constant)
	}
	for _, part := range parts.terms {
		if k.IsSigned() && max(part.factor, -part.factor) <= block && s.isSmallCounter(part.value) {
			small = e.Binary(scalar.Add, small, e.with(scalar.Mul, e.to(scalar.Int64, part.value), part.factor))
		} else {
			large = e.Binary(scalar.Add, large, e.with(scalar.Mul, e.to(k, part.value), part.factor))
		}
	}
	return large, small
}

// isSmallCounter reports the parameter of a loop that counts up from one small constant, and first tests it against another.
func (s *strides) isSmallCounter(x *ir.Inst) bool {
	loop := s.loops[x]
	if loop == nil || len(loop.Regions()[0].Insts) < 2 {
		return false
	}
	isConstant := func(c *ir.Inst) bool { return c.Op == ir.OpConst && isSmall(int64(c.Imm)) }
	body := loop.Regions()[0]
	i, test, branch := slices.Index(body.Params, x), body.Insts[0], body.Insts[1]
	if !isBinary(test, scalar.Lt) && !isBinary(test, scalar.Le) || test.Args[0] != x || !isConstant(test.Args[1]) ||
		branch.Op != ir.OpIf || branch.Args[0] != test || !isConstant(loop.Args[i]) {
		return false
	}
	leave := branch.Regions()[1].Insts[0]
	return leave.Op == ir.OpExit && leave.Target == loop && !slices.ContainsFunc(s.continues[loop], func(again *ir.Inst) bool {
		next := again.Args[i]
		return !isBinary(next, scalar.Add) || next.Args[0] != x || !isConstant(next.Args[1]) || int64(next.Args[1].Imm) < 0
	})
}
