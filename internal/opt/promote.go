package opt

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// maxIndirections is how many closures deep a captured variable may lie and still be promoted.
const maxIndirections = 3

// promoteVariables turns each variable whose address nothing needs into values, field by field.
// What is stored inside a region leaves it as a result, and goes round a loop as a parameter:
//
//	%i: *int = var; store %i, %0
//	loop ^0 {                          %2: int = loop ^0 %0 (%i: int) {
//	  ... store %i, %1                   ...
//	  continue ^0                        continue ^0 %1
//	}                                  }
//
// Merges are placed wherever a store is enclosed. Folding and the removal of dead code drop those that were not needed.
func promoteVariables(m *ir.Module) {
	eachEditable(m, func(w *workspace, f *ir.Func) {
		// Once a variable that held another's address is gone, so may be the last need for that address.
		for depth := 0; w.promote(f) && depth < maxIndirections; depth++ {
			w.fold(f, nil)
			w.sweep(f)
		}
	})
}

// promote reports whether it removed a variable that held an address.
func (w *workspace) promote(f *ir.Func) bool {
	vs := w.findVariables(f)
	if vs == nil {
		return false
	}
	w.b.Func = f
	p := promoter{variables: vs, w: w, b: w.b, loaded: reuse(&w.replaced, f.InstCount)}
	p.region(f.Body)
	return slices.ContainsFunc(vs.list, func(v *variable) bool { return v.holdsAddress && !v.stays })
}

type promoter struct {
	*variables
	w      *workspace
	b      *ir.Builder
	loaded substitution
}

func (p *promoter) region(r *ir.Region) {
	p.w.rebuild(r, func(old []*ir.Inst) {
		for _, in := range old {
			p.b.StandAt(in)
			p.inst(in)
		}
	})
}

func (p *promoter) inst(in *ir.Inst) {
	switch {
	case p.promoted(in) != nil:
		return
	case in.Op == ir.OpLoad && p.promoted(in.Args[0]) != nil:
		p.loaded[in.ID] = p.read(p.promoted(in.Args[0]))
		return
	case in.Op == ir.OpStore && p.promoted(in.Args[0]) != nil:
		p.write(p.promoted(in.Args[0]), p.loaded.of(in.Args[1]))
		return
	}
	p.loaded.apply(in)
	switch {
	case in.Target != nil:
		p.pass(in, p.scopes[in.Target.ID].merges)
	case len(in.Regions()) > 0:
		p.structure(in, p.scopes[in.ID].merges)
	}
	p.b.Append(in)
}

// pass adds the present values of cells to the operands of a jump or a Loop.
func (p *promoter) pass(in *ir.Inst, merges []merge) {
	for i := range merges {
		m := &merges[i]
		m.differs = m.differs || m.cell.value != m.before
		in.Args = append(in.Args, p.read(m.cell))
	}
}

// structure rewrites the regions of in, each of which starts with the values that the cells have before it.
func (p *promoter) structure(in *ir.Inst, merges []merge) {
	if in.Op == ir.OpLoop {
		p.pass(in, merges)
		for _, m := range merges {
			m.cell.value = p.b.AddParam(in.Regions()[0], m.cell.typ)
		}
	}
	for i := range merges {
		merges[i].before = merges[i].cell.value
	}
	for _, r := range in.Regions() {
		p.region(r)
		for _, m := range merges {
			m.cell.value = m.before
		}
	}
	if !in.Op.HasLabel() { // a call's handler never comes back
		return
	}
	for _, m := range merges {
		if result := p.b.AddResult(in, m.cell.typ); m.differs || in.Op == ir.OpLoop {
			m.cell.value = result
		}
	}
}

func (p *promoter) read(from *part) *ir.Inst {
	switch {
	case from.value != nil:
		return from.value
	case from.parts == nil:
		return p.b.Zero(from.typ)
	}
	parts := make([]*ir.Inst, len(from.parts))
	for i := range parts {
		parts[i] = p.read(&from.parts[i])
	}
	return p.b.Make(from.typ, parts...)
}

func (p *promoter) write(to *part, x *ir.Inst) {
	if to.parts == nil {
		to.value = x
	}
	for i := range to.parts {
		p.write(&to.parts[i], p.b.Extract(x, i))
	}
}
