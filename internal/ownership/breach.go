package ownership

import (
	"cmp"
	"iter"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// A changeKind is what becomes of a place that something may depend on.
type changeKind uint8

const (
	scopeEnded changeKind = iota
	movedFrom
	replaced // or just destroyed
	assigned
	passedInOut
	changedByLambda
	refilled // after it was destroyed; only the verifier looks at this
)

// A change is an instruction's effect on a place, at a moment of the trace.
type change struct {
	by     *ir.Inst
	place  *place
	typ    *ir.Type // of what is changed
	kind   changeKind
	at     moment
	before state
}

// A breach is a change to a source while a holder has a version that depends on it. It is an error if that version is read later.
type breach struct {
	*change
	source  *referent
	version *version
}

// changesBy yields the changes that in makes. Optimized code is held only to those that empty or fill a variable.
func (hs *holders) changesBy(in *ir.Inst) iter.Seq[change] {
	return func(yield func(change) bool) {
		for i, arg := range in.Args {
			p := hs.info[arg.ID].pointer
			kind, changes := hs.changeTo(in, i)
			if hs.purpose == verifying {
				how := intent(in, i)
				changes = p.isTracked() && how > mutate
				if how == fill {
					kind = refilled
				}
			}
			if at := hs.changedPlace(p.place); changes && at != nil && !yield(change{by: in, place: at, typ: arg.Type.Elem, kind: kind}) {
				return
			}
		}
	}
}

// changedPlace is original, but that the release of a retained reference is no change to the one it was copied from.
func (hs *holders) changedPlace(p *place) *place {
	if p == nil || p.parent == nil {
		return p
	}
	return hs.original(p)
}

func (m *model) changeTo(in *ir.Inst, i int) (kind changeKind, changes bool) {
	switch {
	case in.IsCall():
		return passedInOut, passing(in, i) >= mutate
	case isChangeByLambda(in):
		return changedByLambda, true
	case i > 0:
		return 0, false
	case in.Op == ir.OpDrop && m.endsScope(in):
		return scopeEnded, true
	case isMove(in):
		return movedFrom, true
	case in.Op == ir.OpTake || in.Op == ir.OpDrop || in.Op == ir.OpDestroy:
		return replaced, true
	}
	return assigned, in.Op == ir.OpStore
}

// endsScope tells the Drop at the end of a variable's life from that of an assignment.
func (m *model) endsScope(drop *ir.Inst) bool {
	deferred := m.info[drop.ID].deferred
	return drop.Args[0].Flags&ir.Temporary != 0 || deferred != nil && deferred.Regions()[0].Insts[0] == drop
}

// affects reports whether c concerns what depends on s.
func (t *tracer) affects(c *change, s *referent) bool {
	switch {
	case c.kind == refilled && s.link != Captures:
		return false
	case s.link == Captures && c.kind > movedFrom && t.purpose == checking:
		return false
	}
	for p := s.place; p != nil; p = p.parent {
		if p == c.place {
			return true
		}
		if p.isElsewhere() {
			break
		}
	}
	// Changing plain data inside a source, or an object that it refers to, leaves its storage where it is.
	inside, _ := c.place.within(s.place)
	return inside && c.typ.Owned && !c.place.isInObject(s.place)
}

// invalidates reports whether c, which affects s, breaks h. A change to an element breaks only what may point into it.
func (t *tracer) invalidates(c *change, s *referent, h *holder) bool {
	inside, lent := c.place.within(s.place)
	return !inside || !lent || t.mayPointInto(h.typ, c.typ)
}

// findBreaches matches each change to a source with the holders that depend on it at that point.
func (hs *holders) findBreaches(t *tracer) {
	for _, s := range hs.sources {
		reach := interval{start: forever}
		for _, v := range s.versions {
			reach.start = min(reach.start, t.around(v.writer, t.declaredAt(s.place.root)).start)
			reach.end = max(reach.end, v.horizon)
		}
		var changes []*change
		all := t.changes[s.place.top()]
		for i := range all {
			if c := &all[i]; reach.contains(c.at) && t.affects(c, s) {
				changes = append(changes, c)
			}
		}
		if len(changes) > 0 {
			t.sweep(s, changes)
		}
	}
}

// dependents marks the versions that depend on s, and returns those that instructions write, by the start of their lives.
func dependents(s *referent) (written []*version) {
	search(s.versions, func(v *version) []*version {
		if v.seenFor == s {
			return nil
		}
		if v.seenFor = s; v.writer != nil {
			written = append(written, v)
		}
		return v.to
	})
	slices.SortFunc(written, func(a, b *version) int { return cmp.Compare(a.life.start, b.life.start) })
	return written
}

// sweep goes through the changes to s in order, with the dependents that may be alive at each.
func (t *tracer) sweep(s *referent, changes []*change) {
	waiting := dependents(s)
	var alive []*version
	for _, c := range changes {
		for ; len(waiting) > 0 && waiting[0].life.start < c.at; waiting = waiting[1:] {
			// The first merged version of a holder lives to the holder's last read, and so stands for the rest.
			if v := waiting[0]; !v.isMerged || v.holder.seenFor != s || v.life.end > v.holder.until {
				if alive = append(alive, v); v.isMerged {
					v.holder.seenFor = s
				}
			}
		}
		alive = slices.DeleteFunc(alive, func(v *version) bool { return v.life.end < c.at })
		for _, v := range alive {
			if now := t.versionOf(v.holder, c.before); now != nil && now.seenFor == s && t.invalidates(c, s, v.holder) {
				t.record(breach{c, s, now})
			}
		}
	}
}

func (t *tracer) record(b breach) {
	a, h := &t.actions[b.by.ID], b.version.holder
	if h.cell == noCell {
		h.cell = t.newCell()
	}
	if b.kind == refilled {
		a.mends = append(a.mends, h)
	} else {
		a.breaches = append(a.breaches, b)
	}
}

// The methods below take part in the model's own flow. On nil holders they do nothing.

func (hs *holders) outlasting(r *ir.Region) []*ir.Inst {
	if hs == nil {
		return nil
	}
	return hs.untracked[r]
}

// breach marks the holders that in leaves invalid.
func (hs *holders) breach(in *ir.Inst, s state) state {
	if hs != nil {
		for _, b := range hs.actions[in.ID].breaches {
			s = s.set(b.version.holder.cell, b.version.holder.cell+1, emptiedBy(in))
		}
	}
	return s
}

// renew marks the holders that in leaves valid.
func (hs *holders) renew(in *ir.Inst, s state, threw bool) state {
	if hs == nil {
		return s
	}
	for _, h := range hs.actions[in.ID].mends {
		s = s.set(h.cell, h.cell+1, full)
	}
	for v := range hs.writes(in, threw) {
		if h := v.holder; h.cell != noCell {
			s = s.set(h.cell, h.cell+1, full)
		}
	}
	return s
}

// writes yields the versions that in makes. A call that throws leaves its out arguments as they were.
func (hs *holders) writes(in *ir.Inst, threw bool) iter.Seq[*version] {
	return func(yield func(*version) bool) {
		a := &hs.actions[in.ID]
		for _, v := range a.writes {
			if (!threw || v.holder.def == in || slices.Contains(a.reads, v.holder)) && !yield(v) {
				return
			}
		}
	}
}

// outputs yields the holders that the caller reads after a Return or Throw.
func (hs *holders) outputs(by ir.Op) iter.Seq[*holder] {
	return func(yield func(*holder) bool) {
		if !yield(hs.result) {
			return
		}
		for _, p := range hs.handedBack {
			if by == ir.OpThrow && p.tracked && hs.isOut(p.root) {
				continue
			}
			for _, h := range hs.contents[p] {
				if !yield(h) {
					return
				}
			}
		}
	}
}

func (hs *holders) isOut(param *ir.Inst) bool {
	return hs.f.Sig.Params[slices.Index(hs.f.Body.Params, param)].Convention == ir.ByOut
}

// brokenAt yields the holders that in reads and that may be invalid. A call reads its arguments for
// as long as it runs, so its own changes count.
func (hs *holders) brokenAt(in *ir.Inst, s state) iter.Seq2[*holder, cell] {
	return func(yield func(*holder, cell) bool) {
		if hs == nil {
			return
		}
		if in.IsCall() {
			s = hs.breach(in, s)
		}
		broken(slices.Values(hs.actions[in.ID].reads), s, yield)
	}
}

// brokenOnLeaving is brokenAt for the end of the function.
func (hs *holders) brokenOnLeaving(by ir.Op, s state) iter.Seq2[*holder, cell] {
	return func(yield func(*holder, cell) bool) {
		if hs != nil {
			broken(hs.outputs(by), s, yield)
		}
	}
}

func broken(read iter.Seq[*holder], s state, yield func(*holder, cell) bool) {
	for h := range read {
		if h.cell != noCell && s.get(h.cell).has(mayBeEmpty) && !yield(h, s.get(h.cell)) {
			return
		}
	}
}

// breachOf returns the breach by which witness left h invalid.
func (hs *holders) breachOf(h *holder, witness *ir.Inst) breach {
	all := hs.actions[witness.ID].breaches
	return all[slices.IndexFunc(all, func(b breach) bool { return b.version.holder == h })]
}
