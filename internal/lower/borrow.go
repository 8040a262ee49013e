package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/typed"
)

// These statements name a place without copying it: `__borrow`, `__inout`, the parts of a for-in loop, and `if (let ...)`.

// alias names a place. If that lies in a temporary, or is a span for a loop to walk, the expression's temporaries live to the end of the scope.
func (f *function) alias(s *typed.Alias) {
	start, retains := f.mark(), len(f.retains)
	var p *place
	temporaries := f.collecting(func() {
		x := f.narrow(s.X)
		if s.Local.Mutable {
			p = f.inPlace(f.place(x, writing))
		} else {
			p = f.settle(f.place(x, reading))
		}
	})
	if p.kind == valuePlace {
		lazy.Put(&f.locals, s.Local, f.hold(p.inst, p.typ))
	} else if name := f.nameView(s.Local, p, p.inst); s.Local.Mutable {
		name.With(ir.Mutable)
	}
	if s.Walked && p.kind != valuePlace {
		f.locals[s.Local].inst.With(ir.Temporary)
	}
	f.watchPayload(f.locals[s.Local])
	f.bindLocal(s.Local, f.locals[s.Local])
	if len(temporaries) == 0 {
		return
	}
	f.scope.hasCleanups = true
	f.b.Region.Insts = slices.Insert(f.b.Region.Insts, start.insts, temporaries...)
	if storage := p.root.storage; storage != temporary && storage != elsewhere && (!s.Walked || !f.repr(p.typ).nonEscaping) {
		f.dropAllBut(temporaries, f.retains[retains:])
	}
}

// dropAllBut destroys temporaries now, except those that keep an object alive.
func (f *function) dropAllBut(temporaries []*ir.Inst, retains []*snapshot) {
	for _, in := range slices.Backward(temporaries) {
		if in.Op == ir.OpVar && !slices.ContainsFunc(retains, func(s *snapshot) bool { return s.copy == in }) {
			f.b.Drop(in)
		}
	}
}

// nameView binds a local to the place p, which is at address, and returns the OpBorrow.
func (f *function) nameView(local *typed.Local, p *place, address *ir.Inst) *ir.Inst {
	name := f.b.Borrow(address, local.Name)
	name.Span = local.Span
	lazy.Put(&f.locals, local, &place{kind: viewPlace, typ: p.typ, root: p.root, base: p, inst: name})
	return name
}

// ifLet is one full expression, so that a temporary operand lives through the branch.
func (f *function) ifLet(s *typed.If) {
	f.fullStatement(func() {
		if x := f.moveOnlyCast(s.Cond); x != nil {
			p := f.settle(f.place(x, reading))
			f.inScope(nil, func() { f.withPayload(s, p, p) })
			return
		}
		optional := f.place(s.Cond, reading)
		if !isCounted(optional.typ) {
			optional = f.anchored(optional, false)
		}
		optional = f.found(optional)
		f.branch(f.hasValue(optional), s.Hint, func() { f.withPayload(s, optional, f.payload(optional, trusted)) }, s.Else)
	})
}

// moveOnlyCast returns x if e is `x as T` and x is known to be a T that cannot be copied, so that only a borrow will do.
func (f *function) moveOnlyCast(e typed.Expr) typed.Expr {
	if cast, ok := e.(*typed.As); ok {
		if x, t := f.narrow(cast.X), f.typeOf(e).Elem(); f.typeOf(x) == t && f.isMoveOnly(t) {
			return x
		}
	}
	return nil
}

// withPayload lowers the branch of an if-let, which borrows the payload unless it may change the optional.
func (f *function) withPayload(s *typed.If, optional, payload *place) {
	t := payload.typ
	if !f.isOwned(t) || s.Binding.Changed && s.Binding.Mutable {
		lazy.Put(&f.locals, s.Binding, f.localHolding(s.Binding, t, f.consume(payload)))
		f.statements(s.Then.Stmts)
		return
	}
	if t.IsClass() {
		f.withReference(s, optional, payload)
		return
	}
	address := f.address(payload)
	start := f.mark()
	name := f.nameView(s.Binding, payload, address)
	f.statements(s.Then.Stmts)
	if !f.changedSince(start, optional) {
		if guard := f.hookedSnapshot(payload, address, start, f.mark()); guard != nil {
			name.Args[0] = guard.copy
		}
		return
	}
	f.insertAt(start, func() {
		if !f.mayCopy(t) {
			f.explainMoveOnly(f.errorf(inArguments, diag.OverlappingAccess,
				"this branch changes %s while '%s' borrows its value, and '%s' cannot be copied", describe(optional), s.Binding.Name, t), t)
			name.Args[0] = f.localHolding(s.Binding, t, f.placeholder(t)).inst
			return
		}
		name.Args[0] = f.localHolding(s.Binding, t, f.copyAt(address, t)).inst
	})
}

// withReference is withPayload for a class. The reference is retained, and if the branch changes
// the optional then that copy is a variable in its own right, for spans of the object to depend on.
func (f *function) withReference(s *typed.If, optional, payload *place) {
	kept, name := f.steady(payload), s.Binding.Name
	lazy.Put(&f.locals, s.Binding, f.borrowed(f.b.Borrow(kept, name), payload.typ, name))
	start := f.mark()
	f.statements(s.Then.Stmts)
	if kept.Op == ir.OpVar && f.changedSince(start, optional) {
		kept.SetText(name)
		kept.Flags &^= ir.Temporary
	}
}
