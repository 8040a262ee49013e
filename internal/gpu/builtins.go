package gpu

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/spv"
)

// CheckBuiltIns reports the instructions that Vulkan does not allow on their operands.
// It follows the storage pass and its folding, so it knows where each place lies and sees only code that may run.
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
	argument := func(inst *spv.Inst, i int) *ir.Inst {
		if inst.Op.Entry().HasResult() {
			i += 2
		}
		if i < len(inst.Operands) && inst.Operands[i].Kind == spv.Value {
			return in.Args[inst.Operands[i].N]
		}
		return nil
	}
	for i := range in.Asm.Block.Insts {
		inst := &in.Asm.Block.Insts[i]
		if strings.HasPrefix(inst.Op.Entry().Name(), "OpAtomic") {
			if place := argument(inst, 0); place != nil && isThreadsOwn(place) {
				return diag.InvalidAtomicDestinationPointer, "an atomic operation needs a place in a buffer, in a texture or in groupshared memory"
			}
		} else if inst.Op == spv.OpGroupNonUniformRotateKHR {
			if size := argument(inst, 3); size != nil && (size.Op != ir.OpConst || size.Imm == 0 || size.Imm&(size.Imm-1) != 0) {
				return diag.NeedCompileTimeConstant, "the size of a cluster must be a constant, and a power of two"
			}
		}
	}
	return 0, ""
}

func isTexelPointer(x *ir.Inst) bool {
	return x.Op == ir.OpAsm && x.Type.Kind == ir.Pointer &&
		slices.ContainsFunc(x.Asm.Block.Insts, func(in spv.Inst) bool { return in.Op == spv.OpImageTexelPointer })
}

func isThreadsOwn(place *ir.Inst) bool {
	root := place.Outermost()
	if root.Op == ir.OpGlobal {
		return root.Global.Space == ir.Static || root.Global.Space == ir.Output
	}
	return root.Op != ir.OpAsm && root.Type.Space != ir.Device
}
