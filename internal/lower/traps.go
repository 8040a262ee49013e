package lower

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
)

// maxRelocated bounds the size of a built-in function that is copied for each call without having asked to be inlined.
const maxRelocated = 96

// A relocator makes the traps of small dispatchers and built-in functions, such as a List's bounds test,
// name the user's line: each call gets its own copy of the function.
// They cannot be expanded in place instead, since the ownership check learns
// what a ref accessor lends from seeing the call.
type relocator struct {
	*lowerer
	// traps holds the functions that may be copied; the verdict says whether they need to be.
	traps  map[*ir.Func]verdict
	copies map[site]*ir.Func
}

type site struct {
	callee *ir.Func
	at     source.Pos
}

func (l *lowerer) locateTraps(needed []*instance) {
	r := relocator{l, map[*ir.Func]verdict{}, map[site]*ir.Func{}}
	for _, in := range needed {
		if fn := in.fn; (in.builtin || in.key.role == dispatchGlue) && fn.Body != nil && (fn.Inline == ir.InlineAlways || fn.InstCount <= maxRelocated) {
			r.traps[fn] = unasked
		}
	}
	if len(r.traps) == 0 {
		return
	}
	for _, in := range needed {
		if !in.runs || in.builtin || in.key.role > globalInit {
			continue
		}
		for inst := range in.fn.Body.All() {
			if inst.Op == ir.OpCall {
				inst.Func = r.calledAt(inst.Func, inst.Span)
			}
		}
	}
}

func isTrap(inst *ir.Inst) bool {
	return inst.Op == ir.OpTrap || inst.Op == ir.OpRuntime && ir.Primitive(inst.Imm) == ir.Abort
}

func (r *relocator) mayTrap(fn *ir.Func) bool {
	if answer, isCandidate := r.traps[fn]; !isCandidate || answer != unasked {
		return answer == yes
	}
	r.traps[fn] = no
	for inst := range fn.Body.All() {
		if isTrap(inst) || inst.Op == ir.OpCall && r.mayTrap(inst.Func) {
			r.traps[fn] = yes
			return true
		}
	}
	return false
}

// calledAt returns fn, or a copy whose traps are reported at a call.
func (r *relocator) calledAt(fn *ir.Func, at source.Span) *ir.Func {
	if !r.mayTrap(fn) {
		return fn
	}
	key := site{fn, at.Start}
	if known := r.copies[key]; known != nil {
		return known
	}
	clone := r.mod.NewFunc(r.unique(funcNames, fn.Name), fn.Sig, fn.Span)
	clone.Inline, clone.Origin, clone.Builtin = fn.Inline, fn.Origin, fn.Builtin
	r.copies[key] = clone
	b := ir.NewBuilder(r.mod, nil)
	cloner := ir.NewCloner(b)
	for i, param := range b.Begin(clone) {
		param.Text = fn.Body.Params[i].Text
		cloner.Map(fn.Body.Params[i], param)
	}
	cloner.Insts(fn.Body.Insts)
	for inst := range clone.Body.All() {
		if isTrap(inst) {
			inst.Span = at
		} else if inst.Op == ir.OpCall {
			inst.Func = r.calledAt(inst.Func, at)
		}
	}
	return clone
}
