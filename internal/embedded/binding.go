package embedded

import (
	"cmp"
	"slices"
	"sort"

	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
)

// Binding is std's struct of that name.
type Binding struct {
	Set, Index          int
	Type                DescriptorType
	Count, Offset, Size int64
}

// DescriptorType is std's enum of that name, which has Vulkan's numbers.
type DescriptorType int32

const (
	sampler DescriptorType = iota
	combinedImageSampler
	sampledImage
	storageImage
	uniformTexelBuffer
	storageTexelBuffer
	uniformBuffer
	storageBuffer
	inputAttachment        DescriptorType = 10
	accelerationStructure  DescriptorType = 1000150000
	mutable                DescriptorType = 1000351000
	pushConstant           DescriptorType = -1
	specializationConstant DescriptorType = -2
)

// StageBit returns the VkShaderStageFlagBits of a stage.
func StageBit(stage shader.Stage) int64 {
	order := [...]shader.Stage{
		shader.Vertex, shader.Hull, shader.Domain, shader.Geometry, shader.Fragment, shader.Compute, shader.Amplification, shader.Mesh,
		shader.RayGeneration, shader.AnyHit, shader.ClosestHit, shader.Miss, shader.Intersection, shader.Callable,
	}
	return 1 << slices.Index(order[:], stage)
}

func descriptorType(r shader.Resource) DescriptorType {
	switch r.Kind {
	case shader.Sampler, shader.DynamicSampler:
		return sampler
	case shader.ConstantBuffer, shader.ParameterBlock:
		return uniformBuffer
	case shader.AccelerationStructure:
		return accelerationStructure
	case shader.DynamicResource:
		return mutable
	case shader.Texture:
		return imageType(r)
	}
	return storageBuffer
}

func imageType(r shader.Resource) DescriptorType {
	switch {
	case r.Shape == shader.ShapeSubpass:
		return inputAttachment
	case r.Shape == shader.ShapeBuffer && r.Access == shader.Read:
		return uniformTexelBuffer
	case r.Shape == shader.ShapeBuffer:
		return storageTexelBuffer
	case r.Combined:
		return combinedImageSampler
	case r.Access == shader.Read:
		return sampledImage
	}
	return storageImage
}

// Binding says where a parameter of SPIR-V is bound. It reports false for what has no one place: an input of a
// stage, a shader record, or a struct or block with nothing but resources.
func (p Parameter) Binding() (Binding, bool) {
	for p.Type.Kind == layout.Array && !p.Takes(layout.Bytes) {
		p = p.Step(0)
	}
	switch t := p.Type; {
	case p.Var.Stage != 0:
	case p.Takes(layout.SpecializationConstant):
		size := shader.Std430.Scalar(t.Stored.Scalar).Size
		return Binding{Index: int(p.Offset(layout.SpecializationConstant)), Type: specializationConstant, Size: size}, true
	case t.Kind == layout.Resource:
		return descriptorAt(p.Place, p.count, t.Stride), true
	case t.Kind == layout.Block:
		return bufferAt(p.Place, p.count, 0, t.Element.Extent)
	case p.Takes(layout.Bytes):
		return bufferAt(p.buffer, 1, p.Offset(layout.Bytes), t.Extent)
	}
	return Binding{}, false
}

func descriptorAt(where layout.Place, count, size int64) Binding {
	at := where.Binding()
	return Binding{Set: at.Set, Index: at.Index, Type: descriptorType(where.Type.Resource), Count: count, Size: size}
}

// bufferAt describes some bytes of a block.
func bufferAt(block layout.Place, count, offset int64, bytes shader.Extent) (b Binding, ok bool) {
	size := bytes.End
	if size >= shader.Unbounded {
		size = 0
	}
	switch unit, _ := block.Type.Buffer(); unit {
	case layout.PushConstant:
		return Binding{Type: pushConstant, Offset: offset, Size: size}, true
	case layout.Slot:
		b = descriptorAt(block, count, size)
		b.Offset = offset
		return b, true
	}
	return b, false
}

// Bindings lists the descriptors of the Used parameters in order, and returns the size of their push constants.
func (s *Shader) Bindings() (list []Binding, pushed int64) {
	add := func(b Binding, ok bool) {
		if ok && b.Type == pushConstant {
			pushed = max(pushed, (b.Size+3)&^3)
		} else if ok && b.Type != specializationConstant {
			list = append(list, b)
		}
	}
	var visit func(p Parameter)
	visit = func(p Parameter) {
		if !slices.ContainsFunc(p.Type.Sizes, func(a layout.Amount) bool { return a.Unit != layout.Bytes }) {
			return
		}
		switch p.Type.Kind {
		case layout.Resource:
			b, ok := p.Binding()
			add(b, ok)
			if access := p.Type.Resource.Access; access == shader.Append || access == shader.Consume {
				b.Index, b.Size = b.Index+1, 4 // the counter
				add(b, ok)
			}
		case layout.Block:
			add(p.Binding())
			visit(p.Step(typed.IntoBlock))
		case layout.Array:
			visit(p.Step(0))
		case layout.Struct:
			for i := range p.Type.Fields {
				visit(p.Step(i))
			}
		}
	}
	for _, p := range s.Used {
		if visit(p); p.Takes(layout.Bytes) {
			add(bufferAt(p.buffer, 1, 0, p.buffer.Type.Element.Extent))
		}
	}
	order := func(a, b Binding) int { return cmp.Or(a.Set-b.Set, a.Index-b.Index) }
	sort.SliceStable(list, func(i, j int) bool { return order(list[i], list[j]) < 0 })
	return slices.CompactFunc(list, func(a, b Binding) bool { return order(a, b) == 0 }), pushed
}
