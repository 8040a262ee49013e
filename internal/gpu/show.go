package gpu

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/spv"
)

// ShowValues follows each change of the user's numeric locals and parameters with assembly that Shows
// the new value, and that outlasts the variable. Others, such as arrays, stay in memory and are described there.
func ShowValues(m *ir.Module) {
	// To show the inputs of an entry point would be to use them all, which changes what the shader needs.
	isEntry := map[*ir.Func]bool{}
	for _, e := range m.EntryPoints {
		for in := range e.Func.Body.All() {
			isEntry[in.Func] = true
		}
	}
	s := shower{ir.NewBuilder(m, nil)}
	for _, f := range m.Funcs {
		if s.Func = f; !f.Builtin && !f.Derived && f.Body != nil {
			s.region(f.Body, !isEntry[f])
		}
	}
}

type shower struct{ *ir.Builder }

func (s shower) region(r *ir.Region, withParams bool) {
	insts := r.Insts
	r.Insts = nil
	s.In(r, func() {
		for _, param := range r.Params {
			if s.Span = param.Span; withParams && param.Text() != "" && param.Type.IsNumbers() {
				s.show(param, param)
			}
		}
		for _, in := range insts {
			for _, inner := range in.Regions() {
				s.region(inner, false)
			}
			s.Span, s.Inlined, r.Insts = in.Span, in.Inlined, append(r.Insts, in)
			if in.Op == ir.OpStore || in.Op == ir.OpCall || in.Op == ir.OpAsm {
				s.showChanges(in)
			}
		}
	})
}

func (s shower) showChanges(in *ir.Inst) {
	for _, place := range in.Args {
		for place.Op == ir.OpField || place.Op == ir.OpElement {
			place = place.Args[0]
		}
		if place.Op == ir.OpVar && place.Text() != "" && place.Type.Elem.IsNumbers() {
			s.show(place, s.Load(place))
		}
	}
}

func (s shower) show(local, value *ir.Inst) {
	s.Asm(&ir.Asm{Block: &spv.Block{}, Shows: &ir.ShownLocal{Name: local.Text(), Span: local.Span}}, s.Types.Void(), value)
}
