package ir

// A class is three types:
//
//	struct $C owned deinit reference destroy @release copy @retain { storage: *$C.storage }
//	struct $C.storage { header: $Header, fields: $C.fields }
//	struct $C.fields owned destroy @destroyFields { ... }
//
// Copy of a reference retains, and Destroy releases. The last release runs the class's __deinit, destroys
// the fields and frees the storage. All that is ordinary code in the two hooks, which alone look inside
// the reference and at the header. Other code makes an object with New and finds its fields with Object.
//
// An initializer is `(arguments..., ByOut fields, ByBorrow reference)`: two ways to one new object.
// A reference is null only if its type is Zeroable, which means that the program leaves one unset.

// The fields of an object's storage.
const (
	StorageHeader = iota
	StorageFields
)

// The fields of an object's header. Each is an int that counts from zero, so a new header is zero bytes.
const (
	// HeaderStrong counts the references but one. It is negative once the last is gone.
	HeaderStrong = iota
	// HeaderWeak counts what keeps the storage from being freed, besides the references.
	HeaderWeak
)

// Storage returns the type of the memory that an object of a Reference type takes. It is never owned.
func (t *Type) Storage() *Type { return t.Fields[0].Type.Elem }

// Object returns the struct of the fields of the objects of a Reference type.
func (t *Type) Object() *Type { return t.Storage().Fields[StorageFields].Type }

// Counted returns t if it is a Reference, its case if it is Nullable, and otherwise nil.
func (t *Type) Counted() *Type {
	if t.Nullable {
		return t.Fields[0].Type
	}
	return when(t.Reference, t)
}

// NewObject makes the first reference to an object on the heap, whose fields are empty.
func (b *Builder) NewObject(reference *Type) *Inst { return b.Emit(OpNew, reference) }

// Object gives the place of the fields of the object that the reference in a place leads to.
func (b *Builder) Object(reference *Inst) *Inst {
	return b.Emit(OpObject, b.Types.Pointer(reference.Type.Elem.Object()), reference)
}

// StorageOf reads the plain pointer inside the reference in a place.
func (b *Builder) StorageOf(reference *Inst) *Inst { return b.Load(b.Field(reference, 0)) }

// classProblem says how a Reference or Nullable type differs from the form that it must have, or returns "".
func classProblem(t *Type) string {
	switch {
	case t.Nullable && (t.Kind != Union || len(t.Fields) != 1 || !t.Fields[0].Type.Reference):
		return "a nullable type is a union of one reference"
	case t.Reference && (t.Kind != Struct || !t.Owned || len(t.Fields) != 1 || !pointsToStorage(t.Fields[0].Type)):
		return "a reference is an owned struct of one pointer to a plain struct of a header and the fields"
	}
	return ""
}

func pointsToStorage(t *Type) bool {
	return t.Kind == Pointer && t.Elem.Kind == Struct && !t.Elem.Owned && len(t.Elem.Fields) == StorageFields+1
}

// objectType is typeOf for New and Object.
func (v *verifier) objectType(in *Inst) *Type {
	if in.Op == OpNew {
		t := in.Type
		return when(t.Reference && len(in.Args) <= 1 && allOfType(in.Args, t.Fields[0].Type), t)
	}
	if place := in.Args[0].Type; place.Kind == Pointer && place.Elem.Reference {
		return v.types.Pointer(place.Elem.Object())
	}
	return nil
}
