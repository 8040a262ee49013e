package varying

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// fitBuiltIns does for the shader library what depends on the stage.
func (c inspector) fitBuiltIns() {
	stage := c.entry.Stage
	if stage.HasGroups() {
		return
	}
	if stage == shader.Fragment {
		c.orderFragments()
	} else {
		c.reject(takesDerivative, "derivatives, so it cannot take one or let a texture choose its own level")
	}
	if stage != shader.Hull {
		c.reject(spansGroup, "group of threads for a barrier to span")
	}
}

func (c inspector) reject(needs func(*ir.Inst) bool, what string) {
	if fn, in := c.find(needs); in != nil {
		c.reportLack(fn, in, what)
	}
}

func (c inspector) reportLack(fn *ir.Func, in *ir.Inst, what string) {
	c.sink.Errorf(diag.NotInThisStage, fn.Blame(in), "the %s stage has no %s", c.entry.Stage, what).
		Notef(c.entry.Func.Span, "this entry point reaches it")
}

func runs(in *ir.Inst, matches func(spv.Inst) bool) bool {
	return in.Op == ir.OpAsm && slices.ContainsFunc(in.Asm().Block.Insts, matches)
}

func spansGroup(in *ir.Inst) bool {
	return runs(in, func(in spv.Inst) bool {
		isBarrier := in.Op == spv.OpControlBarrier || in.Op == spv.OpMemoryBarrier
		return isBarrier && in.Operands[0] == spv.Operand{Kind: spv.Constant, N: uint32(spv.ScopeWorkgroup)}
	})
}

func isRasterizerOrdered(in *ir.Inst) bool {
	return in.Type.Kind == ir.Handle && in.Type.Resource.Access == shader.RasterizerOrdered
}

func beginsInterlock(in *ir.Inst) bool {
	return runs(in, func(in spv.Inst) bool { return in.Op == spv.OpBeginInvocationInterlockEXT })
}

// orderFragments makes a shader that uses a rasterizer-ordered resource one critical section, unless it marks its own.
func (c inspector) orderFragments() {
	e := c.entry
	if !c.has(isRasterizerOrdered) || c.has(beginsInterlock) {
		return
	}
	e.Modes = append(e.Modes, ir.Mode{Mode: spv.ExecutionModePixelInterlockOrderedEXT})
	b := ir.NewBuilder(c.m, e.Func)
	mark := func(op spv.Op) { b.Asm(&ir.Asm{Block: &spv.Block{Insts: []spv.Inst{{Op: op}}}}, b.Types.Void()) }
	b.Rewrite(e.Func, func(in *ir.Inst) *ir.Inst {
		if in.Op == ir.OpReturn {
			mark(spv.OpEndInvocationInterlockEXT)
		}
		return in
	})
	rest := e.Func.Body.Insts
	e.Func.Body.Insts, b.Span = nil, e.Func.Span
	mark(spv.OpBeginInvocationInterlockEXT)
	e.Func.Body.Insts = append(e.Func.Body.Insts, rest...)
}
