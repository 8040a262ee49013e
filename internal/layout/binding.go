package layout

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

// bind gives the parameters their offsets in the units that the whole program shares: first those that
// state one, and then the others in order, each in the first gap that is large enough.
func (b *builder) bind(p *Program) {
	b.taken = taken{}
	globals := p.Globals.Params
	for _, v := range globals {
		b.reserve(v)
		b.checkIgnored(v)
	}
	loose := slices.Clone(globals)
	for _, e := range p.EntryPoints {
		loose = append(loose, b.reserveUniforms(e)...)
	}
	buffer := b.globalBuffer(p.Globals.Var.Type)
	if buffer != nil {
		loose = slices.Insert(loose, 0, buffer)
	}
	if slices.ContainsFunc(loose, needsDefaultSet) || slices.ContainsFunc(p.EntryPoints, hasCallablePayload) {
		b.of(Sets, 0).take(nil, 0, 1)
	}
	for _, v := range loose {
		b.allocate(v)
	}
	if buffer != nil {
		globals = append(slices.Clip(globals), buffer)
	}
	b.shift(globals)
	b.checkShaderRecords(p.Globals.Params)
	p.BindlessSpace = b.bindlessSpace()
}

// globalBuffer returns the Var of the buffer that holds the globals' Bytes, or nil. The offsets of the globals
// themselves do not count from it.
func (b *builder) globalBuffer(whole *Type) *Var {
	var buffer *Var
	if whole.Kind == Block && b.onGPU() {
		buffer, whole.Contents.Offsets = whole.Container, nil
		buffer.Name, buffer.Offsets = "$Globals", nil
	}
	if stated := b.options.Globals; stated != nil && b.onGPU() {
		at := Amount{Unit: Slot, Space: int32(stated.Set), N: int64(stated.Index)}
		b.of(Slot, at.Space).take(buffer, at.N, 1)
		if b.of(Sets, 0).take(nil, int64(at.Space), 1); buffer != nil {
			buffer.Type = &Type{Sizes: Amounts{{Unit: Slot, N: 1}}, Extent: nothing()}
			buffer.Offsets = Amounts{at}
		}
	}
	return buffer
}

func needsDefaultSet(v *Var) bool {
	return slices.ContainsFunc(v.Type.Sizes, func(a Amount) bool { return a.Unit.IsDescriptor() && !v.Offsets.Has(a.Unit) })
}

// hasCallablePayload reports what slangc keeps set 0 from parameter blocks for, though it takes no descriptor.
func hasCallablePayload(e *EntryPoint) bool {
	return slices.ContainsFunc(e.Params, func(v *Var) bool { return v.Type.Sizes.Has(CallablePayload) })
}

// allocate gives v the offsets that it lacks.
func (b *builder) allocate(v *Var) {
	for _, a := range v.Type.Sizes {
		if a.Unit != Bytes && !v.Offsets.Has(a.Unit) {
			v.Offsets = append(v.Offsets, Amount{Unit: a.Unit, N: b.of(a.Unit, 0).allocate(v, a.N)})
		}
	}
}

// claim gives v the offset that the source states.
func (b *builder) claim(v *Var, at Amount) {
	v.Offsets = append(v.Offsets, at)
	if at.Unit.IsDescriptor() {
		b.of(Sets, 0).take(nil, int64(at.Space), 1)
	}
	if other := b.of(at.Unit, at.Space).take(v, at.N, v.Type.Sizes.Of(at.Unit)); other != nil {
		b.sink.Warnf(diag.ParameterBindingsOverlap, v.Annotations.Span, "the binding of '%s' overlaps that of '%s'", v.Name, other.Name).
			Notef(other.Annotations.Span, "'%s' is declared here", other.Name)
	}
}

// reserve claims what a global's attributes and register ask for.
func (b *builder) reserve(v *Var) {
	if !b.onGPU() {
		b.statedRegister(v)
		return
	}
	if b.reserveNumbers(v); !b.reserveBinding(v) {
		b.reserveRegister(v)
	}
}

// reserveNumbers claims the location, constant or attachment that v's attributes ask for.
func (b *builder) reserveNumbers(v *Var) {
	for _, stated := range [...]struct {
		unit      Unit
		attribute string
	}{
		{Input, "vk::location"}, {Output, "vk::location"},
		{SpecializationConstant, "vk::constant_id"}, {InputAttachment, "vk::input_attachment_index"},
	} {
		if n, ok := number(v.Annotations, stated.attribute); ok && v.Type.Sizes.Has(stated.unit) {
			b.claim(v, Amount{Unit: stated.unit, N: n})
		}
	}
}

// reserveBinding claims what [vk::binding] asks for, and reports whether that applies to v.
func (b *builder) reserveBinding(v *Var) bool {
	stated := v.Annotations.Attribute("vk::binding")
	if stated == nil {
		return false
	}
	switch index, set := stated.Args[0].Int, stated.Args[1].Int; {
	case v.Type.Sizes.Has(Slot):
		b.claim(v, Amount{Unit: Slot, Space: int32(set), N: index})
	case v.Type.Sizes.Has(Sets):
		if index != 0 {
			b.sink.Errorf(diag.WholeSpaceParameterRequiresZeroBinding, stated.Span, "'%s' takes a whole descriptor set, so its binding must be 0, not %d", v.Name, index)
		}
		b.claim(v, Amount{Unit: Sets, N: set})
	default:
		return false
	}
	return true
}

