package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// asm gives the value of a spirv_asm expression, or nil if it has none.
func (f *function) asm(e *typed.Asm) *ir.Inst {
	if x, ok := f.groupAsm(e); ok {
		return x
	}
	what := "'spirv_asm'"
	if f.inst.builtin {
		what = "'" + f.inst.name + "'"
	}
	if !f.requireSPIRV(what) {
		return f.placeholder(f.typeOf(e))
	}
	args := make([]*ir.Inst, len(e.Args))
	for i, arg := range e.Args {
		args[i] = f.asmArgument(arg)
	}
	f.noteChange(f.anywhere())
	switch t := f.typeOf(e); {
	case t.Kind == types.Void:
		f.asmInstance(e, f.b.Types.Void(), args)
		return nil
	case f.isOwned(t):
		f.errorf(inCode, diag.Unsupported, "'spirv_asm' cannot give a '%s', which is an owned type", t)
		return f.placeholder(t)
	case e.Overloaded:
		return f.byRows(f.irType(t), args, func(t *ir.Type, args []*ir.Inst) *ir.Inst { return f.asmInstance(e, t, args) })
	default:
		return f.asmInstance(e, f.irType(t), args)
	}
}

func (f *function) asmArgument(e typed.Expr) *ir.Inst {
	switch e := e.(type) {
	case *typed.BuiltInInput:
		t := f.irType(f.typeOf(e))
		if !t.IsNumeric() && (t.Kind != ir.Array || !t.Elem.IsNumeric()) {
			f.errorf(inCode, diag.SpirvWrongOperand, "a built-in variable holds only numbers, not '%s'", f.typeOf(e))
			return f.b.Bool(false)
		}
		return f.builtInInput(e.BuiltIn, t)
	case *typed.AddressOf:
		p := f.inPlace(f.place(e.X, writing))
		p.root.addressed = true
		return f.address(p)
	}
	if t := f.typeOf(e); f.isOwned(t) {
		f.errorf(inCode, diag.Unsupported, "'spirv_asm' cannot take a '%s', which is an owned type", t)
		return f.b.Bool(false)
	}
	return f.value(e)
}

// asmInstance emits the instance of a block for the types that are now known.
func (f *function) asmInstance(e *typed.Asm, result *ir.Type, args []*ir.Inst) *ir.Inst {
	a := f.assembler()
	a.args, a.block.Locals = args, e.Block.Locals
	for _, written := range e.Types {
		t := f.b.Types.Void()
		if written = f.table.Subst(written, f.subst); written.Kind != types.Void {
			t = f.irType(written)
		}
		if e.Overloaded && t.Kind == ir.Matrix {
			t = t.Elem
		}
		a.typ(t)
	}
	for _, in := range e.Block.Insts {
		in.Operands = slices.Clone(in.Operands)
		for i, o := range in.Operands {
			in.Operands[i] = f.asmOperand(a, o)
		}
		switch {
		case in.Op == spv.OpTruncate:
			f.truncate(a, in.Operands)
		case e.Overloaded && len(in.Operands) > 0 && in.Operands[0].Kind == spv.Type:
			op := opcodeFor(in.Op, a.types[in.Operands[0].N].Scalar)
			if op == 0 {
				f.errorf(inArguments, diag.Unsupported, "this operation does not apply to '%s'", f.typeOf(e))
				op = in.Op
			}
			a.add(op, in.Operands...)
		case f.inst.builtin:
			a.add(f.hitObjectOpcode(in.Op), in.Operands...)
		default:
			a.add(in.Op, in.Operands...)
		}
	}
	return a.finish(result)
}

