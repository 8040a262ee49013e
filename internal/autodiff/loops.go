package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
)

// A loop is what reverse mode knows of a Loop. The reverse sweep undoes its passes, last first.
type loop struct {
	inst  *ir.Inst
	outer *loop
	// continues are those that name it.
	continues []*ir.Inst
	// test, if set, is an If that ends the loop by the Exit leave, and before which there is nothing to undo.
	// A pass begins after it, so the start that only finds the condition false is not one.
	test, leave *ir.Inst
	// results gives the index of the result that leave makes of each of its operands.
	results map[*ir.Inst]int
	// limit is the most passes that constants allow, or unknown. isExact says that there are never fewer.
	limit   int64
	isExact bool

	// feedsTotal has the values that surely reach the one number which the loop computes, if findTotal has found that.
	feedsTotal map[*ir.Inst]bool

	frame frame
	// passes holds how many there were, unless the limit is exact. tested holds whether the test ended the loop.
	passes, tested *slot

	// These belong to the reverse sweep: the number of the pass that it is undoing, the adjoints that the next
	// pass's parameters had, and the code that runs once before the passes if there are any.
	pass      *ir.Inst
	carried   []*ir.Inst
	preheader *ir.Region
	// shadows has what the preheader has found for the elements of lists, and the subtotals of the numbers in summed.
	shadows map[*ir.Inst]*ir.Inst
	summed  []*ir.Inst
}

const unknown = -1

func (l *loop) body() *ir.Region { return l.inst.Regions()[0] }

// studyLoop finds a loop's test, its invariant values, its progressions and its limit.
func (s *sweeps) studyLoop(l *loop) {
	s.findTest(l)
	for _, in := range l.body().Insts {
		if s.at(in).leaks && in != l.test {
			break
		}
		s.at(in).isInvariant = (isPure(in) || in.Op == ir.OpLoad && s.memory.isUnchangedIn(in.Args[0], l)) &&
			!slices.ContainsFunc(in.Args, func(x *ir.Inst) bool { return s.variesIn(x, l) })
		if in.Op == ir.OpStore {
			s.findListCounter(l, in)
		}
	}
	s.findCounters(l)
	s.findLimit(l)
}

func (s *sweeps) variesIn(x *ir.Inst, l *loop) bool {
	return s.contains(l.inst, x) && !s.at(x).isInvariant && x.Op != ir.OpConst
}

func (s *sweeps) findTest(l *loop) {
	insts := l.body().Insts
	i := slices.IndexFunc(insts, func(in *ir.Inst) bool { return s.at(in).leaks || s.at(in).works || givesView(in) })
	if i < 0 || insts[i].Op != ir.OpIf {
		return
	}
	test := insts[i]
	for side, leaving := range test.Regions() {
		leave, staying := leaving.Terminator(), test.Regions()[1-side].Insts[0]
		isBusy := func(in *ir.Inst) bool { return in != leave && (s.at(in).leaks || s.at(in).works) }
		if leave.Op != ir.OpExit || leave.Target != l.inst || staying.Target != test || s.at(staying).works ||
			slices.ContainsFunc(leaving.Insts, isBusy) {
			continue
		}
		l.test, l.leave = test, leave
		for i, x := range leave.Args {
			lazy.Put(&l.results, x, i)
		}
		return
	}
}

// givesView reports an instruction with a result whose shadow is found by recording what happens inside it.
func givesView(in *ir.Inst) bool {
	return slices.ContainsFunc(in.Results(), func(x *ir.Inst) bool { return x.Type.IsView() })
}

// hasOtherExits reports whether anything but its test may end a loop.
func (s *sweeps) hasOtherExits(l *loop) bool {
	return slices.ContainsFunc(s.at(l.inst).exits, func(exit *ir.Inst) bool { return exit != l.leave })
}

// A progression is an integer that each pass of a loop changes by the same amount.
type progression struct {
	first, step *ir.Inst
	op          scalar.Op // Add or Sub
}

// advances returns how next follows from x, if a loop's passes all do that alike.
func (s *sweeps) advances(x, next *ir.Inst, l *loop) (p progression, ok bool) {
	op := scalar.Op(next.Imm)
	if next.Op != ir.OpBinary || op != scalar.Add && op != scalar.Sub || next.Args[0] != x || !x.Type.IsInteger() || s.variesIn(next.Args[1], l) {
		return p, false
	}
	return progression{step: next.Args[1], op: op}, true
}

// findCounters finds the parameters that are progressions.
func (s *sweeps) findCounters(l *loop) {
	for i, param := range l.body().Params {
		var agreed progression
		for _, jump := range l.continues {
			p, ok := s.advances(param, jump.Args[i], l)
			if !ok || agreed.step != nil && p != agreed {
				agreed = progression{}
				break
			}
			agreed = p
		}
		if agreed.first = l.inst.Args[i]; agreed.step != nil {
			s.progressions[param] = agreed
		}
	}
}

// findListCounter finds whether a Store that each pass makes is the one push or pop of a list. The count is then a progression.
func (s *sweeps) findListCounter(l *loop, store *ir.Inst) {
	field, next := store.Args[0], store.Args[1]
	if !isListField(field) || s.contains(l.inst, field.Args[0]) || s.memory.of(field).isExposed || next.Op != ir.OpBinary {
		return
	}
	count := next.Args[0]
	p, ok := s.advances(count, next, l)
	if !ok || count.Op != ir.OpLoad || s.at(count).loop != l || !isSameField(count.Args[0], field) {
		return
	}
	for _, in := range s.memory.reshapesIn(field, l) {
		if in != store && (in.Op != ir.OpCall || in.Func.Rules == nil || !in.Func.Rules.Keeps) {
			return
		}
	}
	p.first = s.fieldBefore(l.inst, field.Args[0], int(field.Imm))
	s.progressions[count] = p
}

func isSameField(x, y *ir.Inst) bool {
	return x.Op == ir.OpField && x.Imm == y.Imm && x.Args[0] == y.Args[0]
}
