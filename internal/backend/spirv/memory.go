package spirv

import (
	"math"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
)

func (f *function) local(in *ir.Inst) id {
	result := f.define(&f.locals, spv.OpVariable, f.typeOf(in.Type), f.newID(), uint32(spv.StorageClassFunction))
	f.values[in.ID].id = result
	f.introduce(in)
	f.debug.local(f, in, 0)
	return result
}

func (f *function) useGlobal(g *ir.Global) id {
	result := f.global(g)
	if g.Space == ir.Specialization {
		f.errorf(diag.Unsupported, "the specialization constant '%s' has no address", g.Name)
	}
	f.self.uses(result, f.storageClass(g.Space))
	return result
}

func (f *function) classOf(place *ir.Inst) spv.StorageClass {
	switch root := place.Outermost(); {
	case root.Op == ir.OpGlobal:
		return f.storageClass(root.Global.Space)
	case root.Type.Space == ir.Device:
		return spv.StorageClassPhysicalStorageBuffer
	}
	return spv.StorageClassFunction
}

// maxChain is how many indexes one access or extraction takes. Deeper parts share the chains to those around them.
const maxChain = 16

// accessChain reaches a place from its root, as a pointer of the given type.
func (f *function) accessChain(place *ir.Inst, typ id) id {
	if isInHeap(place) {
		return f.heapPlace(place, typ)
	}
	operands := make([]uint32, 0, 8)
	depth := 0
	for p := place; p.IsProjection() && !isInHeap(p); p = p.Args[0] {
		depth++
	}
	root := place
	for ; len(operands) <= (depth-1)%maxChain; root = root.Args[0] {
		if root.Op == ir.OpField {
			operands = append(operands, f.scalarConstant(scalar.Int32, scalar.Bits(root.Imm)))
		} else {
			operands = append(operands, f.elementIndex(root.Args[1]))
		}
	}
	operands = append(operands, f.value(root))
	slices.Reverse(operands)
	return f.spread(place, f.define(&f.body, spv.OpAccessChain, typ, f.newID(), operands...))
}

// elementIndex hides a negative constant from the validator. Inlining leaves those in code that a test keeps from running.
func (f *function) elementIndex(x *ir.Inst) id {
	if bits, ok := x.Bits(); ok && int64(bits) < 0 {
		return f.scalarConstant(scalar.Int32, math.MaxInt32)
	}
	return f.index(x)
}

// index widens a narrow unsigned integer, because SPIR-V takes every index as signed.
func (f *function) index(x *ir.Inst) id {
	k := x.Type.Scalar
	if bits, ok := x.Bits(); ok && scalar.Wrap(scalar.Int32, int64(bits)) == bits {
		return f.scalarConstant(scalar.Int32, bits)
	}
	if k.Width() < 32 && !k.IsSigned() {
		return f.convert(f.value(x), x.Type, f.m.Types.Scalar(scalar.Uint32))
	}
	return f.value(x)
}

// isNonUniform reports a place or handle whose descriptor may differ between threads.
func isNonUniform(in *ir.Inst) bool {
	if in.Type.Kind == ir.Handle {
		return slices.ContainsFunc(in.Args, isNonUniform)
	}
	for ; in.IsProjection(); in = in.Args[0] {
		if in.Op == ir.OpElement && in.Args[1].Op == ir.OpNonUniform {
			return true
		}
	}
	return false
}

// spread decorates result if it comes from a descriptor that is not uniform.
func (f *function) spread(from *ir.Inst, result id) id {
	if isNonUniform(from) {
		f.decorate(result, spv.DecorationNonUniform)
	}
	return result
}

func (f *function) load(in *ir.Inst) id {
	place := in.Args[0]
	if place.Op == ir.OpGlobal && place.Global.Space == ir.Specialization {
		return f.global(place.Global)
	}
	if in.Type.Kind == ir.Handle && isInHeap(place) {
		return f.loadFromHeap(in)
	}
	var buffer [4]uint32
	operands := f.appendAccess(append(buffer[:0], f.value(place)), in, spv.MemoryAccessMakePointerVisible)
	return f.spread(in, f.op(spv.OpLoad, in.Type, operands...))
}

func (f *function) store(in *ir.Inst) {
	var buffer [5]uint32
	f.do(spv.OpStore, f.appendAccess(append(buffer[:0], f.value(in.Args[0]), f.value(in.Args[1])), in, spv.MemoryAccessMakePointerAvailable)...)
}

