package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
)

// Once every function is lowered, the snapshots and retains that guard against nothing are removed.

func (l *lowerer) elideSnapshots(needed []*instance) {
	exists := false
	for _, in := range needed {
		for _, s := range in.snapshots {
			exists = true
			if name := l.sharedName(s.source); name != nil && s.kind != ofReference && l.watched[name] == 0 {
				lazy.Put(&l.watched, name, firstName<<(len(l.watched)%nameBits))
			}
		}
	}
	if !exists {
		return
	}
	l.findWrites(needed)
	for _, in := range needed {
		l.elideSnapshotsIn(in)
	}
}

// findWrites works out the shared memory that each instance may change, in callees too.
func (l *lowerer) findWrites(needed []*instance) {
	callers := callersOf(needed)
	for _, in := range needed {
		in.writes |= l.writesOf(in.changes, nil, false)
	}
	for work := slices.Clone(needed); len(work) > 0; {
		in := work[len(work)-1]
		work = work[:len(work)-1]
		for _, caller := range callers[in] {
			if in.writes&^caller.writes != 0 {
				caller.writes |= in.writes
				work = append(work, caller)
			}
		}
	}
}

// writesOf is the shared memory that some changes and calls write. An inout parameter may be any global or field, but
// its caller knows which and notes the change itself, so withInOut is only for questions about the function's own code.
func (l *lowerer) writesOf(changes []*place, calls []edge, withInOut bool) (set memorySet) {
	for _, p := range changes {
		written, r := l.sharedMemory(p), l.repr(p.typ)
		switch {
		case p.root.storage == inoutParameter && withInOut && !p.isLent():
			written |= allGlobals
		case p.root.global != nil:
			written |= anyGlobal
		}
		if written != 0 && r.owned {
			written |= ownedValues
		}
		if written != 0 && r.mayHoldReference() {
			written |= heldReferences
		}
		set |= written
	}
	for _, e := range calls {
		if e.to.key.role != globalInit { // that has run before
			set |= e.to.writes
		}
	}
	return set
}

// isNeeded reports whether the source of a snapshot may change while the copy is in use.
func (l *lowerer) isNeeded(s *snapshot, in *instance) bool {
	changes, calls := in.changes[s.from.changes:s.to.changes], in.calls[s.from.calls:s.to.calls]
	switch s.kind {
	case ofReference:
		return l.mayBeReleased(s.source, changes, calls)
	case ofHooks:
		return l.watched[l.sharedName(s.source)]&l.writesOf(changes, calls, false) != 0
	}
	exposed := l.sharedMemory(s.source)
	switch {
	case l.isOwned(s.source.typ) && s.source.hasOtherNames():
		exposed = ownedValues
	case s.source.root.storage == inoutParameter:
		exposed |= anyGlobal
	}
	// A part of an inout parameter is safe from changes to the other parts.
	return exposed&l.writesOf(changes, calls, s.source.root.global != nil) != 0
}

// mayBeReleased reports whether the reference in source, or the memory that holds it, may go in the course of some changes and calls.
func (l *lowerer) mayBeReleased(source *place, changes []*place, calls []edge) bool {
	const maxLookedAt = 1024 // keeps many borrows in one long scope linear
	if len(changes)+len(calls) > maxLookedAt {
		return true
	}
	if slices.ContainsFunc(changes, func(changed *place) bool { return leadsThrough(source, changed) }) {
		return true
	}
	dangers := heldReferences
	switch {
	case source.root.storage == elsewhere || source.hasStep(func(step *place) bool { return step.accessor != nil }):
		dangers |= freedMemory
	case source.root.storage <= outParameter && l.sharedMemory(source) == 0:
		return false
	}
	return l.writesOf(changes, calls, true)&dangers != 0
}

func (l *lowerer) elideSnapshotsIn(in *instance) {
	originals := map[*ir.Inst]*ir.Inst{}
	for _, s := range in.snapshots {
		if l.isNeeded(&s, in) {
			continue
		}
		originals[s.copy] = s.original
		for _, inst := range s.code {
			inst.Op = ir.OpInvalid
		}
	}
	if len(originals) > 0 {
		sweep(in.fn.Body, originals)
	}
}

// sweep removes the instructions that were made invalid, and passes the originals in place of their copies.
func sweep(r *ir.Region, originals map[*ir.Inst]*ir.Inst) {
	r.Insts = slices.DeleteFunc(r.Insts, func(inst *ir.Inst) bool { return inst.Op == ir.OpInvalid })
	for _, inst := range r.Insts {
		for i, arg := range inst.Args {
			for arg.Op == ir.OpInvalid {
				arg = originals[arg]
			}
			inst.Args[i] = arg
		}
		for _, child := range inst.Regions() {
			sweep(child, originals)
		}
	}
}
