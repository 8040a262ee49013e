package layout

import (
	"slices"

	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// resource lays out an opaque type, whose Resource is set.
func (b *builder) resource(result *Type, elem *types.Type, in context) *Type {
	r := result.Resource
	unit, inner := b.descriptorUnit(r, in), in
	inner.rules = b.options.BufferRules(r)
	switch r.Kind {
	case shader.RayQuery, shader.HitObject:
		return result
	case shader.ConstantBuffer, shader.ParameterBlock, shader.TextureBuffer, shader.StorageBlock:
		if r.Kind == shader.ParameterBlock {
			unit, inner.ownSet = Slot, true
		}
		return b.block(result, b.typeOf(elem, b.inBlock(inner)), unit)
	case shader.StructuredBuffer:
		r.Rules = shader.DefaultRules
		inner.rules = b.either(inner.rules, b.options.BufferRules(r))
		result.Element = b.typeOf(elem, inner)
		_, result.Stride = inner.rules.Array(result.Element.Extent, 1)
	}
	result.Kind = Resource
	descriptors := int64(1)
	if r.Access == shader.Append || r.Access == shader.Consume {
		descriptors++ // the counter
	}
	if b.onGPU() {
		result.Sizes.add(unit, descriptors)
	} else {
		result.Extent = words(descriptors * wordsOnCPU(r))
		result.Sizes.add(Bytes, result.Extent.Size)
	}
	if r.Shape == shader.ShapeSubpass && b.onGPU() {
		result.Sizes.add(InputAttachment, 1)
	}
	if result.Element != nil {
		result.expose(result.Element, isExistential)
	}
	return result
}

// wordsOnCPU counts the pointers and sizes that stand for a resource.
func wordsOnCPU(r shader.Resource) int64 {
	if r.Kind == shader.StructuredBuffer || r.Kind == shader.ByteAddressBuffer || r.Combined {
		return 2
	}
	return 1
}

func isExistential(u Unit) bool { return u == ExistentialType || u == ExistentialObject }

// expose makes t take up what its part does, in some units.
func (t *Type) expose(part *Type, in func(Unit) bool) {
	for _, a := range part.Sizes {
		if in(a.Unit) {
			t.Sizes.add(a.Unit, a.N)
		}
	}
}

// block lays out a buffer of one element. The buffer takes one of unit, and a parameter block a whole set.
func (b *builder) block(result, elem *Type, unit Unit) *Type {
	own := &Type{Extent: nothing()}
	switch {
	case !b.onGPU():
		own.Extent = shader.Address()
		own.Sizes.add(Bytes, own.Extent.Size)
	case elem.Sizes.Has(Bytes) || result.Resource.Kind == shader.StorageBlock:
		own.Sizes.add(unit, 1)
	}
	isSet := result.Resource.Kind == shader.ParameterBlock && (own.Sizes.Has(Slot) || elem.Sizes.Has(Slot))
	if isSet {
		own.Sizes.add(Sets, 1)
	}
	result.Kind, result.Rules, result.Extent, result.Element = Block, elem.Rules, own.Extent, elem
	result.Container, result.Contents = unnamed(own), unnamed(elem)
	for _, a := range own.Sizes {
		result.Container.Offsets = append(result.Container.Offsets, Amount{Unit: a.Unit})
	}
	for _, a := range elem.Sizes {
		offset := Amount{Unit: a.Unit}
		if a.Unit != Bytes {
			offset.N = own.Sizes.Of(a.Unit)
		}
		result.Contents.Offsets = append(result.Contents.Offsets, offset)
	}
	result.expose(own, func(u Unit) bool { return u != Slot || !isSet })
	if result.Resource.Kind != shader.StorageBlock {
		result.expose(elem, func(u Unit) bool { return u != Bytes && !isSet || u == Sets || u == ExistentialType })
	}
	return result
}

// pushed lays out push constants or a shader record, which are a constant buffer whether or not the source says so.
func (b *builder) pushed(t *types.Type, unit Unit, in context) *Type {
	r, elem, ok := typed.ResourceOf(t)
	if ok && r.Kind != shader.ConstantBuffer {
		return b.typeOf(t, in)
	}
	if !ok {
		r, elem = shader.Resource{Kind: shader.ConstantBuffer}, t
	}
	in.rules = b.options.PushRules(r.Rules)
	return b.block(&Type{Source: t, Stored: t, Resource: r}, b.typeOf(elem, b.inBlock(in)), unit)
}

// inBlock allows for slangc's reflection, in which -fvk-use-c-layout wins over the rules that a block's type states.
func (b *builder) inBlock(in context) context {
	if b.options.Packing == shader.CPacking {
		in.rules = b.either(in.rules, shader.CRules)
	}
	return in
}

// registerClasses are the letters of the units from ConstantRegister on.
const registerClasses = "btus"

// registerOf returns the class of Direct3D register that a resource would take, or Slot if no one class fits.
func registerOf(r shader.Resource) Unit {
	switch {
	case r.Combined, r.Kind == shader.DynamicResource, r.Kind == shader.DynamicSampler:
		return Slot
	case r.Kind == shader.ConstantBuffer:
		return ConstantRegister
	case r.Kind == shader.Sampler:
		return SamplerRegister
	case r.Access == shader.Read:
		return ResourceRegister
	}
	return UnorderedRegister
}

// descriptorUnit returns what the descriptor of a resource is counted in. Each class that is shifted has its own count.
func (b *builder) descriptorUnit(r shader.Resource, in context) Unit {
	unit := registerOf(r)
	if unit == Slot || in.ownSet || !slices.ContainsFunc(b.options.Shifts, unit.isShiftedBy) {
		return Slot
	}
	return unit
}

func (u Unit) isShiftedBy(s shader.Shift) bool {
	return u >= ConstantRegister && registerClasses[u-ConstantRegister] == s.Class
}
