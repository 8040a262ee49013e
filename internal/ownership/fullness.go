package ownership

import "github.com/slango-lang/slango/internal/ir"

// A model is the domain whose cells say what is full. A loan or a holder counts as full while it is valid.

// walk shows o the states of the modelled function.
func (m *model) walk(o observer) {
	s := blankState(len(m.cells))
	for p, passed := range m.parameters {
		if passed == ir.ByOut {
			s = s.set(p.lo, p.hi, emptiedBy(p.root))
		} else {
			s = s.set(p.lo, p.hi, full)
		}
	}
	walk(m.f, m, s, o)
}

func (m *model) after(in *ir.Inst, s state, threw bool) state {
	for p, how := range m.accesses(in) {
		switch at := p.place; {
		case how == take || how == drop || how == fill && threw:
			s = s.set(at.lo, at.hi, emptiedBy(in))
		case how == fill:
			s = withShells(at, s.set(at.lo, at.hi, full))
		case how == write && at != nil:
			if anchor, step := at.anchor(); anchor != nil && anchor.split && step >= 0 {
				s = withShells(anchor, s.set(anchor.lo, anchor.lo+1, full))
			}
		}
	}
	for _, l := range m.invalidated[in] {
		s = s.set(l.cell, l.cell+1, emptiedBy(in))
	}
	for _, arg := range in.Args {
		if i, ok := m.values[arg]; ok {
			s = s.set(i, i+1, emptiedBy(in))
		}
	}
	if in.Op != ir.OpVar {
		s = m.holders.breach(in, s)
	}
	return m.holders.renew(in, s, threw)
}

func (m *model) define(v *ir.Inst, s state) (next state, isScoped bool) {
	if l := m.loanDefinedBy(v); l != nil && l.cell != noCell {
		return s.set(l.cell, l.cell+1, full), false
	}
	switch lo, hi, ok := m.scopedCells(v); {
	case !ok:
		return s, false
	case v.Op == ir.OpVar:
		return s.set(lo, hi, emptiedBy(v)), true
	default:
		return s.set(lo, hi, full), true
	}
}

func (m *model) outlasting(r *ir.Region) []*ir.Inst { return m.holders.outlasting(r) }

func (m *model) end(v *ir.Inst, s state) state {
	if lo, hi, ok := m.scopedCells(v); ok {
		return s.set(lo, hi, 0)
	}
	return m.holders.breach(v, s)
}

// scopedCells returns the cells of a tracked variable or an owned value.
func (m *model) scopedCells(v *ir.Inst) (lo, hi int, ok bool) {
	if p := m.trackedRoot(v); p != nil {
		return p.lo, p.hi, v.Op == ir.OpVar
	}
	lo, ok = m.values[v]
	return lo, lo + 1, ok
}
