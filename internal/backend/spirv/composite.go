package spirv

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
)

// zero builds the value if it has a device pointer in it, for which SPIR-V has no constants.
func (f *function) zero(t *ir.Type) id {
	switch {
	case !t.HoldsPointer():
		return f.constant(t, nil)
	case t.Kind == ir.Pointer:
		return f.op(spv.OpBitcast, t, f.constant(f.addressHalves(), nil))
	case t.Kind == ir.Array:
		return f.op(spv.OpCompositeConstruct, t, slices.Repeat([]id{f.zero(t.Elem)}, t.Len)...)
	}
	parts := make([]id, len(t.Fields))
	for i, field := range t.Fields {
		parts[i] = f.zero(field.Type)
	}
	return f.op(spv.OpCompositeConstruct, t, parts...)
}

// addressHalves is the type that holds an address without needing 64-bit integers.
func (f *function) addressHalves() *ir.Type { return f.m.Types.Vector(scalar.Uint32, 2) }

func (f *function) composite(in *ir.Inst, parts []id) id {
	if f.isConstant(in) {
		return f.declare(spv.OpConstantComposite, f.typeOf(in.Type), parts...)
	}
	return f.op(spv.OpCompositeConstruct, in.Type, parts...)
}

func (f *function) make(in *ir.Inst) id {
	if len(in.Args) == 0 {
		return f.zero(in.Type)
	}
	if in.Type.Kind == ir.Vector {
		if result := f.shuffle(in); result != 0 {
			return result
		}
	}
	if whole, i := replacesOnePart(in); whole != nil {
		return f.op(spv.OpCompositeInsert, in.Type, f.value(in.Args[i]), f.value(whole), uint32(i))
	}
	parts := make([]id, 0, len(in.Args))
	for rest := in.Args; len(rest) > 0; {
		if vector := leadingVector(rest); vector != nil && in.Type.Kind == ir.Vector {
			parts, rest = append(parts, f.value(vector)), rest[vector.Type.Len:]
		} else {
			parts, rest = append(parts, f.value(rest[0])), rest[1:]
		}
	}
	return f.composite(in, parts)
}

// vectorOf returns the vector that x is an element of, or nil.
func vectorOf(x *ir.Inst) *ir.Inst {
	if x.Op == ir.OpExtract && x.Args[0].Type.Kind == ir.Vector {
		return x.Args[0]
	}
	return nil
}

func isPart(x, whole *ir.Inst, i int) bool {
	return x.Op == ir.OpExtract && x.Args[0] == whole && x.Imm == uint64(i)
}

// leadingVector returns the vector whose elements the list starts with, or nil.
func leadingVector(list []*ir.Inst) *ir.Inst {
	vector := vectorOf(list[0])
	if vector == nil || vector.Type.Len > len(list) {
		return nil
	}
	for i, x := range list[:vector.Type.Len] {
		if !isPart(x, vector, i) {
			return nil
		}
	}
	return vector
}

// shuffle returns zero unless the elements come from one vector or two.
func (f *function) shuffle(in *ir.Inst) id {
	first := vectorOf(in.Args[0])
	second := first
	operands := make([]uint32, 2, 6)
	for _, x := range in.Args {
		switch vector := vectorOf(x); {
		case vector == nil || vector != first && vector != second && second != first:
			return 0
		case vector == first:
			operands = append(operands, uint32(x.Imm))
		default:
			second = vector
			operands = append(operands, uint32(first.Type.Len)+uint32(x.Imm))
		}
	}
	operands[0], operands[1] = f.value(first), f.value(second)
	return f.op(spv.OpVectorShuffle, in.Type, operands...)
}

// replacesOnePart finds the value that a Make copies, apart from the part with the index that it returns.
func replacesOnePart(in *ir.Inst) (*ir.Inst, int) {
	for _, x := range in.Args[:min(2, len(in.Args))] {
		if x.Op != ir.OpExtract || x.Args[0].Type != in.Type {
			continue
		}
		changed, count := 0, 0
		for i, part := range in.Args {
			if !isPart(part, x.Args[0], i) {
				changed, count = i, count+1
			}
		}
		if count == 1 {
			return x.Args[0], changed
		}
	}
	return nil, 0
}

func (f *function) extract(in *ir.Inst) id {
	operands := make([]uint32, 0, 8)
	whole := in
	for ; whole.Op == ir.OpExtract && f.values[whole.ID].id == 0 && len(operands) < maxChain; whole = whole.Args[0] {
		operands = append(operands, uint32(whole.Imm))
	}
	operands = append(operands, f.value(whole))
	slices.Reverse(operands)
	return f.op(spv.OpCompositeExtract, in.Type, operands...)
}
