package lower

import (
	"strconv"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
)

// abortDevice emits `abort` for a GPU. The host gets a struct of the format's words and then the arguments, each aligned as its scalar.
func (f *function) abortDevice(proto *prototype, args []*ir.Inst) *ir.Inst {
	b, a := f.b, f.assembler()
	format := ""
	if len(args) > 0 {
		if args[0].Op != ir.OpString {
			f.errorf(inCode, diag.AbortFormatMustBeStringLiteral, "on a GPU, the format of 'abort' must be a string literal")
			return nil
		}
		format = args[0].Text()
	}
	var words []spv.Operand
	for _, word := range spv.AppendString(nil, format) {
		words = append(words, asmConstant(word))
	}
	unsigned := b.Types.Scalar(scalar.Uint32)
	text := b.Types.ExplicitArray(unsigned, len(words), unsigned.Size())
	message := b.Types.NewNamed(ir.Struct, "AbortMessage"+strconv.Itoa(len(b.Types.Named)))
	message.Explicit = true
	var parts []spv.Operand
	var end int64
	add := func(t *ir.Type, part spv.Operand) {
		align := int64(t.Scalar.Size())
		offset := ir.AlignUp(end, align)
		at := decoration(spv.DecorationOffset, offset)
		message.Fields = append(message.Fields, ir.Field{Name: "part" + strconv.Itoa(len(parts)), Type: t, Decorations: []ir.Decoration{at}})
		parts, end = append(parts, part), offset+align*int64(max(t.Len, 1))
	}
	add(text, a.define(spv.OpCompositeConstruct, a.typ(text), words...))
	for i := 1; i < len(args); i++ {
		x, written := args[i], proto.params[i].typ
		if t := x.Type; t.Kind != ir.Scalar && t.Kind != ir.Vector {
			f.errorf(inCode, diag.AbortArgumentTypeNotSupported, "on a GPU, 'abort' takes only scalars and vectors, not '%s'", written)
			return nil
		}
		if x.Type.Scalar == scalar.Bool {
			x = f.convert(x, b.Types.WithScalar(x.Type, scalar.Uint32))
		}
		add(x.Type, a.value(x))
	}
	a.perform(spv.OpAbortKHR, a.typ(message), a.define(spv.OpCompositeConstruct, a.typ(message), parts...))
	return nil
}
