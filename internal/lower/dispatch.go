package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// open replaces the Opened types in a request's callee whose operands have concrete types. If one
// is left that only the running program knows, it returns the position of that operand.
func (f *function) open(r *request) (position int, isDynamic bool) {
	f.openThis(r)
	for r.callee.HasOpened() {
		position = firstOpened(r.callee.Args())
		operand := f.narrow(r.operand(position))
		r.setOperand(position, operand)
		t := f.typeOf(operand)
		if t.IsExistential() {
			return position, true
		}
		opened := make([]*types.Type, position+1)
		opened[position] = t
		r.callee = f.table.SubstRef(r.callee, types.Subst{Opened: opened})
		f.openThis(r)
	}
	return 0, false
}

func firstOpened(list []*types.Type) int {
	t := list[slices.IndexFunc(list, (*types.Type).HasOpened)]
	if t.Kind == types.Opened {
		return int(t.Int)
	}
	return firstOpened(t.Args)
}

// openThis makes a requirement whose This is an existential dispatch on the first operand of that type.
func (f *function) openThis(r *request) {
	owner := interfaceOf(r.callee.Decl)
	if owner == nil {
		return
	}
	i := len(owner.Generics) - 1
	this := r.callee.Args()[i]
	if !this.IsExistential() {
		return
	}
	position := 0
	if r.this == nil {
		position = 1 + slices.IndexFunc(r.args, func(arg typed.Expr) bool { return f.typeOf(arg) == this })
		if position == 0 {
			f.fatalf(diag.CannotSpecializeGenericWithExistential, f.here(f.b.Span),
				"cannot use the static member '%s' of '%s', since no value says which type is meant", r.callee.Decl.Name, this)
		}
	}
	args := slices.Clone(r.callee.Args())
	args[i] = f.table.Opened(this, position)
	r.callee = f.table.Ref(r.callee.Decl, args)
}

// dispatch calls a function that takes the operands as they are, and makes the request once
// more for each type that the one at a position may hold.
func (f *function) dispatch(r request, position int) *ir.Inst {
	f.allowDispatch(f.typeOf(r.operand(position)))
	declared := f.prototype(r.callee)
	proto := &prototype{result: r.result, throws: declared.throws, lends: declared.lends}
	if r.this != nil && !declared.hasThis {
		proto.params = []parameter{{}}
	}
	proto.params = append(proto.params, declared.params...)
	operands := f.operandsOf(&r, true)
	for i, e := range operands {
		if proto.params[i].position != inPack {
			e = f.narrow(e)
		}
		proto.params[i].typ = f.typeOf(e)
	}
	key := instanceKey{role: dispatchGlue, ref: r.callee, subject: f.table.Of(types.Pack, parameterTypes(proto.params)...), target: r.result}
	key.differentiated = f.isDifferentiated() && !r.isConstant
	key.unchecked = key.differentiated && f.isUnchecked()
	dispatcher := f.memo[key]
	if dispatcher == nil {
		shapes := make([]*types.Type, len(r.args))
		for i, arg := range r.args {
			shapes[i] = f.typeOf(arg)
		}
		dispatcher = f.newInstance(key, "dispatch "+r.callee.String(), r.callee.Decl.Span, true)
		dispatcher.name = r.callee.String()
		if key.differentiated {
			dispatcher.fn.Rules = f.rulesByType(proto)
		}
		f.define(dispatcher, proto, func(g *function) { g.dispatcher(r.this != nil, shapes, position) })
	}
	return f.callInstance(dispatcher, operands, r.handler, r.flags())
}

// allowDispatch reports a call on an existential that a shader may not make.
func (f *function) allowDispatch(t *types.Type) {
	f.requireCases(t)
	const unknown = "only the running shader knows what this '%s' holds, and "
	switch {
	case f.options.Target == shader.Host:
	case f.options.NoDynamicDispatch:
		f.forbidDispatch(t, unknown+"dynamic dispatch is disabled")
	case f.interfaceAttribute(t, "Specialize") != nil:
		f.forbidDispatch(t, unknown+"the interface is marked [Specialize]")
	}
}

// forbidDispatch is an error unless the program stores only one type in an existential.
func (f *function) forbidDispatch(t *types.Type, format string) {
	u, in, at := f.laidOut(t).union, f.inst, f.b.Span
	f.watchCases(u, func(i int) {
		if i == 1 {
			in.errorf(whenRun, diag.DynamicDispatchOnSpecializeOnlyInterface, at, format, t)
		}
	})
}

// dispatcher emits the body of one. shapes are the types of the arguments before packs were flattened.
func (f *function) dispatcher(hasThis bool, shapes []*types.Type, position int) {
	f.subst = types.Subst{}
	next := 0
	forward := func(shape *types.Type) typed.Expr {
		return f.expression(f.gatherParameters(shape, &next, f.forwarded))
	}
	r := request{callee: f.inst.key.ref, result: f.inst.proto.result}
	if hasThis {
		r.this = forward(f.inst.proto.params[0].typ)
	}
	for _, shape := range shapes {
		r.args = append(r.args, forward(shape))
	}
	subject := r.operand(position).(*evaluated).place
	empty := func() {
		f.b.Trap("'" + r.callee.Decl.Name + "' is used on an interface-typed value that holds nothing")
	}
	f.switchOnCase(subject, everyType, empty, func(held *place) {
		known := r
		known.setOperand(position, f.expression(held))
		f.returnValue(func() *ir.Inst { return f.invoke(known) })
	})
}

// forwarded returns the place of a parameter of glue.
func (f *function) forwarded(i int) *place {
	p := f.parameter(i, &typed.Local{Name: "operand"})
	if p.root.storage == localVariable {
		p.root.storage = temporary // so that it moves on
	}
	return p
}
