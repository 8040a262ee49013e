package lower

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// zeroDifferential gives the zero of the differential of a t.
func (f *function) zeroDifferential(t *types.Type) *ir.Inst {
	d := f.differential(t)
	switch {
	case d.Structural && !f.repr(d.Type).needsInit || d.Flow == typed.PointerFlow || t.IsExistential():
		return f.b.Zero(f.irType(d.Type))
	case d.Zero.Decl != nil:
		return f.invoke(request{callee: d.Zero, result: d.Type, isConstant: true})
	}
	var parts []*ir.Inst
	for i := range f.differentialFields(f.laidOut(t), d) {
		parts = append(parts, f.zeroDifferential(f.repr(t).parts[i]))
	}
	return f.assemble(d.Type, parts)
}

// clearDifferential makes that of a t zero. A list keeps its storage, which the next step of an optimizer needs again.
func (f *function) clearDifferential(t *types.Type, p *place) {
	if isList(t) {
		f.setCount(p, f.b.Int(scalar.Int64, 0))
	} else {
		f.assign(p, f.zeroDifferential(t))
	}
}

// zeroer returns the Zero of a type's ir.Tangent.
func (l *lowerer) zeroer(t *types.Type, d *typed.Differential) *instance {
	return l.glue(instanceKey{role: zeroGlue, subject: t}, "dzero", prototype{result: d.Type}, func(f *function) {
		f.returnValue(func() *ir.Inst { return f.zeroDifferential(t) })
	})
}

// adder returns the Add of a type's ir.Tangent.
func (l *lowerer) adder(t *types.Type, d *typed.Differential) *instance {
	proto := prototype{params: []parameter{{typ: d.Type, mode: types.InOut}, {typ: d.Type, mode: types.ConstRef}}, result: l.table.Void}
	return l.glue(instanceKey{role: addGlue, subject: t}, "dadd", proto, func(f *function) {
		f.returnValue(func() *ir.Inst {
			sum, term := f.forwarded(0), f.forwarded(1)
			f.addDifferentials(t, sum, term)
			return nil
		})
	})
}

// addDifferentials adds term to sum by the `dadd` of a t.
func (f *function) addDifferentials(t *types.Type, sum, term *place) {
	d := f.differential(t)
	switch {
	case f.irType(t).IsNumeric():
		f.assign(sum, f.b.Binary(scalar.Add, f.read(sum), f.read(term)))
		return
	case d.Add.Decl == nil:
		for i, j := range f.differentialFields(f.laidOut(t), d) {
			f.addDifferentials(f.repr(t).parts[i], f.field(sum, j), f.field(term, j))
		}
		return
	case f.needsFit(d.Type, raising):
		term = f.spill(f.copyOf(term), d.Type)
		f.raiseFlags(sum)
		f.raiseFlags(term)
	}
	if isList(t) && f.prog.Differential(t) != nil && !f.isDifferentiated() {
		f.runCore("__accumulate", t, sum, term)
		return
	}
	f.assign(sum, f.invoke(request{callee: d.Add, args: f.expressions(f.lent(sum), term), result: d.Type}))
}

// reacher returns the Reach of an ir.Buffer whose tangent is the given list.
func (l *lowerer) reacher(list *types.Type) *instance {
	proto := prototype{
		params: []parameter{{typ: list, mode: types.InOut}, {typ: l.table.Scalar(scalar.Int64)}},
		result: l.repr(list).fields[l.repr(list).fieldIndex("elements")].Type,
	}
	return l.glue(instanceKey{role: reachGlue, subject: list, differentiated: true}, "reach", proto, func(f *function) {
		b, self, count := f.b, f.forwarded(0), f.params[1]
		b.When(b.Binary(scalar.Lt, f.countOfElements(self), count), func() {
			f.fullStatement(func() { f.setCount(self, count) })
		})
		b.Return(b.Load(f.fieldNamed(self.inst, f.repr(list), "elements")))
	})
}

// existentialArithmetic makes a call of `dzero` or `dadd` of an interface type, for which no value says which type is meant.
// The zero holds nothing.
func (f *function) existentialArithmetic(r *request) (*ir.Inst, bool) {
	owner := interfaceOf(r.callee.Decl)
	if r.this != nil || owner == nil || !owner.Is(types.Builtin) || owner.Name != "IDifferentiable" || !r.callee.Args()[0].IsExistential() {
		return nil, false
	}
	t := r.result
	if len(r.args) == 0 {
		return f.b.Zero(f.irType(t)), true
	}
	key := instanceKey{role: unionSumGlue, subject: t, differentiated: f.isDifferentiated() && !r.isConstant}
	sum := f.glue(key, "dadd", prototype{params: []parameter{{typ: t}, {typ: t}}, result: t}, func(g *function) {
		a, b := g.forwarded(0), g.forwarded(1)
		g.switchOnCase(a, everyType, func() { g.b.Return(g.copyOf(b)) }, func(held *place) {
			g.b.When(g.compareCase(scalar.Eq, b.inst, noCase), func() { g.b.Return(g.copyOf(a)) })
			g.returnValue(func() *ir.Inst {
				return g.invoke(request{callee: g.prog.Differential(held.typ).Add, args: g.expressions(held, b), result: t})
			})
		})
	})
	return f.callInstance(sum, r.args, nil, r.flags()), true
}
