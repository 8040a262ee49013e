package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/typed"
)

// writeBacks are the stores that put changed copies of properties and swizzles back, outermost first.
type writeBacks []func()

func (w writeBacks) run() {
	for _, store := range slices.Backward(w) {
		store()
	}
}

// noteChange logs that p is assigned, moved, or passed as out or inout.
func (f *function) noteChange(p *place) {
	f.inst.changes = append(f.inst.changes, p)
	f.breakPayloadLoans(p)
}

// mutable returns a place in memory whose changes reach p once the write-backs have run.
func (f *function) mutable(p *place, later *writeBacks) *place {
	switch {
	case p.kind == valuePlace:
		return f.spill(p.inst, p.typ)
	case p.kind == objectPlace && !p.base.isPath() && p.inst == nil:
		return f.found(p.base).project(objectPlace, p.typ) // so that an accessor on the way runs once
	case p.kind <= casePlace:
		return f.withMutableBase(p, later)
	case p.kind == accessorPlace && p.accessor.ref.Decl != nil && !p.isTexel():
		return f.withMutableBase(p.onlyRef(), later)
	case p.kind == accessorPlace && p.accessor.set.Decl == nil:
		return f.spill(f.consume(p), p.typ)
	}
	target := f.withMutableBase(p, later)
	return f.standIn(target, f.spill(f.consume(target), p.typ), later)
}

// standIn returns staged, a temporary whose value is to be stored in target later.
func (f *function) standIn(target, staged *place, later *writeBacks) *place {
	at := f.b.Span
	*later = append(*later, func() {
		outer := f.b.Span
		f.b.Span = at
		f.assign(target, f.consume(staged))
		f.b.Span = outer
	})
	return staged
}

// withMutableBase returns p as a part of something that is in memory.
func (f *function) withMutableBase(p *place, later *writeBacks) *place {
	if p.kind <= lentPlace || p.base == nil || p.kind == accessorPlace && !p.accessor.changesBase {
		return p
	}
	base := f.mutable(p.base, later)
	if base == p.base {
		return p
	}
	q := *p
	q.base, q.root = base, base.root
	return &q
}

// inPlace finds p for a name that changes it, which leaves no moment to write back.
func (f *function) inPlace(p *place) *place {
	var later writeBacks
	found := f.settle(f.mutable(p, &later))
	if len(later) > 0 {
		f.errorf(inCode, diag.Unsupported, "%s has no address", describe(p)).
			Helpf("a property or subscript needs a 'ref' accessor for this")
	}
	return found
}

// assign stores v in p.
func (f *function) assign(p *place, v *ir.Inst) {
	f.noteChange(p)
	var later writeBacks
	f.store(f.withMutableBase(p, &later), v)
	later.run()
}

// store puts v in a place whose base is in memory, destroying the old value.
func (f *function) store(p *place, v *ir.Inst) {
	switch {
	case p.kind == accessorPlace && p.accessor.set.Decl != nil:
		f.callSetter(p, v)
	case p.kind == accessorPlace:
		f.store(f.access(p, lending), v)
	case p.kind == bitsPlace:
		f.writeBits(p, v)
	case p.kind == convertedPlace:
		f.store(p.base, f.coerce(v, p.typ, p.base.typ))
	case p.kind == swizzlePlace || p.kind == packPlace:
		whole := f.hold(v, p.typ)
		for i, part := range f.partsOf(p) {
			f.assign(part, f.consume(f.component(whole, i)))
		}
	case p.kind == payloadPlace && !v.Type.Owned:
		f.store(p.base, f.some(p.base.typ, v))
	case !v.Type.Owned:
		f.renewVariable(p)
		f.b.Store(f.address(p), v)
	default:
		f.replace(p, v)
	}
}

