package simd

import (
	"math/bits"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/opt"
	"github.com/slango-lang/slango/internal/scalar"
)

// maxLaneDepth bounds how many operands deep the address of one lane is computed again in scalar code.
const maxLaneDepth = 10

// Accesses rewrites the gathers and scatters of folded code that have a whole address in each lane. Those of neighbouring
// words become one of a record. Evenly spaced addresses become a base with constant offsets, or with none if they are
// consecutive; where that is only likely, it is tested first. The rest get a base and 32-bit offsets where they can.
func Accesses(m *ir.Module) {
	b, changed := ir.NewBuilder(m, nil), map[*ir.Func]bool{}
	for _, f := range m.Funcs {
		if f.Body == nil || !m.Types.HasLanes() || !hasLanes(f) {
			continue
		}
		p := patterns{strides: newStrides(f), e: expander{Builder: b}, members: map[*ir.Inst]member{}}
		p.findRecords(f.Body)
		b.Rewrite(f, p.rewrite)
		b.Rewrite(f, func(in *ir.Inst) *ir.Inst { // last, since it hides strides
			if p.dividesIntoRows(in) {
				return p.divideIntoRows(p.e, in)
			}
			return in
		})
		changed[f] = true
	}
	if len(changed) > 0 {
		opt.TidyWhere(m, func(f *ir.Func) bool { return changed[f] })
	}
}

type patterns struct {
	*strides
	e       expander
	members map[*ir.Inst]member
}

func (p *patterns) rewrite(in *ir.Inst) *ir.Inst {
	m, ok := p.members[in]
	if !ok {
		return in
	}
	e, a := p.e, accessOf(in)
	// Records that overlap are a stencil, whose fields are each consecutive.
	if s := p.of(a.offsets); len(m.fields) == 1 || s.is >= likely && max(s.step, -s.step) < int64(len(m.fields))*word {
		return p.place(a, 0, nil)
	}
	whole := a
	whole.typ = e.Types.Array(e.Types.WithScalar(a.typ, scalar.Float), len(m.fields))
	if a.value != nil {
		if m.fields[m.field] = e.as(scalar.Float, a.value); in != m.leader {
			return nil
		}
		whole.value = e.Make(whole.typ, m.fields...)
		return p.place(whole, -int64(m.field)*word, m.taps)
	}
	if in == m.leader {
		m.loaded = p.place(whole, -int64(m.field)*word, m.taps)
	}
	return e.Bitcast(a.typ, e.Extract(m.loaded, m.field))
}

