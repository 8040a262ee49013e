package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ctext"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// The C that a program writes in `__intrinsic_asm` and `__requirePrelude`.

// cText calls a function that the text defines, with this one's parameters, and returns its result.
func (f *function) cText(s *typed.CText) {
	in := f.inst
	for piece := range ctext.Pieces(s.Text) {
		switch count := len(f.params); {
		case piece.Kind == ctext.Unknown:
			f.errorf(whenRun, diag.InvalidCText, "'%s' is not a macro that '__intrinsic_asm' has", piece.Text).
				Helpf("there are $0, $*0, $T0, $S0, $N0 and $TR")
		case piece.Kind == ctext.Literal, piece.Kind == ctext.ResultType:
		case piece.Index > count || piece.Index == count && piece.Kind != ctext.Rest:
			f.errorf(whenRun, diag.InvalidCText, "'%s' names no parameter: '%s' has %d", piece.Text, in.name, count)
		}
	}
	text := &ir.CText{Name: in.name, Text: s.Text, ByAddress: make([]bool, len(f.params))}
	for i, param := range in.fn.Sig.Params {
		text.ByAddress[i] = param.Convention == ir.ByBorrow && in.proto.params[i].mode == types.In
		if param.Convention == ir.ByConsume {
			f.errorf(whenRun, diag.InvalidCText, "'__intrinsic_asm' cannot consume a '%s'", in.proto.params[i].typ)
			f.b.Trap("'__intrinsic_asm' cannot consume a value")
			return
		}
	}
	callee := f.newInstance(instanceKey{role: textGlue, ref: in.key.ref, subject: in.key.subject}, in.name, s.At, in.generic)
	callee.proto, callee.fn.Sig, callee.fn.Text = in.proto, in.fn.Sig, text
	f.noteChange(f.anywhere())
	f.returnValue(func() *ir.Inst { return f.b.Call(f.use(callee), f.params...) })
}

// requirePreludes adds the C text that an instance asks for, if that runs.
func (l *lowerer) requirePreludes(in *instance) {
	for _, text := range in.preludes {
		if in.runs && !slices.Contains(l.mod.Preludes, text) {
			l.mod.Preludes = append(l.mod.Preludes, text)
		}
	}
}
