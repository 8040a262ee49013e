package kernel

import (
	"slices"

	"github.com/slango-lang/slango/internal/callgraph"
	"github.com/slango-lang/slango/internal/ir"
)

// callersIn returns the callers of each function. A call through a value is one of
// the stand-in anyValue, which calls and is called by each function that becomes a value.
func callersIn(m *ir.Module) (callers map[*ir.Func][]*ir.Func, anyValue *ir.Func) {
	callers, anyValue = map[*ir.Func][]*ir.Func{}, new(ir.Func)
	for _, f := range m.Funcs {
		for in := range f.Body.All() {
			switch in.Op {
			case ir.OpCall, ir.OpSpread:
				callers[in.Func] = append(callers[in.Func], f)
			case ir.OpCallValue:
				callers[anyValue] = append(callers[anyValue], f)
			case ir.OpFunc:
				callers[anyValue] = append(callers[anyValue], in.Func)
				callers[in.Func] = append(callers[in.Func], anyValue)
			}
		}
	}
	return callers, anyValue
}

// reaching returns the functions that may run an instruction with op, themselves or in a callee.
func reaching(m *ir.Module, op ir.Op) map[*ir.Func]bool {
	found := map[*ir.Func]bool{}
	work := slices.DeleteFunc(slices.Clone(m.Funcs), func(f *ir.Func) bool { return !f.Has(op) })
	if len(work) == 0 {
		return nil
	}
	callers, _ := callersIn(m)
	for len(work) > 0 {
		f := work[len(work)-1]
		if work = work[:len(work)-1]; !found[f] {
			found[f], work = true, append(work, callers[f]...)
		}
	}
	return found
}

// reachIn finds what pick takes from the instructions with op that a function may run.
// A call through a value is one of nil, which calls each function that becomes a value.
func reachIn[Item comparable](m *ir.Module, op ir.Op, pick func(*ir.Inst) (Item, bool)) *callgraph.Reach[*ir.Func, Item] {
	return &callgraph.Reach[*ir.Func, Item]{Survey: func(f *ir.Func, calls func(*ir.Func), has func(Item)) {
		if f == nil {
			for _, holder := range m.Funcs {
				for in := range holder.Each(ir.OpFunc) {
					calls(in.Func)
				}
			}
			return
		}
		for in := range f.Each(op, ir.OpCall, ir.OpCallValue, ir.OpSpread) {
			if in.Op != op {
				calls(in.Func)
			} else if item, ok := pick(in); ok {
				has(item)
			}
		}
	}}
}
