package lifetime

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// A slot says what a function does with the family of one parameter. After those of
// the parameters comes one slot for whatever the function returns or throws.
type slot struct {
	first int // the first slot of the same family
	facts facts
}

// findEscapes finds the families of all functions. Facts go up from callees through their slots, and then down
// to parameters: a function that is handed a list must keep it if some caller holds a pointer into it.
func (p *program) findEscapes() {
	p.carriers = map[*ir.Type]bool{}
	for _, component := range p.components {
		for _, s := range component {
			if !s.f.Builtin {
				p.findPrinted(s)
			}
		}
		if !settle(component, p.updateSlots) {
			p.assumeWorstSlots(component)
		}
	}
	for _, component := range slices.Backward(p.components) {
		slices.Reverse(component)
		if !settle(component, p.passFactsDown) {
			for _, s := range component {
				s.calledBlind = true
				p.passFactsDown(s)
			}
		}
	}
}

func (p *program) updateSlots(s *summary) (changed bool) {
	before := s.slots
	s.slots = p.trace(s)
	return !slices.Equal(before, s.slots)
}

func (p *program) assumeWorstSlots(component []*summary) {
	for _, s := range component {
		for i := range s.slots {
			s.slots[i] = slot{facts: anyFact}
		}
	}
	for _, s := range component {
		p.trace(s)
	}
}

func (p *program) passFactsDown(s *summary) (changed bool) {
	if s.calledBlind {
		for _, param := range s.f.Body.Params {
			s.families.add(param, anyFact)
		}
	}
	for in := range s.f.Body.All() {
		if callee := p.summaries[calleeOf(in)]; callee != nil {
			for i, param := range callee.f.Body.Params {
				changed = callee.families.add(param, s.families.factsOf(in.Args[i])) || changed
			}
		}
	}
	return changed
}

// A tracer finds the families of one function.
type tracer struct {
	*program
	*summary
	result *ir.Inst // one of the values that the function returns or throws
	peers  []*ir.Inst
}

// trace sets the families of s, and returns its slots.
func (p *program) trace(s *summary) []slot {
	s.families = make(families, s.f.InstCount)
	t := tracer{program: p, summary: s}
	for i, param := range s.f.Body.Params {
		if !s.f.Builtin && s.f.Sig.Params[i].Convention == ir.ByValue {
			t.escapeIfRaw(param)
		}
	}
	for in := range s.f.Body.All() {
		t.link(in)
		t.findMovesOut(in)
		if !s.f.Builtin {
			t.findRawPointers(in)
			t.findLoans(in)
			t.findLentArguments(in)
		}
	}
	slots := make([]slot, len(s.f.Body.Params)+1)
	firstOf := map[int32]int{}
	for i, x := range append(slices.Clip(s.f.Body.Params), t.result) {
		slots[i].first = i
		if x == nil || !p.carries(x.Type) {
			continue
		}
		root := s.families.root(x.ID)
		if first, isSeen := firstOf[root]; isSeen {
			slots[i].first = first
		} else {
			firstOf[root], slots[i].facts = i, s.families[root].facts
		}
	}
	return slots
}

// matters reports whether x may hold or lead to something that a pass could end.
// Null, literal text and the address of a variable of plain data do not.
func (t *tracer) matters(x *ir.Inst) bool {
	if x == nil || x.Op == ir.OpString || x.Op == ir.OpZero {
		return false
	}
	if root := x.Outermost(); root.Op == ir.OpVar {
		return t.carries(root.Type.Elem)
	}
	return t.carries(x.Type)
}

// join puts those of the values that matter in one family, and returns one of them.
func (t *tracer) join(first *ir.Inst, others ...*ir.Inst) *ir.Inst {
	if !t.matters(first) {
		first = nil
	}
	for _, x := range others {
		switch {
		case !t.matters(x):
		case first == nil:
			first = x
		default:
			t.families.join(first, x)
		}
	}
	return first
}

func (t *tracer) note(x *ir.Inst, more facts) {
	if t.matters(x) {
		t.families.add(x, more)
	}
}

// link joins what in may move storage or addresses between.
func (t *tracer) link(in *ir.Inst) {
	switch in.Op {
	case ir.OpGlobal:
		t.note(in, escaped)
	case ir.OpObject:
		t.note(t.join(in, in.Args...), aliased)
	case ir.OpExit, ir.OpContinue, ir.OpLoop:
		for i, arg := range in.Args {
			t.join(in.Receivers()[i], arg)
		}
	case ir.OpReturn, ir.OpThrow:
		t.result = t.join(t.result, in.Args...)
	case ir.OpCall, ir.OpCallValue, ir.OpDestroy:
		t.linkCall(in)
	case ir.OpCopy:
		t.linkCopy(in)
	case ir.OpRuntime, ir.OpAsm, ir.OpAtomic, ir.OpRepack:
		t.linkForeign(in)
	case ir.OpPrintf, ir.OpBinary:
	case ir.OpConvert, ir.OpBitcast:
		if !t.carries(in.Args[0].Type) {
			t.note(in, escaped|exposed)
		}
		fallthrough
	default:
		t.join(in, in.Args...)
	}
}

func (t *tracer) linkCall(in *ir.Inst) {
	f := calleeOf(in)
	callee := t.summaries[f]
	if callee == nil {
		if f != nil || in.Op == ir.OpCallValue {
			t.linkForeign(in)
		}
		return
	}
	t.peers = append(t.peers[:0], make([]*ir.Inst, len(callee.slots))...)
	for i, s := range callee.slots {
		x := t.outcome(in)
		if i < len(in.Args) {
			x = in.Args[i]
		}
		t.peers[s.first] = t.join(t.peers[s.first], x)
		t.note(x, callee.slots[s.first].facts)
	}
}

// outcome joins what a call returns and what it throws.
func (t *tracer) outcome(call *ir.Inst) *ir.Inst {
	if len(call.Regions()) > 0 {
		return t.join(call, call.Regions()[0].Params...)
	}
	return call
}

// linkCopy leaves a copy out of its source's family if it has storage of its own and no hook looks at it.
func (t *tracer) linkCopy(in *ir.Inst) {
	counted := in.Type.Counted()
	if !isChecked(in) || in.Type.NonEscaping || t.holdsReferences(in.Type) {
		t.join(in, in.Args[0])
	}
	switch {
	case !isChecked(in):
	case counted != nil:
		t.note(in, t.copyFacts[counted])
	case t.holdsReferences(in.Type) || t.effectOfCopying(in.Type) != 0:
		t.linkCall(in)
	}
}

// linkForeign handles a primitive, or a call of code that cannot be seen. Built-in code is
// trusted with those, unless they can run a user's function.
func (t *tracer) linkForeign(in *ir.Inst) {
	family := t.join(t.outcome(in), in.Args...)
	if !t.f.Builtin || slices.ContainsFunc(in.Args, func(x *ir.Inst) bool { return x.Type.Kind == ir.Function }) {
		t.note(family, anyFact)
	}
}
