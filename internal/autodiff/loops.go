package autodiff

import (
	"math"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A loop is what reverse mode knows of a Loop. The reverse sweep undoes its passes, last first.
type loop struct {
	inst  *ir.Inst
	outer *loop
	// test, if set, is an If that ends the loop by the Exit leave, and before which there is nothing to undo.
	// A pass begins after it, so the start that only finds the condition false is not one.
	test, leave *ir.Inst
	// limit is the most passes that constants allow, or unknown. isExact says that there are never fewer.
	limit   int64
	isExact bool

	frame frame
	// passes holds how many there were, unless the limit is exact. tested holds whether the test ended the loop.
	passes, tested *slot

	// These belong to the reverse sweep: the number of the pass that it is undoing, the adjoints that the next
	// pass's parameters had, and the code that runs once before the passes if there are any.
	pass      *ir.Inst
	carried   []*ir.Inst
	preheader *ir.Region
	shadows   map[*ir.Inst]*ir.Inst
}

const unknown = -1

func (l *loop) body() *ir.Region { return l.inst.Regions[0] }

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
	for side, leaving := range test.Regions {
		leave, staying := leaving.Terminator(), test.Regions[1-side].Insts[0]
		isBusy := func(in *ir.Inst) bool { return in != leave && (s.at(in).leaks || s.at(in).works) }
		if leave.Op != ir.OpExit || leave.Target != l.inst || staying.Target != test || s.at(staying).works ||
			slices.ContainsFunc(leaving.Insts, isBusy) {
			continue
		}
		l.test, l.leave = test, leave
		return
	}
}

// givesView reports an instruction with a result whose shadow is found by recording what happens inside it.
func givesView(in *ir.Inst) bool {
	return slices.ContainsFunc(in.Results, func(x *ir.Inst) bool { return x.Type.IsView() })
}

// hasOtherExits reports whether anything but its test may end a loop.
func (s *sweeps) hasOtherExits(l *loop) bool {
	return slices.ContainsFunc(s.at(l.inst).jumps, func(jump *ir.Inst) bool { return jump.Op == ir.OpExit && jump != l.leave })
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
		for _, jump := range s.at(l.inst).jumps {
			if jump.Op != ir.OpContinue {
				continue
			}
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

// maxFollowed bounds the passes that are counted one by one.
const maxFollowed = 1 << 12

// findLimit counts the passes of a loop whose test compares a counter with a constant.
func (s *sweeps) findLimit(l *loop) {
	if l.limit = unknown; l.test == nil {
		return
	}
	c := counting{s: s, l: l, goesOn: l.test.Regions[1].Terminator() == l.leave}
	for _, initial := range l.inst.Args {
		c.values = append(c.values, c.value(initial, 0))
	}
	if c.ends() == goesOn {
		c.leap()
	}
	for last := c.pass + maxFollowed; c.ends() == goesOn && c.pass < last; {
		c.next()
	}
	if c.ends() != stops {
		return
	}
	l.limit, l.isExact = c.pass, !s.at(l.inst).leaks && !s.hasOtherExits(l)
}

// counting follows those parameters of a loop that constants decide.
type counting struct {
	s *sweeps
	l *loop
	// goesOn is the value of the test's condition on which a pass begins.
	goesOn bool
	pass   int64
	values []constant // of the parameters
}

type constant struct {
	bits    scalar.Bits
	isKnown bool
}

type outcome uint8

const (
	undecided outcome = iota
	goesOn
	stops
)

func (c *counting) ends() outcome {
	switch cond := c.value(c.l.test.Args[0], maxNesting); {
	case !cond.isKnown:
		return undecided
	case (cond.bits != 0) == c.goesOn:
		return goesOn
	}
	return stops
}

// maxNesting bounds the depth of an expression that is evaluated.
const maxNesting = 5

func (c *counting) value(x *ir.Inst, depth int) constant {
	switch at := c.s.at(x); {
	case x.Op == ir.OpConst:
		return constant{scalar.Bits(x.Imm), true}
	case depth == 0 || x.Type.Kind != ir.Scalar:
	case x.Op == ir.OpParam && at.owner == c.l.inst:
		return c.values[at.index]
	case x.Op == ir.OpConvert && x.Args[0].Type.Kind == ir.Scalar:
		from := c.value(x.Args[0], depth-1)
		return constant{scalar.Convert(x.Args[0].Type.Scalar, x.Type.Scalar, from.bits), from.isKnown}
	case x.Op == ir.OpUnary:
		from := c.value(x.Args[0], depth-1)
		return constant{scalar.Unary(scalar.Op(x.Imm), x.Type.Scalar, from.bits), from.isKnown}
	case x.Op == ir.OpBinary:
		op, k := scalar.Op(x.Imm), x.Args[0].Type.Scalar
		left, right := c.value(x.Args[0], depth-1), c.value(x.Args[1], depth-1)
		if left.isKnown && right.isKnown && (right.bits != 0 || !ir.CanDivideByZero(op, k)) {
			return constant{scalar.Binary(op, k, left.bits, right.bits), true}
		}
	}
	return constant{}
}

// next moves on by one pass. A parameter stays known if every Continue gives it the same value.
func (c *counting) next() {
	var values []constant
	for _, jump := range c.s.at(c.l.inst).jumps {
		if jump.Op != ir.OpContinue {
			continue
		}
		for i, arg := range jump.Args {
			if x := c.value(arg, maxNesting); i == len(values) {
				values = append(values, x)
			} else if x != values[i] {
				values[i] = constant{}
			}
		}
	}
	if values == nil {
		values = make([]constant, len(c.l.body().Params))
	}
	c.values = values
	c.pass++
}

// leap moves to the pass on which a counter with a constant step reaches the constant that the test orders it by.
func (c *counting) leap() {
	cond := c.l.test.Args[0]
	if cond.Op != ir.OpBinary || scalar.Op(cond.Imm) < scalar.Lt || scalar.Op(cond.Imm) > scalar.Ge {
		return
	}
	counter, end := cond.Args[0], cond.Args[1]
	if counter.Op == ir.OpConst {
		counter, end = end, counter
	}
	step, op := c.s.progressions[counter].step, c.s.progressions[counter].op
	if step == nil || step.Op != ir.OpConst || step.Imm == 0 || end.Op != ir.OpConst || c.s.at(counter).owner != c.l.inst {
		return
	}
	now, stride := &c.values[c.s.at(counter).index], int64(step.Imm)
	if op == scalar.Sub {
		stride = -stride
	}
	passes := (int64(end.Imm) - int64(now.bits)) / stride
	if passes <= 0 || passes > math.MaxInt32 {
		return
	}
	now.bits = scalar.Wrap(counter.Type.Scalar, int64(now.bits)+passes*stride)
	c.pass += passes
}
