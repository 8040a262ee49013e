package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// A union holds the values of an existential type. It has a case for each concrete type
// that any code packs in it, so it grows for as long as the worklist does.
type union struct {
	typ   *types.Type
	ir    *ir.Type
	cases []*types.Type
	index map[*types.Type]int
	// packedAt is where each case was first asked for.
	packedAt []source.Span
	// watchers each add the code for a case to a Switch on this union.
	watchers []func(index int)
	demands  []demand
}

// caseOf returns the case of an existential's union that holds a t.
func (l *lowerer) caseOf(existential, t *types.Type) int {
	u, held := l.laidOut(existential).union, l.irType(t)
	i, exists := u.index[t]
	if !exists {
		i = len(u.cases)
		u.index[t], u.cases, u.packedAt = i, append(u.cases, t), append(u.packedAt, l.here(l.declaredAt(t)))
		u.ir.Fields = append(u.ir.Fields, ir.Field{Name: t.String(), Type: held})
		for _, watch := range u.watchers {
			l.work = append(l.work, func() { watch(i) })
		}
	}
	return i
}

// switchOnCase ends the function with a Switch on what the existential in p holds. The regions for
// the cases that wanted accepts are added as the worklist finds them; they and otherwise must each leave.
func (f *function) switchOnCase(p *place, wanted func(*types.Type) bool, otherwise func(), onCase func(held *place)) {
	u, b := f.laidOut(p.typ).union, f.b
	selector := b.Switch(b.Tag(f.address(p)))
	b.In(selector.AddRegion(), otherwise)
	b.Unreachable()
	f.watchCases(u, func(i int) {
		f.resume(func() {
			if !wanted(u.cases[i]) {
				return
			}
			region := &ir.Region{Cases: []uint64{uint64(i + 1)}}
			selector.SetRegions(slices.Insert(selector.Regions(), len(selector.Regions())-1, region))
			held := p.project(casePlace, u.cases[i])
			held.index = i
			f.inRegion(region, func() { onCase(held) })
		})
	})
}

// watchCases has the worklist run watch for each case that u has or gets.
func (l *lowerer) watchCases(u *union, watch func(index int)) {
	u.watchers = append(u.watchers, watch)
	for i := range slices.Backward(u.cases) {
		l.work = append(l.work, func() { watch(i) })
	}
}

// noCase is the case of a union that holds nothing.
const noCase = -1

// compareCase gives whether the union at an address holds a case, for Eq, or does not, for Ne.
func (f *function) compareCase(op scalar.Op, union *ir.Inst, index int) *ir.Inst {
	return f.b.Binary(op, f.b.Tag(union), f.number(index+1))
}

func everyType(*types.Type) bool { return true }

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

// rejectEndlessUnions explains an instantiation that has gone too deep, if that is because an existential's cases wrap one another.
func (l *lowerer) rejectEndlessUnions() {
	const manyCases = 64
	for _, u := range l.unions {
		last := len(u.cases) - 1
		isCase := func(t *types.Type) bool { _, exists := u.index[t]; return exists }
		if last < manyCases || u.cases[last].Kind != types.Named || !slices.ContainsFunc(u.cases[last].Args, isCase) {
			continue
		}
		wrapper := u.cases[last].Decl
		l.sink.Errorf(diag.GenericSpecializationBudgetExceeded, u.packedAt[last],
			"there is no end to the types that '%s' must hold, since each is wrapped in '%s' and stored again", u.typ, wrapper.Name).
			Helpf("make the wrapper a class that is not generic, with a field of type '%s'", u.typ)
		panic(bailout{})
	}
}

// rejectCyclicUnions reports the types that contain an existential which, directly or not, holds them.
func (l *lowerer) rejectCyclicUnions() {
	const open, closed = 1, 2
	state, isCyclic := map[*repr]uint8{}, false
	// visit returns the start of a cycle that r is on, or nil.
	var visit func(r *repr) *repr
	visit = func(r *repr) (start *repr) {
		switch {
		case !r.hasUnion || state[r] == closed:
			return nil
		case state[r] == open:
			return r
		}
		state[r] = open
		for i, t := range l.contents(r) {
			found := visit(l.repr(t))
			if u := r.union; found != nil && u != nil {
				l.sink.Errorf(diag.CircularConformance, l.declaredAt(t), "'%s' is stored as a '%s', and itself contains one", t, u.typ).
					Notef(u.packedAt[i], "it is stored here").
					Helpf("hold the inner one through a pointer or a 'List'")
				isCyclic = true
			}
			if found != nil && found != r {
				start = found
			}
		}
		state[r] = closed
		return start
	}
	for _, u := range l.unions {
		visit(l.repr(u.typ))
	}
	if isCyclic {
		panic(bailout{})
	}
}
