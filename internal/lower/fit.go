package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/types"
)

// Inside a derivative a tangent keeps only its numbers: a list has any length, a union may hold nothing, and the flag of
// a plain Optional and the size of a span mean nothing. Where the program can see a differential, it has the shape of its primal.

// A fitting is a way to give a differential its shape.
type fitting uint8

const (
	// importing is for one that the program supplies, in which a span that is too short stops the program.
	importing fitting = iota
	exporting
	// raising needs no primal. It only makes each plain Optional hold its value.
	raising
)

// needsFit reports whether the differential of a t may have the wrong shape.
func (l *lowerer) needsFit(t *types.Type, how fitting) bool {
	return l.holdsShape(t, func(t *types.Type) bool {
		if how == raising {
			return t.IsExistential() || t.Kind == types.Optional && !l.isOwned(t)
		}
		return t.IsExistential() || t.Kind == types.Optional || isList(t) || isSpan(t)
	}, map[*types.Type]bool{})
}

func (l *lowerer) holdsShape(t *types.Type, matches func(*types.Type) bool, seen map[*types.Type]bool) bool {
	if t.Kind <= types.Matrix || seen[t] || !l.hasTangent(t) {
		return false
	}
	seen[t] = true
	return matches(t) || slices.ContainsFunc(l.heldBy(l.repr(t)), func(part *types.Type) bool { return l.holdsShape(part, matches, seen) })
}

func (f *function) raiseFlags(differential *place) { f.fit(raising, nil, differential) }

// fit gives the differential in one place the shape of the primal in another.
func (f *function) fit(how fitting, primal, differential *place) {
	t, params := differential.typ, []parameter{{typ: differential.typ, mode: types.InOut}}
	if how != raising {
		t, params = primal.typ, append(params, parameter{typ: primal.typ, mode: types.ConstRef})
	}
	if !f.needsFit(t, how) {
		return
	}
	key := instanceKey{role: fitGlue, subject: t, target: f.table.Const(int64(how)), differentiated: f.isDifferentiated()}
	fitter := f.glue(key, "fit", prototype{params: params, result: f.table.Void}, func(g *function) {
		g.fitBody(how, g.forwarded(len(params)-1), g.forwarded(0))
	})
	args := []*ir.Inst{f.address(differential)}
	if how != raising {
		args = append(args, f.address(primal))
	}
	f.noteChange(differential)
	f.b.Call(f.use(fitter), args...)
}

func (f *function) fitBody(how fitting, primal, differential *place) {
	t := primal.typ
	if t.IsExistential() {
		f.switchOnCase(primal, f.hasTangent, func() { f.b.Return(nil) }, func(held *place) {
			f.returnValue(func() *ir.Inst {
				f.fit(how, held, f.caseOrZero(differential, held.typ))
				return nil
			})
		})
		return
	}
	f.returnValue(func() *ir.Inst {
		switch {
		case isList(t):
			f.fitList(how, primal, differential)
		case isSpan(t):
			f.fitSpan(how, primal, differential)
		case t.Kind == types.Optional:
			f.fitOptional(how, primal, differential)
		case t.Kind == types.Array:
			f.count(0, length(t), func(i *ir.Inst) {
				f.fit(how, f.borrowed(f.b.Element(primal.inst, i), t.Elem(), ""), f.pointee(f.b.Element(differential.inst, i), differential.typ.Elem()))
			})
		default:
			for i, j := range f.differentialFields(f.laidOut(t), f.differential(t)) {
				f.fit(how, f.field(primal, i), f.field(differential, j))
			}
		}
		return nil
	})
}

// caseOrZero returns the differential of a t that a union holds, after storing a zero there if it holds no such thing.
func (f *function) caseOrZero(union *place, t *types.Type) *place {
	held := union.project(casePlace, f.differential(t).Type)
	held.index = f.caseOf(union.typ, held.typ)
	f.b.When(f.compareCase(scalar.Ne, f.address(union), held.index), func() {
		f.fullStatement(func() { f.assign(union, f.erase(f.zeroDifferential(t), held.typ, union.typ)) })
	})
	return held
}

func (f *function) fitList(how fitting, primal, differential *place) {
	b, count := f.b, f.countOfElements(primal)
	if how != raising {
		f.setCount(differential, count)
	}
	if !f.needsFit(primal.typ.Elem(), how) {
		return
	}
	loop := b.Loop([]*ir.Inst{f.index(0)})
	f.inRegion(loop.Regions()[0], func() {
		i := b.Region.Params[0]
		element := func(list *place) *place {
			return f.pointee(b.Offset(b.Load(f.fieldNamed(list.inst, f.repr(list.typ), "elements")), i), list.typ.Elem())
		}
		b.When(b.Binary(scalar.Eq, i, count), func() { b.Exit(loop) })
		f.fit(how, element(primal), element(differential))
		b.Continue(loop, b.Binary(scalar.Add, i, f.index(1)))
	})
}

func (f *function) countOfElements(list *place) *ir.Inst {
	return f.b.Load(f.fieldNamed(list.inst, f.laidOut(list.typ), "used"))
}

// setCount cuts a list of differentials short, or pads it with zeros.
func (f *function) setCount(list *place, count *ir.Inst) {
	f.runCore("__setCount", list.typ, list, f.hold(count, f.table.Scalar(scalar.Int64)))
}

func (f *function) fitSpan(how fitting, primal, differential *place) {
	size := func(span *place) *ir.Inst { return f.fieldNamed(span.inst, f.laidOut(span.typ), "size") }
	if how == importing {
		f.trapIf(f.b.Binary(scalar.Lt, f.b.Load(size(differential)), f.b.Load(size(primal))), "a span has fewer differentials than elements")
	}
	f.b.Store(size(differential), f.b.Load(size(primal)))
}

func (f *function) fitOptional(how fitting, primal, differential *place) {
	isPlain, isPresent := !f.isOwned(differential.typ), f.hasValue(primal)
	if how == raising && isPlain {
		isPresent = f.b.Bool(true)
	}
	f.choose(isPresent, func() *ir.Inst {
		if isPlain {
			f.b.Store(f.b.Field(differential.inst, optionalHasValue), f.b.Bool(true))
		} else {
			f.b.When(f.b.Unary(scalar.Not, f.hasValue(differential)), func() {
				f.assign(differential, f.some(differential.typ, f.zeroDifferential(primal.typ.Elem())))
			})
		}
		f.fit(how, f.payload(primal, trusted), f.payload(differential, trusted))
		return nil
	}, func() *ir.Inst {
		f.assign(differential, f.b.Zero(f.irType(differential.typ)))
		return nil
	})
}
