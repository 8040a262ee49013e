package varying

import (
	"cmp"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
)

// Check reports the entry points that Vulkan would refuse as a whole. It follows the storage pass and its folding,
// so it sees only what they use, and a fault in their code comes first.
func Check(m *ir.Module, sink *diag.Sink) {
	type identity struct {
		name  string
		stage shader.Stage
	}
	first := map[identity]*ir.EntryPoint{}
	for _, e := range m.EntryPoints {
		if other := first[identity{e.Name, e.Stage}]; other != nil {
			sink.Errorf(diag.EntryPointNameTaken, e.Func.Span, "there is already a %s entry point named '%s'", e.Stage, e.Name).
				Notef(other.Func.Span, "that is declared here")
		}
		first[identity{e.Name, e.Stage}] = e
		c := completer{m, sink, e}
		c.checkGroup()
		c.rejectSecondPushConstant()
		c.rejectMissingSpace()
	}
}

func (c completer) rejectSecondPushConstant() {
	if first, fn, second := c.findSecond(ir.PushConstant); second != nil {
		c.sink.Errorf(diag.SecondPushConstantBlock, fn.Blame(second), "in Vulkan, the entry point '%s' can use only one block of push constants", c.entry.Name).
			Notef(first.Span, "it uses this one too").
			Helpf("put them in one struct; the plain 'uniform' parameters of an entry point are a block too")
	}
}

// findSecond returns the first global of a space that the entry point uses, and its first use of another, or nil.
func (c completer) findSecond(space ir.Space) (first *ir.Global, fn *ir.Func, second *ir.Inst) {
	fn, second = findInst(c.entry, func(in *ir.Inst) bool {
		if in.Global == nil || in.Global.Space != space {
			return false
		}
		first = cmp.Or(first, in.Global)
		return in.Global != first
	})
	return first, fn, second
}