// reserveRegister makes a binding of a Direct3D register. Once any class is shifted, only the shifted ones count.
func (b *builder) reserveRegister(v *Var) {
	r, ok := b.statedRegister(v)
	if !ok {
		return
	}
	if v.Type.Kind == Resource && v.Type.Resource.Combined {
		b.sink.Warnf(diag.RegisterModifierButNoVulkanLayout, r.at, "a register cannot place the combined texture and sampler '%s' on Vulkan", v.Name).
			Helpf("add [vk::binding(index, set)]")
		return
	}
	if v.Type.Sizes.Has(r.Unit) && r.Unit != Sets {
		b.claim(v, r.Amount)
		return
	}
	if v.Annotations.Attribute("vk::binding") == nil {
		b.sink.Warnf(diag.RegisterModifierButNoVkBindingNorShift, r.at, "'%s' has a Direct3D register, but no Vulkan binding", v.Name).
			Helpf("add [vk::binding(index, set)], or map the registers with -fvk-b-shift, -fvk-s-shift, -fvk-t-shift and -fvk-u-shift")
	}
	if len(b.options.Shifts) > 0 || r.Unit == Sets {
		return
	}
	// A register stands for one binding, however many the parameter has.
	one := *v.Type
	one.Sizes = slices.Clone(one.Sizes)
	one.Sizes.add(Slot, 1-one.Sizes.Of(Slot))
	v.Type, r.Unit = &one, Slot
	b.claim(v, r.Amount)
}

// checkIgnored reports the attributes of a global that say nothing about what it takes up.
func (b *builder) checkIgnored(v *Var) {
	a, sizes := v.Annotations, v.Type.Sizes
	if !b.onGPU() {
		return
	}
	if stated := a.Attribute("vk::location"); stated != nil && v.Stage == 0 && sizes.Has(Bytes) {
		b.sink.Warnf(diag.ExplicitUniformLocation, a.Span, "the location of '%s' is ignored, since it lies in the buffer of global uniforms", v.Name).
			Helpf("declare it as a ConstantBuffer, and place that with [vk::binding(index, set)]")
	} else if stated != nil && v.Stage == 0 {
		b.sink.Errorf(diag.VkLocationOnNonVaryingParameter, stated.Span, "'%s' is not a varying input or output, so it has no location", v.Name).
			Helpf("[vk::binding(index, set)] places a resource")
	}
	if a.Attribute("vk::binding") == nil || sizes.Has(Slot) || sizes.Has(Sets) {
		return
	}
	if slices.ContainsFunc(sizes, func(a Amount) bool { return a.Unit.IsDescriptor() }) {
		b.sink.Warnf(diag.BindingAttributeIgnoredOnUniform, a.Span, "the binding of '%s' is ignored, since its class of register is shifted", v.Name)
	} else if b.isLoose(v) {
		b.sink.Warnf(diag.BindingAttributeIgnoredOnUniform, a.Span, "the binding of '%s' is ignored, since it lies in the buffer of global uniforms", v.Name).
			Helpf("declare it as a ConstantBuffer, or place that buffer with -fvk-bind-globals")
	}
}

// shift turns the registers of the globals into bindings, which must not collide.
func (b *builder) shift(globals []*Var) {
	for _, v := range globals {
		for i := range v.Offsets {
			a := &v.Offsets[i]
			if a.Unit < ConstantRegister {
				continue
			}
			a.N += b.shiftOf(*a)
			if other := b.of(Slot, a.Space).take(v, a.N, v.Type.Sizes.Of(a.Unit)); other != nil {
				b.sink.Errorf(diag.ConflictingVulkanInferredBindingForParameter, v.Annotations.Span,
					"the register of '%s' becomes binding %d of set %d, which overlaps '%s'", v.Name, a.N, a.Space, other.Name).
					Helpf("shift its class of register further")
			}
		}
	}
}

func (b *builder) checkShaderRecords(globals []*Var) {
	for _, v := range globals {
		if v.Offsets.Of(ShaderRecord) > 0 {
			b.sink.Errorf(diag.TooManyShaderRecordConstantBuffers, v.Annotations.Span, "'%s' is a second shader record, and a program may have only one", v.Name)
		}
	}
}

func (b *builder) bindlessSpace() int {
	asked := 0
	if b.options.BindlessSpace != nil {
		asked = *b.options.BindlessSpace
	}
	if !b.onGPU() {
		return max(asked, 1)
	}
	free := int(b.of(Sets, 0).firstFree(int64(asked), 1))
	if free != asked && b.options.BindlessSpace != nil {
		b.sink.Warnf(diag.RequestedBindlessSpaceIndexUnavailable, source.Span{}, "descriptor set %d is taken, so descriptor handles use set %d", asked, free)
	}
	return free
}
