package lower

import (
	"github.com/slango-lang/slango/internal/capability"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// castResource gives a __DynamicResource a type.
func (c *libraryCall) castResource() *ir.Inst {
	t := c.resultType()
	if t.Kind != ir.Handle {
		return c.notAResource()
	}
	return c.b.Emit(ir.OpConvert, t, c.args[0])
}

func (c *libraryCall) notAResource() *ir.Inst {
	return c.fail(diag.Unsupported, "'%s' is not one of the built-in resources, so no descriptor holds it", c.proto.result)
}

// accelerationStructure takes an address, as a uint64 or as two uints.
func (c *libraryCall) accelerationStructure() *ir.Inst {
	return c.instruction(spv.OpConvertUToAccelerationStructureKHR, c.resultType(), c.args[0])
}

// fromHeap gives the resource that a DescriptorHandle stands for.
func (c *libraryCall) fromHeap() *ir.Inst {
	b, handle, t := c.b, c.args[0], c.resultType()
	switch {
	case !c.isForGPU():
		return handle
	case t.Kind != ir.Handle:
		return c.notAResource()
	case capability.Enabled(c.options, "spvDescriptorHeapEXT"):
		return c.fromDeviceHeap(t, handle)
	case t.Resource.Kind == shader.AccelerationStructure:
		return c.accelerationStructure()
	}
	isMutable, isKnown := c.arg("bindlessOptions").Bits()
	if !isKnown {
		return c.fail(diag.NeedCompileTimeConstant, "the bindless options must be known at compile time")
	}
	binding := heapBinding(t.Resource)
	if isMutable != 0 {
		binding = min(binding, sampledImageBinding)
	}
	return b.Load(b.Element(c.descriptorHeap(t, binding), b.Extract(handle, 0)))
}

// fromDeviceHeap uses the heaps of SPV_EXT_descriptor_heap, which are built-in variables and have no combined descriptors.
func (c *libraryCall) fromDeviceHeap(t *ir.Type, handle *ir.Inst) *ir.Inst {
	b := c.b
	descriptor := func(t *ir.Type, index int) *ir.Inst {
		heap, builtIn := c.descriptorHeap(t, 0), spv.BuiltInResourceHeapEXT
		if t.Resource.Kind == shader.Sampler {
			builtIn = spv.BuiltInSamplerHeapEXT
		}
		heap.Global.Binding.Decorations = []ir.Decoration{decoration(spv.DecorationBuiltIn, int64(builtIn))}
		return b.Load(b.Element(heap, b.Extract(handle, index)))
	}
	if !t.Resource.Combined {
		return descriptor(t, 0)
	}
	separate := t.Resource
	separate.Combined = false
	image, sampler := descriptor(b.Types.Handle(separate, t.Elem), 0), descriptor(b.Types.Handle(shader.Resource{Kind: shader.Sampler}, nil), 1)
	return c.instruction(spv.OpSampledImage, t, image, sampler)
}

// The bindings of the heap's descriptor set. With mutable descriptors, those after sampledImageBinding share it.
const (
	samplerBinding = iota
	combinedBinding
	sampledImageBinding
	storageImageBinding
	uniformTexelBinding
	storageTexelBinding
	uniformBufferBinding
	storageBufferBinding
)

func heapBinding(r shader.Resource) int {
	isRead := r.Access == shader.Read
	switch {
	case r.Kind == shader.Sampler:
		return samplerBinding
	case r.Kind == shader.ConstantBuffer:
		return uniformBufferBinding
	case r.Kind != shader.Texture:
		return storageBufferBinding
	case r.Combined:
		return combinedBinding
	case r.Shape == shader.ShapeBuffer && isRead:
		return uniformTexelBinding
	case r.Shape == shader.ShapeBuffer:
		return storageTexelBinding
	case isRead:
		return sampledImageBinding
	}
	return storageImageBinding
}
