package autodiff

import "github.com/slango-lang/slango/internal/ir"

// Memory that does not last by itself is made to, where that takes less room than recording each read of it.

// keepLists has the forward sweep hand to the tape, when it destroys a list, the storage that the reverse sweep reads.
func (s *sweeps) keepLists() {
	for i, x := range s.f.Body.Params {
		s.rereads[i] = s.rereads[i] || holdsPointer(x.Type) && s.memory.of(x).isReread
	}
	for in := range s.f.Body.All() {
		if in.Op != ir.OpDestroy || in.Args[0].Op != ir.OpVar || !isPlainList(in.Args[0].Type.Elem) || !s.memory.of(in.Args[0]).isReread {
			continue
		}
		s.usesTape = true
		s.before[in] = append(s.before[in], func(w *recorder) {
			b, list := w.b, w.value(in.Args[0])
			elements := b.Field(list, elementsField(list.Type.Elem))
			b.Store(push(b, b.Field(w.tape, keptStorage), b.Types.Bytes()), b.Convert(b.Types.Bytes(), b.Load(elements)))
			b.Store(elements, b.Zero(elements.Type.Elem))
		})
	}
}

// A snapshot is a copy of an array or struct, made before a loop that reads its parts many times over and changes none.
type snapshot struct {
	of   *ir.Inst
	loop *loop
	slot *slot // nil until the plan needs it
}

// snapshots holds those that might be taken. The place of each is an invented Var.
type snapshots struct {
	origins map[*ir.Inst]*snapshot
	copies  map[[2]*ir.Inst]*ir.Inst // by the place that is copied, and the Loop
	places  map[*ir.Inst]*ir.Inst    // what placeInSnapshot has returned
}

const (
	// guessedPasses stands for the limit of a loop that has none.
	guessedPasses = 8
	maxSnapshot   = 64 << 10 // bytes
)

// placeInSnapshot returns the place in a snapshot that holds what a Load or Tag reads, or nil if none is worth taking.
func (s *sweeps) placeInSnapshot(read *ir.Inst) *ir.Inst {
	place, ok := s.snapshots.places[read]
	if ok {
		return place
	}
	bytesRead := read.Type.Size()
	var best *snapshot
	for l := s.homeOf(read); l != nil && s.memory.isUnchangedIn(read.Args[0], l); l = l.outer {
		passes := l.limit
		if passes == unknown {
			passes = max(int64(l.inst.Bound()), guessedPasses)
		}
		bytesRead = min(bytesRead*min(passes, 2*maxSnapshot), 2*maxSnapshot)
		whole := read.Args[0]
		for whole.IsProjection() && s.contains(l.inst, whole) {
			whole = whole.Args[0]
		}
		if t := whole.Type.Elem; !s.contains(l.inst, whole) && !t.Owned && t.Size() > 0 && 2*t.Size() <= bytesRead {
			best = &snapshot{of: whole, loop: l}
		}
	}
	if best != nil {
		place = s.inSnapshot(read.Args[0], best)
	}
	s.snapshots.places[read] = place
	return place
}

// inSnapshot returns the part of a snapshot that is a copy of a place.
func (s *sweeps) inSnapshot(place *ir.Inst, of *snapshot) *ir.Inst {
	if place != of.of {
		part := s.invent(place, place.Op, place.Type, append([]*ir.Inst{s.inSnapshot(place.Args[0], of)}, place.Args[1:]...)...)
		part.Imm = place.Imm
		return part
	}
	key := [2]*ir.Inst{place, of.loop.inst}
	if s.snapshots.copies[key] == nil {
		copied := s.invent(of.loop.inst, ir.OpVar, s.b.Types.Pointer(place.Type.Elem))
		s.snapshots.copies[key], s.snapshots.origins[copied] = copied, of
	}
	return s.snapshots.copies[key]
}

func (s *sweeps) takeSnapshot(place *ir.Inst) {
	taken := s.snapshots.origins[place]
	loop := taken.loop.inst
	taken.slot = s.frameAt(loop).add(place.Type.Elem)
	s.before[loop] = append(s.before[loop], func(w *recorder) { w.write(taken.slot, w.b.Load(w.value(taken.of))) })
}
