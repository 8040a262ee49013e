package simd

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
)

// A family is the accesses whose addresses differ by constants, as long as no index wraps.
type family struct {
	op     ir.Op
	mask   *ir.Inst
	common string
}

// A record is the loads, or the stores, that can be made at once. Its leader makes them: the first load, or the last store.
type record struct {
	leader *ir.Inst
	taps   taps
	fields []*ir.Inst // the values to store
	loaded *ir.Inst
}

type member struct {
	*record
	field int
}

// A candidate is an access, and where it lies in its family.
type candidate struct {
	in     *ir.Inst
	order  int
	offset int64
	// shift is the constant in its wrappingIndex, which the offset includes.
	shift int64
}

func hasWholeAddresses(in *ir.Inst) bool {
	return (in.Op == ir.OpGather || in.Op == ir.OpScatter) && in.Args[0].Op == ir.OpZero && in.Imm == 1 &&
		in.Args[1].Type.Scalar == scalar.Uint64 && accessOf(in).typ.Kind == ir.Lanes
}

// candidateOf takes an access that hasWholeAddresses.
func candidateOf(in *ir.Inst, order int) (family, candidate) {
	var shallow sum
	shallow.add(in.Args[1], 1)
	index, hasIndex := wrappingIndex(shallow.terms)
	outer := sum{isDeep: true, constant: shallow.constant}
	for _, t := range shallow.terms {
		if !hasIndex || t != index {
			outer.add(t.value, t.factor)
		}
	}
	common, offset := outer.variablePart(nil)
	c := candidate{in: in, order: order, offset: offset}
	if hasIndex {
		x, inner := index.value.Args[0], sum{isDeep: true}
		inner.add(x, 1)
		common, c.shift = inner.variablePart(binary.AppendVarint(append(common, byte(x.Type.Scalar)), index.factor))
		c.shift = int64(int32(c.shift))
		c.offset += c.shift * index.factor
	}
	return family{in.Op, accessOf(in).mask, string(common)}, c
}

// variablePart appends what identifies all of a sum but its constant, which it returns.
func (s *sum) variablePart(key []byte) (_ []byte, constant int64) {
	slices.SortFunc(s.terms, func(a, b term) int { return cmp.Compare(a.value.ID, b.value.ID) })
	constant, steps := s.constant, int64(0)
	for _, t := range s.terms {
		if step, ok := constantStride(t.value); ok && t.value.Type.Scalar.IsInteger() {
			first, _ := t.value.LaneBits(0)
			steps += t.factor * step
			constant += t.factor * signedValue(t.value.Type.Scalar, first)
		} else {
			key = binary.AppendVarint(binary.AppendVarint(key, int64(t.value.ID)), t.factor)
		}
	}
	return binary.AppendVarint(binary.AppendVarint(key, -1), steps), constant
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
		for _, child := range in.Regions() {
			p.findRecords(child)
		}
		if !hasWholeAddresses(in) {
			if isRead := in.Op == ir.OpLoad || in.Op == ir.OpLoadLanes; open != nil && !isCalculation(in) && (!isRead || last.op == ir.OpScatter) {
				flush()
			}
			continue
		}
		here, c := candidateOf(in, order)
		if here != last && (here.op == ir.OpScatter || last.op == ir.OpScatter) {
			flush()
		}
		lazy.Put(&open, here, append(open[here], c))
		last = here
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
		for mayJoin && n < len(candidates) && joins(candidates[:n], candidates[n]) {
			n++
		}
		run, byOrder := candidates[:n], func(a, b candidate) int { return cmp.Compare(a.order, b.order) }
		leader := slices.MinFunc(run, byOrder)
		if isStore {
			leader = slices.MaxFunc(run, byOrder)
		}
		r := &record{leader: leader.in, fields: make([]*ir.Inst, (run[n-1].offset-run[0].offset)/word+1)}
		for _, c := range run {
			field := int(c.offset-run[0].offset) / word
			p.members[c.in], r.taps = member{r, field}, append(r.taps, tap{field, c.shift - leader.shift})
		}
		r.taps, candidates = slices.Compact(r.taps), candidates[n:]
	}
}

// joins reports whether next can be in a record with those before it. Only a load may skip a word, or repeat one.
func joins(run []candidate, next candidate) bool {
	isWord := func(c candidate) bool { return accessOf(c.in).size() == word }
	first, last := run[0], run[len(run)-1]
	distance := next.offset - first.offset
	return isWord(first) && isWord(next) && distance%word == 0 && distance >= 0 && distance < block*word &&
		isSmall(next.shift-first.shift) && (next.offset != last.offset || next.shift == last.shift) &&
		(next.in.Op == ir.OpGather || distance == int64(len(run))*word)
}
