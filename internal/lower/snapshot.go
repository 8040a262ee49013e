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
	kind     snapshotKind
}

// A snapshotKind says what makes a snapshot needed.
type snapshotKind uint8

const (
	ofValue     snapshotKind = iota // any write that may reach the source
	ofReference                     // whatever may release it
	// ofHooks is a copy that the program can see, so it takes a write that names the same global or field of a class.
	ofHooks
)

// A memorySet has bits for some kinds of memory, and one for each global or field of a class that some snapshot copies.
// If there are too many of those, they share.
type memorySet uint64

const (
	pointedTo      memorySet = 1 << iota // all that pointers and references reach
	heldReferences                       // the references that more than one function can name
	freedMemory                          // storage that is freed or reallocated
	ownedValues                          // and the owned values of every kind
	anyGlobal
	firstName

	nameBits   = 59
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

// hasOtherNames reports an object's field, or an inout parameter, which may be a global.
func (p *place) hasOtherNames() bool {
	return p.isInObject() || p.root.storage == inoutParameter && !p.isLent()
}

// sharedMemory is the memory in which p lies, if other functions can name it.
func (l *lowerer) sharedMemory(p *place) (set memorySet) {
	if p.isAnywhere() {
		return allMemory
	}
	if p.root.addressed || p.isLent() {
		set = pointedTo
	}
	return set | l.watched[l.sharedName(p)]
}

// sharedName returns the field of a class or else the global in which p lies, or nil.
func (l *lowerer) sharedName(p *place) *types.Decl {
	for ; p.base != nil; p = p.base {
		if p.base.kind == objectPlace {
			return l.repr(p.base.typ).fields[p.index].Decl
		}
	}
	if g := p.root.global; g != nil {
		return g.ref.Decl
	}
	return nil
}

// guard takes a snapshot of a borrowed argument that Slang passes by value, unless it cannot change.
func (f *function) guard(a *argument, evaluated mark) {
	r, root := f.repr(a.typ), a.source.root
	switch {
	case a.mode == types.ConstRef, a.source.isInReadOnlyBuffer():
		return
	case r.hasHooks:
		// Only the later arguments count here: what the callee does to a borrow by another name is not checked.
		if s := f.hookedSnapshot(a.source, a.inst, a.after, evaluated); s != nil {
			a.inst = s.copy
		}
		return
	case root.global != nil && root.global.isConstant() && !a.source.isLent():
		return
	case r.owned && (root.global == nil || a.source.isLent()) && (r.hasUnion || !a.source.hasOtherNames()):
		return // a copy may run a __copy, so only the clearest danger is worth one
	case !a.source.isLent() && !root.addressed && (root.storage <= temporary || root.storage == borrowedParameter):
		return
	}
	a.snapshot = f.snapshotAt(a.source, a.inst, a.after)
	a.inst = a.snapshot.copy
}

// snapshotAt copies source, which is at address, at an earlier point.
func (f *function) snapshotAt(source *place, address *ir.Inst, from mark) *snapshot {
	s := &snapshot{source: source, original: address, from: from}
	f.insertAt(from, func() {
		slot := f.temporary(source.typ)
		f.fill(slot.inst, f.copyAt(address, source.typ))
		s.copy, s.code = slot.inst, slices.Concat(f.b.Region.Insts[from.insts:], f.temporaries[from.temporaries:])
	})
	return s
}

// hookedSnapshot guards an owned value in a global or an object against the calls between two marks, or returns nil.
func (f *function) hookedSnapshot(source *place, address *ir.Inst, from, to mark) *snapshot {
	if from.calls == to.calls || f.sharedName(source) == nil || f.isMoveOnly(source.typ) {
		return nil
	}
	s := f.snapshotAt(source, address, from)
	s.kind, s.to = ofHooks, to
	f.inst.snapshots = append(f.inst.snapshots, *s)
	return s
}

// recordSnapshot follows the call that a is an argument of.
func (f *function) recordSnapshot(a *argument) {
	if s := a.snapshot; s != nil {
		s.to = f.mark()
		f.inst.snapshots = append(f.inst.snapshots, *s)
	}
}
