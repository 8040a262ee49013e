package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// relayJumps makes a jump that SPIR-V lacks leave the constructs in its way one by one. Each gains a last result, the goal
// that it was left for, and is followed by a test of that:
//
//	block ^b {                            block ^b {
//	  loop ^l {                             %y, %goal = loop ^l {
//	    ... exit ^b %x                        ... exit ^l %x, B
//	    ... exit ^l                           ... exit ^l zero, L
//	  }                                     }
//	                                        if (le %goal, B) { exit ^b %y }
//
// Only one jump is under way at a time, so all share the results: the nth operand of a type travels in the nth result of that
// type. A construct thus gains at most three tests, however many jumps pass through it.
func relayJumps(b *ir.Builder) {
	r := relay{b: b, open: map[*ir.Inst]*level{}, constants: map[constant]*ir.Inst{}}
	body := b.Func.Body
	r.region(body, nil)
	body.Insts = append(r.prologue.Insts, body.Insts...)
}

type relay struct {
	b         *ir.Builder
	open      map[*ir.Inst]*level
	constants map[constant]*ir.Inst
	prologue  ir.Region
}

type constant struct {
	typ   *ir.Type
	value int
}

// A goal is where a jump leads: twice the depth of its target, plus one for a Continue. So goals further out are smaller.
type goal = int

// A level is a breakable construct.
type level struct {
	inst        *ir.Inst
	self        goal
	outer, loop *level // loop is the innermost, which may be the level itself
	departures  []departure
	goals       []goal // of those
}

// A departure is an Exit from a level. Its goal is constant, unless it passes on the goal of an inner level.
type departure struct {
	exit   *ir.Inst
	goal   goal
	passed *ir.Inst
}

func (r *relay) region(region *ir.Region, at *level) {
	insts := region.Insts
	region.Insts = make([]*ir.Inst, 0, len(insts))
	for _, in := range insts {
		region.Insts = append(region.Insts, in)
		switch {
		case in.Op == ir.OpIf:
			r.region(in.Regions()[0], at)
			r.region(in.Regions()[1], at)
		case in.Op.HasLabel():
			r.construct(in, at, region)
		case in.Target != nil && isBreakable(in.Target):
			r.jump(in, at)
		}
		if region.Terminator() != nil {
			return
		}
	}
}

func (r *relay) jump(in *ir.Inst, at *level) {
	to := r.open[in.Target].self
	if in.Op == ir.OpContinue {
		if in.Target == at.loop.inst {
			return
		}
		to++
	}
	if at.loop != nil && at.loop.self >= to {
		at = at.loop
	}
	in.Op, in.Target = ir.OpExit, at.inst
	at.departures, at.goals = append(at.departures, departure{exit: in, goal: to}), append(at.goals, to)
}

// construct handles a breakable construct, which is so far the last instruction of region.
func (r *relay) construct(in *ir.Inst, outer *level, region *ir.Region) {
	l := &level{inst: in, self: 2 * len(r.open), outer: outer}
	if in.Op == ir.OpLoop {
		l.loop = l
	} else if outer != nil {
		l.loop = outer.loop
	}
	r.open[in] = l
	for _, child := range in.Regions() {
		r.region(child, l)
	}
	delete(r.open, in)

	r.b.StandAt(in)
	slices.Sort(l.goals)
	l.goals = slices.Compact(l.goals)
	isPassed := len(l.goals) > 0 && l.goals[0] < l.self
	r.settleResults(l, isPassed)
	r.b.Region = region
	if isPassed {
		r.passOn(l)
	} else if len(l.goals) == 0 {
		r.b.Unreachable()
	}
}

// settleResults gives a level the results that its departures need, and those their operands.
func (r *relay) settleResults(l *level, isPassed bool) {
	in := l.inst
	if isPassed {
		have := countTypes(in.Results())
		for _, d := range l.departures {
			need := map[*ir.Type]int{}
			for _, x := range d.exit.Args {
				if need[x.Type]++; need[x.Type] > have[x.Type] {
					have[x.Type]++
					r.b.AddResult(in, x.Type)
				}
			}
		}
	}
	word := r.b.Types.Scalar(scalar.Uint32)
	for _, d := range l.departures {
		if isPassed || d.passed != nil {
			d.exit.Args = r.arrange(d.exit.Args, in.Results())
		}
		if isPassed && d.passed != nil {
			d.exit.Args = append(d.exit.Args, d.passed)
		} else if isPassed {
			d.exit.Args = append(d.exit.Args, r.constant(word, d.goal))
		}
	}
	if isPassed {
		r.b.AddResult(in, word)
	}
}

func countTypes(values []*ir.Inst) map[*ir.Type]int {
	counts := map[*ir.Type]int{}
	for _, x := range values {
		counts[x.Type]++
	}
	return counts
}

// arrange returns an operand for each receiver: the next of values that has its type, or else zero.
func (r *relay) arrange(values, receivers []*ir.Inst) []*ir.Inst {
	byType := map[*ir.Type][]*ir.Inst{}
	for _, x := range values {
		byType[x.Type] = append(byType[x.Type], x)
	}
	args := make([]*ir.Inst, len(receivers))
	for i, receiver := range receivers {
		if left := byType[receiver.Type]; len(left) > 0 {
			args[i], byType[receiver.Type] = left[0], left[1:]
		} else {
			args[i] = r.constant(receiver.Type, 0)
		}
	}
	return args
}

func (r *relay) constant(t *ir.Type, value int) *ir.Inst {
	key := constant{t, value}
	if r.constants[key] == nil {
		r.b.In(&r.prologue, func() {
			if value == 0 {
				r.constants[key] = r.b.Zero(t)
			} else {
				r.constants[key] = r.b.Int(t.Scalar, int64(value))
			}
		})
	}
	return r.constants[key]
}

// passOn emits the tests that follow a level: to leave the loop around it, to continue that, and to leave the level around it.
func (r *relay) passOn(l *level) {
	results := l.inst.Results()
	values, reached := results[:len(results)-1], results[len(results)-1]
	goals := l.goals
	hop := func(upTo goal, op ir.Op, to *level) {
		n, _ := slices.BinarySearch(goals, upTo+1)
		if n == 0 {
			return
		}
		leave := func() {
			if op == ir.OpContinue {
				r.b.Continue(to.inst, r.arrange(values, to.inst.Regions()[0].Params)...)
				return
			}
			to.departures = append(to.departures, departure{exit: r.b.Exit(to.inst, values...), passed: reached})
			to.goals = append(to.goals, goals[:n]...)
		}
		if n == len(goals) {
			leave()
		} else {
			r.b.When(r.b.Binary(scalar.Le, reached, r.constant(reached.Type, goals[n-1])), leave)
		}
		goals = goals[n:]
	}
	if loop := l.outer.loop; loop != nil {
		hop(loop.self, ir.OpExit, loop)
		hop(loop.self+1, ir.OpContinue, loop)
	}
	hop(l.outer.self, ir.OpExit, l.outer)
}
