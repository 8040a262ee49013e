package c

import (
	"github.com/slango-lang/slango/internal/cformat"
	"github.com/slango-lang/slango/internal/ir"
)

func (f *function) printf(v *ir.Inst) string {
	f.need("format.c")
	args := []string{quote(v.Text())}
	next := func() *ir.Inst { return v.Args[len(args)-1] }
	for piece := range cformat.Pieces(v.Text()) {
		spec := piece.Spec
		if spec == nil {
			continue
		}
		for _, size := range [...]int{spec.Width, spec.Precision} {
			if size == cformat.Star {
				args = append(args, f.argument(next()))
			}
		}
		if spec.Verb == 's' {
			args = append(args, call("sl_printable_text", f.argument(next())))
		} else {
			args = append(args, f.printable(next()))
		}
	}
	if f.options.Debug {
		f.need("debug.c")
		return call("sl_printf", args...)
	}
	return call("printf", args...)
}

// printable returns v as an argument for one of C's conversions.
func (f *function) printable(v *ir.Inst) string {
	if v.Type.Kind == ir.Scalar && v.Type.Scalar.IsFloat() {
		return call("sl_printable", f.value(v))
	}
	return f.value(v)
}
