package legalize

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// LowerObjects makes references ordinary structs of a pointer, and nullable unions structs of a reference:
//
//	%r = new            %p = runtime allocateObject; store (field header %p), zero; %r = make %p
//	%o = object %r      %o = field fields (load (field 0 %r))
//	%t = tag %u         %t = convert (ne (load (field 0 (field 0 %u))), null)
func LowerObjects(m *ir.Module) {
	if !slices.ContainsFunc(m.Types.Named, func(t *ir.Type) bool { return t.Reference }) {
		return
	}
	Rewrite(m, lowerObjectOperation, ir.OpNew, ir.OpObject, ir.OpPack, ir.OpPayload, ir.OpTag)
	for _, t := range m.Types.Named {
		if t.Nullable {
			t.Kind = ir.Struct
		}
		t.Reference, t.Watched, t.Nullable = false, false, false
	}
}

func lowerObjectOperation(b *ir.Builder, in *ir.Inst) *ir.Inst {
	switch {
	case in.Op == ir.OpNew:
		return b.Make(in.Type, newStorage(b, in))
	case in.Op == ir.OpObject:
		return b.Field(b.StorageOf(in.Args[0]), ir.StorageFields)
	case in.Op == ir.OpPack && in.Type.Nullable:
		in.Op = ir.OpMake
	case in.Op == ir.OpPayload && in.Args[0].Type.Elem.Nullable:
		in.Op = ir.OpField
	case in.Op == ir.OpTag && in.Args[0].Type.Elem.Nullable:
		storage := b.StorageOf(b.Field(in.Args[0], 0))
		return b.Convert(in.Type, b.Binary(scalar.Ne, storage, b.Zero(storage.Type)))
	}
	return in
}

// newStorage gives the storage of a New with its header set. Storage that the code supplies
// starts with a weak count that nothing ever gives back, so it is never freed.
func newStorage(b *ir.Builder, in *ir.Inst) (storage *ir.Inst) {
	t := in.Type.Storage()
	if len(in.Args) > 0 {
		storage = in.Args[0]
	} else {
		storage = b.Convert(b.Types.Pointer(t), b.Runtime(ir.AllocateObject, b.Int(scalar.Int64, t.Size())))
	}
	header := b.Field(storage, ir.StorageHeader)
	b.Store(b.Field(header, ir.HeaderStrong), b.Int(scalar.Int32, 0))
	b.Store(b.Field(header, ir.HeaderWeak), b.Int(scalar.Int32, int64(len(in.Args))))
	return storage
}
