package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/types"
)

// A class has the glue that ends its objects. The counting itself is in the core module's class.slang.
type class struct {
	// dispose is `(storage)`: what the last release does.
	dispose *instance
	// destroyFields is the Destroy of the struct of fields, or nil if that is plain.
	destroyFields *instance
}

// isCounted reports a reference, or an Optional of one. Those are passed by value, though as places.
func isCounted(t *types.Type) bool {
	return t.IsClass() || t.Kind == types.Optional && t.Elem().IsClass()
}

// translateClass records the reference before it looks at the fields, which may hold one.
func (l *lowerer) translateClass(r *repr) *ir.Type {
	ts, t := &l.mod.Types, r.typ
	named := func(suffix string) *ir.Type { return ts.NewNamed(ir.Struct, l.unique(typeNames, t.String()+suffix)) }
	reference, storage, fields := named(""), named(".storage"), named(".fields")
	reference.Owned, reference.HasDeinit, reference.Reference = true, true, true
	reference.Fields = []ir.Field{{Name: "storage", Type: ts.Pointer(storage)}}
	header := l.prototype(l.core("__retain")).params[0].typ.Elem()
	storage.Fields = []ir.Field{{Name: "header", Type: l.irType(header)}, {Name: "fields", Type: fields}}

	r.ir, r.fields, r.class = reference, l.prog.Fields(t), &class{}
	r.deinit, _ = l.prog.Hooks(t)
	l.classes = append(l.classes, r)
	l.layFields(r, fields)
	for _, field := range r.fields {
		l.rejectNonEscaping(field.Decl, field.Type, "a class's field")
		if l.repr(field.Type).isOveraligned {
			l.sink.Errorf(diag.Unsupported, field.Decl.Span, overalignedMessage, field.Type)
		}
	}
	r.class.dispose = l.objectGlue(disposeGlue, "dispose", r, func(f *function) { f.dispose(r) }, byValue(ts.Pointer(storage)))
	if fields.Owned = slices.ContainsFunc(fields.Fields, func(f ir.Field) bool { return f.Type.Owned }); fields.Owned {
		place := ir.Param{Type: ts.Pointer(fields), Convention: ir.ByInOut}
		r.class.destroyFields = l.objectGlue(fieldsGlue, "destroyFields", r, func(f *function) {
			f.destroyFields(r, f.params[0])
			f.b.Return(nil)
		}, place)
		fields.Destroy = r.class.destroyFields.fn
	}
	return reference
}

func byValue(t *ir.Type) ir.Param { return ir.Param{Type: t} }

// objectGlue returns glue for a class that gives nothing, and whose parameters have no types in the language.
func (l *lowerer) objectGlue(what role, verb string, r *repr, build func(*function), params ...ir.Param) *instance {
	in := l.glue(instanceKey{role: what, subject: r.typ}, verb, prototype{result: l.table.Void}, build)
	in.fn.Sig.Params = params
	return in
}

// counting calls a function of class.slang on the header of an object.
func (f *function) counting(name string, storage *ir.Inst, args ...*ir.Inst) *ir.Inst {
	header := f.b.Field(storage, ir.StorageHeader)
	return f.b.Call(f.use(f.callable(f.core(name))), append([]*ir.Inst{header}, args...)...)
}

// objectSize gives the size of a class's storage, which is settled once the unions in it are closed.
func (f *function) objectSize(r *repr) *ir.Inst { return f.lateSize(r.ir.Storage()) }

// withObject runs emit on the storage that the reference at an address leads to, unless that is unset.
func (f *function) withObject(reference *ir.Inst, emit func(storage *ir.Inst)) {
	b := f.b
	storage := b.StorageOf(reference)
	if reference.Type.Elem.Zeroable {
		b.When(b.Binary(scalar.Ne, storage, b.Zero(storage.Type)), func() { emit(storage) })
	} else {
		emit(storage)
	}
}

// retain is the body of a reference's Copy.
func (f *function) retain(r *repr) {
	f.withObject(f.params[0], func(storage *ir.Inst) { f.counting("__retain", storage) })
	f.b.Return(f.b.Make(r.ir, f.b.StorageOf(f.params[0])))
}

// release gives up the reference at an address, and runs ifLast if it was the last.
func (f *function) release(reference *ir.Inst, ifLast func(storage *ir.Inst)) {
	f.withObject(reference, func(storage *ir.Inst) {
		f.b.When(f.counting("__release", storage), func() { ifLast(storage) })
	})
}

func (f *function) dispose(r *repr) {
	storage := f.params[0]
	f.runDeinit(r, storage)
	if destroy := r.class.destroyFields; destroy != nil {
		f.b.Call(f.use(destroy), f.b.Field(storage, ir.StorageFields))
	}
	f.free(r, storage)
	f.b.Return(nil)
}

// runDeinit lends a dead object's __deinit a reference that is not counted.
func (f *function) runDeinit(r *repr, storage *ir.Inst) {
	if !r.hasDeinit() {
		return
	}
	b := f.b
	f.counting("__beginDying", storage)
	this := b.Var(r.ir, "this")
	b.Init(this, b.Make(r.ir, storage))
	b.Call(f.use(f.callable(r.deinit)), this)
	b.Forget(b.Take(this))
	f.counting("__endDeinit", storage)
}

func (f *function) free(r *repr, storage *ir.Inst) {
	f.counting("__releaseStorage", storage, f.objectSize(r))
}

// retyped gives a pointer as another type of pointer. It moves the bytes, because a conversion would tell
// the C back end that the program reaches memory through the wrong type, which costs it alias analysis.
func (f *function) retyped(pointer *ir.Inst, to *ir.Type) *ir.Inst {
	if pointer.Type == to {
		return pointer
	}
	return f.movedBytes(pointer, to)
}
