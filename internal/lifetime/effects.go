package lifetime

import "github.com/slango-lang/slango/internal/ir"

// An effect is a set of things that code may do.
type effect uint8

const (
	// visible code runs a user's function, or does more than to read, write, allocate and free memory.
	visible effect = 1 << iota
	// visibleAtOnce code is visible even if none of its releases is the last of its object.
	visibleAtOnce
	// releases: the count of some object goes down.
	releases
	// unlinksShared: a reference leaves an object or a global.
	unlinksShared
	// unlinksPlace: a reference leaves a place that may be anywhere, even in a caller's variable.
	unlinksPlace

	unlinks    = unlinksShared | unlinksPlace
	anyVisible = visible | visibleAtOnce
	anyEffect  = anyVisible | releases | unlinks
)

// The effects of some code.
type effects struct {
	all effect
	// outward leaves out what built-in code does to the values that it is handed. When it destroys
	// a value, that is all that matters: nothing else can reach the parts that it unlinks.
	outward effect
}

func both(e effect) effects { return effects{e, e} }

func (e effects) with(other effects) effects {
	return effects{e.all | other.all, e.outward | other.outward}
}

func (p *program) findEffects() {
	// Which types hold references is known from the first sweep, and which code unlinks them from the second.
	for range 1 + min(len(p.copyFacts), 1) {
		for _, component := range p.components {
			if !settle(component, p.updateEffects) {
				for _, s := range component {
					s.effects = both(anyEffect)
				}
			}
		}
	}
}

func (p *program) updateEffects(s *summary) (changed bool) {
	before := s.effects
	for in := range s.f.Body.All() {
		s.effects = s.effects.with(p.effectsOf(in))
	}
	if !s.f.Builtin {
		s.effects = both(s.effects.all | anyVisible)
	}
	return s.effects != before
}

// mayDo reports whether in, apart from its regions, may have one of the effects in e.
func (p *program) mayDo(in *ir.Inst, e effect) bool { return p.effectsOf(in).all&e != 0 }

func (p *program) effectsOf(in *ir.Inst) effects {
	switch in.Op {
	case ir.OpCall:
		return p.effectsOfCalling(in.Func)
	case ir.OpCallValue:
		return both(anyEffect)
	case ir.OpPrintf, ir.OpAsm:
		return both(anyVisible)
	case ir.OpAtomic, ir.OpBarrier, ir.OpWave:
		return both(anyEffect)
	case ir.OpRuntime:
		return p.effectsOfPrimitive(in)
	case ir.OpCopy:
		if isChecked(in) {
			return both(p.effectOfCopying(in.Type))
		}
	case ir.OpField:
		if subject(in.Args[0]).Watched { // a hook may release a field by itself, with no Destroy
			return both(visible)
		}
	case ir.OpTake:
		return p.effectsOfEmptying(in.Args[0])
	case ir.OpDestroy:
		return both(p.effectOfDestroying(subject(in.Args[0]))).with(p.effectsOfEmptying(in.Args[0]))
	}
	return effects{}
}

func (p *program) effectsOfCalling(f *ir.Func) effects {
	if s := p.summaries[f]; s != nil {
		return s.effects
	}
	return both(anyEffect) // C may call back, or wait for another thread
}

func (p *program) effectsOfPrimitive(in *ir.Inst) effects {
	switch ir.Primitive(in.Imm) {
	case ir.Allocate, ir.Reallocate, ir.Deallocate, ir.AllocateObject, ir.FreeObject, ir.CountRetain, ir.CountRelease,
		ir.CompareBytes, ir.FindByte, ir.FormatInt, ir.FormatUint, ir.FormatFloat, ir.ParseFloat, ir.Abort:
		return effects{}
	case ir.MoveBytes:
		from := in.Args[1]
		for from.Op == ir.OpConvert {
			from = from.Args[0]
		}
		if p.holdsReferences(subject(from)) {
			return effects{all: unlinksPlace}
		}
		return effects{}
	case ir.AtomicAdd32, ir.AtomicLoad32, ir.AtomicCompareExchange32:
		return effects{all: releases | unlinks} // what other threads have done may now show; in a hook it is only a count
	case ir.StartThread, ir.JoinThread, ir.Parallel, ir.LockMutex, ir.UnlockMutex:
		return both(anyEffect)
	}
	return both(anyVisible)
}

// effectsOfEmptying gives the effects of taking the value out of x, if that is a place.
func (p *program) effectsOfEmptying(x *ir.Inst) effects {
	if x.Type.Kind != ir.Pointer || !p.holdsReferences(x.Type.Elem) {
		return effects{}
	}
	root := x.Outermost()
	if root.Op == ir.OpVar {
		return effects{}
	}
	for isContainerElement(root) && !subject(root.Args[0]).NonEscaping {
		root = root.Args[0].Outermost()
	}
	if root.Op == ir.OpObject || root.Op == ir.OpGlobal {
		return effects{all: unlinksShared}
	}
	return effects{all: unlinksPlace}
}

func (p *program) effectOfCopying(t *ir.Type) effect {
	if t.Reference || t.Copy == nil {
		return 0
	}
	return p.effectsOfCalling(t.Copy).outward
}

func (p *program) effectOfDestroying(t *ir.Type) effect {
	if t.Destroy == nil {
		return 0
	}
	e := p.effectsOfCalling(t.Destroy).outward
	if counted := t.Counted(); counted != nil {
		e = e&^visibleAtOnce | releases
		if counted.Watched {
			e |= visible
		}
	}
	return e
}

// holdsReferences reports whether a t may own an object, in its own bytes or in storage that it manages.
func (p *program) holdsReferences(t *ir.Type) bool {
	return len(p.copyFacts) > 0 && p.effectOfDestroying(t)&releases != 0
}

// onlyFreesMemory reports whether no program can tell when a t is destroyed.
func (p *program) onlyFreesMemory(t *ir.Type) bool { return p.effectOfDestroying(t)&visible == 0 }

// copyIsSilent reports whether no program can tell that a t was copied, and one of the two then destroyed.
func (p *program) copyIsSilent(t *ir.Type) bool {
	return (p.effectOfCopying(t)|p.effectOfDestroying(t))&visibleAtOnce == 0
}
