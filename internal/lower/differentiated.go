package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// Code that a derivative reaches is lowered as instances of its own, which have ir.Rules. They call one another, with
// primal substitutes in place and built-in functions as their portable bodies. So the worklist finds all that package
// autodiff needs, for every order, and other code is the same whether or not something differentiates it.

// isDifferentiated reports that derivatives flow through the code being lowered.
func (f *function) isDifferentiated() bool { return f.inst.key.differentiated }

// isUnchecked reports differentiated code in which the checker has not looked for lost derivatives, so that package autodiff has to.
func (f *function) isUnchecked() bool {
	key := f.inst.key
	return key.unchecked || key.role == callable && f.prog.Differentiability(key.ref).Unchecked
}

// operandStarts gives the index in a callable's prototype of each declared parameter, `this` first, and then the end.
func (l *lowerer) operandStarts(ref types.Ref) []int {
	var p prototype
	sig, starts := l.prog.Signature(ref.Decl), []int{0}
	if sig.This != nil {
		p.params = []parameter{{}}
	}
	for _, param := range sig.Params {
		starts = append(starts, len(p.params))
		p.add(l.table.Apply(param.Type, ref.Args()), param.Mode, 0)
	}
	return append(starts, len(p.params))
}

// spreadFlows gives the flow of each parameter of a callable's prototype, from those of the declared ones.
func (l *lowerer) spreadFlows(ref types.Ref, this typed.Flow, param func(i int) typed.Flow) (flows []typed.Flow) {
	for i, end := range l.operandStarts(ref)[1:] {
		flow := this
		if i > 0 {
			flow = param(i - 1)
		}
		flows = append(flows, slices.Repeat([]typed.Flow{flow}, end-len(flows))...)
	}
	return flows
}

func (l *lowerer) declaredFlows(ref types.Ref, how *typed.Differentiability) []typed.Flow {
	return l.spreadFlows(ref, how.This, func(i int) typed.Flow { return how.Params[i] })
}

// rulesWhere returns rules by which the parameters that mayFlow accepts are differentiable, if their types have tangents.
func (l *lowerer) rulesWhere(proto *prototype, mayFlow func(i int) bool, result bool) *ir.Rules {
	rules := &ir.Rules{Params: make([]bool, len(proto.params)), Result: l.hasTangent(proto.result) && result}
	for i, param := range proto.params {
		rules.Params[i] = l.hasTangent(param.typ) && mayFlow(i)
	}
	return rules
}

// rulesByType returns those of glue and built-in code, where a derivative goes with whatever has a tangent.
func (l *lowerer) rulesByType(proto *prototype) *ir.Rules {
	return l.rulesWhere(proto, func(int) bool { return true }, true)
}

func (l *lowerer) rulesByFlow(proto *prototype, params []typed.Flow, result typed.Flow) *ir.Rules {
	return l.rulesWhere(proto, func(i int) bool { return params[i] != typed.NoFlow }, result != typed.NoFlow)
}

func hasCustomDerivative(how *typed.Differentiability) bool {
	return how.Custom[typed.Forward].Decl != nil || how.Custom[typed.Backward].Decl != nil
}

// movesStorage reports the function by which a List changes where its elements lie.
func movesStorage(proto *prototype) bool {
	return proto.hasThis && isList(proto.params[0].typ) && proto.decl.Name == "setRoom"
}

// defineDifferentiated is define for the instance of a callable that derivatives use.
func (l *lowerer) defineDifferentiated(in *instance, proto *prototype) *instance {
	ref := in.key.ref
	how, build := l.prog.Differentiability(ref), (*function).callableBody
	switch isCustom := hasCustomDerivative(how); {
	case movesStorage(proto):
		in.fn.Rules, build = &ir.Rules{Params: make([]bool, len(proto.params)), Keeps: true}, (*function).undifferentiatedBody
	case how.Opaque:
		in.fn.Rules, build = l.rulesByFlow(proto, l.declaredFlows(ref, how), how.Result), (*function).undifferentiatedBody
		in.fn.Rules.Opaque = true
	case in.builtin && !isCustom:
		in.fn.Rules = l.rulesByType(proto)
	case isCustom:
		in.fn.Rules = l.rulesByFlow(proto, l.declaredFlows(ref, how), how.Result)
		if how.Custom[typed.Forward].Decl != nil || how.Trivial || l.prog.Body(ref.Decl) == nil {
			build = (*function).undifferentiatedBody
		}
	default:
		flows := l.declaredFlows(ref, how)
		in.fn.Rules = l.rulesWhere(proto, func(i int) bool {
			p := proto.params[i]
			return flows[i] != typed.NoFlow || (l.flowsUnsaid(p.typ) || p.position != inPack && how.Borrows[p.position]) && !l.isMarkedNoDiff(ref, p)
		}, how.Result != typed.NoFlow || l.flowsUnsaid(proto.result) || how.Borrows[len(how.Borrows)-1])
		l.stateLosses(in.fn.Rules, proto, how.Losses)
	}
	switch how.Checkpoint {
	case typed.PreferCheckpoint:
		in.fn.Rules.Prefer = ir.PreferCheckpoint
	case typed.PreferRecompute:
		in.fn.Rules.Prefer = ir.PreferRecompute
	}
	l.define(in, proto, build)
	l.attachCustomDerivatives(in, how)
	return in
}

