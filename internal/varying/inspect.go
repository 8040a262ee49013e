package varying

import (
	"slices"

	"github.com/slango-lang/slango/internal/callgraph"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// A trait is all that an entry point as a whole needs to know of an instruction.
type trait struct {
	global *ir.Global
	// meshCounts is the instruction itself, if it sets those.
	meshCounts *ir.Inst
	excluded   shader.Stages

	takesDerivative, spansGroup, beginsInterlock, isRasterizerOrdered bool
}

func traitOf(in *ir.Inst) trait {
	t := trait{isRasterizerOrdered: isRasterizerOrdered(in), excluded: excludedStages(in)}
	switch in.Op {
	case ir.OpGlobal:
		switch in.Global.Space {
		case ir.Group, ir.Output, ir.PushConstant, ir.ShaderRecord, ir.HitAttribute:
			t.global = in.Global
		}
	case ir.OpAsm:
		t.takesDerivative, t.spansGroup, t.beginsInterlock = takesDerivative(in), spansGroup(in), beginsInterlock(in)
		if runs(in, func(inst spv.Inst) bool { return inst.Op == spv.OpSetMeshOutputsEXT }) {
			t.meshCounts = in
		}
	}
	return t
}

// notables has one instruction of the module for each trait, so that code which entry points share is only searched once.
type notables struct {
	callgraph.Reach[*ir.Func, *ir.Inst]
	examples map[trait]*ir.Inst
}

func newNotables() *notables {
	n := &notables{}
	n.Survey = func(fn *ir.Func, calls func(*ir.Func), has func(*ir.Inst)) {
		for in := range fn.Body.All() {
			if in.Func != nil {
				calls(in.Func)
			}
			if t := traitOf(in); t != (trait{}) {
				if n.examples[t] == nil {
					lazy.Put(&n.examples, t, in)
				}
				has(n.examples[t])
			}
		}
	}
	return n
}

// An inspector looks at all the code of one entry point.
type inspector struct {
	m        *ir.Module
	sink     *diag.Sink
	entry    *ir.EntryPoint
	notables *notables
	own      []*ir.Inst // those that stand for its own
}

func (n *notables) inspect(m *ir.Module, e *ir.EntryPoint, sink *diag.Sink) inspector {
	return inspector{m, sink, e, n, n.From(e.Func)}
}

// has reports whether the entry point may run an instruction that matches. That may depend only on its trait.
func (c inspector) has(matches func(*ir.Inst) bool) bool { return slices.ContainsFunc(c.own, matches) }

// find returns the first such instruction, or nil. It is for errors, since it searches anew.
func (c inspector) find(matches func(*ir.Inst) bool) (*ir.Func, *ir.Inst) {
	if !c.has(matches) {
		return nil, nil
	}
	for _, fn := range reached(c.entry.Func, map[*ir.Func]bool{}) {
		for in := range fn.Body.All() {
			if matches(in) {
				return fn, in
			}
		}
	}
	return nil, nil
}