func (f *function) replace(p *place, v *ir.Inst) {
	switch r := f.repr(p.typ); {
	case f.isBuilding(p):
		f.setAllFields(v)
	case p.kind == fieldPlace && f.isBuilding(p.base):
		f.setField(p.index, v)
	case f.obstacleTo(p) == nil && p.isPath():
		address := f.address(p)
		f.drop(address, p.typ)
		f.b.Init(address, v)
		f.noteDuty(p, false)
	case r.hasReference && !r.hasDeinit() && (p.isInObject() || p.root.storage >= globalVariable):
		// The release may free the object that p lies in, or run a __deinit that reads p, so it comes last.
		address := f.address(p)
		old := f.takeRaw(address)
		f.fillRaw(address, v)
		f.discard(old, p.typ)
	default:
		address := f.address(f.anchored(p, false))
		f.destroyAt(address, p.typ)
		f.b.Init(address, v).With(ir.Unchecked)
	}
}

// fill puts v in an empty variable.
func (f *function) fill(address, v *ir.Inst) {
	if v.Type.Owned {
		f.b.Init(address, v)
	} else {
		f.b.Store(address, v)
	}
}

// fillRaw puts v in raw storage.
func (f *function) fillRaw(address, v *ir.Inst) {
	if v.Type.Owned {
		f.b.Init(address, v).With(ir.Unchecked)
	} else {
		f.b.Store(address, v)
	}
}

// takeRaw gives the value at an address, which becomes raw storage.
func (f *function) takeRaw(address *ir.Inst) *ir.Inst {
	if address.Type.Elem.Owned {
		return f.b.Take(address).With(ir.Unchecked)
	}
	return f.b.Load(address)
}

// assignment lowers `x = e`: the indices in x, then e, then the search for x.
func (f *function) assignment(e *typed.Assign, want intent) *place {
	p := f.place(e.Place, writing)
	v := f.fieldOperand(e.Value)
	f.keepList(p, f.listIn(v))
	f.assign(p, f.stored(v))
	return f.assigneeOr(p, v, want)
}

// assigneeOr is the result of an assignment of v to p: a plain value is not read back.
func (f *function) assigneeOr(p *place, v *ir.Inst, want intent) *place {
	if want == reading && !v.Type.Owned && p.kind != bitsPlace {
		return f.hold(v, p.typ)
	}
	return p
}

// update lowers a compound assignment, increment or decrement.
func (f *function) update(e *typed.Update, want intent) *place {
	var later writeBacks
	target := f.place(e.Place, writing)
	p, value := f.mutable(target, &later), e.Value
	if simplified := f.withOperandEvaluated(value, e.Old); simplified != nil {
		p, value = f.settle(p), simplified
	}
	old := f.pinned(p)
	if e.Postfix && f.isOwned(p.typ) {
		old = f.hold(f.consume(old), p.typ)
	}
	lazy.Put(&f.locals, e.Old, f.lent(old))
	v := f.value(value)
	f.noteChange(target)
	f.store(p, v)
	later.run()
	if e.Postfix {
		return old
	}
	return f.assigneeOr(target, v, want)
}

// withOperandEvaluated evaluates y if e is a built-in `old op y`, and returns e with the result in its place;
// else it returns nil. As in any assignment, the right side runs before the left is found and read.
func (f *function) withOperandEvaluated(e typed.Expr, old *typed.Local) typed.Expr {
	switch e := e.(type) {
	case *typed.Convert:
		if x := f.withOperandEvaluated(e.X, old); x != nil {
			return &typed.Convert{Node: e.Node, X: x}
		}
	case *typed.Binary:
		x := e.X
		if converted, ok := x.(*typed.Convert); ok {
			x = converted.X
		}
		if v, ok := x.(*typed.Var); ok && v.Local == old {
			y := f.expression(f.hold(f.value(e.Y), f.typeOf(e.Y)))
			return &typed.Binary{Node: e.Node, Op: e.Op, X: e.X, Y: y}
		}
	}
	return nil
}

// pinned returns p for use more than once: its value now if that is small and plain, else p found.
func (f *function) pinned(p *place) *place {
	if f.repr(p.typ).livesInMemory() {
		return f.settle(p)
	}
	return f.hold(f.read(p), p.typ)
}

// lent returns a settled place as a name that borrows it sees it: one that nothing moves out of.
func (f *function) lent(p *place) *place {
	if p.kind != variablePlace {
		return p
	}
	view := p.project(viewPlace, p.typ)
	view.inst = f.address(p)
	return view
}
