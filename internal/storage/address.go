package storage

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
)

// address gives the address of a place in typed memory. It has the place's storedType, or its runtimeType if it is ordinary.
func (t *translator) address(pl place) *ir.Inst {
	b := t.b
	if pl.parent != nil && pl.parent.form != nil && pl.parent.form.isSame && pl.step < stepNonUniform {
		return t.address(pl.outer())
	}
	switch pl.step {
	case atVariable:
		return pl.variable.address
	case atGlobal:
		address := b.Global(pl.global)
		address.Type = t.types.Pointer(t.runtimeType(pl.typ))
		return address
	case atAddress:
		if t.onGPU {
			return b.Convert(t.addressType(pl.pointer), pl.operand())
		}
		if pl.form == nil {
			return b.Convert(t.types.Pointer(pl.typ), pl.operand())
		}
		return b.Convert(t.types.Pointer(t.storedType(pl.form)), pl.operand())
	case stepContents, stepCounter:
		if pl.form.isRecord() {
			return t.block(pl)
		}
		return b.Field(t.block(pl), 0)
	case stepPayload:
		return b.Payload(t.address(pl.outer()), pl.index)
	case stepField:
		return t.fieldAddress(pl)
	}
	if row := pl.outer(); row.isScattered {
		return t.within(t.within(t.address(row.outer()), pl.operand()), row.operand())
	}
	return t.within(t.address(pl.outer()), pl.operand())
}

// A recentAddress is the last that was computed for a route. The parts of a deep struct share it.
type recentAddress struct {
	region   *ir.Region
	operands []*ir.Inst
	inst     *ir.Inst
}

func (t *translator) fieldAddress(pl place) *ir.Inst {
	if pl.recent.region != t.b.Region || !slices.Equal(pl.recent.operands, pl.operands) {
		index := pl.index
		if f := pl.parent.form; f != nil {
			index = f.fields[index].index
		}
		pl.recent = recentAddress{t.b.Region, pl.operands, t.b.Field(t.address(pl.outer()), index)}
	}
	return pl.recent.inst
}

// within gives the address of an element. A stored vector of one element is that element.
func (t *translator) within(sequence, index *ir.Inst) *ir.Inst {
	if sequence.Type.Elem.Kind == ir.Scalar {
		return sequence
	}
	return t.b.Element(sequence, index)
}

// block gives the address of the struct of the buffer whose contents or counter a place is.
func (t *translator) block(pl place) *ir.Inst {
	handle := pl.outer()
	if pl.form.extent.Size == shader.Unbounded && spaceOf(handleType(handle.route).Resource, handle.binding) != ir.Storage {
		t.errorf(diag.CannotUseUnsizedTypeInConstantBuffer, "'%s' holds an array of no stated length, which only a storage buffer can", handle.binding.Name)
	}
	if pl.step == stepCounter {
		return t.descriptorPlace(handle, handle.binding.Counter, t.blockType(pl.form))
	}
	return t.descriptorPlace(handle, handle.binding, t.blockType(pl.form))
}
