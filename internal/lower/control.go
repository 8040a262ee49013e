package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/types"
)

// A label is the point after a structured instruction.
type label struct {
	inst    *ir.Inst
	reached bool
	// assigned holds the fields that an initializer has assigned on every way here.
	assigned fieldSet
}

// newLabel returns the label of a Block that enclose has yet to put anywhere.
func (f *function) newLabel() *label {
	return &label{inst: f.b.New(ir.OpBlock, f.b.Types.Void())}
}

func (f *function) exit(to *label, results ...*ir.Inst) {
	if to.reached {
		to.assigned = to.assigned.intersect(f.assigned)
	} else {
		to.reached, to.assigned = true, f.assigned
	}
	f.b.Exit(to.inst, results...)
}

// fallTo exits to a label, unless control has already left.
func (f *function) fallTo(to *label) {
	if !f.b.Terminated() {
		f.exit(to)
	}
}

// arrive goes on after a label's instruction.
func (f *function) arrive(at *label) {
	if f.assigned = at.assigned; !at.reached {
		f.b.Unreachable()
	}
}

// scopeState is what the end of a scope puts back.
type scopeState struct {
	hasCleanups bool
	deferred    int
}

// scoped runs emit as a scope, and reports whether that has cleanups.
func (f *function) scoped(emit func()) bool {
	outer, duties, loans, captives := f.scope, len(f.duties), len(f.payloadLoans), len(f.captiveOrder)
	f.scope = scopeState{deferred: len(f.deferred)}
	emit()
	inner := f.scope
	f.scope, f.duties, f.payloadLoans = outer, f.duties[:duties], f.payloadLoans[:loans]
	for _, v := range f.captiveOrder[captives:] {
		delete(f.captives, v)
	}
	f.captiveOrder = f.captiveOrder[:captives]
	if f.inDefer == 0 {
		for _, v := range f.deferred[inner.deferred:] {
			v.deferredUses--
		}
		f.deferred = f.deferred[:inner.deferred]
	}
	return inner.hasCleanups
}

// inRegion fills a child region, which is a scope and one of several ways that control may go.
func (f *function) inRegion(r *ir.Region, emit func()) {
	assigned := f.assigned
	f.b.In(r, func() { f.scoped(emit) })
	f.assigned = assigned
}

// inScope runs emit as a scope that ends at a label, which may be nil. It costs a Block only if it needs one.
func (f *function) inScope(end *label, emit func()) {
	start := len(f.b.Region.Insts)
	if hasCleanups := f.scoped(emit); !hasCleanups && (end == nil || !end.reached) {
		return
	}
	if end == nil {
		end = f.newLabel()
	}
	f.fallTo(end)
	f.enclose(start, end, nil)
}

// enclose moves the instructions from start on, which end in a terminator, into a label's Block after a prologue.
func (f *function) enclose(start int, end *label, prologue []*ir.Inst) {
	outer := f.b.Region
	end.inst.AddRegion().Insts = slices.Concat(prologue, outer.Insts[start:])
	outer.Insts = append(outer.Insts[:start], end.inst)
	f.arrive(end)
}

// collecting runs emit, and returns the declarations of the temporaries that it makes.
func (f *function) collecting(emit func()) []*ir.Inst {
	outer := f.temporaries
	f.temporaries = nil
	emit()
	made := f.temporaries
	f.temporaries = outer
	return made
}

// fullExpression gives what compute does, which may be nil, once its temporaries are dead. They are
// all declared up front, empty, so that any way out destroys just those that were made.
func (f *function) fullExpression(compute func() *ir.Inst) *ir.Inst {
	var v *ir.Inst
	start, duties, retains := len(f.b.Region.Insts), len(f.duties), len(f.retains)
	temporaries := f.collecting(func() { v = compute() })
	f.closeRetains(retains)
	if len(temporaries) == 0 {
		return v
	}
	f.duties = f.duties[:duties+len(slices.DeleteFunc(f.duties[duties:], func(d duty) bool { return d.of.storage == temporary }))]
	end := f.newLabel()
	if v == nil || v.Op == ir.OpConst {
		f.fallTo(end)
		f.enclose(start, end, temporaries)
		if v == nil {
			return nil
		}
		return f.b.Const(v.Type.Scalar, scalar.Bits(v.Imm))
	}
	f.exit(end, v)
	f.enclose(start, end, temporaries)
	return f.b.AddResult(end.inst, v.Type)
}

