package spmd

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/opt"
)

// A call passes lanes through memory and hides what is uniform or contiguous, so it costs much more than in scalar code.
const (
	// maxRepeatedSize is the size of the largest function that is inlined at several calls.
	maxRepeatedSize = 400
	// Those copies may add the size of all the functions, and then this.
	repeatAllowance = 3000
)

// An inlinePlan marks the copies to inline, callees first.
type inlinePlan struct {
	*program
	calls  map[*ir.Func]int
	sizes  map[*ir.Func]int // with what is inlined in each
	budget int
}

func (plan *inlinePlan) decide(f *ir.Func) {
	if _, isVisited := plan.sizes[f]; isVisited {
		return
	}
	size := sizeOf(f.Body)
	plan.sizes[f] = size
	for in := range f.Body.All() {
		if in.Op == ir.OpCall && plan.flat[in.Func] != nil {
			if plan.decide(in.Func); in.Func.Inline == ir.InlineAlways {
				size = min(size+plan.sizes[in.Func], 1<<30)
			}
		}
	}
	plan.sizes[f] = size
	added := (plan.calls[f] - 1) * size
	switch {
	case plan.flat[f].isRoot:
		f.Inline = ir.InlineNever
	case f.Inline == ir.InlineAuto && (added == 0 || size <= maxRepeatedSize && added <= plan.budget):
		f.Inline, plan.budget = ir.InlineAlways, plan.budget-added
	}
}

// inline inlines the copies that are small or have one call, and forgets those that are then unused.
func (p *program) inline(roots []*ir.Func) {
	plan := inlinePlan{program: p, calls: map[*ir.Func]int{}, sizes: map[*ir.Func]int{}, budget: repeatAllowance}
	for _, f := range p.order {
		plan.budget += sizeOf(f.Body)
		for in := range f.Body.All() {
			plan.calls[in.Func]++
		}
	}
	for _, f := range p.order {
		plan.decide(f)
	}
	all := p.m.Funcs
	p.m.Funcs = p.order
	opt.InlineRequired(p.m)
	p.m.Funcs = all

	isUsed := map[*ir.Func]bool{}
	var use func(f *ir.Func)
	use = func(f *ir.Func) {
		if p.flat[f] == nil || isUsed[f] {
			return
		}
		isUsed[f] = true
		for in := range f.Body.All() {
			use(in.Func)
		}
	}
	for _, f := range roots {
		use(p.copies[f])
	}
	p.discard(func(f *ir.Func) bool { return !isUsed[f] })
}
