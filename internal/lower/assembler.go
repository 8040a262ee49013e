package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/spv"
)

// An assembler collects the SPIR-V instructions of one OpAsm.
type assembler struct {
	b     *ir.Builder
	block spv.Block
	args  []*ir.Inst
	types []*ir.Type
}

var asmResult = spv.Operand{Kind: spv.Result}

func asmWord[T ~uint32 | ~int](n T) spv.Operand { return spv.Operand{N: uint32(n)} }

// asmConstant is the id of a uint constant.
func asmConstant[T ~uint32 | ~int64](n T) spv.Operand {
	return spv.Operand{Kind: spv.Constant, N: uint32(n)}
}

func (f *function) assembler() *assembler { return &assembler{b: f.b} }

func (a *assembler) argument(kind spv.OperandKind, x *ir.Inst) spv.Operand {
	a.args = append(a.args, x)
	return spv.Operand{Kind: kind, N: uint32(len(a.args) - 1)}
}

func (a *assembler) value(x *ir.Inst) spv.Operand { return a.argument(spv.Value, x) }

func (a *assembler) values(list []*ir.Inst) []spv.Operand {
	operands := make([]spv.Operand, len(list))
	for i, x := range list {
		operands[i] = a.value(x)
	}
	return operands
}

func (a *assembler) typ(t *ir.Type) spv.Operand {
	a.types = append(a.types, t)
	return spv.Operand{Kind: spv.Type, N: uint32(len(a.types) - 1)}
}

func (a *assembler) local() spv.Operand {
	a.block.Locals++
	return spv.Operand{Kind: spv.Local, N: uint32(a.block.Locals - 1)}
}

func (a *assembler) add(op spv.Op, operands ...spv.Operand) {
	a.block.Insts = append(a.block.Insts, spv.Inst{Op: op, Operands: operands})
}

// define adds an instruction whose result has a type, and gives that result.
func (a *assembler) define(op spv.Op, t spv.Operand, operands ...spv.Operand) spv.Operand {
	id := a.local()
	a.add(op, append([]spv.Operand{t, id}, operands...)...)
	return id
}

// give ends with an instruction whose result, of type t, is the value.
func (a *assembler) give(op spv.Op, t *ir.Type, operands ...spv.Operand) *ir.Inst {
	a.add(op, append([]spv.Operand{a.typ(t), asmResult}, operands...)...)
	return a.finish(t)
}

// perform ends with an instruction that has no result.
func (a *assembler) perform(op spv.Op, operands ...spv.Operand) *ir.Inst {
	a.add(op, operands...)
	return a.finish(a.b.Types.Void())
}

// finish emits the OpAsm, whose value has type t.
func (a *assembler) finish(t *ir.Type) *ir.Inst {
	return a.b.Asm(&ir.Asm{Block: &a.block, Types: a.types, Pure: t.Kind != ir.Void && a.block.IsPure()}, t, a.args...)
}

// instruction emits one whose operands are all values.
func (f *function) instruction(op spv.Op, t *ir.Type, args ...*ir.Inst) *ir.Inst {
	a := f.assembler()
	return a.give(op, t, a.values(args)...)
}

// requireSPIRV reports whether the target is SPIR-V. On any other it is an error to run what is being lowered.
func (f *function) requireSPIRV(what string) bool {
	if !f.isForGPU() {
		f.errorf(whenRun, diag.Unsupported, "%s is not available on the CPU", what)
	}
	return f.isForGPU()
}
