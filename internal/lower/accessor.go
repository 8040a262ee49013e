package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// An accessor is a property or subscript with its arguments evaluated.
type accessor struct {
	get, set, ref types.Ref
	args          []typed.Expr
	at            source.Span
	// changesBase says that writing through it is writing to its base.
	changesBase bool
	isConstant  bool // to derivatives
}

func (a *accessor) any() types.Ref {
	refs := [...]types.Ref{a.get, a.ref, a.set}
	return refs[slices.IndexFunc(refs[:], func(r types.Ref) bool { return r.Decl != nil })]
}

func (a *accessor) name() string { return a.any().Decl.Parent.Name }

// onlyRef returns the accessor place p with no choice but its ref accessor.
func (p *place) onlyRef() *place {
	q, a := *p, *p.accessor
	a.get, a.set = types.Ref{}, types.Ref{}
	q.accessor = &a
	return &q
}

func (f *function) accessorPlace(e *typed.Accessor, want intent) *place {
	p := f.pendingAccessor(e, want)
	if want == writing {
		return p
	}
	return f.access(p, want)
}

// pendingAccessor evaluates the operands of a property or subscript, and calls nothing.
func (f *function) pendingAccessor(e *typed.Accessor, want intent) *place {
	a := &accessor{
		get: f.table.SubstRef(e.Get, f.subst), set: f.table.SubstRef(e.Set, f.subst), ref: f.table.SubstRef(e.Ref, f.subst),
		at: e.Span(), isConstant: e.NoDiff && f.isDifferentiated(),
	}
	a.changesBase = f.changesThis(a.set) || f.changesThis(a.ref)
	p := &place{kind: accessorPlace, typ: f.typeOf(e), root: &variable{storage: elsewhere}, accessor: a}
	if e.This != nil {
		switch {
		case f.changesThis(a.get):
			want = writing
		case want == writing && !a.changesBase:
			want = reading
		}
		p.base = f.place(f.narrow(e.This), want)
		p.root = p.base.root
	}
	params, found := f.prog.Signature(a.any().Decl).Params, f.mark()
	for i, arg := range e.Args {
		if mode := params[i].Mode; mode == types.In || mode == types.Consuming {
			a.args = append(a.args, f.expression(f.pinned(f.place(f.narrow(arg), reading))))
		} else {
			a.args = append(a.args, f.expression(f.place(arg, writing)))
		}
	}
	if base := f.outlasting(p.base, found); base != p.base {
		p.base, p.root = base, base.root
	}
	return p
}

// outlasting returns p, or a copy made at a mark if an accessor lent p and the indices since have changed
// the lender, as in `rows[0][grow(rows)]`. If p is move-only, the ownership check objects.
func (f *function) outlasting(p *place, found mark) *place {
	isRevoked := func(step *place) bool {
		return step.kind == lentPlace && step.base != nil && slices.ContainsFunc(f.inst.changes[found.changes:], func(changed *place) bool {
			return anyRelated(step.base, changed, func(rest []*place, isLonger bool) bool { return isLonger && !entersObject(rest) })
		})
	}
	if p.hasStep(isRevoked) && f.mayCopy(p.typ) {
		f.insertAt(found, func() { p = f.hold(f.copyOf(p), p.typ) })
	}
	return p
}

func (f *function) changesThis(accessor types.Ref) bool {
	if accessor.Decl == nil {
		return false
	}
	this := f.prog.Signature(accessor.Decl).This
	return this != nil && (this.Mode == types.InOut || this.Mode == types.ByRef)
}

// access calls the getter or the ref accessor of p. It prefers the getter for what is cheap to hand over.
func (f *function) access(p *place, want intent) *place {
	a := p.accessor
	if a.ref.Decl == nil || a.get.Decl != nil && want == reading && !f.repr(p.typ).livesInMemory() {
		return f.hold(f.callGetter(p), p.typ)
	}
	q := *p
	q.kind, q.inst = lentPlace, f.callAccessor(p, a.ref, a.args, p.typ)
	if p.base != nil {
		q.inst = f.inStatedOrder(p.base, q.inst)
	}
	return &q
}

func (f *function) callGetter(p *place) *ir.Inst {
	if p.accessor.get.Decl == nil {
		// Changing part of a property that has only a setter starts from nothing.
		return f.defaultValue(p.typ)
	}
	return f.orUnit(f.callAccessor(p, p.accessor.get, p.accessor.args, p.typ))
}

func (f *function) callSetter(p *place, v *ir.Inst) {
	args := append(slices.Clip(p.accessor.args), f.expression(f.hold(v, p.typ)))
	f.callAccessor(p, p.accessor.set, args, f.table.Void)
}

func (f *function) callAccessor(p *place, callee types.Ref, args []typed.Expr, result *types.Type) *ir.Inst {
	outer := f.b.Span
	f.b.Span = p.accessor.at
	r := request{callee: callee, args: args, result: result, isConstant: p.accessor.isConstant}
	if p.base != nil {
		r.this = f.expression(p.base)
	}
	v := f.invoke(r)
	f.b.Span = outer
	return v
}
