package ownership

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// A loan is a named borrow, or a place that an accessor or a union lends. Its cell is
// full from its definition until something invalidates it.
type loan struct {
	def     *ir.Inst
	lenders []lender
	cell    int // noCell if nothing can invalidate it while it is in use

	// loop is the innermost Loop or Defer around def. A use inside another may run after
	// anything in def's region, which sets usedLate.
	loop     *ir.Inst
	usedLate bool
	lastUse  int32
}

const noCell = -1

// A lender is a place that a loan depends on. A move from it invalidates the loan.
// If it is indirect, the loan points into storage that it manages, so any change to it does too.
type lender struct {
	place    *place
	indirect bool
	isUnion  bool // and the loan is of its payload
}

// dependOn adds the place that p leads to, as a lender like how, and all that p itself depends on.
func (l *loan) dependOn(p pointer, how lender) {
	if p.loan != nil {
		for _, s := range p.loan.lenders {
			l.add(s)
		}
	}
	if how.place = p.place; how.place != nil {
		l.add(how)
	}
}

func (l *loan) add(s lender) {
	if !slices.Contains(l.lenders, s) {
		l.lenders = append(l.lenders, s)
	}
}

// breaks reports whether change, which moves or alters the place p, invalidates l. In
// optimized code a move may be half of an assignment, and then it is enough that p is full again.
func (m *model) breaks(change *ir.Inst, p *place, l *loan) bool {
	moves := isMove(change) && m.purpose == checking
	for _, s := range l.lenders {
		if !moves && !s.indirect {
			continue
		}
		if inside, _ := s.place.within(p); inside {
			return true
		}
		// Changing a payload in place leaves its union in the same case.
		if s.isUnion && !moves {
			continue
		}
		// Changing what was lent leaves the lender's storage where it is.
		if inside, lent := p.within(s.place); inside && (!lent || s.indirect && m.mayFree(p, s.place, l)) {
			return true
		}
	}
	return false
}

// mayFree reports whether a change to p, an element in a field of lender, may free what lender's accessor gave l.
func (m *model) mayFree(p, lender *place, l *loan) bool {
	isLentPart, _ := p.within(lender.parts[stepLent])
	return m.purpose == checking && !isLentPart && p.typ.Owned && !p.isInObject(lender) && m.mayPointInto(l.def.Type, p.typ)
}

// findInvalidations matches each change in the timeline with the loans that it breaks and that are used later.
func (m *model) findInvalidations(timeline []*ir.Inst) {
	live := map[*ir.Inst][]*loan{} // by root
	for _, in := range timeline {
		for p, how := range m.accesses(in) {
			if how < mutate || p.place == nil {
				continue
			}
			loans := slices.DeleteFunc(live[p.place.root], func(l *loan) bool { return l.lastUse <= m.info[in.ID].order })
			live[p.place.root] = loans
			for _, l := range loans {
				if m.breaks(in, p.place, l) {
					m.invalidate(l, in)
				}
			}
		}
		if l := m.loanDefinedBy(in); l != nil {
			for _, s := range l.lenders {
				if loans := live[s.place.root]; len(loans) == 0 || loans[len(loans)-1] != l {
					live[s.place.root] = append(loans, l)
				}
			}
		}
	}
}

func (m *model) invalidate(l *loan, by *ir.Inst) {
	if l.cell == noCell {
		l.cell = m.newCell()
	}
	if m.invalidated == nil {
		m.invalidated = map[*ir.Inst][]*loan{}
	}
	m.invalidated[by] = append(m.invalidated[by], l)
}

func (m *model) loanDefinedBy(in *ir.Inst) *loan {
	if l := m.info[in.ID].loan; l != nil && l.def == in {
		return l
	}
	return nil
}

// outlived returns the root of a variable that p depends on and that ends when exit is taken, or nil.
func (m *model) outlived(exit *ir.Inst, p pointer) *ir.Inst {
	var dependence loan
	dependence.dependOn(p, lender{})
	for _, s := range dependence.lenders {
		root := s.place.root
		if root.Op == ir.OpVar && isOwnedPlace(root) && (exit.Target == nil || m.info[root.ID].order > m.info[exit.Target.ID].order) {
			return root
		}
	}
	return nil
}
