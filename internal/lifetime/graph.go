package lifetime

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// A graph is the control flow between the reachable instructions of an Expanded function. It has no critical
// edges: an instruction with several successors is the only predecessor of each.
type graph struct {
	insts []*ir.Inst // in the order written
	// next, successors and predecessors are by ID. The next of an instruction follows it in its region.
	next                     []*ir.Inst
	successors, predecessors [][]*ir.Inst
	budget                   budget

	stack   []*ir.Inst
	visited set
}

// A budget bounds the steps of all walks in a function. Each variable has an allowance,
// so that small ones are never starved by large ones, and draws the rest from a common pool.
type budget struct{ allowance, pool int }

const (
	stepsPerVariable = 256
	stepsPerInst     = 32
	stepsPerFunction = 1 << 18
)

func (b *budget) nextVariable() { b.allowance = stepsPerVariable }

// spend reports whether the steps can be afforded.
func (b *budget) spend(steps int) bool {
	if b.allowance -= steps; b.allowance < 0 {
		b.pool += b.allowance
		b.allowance = 0
		return b.pool >= 0
	}
	return true
}

// A set of instructions, which is emptied in constant time.
type set struct {
	stamps []uint32 // by ID
	epoch  uint32
}

func newSet(f *ir.Func) set { return set{stamps: make([]uint32, f.InstCount), epoch: 1} }

func (s *set) has(in *ir.Inst) bool { return s.stamps[in.ID] == s.epoch }
func (s *set) remove(in *ir.Inst)   { s.stamps[in.ID] = 0 }

// add reports whether in is new.
func (s *set) add(in *ir.Inst) bool {
	isNew := !s.has(in)
	s.stamps[in.ID] = s.epoch
	return isNew
}

// reset makes s hold the given instructions and no others.
func (s *set) reset(lists ...[]*ir.Inst) {
	s.epoch++
	for _, list := range lists {
		for _, in := range list {
			s.add(in)
		}
	}
}

func newGraph(f *ir.Func) graph {
	n := f.InstCount
	g := graph{next: make([]*ir.Inst, n), successors: make([][]*ir.Inst, n), predecessors: make([][]*ir.Inst, n), visited: newSet(f)}
	g.addRegion(f.Body)
	g.budget.pool = stepsPerFunction + stepsPerInst*len(g.insts)
	return g
}

func (g *graph) addRegion(r *ir.Region) {
	for i, in := range r.Insts {
		if i > 0 && len(g.predecessors[in.ID]) == 0 {
			return
		}
		g.insts = append(g.insts, in)
		if !in.Op.IsTerminator() {
			g.next[in.ID] = r.Insts[i+1]
		}
		switch {
		case in.Op == ir.OpExit:
			g.addEdge(in, g.next[in.Target.ID])
		case in.Op == ir.OpContinue:
			g.addEdge(in, in.Target.Regions()[0].Insts[0])
		case !in.Op.IsTerminator() && (len(in.Regions()) == 0 || in.IsCall()):
			g.addEdge(in, g.next[in.ID])
		}
		for _, child := range in.Regions() {
			g.addEdge(in, child.Insts[0])
			g.addRegion(child)
		}
	}
}

func (g *graph) addEdge(from, to *ir.Inst) {
	g.successors[from.ID] = append(g.successors[from.ID], to)
	g.predecessors[to.ID] = append(g.predecessors[to.ID], from)
}

// following returns the instruction after each of the given ones.
func (g *graph) following(insts []*ir.Inst) []*ir.Inst {
	next := make([]*ir.Inst, len(insts))
	for i, in := range insts {
		next[i] = g.next[in.ID]
	}
	return next
}

// A verdict tells a walk how to go on from an instruction.
type verdict uint8

const (
	goOn    verdict = iota
	stop            // leave the edges from here
	abandon         // end the walk, which has failed
)

// walk visits once each instruction that edges lead to from starts, those included. It reports
// whether it finished, which it does not if visit abandons it or the budget runs out.
func (g *graph) walk(starts []*ir.Inst, edges [][]*ir.Inst, visit func(*ir.Inst) verdict) bool {
	g.visited.reset()
	g.stack = append(g.stack[:0], starts...)
	for len(g.stack) > 0 {
		in := g.stack[len(g.stack)-1]
		g.stack = g.stack[:len(g.stack)-1]
		if !g.visited.add(in) {
			continue
		}
		switch visit(in) {
		case abandon:
			return false
		case goOn:
			if !g.budget.spend(len(edges[in.ID])) {
				return false
			}
			g.stack = append(g.stack, edges[in.ID]...)
		}
	}
	return true
}

// leadingTo adds to s the instructions from which one that satisfies match can be reached. It costs no budget.
func (g *graph) leadingTo(s *set, match func(*ir.Inst) bool) {
	saved := g.budget
	g.budget.allowance = 2 * len(g.next) // there are no more edges
	goals := slices.DeleteFunc(slices.Clone(g.insts), func(in *ir.Inst) bool { return !match(in) })
	g.walk(goals, g.predecessors, func(in *ir.Inst) verdict {
		s.add(in)
		return goOn
	})
	g.budget = saved
}
