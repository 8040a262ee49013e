package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// An argument is an operand that has been evaluated, and waits for the later ones.
type argument struct {
	parameter
	convention ir.Convention
	at         source.Span
	// inst is the value, or the address of a borrowed place.
	inst *ir.Inst
	// source is the place that the operand names; target is what the callee changes instead of it.
	source, target *place
	later          writeBacks
	after          mark
	// snapshot is the copy that guards a borrowed argument against the callee, if there is one.
	snapshot *snapshot
	// through, if not nil, is the real argument, which holds a `[&]` lambda that reaches source.
	through *argument
}

func (a *argument) isChanged() bool { return a.convention >= ir.ByInOut }

// passing evaluates operands from left to right as proto asks, runs call on them, and writes back.
func (f *function) passing(proto *prototype, operands []typed.Expr, call func(args []*ir.Inst) *ir.Inst) *ir.Inst {
	arguments := make([]argument, len(operands))
	var changed []*argument
	var retains []*snapshot
	needsOriginals := f.handsBackNonEscaping(proto)
	for i, e := range operands {
		a := &arguments[i]
		a.parameter, a.convention, a.at = proto.params[i], f.convention(proto, i), e.Span()
		retains = append(retains, f.evaluate(a, f.adapt(e, a.parameter), needsOriginals)...)
		if a.after = f.mark(); a.isChanged() {
			changed = append(changed, a)
		}
	}
	captured := f.throughLambdas(arguments, byChanging)
	conflicts := slices.Concat(captured, changed)
	f.rejectNested(conflicts)
	f.rejectLentOut(arguments, conflicts)
	evaluated := f.mark()
	for i := range slices.Backward(arguments) {
		switch a := &arguments[i]; a.convention {
		case ir.ByConsume:
			a.inst = f.keptSafe(a.inst, a.typ, a.after)
		case ir.ByBorrow:
			if f.protect(a, conflicts) && !needsOriginals {
				f.guard(a, evaluated)
			}
		}
	}
	for _, a := range captured {
		f.announceChange(a.source)
	}
	// Only now are changed places found, since a later argument may have moved them.
	for _, a := range changed {
		f.noteChange(a.source)
		a.inst = f.prepare(a)
	}
	args := make([]*ir.Inst, len(arguments))
	for i := range arguments {
		args[i] = arguments[i].inst
	}
	v := call(args)
	for i := range arguments {
		f.recordSnapshot(&arguments[i])
	}
	for _, a := range changed {
		a.later.run()
	}
	if !proto.lends && !needsOriginals {
		f.endRetains(retains)
	}
	f.markResult(v, proto, arguments)
	f.checkInserted(proto, arguments)
	return v
}

// evaluate finds an argument, and returns the retains that keep it alive for the call.
// An object outlives a call on one of its fields, even one that is passed by value.
func (f *function) evaluate(a *argument, e typed.Expr, needsOriginal bool) []*snapshot {
	switch {
	case a.convention <= ir.ByConsume && (!a.isReceiver() || !f.namesPartOfObject(e)):
		a.inst = f.value(e)
		return nil
	case a.isChanged():
		a.source = f.place(e, writing)
	case a.mode == types.ConstRef:
		a.source = f.place(e, lending)
	default:
		a.source = f.place(e, reading)
	}
	first := len(f.retains)
	switch {
	case a.convention <= ir.ByConsume:
		a.inst = f.consume(f.anchored(a.source, false))
	case a.isRetained() && a.isReceiver():
		a.inst = f.steady(f.anchored(a.source, needsOriginal))
	case a.isRetained():
		a.inst = f.steady(a.source)
	case a.isChanged():
		a.source = f.anchored(a.source, needsOriginal)
		if needsOriginal && !a.source.isInObject() {
			a.source.root.addressed = true // the result may be a span that can change it
		}
		f.findTarget(a)
	default:
		a.inst = f.address(f.anchored(a.source, needsOriginal))
	}
	return f.retains[first:]
}

func (a *argument) isReceiver() bool { return a.position == 0 }

// isRetained reports a reference that is passed by value.
func (a *argument) isRetained() bool { return a.mode == types.In && isCounted(a.typ) }

