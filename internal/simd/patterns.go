package simd

import (
	"cmp"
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

// A record is the loads, or the stores, that can be made at once. Its leader makes them: the first load, or the last store.
type record struct {
	leader *ir.Inst
	fields []*ir.Inst // the values to store
	loaded *ir.Inst
}

type member struct {
	*record
	field int
}

// A candidate is an access and its offset among those with like addresses.
type candidate struct {
	in     *ir.Inst
	offset int64
	order  int
}

// A family is the accesses whose addresses differ by constants.
type family struct {
	op     ir.Op
	mask   *ir.Inst
	record string
}

func hasWholeAddresses(in *ir.Inst) bool {
	return (in.Op == ir.OpGather || in.Op == ir.OpScatter) && in.Args[0].Op == ir.OpZero && in.Imm == 1 &&
		in.Args[1].Type.Scalar == scalar.Uint64 && accessOf(in).typ.Kind == ir.Lanes
}

// findRecords groups the loads that no write comes between, and the stores that no other access does.
func (p *patterns) findRecords(r *ir.Region) {
	var open map[family][]candidate
	var last family
	flush := func() {
		for _, candidates := range open {
			p.group(candidates)
		}
		open = nil
	}
	for order, in := range r.Insts {
		for _, child := range in.Regions {
			p.findRecords(child)
		}
		if !hasWholeAddresses(in) {
			if isRead := in.Op == ir.OpLoad || in.Op == ir.OpLoadLanes; open != nil && !isCalculation(in) && (!isRead || last.op == ir.OpScatter) {
				flush()
			}
			continue
		}
		key, offset := placement(in.Args[1])
		here := family{in.Op, accessOf(in).mask, key}
		if here != last && (here.op == ir.OpScatter || last.op == ir.OpScatter) {
			flush()
		}
		if open == nil {
			open = map[family][]candidate{}
		}
		last, open[here] = here, append(open[here], candidate{in, offset, order})
	}
	flush()
}

func isCalculation(in *ir.Inst) bool {
	return in.Op <= ir.OpOffset || in.Op >= ir.OpAny && in.Op <= ir.OpShuffle
}

// group cuts a family into records.
func (p *patterns) group(candidates []candidate) {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.offset, b.offset) })
	isStore := candidates[0].in.Op == ir.OpScatter
	// Stores that overlap must keep their order.
	mayJoin := true
	for i, c := range candidates[1:] {
		mayJoin = mayJoin && (!isStore || c.offset-candidates[i].offset >= accessOf(candidates[i].in).size())
	}
	for len(candidates) > 0 {
		n := 1
		for mayJoin && n < len(candidates) && joins(candidates[0], candidates[n], n) {
			n++
		}
		run, byOrder := candidates[:n], func(a, b candidate) int { return cmp.Compare(a.order, b.order) }
		r := &record{leader: slices.MinFunc(run, byOrder).in, fields: make([]*ir.Inst, (run[n-1].offset-run[0].offset)/word+1)}
		if isStore {
			r.leader = slices.MaxFunc(run, byOrder).in
		}
		for _, c := range run {
			p.members[c.in] = member{r, int(c.offset-run[0].offset) / word}
		}
		candidates = candidates[n:]
	}
}

// joins reports whether next can be in a record that starts with first and has count members. Only a load may skip a word.
func joins(first, next candidate, count int) bool {
	isWord := func(c candidate) bool { return accessOf(c.in).size() == word }
	distance := next.offset - first.offset
	return isWord(first) && isWord(next) && distance%word == 0 && distance >= 0 && distance < block*word &&
		(next.in.Op == ir.OpGather || distance == int64(count)*word)
}

func (p *patterns) rewrite(in *ir.Inst) *ir.Inst {
	m, ok := p.members[in]
	if !ok {
		return in
	}
	e, a := p.e, accessOf(in)
	// Records that overlap are a stencil, whose fields are each consecutive.
	if s := p.of(a.offsets); len(m.fields) == 1 || s.is >= likely && max(s.step, -s.step) < int64(len(m.fields))*word {
		return p.place(a, 0)
	}
	whole := a
	whole.typ = e.Types.Array(e.Types.WithScalar(a.typ, scalar.Float), len(m.fields))
	if a.value != nil {
		if m.fields[m.field] = e.as(scalar.Float, a.value); in != m.leader {
			return nil
		}
		whole.value = e.Make(whole.typ, m.fields...)
		return p.place(whole, -int64(m.field)*word)
	}
	if in == m.leader {
		m.loaded = p.place(whole, -int64(m.field)*word)
	}
	return e.Bitcast(a.typ, e.Extract(m.loaded, m.field))
}

// place emits an access at a displacement from its addresses.
func (p *patterns) place(a access, displacement int64) *ir.Inst {
	e, n, s := p.e, a.lanes(), p.of(a.offsets)
	if a.value != nil && a.typ.Kind == ir.Lanes && a.mask.IsConstLanes() {
		if on := e.MaskBits(a.mask).Imm; bits.OnesCount64(on) == 1 { // as under WaveIsFirstLane
			lane := bits.TrailingZeros64(on)
			address := e.with(scalar.Add, p.laneOf(e.Builder, a.offsets, lane, maxLaneDepth), displacement)
			return e.Store(e.Convert(e.Types.Pointer(a.typ.Elem), address), e.Extract(a.value, lane))
		}
	}
	parts := takeApart(e.Builder, a.offsets, displacement)
	general := a
	general.base = e.Convert(e.Types.Bytes(), parts.base)
	general.offsets, general.scale = parts.offsets(e.Builder, n)
	anyhow := func() *ir.Inst { return parts.fromTable(e, general).emit(e.Builder) }
	highest, span := pick(s.step < 0, 0, n-1), int64(n-1)*max(s.step, -s.step)
	// Lanes are counted from the highest address, which takes every index to rise with it.
	goesAgainst := func(t term) bool { return t.factor < 0 && p.of(t.value).step != 0 || p.of(t.value).step*s.step < 0 }
	switch {
	case s.is == unknown || slices.ContainsFunc(parts.varying, goesAgainst) || s.step == 0 && a.value != nil:
		return anyhow()
	case s.is == certain:
		return p.evenly(a, s.step, e.with(scalar.Add, p.laneOf(e.Builder, a.offsets, highest, maxLaneDepth), displacement-span))
	case max(s.step, -s.step) > block*word || s.step%general.scale != 0:
		return anyhow()
	}
	x := general.offsets
	steps := e.ConstLanes(x.Type.Scalar, n, func(i int) int64 { return int64(i) * (s.step / general.scale) })
	expected := e.Binary(scalar.Add, e.Broadcast(e.Extract(x, 0), n), steps)
	// The address is of the offsets that were tested. In an inactive lane, a sum of wrapped indices may pass and yet lie far away.
	evenly := func() *ir.Inst {
		offset := e.with(scalar.Mul, e.to(scalar.Uint64, e.Extract(x, highest)), general.scale)
		return p.evenly(a, s.step, e.with(scalar.Add, e.Binary(scalar.Add, parts.base, offset), -span))
	}
	return e.either(e.All(e.Binary(scalar.Eq, x, expected)), a.result(e.Builder), evenly, anyhow)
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
