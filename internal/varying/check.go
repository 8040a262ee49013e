package varying

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// Check reports the entry points that Vulkan would refuse as a whole. It follows the storage pass and its folding,
// so it sees only what they use, and a fault in their code comes first.
func Check(m *ir.Module, sink *diag.Sink) {
	type identity struct {
		name  string
		stage shader.Stage
	}
	first, notables := map[identity]*ir.EntryPoint{}, newNotables()
	for _, e := range m.EntryPoints {
		if other := first[identity{e.Name, e.Stage}]; other != nil {
			sink.Errorf(diag.EntryPointNameTaken, e.Func.Span, "there is already a %s entry point named '%s'", e.Stage, e.Name).
				Notef(other.Func.Span, "that is declared here")
		}
		first[identity{e.Name, e.Stage}] = e
		c := notables.inspect(m, e, sink)
		c.checkGroup()
		c.rejectSecondPushConstant()
		c.rejectMissingSpace()
		if e.Stage == shader.Mesh {
			c.rejectExcessOutputs()
		}
	}
}

func (c inspector) rejectSecondPushConstant() {
	if first, fn, second := c.findSecond(ir.PushConstant); second != nil {
		c.sink.Errorf(diag.SecondPushConstantBlock, fn.Blame(second), "in Vulkan, the entry point '%s' can use only one block of push constants", c.entry.Name).
			Notef(first.Span, "it uses this one too").
			Helpf("put them in one struct; the plain 'uniform' parameters of an entry point are a block too")
	}
}

// rejectExcessOutputs reports constant counts of vertices or primitives that the outputs have no room for.
func (c inspector) rejectExcessOutputs() {
	for i, mode := range [...]spv.ExecutionMode{spv.ExecutionModeOutputVertices, spv.ExecutionModeOutputPrimitivesEXT} {
		room := c.entry.Mode(mode).Words[0]
		fn, in := c.find(func(in *ir.Inst) bool {
			return runs(in, func(inst spv.Inst) bool {
				if inst.Op != spv.OpSetMeshOutputsEXT || inst.Operands[i].Kind != spv.Value {
					return false
				}
				count := in.Args[inst.Operands[i].N]
				return count.Op == ir.OpConst && count.Imm > uint64(room)
			})
		})
		if in != nil {
			c.sink.Errorf(diag.TooManyMeshOutputs, fn.Blame(in), "the outputs have room for only %d %s", room, [...]string{"vertices", "primitives"}[i])
		}
	}
}

// findSecond returns the first global of a space that the entry point uses, and its first use of another, or nil.
func (c inspector) findSecond(space ir.Space) (first *ir.Global, fn *ir.Func, second *ir.Inst) {
	isInSpace := func(in *ir.Inst) bool { return in.Global != nil && in.Global.Space == space }
	if i := slices.IndexFunc(c.own, isInSpace); i >= 0 {
		first = c.own[i].Global
	}
	fn, second = c.find(func(in *ir.Inst) bool { return isInSpace(in) && in.Global != first })
	return first, fn, second
}
