package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/spv"
)

// CheckBuiltIns reports the instructions that Vulkan does not allow on their operands.
// It follows the storage pass and its folding, so it sees each place where it is used, and only code that may run.
func CheckBuiltIns(m *ir.Module, sink *diag.Sink) {
	for _, f := range m.Funcs {
		for in := range f.Body.All() {
			if code, problem := misuse(in); problem != "" {
				sink.Errorf(code, f.Blame(in), "%s", problem)
			}
		}
	}
}

func misuse(in *ir.Inst) (diag.Code, string) {
	if in.Op != ir.OpAsm {
		if slices.ContainsFunc(in.Args, isTexelPointer) {
			return diag.InvalidAtomicDestinationPointer, "only an atomic operation can use the place of a texel"
		}
		return 0, ""
	}
	if isTexelPointer(in) {
		if image := imageOf(in); image != nil && image.Type.Elem.Resource.Format != atomicFormat(image.Type.Elem) {
			return diag.InvalidAtomicDestinationPointer, "atomic operations on this texture need the format " + atomicFormat(image.Type.Elem).String()
		}
	}
	const clusterSize = 5 // after the type, result, scope, value and distance
	for _, inst := range in.Asm().Block.Insts {
		if inst.Op != spv.OpGroupNonUniformRotateKHR || len(inst.Operands) <= clusterSize || inst.Operands[clusterSize].Kind != spv.Value {
			continue
		}
		if size, ok := in.Args[inst.Operands[clusterSize].N].Bits(); !ok || size == 0 || size&(size-1) != 0 {
			return diag.NeedCompileTimeConstant, "the size of a cluster must be a constant, and a power of two"
		}
	}
	return 0, ""
}