// place emits an access at a displacement from its addresses. A record has its taps.
func (p *patterns) place(a access, displacement int64, taps taps) *ir.Inst {
	e, n, s := p.e, a.lanes(), p.of(a.offsets)
	addressOf := func(lane int) *ir.Inst {
		return e.with(scalar.Add, p.laneOf(e.Builder, a.offsets, lane, maxLaneDepth), displacement)
	}
	if lane, ok := onlyLane(e, a.mask); ok && a.value != nil && a.typ.Kind == ir.Lanes { // as under WaveIsFirstLane
		return e.Store(e.Convert(e.Types.Pointer(a.typ.Elem), addressOf(lane)), e.Extract(a.value, lane))
	}
	parts := takeApart(e.Builder, a.offsets, displacement)
	general := indexed{access: a, start: parts.base, taps: taps}
	general.base = e.Convert(e.Types.Bytes(), parts.base)
	general.offsets, general.scale = parts.offsets(e.Builder, n)
	_, general.mayWrap = wrappingIndex(parts.varying)
	anyhow := func() *ir.Inst {
		return general.unlessRecordWraps(e, func() *ir.Inst { return parts.fromTable(e, general.access).emit(e.Builder) })
	}

	highest, span := pick(s.step < 0, 0, n-1), int64(n-1)*max(s.step, -s.step)
	// Lanes are counted from the highest address, since those below an array's start have wrapped. That takes every index to rise with it.
	goesAgainst := func(t term) bool { return t.factor < 0 && p.of(t.value).step != 0 || p.of(t.value).step*s.step < 0 }
	switch x := general.offsets; {
	case s.is == unknown || slices.ContainsFunc(parts.varying, goesAgainst) || s.step == 0 && a.value != nil:
		return anyhow()
	case s.is == certain && !taps.differ():
		return p.evenly(a, s.step, e.with(scalar.Add, addressOf(highest), -span))
	case general.mayWrap && p.of(x).is == certain:
		return p.evenlyUnlessWrapping(general, p.of(x).step)
	case max(s.step, -s.step) > block*word || s.step%general.scale != 0:
		return anyhow()
	}
	x, step := general.offsets, s.step/general.scale
	isEven := e.All(e.Binary(scalar.Eq, x, e.ramp(e.Extract(x, 0), n, step)))
	if general.mayWrap {
		isEven = e.Binary(scalar.And, isEven, e.Unary(scalar.Not, general.wraps(e, e.Extract(x, n-1-highest), span/general.scale)))
	}
	// The address is of the offsets that were tested. In an inactive lane, a sum of wrapped indices may pass and yet lie far away.
	evenly := func() *ir.Inst {
		offset := e.Extract(x, highest)
		if len(parts.varying) == 1 && parts.varying[0].value.Flags&ir.InBounds != 0 {
			offset = e.to(scalar.Uint32, offset)
		}
		return p.evenly(a, s.step, e.with(scalar.Add, general.addressAt(e, offset), -span))
	}
	return e.either(isEven, a.result(e.Builder), evenly, anyhow)
}

// onlyLane returns the lane of a constant mask that has just one on.
func onlyLane(e expander, mask *ir.Inst) (int, bool) {
	if !mask.IsConstLanes() {
		return 0, false
	}
	on := e.MaskBits(mask).Imm
	return bits.TrailingZeros64(on), bits.OnesCount64(on) == 1
}

// ramp gives n lanes that start with a scalar, and go on by step.
func (e expander) ramp(first *ir.Inst, n int, step int64) *ir.Inst {
	return e.Binary(scalar.Add, e.Broadcast(first, n), e.ConstLanes(first.Type.Scalar, n, func(i int) int64 { return int64(i) * step }))
}

// evenly emits an access whose addresses are step bytes apart, given the lowest.
func (p *patterns) evenly(a access, step int64, lowest *ir.Inst) *ir.Inst {
	e, n := p.e, a.lanes()
	a.base, a.offsets, a.scale = e.Convert(e.Types.Bytes(), lowest), nil, 1
	isSingle := a.typ.Kind == ir.Lanes
	switch {
	case isSingle && step == a.size():
		return a.emit(e.Builder)
	case isSingle && step == -a.size():
		return p.backwards(a)
	case isSingle && step == 0:
		return e.either(e.Any(a.mask), a.typ,
			func() *ir.Inst {
				return e.zeroWhereOff(a.mask, e.Broadcast(e.Load(e.Convert(e.Types.Pointer(a.typ.Elem), lowest)), n))
			},
			func() *ir.Inst { return e.Zero(a.typ) })
	}
	k, span := scalar.Int64, int64(n-1)*max(step, -step)
	if span >= 0 && span < 1<<31 {
		k = scalar.Int32
	}
	a.offsets = e.ConstLanes(k, n, func(i int) int64 { return int64(i)*step + pick(step < 0, span, 0) })
	return a.emit(e.Builder)
}

func (p *patterns) backwards(a access) *ir.Inst {
	e, n := p.e, a.lanes()
	reversed := func(x *ir.Inst) *ir.Inst {
		if x.Op == ir.OpSplat {
			return x
		}
		return e.Shuffle(x, x, e.ConstLanes(scalar.Int32, n, func(i int) int64 { return int64(n - 1 - i) }))
	}
	if a.mask = reversed(a.mask); a.value == nil {
		return reversed(a.emit(e.Builder))
	}
	a.value = reversed(a.value)
	return a.emit(e.Builder)
}