// asmOperand replaces the forms of operand that depend on an instance's types.
func (f *function) asmOperand(a *assembler, o spv.Operand) spv.Operand {
	switch o.Kind {
	case spv.SampledType:
		if t := a.types[o.N]; t.IsNumeric() {
			return a.typ(f.texelType(t))
		}
	case spv.Texel:
		if x := a.args[o.N]; x.Type.Kind == ir.Scalar || x.Type.Kind == ir.Vector {
			return a.value(f.texel(x))
		}
	case spv.ImageType, spv.SampledImageType:
		if t := a.args[o.N].Type; t.Kind == ir.Handle && t.Resource.Shape != 0 {
			return o
		}
	case spv.Literal:
		if bits, ok := a.args[o.N].Bits(); ok {
			return spv.Operand{N: uint32(bits)}
		}
		return o
	default:
		return o
	}
	f.errorf(inCode, diag.SpirvWrongOperand, "this 'spirv_asm' asks for an image's type or texel of something that has none")
	return spv.Operand{}
}

func (f *function) truncate(a *assembler, operands []spv.Operand) {
	if operands[0].Kind == spv.Type && operands[2].Kind == spv.Type {
		to, from := a.types[operands[0].N], a.types[operands[2].N]
		start := []spv.Operand{operands[0], operands[1], operands[3]}
		switch {
		case to == from:
			a.add(spv.OpCopyObject, start...)
			return
		case from.Kind != ir.Vector || to.Scalar != from.Scalar || to.Len > from.Len:
		case to.Kind == ir.Scalar || to.Kind == ir.Vector && to.Len == 1:
			a.add(spv.OpCompositeExtract, append(start, asmWord(0))...)
			return
		case to.Kind == ir.Vector:
			start = append(start, operands[3])
			for i := range to.Len {
				start = append(start, asmWord(i))
			}
			a.add(spv.OpVectorShuffle, start...)
			return
		}
	}
	f.errorf(inCode, diag.SpirvInvalidTruncate, "'__truncate' needs the type of a vector, and a shorter one of the same scalar")
}

// An opcodeFamily is one operation on each class of scalar. An overloaded block names its signed member.
type opcodeFamily struct{ signed, unsigned, float, logical spv.Op }

var opcodeFamilies = [...]opcodeFamily{
	{spv.OpAtomicIAdd, spv.OpAtomicIAdd, spv.OpAtomicFAddEXT, 0},
	{spv.OpAtomicSMin, spv.OpAtomicUMin, spv.OpAtomicFMinEXT, 0},
	{spv.OpAtomicSMax, spv.OpAtomicUMax, spv.OpAtomicFMaxEXT, 0},
	{spv.OpAtomicAnd, spv.OpAtomicAnd, 0, 0},
	{spv.OpAtomicOr, spv.OpAtomicOr, 0, 0},
	{spv.OpAtomicXor, spv.OpAtomicXor, 0, 0},
	{spv.OpAtomicCompareExchange, spv.OpAtomicCompareExchange, 0, 0},
	{spv.OpGroupNonUniformIAdd, spv.OpGroupNonUniformIAdd, spv.OpGroupNonUniformFAdd, 0},
	{spv.OpGroupNonUniformIMul, spv.OpGroupNonUniformIMul, spv.OpGroupNonUniformFMul, 0},
	{spv.OpGroupNonUniformSMin, spv.OpGroupNonUniformUMin, spv.OpGroupNonUniformFMin, 0},
	{spv.OpGroupNonUniformSMax, spv.OpGroupNonUniformUMax, spv.OpGroupNonUniformFMax, 0},
	{spv.OpGroupNonUniformBitwiseAnd, spv.OpGroupNonUniformBitwiseAnd, 0, spv.OpGroupNonUniformLogicalAnd},
	{spv.OpGroupNonUniformBitwiseOr, spv.OpGroupNonUniformBitwiseOr, 0, spv.OpGroupNonUniformLogicalOr},
	{spv.OpGroupNonUniformBitwiseXor, spv.OpGroupNonUniformBitwiseXor, 0, spv.OpGroupNonUniformLogicalXor},
}

// opcodeFor returns the member of op's family for a kind of scalar, or zero if it has none.
func opcodeFor(op spv.Op, k scalar.Kind) spv.Op {
	for _, family := range opcodeFamilies {
		switch {
		case family.signed != op:
		case k == scalar.Bool:
			return family.logical
		case k.IsFloat():
			return family.float
		case !k.IsSigned():
			return family.unsigned
		}
	}
	return op
}
