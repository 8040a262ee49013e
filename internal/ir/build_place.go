package ir

import "github.com/slango-lang/slango/internal/scalar"

// Var makes a place for a t. With no name it is Temporary.
func (b *Builder) Var(t *Type, name string) *Inst {
	in := b.emitText(OpVar, name, b.Types.Pointer(t))
	if name == "" {
		in.Flags = Temporary
	}
	return in
}

// Global gives the place of g.
func (b *Builder) Global(g *Global) *Inst {
	in := b.Emit(OpGlobal, b.Types.Pointer(g.Type))
	in.Global = g
	return in
}

// Field gives the place of field i of a struct.
func (b *Builder) Field(place *Inst, i int) *Inst { return b.project(OpField, place, i) }

// Payload gives the place of case i of a union.
func (b *Builder) Payload(place *Inst, i int) *Inst { return b.project(OpPayload, place, i) }

func (b *Builder) project(op Op, place *Inst, i int) *Inst {
	return b.emitImm(op, uint64(i), b.Types.Pointer(place.Type.Elem.Fields[i].Type), place)
}

// Element gives the place of an element or row.
func (b *Builder) Element(place, index *Inst) *Inst {
	return b.Emit(OpElement, b.Types.Pointer(place.Type.Elem.Elem), place, index)
}

// PartOf gives the place of a field, a case or an element.
func (b *Builder) PartOf(place *Inst, i int) *Inst {
	switch place.Type.Elem.Kind {
	case Struct:
		return b.Field(place, i)
	case Union:
		return b.Payload(place, i)
	}
	return b.Element(place, b.Int(scalar.Int32, int64(i)))
}

// Offset moves a pointer by count pointees. The count may be any integer.
func (b *Builder) Offset(pointer, count *Inst) *Inst {
	return b.Emit(OpOffset, pointer.Type, pointer, b.Convert(b.Types.Scalar(scalar.Int64), count))
}

// Tag reads the tag of the union in a place.
func (b *Builder) Tag(place *Inst) *Inst { return b.Emit(OpTag, b.Types.Scalar(scalar.Uint32), place) }

// Load reads a plain place.
func (b *Builder) Load(place *Inst) *Inst { return b.Emit(OpLoad, place.Type.Elem, place) }

// Store writes a plain place.
func (b *Builder) Store(place, x *Inst) *Inst { return b.Emit(OpStore, b.Types.Void(), place, x) }

// Init fills an empty place.
func (b *Builder) Init(place, x *Inst) *Inst { return b.Emit(OpInit, b.Types.Void(), place, x) }

// Take empties a place and gives its value.
func (b *Builder) Take(place *Inst) *Inst { return b.Emit(OpTake, place.Type.Elem, place) }

// Copy gives a copy of the owned value in a place.
func (b *Builder) Copy(place *Inst) *Inst { return b.Emit(OpCopy, place.Type.Elem, place) }

// Destroy ends an owned value, or the one in a place.
func (b *Builder) Destroy(x *Inst) *Inst { return b.Emit(OpDestroy, b.Types.Void(), x) }

// Drop destroys whatever a tracked place holds.
func (b *Builder) Drop(place *Inst) *Inst { return b.Emit(OpDrop, b.Types.Void(), place) }

// Forget ends an owned value with no cleanup.
func (b *Builder) Forget(x *Inst) *Inst { return b.Emit(OpForget, b.Types.Void(), x) }

// Borrow gives a place a name.
func (b *Builder) Borrow(place *Inst, name string) *Inst {
	return b.emitText(OpBorrow, name, place.Type, place)
}

// With sets flags on an instruction and returns it.
func (in *Inst) With(flags Flags) *Inst {
	in.Flags |= flags
	return in
}
