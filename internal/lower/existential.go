package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// narrow returns e as an expression of its most exact type: without conversions to an existential or an unsized array.
func (f *function) narrow(e typed.Expr) typed.Expr {
	switch x := e.(type) {
	case *typed.Erase:
		return f.narrow(x.X)
	case *typed.Convert:
		if f.keepsType(x) {
			return f.narrow(x.X)
		}
	case *typed.Var:
		if p := f.locals[x.Local]; p != nil && (p.narrowed || p.typ.Kind == types.Array) {
			return &evaluated{typed.Node{T: p.typ, At: x.Span()}, f.lookup(x.Local)}
		}
	}
	return e
}

// unpacked is an operand whose parameter has a concrete type that the operand should hold.
type unpacked struct {
	typed.Node
	from typed.Expr
	mode types.Mode
}

// adapt returns an operand as its parameter's type, which specialization or dispatch may have changed.
func (f *function) adapt(e typed.Expr, param parameter) typed.Expr {
	if f.typeOf(e) == param.typ && !param.typ.IsUnsized() {
		return e
	}
	e = f.narrow(e)
	node := typed.Node{T: param.typ, At: e.Span()}
	switch t := f.typeOf(e); {
	case t == param.typ:
		return e
	case param.typ.IsExistential() && (param.mode == types.In || param.mode >= types.ConstRef):
		return &typed.Erase{Node: node, X: e}
	}
	return &unpacked{node, e, param.mode}
}

// unpack returns p as a place of type t.
func (f *function) unpack(p *place, t *types.Type, mode types.Mode) *place {
	switch {
	case t.IsUnsized():
		return f.pointee(f.address(p), t)
	case !p.typ.IsExistential() || t.IsExistential() || mode == types.Out:
		return p.project(convertedPlace, t)
	}
	held := p.project(casePlace, t)
	held.index, held.check = f.caseOf(p.typ, t), checked
	return held
}

// coerce consumes v and gives it as another type, which differs in what is known of an existential inside it.
func (f *function) coerce(v *ir.Inst, from, to *types.Type) *ir.Inst {
	switch held, target := f.irType(from), f.irType(to); {
	case held == target:
		return v
	case from.IsExistential() && to.IsExistential():
		return f.b.Call(f.use(f.upcast(from, to)), v)
	case to.IsExistential():
		return f.erase(v, from, to)
	case from.IsExistential():
		return f.consume(f.unpack(f.hold(v, from), to, types.In))
	case held.IsNumeric() && target.IsNumeric():
		return f.convert(v, target)
	case from.Kind == types.Optional && to.Kind == types.Optional:
		return f.mapOptional(f.hold(v, from), to, func(payload *place) *ir.Inst {
			return f.coerce(f.consume(payload), from.Elem(), to.Elem())
		})
	case from.Kind == types.Tuple && to.Kind == types.Tuple && held.Parts() == target.Parts():
		return f.coerceParts(f.hold(v, from), to)
	case isPair(from) && from.Decl == to.Decl:
		return f.coercePair(f.spill(v, from), to)
	case from.Kind == to.Kind && from.Decl == to.Decl && (hasExistentialArgument(from) || hasExistentialArgument(to)):
		f.errorf(inCode, diag.Unsupported, "a '%s' cannot become a '%s' in a call through an interface", from, to)
	case to.IsUnsized():
		f.errorf(inCode, diag.Unsupported, "a call cannot give an array of unknown length")
	default:
		f.trap("expected a '" + to.String() + "', but the interface-typed value holds a '" + from.String() + "'")
	}
	f.discard(v, from)
	return f.placeholder(to)
}

// coerceParts is coerce for each part of a temporary tuple or pair.
func (f *function) coerceParts(whole *place, to *types.Type) *ir.Inst {
	var parts []*ir.Inst
	for i, t := range f.repr(to).parts {
		part := f.field(whole, i)
		parts = append(parts, f.coerce(f.consume(part), part.typ, t))
	}
	return f.assemble(to, parts)
}

