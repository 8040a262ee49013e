package spirv

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
)

// formula returns a constant that the pipeline computes.
func (w *writer) formula(x *ir.Formula) id {
	switch {
	case x.Global != nil:
		return w.global(x.Global)
	case len(x.Args) == 0:
		return w.scalarConstant(x.Kind, x.Bits)
	}
	compute := func(k scalar.Kind, op spv.Op, operands ...id) id {
		return w.declare(spv.OpSpecConstantOp, w.scalarType(k), append([]id{id(op)}, operands...)...)
	}
	from, first := x.Args[0].Kind, w.formula(x.Args[0])
	switch {
	case len(x.Args) == 2:
		return compute(x.Kind, opcode(x.Op, from), first, w.formula(x.Args[1]))
	case !x.Converts:
		return compute(x.Kind, opcode(x.Op, from), first)
	case from == scalar.Bool:
		return compute(x.Kind, spv.OpSelect, first, w.scalarConstant(x.Kind, 1), w.scalarConstant(x.Kind, 0))
	case x.Kind == scalar.Bool:
		return compute(x.Kind, spv.OpINotEqual, first, w.scalarConstant(from, 0))
	case x.Kind.Size() == from.Size():
		return compute(x.Kind, spv.OpIAdd, first, w.scalarConstant(x.Kind, 0))
	}
	// UConvert is not allowed here before SPIR-V 1.4, so an unsigned value is extended by its sign and masked.
	resized := compute(x.Kind, spv.OpSConvert, first)
	if from.IsSigned() || x.Kind.Size() < from.Size() {
		return resized
	}
	return compute(x.Kind, spv.OpBitwiseAnd, resized, w.scalarConstant(x.Kind, 1<<(8*from.Size())-1))
}
