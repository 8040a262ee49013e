package ir

import "slices"

// MaxSize is where sizes and offsets saturate. It is also the size of a type that contains itself.
const MaxSize = 1 << 47

const (
	pointerSize = 8
	tagSize     = 4
)

type layout struct {
	size    int64
	align   int64   // zero until the layout is computed
	offsets []int64 // of a struct's fields, or the one offset of a union's cases

	holdsLanes, holdsPointer bool
}

// Size is the type's size in bytes by C's rules, padding included. Void, empty structs and
// arrays of no elements have size zero. Layouts are cached: see Types.ForgetLayouts.
func (t *Type) Size() int64 { return t.laidOut().size }

// Align is the type's alignment in bytes. Vectors and matrices are aligned as their scalars.
func (t *Type) Align() int64 { return t.laidOut().align }

// Offset is where part i starts. The cases of a union share an offset, after its tag.
func (t *Type) Offset(i int) int64 {
	switch t.Kind {
	case Struct:
		return t.laidOut().offsets[i]
	case Union:
		return t.laidOut().offsets[0]
	}
	return repeated(t.Elem.Size(), i)
}

// HoldsPointer reports a Pointer, and the types that have one among their parts.
func (t *Type) HoldsPointer() bool { return t.laidOut().holdsPointer }

// ForgetLayouts must follow a change to the Fields of a type whose layout may have been asked for.
func (ts *Types) ForgetLayouts() {
	for _, t := range ts.Named {
		t.layout = layout{}
	}
	for _, t := range ts.Arrays {
		t.layout = layout{}
	}
}

func (t *Type) laidOut() *layout {
	if t.layout.align == 0 {
		t.layout = layout{size: MaxSize, align: 1} // what a type finds if it contains itself
		t.layout = t.computeLayout()
		t.layout.holdsPointer = t.Kind == Pointer || t.Kind == Array && t.Elem.HoldsPointer() ||
			slices.ContainsFunc(t.Fields, func(f Field) bool { return f.Type.HoldsPointer() })
	}
	return &t.layout
}

func (t *Type) computeLayout() layout {
	switch t.Kind {
	case Scalar:
		size := int64(t.Scalar.Size())
		return layout{size: size, align: size}
	case Vector, Lanes, Matrix, Array:
		return layout{size: repeated(t.Elem.Size(), t.Len), align: t.Elem.Align(), holdsLanes: t.Kind == Lanes || t.Elem.HoldsLanes()}
	case Struct:
		if t.C != nil {
			return layout{size: t.C.Size, align: t.C.Align, offsets: t.C.Offsets}
		}
		return structLayout(t.Fields)
	case Union:
		if t.Wire != nil {
			return *t.Wire.laidOut()
		}
		if t.Nullable {
			return structLayout(t.Fields)
		}
		return unionLayout(t.Fields)
	case Pointer, Function, Handle:
		return layout{size: pointerSize, align: pointerSize}
	}
	return layout{align: 1}
}

func structLayout(fields []Field) layout {
	l := layout{align: 1, offsets: make([]int64, len(fields))}
	for i, f := range fields {
		l.offsets[i] = AlignUp(l.size, f.Type.Align())
		l.size = l.offsets[i] + f.Type.Size()
		l.align = max(l.align, f.Type.Align())
		l.holdsLanes = l.holdsLanes || f.Type.HoldsLanes()
	}
	l.size = AlignUp(l.size, l.align)
	return l
}

func unionLayout(cases []Field) layout {
	largest, align := int64(0), int64(tagSize)
	for _, c := range cases {
		largest, align = max(largest, c.Type.Size()), max(align, c.Type.Align())
	}
	return layout{size: AlignUp(align+largest, align), align: align, offsets: []int64{align}}
}

// AlignUp rounds n up to a multiple of the power of two align, and saturates at MaxSize.
func AlignUp(n, align int64) int64 { return min((n+align-1)&-align, MaxSize) }

func repeated(size int64, n int) int64 {
	if size != 0 && int64(n) > MaxSize/size {
		return MaxSize
	}
	return size * int64(n)
}
