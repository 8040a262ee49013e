package storage

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// runtime gives v, whose source type is typ, as a variable holds it.
func (t *translator) runtime(v value, typ *ir.Type) value {
	switch {
	case typ.Kind == ir.Pointer:
		return t.heldPointer(v, typ)
	case !v.isDeferred:
		return v
	case t.isReference(typ):
		return t.token(v, typ)
	}
	return t.each(v.place, typ, func(pl place) value { return t.read(pl, plainly) })
}

// placeOf returns where a pointer leads, or where a handle was loaded from.
func (t *translator) placeOf(fr *frame, x *ir.Inst) place { return t.follow(fr.values[x.ID], x.Type) }

func (t *translator) follow(v value, typ *ir.Type) place {
	target := typ
	if typ.Kind == ir.Pointer {
		target = typ.Elem
	}
	switch {
	case v.route != nil:
		return v.place
	case v.inst.Type.Kind == ir.Pointer:
		return place{t.route(routeKey{step: atAddress, typ: target, pointer: typ}), []*ir.Inst{v.inst}}
	case v.origin == nil:
		if typ.Kind != ir.Pointer && !t.isInSwitch {
			t.errorf(diag.UninitializedHandle, "this uses a resource that is never given a value")
		}
		v.origin = t.absent()
	case len(v.origin.routes) == 1:
		return t.unpack(v.inst, v.origin.routes[0])
	}
	return place{t.route(routeKey{step: atChoice, typ: target, choices: v.origin}), []*ir.Inst{v.inst}}
}

// each gives what use does for a place, which has the source type typ. If the place is one of several, it switches on which.
func (t *translator) each(pl place, typ *ir.Type, use func(place) value) value {
	if pl.root.step != atChoice {
		return use(pl)
	}
	b, token, routes := t.b, pl.operands[0], pl.root.choices.routes
	if len(routes) == 0 || t.spend(len(routes)) {
		return t.placeholder(typ)
	}
	m := newMerge(b.Switch(b.Extract(token, 0)), typ)
	for i, r := range routes {
		region := m.target.AddRegion()
		if i < len(routes)-1 {
			region.Cases = []uint64{uint64(r.id)}
		}
		b.In(region, func() { t.leave(m, use(t.graft(pl, t.unpack(token, r)))) })
	}
	return t.result(m)
}

// token gives a handle or a pointer, of source type typ, as a token.
func (t *translator) token(v value, typ *ir.Type) value {
	switch {
	case v.route == nil && v.inst.Type.Kind != ir.Pointer:
		return v
	case v.route == nil && v.inst.Op == ir.OpZero:
		return value{inst: t.b.Zero(t.tokenType()), origin: t.absent()}
	case v.route != nil && v.step == atChoice:
		return value{inst: v.operands[0], origin: v.choices}
	}
	return t.each(t.follow(v, typ), t.tokenType(), t.pack)
}

// operandTypes lists the types that a token keeps the operands of a route as.
func (p *pass) operandTypes(r *route) []*ir.Type {
	var list []*ir.Type
	switch r.root.step {
	case atAddress:
		list = append(list, p.addressType(r.root.pointer))
	case atRecipe:
		list = append(list, r.root.recipe.operandTypes...)
	}
	for len(list) < r.arity {
		list = append(list, p.uintType())
	}
	return list
}

func (t *translator) pack(pl place) value {
	b := t.b
	if v := pl.root.variable; pl.root.step == atVariable && !v.isHoisted {
		v.isHoisted, t.mustRepeat = true, t.mustRepeat || v.address.Op == ir.OpVar
	}
	words, fits := []*ir.Inst{t.uint(pl.id)}, true
	for i, typ := range t.operandTypes(pl.route) {
		x := pl.operands[i]
		if typ.Kind == ir.Pointer {
			typ = t.types.Scalar(scalar.Uint64)
		}
		switch x = b.Convert(typ, x); typ.Size() {
		case 4:
			words = append(words, b.Bitcast(t.uintType(), x))
		case 8:
			x = b.Bitcast(t.types.Vector(scalar.Uint32, 2), x)
			words = append(words, b.Extract(x, 0), b.Extract(x, 1))
		default:
			fits = false
		}
	}
	if !fits || len(words) > tokenWords {
		t.errorf(diag.UnresolvedReference, "this resource or pointer depends on too many indices to be kept in a variable or chosen at run time")
		return value{inst: b.Zero(t.tokenType()), origin: t.absent()}
	}
	for len(words) < tokenWords {
		words = append(words, t.uint(0))
	}
	return value{inst: b.Make(t.tokenType(), words...), origin: t.originOf(pl.route)}
}

// unpack returns the place that a token names, given its route.
func (t *translator) unpack(token *ir.Inst, r *route) place {
	b, pl, next := t.b, place{route: r}, 1
	for _, typ := range t.operandTypes(r) {
		x := b.Extract(token, next)
		if next++; typ.Size() == 8 {
			x = b.Make(t.types.Vector(scalar.Uint32, 2), x, b.Extract(token, next))
			next++
		}
		if typ.Kind == ir.Pointer {
			x = b.Convert(typ, b.Bitcast(t.types.Scalar(scalar.Uint64), x))
		}
		pl.operands = append(pl.operands, b.Bitcast(typ, x))
	}
	return pl
}
