package check

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// instructionBody gives a function marked [vk::spirv_instruction(opcode, set)] the body that applies that
// instruction to its parameters.
func (c *Checker) instructionBody(e *entity) {
	written := e.attribute("vk::spirv_instruction")
	if written == nil {
		return
	}
	defer c.leave(c.enter(e))
	e.bodyState = resolved
	a, ok := c.resolveAttribute(*written, nil)
	if sig := c.signatureOf(e); !ok || sig.hasError {
		return
	}
	c.forward(e, func(_ *operand, args []*operand) *operand {
		asm := &typed.Asm{Node: node(e.signature.Result, e.Span), Block: &spv.Block{}, Types: []*types.Type{e.signature.Result}}
		inst := spv.Inst{Op: spv.Op(a.Args[0].Int), Operands: []spv.Operand{{Kind: spv.Type}, {Kind: spv.Result}}}
		switch entry := spv.KindOp.ByValue(uint32(a.Args[0].Int)); {
		case len(a.Args) == 2 && a.Args[1].Text != "":
			set := spv.Operand{Kind: spv.Local}
			asm.Block.Locals = 1
			asm.Block.Insts = []spv.Inst{{Op: spv.OpExtInstImport, Operands: []spv.Operand{set, {Kind: spv.String, Text: a.Args[1].Text}}}}
			inst.Op, inst.Operands = spv.OpExtInst, append(inst.Operands, set, spv.Operand{N: uint32(a.Args[0].Int)})
		case entry == nil:
			return c.errorf(diag.UnrecognizedSpirvOpcode, a.Args[0].Span, "SPIR-V has no such opcode")
		case entry.HasType() != (asm.T.Kind != types.Void):
			return c.errorf(diag.TypeMismatch, e.Span, "'%s' must return a value exactly if '%s' has one", e.Name, entry.Name())
		case !entry.HasType():
			inst.Operands = nil
		}
		for i, x := range args {
			if isOutput(e.signature.Params[i].Mode) {
				x = c.addressOf(x, x.at)
			}
			asm.Args, inst.Operands = append(asm.Args, x.expr), append(inst.Operands, spv.Operand{Kind: spv.Value, N: uint32(i)})
		}
		asm.Block.Insts = append(asm.Block.Insts, inst)
		return c.valueOf(asm)
	})
}
