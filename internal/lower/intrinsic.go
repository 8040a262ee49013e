package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

func (f *function) callIntrinsic(callee types.Ref, proto *prototype, operands []typed.Expr) *ir.Inst {
	if typed.TakesEntryPoint(callee.Decl) {
		return f.useEntryPoint(callee.Decl.Intrinsic, proto, operands)
	}
	switch callee.Decl.Intrinsic {
	case "printf":
		proto, operands = f.withNativeStrings(proto, operands)
	case "static_assert":
		operands[0] = f.folded(operands[0])
	}
	return f.passing(proto, operands, func(args []*ir.Inst) *ir.Inst { return f.intrinsic(callee, proto, args) })
}

// operatorIntrinsic emits a function that is declared to be a built-in operator.
func (f *function) operatorIntrinsic(op scalar.Op, proto *prototype, args []*ir.Inst) *ir.Inst {
	if len(args) == 2 && args[0].Type == args[1].Type && args[0].Type.IsNumeric() && args[0].Type.Scalar != scalar.Bool {
		if x := f.b.Binary(op, args[0], args[1]); x.Type == f.irType(proto.result) {
			return x
		}
	}
	f.errorf(inCode, diag.TypeMismatch, "'%s' must take two numbers of one type, and give what '%s' does", proto.decl.Name, op)
	return f.failedIntrinsic(proto, args)
}

// intrinsic emits the body of a function marked __intrinsic_op, and gives its result or nil.
func (f *function) intrinsic(callee types.Ref, proto *prototype, args []*ir.Inst) *ir.Inst {
	name := callee.Decl.Intrinsic
	if op, ok := typed.OperatorOfIntrinsic(name); ok {
		return f.operatorIntrinsic(op, proto, args)
	}
	if m, ok := scalar.MathByName(name); ok {
		return f.math(m, proto, args)
	}
	if p, ok := ir.PrimitiveByName(name); ok {
		return f.primitive(p, proto, args)
	}
	switch name {
	case "select":
		return f.selectValue(proto, args)
	case "convert":
		return f.convert(args[0], f.irType(proto.result))
	case "bitcast", "reinterpret":
		return f.reinterpret(proto, args, name == "bitcast")
	case "isDifferentiated":
		return f.b.Bool(f.isDifferentiated())
	case "hashLiteral":
		return f.b.Emit(ir.OpHash, f.irType(proto.result), args[0])
	case "printf":
		f.printf(proto, args)
	case "spread":
		f.noteChange(f.anywhere())
		f.b.Spread(args[0].Func, 0, f.b.Zero(args[1].Type), args[1], args[2:]...)
	case "static_assert":
		f.staticAssert(args)
	case "trap":
		if args[0].Op != ir.OpString {
			return f.primitive(ir.Abort, proto, args)
		}
		f.trap(args[0].Text())
	case "contents", "element", "counter", "length", "stride", "nonUniform":
		return f.resourceIntrinsic(name, proto, args)
	default:
		if name == "workgroupSize" && f.options.Target == shader.Kernel {
			return f.kernelGroupSize(f.irType(proto.result))
		}
		if v, ok := f.stageIntrinsic(callee, proto, args); ok {
			return v
		}
		if v, ok := f.libraryIntrinsic(callee, proto, args); ok {
			return v
		}
		return f.storageIntrinsic(callee, proto, args)
	}
	return nil
}

