package lower

import (
	"strings"

	"github.com/slango-lang/slango/internal/capability"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/spv"
)

// Two extensions of SPIR-V have hit objects, with types and instructions that differ in little but their suffix.
// A module uses one of them: NVIDIA's only if the options name it.

const nvReordering = "spvShaderInvocationReorderNV"

func (l *lowerer) hasNVHitObjects() bool { return capability.Enabled(l.options, nvReordering) }

// hitObjectOpcode returns what an instruction of the core module is in the extension that the module uses.
func (f *function) hitObjectOpcode(op spv.Op) spv.Op {
	if op < spv.OpHitObjectRecordHitMotionNV {
		return op
	}
	name := op.Entry().Name()
	if !strings.Contains(name, "HitObject") && !strings.HasPrefix(name, "OpReorderThread") {
		return op
	}
	switch stem, isEXT := strings.CutSuffix(name, "EXT"); {
	case isEXT != f.hasNVHitObjects():
	case !isEXT:
		f.errorf(whenRun, diag.ProfileIncompatibleWithTargetSwitch, "'%s' needs '-capability %s'", f.inst.name, nvReordering)
	case spv.KindOp.ByName(stem+"NV") == nil:
		f.errorf(whenRun, diag.Unsupported, "'%s' is not available with '-capability %s'", f.inst.name, nvReordering)
	default:
		return spv.Op(spv.KindOp.ByName(stem + "NV").Value)
	}
	return op
}
