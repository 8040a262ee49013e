package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// A chain of objects may be linked through std's List and Box. To release it in a loop, the compiler
// takes the steps of their __deinit itself, so this file names their private fields.

func isList(t *types.Type) bool { return t.IsBuiltin("List") }
func isBox(t *types.Type) bool  { return t.IsBuiltin("Box") }

// heldBy is contents, with the element of a List or Box.
func (l *lowerer) heldBy(r *repr) []*types.Type {
	if isList(r.typ) || isBox(r.typ) {
		return r.typ.Args[:1]
	}
	return l.contents(r)
}

// fieldNamed gives the address of a field of the container at an address.
func (f *function) fieldNamed(address *ir.Inst, r *repr, name string) *ir.Inst {
	return f.b.Field(address, r.slotNamed(name))
}

func (r *repr) fieldIndex(name string) int {
	return slices.IndexFunc(r.fields, func(field typed.StoredField) bool { return field.Decl.Name == name })
}

func (r *repr) slotNamed(name string) int { return r.slots[r.fieldIndex(name)].index }

// shortenList counts a list's last element out and runs ifAny, unless the list is empty.
func (f *function) shortenList(list *ir.Inst, r *repr, ifAny func()) {
	b, counter := f.b, f.fieldNamed(list, r, "used")
	used := b.Load(counter)
	b.When(b.Binary(scalar.Gt, used, b.Int(scalar.Int64, 0)), func() {
		b.Store(counter, b.Binary(scalar.Sub, used, b.Int(scalar.Int64, 1)))
		ifAny()
	})
}

// heldAt gives the address of a Box's payload, or of the element that a List has just counted out.
func (f *function) heldAt(container *ir.Inst, r *repr) *ir.Inst {
	t := r.typ.Args[0]
	if isBox(r.typ) {
		return f.pointee(f.b.Load(f.fieldNamed(container, r, "payload")), t).inst
	}
	return f.b.Offset(f.pointee(f.b.Load(f.fieldNamed(container, r, "elements")), t).inst, f.b.Load(f.fieldNamed(container, r, "used")))
}

// freeBox frees the storage of a Box whose payload has been destroyed.
func (f *function) freeBox(box *ir.Inst, r *repr) {
	storage := f.b.Convert(f.b.Types.Bytes(), f.heldAt(box, r))
	f.b.Call(f.use(f.callable(f.core("__freeObject"))), storage, f.stride(r.typ.Args[0]))
}
