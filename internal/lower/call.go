package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// A request is a call whose operands have not been evaluated. Its callee is substituted, but may be
// a requirement or mention Opened types.
type request struct {
	callee  types.Ref
	this    typed.Expr
	args    []typed.Expr
	result  *types.Type
	handler *typed.Catch
	// isConstant says that no derivative flows through the call.
	isConstant bool
}

// flags returns those of the call instruction.
func (r *request) flags() ir.Flags {
	if r.isConstant {
		return ir.Detached
	}
	return 0
}

// operand returns the operand at a position, counted as Opened types do.
func (r *request) operand(position int) typed.Expr {
	if position == 0 {
		return r.this
	}
	return r.args[position-1]
}

func (r *request) setOperand(position int, e typed.Expr) {
	if position == 0 {
		r.this = e
		return
	}
	r.args = slices.Clone(r.args)
	r.args[position-1] = e
}

func (f *function) call(e *typed.Call) *ir.Inst {
	r := request{this: e.This, args: e.Args, handler: e.Handler, isConstant: e.NoDiff && f.isDifferentiated()}
	if e.Callee.Decl != nil {
		r.callee, r.result = f.table.SubstRef(e.Callee, f.subst), f.typeOf(e)
		return f.invoke(r)
	}
	callee, proto := f.value(e.Value), prototypeOfValue(f.typeOf(e.Value))
	operands := f.spreadAll(e.Args)
	callee, proto = f.withVarArgs(callee, proto, operands)
	return f.passing(proto, operands, func(args []*ir.Inst) *ir.Inst {
		f.noteChange(f.anywhere())
		return f.handled(f.b.CallValue(callee, args...).With(r.flags()), proto, e.Handler)
	})
}

// invoke makes a call. It gives the address of the result if the callee is a ref accessor, and nil for void.
func (f *function) invoke(r request) *ir.Inst {
	if v, isArithmetic := f.existentialArithmetic(&r); isArithmetic {
		return v
	}
	if position, isDynamic := f.open(&r); isDynamic {
		return f.dispatch(r, position)
	}
	callee := f.sizedForArrays(f.implementation(r.callee), &r)
	proto := f.prototype(callee)
	if callee.Decl.Name == "getCount" && callee.Decl.Is(types.Builtin) && proto.hasThis && proto.params[0].typ.IsUnsized() {
		f.errorf(whenRun, diag.UnsizedArrayLength, "the length of this array is not known").Helpf("pass its length separately")
	}
	if r.this != nil && !proto.hasThis {
		f.effect(r.this)
	}
	if callee.Decl.Kind == types.GlobalDecl {
		return f.coerce(f.consume(f.placeOfGlobal(callee)), proto.result, r.result)
	}
	operands := f.operandsOf(&r, proto.hasThis)
	if f.promoteRest(proto, operands); len(operands) != len(proto.params) && proto.fixed == 0 {
		f.fatalf(diag.Unsupported, f.here(f.b.Span), "'%s' takes %d arguments here, not %d", callee, len(proto.params), len(operands))
	}
	var v *ir.Inst
	switch {
	case f.isDifferentiated():
		v, proto = f.callDifferentiated(&r, callee, operands)
	case callee.Decl.Intrinsic != "":
		v = f.callIntrinsic(callee, proto, operands)
	default:
		v = f.callWithBody(callee, proto, operands, r.handler)
	}
	return f.resultFor(&r, v, proto)
}

func (f *function) operandsOf(r *request, withThis bool) []typed.Expr {
	operands := make([]typed.Expr, 0, len(r.args)+1)
	if withThis && r.this != nil {
		operands = append(operands, r.this)
	}
	for _, arg := range r.args {
		operands = f.spread(arg, operands)
	}
	return operands
}

// resultFor turns what the callee gave into what the request asked for.
func (f *function) resultFor(r *request, v *ir.Inst, callee *prototype) *ir.Inst {
	if r.callee.Decl.Kind == types.RefDecl {
		if !callee.lends || callee.result != r.result {
			f.errorf(inCode, diag.Unsupported, "cannot lend a '%s' as a '%s' through an interface", callee.result, r.result)
			f.discard(f.orUnit(v), callee.result)
			return f.b.Zero(f.b.Types.Pointer(f.irType(r.result)))
		}
		return v
	}
	if callee.lends {
		v = f.consume(f.pointee(v, callee.result))
	}
	if callee.result == r.result {
		return v
	}
	return f.coerce(f.orUnit(v), callee.result, r.result)
}

func (f *function) callInstance(callee *instance, operands []typed.Expr, handler *typed.Catch, flags ir.Flags) *ir.Inst {
	return f.passing(callee.proto, operands, func(args []*ir.Inst) *ir.Inst {
		if callee.fn.Body == nil && callee.build == nil {
			f.noteChange(f.anywhere()) // it is C code
		}
		callee = f.withConstants(callee, args)
		if callee.proto.fillsObject {
			return f.initializeObject(callee, args, handler)
		}
		return f.handled(f.b.Call(f.use(callee), args...).With(flags), callee.proto, handler)
	})
}

