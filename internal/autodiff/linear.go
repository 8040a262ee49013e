package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// In a variant that isLinear, what varies is what the tangents reach, through memory too.

var (
	notLinear = obstacle{
		"reverse mode cannot use a forward derivative that is not linear in the differentials",
		"only add differentials and scale them, or give the function a [BackwardDerivative] too",
	}
	stranded = obstacle{
		"reverse mode cannot follow a differential that a forward derivative keeps where there is no derivative",
		"keep it in a local variable of a differentiable type, or give the function a [BackwardDerivative] too",
	}
)

// isLinear reports the first instruction of a custom Forward derivative that is not linear, such as a test of a tangent for zero.
// A derivative that this package wrote is linear already.
func (a *analysis) isLinear() bool {
	if a.v.f.Derived {
		return true
	}
	for in := range a.f.Body.All() {
		switch {
		case !slices.ContainsFunc(in.Args, a.varies):
		case a.strands(in):
			a.refuse(a.f, in, stranded.problem, stranded.wayOut)
			return false
		case a.bends(in):
			a.refuse(a.f, in, notLinear.problem, notLinear.wayOut)
			return false
		case in.Op == ir.OpCall && !a.isActive(a.effect(in)):
			a.checkObserver(in)
		}
	}
	return true
}

// checkObserver looks into a callee that is given tangents and gives none back, since that may be a test of them.
func (a *analysis) checkObserver(call *ir.Inst) {
	if f := call.Func; rulesAt(call) != nil && f.Body != nil && !f.Derived && !hasCustom(f) && !f.Rules.Keeps {
		v := newVariant(f, false, func(i int) bool { return a.varies(call.Args[i]) })
		v.isLinear = true
		a.within(a.f, call, func() { a.analyze(v) })
	}
}

// bends reports an instruction that is not linear in its operands that vary.
func (a *analysis) bends(in *ir.Inst) bool {
	switch op := scalar.Op(in.Imm); {
	case isProduct(in):
		return a.varies(in.Args[0]) && a.varies(in.Args[1])
	case in.Op == ir.OpBinary:
		return op.IsComparison() || op == scalar.Rem || op == scalar.Div && a.varies(in.Args[1])
	case in.Op == ir.OpConvert, in.Op == ir.OpBitcast:
		return in.Args[0].Type.IsNumeric() && !a.hasTangent(in.Type)
	}
	return in.Op == ir.OpMath
}

// strands reports whether an instruction puts an operand that varies where code may read it again as a constant.
func (a *analysis) strands(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpMake:
		return !a.hasTangent(in.Type)
	case ir.OpStore:
		root := in.Args[0].Outermost()
		return root.Op == ir.OpGlobal && root.Global.Space == ir.Static
	case ir.OpCall:
		isRead := in.Type.Kind != ir.Void || changesArguments(in.Func)
		looksAtShape := in.Func.Builtin && !a.hasTangent(in.Type) && !slices.ContainsFunc(in.Args, func(x *ir.Inst) bool { return x.Type.IsNumeric() && a.varies(x) })
		return (in.Func.Rules == nil || isOpaque(in) && !hasCustom(in.Func)) && in.Flags&ir.Detached == 0 && isRead && !looksAtShape
	}
	return false
}
