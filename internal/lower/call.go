package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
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