// stateLosses keeps the first loss that holds for the type that each parameter has in an instance.
func (l *lowerer) stateLosses(rules *ir.Rules, proto *prototype, losses []typed.Loss) {
	for _, loss := range slices.Backward(losses) {
		for i, p := range proto.params {
			if p.position == loss.Operand && rules.Params[i] && (!loss.IsWhole || !l.mayFlowUnsaid(p.typ)) {
				lazy.Put(&rules.Loses, i, loss.At)
			}
		}
	}
}

func (l *lowerer) isMarkedNoDiff(callable types.Ref, param parameter) bool {
	return param.position > 0 && slices.Contains(l.prog.ParamAnnotations(callable)[param.position-1].Modifiers, "no_diff")
}

// undifferentiatedBody stands for a body that derivatives do not look into.
func (f *function) undifferentiatedBody() { f.forwardTo(f.inst.key.ref, true) }

// forwardTo ends the function with a call that is given its parameters.
func (f *function) forwardTo(callee types.Ref, isConstant bool) {
	f.subst = types.Subst{}
	r := request{callee: callee, result: f.inst.proto.result, isConstant: isConstant}
	for i := range f.inst.proto.params {
		r.args = append(r.args, f.expression(f.forwarded(i)))
	}
	if f.inst.proto.hasThis {
		r.this, r.args = r.args[0], r.args[1:]
	}
	f.returnValue(func() *ir.Inst { return f.invoke(r) })
}

// substituted returns what stands for a callable in derivatives, and how that is differentiated.
func (l *lowerer) substituted(callee types.Ref) (types.Ref, *typed.Differentiability) {
	how := l.prog.Differentiability(callee)
	for seen := []types.Ref{callee}; how.Substitute.Decl != nil && !slices.Contains(seen, how.Substitute); seen = append(seen, callee) {
		callee = how.Substitute
		how = l.prog.Differentiability(callee)
	}
	return callee, how
}

// passesDerivatives reports whether a call in differentiated code needs the differentiated instance of callee.
func (l *lowerer) passesDerivatives(callee types.Ref, how *typed.Differentiability) bool {
	proto := l.prototype(callee)
	switch {
	case hasCustomDerivative(how):
		return true
	case how.Level == typed.NotDifferentiable || how.Trivial || proto.fillsObject:
		return false
	case !callee.Decl.Is(types.Builtin):
		return true
	}
	takes, gives := false, l.hasTangent(proto.result)
	for i, param := range proto.params {
		if l.hasTangent(param.typ) {
			takes, gives = true, gives || l.convention(proto, i) >= ir.ByInOut || l.irType(param.typ).IsView()
		}
	}
	return takes && gives
}

// callDifferentiated makes a call in differentiated code, and gives its result with the prototype of what it called.
func (f *function) callDifferentiated(r *request, callee types.Ref, operands []typed.Expr) (*ir.Inst, *prototype) {
	var how *typed.Differentiability
	if !r.isConstant {
		callee, how = f.substituted(callee)
	}
	proto := f.prototype(callee)
	switch isCustom := how != nil && hasCustomDerivative(how); {
	case how == nil || how.Trivial && !isCustom:
		if callee.Decl.Intrinsic != "" && !f.hasTangent(proto.result) {
			return f.callIntrinsic(callee, proto, operands), proto
		}
		return f.callInstance(f.specialize(instanceKey{ref: callee}, proto, operands), operands, r.handler, ir.Detached), proto
	case isCustom:
		return f.callInstance(f.specialized(instanceKey{ref: callee, differentiated: true}), operands, r.handler, 0), proto
	case callee.Decl.Intrinsic != "":
		return f.callIntrinsic(callee, proto, operands), proto
	case f.passesDerivatives(callee, how), how.Opaque && !proto.fillsObject && f.isUnchecked():
		return f.callInstance(f.specialize(instanceKey{ref: callee, differentiated: true}, proto, operands), operands, r.handler, 0), proto
	}
	return f.callWithBody(callee, proto, operands, r.handler), proto
}

// copiesByUser reports whether the copy of a t may run a __copy that makes a value with a derivative.
func (l *lowerer) copiesByUser(t *types.Type, seen map[*types.Type]bool) bool {
	if seen[t] || !l.isOwned(t) || !l.hasTangent(t) {
		return false
	}
	seen[t] = true
	if isList(t) {
		return l.copiesByUser(t.Elem(), seen)
	}
	return l.differential(t).HasUserCopy || slices.ContainsFunc(l.repr(t).parts, func(part *types.Type) bool { return l.copiesByUser(part, seen) })
}

// differentiatedCopier is copier for derivatives, which follow the user's __copy like any other call.
func (l *lowerer) differentiatedCopier(r *repr) *instance {
	key := instanceKey{role: followedCopyGlue, subject: r.typ, differentiated: true, unchecked: true}
	return l.glue(key, "copy", unary(r.typ, types.In, r.typ), func(f *function) { f.copyParts(r) })
}

// stateBound gives a loop the bound that its attribute states, for reverse mode to size its records by and unrolling to stop at.
func (f *function) stateBound(loop *ir.Inst, s *typed.Loop) {
	const maxBound = 1<<31 - 1
	if s.Count != nil && (f.isDifferentiated() || loop.Hint() == shader.ForceUnroll) {
		loop.SetBound(uint32(min(max(f.compileTime(s.Count), 0), maxBound)))
	}
}
