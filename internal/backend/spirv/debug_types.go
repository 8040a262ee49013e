package spirv

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
)

// describe returns the debug type for t.
func (d *debugInfo) describe(t *ir.Type) id {
	if d.described[t] == 0 {
		d.described[t] = d.newDescription(t)
	}
	return d.described[t]
}

func (d *debugInfo) newDescription(t *ir.Type) id {
	switch t.Kind {
	case ir.Void:
		return d.voidType()
	case ir.Scalar:
		return d.basic(t.Scalar)
	case ir.Vector:
		return d.info(spv.DebugInstTypeVector, d.describe(t.Elem), d.uint(uint32(t.Len)))
	case ir.Matrix:
		return d.info(spv.DebugInstTypeMatrix, d.describe(t.Elem), d.uint(uint32(t.Len)), d.scalarConstant(scalar.Bool, 1))
	case ir.Array:
		return d.info(spv.DebugInstTypeArray, d.describe(t.Elem), d.uint(uint32(max(t.Len, 0))))
	case ir.Pointer:
		// A pointer to what may hold it is described as its address, since a cycle would need an extension.
		if t.Elem.HoldsPointer() {
			return d.basic(scalar.Uint64)
		}
		return d.info(spv.DebugInstTypePointer, d.describe(t.Elem), d.uint(uint32(spv.StorageClassPhysicalStorageBuffer)), d.uint(0))
	}
	return d.aggregate(t)
}

func (d *debugInfo) basic(k scalar.Kind) id {
	encoding := spv.DebugBaseTypeAttributeEncodingUnsigned
	switch {
	case k == scalar.Bool:
		encoding = spv.DebugBaseTypeAttributeEncodingBoolean
	case k.IsFloat():
		encoding = spv.DebugBaseTypeAttributeEncodingFloat
	case k.IsSigned():
		encoding = spv.DebugBaseTypeAttributeEncodingSigned
	}
	return d.info(spv.DebugInstTypeBasic, d.string(k.String()), d.uint(bitsOf(k)), d.uint(uint32(encoding)), d.uint(0))
}

func bitsOf(k scalar.Kind) uint32 {
	if k == scalar.Bool {
		return 32
	}
	return uint32(k.Width())
}

// aggregate describes a struct, or a handle as a class with no members.
func (d *debugInfo) aggregate(t *ir.Type) id {
	file, _ := d.position(d.main)
	zero, public := d.uint(0), d.uint(uint32(spv.DebugInfoFlagsFlagIsPublic))
	if t.Kind != ir.Struct {
		name := d.string("@" + t.String())
		return d.info(spv.DebugInstTypeComposite, name, d.uint(uint32(spv.DebugCompositeTypeClass)), file, zero, zero, d.unit, name,
			d.info(spv.DebugInstInfoNone), public)
	}
	name := d.string(t.Name)
	operands := []id{name, d.uint(uint32(spv.DebugCompositeTypeStructure)), file, zero, zero, d.unit, name, d.uint(d.sizeInBits(t)), public}
	end := uint32(0)
	for _, field := range t.Fields {
		offset, size := offsetInBits(field, end), d.sizeInBits(field.Type)
		operands = append(operands, d.info(spv.DebugInstTypeMember, d.string(field.Name), d.describe(field.Type), file, zero, zero,
			d.uint(offset), d.uint(size), public))
		end = offset + size
	}
	return d.info(spv.DebugInstTypeComposite, operands...)
}

// offsetInBits puts a field that has no stated place at the end of the one before.
func offsetInBits(field ir.Field, end uint32) uint32 {
	if d := ir.FindDecoration(field.Decorations, spv.DecorationOffset); d != nil {
		return 8 * d.Words[0]
	}
	return end
}

func (d *debugInfo) sizeInBits(t *ir.Type) uint32 {
	switch {
	case t.Kind == ir.Scalar:
		return bitsOf(t.Scalar)
	case t.Kind == ir.Pointer:
		return 64
	case t.IsSequence():
		return uint32(max(t.Len, 0)) * max(8*uint32(t.Stride), d.sizeInBits(t.Elem))
	}
	size, isKnown := d.sizes[t]
	if !isKnown {
		for _, field := range t.Fields {
			size = offsetInBits(field, size) + d.sizeInBits(field.Type)
		}
		lazy.Put(&d.sizes, t, size)
	}
	return size
}
