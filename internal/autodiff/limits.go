package autodiff

import (
	"math"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// These bound the passes that are counted one by one: for one condition, and for all those of a loop.
const (
	maxFollowed       = 1 << 12
	maxFollowedInLoop = 4 * maxFollowed
)

// findLimit counts the passes that constants allow a loop, by the conditions that every pass must meet to go on.
func (s *sweeps) findLimit(l *loop) {
	l.limit = unknown
	c := &counting{s: s, l: l, passesLeft: maxFollowedInLoop}
	for _, x := range l.inst.Args {
		c.initial = append(c.initial, c.value(x, 0))
	}
	for _, in := range l.body().Insts {
		if len(l.continues) > 0 && s.at(l.continues[0]).time < s.at(in).time {
			return
		}
		if in.Op != ir.OpIf {
			continue
		}
		for side, r := range in.Regions() {
			if end := r.Terminator(); s.endsLoop(end, l) && !slices.ContainsFunc(r.Insts, func(x *ir.Inst) bool { return s.at(x).leaks }) {
				c.limitBy(in, in.Args[0], side == 1, maxExpressionDepth)
			}
		}
	}
}

func (s *sweeps) endsLoop(end *ir.Inst, l *loop) bool {
	return end.Target == nil || end.Op == ir.OpExit && end.Target == l.inst || s.contains(end.Target, l.inst)
}

// limitBy lowers a loop's limit, given that it goes on past the If guard only while cond has the value goesOn.
func (c *counting) limitBy(guard, cond *ir.Inst, goesOn bool, depth int) {
	s, l := c.s, c.l
	if passes := c.countPasses(cond, goesOn); passes != unknown {
		if guard != l.test {
			passes++ // the one that finds the condition false has begun
		}
		if l.limit == unknown || passes < l.limit {
			l.limit, l.isExact = passes, guard == l.test && cond == guard.Args[0] && !s.at(l.inst).leaks && !s.hasOtherExits(l)
		}
		return
	}
	if depth == 0 {
		return
	}
	switch op := scalar.Op(cond.Imm); {
	case cond.Op == ir.OpUnary:
		c.limitBy(guard, cond.Args[0], !goesOn, depth-1)
	case cond.Op == ir.OpBinary && (op == scalar.And && goesOn || op == scalar.Or && !goesOn):
		c.limitBy(guard, cond.Args[0], goesOn, depth-1)
		c.limitBy(guard, cond.Args[1], goesOn, depth-1)
	default: // `a && b` and `a || b`, of which one side gives a constant
		first, sides := s.choiceOf(cond)
		for side, x := range sides {
			if x.Op == ir.OpConst && (x.Imm != 0) != goesOn {
				c.limitBy(guard, first, side == 1, depth-1)
				c.limitBy(guard, sides[1-side], goesOn, depth-1)
			}
		}
	}
}

// choiceOf returns the condition and the two values of a Select, or of the result of an If with one Exit from each side.
func (s *sweeps) choiceOf(x *ir.Inst) (cond *ir.Inst, sides []*ir.Inst) {
	at := s.at(x)
	switch {
	case x.Op == ir.OpSelect:
		return x.Args[0], x.Args[1:]
	case x.Op != ir.OpResult || at.owner.Op != ir.OpIf || len(s.at(at.owner).exits) != 2:
		return nil, nil
	}
	for _, r := range at.owner.Regions() {
		if r.Terminator().Target != at.owner {
			return nil, nil
		}
		sides = append(sides, r.Terminator().Args[at.index])
	}
	return at.owner.Args[0], sides
}

// countPasses returns how often cond has the value goesOn before it has the other, if constants decide that.
func (c *counting) countPasses(cond *ir.Inst, isGoingOn bool) int64 {
	c.cond, c.goesOn, c.pass, c.values = cond, isGoingOn, 0, c.initial
	if c.ends() == goesOn {
		c.leap()
	}
	last := c.pass + maxFollowed
	if c.l.limit != unknown {
		last = min(last, c.l.limit)
	}
	for ; c.ends() == goesOn && c.pass < last && c.passesLeft > 0; c.passesLeft-- {
		c.next()
	}
	if c.ends() != stops {
		return unknown
	}
	return c.pass
}

// counting follows those parameters of a loop that constants decide.
type counting struct {
	s *sweeps
	l *loop
	// The loop goes on only while cond has the value goesOn.
	cond   *ir.Inst
	goesOn bool
	pass   int64
	// values are those of the parameters on this pass, and initial those on the first.
	values, initial []constant
	passesLeft      int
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
	switch cond := c.value(c.cond, maxExpressionDepth); {
	case !cond.isKnown:
		return undecided
	case (cond.bits != 0) == c.goesOn:
		return goesOn
	}
	return stops
}

// maxExpressionDepth bounds the depth of an expression that is evaluated.
const maxExpressionDepth = 5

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
	for _, jump := range c.l.continues {
		for i, arg := range jump.Args {
			if x := c.value(arg, maxExpressionDepth); i == len(values) {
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
	cond := c.cond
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
	c.values = slices.Clone(c.values)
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
