package gpu

import (
	"strings"

	"github.com/slango-lang/slango/internal/cformat"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
)

// debugPrintf turns a Printf into the instruction that Vulkan's validation layer prints. The format stays as written, since
// the layer has conversions of its own such as %v3f, but for strings, which it lacks: a literal joins the format.
func debugPrintf(b *ir.Builder, in *ir.Inst) *ir.Inst {
	var format strings.Builder
	var args []*ir.Inst
	pending := in.Args
	for piece := range cformat.Pieces(in.Text()) {
		switch {
		case piece.Spec == nil:
			format.WriteString(escaped(piece.Text))
		case len(pending) == 0:
			format.WriteString(piece.Text)
		case pending[0].Op == ir.OpString:
			format.WriteString(escaped(pending[0].Text()))
			pending = pending[1:]
		default:
			parts := printable(b, nil, pending[0], strings.Contains(piece.Text, "v"))
			format.WriteString(strings.TrimSuffix(strings.Repeat(piece.Text+", ", len(parts)), ", "))
			args, pending = append(args, parts...), pending[1:]
		}
	}
	call := []spv.Operand{{Kind: spv.Type}, {Kind: spv.Local, N: 1}, {Kind: spv.DebugPrintf}, {N: uint32(spv.PrintfDebugPrintf)}, {Kind: spv.Local}}
	for i := range args {
		call = append(call, spv.Operand{Kind: spv.Value, N: uint32(i)})
	}
	block := &spv.Block{Locals: 2, Insts: []spv.Inst{
		{Op: spv.OpString, Operands: []spv.Operand{{Kind: spv.Local}, {Kind: spv.String, Text: format.String()}}},
		{Op: spv.OpExtInst, Operands: call},
	}}
	return b.Asm(&ir.Asm{Block: block, Types: []*ir.Type{in.Type}}, in.Type, args...)
}

func escaped(text string) string { return strings.ReplaceAll(text, "%", "%%") }

// printable appends the scalars of x, or its vectors if those are wanted, each with at least 32 bits to an element.
func printable(b *ir.Builder, list []*ir.Inst, x *ir.Inst, vectors bool) []*ir.Inst {
	switch t := x.Type; {
	case t.Kind == ir.Pointer:
		x = b.Convert(b.Types.Scalar(scalar.Uint64), x)
	case t.Kind != ir.Scalar && (!vectors || !isElementwise(t)):
		for i := range t.Parts() {
			list = printable(b, list, b.Extract(x, i), vectors)
		}
		return list
	case t.Scalar.Size() >= wordSize:
	case t.Scalar.IsFloat():
		x = convert(b, scalar.Float, x)
	default:
		x = convert(b, scalar.Int32, x)
	}
	return append(list, x)
}