// fullStatement runs emit as a full expression with no value. It may leave the region.
func (f *function) fullStatement(emit func()) {
	f.fullExpression(func() *ir.Inst { emit(); return nil })
}

// temporary makes an empty place that lasts as long as the full expression.
func (f *function) temporary(t *types.Type) *place {
	it := f.irType(t)
	if !it.Owned {
		return f.variable(temporary, f.b.Var(it, ""), t, "")
	}
	slot := f.b.New(ir.OpVar, f.b.Types.Pointer(it)).With(ir.Temporary)
	f.temporaries = append(f.temporaries, slot, f.dropLater(slot, t))
	return f.variable(temporary, slot, t, "")
}

// dropLater returns a Defer, in no region yet, that destroys what a tracked place holds.
func (f *function) dropLater(address *ir.Inst, t *types.Type) *ir.Inst {
	cleanup := f.b.New(ir.OpDefer, f.b.Types.Void())
	f.b.In(cleanup.AddRegion(), func() {
		f.drop(address, t)
		f.b.Exit(cleanup)
	})
	return cleanup
}

// A mark is a point in the current region and full expression, and the lengths that the logs had there.
type mark struct {
	insts, temporaries     int
	changes, calls, throws int
}

func (f *function) mark() mark {
	return mark{len(f.b.Region.Insts), len(f.temporaries), len(f.inst.changes), len(f.inst.calls), f.throws}
}

// insertAt runs emit as if at an earlier point. It spoils the marks after that point.
func (f *function) insertAt(m mark, emit func()) {
	r := f.b.Region
	insts, temporaries := slices.Clone(r.Insts[m.insts:]), slices.Clone(f.temporaries[m.temporaries:])
	r.Insts, f.temporaries = r.Insts[:m.insts], f.temporaries[:m.temporaries]
	emit()
	r.Insts, f.temporaries = append(r.Insts, insts...), append(f.temporaries, temporaries...)
}

// choose gives the result of one of two arms, which both give a value or both nil.
func (f *function) choose(cond *ir.Inst, then, otherwise func() *ir.Inst) *ir.Inst {
	if bits, ok := cond.Bits(); ok && bits != 0 {
		return then()
	} else if ok {
		return otherwise()
	}
	end := &label{inst: f.b.If(cond)}
	var last *ir.Inst
	for i, arm := range [...]func() *ir.Inst{then, otherwise} {
		f.inRegion(end.inst.Regions()[i], func() {
			if last = arm(); last != nil {
				f.exit(end, last)
			} else {
				f.fallTo(end)
			}
		})
	}
	if f.arrive(end); last == nil {
		return nil
	}
	return f.b.AddResult(end.inst, last.Type)
}

// count runs body for each index from begin up to end.
func (f *function) count(begin, end int, body func(i *ir.Inst)) {
	if begin >= end {
		return
	}
	b := f.b
	loop := b.Loop([]*ir.Inst{f.index(begin)})
	f.inRegion(loop.Regions()[0], func() {
		i := b.Region.Params[0]
		body(i)
		next := b.Binary(scalar.Add, i, f.index(1))
		b.When(b.Binary(scalar.Eq, next, f.index(end)), func() { b.Exit(loop) })
		b.Continue(loop, next)
	})
}

// trapIf stops the program if cond holds.
func (f *function) trapIf(cond *ir.Inst, message string) {
	if bits, ok := cond.Bits(); !ok || bits != 0 {
		f.b.When(cond, func() { f.b.Trap(message) })
	}
}

// trap stops the program in the middle of an expression, whose other code still needs somewhere to go.
func (f *function) trap(message string) {
	f.lastTrap = f.b.Block()
	f.b.In(f.lastTrap.Regions()[0], func() { f.b.Trap(message) })
}
