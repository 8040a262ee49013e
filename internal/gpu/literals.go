package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/opt"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
)

// Strings and functions are values only while compiling. Inlining brings each to its uses.

// literalTypes remembers which types may hold one. It is nil for a module that has none.
type literalTypes map[*ir.Type]bool

func findLiteralTypes(m *ir.Module) literalTypes {
	for _, f := range m.Funcs {
		for in := range f.Body.All() {
			if in.Op == ir.OpString || in.Op == ir.OpFunc {
				return literalTypes{}
			}
		}
	}
	return nil
}

func (known literalTypes) include(t *ir.Type) bool {
	switch {
	case known == nil || t.IsNumeric() || t.Kind == ir.Handle:
		return false
	case t.Kind == ir.Function || t.Kind == ir.Pointer && t.Elem.Is(scalar.Uint8):
		return true
	case t.Elem != nil:
		return known.include(t.Elem)
	}
	if _, ok := known[t]; !ok {
		known[t] = false
		known[t] = slices.ContainsFunc(t.Fields, func(f ir.Field) bool { return known.include(f.Type) })
	}
	return known[t]
}

// cross reports whether one may pass into or out of a function.
func (known literalTypes) cross(sig *ir.Signature) bool {
	return known.include(sig.Result) || slices.ContainsFunc(sig.Params, func(p ir.Param) bool { return known.include(p.Type) })
}

// LowerLiterals prints and hashes the strings that Expand has brought to their uses, and reports any other use of one or of a function value.
func LowerLiterals(m *ir.Module, sink *diag.Sink) {
	b := ir.NewBuilder(m, nil)
	for _, f := range m.Funcs {
		if firstLiteral(f) == nil {
			continue
		}
		b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
			switch {
			case in.Op == ir.OpPrintf:
				return debugPrintf(b, in)
			case in.Op != ir.OpHash:
				return in
			case in.Args[0].Op != ir.OpString && in.Args[0].Op != ir.OpZero:
				sink.Errorf(diag.GetStringHashMustBeOnStringLiteral, f.Blame(in), "on a GPU, 'getStringHash' needs a string that is known when compiling")
			}
			return b.Int(scalar.Int32, int64(shader.HashString(in.Args[0].Text())))
		})
		opt.Sweep(f)
		if in := firstLiteral(f); in != nil && sink.Errors() == 0 {
			what := "function"
			if in.Op == ir.OpString {
				what = "string"
			}
			sink.Errorf(diag.NotOnGPU, f.Blame(in), "a GPU has no %[1]s values, so each use of one must lead to the same %[1]s when compiling", what)
		}
	}
}

func firstLiteral(f *ir.Func) *ir.Inst {
	for in := range f.Body.All() {
		switch in.Op {
		case ir.OpString, ir.OpFunc, ir.OpCallValue, ir.OpPrintf, ir.OpHash:
			return in
		}
	}
	return nil
}
