package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// maxTailHeight bounds the nesting of code that is moved into a branch.
const maxTailHeight = 48

// nestTails makes early exits, such as the returns of an inlined function, into exits of the constructs nearest to them:
//
//	block ^b {                                block ^b {
//	  if %c { A; exit ^b } else { exit }        if %c { A; exit } else { B; exit }
//	  B                                         exit ^b
//	  exit ^b                                 }
//	}
//
// An If that is still left from deeper inside gets a Block around it for that.
func nestTails(b *ir.Builder) {
	n := nester{b: b, renamed: renaming{}, open: map[*ir.Inst]*openConstruct{}}
	n.region(b.Func.Body, nil, nil)
	n.renamed.apply(b.Func.Body)
}

type nester struct {
	b       *ir.Builder
	renamed renaming
	open    map[*ir.Inst]*openConstruct
	clock   int
}

type openConstruct struct {
	depth int
	// exits are in the order in which they were met. Some may since have got another target.
	exits []timedExit
}

type timedExit struct {
	*ir.Inst
	time int
}

func (n *nester) meet(exit *ir.Inst) {
	n.clock++
	to := n.open[exit.Target]
	to.exits = append(to.exits, timedExit{exit, n.clock})
}

// takeExits returns those of target that were met after a time, and forgets them.
func (n *nester) takeExits(target *ir.Inst, after int) (exits []*ir.Inst) {
	c := n.open[target]
	for len(c.exits) > 0 && c.exits[len(c.exits)-1].time > after {
		if exit := c.exits[len(c.exits)-1]; exit.Target == target {
			exits = append(exits, exit.Inst)
		}
		c.exits = c.exits[:len(c.exits)-1]
	}
	return exits
}

// region works backwards through r, so that what follows a construct is final when it is met. It returns the depth of nesting in r.
func (n *nester) region(r *ir.Region, owner, breakable *ir.Inst) (height int) {
	for i := len(r.Insts) - 1; i >= 0; i-- {
		in := r.Insts[i]
		if in.Op == ir.OpExit {
			n.meet(in)
		}
		if !in.Op.HasLabel() {
			continue
		}
		start := n.clock
		exits, inner := n.construct(in, breakable)
		n.b.StandAt(in)
		if arm := armToContinue(in, exits, r.Terminator(), owner); arm != nil && i+2 < len(r.Insts) && height < maxTailHeight {
			n.renamed.add(in.Results(), exits[0].Args)
			arm.Insts = append(arm.Insts[:len(arm.Insts)-1], r.Insts[i+1:]...)
			r.Insts = append(r.Insts[:i+1], n.b.New(ir.OpUnreachable, in.Type))
			in.SetResults(nil)
			exits, height = nil, height+1
		}
		if next := r.Insts[i+1]; next.Op == ir.OpExit {
			n.takeOver(in, exits, next, next.Target, start)
		} else if next.Op == ir.OpUnreachable && len(exits) == 0 {
			n.takeOver(in, nil, next, n.nearestGoal(in, breakable), start)
		}
		height = max(height, inner)
	}
	return height
}

// construct returns the exits of in and its height, once its regions are done.
func (n *nester) construct(in, breakable *ir.Inst) (exits []*ir.Inst, height int) {
	n.open[in] = &openConstruct{depth: len(n.open)}
	if isBreakable(in) {
		breakable = in
	}
	for _, r := range in.Regions() {
		height = max(height, n.region(r, in, breakable))
	}
	exits = n.takeExits(in, 0)
	delete(n.open, in)
	if in.Op == ir.OpIf && len(exits) > len(armExits(in, in)) {
		return n.wrapInBlock(in, exits), height + 2
	}
	return exits, height + 1
}

// armExits returns the exits of target that end the regions of an If.
func armExits(in, target *ir.Inst) (exits []*ir.Inst) {
	for _, arm := range in.Regions() {
		if last := arm.Terminator(); last.Op == ir.OpExit && last.Target == target {
			exits = append(exits, last)
		}
	}
	return exits
}

// wrapInBlock turns an If into a Block that holds the If, and returns the exits of the Block.
func (n *nester) wrapInBlock(in *ir.Inst, exits []*ir.Inst) []*ir.Inst {
	n.b.StandAt(in)
	inner := n.b.New(ir.OpIf, in.Type, in.Args...)
	inner.Imm = in.Imm
	inner.SetRegions(in.Regions())
	for _, exit := range armExits(in, in) {
		exit.Target = inner
	}
	in.BecomeBlock()
	n.b.In(in.AddRegion(), func() { n.b.Exit(in, resultsLike(n.b, n.b.Append(inner), in.Results())...) })
	return append(slices.DeleteFunc(exits, func(exit *ir.Inst) bool { return exit.Target != in }), in.Regions()[0].Terminator())
}

// armToContinue returns the one region of an If that leads to the code after it, if the other leaves early for where that code,
// which ends in last, leads too.
func armToContinue(in *ir.Inst, exits []*ir.Inst, last, owner *ir.Inst) *ir.Region {
	if in.Op != ir.OpIf || len(exits) != 1 {
		return nil
	}
	for i, arm := range in.Regions() {
		other := in.Regions()[1-i].Terminator()
		if arm.Terminator() == exits[0] && isEarlyExit(other) && (other.Target == last.Target || other.Target == owner) {
			return arm
		}
	}
	return nil
}

// isEarlyExit reports an Exit that is not like C's break.
func isEarlyExit(in *ir.Inst) bool {
	return in.Op == ir.OpExit && (in.Target.Op == ir.OpBlock || in.Target.Op == ir.OpIf)
}

// nearestGoal returns the construct whose exits in, which has none of its own, had best take over; or nil.
func (n *nester) nearestGoal(in, breakable *ir.Inst) (goal *ir.Inst) {
	if isBreakable(in) {
		return breakable
	}
	for _, arm := range in.Regions() {
		if last := arm.Terminator(); isEarlyExit(last) && (goal == nil || n.open[last.Target].depth > n.open[goal].depth) {
			goal = last.Target
		}
	}
	return goal
}

// takeOver makes the exits of goal inside in leave only in, where they can. next, which follows in, then leaves goal.
func (n *nester) takeOver(in *ir.Inst, exits []*ir.Inst, next, goal *ir.Inst, start int) {
	var taken []*ir.Inst
	switch {
	case goal == nil:
	case isBreakable(in):
		taken = n.takeExits(goal, start)
	default:
		taken = slices.DeleteFunc(armExits(in, goal), func(exit *ir.Inst) bool { return !isEarlyExit(exit) })
	}
	if len(taken) == 0 {
		return
	}
	n.renamed.forward(in, exits, next)
	for _, exit := range taken {
		exit.Target = in
	}
	next.Args = resultsLike(n.b, in, goal.Results())
	if next.Op != ir.OpExit {
		next.Op, next.Target = ir.OpExit, goal
		n.meet(next)
	}
}
