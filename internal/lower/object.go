package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// newExpression lowers `new`. A call of an initializer and a list of fields each allocate by themselves.
func (f *function) newExpression(e *typed.New) *ir.Inst {
	if _, isDefault := e.Init.(*typed.Default); isDefault {
		return f.construct(f.typeOf(e), nil)
	}
	return f.value(e.Init)
}

// allocate gives a variable that holds the first reference to a new object. The caller must empty it on every path.
func (f *function) allocate(r *repr) *ir.Inst {
	f.use(f.destructor(r))
	reference := f.b.Var(r.ir, "")
	f.b.Init(reference, f.b.NewObject(r.ir))
	return reference
}

// assembleObject makes an object that holds the given fields.
func (f *function) assembleObject(r *repr, fields []*ir.Inst) *ir.Inst {
	for _, v := range fields {
		f.stored(v)
	}
	reference := f.allocate(r)
	f.fillRaw(f.b.Object(reference), f.b.Make(r.ir.Object(), fields...))
	return f.b.Take(reference)
}

// fillsObject reports an initializer that fills in an object which its caller allocates.
// One that assigns to `this` gives some other reference instead, as a function would.
func (l *lowerer) fillsObject(d *types.Decl, result *types.Type) bool {
	if d.Kind != types.InitDecl || d.Is(types.Synthesized) || !result.IsClass() {
		return false
	}
	body := l.prog.Body(d)
	return body != nil && !body.This.Changed
}

// initializeObject allocates an object, and calls an initializer that fills it in.
func (f *function) initializeObject(init *instance, args []*ir.Inst, handler *typed.Catch) *ir.Inst {
	b, r := f.b, f.laidOut(init.proto.result)
	reference := f.allocate(r)
	call := b.Call(f.use(init), append(args, b.Object(reference), reference)...)
	if init.proto.throws != nil {
		b.In(call.Regions()[0], func() { b.Call(f.use(f.abandoner(r)), b.Take(reference)) })
	}
	f.handled(call, init.proto, handler)
	return b.Take(reference)
}

// abandoner returns the function that frees an object whose initializer has thrown.
func (l *lowerer) abandoner(r *repr) *instance {
	key := instanceKey{role: abandonGlue, subject: r.typ}
	return l.glue(key, "abandon", unary(r.typ, types.Consuming, l.table.Void), func(f *function) {
		b := f.b
		reference := b.Var(r.ir, "")
		b.Init(reference, f.params[0])
		storage := b.StorageOf(reference)
		b.Forget(b.Take(reference))
		f.counting("__abandon", storage, f.objectSize(r))
		b.Return(nil)
	})
}

// objectInitializer lowers an initializer that fills in an object. The fields are built where they are to stay.
func (f *function) objectInitializer(body *typed.Func) {
	b, r, n := f.b, f.laidOut(f.inst.proto.result), len(f.inst.proto.params)
	fields, reference := f.params[n].With(ir.Building), f.params[n+1]
	fields.SetText("this")
	reference.SetText("this")
	f.zeroPlainFields(fields)
	f.building = &building{
		this: f.variable(outParameter, fields, r.typ, "this"), self: f.borrowed(reference, r.typ, "this"),
		repr: r, done: f.newLabel(), wanted: make([]bool, len(r.fields)),
	}
	lazy.Put(&f.locals, body.This, f.building.self)

	outer, failed, start := f.unwinding, f.newLabel(), f.mark()
	f.unwinding = failed
	f.inScope(f.building.done, func() { f.statements(body.Body.Stmts) })
	if !b.Terminated() {
		f.useAllFields()
		b.Return(nil)
	}
	f.insertAt(start, f.applyDefaults)
	if f.unwinding = outer; !failed.reached {
		return
	}
	f.enclose(start.insts, failed, nil)
	f.counting("__beginDying", b.StorageOf(reference))
	for i, field := range slices.Backward(r.fields) {
		if f.isOwned(field.Type) {
			f.drop(b.Field(fields, r.slots[i].index), field.Type)
		}
	}
	f.raise(b.AddResult(failed.inst, f.inst.fn.Sig.Throws), f.inst.proto.throws, nil)
}

// shareThis precedes a use of an initializer's `this` as a reference, through which any code may reach the fields.
func (f *function) shareThis() {
	f.useAllFields()
	f.b.Borrow(f.building.this.inst, "this") // so that the ownership check asks whether they are all set
	f.building.this.root.addressed = true
}

// objectOf returns the place of the fields of the object that the reference in p leads to.
func (f *function) objectOf(p *place) *place {
	if b := f.building; b != nil && b.self != nil && (p == b.self || p == b.this) {
		return b.this
	}
	return p.project(objectPlace, p.typ)
}

// sameObject compares two references, or two Optionals of them.
func (f *function) sameObject(e *typed.Binary) *ir.Inst {
	storage := func(x typed.Expr) *ir.Inst {
		address := f.address(f.place(x, reading))
		if !address.Type.Elem.Nullable {
			return f.b.StorageOf(address)
		}
		pointer := f.b.Types.Pointer(address.Type.Elem.Counted().Storage())
		return f.choose(f.compareCase(scalar.Ne, address, noCase),
			func() *ir.Inst { return f.b.StorageOf(f.b.Payload(address, 0)) },
			func() *ir.Inst { return f.b.Zero(pointer) })
	}
	x := storage(e.X)
	return f.b.Binary(e.Op, x, storage(e.Y))
}

// weakIntrinsic emits one of the intrinsics that Weak<t> is built from.
func (f *function) weakIntrinsic(name string, t *types.Type, proto *prototype, args []*ir.Inst) *ir.Inst {
	if !t.IsClass() {
		f.errorf(inArguments, diag.Unsupported, "a weak reference needs a class, and '%s' is not one", t)
		return f.failedIntrinsic(proto, args)
	}
	r := f.laidOut(t)
	switch name {
	case "watchObject":
		r.ir.Watched = true
		return f.b.Field(f.b.StorageOf(args[0]), ir.StorageHeader)
	case "adoptObject":
		return f.b.Make(r.ir, f.retyped(args[0], r.ir.Fields[0].Type))
	}
	// A call, since nothing may fold the constant before it is settled.
	key, size := instanceKey{role: objectSizeGlue, subject: t}, prototype{result: proto.result}
	return f.b.Call(f.use(f.glue(key, "size", size, func(g *function) { g.b.Return(g.objectSize(r)) })))
}
