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
	if f.Body == nil || !contains(f.Body, isCleanup) {
		return
	}
	b := ir.NewBuilder(m, f)
	// A deferred Drop that exits disagree about waits for expansion, since each copy of it may need no flag.
	unresolved := resolveDrops(b, false)
	x := expander{b: b}
	x.expandBody(f.Body)
	if unresolved {
		resolveDrops(b, true)
	}
	if x.usedSelector {
		flagMergedSlots(f)
	}
}

func isCleanup(in *ir.Inst) bool { return in.Op == ir.OpDefer || in.Op == ir.OpDrop }

// copyBudget is how many instructions of cleanup an exit may get copies of. It is
// about what it costs to have that exit share them.
const copyBudget = 4

// An expander removes Defers. It takes the terminator off each exit that has cleanups to run,
// appends them, and puts it back. Exits that cannot afford copies jump to one block's end instead, as
// they would with `goto` in C:
//
//	Defer { a }                 Block outer {
//	If p { Return 1 }               If p { Store result, 1; Exit outer }
//	Defer { b }          =>         Block inner {
//	If q { Return 2 }                   If q { Store result, 2; Exit inner }
//	Return 3                            Store result, 3; Exit inner }
//	                                b; Exit outer }
//	                            a; Return (Load result)
type expander struct {
	b *ir.Builder
	frame
	usedSelector bool
}

// A frame is the expansion of a function body or of a defer body. No exit leaves one.
type frame struct {
	groups       []group // those in force, innermost last
	depths       map[*ir.Inst]int
	destinations map[jump]*destination
	selector     *ir.Inst
	slots        []*ir.Inst // variables to declare at the start, the selector among them
}

// A group is Defers of one region with no exit between them.
type group struct {
	bodies     [][]*ir.Inst // in the order written
	start      int          // where the code that they all guard starts in the region
	departures []*departure // the exits that run them next
}

// A departure is an open end of the code, from which control goes through cleanups to a destination.
type departure struct {
	tail *ir.Region // has no terminator for now
	// terminator is the one to put back. It is nil once the operands are in the destination's slots.
	terminator *ir.Inst
	to         []*destination
	selected   bool // the selector says which destination
	budget     int
}

func (x *expander) expandBody(body *ir.Region) {
	outer := x.frame
	x.frame = frame{}
	x.region(body)
	body.Insts = slices.Insert(body.Insts, 0, x.slots...)
	x.frame = outer
}

func (x *expander) region(r *ir.Region) {
	base, code := len(x.groups), r.Insts
	r.Insts = code[:0]
	for _, in := range code {
		switch in.Op {
		case ir.OpDefer:
			x.postpone(x.deferredCode(in), base, len(r.Insts))
		case ir.OpExit, ir.OpContinue, ir.OpReturn, ir.OpThrow:
			x.depart(r, in)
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
	if len(in.Regions) > 0 && len(x.groups) > 0 {
		if x.depths == nil {
			x.depths = map[*ir.Inst]int{}
		}
		x.depths[in] = len(x.groups)
	}
	for _, r := range in.Regions {
		x.region(r)
	}
}

// deferredCode returns the expanded body of a Defer as code that falls off its end.
func (x *expander) deferredCode(in *ir.Inst) []*ir.Inst {
	body := in.Regions[0]
	x.expandBody(body)
	leaves := func(exit *ir.Inst) bool { return exit.Target == in }
	last := len(body.Insts) - 1
	if leaves(body.Insts[last]) && !contains(&ir.Region{Insts: body.Insts[:last]}, leaves) {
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
	if n := len(x.groups); n == base || len(x.groups[n-1].departures) > 0 {
		x.groups = append(x.groups, group{})
	}
	g := &x.groups[len(x.groups)-1]
	g.bodies, g.start = append(g.bodies, body), start
}

func (x *expander) depart(r *ir.Region, terminator *ir.Inst) {
	if x.depths[terminator.Target] == len(x.groups) {
		extend(r, terminator)
		return
	}
	x.forward(&departure{tail: r, terminator: terminator, to: []*destination{x.destinationOf(terminator)}, budget: copyBudget})
}

// runGroup runs the innermost group, which belongs to r, on all its departures.
// It returns the variables that are to move to the start of r.
func (x *expander) runGroup(r *ir.Region) (variables []*ir.Inst) {
	g := x.groups[len(x.groups)-1]
	x.groups = x.groups[:len(x.groups)-1]
	slices.Reverse(g.bodies)
	code, departures := slices.Concat(g.bodies...), g.departures
	x.b.Span = code[0].Span
	if len(departures) > 1 && !spend(departures, code) {
		block := x.b.New(ir.OpBlock, x.b.Types.Void())
		departures = []*departure{x.merge(departures, block, r)}
		variables = enclose(r, g.start, block)
	}
	for i, d := range departures {
		if i < len(departures)-1 {
			x.b.Region = d.tail
			ir.NewCloner(x.b).Insts(code)
		} else {
			extend(d.tail, code...)
		}
		x.forward(d)
	}
	return variables
}

// spend charges every departure for a copy of code, if all can afford one.
func spend(departures []*departure, code []*ir.Inst) bool {
	cost := 0
	for range (&ir.Region{Insts: code}).All() {
		if cost++; cost > copyBudget {
			return false
		}
	}
	if slices.ContainsFunc(departures, func(d *departure) bool { return d.budget < cost }) {
		return false
	}
	for _, d := range departures {
		d.budget -= cost
	}
	return true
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
