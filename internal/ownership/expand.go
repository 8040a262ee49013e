package ownership

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// ExpandCleanups takes the Checked function f to Expanded: it turns each Drop into the
// destruction that is due, and runs each Defer's body on the exits that it guards.
// The code grows linearly, however many exits pass however many cleanups.
func ExpandCleanups(m *ir.Module, f *ir.Func) {
	f.Stage = max(f.Stage, ir.Expanded)
	if !f.Has(ir.OpDefer, ir.OpDrop) {
		return
	}
	b := ir.NewBuilder(m, f)
	// A deferred Drop that exits disagree about waits for expansion, since each copy of it may need no flag.
	x := expander{b: b, drops: resolveDrops(b, false), sharesCalls: len(m.EntryPoints) > 0 && !m.ForGPU}
	x.expandBody(f.Body, nil)
	if x.drops.unresolved {
		resolveDrops(b, true)
	}
	if x.usedSelector {
		flagMergedSlots(f)
	}
	f.Survey()
}

// copyBudget is how many instructions of cleanup an exit may get a copy of. A copy
// needs no selector and often no flag, and costs about as much as those would.
const copyBudget = 6

// An expander removes Defers. An exit with little to run gets a copy of it. The others
// share their cleanups by jumping to the end of a block, as they would with `goto` in C:
//
//	Defer { a }                 Block outer {
//	If p { Return 1 }               If p { Store result, 1; Exit outer }
//	Defer { b }          =>         Block inner {
//	If q { Return 2 }                   If q { Store result, 2; Exit inner }
//	Return 3                            Store result, 3; Exit inner }
//	                                b; Exit outer }
//	                            a; Return (Load result)
type expander struct {
	b     *ir.Builder
	drops *dropper
	frame
	usedSelector bool
	// sharesCalls keeps one copy of a call in a kernel, so that threads that leave by different exits meet at any barrier in it.
	sharesCalls bool
}

// A frame is the expansion of a function body or of a defer body. No exit leaves one.
type frame struct {
	deferred     *ir.Inst // whose body this is, or nil
	exits        int      // how many name deferred
	groups       []group  // those in force, innermost last
	depths       map[*ir.Inst]int
	destinations map[jump]*destination
	selector     *ir.Inst
	slots        []*ir.Inst // variables to declare at the start, the selector among them
}

// A group is Defers of one region that no exit between them shares.
type group struct {
	bodies     [][]*ir.Inst // in the order written
	cost       int          // of these bodies and those of all outer groups
	start      int          // where the code that they all guard starts in the region
	departures []*departure // the exits that run them next
}

// A departure is an open end of the code, from which control goes through cleanups to a destination.
type departure struct {
	tail *ir.Region // has no terminator for now
	// terminator is the one to put back. It is nil once the operands are in the destination's slots.
	terminator *ir.Inst
	to         []*destination // outermost first
	selected   bool           // the selector says which destination
}

// expandBody expands the body of the function or of deferred, and counts the exits that name deferred.
func (x *expander) expandBody(body *ir.Region, deferred *ir.Inst) (exits int) {
	outer := x.frame
	x.frame = frame{deferred: deferred}
	x.region(body)
	body.Insts = slices.Insert(body.Insts, 0, x.slots...)
	exits, x.frame = x.exits, outer
	return exits
}

func (x *expander) region(r *ir.Region) {
	base, code := len(x.groups), r.Insts
	r.Insts = make([]*ir.Inst, 0, len(code))
	for _, in := range code {
		switch in.Op {
		case ir.OpDefer:
			x.postpone(x.deferredCode(in), base, len(r.Insts))
		case ir.OpExit, ir.OpContinue, ir.OpReturn, ir.OpThrow:
			x.depart(r, in, base)
		default:
			x.children(in)
			extend(r, in)
		}
	}
	var variables []*ir.Inst
	for len(x.groups) > base {
		variables = append(variables, x.runGroup(r)...)
	}
	r.Insts = slices.Insert(r.Insts, 0, variables...)
}

func (x *expander) children(in *ir.Inst) {
	if len(in.Regions()) > 0 && len(x.groups) > 0 {
		if x.depths == nil {
			x.depths = map[*ir.Inst]int{}
		}
		x.depths[in] = len(x.groups)
	}
	for _, r := range in.Regions() {
		x.region(r)
	}
}

