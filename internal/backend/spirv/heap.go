package spirv

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// SPV_EXT_descriptor_heap has two variables with no type, which each access sees as an array of some kind of descriptor.
// The IR has a global for each such view, with the heap as its built-in.

// heapOf returns the heap that a place is a descriptor of.
func heapOf(place *ir.Inst) (heap spv.BuiltIn, ok bool) {
	if place.Op != ir.OpElement || place.Args[0].Op != ir.OpGlobal {
		return 0, false
	}
	if d := place.Args[0].Global.Decoration(spv.DecorationBuiltIn); d != nil {
		heap = spv.BuiltIn(d.Words[0])
	}
	return heap, heap == spv.BuiltInResourceHeapEXT || heap == spv.BuiltInSamplerHeapEXT
}

func isInHeap(place *ir.Inst) bool {
	_, ok := heapOf(place)
	return ok
}

// heapPlace gives the descriptor of a Handle, or the Block of a buffer as a pointer of type typ.
func (f *function) heapPlace(place *ir.Inst, typ id) id {
	t, class := place.Type.Elem, f.classOf(place)
	var view id
	switch {
	case t.Kind != ir.Handle:
		view = f.descriptorArray(f.declare(spv.OpTypeBufferEXT, 0, uint32(class)))
	case t.Resource.Kind == shader.AccelerationStructure:
		view = f.typeOf(f.m.Types.ExplicitArray(f.m.Types.Scalar(scalar.Uint64), 0, 8))
	default:
		view = f.descriptorArray(f.typeOf(t))
	}
	heap, _ := heapOf(place)
	untyped := f.declare(spv.OpTypeUntypedPointerKHR, 0, uint32(spv.StorageClassUniformConstant))
	descriptor := f.define(&f.body, spv.OpUntypedAccessChainKHR, untyped, f.newID(), view, f.heap(heap, untyped), f.index(place.Args[1]))
	if t.Kind == ir.Handle {
		return descriptor
	}
	buffer := f.define(&f.body, spv.OpBufferPointerEXT, typ, f.newID(), descriptor)
	if place.Args[0].Global.Decoration(spv.DecorationNonWritable) != nil {
		f.decorate(buffer, spv.DecorationNonWritable)
	}
	return buffer
}

func (f *function) heap(which spv.BuiltIn, typ id) id {
	const class = spv.StorageClassUniformConstant
	result, isNew := f.once(spv.OpUntypedVariableKHR, typ, []uint32{uint32(which)})
	if isNew {
		f.define(&f.declarations, spv.OpUntypedVariableKHR, typ, result, uint32(class))
		f.decorate(result, spv.DecorationBuiltIn, uint32(which))
	}
	f.self.uses(result, class)
	return result
}

// descriptorArray returns the array whose stride is the size that the device gives a type of descriptor.
func (f *function) descriptorArray(descriptor id) id {
	size := f.declare(spv.OpConstantSizeOfEXT, f.scalarType(scalar.Uint32), descriptor)
	array, isNew := f.once(spv.OpTypeRuntimeArray, size, []uint32{descriptor})
	if isNew {
		f.define(&f.declarations, spv.OpTypeRuntimeArray, 0, array, descriptor)
		f.put(&f.annotations, spv.OpDecorateId, array, uint32(spv.DecorationArrayStrideIdEXT), size)
	}
	return array
}

// loadFromHeap loads a Handle. A heap holds an acceleration structure as its address.
func (f *function) loadFromHeap(in *ir.Inst) id {
	descriptor := f.value(in.Args[0])
	if in.Type.Resource.Kind != shader.AccelerationStructure {
		return f.op(spv.OpLoad, in.Type, descriptor)
	}
	return f.op(spv.OpConvertUToAccelerationStructureKHR, in.Type, f.op(spv.OpLoad, f.m.Types.Scalar(scalar.Uint64), descriptor))
}

// texelPointer gives the instruction, and its operands after the result, for an OpImageTexelPointer into any image.
func (a *assembly) texelPointer(image spv.Operand, words []uint32) (spv.Op, []uint32) {
	if image.Kind != spv.Value || !isInHeap(a.in.Args[image.N]) {
		return spv.OpImageTexelPointer, words
	}
	return spv.OpUntypedImageTexelPointerEXT, append([]uint32{a.imageType(a.image(image))}, words...)
}
