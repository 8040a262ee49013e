package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// packElement is one element of an expression of pack type, which is evaluated when the first of them is.
type packElement struct {
	typed.Node
	pack  *lazyPack
	index int
}

type lazyPack struct {
	x     typed.Expr
	place *place
}

func (p *lazyPack) force(f *function, want intent) *place {
	if p.place == nil {
		p.place = f.place(p.x, want)
	}
	return p.place
}

func (f *function) packOf(t *types.Type, parts []*place) *place {
	return &place{kind: packPlace, typ: t, root: &f.unstored, parts: parts}
}

// partOfPack returns part i. Only a struct whose defaults are being evaluated can lack one.
func (f *function) partOfPack(pack *place, i int) *place {
	if part := pack.parts[i]; part != nil {
		return part
	}
	r := f.repr(pack.typ)
	t := f.contents(r)[i]
	if f.repr(t).needsInit {
		f.errorf(inCode, diag.NoDefaultValue, "field '%s' is used before it has a value", r.fields[i].Decl.Name)
	}
	return f.hold(f.placeholder(t), t)
}

// spreadAll returns a list of operands with each pack replaced by its elements. It evaluates nothing.
func (f *function) spreadAll(list []typed.Expr) []typed.Expr {
	flat := make([]typed.Expr, 0, len(list))
	for _, e := range list {
		flat = f.spread(e, flat)
	}
	return flat
}

// spread appends e, or its elements if it is a pack.
func (f *function) spread(e typed.Expr, into []typed.Expr) []typed.Expr {
	if e == nil {
		return append(into, e)
	}
	switch e := e.(type) {
	case *typed.Expand:
		s := f.subst
		for i := range f.concrete(e.Over).Untupled().Args {
			s.Element = i + 1
			t, _ := f.table.Subst(e.Pattern.Type(), s).Undirected()
			into = append(into, &substituted{typed.Node{T: t, At: e.Span()}, e.Pattern, s})
		}
		return into
	case *typed.Make:
		if e.Type().IsPack() {
			for _, part := range e.Parts {
				into = f.spread(part, into)
			}
			return into
		}
	}
	t := f.typeOf(e)
	if t.Kind != types.Pack {
		return append(into, e)
	}
	pack := &lazyPack{x: e}
	for i, elem := range t.Args {
		elem, _ = elem.Undirected()
		into = append(into, &packElement{typed.Node{T: elem, At: e.Span()}, pack, i})
	}
	return into
}

func (f *function) packPart(e *typed.PackPart, want intent) *place {
	whole := f.place(e.X, want)
	begin, end := 0, len(f.repr(whole.typ).parts)
	switch {
	case end == 0 && (e.Op == types.First || e.Op == types.Last):
		f.fatalf(diag.Unsupported, f.here(e.Span()), "cannot take an element of an empty pack")
	case e.Op == types.First:
		return f.field(whole, 0)
	case e.Op == types.Last:
		return f.field(whole, end-1)
	case e.Op == types.TrimFirst:
		begin++
	default:
		end--
	}
	var parts []*place
	for i := begin; i < end; i++ {
		parts = append(parts, f.field(whole, i))
	}
	return f.packOf(f.typeOf(e), parts)
}
