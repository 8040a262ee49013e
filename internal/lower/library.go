package lower

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// A libraryCall is a call of an intrinsic of the shader library. One intrinsic serves many
// overloads, and finds what each gives it by the names of the parameters.
type libraryCall struct {
	*function
	callee types.Ref
	proto  *prototype
	// declared are the parameters that the last of args are for.
	declared []typed.Param
	args     []*ir.Inst
}

// libraryIntrinsic emits an intrinsic of the shader library, and reports whether callee is one.
func (f *function) libraryIntrinsic(callee types.Ref, proto *prototype, args []*ir.Inst) (*ir.Inst, bool) {
	var emit func(*libraryCall) *ir.Inst
	needsGPU := false
	switch name := callee.Decl.Intrinsic; name {
	case "sample", "sampleLevelZero", "gather", "loadTexel", "storeTexel", "texelPointer", "dimensions", "levelOfDetail", "unclampedLevelOfDetail":
		emit = (*libraryCall).image
	case "derivative":
		emit = (*libraryCall).derivative
	case "coherent":
		emit, needsGPU = (*libraryCall).coherent, true
	case "castResource":
		emit, needsGPU = (*libraryCall).castResource, true
	case "accelerationStructureAt":
		emit, needsGPU = (*libraryCall).accelerationStructure, true
	case "fromHeap":
		emit = (*libraryCall).fromHeap
	case "loadBytes", "storeBytes":
		emit = (*libraryCall).bytes
	case "direct3DOnly":
		emit = (*libraryCall).direct3DOnly
	default:
		if !strings.HasPrefix(name, "atomic") {
			return nil, false
		}
		emit = (*libraryCall).atomic
	}
	c := &libraryCall{f, callee, proto, f.prog.Signature(callee.Decl).Params, args}
	if needsGPU && !f.requireSPIRV("'"+c.name()+"'") {
		return c.failed(), true
	}
	return emit(c), true
}

// name is the callee's name in messages.
func (c *libraryCall) name() string {
	switch d := c.callee.Decl; {
	case d.Parent.Kind == types.SubscriptDecl:
		return "[]"
	case d.Kind == types.InitDecl:
		return c.proto.result.String()
	case d.Intrinsic == "gather":
		return "Gather"
	default:
		return d.Name
	}
}

// arg returns the argument of the parameter that has a name, or nil if there is none.
func (c *libraryCall) arg(name string) *ir.Inst {
	i := slices.IndexFunc(c.declared, func(p typed.Param) bool { return p.Name == name })
	if i < 0 {
		return nil
	}
	return c.args[len(c.args)-len(c.declared)+i]
}

func (c *libraryCall) resultType() *ir.Type { return c.signature(c.proto).Result }

func (c *libraryCall) failed() *ir.Inst { return c.failedIntrinsic(c.proto, c.args) }

func (c *libraryCall) fail(code diag.Code, format string, args ...any) *ir.Inst {
	c.errorf(inCode, code, format, args...)
	return c.failed()
}

// output assigns an out parameter.
func (c *libraryCall) output(place, x *ir.Inst) { c.b.Store(place, c.convert(x, place.Type.Elem)) }

func (c *libraryCall) direct3DOnly() *ir.Inst {
	c.errorf(whenRun, diag.Unsupported, "'%s' exists only on Direct3D", c.name())
	return c.failed()
}

func (c *libraryCall) derivative() *ir.Inst {
	if !c.isForGPU() {
		return c.derivativeOnCPU()
	}
	axis, precision, _ := strings.Cut(c.callee.Decl.Name, "_")
	ops := [...]spv.Op{spv.OpFwidth, spv.OpFwidthFine, spv.OpFwidthCoarse}
	switch axis {
	case "ddx":
		ops = [...]spv.Op{spv.OpDPdx, spv.OpDPdxFine, spv.OpDPdxCoarse}
	case "ddy":
		ops = [...]spv.Op{spv.OpDPdy, spv.OpDPdyFine, spv.OpDPdyCoarse}
	}
	op := ops[slices.Index([]string{"", "fine", "coarse"}, precision)]
	return c.byRows(c.resultType(), c.args, func(t *ir.Type, args []*ir.Inst) *ir.Inst {
		// Vulkan takes derivatives only of 32-bit floats.
		single := c.b.Types.WithScalar(t, scalar.Float)
		return c.convert(c.instruction(op, single, c.convert(args[0], single)), t)
	})
}