// handled passes on the error that a call may throw, and gives its result or nil.
func (f *function) handled(call *ir.Inst, callee *prototype, handler *typed.Catch) *ir.Inst {
	if callee.throws != nil {
		failed := call.Regions()[0]
		f.inRegion(failed, func() { f.raise(failed.Params[0], callee.throws, handler) })
	}
	if call.Type.Kind == ir.Void {
		return nil
	}
	return call
}

// interfaceOf returns the interface that requires d, or nil.
func interfaceOf(d *types.Decl) *types.Decl {
	if !d.Is(types.Requirement) {
		return nil
	}
	for d != nil && d.Kind != types.InterfaceDecl {
		d = d.Parent
	}
	return d
}

// implementation returns what meets a requirement whose This is concrete, and anything else as it is.
func (f *function) implementation(ref types.Ref) types.Ref {
	if interfaceOf(ref.Decl) == nil {
		return ref
	}
	found := f.prog.Implementation(ref)
	if found.Decl == nil {
		f.fatalf(diag.Unsupported, f.here(f.b.Span), "these generic arguments give '%s' no implementation", ref)
	}
	return found
}

// sizedForArrays replaces generic arguments that were inferred from an unsized array parameter with the real ones.
func (f *function) sizedForArrays(callee types.Ref, r *request) types.Ref {
	if len(callee.Args()) == 0 {
		return callee
	}
	for _, param := range f.prototype(callee).params {
		if !param.typ.IsUnsized() || param.position == inPack {
			continue
		}
		sig, actual := f.prog.Signature(callee.Decl), f.typeOf(f.narrow(r.operand(param.position)))
		declared := sig.This
		if param.position > 0 {
			declared = &sig.Params[param.position-1]
		}
		args := slices.Clone(callee.Args())
		switch t := declared.Type; {
		case t.Kind == types.Param:
			args[t.Decl.Index] = actual
		case t.Kind == types.Array && t.Args[1].Kind == types.Param:
			args[t.Args[1].Decl.Index] = actual.Args[1]
		}
		callee = f.table.Ref(callee.Decl, args)
	}
	return callee
}

// specialize returns the instance of a callable whose existential and unsized parameters have their arguments' own types.
func (f *function) specialize(key instanceKey, proto *prototype, operands []typed.Expr) *instance {
	var exact []*types.Type
	for i, param := range proto.params {
		local := f.specializable(key.ref.Decl, param)
		if local == nil {
			continue
		}
		if t := f.typeOf(f.narrow(operands[i])); t != param.typ && f.isWorthKnowing(t, param, local) {
			if exact == nil {
				exact = parameterTypes(proto.params)
			}
			exact[i] = t
		}
	}
	if exact != nil {
		key.subject = f.table.Of(types.Pack, exact...)
	}
	if len(operands) > len(proto.params) {
		key.subject = f.variadicTypes(proto, operands)
	}
	return f.specialized(key)
}

func parameterTypes(params []parameter) []*types.Type {
	list := make([]*types.Type, len(params))
	for i, p := range params {
		list[i] = p.typ
	}
	return list
}

// specializable returns the body's name for a parameter that can take its argument's own type, or nil.
func (f *function) specializable(d *types.Decl, param parameter) *typed.Local {
	if param.position == inPack || !param.typ.IsUnsized() && !param.typ.IsExistential() {
		return nil
	}
	body := f.prog.Body(d)
	if body == nil {
		return nil
	}
	local := body.This
	if param.position > 0 {
		local = body.Params[param.position-1]
	}
	isRead := (param.mode == types.In || param.mode >= types.ConstRef) && !local.Changed
	if isRead || param.typ.IsUnsized() {
		return local
	}
	return nil
}

// isWorthKnowing reports whether a parameter should have the type t of its argument. A consumed one does only if it must,
// and a lambda cannot capture one existential as another.
func (f *function) isWorthKnowing(t *types.Type, param parameter, local *typed.Local) bool {
	if param.mode == types.Consuming {
		return !f.isStorable(t)
	}
	return !t.IsExistential() || !local.Captured && f.admitsExistential(local, t)
}

// maxExistentials bounds the other interface types that one parameter takes as they are; any more are converted.
// Otherwise functions that pass a value up a chain of interfaces would each have an instance for every level below.
const maxExistentials = 8

func (l *lowerer) admitsExistential(param *typed.Local, t *types.Type) bool {
	admitted := l.existentials[param]
	if !slices.Contains(admitted, t) && len(admitted) < maxExistentials {
		admitted = append(admitted, t)
		lazy.Put(&l.existentials, param, admitted)
	}
	return slices.Contains(admitted, t)
}

// funcValue makes a value of a function. Those pass even large arguments as C does, so that C can call them.
func (f *function) funcValue(e *typed.FuncValue) *ir.Inst {
	callee := f.implementation(f.table.SubstRef(e.Func, f.subst))
	want := f.irType(f.typeOf(e)).Sig
	key := instanceKey{ref: callee, asValue: !f.signature(f.prototype(callee)).Equal(want)}
	in := f.specialized(key)
	if !in.fn.Sig.Equal(want) {
		f.errorf(inCode, diag.Unsupported, "'%s' cannot be used as a '%s'", callee, f.typeOf(e))
		return f.placeholder(f.typeOf(e))
	}
	return f.b.FuncValue(f.use(in))
}
