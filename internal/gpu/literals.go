package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/opt"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
)

// maxExpansions bounds how often inlining a function value may bring another to light.
const maxExpansions = 16

// Expand inlines, unrolls and tidies. At any level of optimization it inlines enough to bring constants to where a GPU needs them:
// the operands of built-in instructions, the bounds of loops that must be unrolled, strings and functions.
func Expand(m *ir.Module, optimize bool) {
	for _, f := range m.Funcs {
		if needsItsCaller(f) {
			f.Inline = ir.InlineAlways
		}
	}
	for range maxExpansions {
		hadValues := slices.ContainsFunc(m.Funcs, func(f *ir.Func) bool { return has(f, ir.OpCallValue) })
		if optimize {
			opt.Inline(m)
		} else {
			opt.InlineRequired(m)
		}
		legalize.Prune(m)
		localizeStatics(m)
		opt.Tidy(m)
		for _, loop := range opt.Unroll(m) {
			loop.Imm = uint64(shader.Unroll)
		}
		legalize.Prune(m)
		if !hadValues {
			return
		}
	}
}

func has(f *ir.Func, op ir.Op) bool {
	for in := range f.Body.All() {
		if in.Op == op {
			return true
		}
	}
	return false
}

func needsItsCaller(f *ir.Func) bool {
	if isLiteralType(f.Sig.Result) || slices.ContainsFunc(f.Sig.Params, func(p ir.Param) bool { return isLiteralType(p.Type) }) {
		return true
	}
	return f.Builtin && f.Inline != ir.InlineNever && has(f, ir.OpAsm)
}

// isLiteralType reports a function or a string, which exist only while compiling.
func isLiteralType(t *ir.Type) bool {
	return t.Kind == ir.Function || t.Kind == ir.Pointer && (t.Elem.Is(scalar.Uint8) || t.Elem.Kind == ir.Function)
}

// LowerLiterals prints with the strings that Expand has brought to each Printf, and reports any other use of a string or a function value.
func LowerLiterals(m *ir.Module, sink *diag.Sink) {
	b := ir.NewBuilder(m, nil)
	for _, f := range m.Funcs {
		if has(f, ir.OpPrintf) {
			b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
				if in.Op == ir.OpPrintf {
					return debugPrintf(b, in)
				}
				return in
			})
			opt.Sweep(f)
		}
		for in := range f.Body.All() {
			if in.Op == ir.OpString || in.Op == ir.OpFunc || in.Op == ir.OpCallValue {
				what := "function"
				if in.Op == ir.OpString {
					what = "string"
				}
				sink.Errorf(diag.NotOnGPU, f.Blame(in), "a GPU has no %[1]s values, so each use of one must lead to the same %[1]s when compiling", what)
				break
			}
		}
	}
}
