package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/opt"
	"github.com/slango-lang/slango/internal/shader"
)

// maxExpansions bounds the rounds in which inlining brings to light more that must be inlined.
const maxExpansions = 32

// Expand inlines, unrolls and tidies. At any level of optimization it inlines enough to bring constants to where a GPU needs them:
// some operands of its instructions, the bounds of loops that must be unrolled, strings and functions.
func Expand(m *ir.Module, optimize bool, sink *diag.Sink) {
	literals := findLiteralTypes(m)
	for _, f := range m.Funcs {
		if literals.cross(f.Sig) || f.Builtin && f.Inline != ir.InlineNever && f.Has(ir.OpAsm) {
			f.Inline = ir.InlineAlways
		}
	}
	for range maxExpansions {
		hadValues := literals != nil && slices.ContainsFunc(m.Funcs, func(f *ir.Func) bool { return f.Has(ir.OpCallValue) })
		if optimize {
			opt.Inline(m)
		} else {
			opt.InlineRequired(m)
		}
		legalize.Prune(m)
		localizeStatics(m, literals)
		opt.Tidy(m)
		opt.Unroll(m)
		legalize.Prune(m)
		if !requestConstants(m) && !hadValues {
			break
		}
	}
	for _, f := range m.Funcs {
		reportRolledLoops(f, sink)
	}
}

// requestConstants asks for the inlining of the functions that lack constants which their callers may have, and reports whether
// there are any. For a loop's bounds, that goes for the callees too. The place of a texel cannot be passed either.
func requestConstants(m *ir.Module) (found bool) {
	isEntry := entriesOf(m)
	request := func(f *ir.Func) {
		if f.Inline != ir.InlineAlways && !isEntry[f] {
			f.Inline, found = ir.InlineAlways, true
		}
	}
	for _, f := range m.Funcs {
		isRolled := false
		for in := range f.Each(ir.OpLoop, ir.OpAsm, ir.OpCall) {
			isRolled = isRolled || opt.MustUnroll(in)
			if x := opt.MissingConstant(in); x != nil {
				if request(f); x.Op == ir.OpCall {
					request(x.Func)
				}
			}
			if in.Op == ir.OpCall && slices.ContainsFunc(in.Args, isTexelPointer) {
				request(in.Func)
			}
		}
		if isRolled {
			request(f)
			for in := range f.Each(ir.OpCall) {
				request(in.Func)
			}
		}
	}
	return found
}

func entriesOf(m *ir.Module) map[*ir.Func]bool {
	isEntry := make(map[*ir.Func]bool, len(m.EntryPoints))
	for _, e := range m.EntryPoints {
		isEntry[e.Func] = true
	}
	return isEntry
}

// reportRolledLoops reports the user's loops that had to be unrolled and are not. In built-in code the driver may still do it.
func reportRolledLoops(f *ir.Func, sink *diag.Sink) {
	for in := range f.Each(ir.OpLoop) {
		if !opt.MustUnroll(in) {
			continue
		}
		if f.Blame(in) == in.Span {
			sink.Errorf(diag.CannotUnrollLoop, in.Span, "cannot unroll this loop: constants do not end it within %d passes", opt.MostPasses(in)).
				Helpf("write [unroll] to leave that to the driver")
		}
		in.Imm = uint64(shader.Unroll)
	}
}

// SettleBranches folds the functions that have come to read a constant since Expand, as those do that branch on the stage.
func SettleBranches(m *ir.Module) {
	isSettled := true
	opt.TidyWhere(m, func(f *ir.Func) bool {
		for in := range f.Body.All() {
			if in.Op == ir.OpGlobal && in.Global.ReadOnly && in.Global.Space == ir.Static && in.Global.Type.Kind == ir.Scalar {
				isSettled = false
				return true
			}
		}
		return false
	})
	if !isSettled {
		legalize.Prune(m)
	}
}
