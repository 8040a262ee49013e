package varying

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// Complete gives the entry points what depends on the code that they run, and checks that against their stages.
// It follows the folding after Split, which leaves only the cases of a __stage_switch that apply.
func Complete(m *ir.Module, sink *diag.Sink) {
	notables := newNotables()
	for _, e := range m.EntryPoints {
		c := notables.inspect(m, e, sink)
		switch e.Stage {
		case shader.Intersection:
			c.rejectSecondHitAttribute()
		case shader.Amplification:
			c.placeTaskPayload()
		}
		c.rejectOtherStages()
		c.fitBuiltIns()
		if e.Stage.HasGroups() {
			c.groupDerivatives()
		}
	}
}

// rejectSecondHitAttribute reports an intersection shader whose hits have attributes of two types.
func (c inspector) rejectSecondHitAttribute() {
	if _, fn, second := c.findSecond(ir.HitAttribute); second != nil {
		c.sink.Errorf(diag.Unsupported, fn.Blame(second), "in Vulkan, all the hits that a shader reports must have attributes of one type")
	}
}

// placeTaskPayload gives an amplification shader the one variable that its mesh shaders read. A groupshared
// variable that is the only payload becomes that. Any other is copied to it.
func (c inspector) placeTaskPayload() {
	var payloads []*ir.Inst
	for in := range c.entry.Func.Body.All() {
		if dispatchesMesh(in) && len(in.Args) > payloadArgument {
			payloads = append(payloads, in.Args[payloadArgument])
		}
	}
	if len(payloads) == 0 {
		return
	}
	g, t := payloads[0].Global, payloads[0].Type.Elem
	switch {
	case slices.ContainsFunc(payloads, func(p *ir.Inst) bool { return p.Type.Elem != t }):
		c.sink.Errorf(diag.Unsupported, c.entry.Func.Span, "all the payloads that a shader dispatches must have one type")
	case g != nil && g.Space == ir.Group && !c.isUsedElsewhere(g) &&
		!slices.ContainsFunc(payloads, func(p *ir.Inst) bool { return p.Global != g }):
		g.Space = ir.TaskPayload
	default:
		c.copyPayloadsTo(&ir.Global{Name: "payload of " + c.entry.Func.Name, Type: t, Space: ir.TaskPayload, Span: c.entry.Func.Span})
	}
}

// payloadArgument follows the three counts of groups.
const payloadArgument = 3

func (c inspector) isUsedElsewhere(g *ir.Global) bool {
	return slices.ContainsFunc(c.m.EntryPoints, func(e *ir.EntryPoint) bool {
		return e != c.entry && slices.ContainsFunc(c.notables.From(e.Func), func(in *ir.Inst) bool { return in.Global == g })
	})
}

func (c inspector) copyPayloadsTo(g *ir.Global) {
	b := ir.NewBuilder(c.m, nil)
	c.m.Globals = append(c.m.Globals, g)
	constant := func(n uint32) spv.Operand { return spv.Operand{Kind: spv.Constant, N: n} }
	group := constant(uint32(spv.ScopeWorkgroup))
	barrier := &ir.Asm{Block: &spv.Block{Insts: []spv.Inst{{Op: spv.OpControlBarrier, Operands: []spv.Operand{
		group, group, constant(uint32(spv.MemorySemanticsAcquireRelease | spv.MemorySemanticsWorkgroupMemory)),
	}}}}}
	b.Rewrite(c.entry.Func, func(in *ir.Inst) *ir.Inst {
		if dispatchesMesh(in) && len(in.Args) > payloadArgument {
			source := in.Args[payloadArgument]
			if source.Op != ir.OpVar {
				b.Asm(barrier, b.Types.Void()) // other threads may still be writing it
			}
			in.Args[payloadArgument] = b.Global(g)
			b.Store(in.Args[payloadArgument], b.Load(source))
		}
		return in
	})
}