// storageIntrinsic emits one of those that containers are built from. Their one generic argument is the element type.
func (f *function) storageIntrinsic(callee types.Ref, proto *prototype, args []*ir.Inst) *ir.Inst {
	if generic := callee.Args(); len(generic) > 0 {
		t := generic[0]
		slot := func() *ir.Inst {
			p := f.pointee(args[0], t)
			f.noteChange(p)
			return p.inst
		}
		switch callee.Decl.Intrinsic {
		case "heapStrideOf":
			if f.repr(t).isOveraligned {
				f.errorf(inArguments, diag.Unsupported, overalignedMessage, t)
			}
			return f.stride(t)
		case "strideOf":
			return f.stride(t)
		case "watchObject", "adoptObject", "objectSize":
			return f.weakIntrinsic(callee.Decl.Intrinsic, t, proto, args)
		case "isOwned":
			return f.b.Bool(f.isOwned(t))
		case "defaultOf":
			return f.defaultValue(t)
		case "uninitialized":
			return f.placeholder(t)
		case "moveFrom":
			return f.takeRaw(slot())
		case "initializeAt":
			f.fillRaw(slot(), args[1])
			return nil
		case "destroyAt":
			f.destroyAt(slot(), t)
			return nil
		}
	}
	f.errorf(inCode, diag.Unsupported, "there is no intrinsic '%s'", callee.Decl.Intrinsic)
	return f.failedIntrinsic(proto, args)
}

// failedIntrinsic keeps the code well formed after an error.
func (f *function) failedIntrinsic(proto *prototype, args []*ir.Inst) *ir.Inst {
	for i, arg := range args {
		f.discard(arg, proto.params[i].typ)
	}
	if proto.lends {
		return f.b.Zero(f.b.Types.Pointer(f.irType(proto.result)))
	}
	return f.placeholder(proto.result)
}

func (f *function) math(m scalar.Math, proto *prototype, args []*ir.Inst) *ir.Inst {
	if t := args[0].Type; !t.IsNumeric() || !m.Accepts(t.Scalar) {
		f.errorf(inCode, diag.Unsupported, "'%s' does not apply to '%s'", m, proto.params[0].typ)
		return f.failedIntrinsic(proto, args)
	}
	if m == scalar.Round && f.isForGPU() {
		m = scalar.Rint // as drivers have it, so that a constant rounds like any other value
	}
	f.demandLaneMath(m, args[0].Type)
	return f.convert(f.b.Math(m, args...), f.irType(proto.result))
}

func (f *function) primitive(p ir.Primitive, proto *prototype, args []*ir.Inst) *ir.Inst {
	sig := p.Signature(f.b.Types)
	converted := make([]*ir.Inst, len(args))
	for i, arg := range args {
		converted[i] = f.convert(arg, sig.Params[i].Type)
	}
	for i, arg := range converted {
		if p.Changes(i) {
			f.noteChange(f.pointee(arg, f.table.Scalar(scalar.Uint8)))
		}
	}
	if p == ir.Reallocate || p == ir.Deallocate {
		f.inst.writes |= freedMemory
	}
	v := f.b.Runtime(p, converted...)
	if proto.result.Kind == types.Void {
		return nil
	}
	return f.convert(v, f.irType(proto.result))
}

func (f *function) selectValue(proto *prototype, args []*ir.Inst) *ir.Inst {
	cond, t := args[0], proto.result
	if !f.isOwned(t) {
		if cond.Type.Kind != ir.Scalar {
			cond = f.convert(cond, f.b.Types.WithScalar(args[1].Type, scalar.Bool))
		}
		return f.b.Select(cond, args[1], args[2])
	}
	return f.consume(f.pointee(f.b.Select(cond, args[1], args[2]), t))
}

// folded evaluates e, and returns it as a constant if it can be worked out now.
func (f *function) folded(e typed.Expr) typed.Expr {
	start := len(f.b.Region.Insts)
	v := f.value(e)
	if c := f.fold(f.b.Region.Insts[start:], v, ignoreEffects); c != nil {
		v = f.b.Constant(v.Type, c)
	}
	return f.expression(f.hold(v, f.typeOf(e)))
}

func (f *function) staticAssert(args []*ir.Inst) {
	switch holds, isConstant := args[0].Bits(); {
	case !isConstant:
		f.errorf(inCode, diag.StaticAssertionConditionNotConstant, "the condition of 'static_assert' is not known at compile time")
	case holds != 0:
	case len(args) > 1 && args[1].Op == ir.OpString:
		f.errorf(inCode, diag.StaticAssertionFailure, "static assertion failed: %s", args[1].Text())
	default:
		f.errorf(inCode, diag.StaticAssertionFailureWithoutMessage, "static assertion failed")
	}
}
