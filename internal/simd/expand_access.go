package simd

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// wholeAccess expands a Load or Store of a value that is split.
func (e expander) wholeAccess(in *ir.Inst) *ir.Inst {
	place, t := in.Args[0], in.Args[0].Type.Elem
	switch {
	case !isSplit(t):
		return nil
	case t.Kind == ir.Lanes && in.Op == ir.OpLoad:
		return e.LoadLanes(t, place, e.AllOn(t.Len))
	case t.Kind == ir.Lanes:
		return e.StoreLanes(place, in.Args[1], e.AllOn(t.Len))
	case in.Op == ir.OpLoad:
		return e.MakeEach(t, func(i int) *ir.Inst { return e.Load(e.PartOf(place, i)) })
	}
	for i := range t.Parts() {
		e.Store(e.PartOf(place, i), e.Extract(in.Args[1], i))
	}
	return place
}

// access leaves unmasked accesses, and the masked ones that the level has instructions for.
// A partial access is one whose mask has been found not to be all on.
func (e expander) access(a access, isPartial bool) *ir.Inst {
	switch {
	case a.typ.IsMask():
		return e.maskAccess(a)
	case e.isLookUp(a):
		return e.lookUp(a)
	case a.typ.Kind == ir.Array && (a.size() != word || a.fields() > maxInterleaved || a.fields() == 1):
		return e.fieldByField(a)
	case e.isTerse && !a.isDense() && e.hasMasked(a):
		return nil
	case e.isTerse && !a.isDense():
		return e.activeLanes(a)
	case ir.IsAllOn(a.mask):
		return nil
	case !isPartial && e.prefersUnmasked(a):
		return e.either(e.All(a.mask), a.result(e.Builder),
			func() *ir.Inst { return a.unmasked(e.Builder).emit(e.Builder) },
			func() *ir.Inst { return a.emit(e.Builder).With(ir.Unchecked) })
	case e.hasMasked(a):
		return nil
	case a.offsets != nil && a.value == nil && (a.typ.Kind == ir.Array || !a.offsets.IsConstLanes()):
		return e.gatherRepeating(a)
	}
	return e.activeLanes(a)
}

// hasMasked reports whether instructions with masks can do an access.
func (t *target) hasMasked(a access) bool {
	switch size := t.registerSize(a.lanes()); {
	case !t.level.HasAVX() || a.size() < word:
		return false
	case a.isDense():
		return true
	default:
		return a.typ.Kind == ir.Lanes && hasHardwareForm(a) && (size == zmm || size == ymm && a.value == nil)
	}
}

// hasHardwareForm reports offsets that x86's gathers and scatters take.
func hasHardwareForm(a access) bool {
	return a.size() == word && a.offsets.Type.Scalar.Size() == word && a.scale > 0 && a.scale <= 8 && 8%a.scale == 0
}

// prefersUnmasked reports whether an access gains by a test that every lane is on. AVX2's masked stores are slow on some processors.
func (t *target) prefersUnmasked(a access) bool {
	if a.isDense() {
		return !t.hasMasked(a) || a.value != nil && t.registerSize(a.lanes()) < zmm
	}
	return a.typ.Kind == ir.Array && (a.value != nil || a.offsets.IsConstLanes())
}

func (e expander) maskAccess(a access) *ir.Inst {
	a.typ = e.Types.WithScalar(a.typ, scalar.Uint8)
	if a.value == nil {
		return e.to(scalar.Bool, a.emit(e.Builder))
	}
	a.value = e.Convert(a.typ, a.value)
	return a.emit(e.Builder)
}

func (e expander) fieldByField(a access) *ir.Inst {
	fields := each(a.typ.Len, func(i int) *ir.Inst { return a.field(e.Builder, i, int64(i)*a.size()).emit(e.Builder) })
	if a.value != nil {
		return fields[0]
	}
	return e.Make(a.typ, fields...)
}

// gatherRepeating has the lanes that are off read what the first active one does.
func (e expander) gatherRepeating(a access) *ir.Inst {
	bits := e.MaskBits(a.mask)
	return e.either(e.with(scalar.Ne, bits, 0), a.typ,
		func() *ir.Inst {
			all := a.unmasked(e.Builder)
			all.offsets = e.Select(a.mask, a.offsets, e.Broadcast(e.Lane(a.offsets, e.Math(scalar.TrailingZeros, bits)), a.lanes()))
			return e.zeroWhereOff(a.mask, all.emit(e.Builder))
		},
		func() *ir.Inst { return e.Zero(a.typ) })
}

// zeroWhereOff clears the inactive lanes of what a load gives.
func (e expander) zeroWhereOff(mask, x *ir.Inst) *ir.Inst {
	switch {
	case ir.IsAllOn(mask):
		return x
	case x.Type.Kind == ir.Array:
		return e.MakeEach(x.Type, func(i int) *ir.Inst { return e.zeroWhereOff(mask, e.Extract(x, i)) })
	}
	return e.Select(mask, x, e.Zero(x.Type))
}
