package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
)

// SPIR-V keeps a ray query in a variable, and can neither load nor store one. The same goes for a hit object,
// which counts as one here.

// rayQueries remembers which types are or hold one.
type rayQueries map[*ir.Type]bool

func (known rayQueries) in(t *ir.Type) bool {
	if t.Kind != ir.Array && t.Kind != ir.Struct {
		return t.Kind == ir.Handle && t.Resource.Kind.IsRayState()
	}
	holds, ok := known[t]
	if !ok {
		holds = t.Kind == ir.Array && known.in(t.Elem) || slices.ContainsFunc(t.Fields, func(f ir.Field) bool { return known.in(f.Type) })
		known[t] = holds
	}
	return holds
}

// ExposeRayQueries asks for the inlining of each function that returns one.
func ExposeRayQueries(m *ir.Module) {
	known := rayQueries{}
	for _, f := range m.Funcs {
		if known.in(f.Sig.Result) {
			f.Inline = ir.InlineAlways
		}
	}
}

// PinRayQueries removes the stores of ray queries. A fresh one needs none, and two variables become one
// if a query moves from the one to the other. Any other is an error.
func PinRayQueries(m *ir.Module, sink *diag.Sink) {
	p := pinner{known: rayQueries{}, b: ir.NewBuilder(m, nil), sink: sink}
	for _, f := range m.Funcs {
		for in := range f.Body.All() {
			if p.storesQuery(in) {
				p.function(f)
				break
			}
		}
	}
}

type pinner struct {
	known rayQueries
	b     *ir.Builder
	sink  *diag.Sink
}

func (p *pinner) storesQuery(in *ir.Inst) bool {
	return in.Op == ir.OpStore && p.known.in(in.Args[1].Type)
}

func (p *pinner) function(f *ir.Func) {
	for p.mergeMoves(f) {
	}
	p.b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
		if !p.storesQuery(in) {
			return in
		}
		if !p.storeRest(in.Args[0], in.Args[1]) {
			p.sink.Errorf(diag.Unsupported, f.Blame(in), "a 'RayQuery' or 'HitObject' that is in use cannot be copied").
				Helpf("pass it as 'inout'")
		}
		return nil
	})
}

// storeRest stores all of x but its ray queries, and reports whether those are fresh.
func (p *pinner) storeRest(place, x *ir.Inst) bool {
	b, t := p.b, x.Type
	switch {
	case !p.known.in(t):
		b.Store(place, x)
		return true
	case t.Kind == ir.Handle:
		return x.Op == ir.OpZero
	}
	for i := range t.Parts() {
		if !p.storeRest(b.PartOf(place, i), b.Extract(x, i)) {
			return false
		}
	}
	return true
}