// appendAccess appends the memory operands of a load or store. share is what makes it coherent.
func (f *function) appendAccess(operands []uint32, in *ir.Inst, share spv.MemoryAccess) []uint32 {
	place, at := in.Args[0], len(operands)
	var mask spv.MemoryAccess
	operands = append(operands, 0)
	if f.classOf(place) == spv.StorageClassPhysicalStorageBuffer {
		mask |= spv.MemoryAccessAligned
		operands = append(operands, max(uint32(in.Imm), scalarAlignment(place.Type.Elem)))
	}
	if f.vulkanModel && in.Type.Kind != ir.Handle {
		scope, volatile := f.sharing(place)
		if scope != spv.ScopeInvocation {
			mask |= share | spv.MemoryAccessNonPrivatePointer
			operands = append(operands, f.uint(uint32(scope)))
		}
		if volatile {
			mask |= spv.MemoryAccessVolatile
		}
	}
	if operands[at] = uint32(mask); mask == 0 {
		return operands[:at]
	}
	return operands
}

// scalarAlignment takes what one instruction accesses in a buffer: numbers, or a pointer.
func scalarAlignment(t *ir.Type) uint32 {
	if t.IsNumeric() {
		return uint32(t.Scalar.Size())
	}
	return uint32(t.Align())
}

// sharing says among which threads a place is coherent, and whether it is volatile.
// Under the Vulkan memory model each access states what decorations do otherwise.
func (f *function) sharing(place *ir.Inst) (scope spv.Scope, volatile bool) {
	coherent := false
	note := func(list []ir.Decoration) {
		coherent = coherent || ir.FindDecoration(list, spv.DecorationCoherent) != nil
		volatile = volatile || ir.FindDecoration(list, spv.DecorationVolatile) != nil
	}
	for ; place.IsProjection(); place = place.Args[0] {
		if place.Op == ir.OpField {
			note(place.Args[0].Type.Elem.Fields[place.Imm].Decorations)
		}
	}
	if g := place.Global; place.Op == ir.OpGlobal {
		note(g.Decorations)
		switch g.Space {
		case ir.Group:
			return spv.ScopeWorkgroup, volatile
		case ir.Storage, ir.Descriptor:
		default:
			return spv.ScopeInvocation, volatile || f.changesUnseen(g)
		}
	}
	if coherent || volatile {
		return spv.ScopeQueueFamily, volatile
	}
	return spv.ScopeInvocation, false
}

func (f *function) offset(in *ir.Inst) id {
	return f.op(spv.OpPtrAccessChain, in.Type, f.value(in.Args[0]), f.index(in.Args[1]))
}

// castAddress converts between device pointers and numbers, or takes the address of a place in the device's memory.
func (f *function) castAddress(x *ir.Inst, to *ir.Type) id {
	from := x.Type
	switch {
	case from.Kind == ir.Pointer && f.classOf(x) != spv.StorageClassPhysicalStorageBuffer || to.Kind == ir.Pointer && to.Space != ir.Device:
		f.errorf(diag.Unsupported, "in SPIR-V only pointers to device memory can be converted")
		return f.newID()
	case from.Kind == ir.Scalar:
		return f.op(spv.OpConvertUToPtr, to, f.convert(f.value(x), from, f.m.Types.Scalar(scalar.Uint64)))
	case to.Kind == ir.Scalar:
		unsigned := f.m.Types.Scalar(scalar.Uint64)
		return f.convert(f.op(spv.OpConvertPtrToU, unsigned, f.value(x)), unsigned, to)
	case x.IsProjection() && to.Kind == ir.Pointer && from.Elem == to.Elem:
		return f.accessChain(x, f.typeOf(to))
	case x.IsProjection():
		return f.op(spv.OpBitcast, to, f.value(x))
	}
	return f.bitcast(f.value(x), from, to)
}

func (f *function) compareAddresses(in *ir.Inst) id {
	op := scalar.Op(in.Imm)
	if op != scalar.Eq && op != scalar.Ne {
		t := f.m.Types.Scalar(scalar.Uint64)
		return f.op(opcode(op, t.Scalar), in.Type, f.castAddress(in.Args[0], t), f.castAddress(in.Args[1], t))
	}
	t := f.addressHalves()
	halves := f.op(opcode(op, t.Scalar), f.m.Types.WithScalar(t, scalar.Bool), f.castAddress(in.Args[0], t), f.castAddress(in.Args[1], t))
	if op == scalar.Eq {
		return f.op(spv.OpAll, in.Type, halves)
	}
	return f.op(spv.OpAny, in.Type, halves)
}
