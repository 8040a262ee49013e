package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
)

// SPIR-V keeps a ray query in a variable, and can neither load nor store one.

// rayQueries remembers which types are or hold one.
type rayQueries map[*ir.Type]bool

func (known rayQueries) in(t *ir.Type) bool {
	if t.Kind != ir.Array && t.Kind != ir.Struct {
		return t.Kind == ir.Handle && t.Resource.Kind == shader.RayQuery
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
	moves := p.findMoves(f)
	var merged []*ir.Inst
	shared := map[*ir.Inst]*ir.Inst{}
	for in := range f.Body.All() {
		if source := moves[in]; source != nil {
			if shared[source] == nil {
				p.b.Func = f
				shared[source] = p.b.New(ir.OpVar, source.Type)
				shared[source].Text, merged = source.Text, append(merged, shared[source])
			}
			shared[in.Args[0]] = shared[source]
		}
	}
	p.b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
		switch {
		case shared[in] != nil:
			return shared[in]
		case !p.storesQuery(in):
			return in
		case moves[in] == nil && !p.storeRest(in.Args[0], in.Args[1]):
			p.sink.Errorf(diag.Unsupported, f.Blame(in), "a 'RayQuery' that is in use cannot be copied").
				Helpf("pass it as 'inout'")
		}
		return nil
	})
	f.Body.Insts = append(merged, f.Body.Insts...)
}

// findMoves gives the source of each store that is the first use of its variable, and whose value is the last use of another.
func (p *pinner) findMoves(f *ir.Func) map[*ir.Inst]*ir.Inst {
	firstUse, lastUse := map[*ir.Inst]*ir.Inst{}, map[*ir.Inst]*ir.Inst{}
	// A variable that a loop uses, but does not declare, has no last use within it.
	loopOf := map[*ir.Inst]*ir.Inst{}
	// values gives what each result of a block has, or nil if its exits differ.
	values := map[*ir.Inst]*ir.Inst{}
	var stores []*ir.Inst
	var walk func(r *ir.Region, loop *ir.Inst)
	walk = func(r *ir.Region, loop *ir.Inst) {
		for _, in := range r.Insts {
			loopOf[in] = loop
			for i, arg := range in.Args {
				if root := rootOf(arg); root.Op == ir.OpVar {
					if lastUse[root] = in; firstUse[root] == nil {
						firstUse[root] = in
					}
				}
				if in.Op == ir.OpExit && p.known.in(arg.Type) {
					result := in.Target.Results[i]
					if earlier, ok := values[result]; ok && !loadsAlike(earlier, arg) {
						arg = nil
					}
					values[result] = arg
				}
			}
			if p.storesQuery(in) {
				stores = append(stores, in)
			}
			for _, child := range in.Regions {
				if in.Op == ir.OpLoop {
					walk(child, in)
				} else {
					walk(child, loop)
				}
			}
		}
	}
	walk(f.Body, nil)
	moves := map[*ir.Inst]*ir.Inst{}
	for _, store := range stores {
		x := store.Args[1]
		for values[x] != nil {
			x = values[x]
		}
		if x.Op == ir.OpLoad && firstUse[store.Args[0]] == store && lastUse[x.Args[0]] == x && loopOf[x] == loopOf[x.Args[0]] {
			moves[store] = x.Args[0]
		}
	}
	return moves
}

func loadsAlike(x, y *ir.Inst) bool {
	return x != nil && x.Op == ir.OpLoad && y.Op == ir.OpLoad && x.Args[0] == y.Args[0]
}

func rootOf(place *ir.Inst) *ir.Inst {
	for place.Op == ir.OpField || place.Op == ir.OpElement {
		place = place.Args[0]
	}
	return place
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
		var part *ir.Inst
		if t.Kind == ir.Struct {
			part = b.Field(place, i)
		} else {
			part = b.Element(place, b.Int(scalar.Int32, int64(i)))
		}
		if !p.storeRest(part, b.Extract(x, i)) {
			return false
		}
	}
	return true
}
