package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
)

// isDifferentiable reports the first instruction at which a derivative would be lost, if there is one. The checker
// has seen to those that the source shows: calls of functions that are not differentiable, and stores to fields and globals.
func (a *analysis) isDifferentiable() bool {
	for in := range a.f.Body.All() {
		if at, isLost := a.lossInCallee(in); isLost {
			a.within(a.f, in, func() {
				a.diagnoseAt(a.sink.Errorf, diag.DerivativeLostInStore, a.pathTo(in.Func, at, nil),
					"the derivative of this value is lost, because it goes where there is no place for one",
					"keep it in a type that is IDifferentiable, write 'detach(...)' around it, or mark the parameter that it comes from no_diff")
			})
			return false
		}
		if o := a.obstacle(in); o != (obstacle{}) {
			a.refuse(a.f, in, o.problem, o.wayOut)
			return false
		}
	}
	return true
}

// lossInCallee returns where a callee drops the derivative of an argument that has one.
func (a *analysis) lossInCallee(call *ir.Inst) (at source.Span, isLost bool) {
	if rules := rulesAt(call); rules != nil && a.isActive(a.effect(call)) {
		for i, x := range call.Args {
			if at, isLost = rules.Loses[i]; isLost && a.varies(x) {
				return at, true
			}
		}
	}
	return at, false
}

func (a *analysis) obstacle(in *ir.Inst) obstacle {
	switch {
	case a.isActive(a.effect(in)) && isOpaque(in) && !hasCustom(in.Func):
		return obstacle{"the derivative of this call is lost, because " + quoted(in.Func) + " has none", markCallee}
	case a.losesDerivative(in):
		return obstacleOf(in)
	case in.Op == ir.OpCall && rulesAt(in) == nil && slices.ContainsFunc(in.Args, a.exposesActive):
		return obstacle{
			quoted(in.Func) + " may change values that have derivatives, and is not differentiated here",
			"make it [Differentiable], or pass it a Span, or the whole List as inout",
		}
	case runsHook(in) && a.exposesActive(in.Args[0]):
		return obstacle{"a __copy or __deinit may change values that have derivatives through a span", "do that work in a defer"}
	case a.mixes(in):
		return obstacle{
			"a span or pointer may lead to values that have derivatives, or to ones that cannot",
			"copy the constant values into a local array or List, or use a separate span for them",
		}
	}
	return obstacle{}
}

func isOpaque(call *ir.Inst) bool { return rulesAt(call) != nil && call.Func.Rules.Opaque }

func (a *analysis) varies(x *ir.Inst) bool { return a.is(x.ID, varied) }

func (a *analysis) exposesActive(x *ir.Inst) bool { return a.isActive(x.ID) && isMutableView(x.Type) }

// isMutableView reports a View, or the place of one, through which numbers can be changed.
func isMutableView(t *ir.Type) bool {
	if t.Kind == ir.Pointer {
		t = t.Elem
	}
	return anyTangent(t, func(tangent *ir.Tangent) bool { return tangent.Mutable }) ||
		t.Closure && slices.ContainsFunc(t.Fields, func(capture ir.Field) bool { return isMutableView(capture.Type) })
}

// mixes reports an instruction that may be where a View of active memory meets one of memory with no derivatives.
func (a *analysis) mixes(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpSelect, ir.OpMake, ir.OpPack, ir.OpLoop, ir.OpExit, ir.OpContinue:
		return slices.ContainsFunc(in.Args, a.isMixed)
	case ir.OpStore, ir.OpInit:
		return a.isMixed(in.Args[1])
	case ir.OpCall:
		return handsBackView(in.Func) && slices.ContainsFunc(in.Args, a.isMixed)
	}
	return false
}

func (a *analysis) isMixed(x *ir.Inst) bool { return a.is(x.ID, varied|useful|shadowed|bare) }

func (a *analysis) losesDerivative(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpConvert:
		return in.Type.Kind == ir.Pointer && a.varies(in.Args[0]) && !keepsTangent(in)
	case ir.OpStore, ir.OpInit:
		place, x := in.Args[0], in.Args[1]
		if list := bufferOf(place); list != nil {
			return a.isActive(list.ID) && x.Op != ir.OpZero
		}
		return a.varies(x) && a.holdsNothing(place.ID) && (a.is(place.ID, owed) || a.isBehindPointer(place))
	case ir.OpMake:
		return a.hidesActive(in)
	case ir.OpThrow:
		return a.varies(in.Args[0])
	case ir.OpCall:
		return a.losesInCall(in)
	}
	return a.isActive(a.effect(in))
}

// isBehindPointer reports a place that is reached through a raw pointer or a class's reference.
func (a *analysis) isBehindPointer(place *ir.Inst) bool {
	switch root := place.Outermost(); root.Op {
	case ir.OpVar, ir.OpGlobal, ir.OpContents, ir.OpCall:
		return false
	case ir.OpParam:
		i := slices.Index(a.f.Body.Params, root)
		return i < 0 || a.f.Sig.Params[i].Convention == ir.ByValue
	}
	return true
}

func (a *analysis) losesInCall(in *ir.Inst) bool {
	f, rules := in.Func, in.Func.Rules
	switch {
	case in.Flags&ir.Detached != 0:
		return passesPointer(in, func(x *ir.Inst) bool { return a.isActive(x.ID) })
	case f.Request != nil && f.Request.Direction != ir.Forward:
		return slices.ContainsFunc(in.Args, a.varies)
	case rules == nil:
		return passesPointer(in, a.varies)
	case handsBackTangentView(f) && !givesOwnView(in):
		return a.is(a.effect(in), varied)
	}
	return a.isActive(a.effect(in)) && f.Body == nil && !f.Derived && f.Request == nil && !hasCustom(f)
}

// passesPointer reports whether a call is given a raw pointer that satisfies match.
func passesPointer(call *ir.Inst, match func(*ir.Inst) bool) bool {
	for i, x := range call.Args {
		if call.Passes(i) == ir.ByValue && x.Type.Kind == ir.Pointer && match(x) {
			return true
		}
	}
	return false
}

// hidesActive reports a Make that puts a way to change active memory in a field with no tangent.
func (a *analysis) hidesActive(in *ir.Inst) bool {
	for i, x := range in.Args {
		if tangentPart(in.Type, i) == ir.NoTangent && (a.exposesActive(x) || x.Type.Kind == ir.Pointer && a.isActive(x.ID)) {
			return true
		}
	}
	return false
}

// runsHook reports a Copy or Destroy that may run the user's code, which is never differentiated.
func runsHook(in *ir.Inst) bool {
	if in.Op != ir.OpCopy && in.Op != ir.OpDestroy {
		return false
	}
	t := in.Args[0].Type
	for t.Kind == ir.Pointer || t.Kind == ir.Array {
		t = t.Elem
	}
	return t.Hooked
}

// handsBackTangentView reports whether f hands back a View that is differentiable.
func handsBackTangentView(f *ir.Func) bool {
	for i, p := range f.Sig.Params {
		if f.Rules.Params[i] && isOutput(p.Convention) && p.Value().IsView() {
			return true
		}
	}
	return f.Rules.Result && f.Sig.Result.IsView()
}