// deferredCode returns the expanded body of a Defer as code that falls off its end,
// or that ends in a terminator if it never finishes.
func (x *expander) deferredCode(in *ir.Inst) []*ir.Inst {
	body := in.Regions()[0]
	exits := x.expandBody(body, in)
	if exits == 0 {
		return body.Insts
	}
	if last := len(body.Insts) - 1; exits == 1 && body.Insts[last].Target == in {
		return body.Insts[:last]
	}
	in.Op = ir.OpBlock
	return []*ir.Inst{in}
}

// postpone puts a body in force from position start of the region whose groups begin at base.
func (x *expander) postpone(body []*ir.Inst, base, start int) {
	if len(body) == 0 {
		return
	}
	if n := len(x.groups); n == base || len(x.groups[n-1].departures) > 0 || isLoneDrop(body) {
		x.groups = append(x.groups, group{cost: x.costOf(n)})
	}
	g := &x.groups[len(x.groups)-1]
	g.bodies, g.start = append(g.bodies, body), start
	limit := g.cost + copyBudget // counting further would change nothing
	for in := range (&ir.Region{Insts: body}).All() {
		if x.sharesCalls && in.IsCall() {
			g.cost = limit
		}
		if g.cost += x.drops.sizeOf(in); g.cost > limit {
			break
		}
	}
}

// costOf returns the cost of the n outermost groups.
func (x *expander) costOf(n int) int {
	if n == 0 {
		return 0
	}
	return x.groups[n-1].cost
}

// depart ends r with the cleanups that terminator passes, and with that. The groups of r begin at base.
func (x *expander) depart(r *ir.Region, terminator *ir.Inst, base int) {
	depth, top := x.depths[terminator.Target], len(x.groups)
	// An early exit that has moved the latest local, as `return x` does, passes its Drop by: that may then need no flag.
	if top > depth && top == base && len(x.groups[top-1].bodies) == 1 && x.drops.isMovedAt(terminator, x.groups[top-1].bodies[0]) {
		top--
	}
	if x.costOf(top)-x.costOf(depth) > copyBudget {
		g := &x.groups[top-1]
		g.departures = append(g.departures, &departure{tail: r, terminator: terminator, to: []*destination{x.destinationOf(terminator)}})
		return
	}
	x.b.Region = r
	for _, g := range slices.Backward(x.groups[depth:top]) {
		for _, body := range slices.Backward(g.bodies) {
			if ir.NewCloner(x.b).Insts(body); x.b.Terminated() {
				return
			}
		}
	}
	x.finish(terminator)
}

// finish emits a terminator that has no cleanup left to pass.
func (x *expander) finish(terminator *ir.Inst) {
	if terminator.Target == x.deferred {
		x.exits++
	}
	x.b.Append(terminator)
}

// runGroup emits the innermost group, which belongs to r, once for all its departures.
// It returns the variables that are to move to the start of r.
func (x *expander) runGroup(r *ir.Region) (variables []*ir.Inst) {
	g := x.groups[len(x.groups)-1]
	x.groups = x.groups[:len(x.groups)-1]
	if len(g.departures) == 0 {
		return nil
	}
	d := g.departures[0]
	// One departure can run the code where it stands, unless it has to choose: that is best done level by level.
	if len(g.departures) > 1 || len(d.to) > 1 {
		x.b.Span = g.bodies[0][0].Span
		block := x.b.New(ir.OpBlock, x.b.Types.Void())
		d = x.merge(g.departures, block, r)
		variables = enclose(r, g.start, block)
	}
	for _, body := range slices.Backward(g.bodies) {
		if extend(d.tail, body...); d.tail.Terminator() != nil {
			return variables
		}
	}
	x.forward(d)
	return variables
}

// enclose moves the code of r from start on into block. It leaves out the variables and returns
// them: they live to the end of r, where a cleanup may yet reach them through a pointer.
func enclose(r *ir.Region, start int, block *ir.Inst) (variables []*ir.Inst) {
	inner := block.AddRegion()
	for _, in := range r.Insts[start:] {
		if in.Op == ir.OpVar {
			variables = append(variables, in)
		} else {
			extend(inner, in)
		}
	}
	r.Insts = append(r.Insts[:start], block)
	return variables
}

func extend(r *ir.Region, code ...*ir.Inst) { r.Insts = append(r.Insts, code...) }
