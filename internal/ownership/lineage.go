package ownership

import (
	"cmp"
	"math"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// A version is a value that a holder has: what one instruction wrote, or either of two versions where paths meet.
type version struct {
	holder *holder
	writer *ir.Inst // nil for a merge
	id     int32
	// It depends on its sources, and on whatever its inputs depend on when it is written.
	sources []*referent
	inputs  []*holder
	// from holds the versions that it was made from, and to those that were made from it.
	from, to []*version
	// life holds every moment at which a change can come between the write and a read.
	life interval
	// horizon is the end of the longest life of this version and those made from it.
	horizon moment
	// isMerged says that a read may see it through a merge.
	isMerged bool
	// seenFor is the source that it was last found to depend on.
	seenFor *referent
}

// A lineage is the graph of a function's versions: its non-escaping values in SSA form.
type lineage struct {
	versions []*version
	merges   map[[2]int32]int32
}

func (l *lineage) add(h *holder, writer *ir.Inst) *version {
	v := &version{holder: h, writer: writer, id: int32(len(l.versions))}
	l.versions = append(l.versions, v)
	return v
}

func derive(v, from *version) {
	v.from, from.to = append(v.from, from), append(from.to, v)
}

// merge returns the number of a version that may be either a or b.
func (l *lineage) merge(a, b int32) int32 {
	a, b = max(a, b), min(a, b)
	newer, older := l.versions[a], l.versions[b]
	if a == b || newer.writer == nil && slices.Contains(newer.from, older) {
		return a
	}
	id, exists := l.merges[[2]int32{a, b}]
	if !exists {
		v := l.add(newer.holder, nil)
		derive(v, newer)
		derive(v, older)
		id, l.merges[[2]int32{a, b}] = v.id, v.id
	}
	return id
}

// A moment counts instructions in the order in which they run, so a defer body follows the
// rest of its scope. Only the Continue of a loop goes back to an earlier one.
type moment int32

const forever moment = math.MaxInt32

type interval struct{ start, end moment }

func (i interval) contains(t moment) bool { return i.start <= t && t <= i.end }

// A tracer completes the lineage. It is the domain in which a cell's witness is the version that a holder has.
type tracer struct {
	*holders
	clock moment
	// times gives, by ID, the moment of an instruction; for a Loop, up to that of its last.
	times []interval
	loops []*ir.Inst
	reads []reading
	// changes lists the changes under each root that is a source, in order.
	changes map[*place][]change
}

// A reading is a use of a version. Its instruction is nil at the end of the function.
type reading struct {
	of *version
	by *ir.Inst
}

func (hs *holders) trace() *tracer {
	t := &tracer{holders: hs, times: make([]interval, len(hs.info)), changes: map[*place][]change{}}
	hs.lineage.merges = map[[2]int32]int32{}
	s := blankState(hs.slots)
	s.lineage = &hs.lineage
	for _, v := range hs.arguments {
		s = having(s, v)
	}
	walk(hs.f, t, s, t)
	t.measureLives()
	if hs.purpose == verifying {
		t.ignoreDeadCopies()
	}
	return t
}

func having(s state, v *version) state {
	if h := v.holder; h.only == nil {
		return s.set(h.slot, h.slot+1, cell(v.id)<<witnessShift|mayBeEmpty|overwritten)
	}
	return s
}

// versionOf returns the version that h has in s, or nil if it is out of scope.
func (t *tracer) versionOf(h *holder, s state) *version {
	if h.only != nil {
		return h.only
	}
	if found := s.get(h.slot); found.has(mayBeEmpty) {
		return t.lineage.versions[found.witness()]
	}
	return nil
}

func (t *tracer) after(in *ir.Inst, s state, threw bool) state {
	for v := range t.writes(in, threw) {
		s = having(s, v)
	}
	return s
}

func (t *tracer) define(v *ir.Inst, s state) (next state, isScoped bool) {
	return s, v.Op == ir.OpVar && len(t.actions[v.ID].writes) > 0 && (t.info[v.ID].place.tracked || !t.info[v.ID].place.isSource)
}

func (t *tracer) end(v *ir.Inst, s state) state {
	for _, first := range t.actions[v.ID].writes {
		s = s.set(first.holder.slot, first.holder.slot+1, 0)
	}
	return s
}

func (t *tracer) tick(in *ir.Inst) {
	t.clock++
	if loop := t.info[in.ID].loop; loop != nil {
		t.times[loop.ID].end = t.clock
	}
}

func (t *tracer) before(in *ir.Inst, s state) {
	t.tick(in)
	t.times[in.ID] = interval{t.clock, t.clock}
	if in.Op == ir.OpLoop {
		t.loops = append(t.loops, in)
	}
	a := &t.actions[in.ID]
	for _, h := range a.reads {
		t.read(h, in, s)
	}
	for _, v := range a.writes {
		for _, h := range v.inputs {
			if from := t.versionOf(h, s); from != nil {
				derive(v, from)
			}
		}
	}
	for c := range t.changesBy(in) {
		t.noteChange(c, s)
	}
}

func (t *tracer) read(h *holder, by *ir.Inst, s state) {
	if v := t.versionOf(h, s); v != nil {
		t.reads = append(t.reads, reading{v, by})
	}
}

func (t *tracer) noteChange(c change, s state) {
	if root := c.place.top(); root.isSource {
		c.at, c.before = t.clock, s
		t.changes[root] = append(t.changes[root], c)
	}
}

func (t *tracer) ended(v *ir.Inst, s state) {
	t.tick(v)
	if p := t.info[v.ID].place; !p.tracked {
		t.noteChange(change{by: v, place: p, kind: scopeEnded}, s)
	}
}

func (t *tracer) left(by ir.Op, s state) {
	for h := range t.outputs(by) {
		t.read(h, nil, s)
	}
}

// around returns the moments of the outermost loop around in that does not hold anchor, or those of in alone.
// Whatever such a loop does may come both before and after in.
func (t *tracer) around(in *ir.Inst, anchor moment) interval {
	if in == nil {
		return interval{forever, forever}
	}
	at := t.times[in.ID].start
	found := interval{at, at}
	for loop := t.info[in.ID].loop; loop != nil; loop = t.info[loop.ID].loop {
		times := t.times[loop.ID]
		if times.start < anchor && anchor <= times.end {
			break
		}
		found = times
	}
	return found
}

// declaredAt is the moment of a declaration, or zero for one outside the function.
func (t *tracer) declaredAt(def *ir.Inst) moment {
	if def == nil || def.Op != ir.OpVar && len(def.Regions()) == 0 && !def.Type.NonEscaping {
		return 0
	}
	return t.times[def.ID].start
}

// measureLives bounds the life of each version. The bounds decide nothing: they only spare the search for breaches.
func (t *tracer) measureLives() {
	for _, loop := range slices.Backward(t.loops) {
		if outer := t.info[loop.ID].loop; outer != nil {
			t.times[outer.ID].end = max(t.times[outer.ID].end, t.times[loop.ID].end)
		}
	}
	for _, r := range t.reads {
		v, h := r.of, r.of.holder
		h.until = max(h.until, t.around(r.by, t.declaredAt(h.def)).end)
		if v.writer == nil {
			markMerged(v)
		} else {
			v.life.end = max(v.life.end, t.around(r.by, t.times[v.writer.ID].start).end)
		}
	}
	var written []*version
	for _, v := range t.lineage.versions {
		if v.writer == nil {
			continue
		}
		v.life.start = t.times[v.writer.ID].start
		if v.isMerged {
			v.life = t.around(v.writer, t.declaredAt(v.holder.def))
			v.life.end = max(v.life.end, v.holder.until)
		}
		written = append(written, v)
	}
	slices.SortFunc(written, func(a, b *version) int { return cmp.Compare(b.life.end, a.life.end) })
	for _, last := range written {
		search([]*version{last}, func(v *version) []*version {
			if v.horizon >= last.life.end {
				return nil
			}
			v.horizon = last.life.end
			return v.from
		})
	}
}

// ignoreDeadCopies forgets the reads that only pass a plain value on towards no use, as promoted code does.
func (t *tracer) ignoreDeadCopies() {
	var used []*version
	for _, r := range t.reads {
		if r.by == nil || !onlyPassesOn(r.by) {
			used = append(used, r.of)
		}
	}
	isNeeded := make([]bool, len(t.lineage.versions))
	search(used, func(v *version) []*version {
		if isNeeded[v.id] {
			return nil
		}
		isNeeded[v.id] = true
		return v.from
	})
	for _, v := range t.lineage.versions {
		if v.writer != nil && !isNeeded[v.id] && onlyPassesOn(v.writer) {
			a := &t.actions[v.writer.ID]
			a.reads = slices.DeleteFunc(a.reads, func(h *holder) bool { return slices.Contains(v.inputs, h) })
		}
	}
}

func onlyPassesOn(in *ir.Inst) bool {
	return in.Op == ir.OpExit || in.Op == ir.OpContinue || in.Op == ir.OpLoop || in.Op == ir.OpMake || in.Op == ir.OpSelect
}

func markMerged(merge *version) {
	search([]*version{merge}, func(v *version) []*version {
		wasMerged := v.isMerged
		if v.isMerged = true; wasMerged || v.writer != nil {
			return nil
		}
		return v.from
	})
}

// search visits the given versions, and those that each visit returns. It uses no recursion: a lineage may be deep.
func search(start []*version, visit func(*version) []*version) {
	for work := slices.Clone(start); len(work) > 0; {
		v := work[len(work)-1]
		work = append(work[:len(work)-1], visit(v)...)
	}
}
