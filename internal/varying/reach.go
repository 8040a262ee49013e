package varying

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// rejectOtherStages reports code that is only for other stages. The checker finds what plain calls lead to; this is for
// the rest, such as witnesses, hooks and custom derivatives.
func (c inspector) rejectOtherStages() {
	stage := c.entry.Stage
	fn, in := c.find(func(in *ir.Inst) bool { return excludedStages(in).Has(stage) })
	if in == nil {
		return
	}
	var what string
	restrictions(in, func(name string, excluded shader.Stages) {
		if excluded.Has(stage) {
			what, _, _ = strings.Cut(ir.PlainName(name), "<")
		}
	})
	c.sink.Errorf(diag.EntryPointUsesUnavailableCapability, fn.Blame(in), "the %s stage has no '%s'", stage, what).
		Notef(c.entry.Func.Span, "this entry point reaches it")
}

func excludedStages(in *ir.Inst) (all shader.Stages) {
	restrictions(in, func(_ string, excluded shader.Stages) { all |= excluded })
	return all
}

// restrictions visits what an instruction is or is part of, from the inside out, with the stages that lack each.
func restrictions(in *ir.Inst, visit func(name string, excluded shader.Stages)) {
	const allButFragment = ^shader.Stages(1 << shader.Fragment)
	switch {
	case in.Op == ir.OpCall:
		visit(in.Func.Name, in.Func.Excluded)
	case in.Op == ir.OpKill, runs(in, func(i spv.Inst) bool { return i.Op == spv.OpDemoteToHelperInvocation }):
		visit("discard", allButFragment)
	case in.Op != ir.OpAsm:
		return
	case slices.ContainsFunc(in.Args, isSubpassInput):
		visit("SubpassLoad", allButFragment)
	}
	for site := in.Inlined; site != nil && site.Builtin; site = site.Inlined {
		visit(site.Callee, site.Excluded)
	}
}

func isSubpassInput(in *ir.Inst) bool {
	return in.Type.Kind == ir.Handle && in.Type.Resource.Shape == shader.ShapeSubpass
}
