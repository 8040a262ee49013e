package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/types"
)

// destructor returns the function that destroys a value of an owned type in place.
func (l *lowerer) destructor(r *repr) *instance {
	if r.destroy == nil {
		key := instanceKey{role: destroyGlue, subject: r.typ}
		r.destroy = l.glue(key, "destroy", unary(r.typ, types.InOut, l.table.Void), func(f *function) { f.destroyParts(r) })
		r.ir.Destroy = r.destroy.fn
	}
	return r.destroy
}

// copier returns the function that copies a value of an owned, copyable type.
func (l *lowerer) copier(r *repr) *instance {
	if r.clone == nil {
		key := instanceKey{role: copyGlue, subject: r.typ}
		r.clone = l.glue(key, "copy", unary(r.typ, types.In, r.typ), func(f *function) { f.copyParts(r) })
		r.ir.Copy = r.clone.fn
	}
	return r.clone
}

func (f *function) destroyParts(r *repr) {
	b, t := f.b, r.typ
	self := f.borrowed(f.params[0], t, "this")
	switch {
	case t.IsClass():
		f.release(self.inst, func(storage *ir.Inst) { b.Call(f.use(r.class.dispose), storage) })
	case isCounted(t):
		// The place reads as none to any __deinit that can still name it.
		b.When(f.hasValue(self), func() {
			reference := f.takeRaw(b.Payload(self.inst, 0))
			f.fillRaw(self.inst, b.Zero(r.ir))
			f.discard(reference, t.Elem())
		})
	case t.IsExistential():
		f.switchOnCase(self, f.isOwned, func() { b.Return(nil) }, func(held *place) {
			f.destroyAt(f.address(held), held.typ)
			b.Return(nil)
		})
		return
	case t.Kind == types.Optional:
		b.When(f.hasValue(self), func() { f.destroyAt(b.Payload(self.inst, 0), t.Elem()) })
	case t.Kind == types.Array:
		f.count(0, length(t), func(i *ir.Inst) {
			fromEnd := b.Binary(scalar.Sub, f.index(length(t)-1), i)
			f.destroyAt(b.Element(self.inst, fromEnd), t.Elem())
		})
	default:
		if r.hasDeinit() {
			b.Call(f.use(f.callable(r.deinit)), self.inst)
		}
		f.destroyFields(r, self.inst)
	}
	b.Return(nil)
}

// destroyFields destroys the fields of the struct, tuple or object at an address, last to first.
func (f *function) destroyFields(r *repr, address *ir.Inst) {
	for i, part := range slices.Backward(f.contents(r)) {
		if f.isOwned(part) {
			f.destroyAt(f.b.Field(address, r.slots[i].index), part)
		}
	}
}

func (f *function) copyParts(r *repr) {
	b, t := f.b, r.typ
	other := f.borrowed(f.params[0], t, "other")
	switch {
	case t.IsClass():
		f.retain(r)
	case r.copier.Decl != nil:
		f.returnValue(func() *ir.Inst {
			return f.invoke(request{callee: r.copier, args: f.expressions(other), result: t})
		})
	case t.IsExistential():
		copyBytes := func() { b.Return(b.Take(other.inst).With(ir.Unchecked)) }
		if f.isDifferentiated() { // where bytes are not followed, so only a union that holds nothing is left
			copyBytes = func() { b.Return(b.Zero(r.ir)) }
		}
		needsCode := func(held *types.Type) bool { return f.isDifferentiated() || f.isOwned(held) || !f.isStorable(held) }
		f.switchOnCase(other, needsCode, copyBytes, func(held *place) {
			if !f.isStorable(held.typ) {
				b.Trap("a '" + held.typ.String() + "' was only lent as a '" + t.String() + "', so it cannot be copied")
				return
			}
			b.Return(b.Pack(r.ir, held.index, f.copyOf(held)))
		})
	case t.Kind == types.Optional:
		b.Return(f.mapOptional(other, t, f.copyOf))
	case t.Kind == types.Array:
		b.Return(f.buildArray(t, nil, func(i *ir.Inst) *ir.Inst {
			return f.copyOf(f.borrowed(b.Element(other.inst, i), t.Elem(), "other"))
		}))
	default:
		parts := make([]*ir.Inst, len(r.parts))
		for i := range parts {
			parts[i] = f.copyOf(f.field(other, i))
		}
		b.Return(f.assemble(t, parts))
	}
}
