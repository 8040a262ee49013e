package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// consume gives the value in p where one is needed: a temporary moves, a move-only variable moves, and the rest is copied.
func (f *function) consume(p *place) *ir.Inst {
	switch {
	case !f.isOwned(p.typ):
		return f.read(p)
	case p.kind == accessorPlace && p.accessor.get.Decl != nil:
		return f.callGetter(p)
	case p.kind == accessorPlace:
		return f.consume(f.access(p, reading))
	case p.kind > bitsPlace:
		return f.gather(p, f.consume)
	case f.obstacleTo(p) == nil && (p.root.storage == temporary || f.isMoveOnly(p.typ)):
		return f.take(p)
	case f.mayCopy(p.typ):
		return f.copyOf(p)
	}
	d := f.errorf(inArguments, diag.CopyOfMoveOnly, "cannot copy %s: '%s' is move-only", describe(p), p.typ)
	why, help := f.explainObstacle(f.obstacleTo(p))
	f.explainMoveOnly(d.Helpf("nor can it be moved out of %s; %s", why, help), p.typ)
	return f.placeholder(p.typ)
}

// move gives the value in p and leaves p empty.
func (f *function) move(p *place) *ir.Inst {
	switch {
	case !f.isOwned(p.typ):
		return f.read(p)
	case p.kind == swizzlePlace || p.kind == packPlace:
		return f.gather(p, f.move)
	}
	if obstacle := f.obstacleTo(p); obstacle != nil {
		why, help := f.explainObstacle(obstacle)
		f.errorf(inCode, diag.CannotMoveOut, "cannot move %s out of %s", describe(p), why).Helpf("%s", help)
		return f.placeholder(p.typ)
	}
	return f.take(p)
}

// obstacleTo returns the step on the way to p that forbids emptying it, or nil.
func (f *function) obstacleTo(p *place) *place {
	if p.kind == payloadPlace || p.kind == casePlace {
		p = p.base
	}
	for p.kind == fieldPlace && !f.repr(p.base.typ).hasDeinit() && !p.base.typ.IsClass() {
		p = p.base
	}
	if p.kind == variablePlace && p.root.storage < borrowedParameter {
		return nil
	}
	return p
}

func (f *function) explainObstacle(p *place) (what, help string) {
	const useExchange = "use 'swap' or 'exchange' from 'std' to leave another value in its place"
	switch {
	case p.kind == fieldPlace && p.base.typ.IsClass():
		return "an object", useExchange
	case p.kind == fieldPlace:
		return "'" + p.base.typ.String() + "', whose '__deinit' needs every field", useExchange
	case p.kind == elementPlace:
		return "an array", useExchange
	case p.kind == lentPlace || p.kind == accessorPlace:
		return "what an accessor lends", useExchange
	case p.kind != variablePlace:
		return "a borrow", useExchange
	case p.root.storage == borrowedParameter:
		return "a borrowed parameter", f.howToConsume(p.root.name)
	case p.root.storage == globalVariable:
		return "a global", useExchange
	case p.root.name != "":
		return "a capture by reference", useExchange
	}
	return "what a pointer points to", "use 'moveFrom' or 'exchange' from 'std'"
}

// howToConsume says what would let the current function keep one of its parameters.
func (f *function) howToConsume(parameter string) string {
	switch d := f.inst.key.ref.Decl; {
	case d == nil || f.inst.fn.Builtin || d.Kind == types.CopyDecl:
		return "give its type a '__copy'"
	case parameter == "this":
		return "mark the method '[consuming]' to take 'this' from the caller"
	case d.Kind == types.SetDecl:
		return "write 'set(__consuming T " + parameter + ")' to take it from the caller"
	}
	return "declare '" + parameter + "' '__consuming' to take it from the caller"
}

// take empties a place that nothing forbids emptying. Taking a payload uses up the whole optional or existential.
func (f *function) take(p *place) *ir.Inst {
	if p.kind != payloadPlace && p.kind != casePlace {
		f.noteChange(p)
		f.noteDuty(p, true)
		return f.b.Take(f.address(p))
	}
	v := f.takeRaw(f.address(p))
	f.b.Forget(f.take(p.base))
	return v
}

// mayCopy logs a wish to copy a t, and reports whether that is possible.
func (f *function) mayCopy(t *types.Type) bool {
	if f.repr(t).hasHooks {
		f.inst.copied = append(f.inst.copied, t)
	}
	return f.isCopyable(t)
}

// copyOf gives a copy of the value in p, whose type is copyable.
func (f *function) copyOf(p *place) *ir.Inst {
	if !f.isOwned(p.typ) {
		return f.read(p)
	}
	if !isCounted(p.typ) {
		p = f.anchored(p, false) // a __copy may run
	}
	return f.copyAt(f.address(p), p.typ)
}

func (f *function) copyAt(address *ir.Inst, t *types.Type) *ir.Inst {
	if !f.isOwned(t) {
		return f.b.Load(address)
	}
	f.use(f.copier(f.laidOut(t)))
	if f.isDifferentiated() && f.copiesByUser(t, map[*types.Type]bool{}) {
		return f.b.Call(f.use(f.differentiatedCopier(f.repr(t))), address)
	}
	return f.b.Copy(address)
}

// drop destroys what a tracked place holds, if anything.
func (f *function) drop(address *ir.Inst, t *types.Type) {
	f.use(f.destructor(f.laidOut(t)))
	f.b.Drop(address)
	f.announceDestruction(t)
}

// destroyAt destroys the value in an untracked place.
func (f *function) destroyAt(address *ir.Inst, t *types.Type) {
	if f.isOwned(t) {
		f.use(f.destructor(f.laidOut(t)))
		f.b.Destroy(address).With(ir.Unchecked)
		f.announceDestruction(t)
	}
}

// discard ends the value v now.
func (f *function) discard(v *ir.Inst, t *types.Type) {
	if v.Type.Owned {
		f.use(f.destructor(f.laidOut(t)))
		f.b.Destroy(v)
		f.announceDestruction(t)
	}
}

func (f *function) moveExpression(e *typed.Move) *ir.Inst {
	p := f.place(e.X, reading)
	v := f.move(p)
	f.moveToken(p)
	if !e.Forget {
		return v
	}
	if v.Type.Owned {
		f.b.Forget(v)
	}
	return nil
}

// leavingValue gives a returned or thrown value. A local that it names, perhaps to wrap it, moves
// if it was declared after the first outlived variables and no pending defer uses it.
func (f *function) leavingValue(e typed.Expr, outlived int) *ir.Inst {
	if v := f.wrappedVar(e); v != nil {
		p := f.locals[v.Local]
		if p != nil && p.kind == variablePlace && p.root.storage == localVariable && p.root.order > outlived && p.root.deferredUses == 0 {
			f.leaving = v
		}
	}
	v := f.value(e)
	f.leaving = nil
	return v
}

// wrappedVar returns the variable that e is, but for implicit conversions that keep its value.
func (f *function) wrappedVar(e typed.Expr) *typed.Var {
	switch e := e.(type) {
	case *typed.Var:
		return e
	case *typed.Erase:
		return f.wrappedVar(e.X)
	case *typed.Coerce:
		return f.wrappedVar(e.X)
	case *typed.Convert:
		return f.wrappedVar(e.X)
	case *typed.Make:
		if len(e.Parts) == 1 && f.typeOf(e).Kind == types.Optional {
			return f.wrappedVar(e.Parts[0])
		}
	}
	return nil
}
