package lower

import (
	"github.com/slango-lang/slango/internal/capability"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/types"
)

// stageIntrinsic emits an intrinsic that works on a stage's interface, and reports whether callee is one.
func (f *function) stageIntrinsic(callee types.Ref, proto *prototype, args []*ir.Inst) (*ir.Inst, bool) {
	emit := f.stageEmitter(callee.Decl.Intrinsic, proto, args)
	if emit == nil {
		return nil, false
	}
	if !f.requireSPIRV("'" + callee.String() + "'") {
		return f.failedIntrinsic(proto, args), true
	}
	return emit(), true
}

// stageEmitter returns what emits the intrinsic of that name on a GPU, or nil.
func (f *function) stageEmitter(name string, proto *prototype, args []*ir.Inst) func() *ir.Inst {
	outgoing := func(space ir.Space) func() *ir.Inst {
		return func() *ir.Inst { return f.b.Global(f.outgoingGlobal(name, f.irType(proto.result), space)) }
	}
	interpolate := func(at ir.Interpolation) func() *ir.Inst {
		return func() *ir.Inst {
			in := f.b.Emit(ir.OpInterpolate, args[0].Type, args...)
			in.Imm = uint64(at)
			return in
		}
	}
	switch name {
	case "seriesElement":
		return func() *ir.Inst {
			whole := f.b.Global(f.seriesGlobal(proto.params[0].typ))
			if len(args) == 1 {
				return whole
			}
			return f.b.Element(whole, args[1])
		}
	case "workgroupSize":
		return func() *ir.Inst { return f.workgroupSize(f.irType(proto.result)) }
	case "endsInvocation":
		return func() *ir.Inst {
			f.inst.discard = f.b.Span
			return nil
		}
	case "rayPayload":
		return outgoing(ir.RayPayload)
	case "callableData":
		return outgoing(ir.CallableData)
	case "hitAttributes":
		return outgoing(ir.HitAttribute)
	case "hitObjectAttributes":
		if f.hasNVHitObjects() {
			return outgoing(ir.HitObjectAttributeNV)
		}
		return outgoing(ir.HitObjectAttribute)
	case "atCentroid":
		return interpolate(ir.AtCentroid)
	case "atSample":
		return interpolate(ir.AtSample)
	case "atOffset":
		return interpolate(ir.AtOffset)
	case "atVertex":
		return interpolate(ir.AtVertex)
	}
	return nil
}

type outgoingKey struct {
	typ   *ir.Type
	space ir.Space
}

// outgoingGlobal returns the variable through which values of one type go to other ray-tracing shaders.
func (l *lowerer) outgoingGlobal(name string, t *ir.Type, space ir.Space) *ir.Global {
	key := outgoingKey{t, space}
	if l.outgoing[key] == nil {
		lazy.Put(&l.outgoing, key, l.interfaceGlobal(name, t, space))
	}
	return l.outgoing[key]
}

// discardFragment emits the discard statement. Where SPIR-V can, the thread goes on as a helper, so derivatives stay defined.
func (f *function) discardFragment() {
	const demotesSince = 6
	if capability.SPIRVVersion(f.options) < demotesSince && !capability.Enabled(f.options, "SPV_EXT_demote_to_helper_invocation") {
		f.b.Kill()
		return
	}
	f.assembler().perform(spv.OpDemoteToHelperInvocation)
}