// findTarget decides what the callee is given in place of an out or inout argument.
func (f *function) findTarget(a *argument) {
	f.noteChange(a.source)
	if a.mode == types.ByRef {
		a.source = withTexelPointer(a.source)
	}
	if a.mode != types.Out || f.isOverwrittenInPlace(a.source) {
		a.target = f.mutable(a.source, &a.later)
		return
	}
	a.target = f.standIn(a.source, f.temporary(a.typ), &a.later)
	if !f.repr(a.typ).hasHooks {
		f.fill(a.target.inst, f.b.Zero(f.irType(a.typ)))
	}
}

// isOverwrittenInPlace reports an out argument that the callee can be given, rather than assigned after it succeeds.
func (f *function) isOverwrittenInPlace(p *place) bool {
	if !f.isOwned(p.typ) {
		return p.kind <= elementPlace
	}
	isLocal := p.root.storage == localVariable || p.root.storage == outParameter
	return p.kind == variablePlace && isLocal && !f.isBuilding(p)
}

// prepare gives the address of an out or inout argument. A local passed as out is destroyed first.
func (f *function) prepare(a *argument) *ir.Inst {
	if a.mode == types.Out {
		f.renewVariable(a.target)
	}
	address := f.address(a.target)
	if a.mode == types.Out && a.target == a.source && f.isOwned(a.typ) {
		f.drop(address, a.typ)
		if f.repr(a.typ).isValueLike() {
			f.b.Init(address, f.b.Zero(f.irType(a.typ)))
		}
	}
	return address
}

// protect copies a borrowed argument first if the call or a later argument changes it.
// It reports whether the argument is still open to changes by other names.
func (f *function) protect(a *argument, changed []*argument) (isExposed bool) {
	r := f.repr(a.typ)
	if a.isRetained() || !r.owned && (a.mode == types.ConstRef || r.pinned) {
		return false
	}
	isChanged := func(other *argument) bool { return overlaps(a.source, other.source) }
	if !f.changedSince(a.after, a.source) && !slices.ContainsFunc(changed, isChanged) || a.isLender() {
		return true
	}
	outer := f.b.Span
	f.b.Span = a.at
	if f.mayCopy(a.typ) {
		f.insertAt(a.after, func() { a.inst = f.spill(f.copyAt(a.inst, a.typ), a.typ).inst })
	} else {
		d := f.errorf(inArguments, diag.OverlappingAccess,
			"this call both borrows and changes %s, and '%s' cannot be copied", describe(a.source), a.typ)
		if i := slices.IndexFunc(changed, isChanged); i >= 0 {
			d.Notef(changed[i].at, "it is changed through this argument")
		}
		f.explainMoveOnly(d, a.typ)
		a.inst = f.spill(f.placeholder(a.typ), a.typ).inst
	}
	f.b.Span = outer
	return false
}

// isLender reports the base of a ref accessor, which must be the place itself.
func (a *argument) isLender() bool { return a.mode == types.ConstRef && a.isReceiver() }

// rejectNested reports out and inout arguments of which one lies inside another that is owned:
// the callee could destroy the inner one by assigning to the outer.
func (f *function) rejectNested(changed []*argument) {
	if len(changed) < 2 {
		return
	}
	byRoot := map[*variable][]int{}
	for i, a := range changed {
		byRoot[a.source.root] = append(byRoot[a.source.root], i)
	}
	for i, outer := range changed {
		if !f.repr(outer.source.typ).hasHooks {
			continue
		}
		for _, j := range byRoot[outer.source.root] {
			inner := changed[j]
			if i == j || takeTurns(inner, outer) || !liesInside(inner.source, outer.source) {
				continue
			}
			d := f.errorf(inCode, diag.OverlappingAccess, "this call changes %s through two arguments", describe(inner.source))
			d.Span = changed[max(i, j)].at
			d.Notef(changed[min(i, j)].at, "the other is here")
			return
		}
	}
}

// takeTurns reports two changes that need no rule: those that one argument's lambdas make, and those that lambdas make in an object.
func takeTurns(a, b *argument) bool {
	return a.through != nil && b.through != nil && (a.through == b.through || a.source.isInObject())
}

// handsBackNonEscaping reports a call whose results depend on the very places that it is given.
func (l *lowerer) handsBackNonEscaping(p *prototype) bool {
	return l.repr(p.result).nonEscaping || slices.ContainsFunc(p.params, func(param parameter) bool {
		return (param.mode == types.Out || param.mode == types.InOut) && l.repr(param.typ).nonEscaping
	})
}
