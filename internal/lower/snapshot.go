package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/types"
)

// Slang passes values, but a large one goes by address. Where the callee might change the original by another
// name, a global or a pointer, the argument is first copied. Once every function is lowered and it is known
// what each may write, the copies that guard against nothing are removed again.

// A snapshot is such a copy.
type snapshot struct {
	source *place
	// original is the address of the source, and copy that of the variable which stands in for it.
	original, copy *ir.Inst
	code           []*ir.Inst
	// The logs from one mark to the other hold what happens while the copy is in use.
	from, to mark
	// isRetain marks the copy of a reference, which is needed only if the original may be released.
	isRetain bool
}

// A memorySet has a bit for all memory that pointers reach, and one for each global that some snapshot copies.
// If there are too many of those, they share.
type memorySet uint64

const (
	pointedTo      memorySet = 1 << iota
	heldReferences           // the references that more than one function can name
	freedMemory              // storage that is freed or reallocated
	anyGlobal
	anyOwnedGlobal
	firstGlobal

	globalBits = 59
	allGlobals = ^(anyGlobal - 1)
	allMemory  = ^memorySet(0)
)

// anywhere is the place that unknown code changes.
func (f *function) anywhere() *place { return f.packOf(f.table.Void, nil) }

func (p *place) isAnywhere() bool { return p.kind == packPlace && p.typ.Kind == types.Void }

// isLent reports whether an accessor, a pointer or a reference lies on the way to p.
func (p *place) isLent() bool {
	return p.hasStep(func(step *place) bool {
		return step.accessor != nil || step.kind == objectPlace || step.root.storage == elsewhere
	})
}

// sharedMemory is the memory in which p lies, if other functions can name it.
func sharedMemory(p *place) (set memorySet) {
	if p.isAnywhere() {
		return allMemory
	}
	if p.root.addressed || p.isLent() {
		set = pointedTo
	}
	if g := p.root.global; g != nil {
		set |= g.memory
	}
	return set
}

// guard takes a snapshot of a borrowed argument that Slang passes by value, unless it cannot change.
func (f *function) guard(a *argument) {
	r, root := f.repr(a.typ), a.source.root
	switch {
	case r.hasHooks || a.mode == types.ConstRef:
		return
	case root.global != nil && root.global.isConstant() && !a.source.isLent():
		return
	case r.owned && (root.global == nil && (root.storage != inoutParameter || r.hasUnion) || a.source.isLent()):
		return // a copy may run a __copy, so only the clearest danger is worth one
	case !a.source.isLent() && !root.addressed && (root.storage <= temporary || root.storage == borrowedParameter):
		return
	}
	s := &snapshot{source: a.source, original: a.inst, from: a.after}
	f.insertAt(a.after, func() {
		s.copy = f.spill(f.copyAt(a.inst, a.typ), a.typ).inst
		s.code = slices.Concat(f.b.Region.Insts[a.after.insts:], f.temporaries[a.after.temporaries:])
	})
	a.inst, a.snapshot = s.copy, s
}

// recordSnapshot follows the call that a is an argument of.
func (f *function) recordSnapshot(a *argument) {
	if s := a.snapshot; s != nil {
		s.to = f.mark()
		f.inst.snapshots = append(f.inst.snapshots, *s)
	}
}

func (l *lowerer) elideSnapshots(needed []*instance) {
	globals, exists := 0, false
	for _, in := range needed {
		for _, s := range in.snapshots {
			exists = true
			if g := s.source.root.global; g != nil && g.memory == 0 {
				g.memory = firstGlobal << (globals % globalBits)
				globals++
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
		written, r := sharedMemory(p), l.repr(p.typ)
		switch {
		case p.root.storage == inoutParameter && withInOut && !p.isLent():
			written |= allGlobals
		case p.root.global != nil && l.isOwned(p.root.global.typ):
			written |= anyGlobal | anyOwnedGlobal
		case p.root.global != nil:
			written |= anyGlobal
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
	if s.isRetain {
		return l.mayBeReleased(s.source, changes, calls)
	}
	exposed := sharedMemory(s.source)
	switch {
	case s.source.root.storage != inoutParameter:
	case l.isOwned(s.source.typ):
		exposed |= anyOwnedGlobal
	default:
		exposed |= anyGlobal
	}
	// A part of an inout parameter is safe from changes to the other parts.
	return exposed&l.writesOf(changes, calls, s.source.root.global != nil) != 0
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
			if arg.Op == ir.OpInvalid {
				inst.Args[i] = originals[arg]
			}
		}
		for _, child := range inst.Regions {
			sweep(child, originals)
		}
	}
}