func hasExistentialArgument(t *types.Type) bool {
	return slices.ContainsFunc(t.Args, (*types.Type).IsExistential)
}

func (f *function) erase(v *ir.Inst, from, to *types.Type) *ir.Inst {
	if f.mayCopy(from) {
		return f.b.Pack(f.irType(to), f.caseOf(to, from), v)
	}
	d := f.errorf(inArguments, diag.CopyOfMoveOnly, "cannot store a move-only '%s' %s", from, describeErasure(to))
	f.explainMoveOnly(d.Helpf("an interface-typed value can be copied, so what it holds must be copyable"), from)
	f.discard(v, from)
	return f.placeholder(to)
}

func describeErasure(to *types.Type) string {
	if to.Kind == types.Conjunction && len(to.Args) == 0 {
		return "in a value whose type only the running program knows"
	}
	return "in a value of type '" + to.String() + "'"
}

// upcast returns the function that moves what one existential holds into another.
func (f *function) upcast(from, to *types.Type) *instance {
	key := instanceKey{role: upcastGlue, subject: from, target: to, differentiated: f.isDifferentiated()}
	return f.glue(key, "upcast", unary(from, types.Consuming, to), func(g *function) {
		operand := g.localHolding(&typed.Local{Name: "value"}, from, g.params[0])
		g.switchOnCase(operand, func(t *types.Type) bool { return g.holds(t, to) && g.isStorable(t) },
			func() { g.b.Return(g.b.Zero(g.irType(to))) },
			func(held *place) { g.b.Return(g.erase(g.move(held), held.typ, to)) })
	})
}

// holds reports whether a value whose type is t is a target.
func (l *lowerer) holds(t, target *types.Type) bool {
	return t == target || target.IsExistential() && l.prog.Conforms(t, target)
}

func (f *function) is(e *typed.Is) *ir.Inst {
	target := f.concrete(e.Target)
	if e.X == nil {
		return f.b.Bool(f.holds(f.concrete(e.Subject), target))
	}
	p := f.place(f.narrow(e.X), reading)
	if !p.typ.IsExistential() {
		return f.b.Bool(f.holds(p.typ, target))
	}
	key := instanceKey{role: isGlue, subject: p.typ, target: target}
	test := f.glue(key, "is", unary(p.typ, types.In, f.boolType()), func(g *function) {
		g.switchOnCase(g.borrowed(g.params[0], p.typ, "value"), func(t *types.Type) bool { return g.holds(t, target) },
			func() { g.b.Return(g.b.Bool(false)) },
			func(*place) { g.b.Return(g.b.Bool(true)) })
	})
	return f.b.Call(f.use(test), f.address(p))
}

func (f *function) as(e *typed.As) *ir.Inst {
	optional := f.typeOf(e)
	target := optional.Elem()
	wrap := func(g *function, p *place) *ir.Inst { return g.some(optional, g.coerce(g.consume(p), p.typ, target)) }
	p := f.place(f.narrow(e.X), reading)
	switch {
	case !p.typ.IsExistential() && f.holds(p.typ, target):
		return wrap(f, p)
	case !p.typ.IsExistential():
		return f.b.Zero(f.irType(optional))
	}
	key := instanceKey{role: asGlue, subject: p.typ, target: target, differentiated: f.isDifferentiated()}
	cast := f.glue(key, "as", unary(p.typ, types.In, optional), func(g *function) {
		g.switchOnCase(g.borrowed(g.params[0], p.typ, "value"), func(t *types.Type) bool { return g.holds(t, target) && g.isStorable(t) },
			func() { g.b.Return(g.b.Zero(g.irType(optional))) },
			func(held *place) { g.b.Return(wrap(g, held)) })
	})
	return f.b.Call(f.use(cast), f.address(p))
}
