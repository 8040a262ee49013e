package ownership

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
)

// Check reports the ownership errors in the Raw function f, and warns if it can end without a result.
// If there are no errors, f becomes Checked.
func Check(f *ir.Func, sink *diag.Sink) {
	if f.Body != nil && needsCheck(f) {
		c := checker{model: newModel(f, checking), sink: sink, blamed: map[*ir.Inst]bool{}, unsetAt: map[*place]*ir.Inst{}}
		c.checkMoves(f.Body)
		c.checkStores()
		c.walk(&c)
		if len(c.blamed) > 0 {
			return
		}
	}
	f.Stage = max(f.Stage, ir.Checked)
}

func needsCheck(f *ir.Func) bool {
	handsBack := func(p ir.Param) bool {
		return (p.Convention == ir.ByInOut || p.Convention == ir.ByOut) && p.Type.Elem.Owned
	}
	return slices.ContainsFunc(f.Sig.Params, handsBack) || hasNonEscaping(f) || f.Body.Contains(func(in *ir.Inst) bool {
		return in.Op == ir.OpVar && isOwnedPlace(in) || in.Op == ir.OpBorrow || emptiesPlace(in) || isMissingReturn(in)
	})
}

// emptiesPlace reports whether in is a checked operation that leaves a place of owned type empty.
func emptiesPlace(in *ir.Inst) bool {
	return (in.Op == ir.OpTake || in.Op == ir.OpDestroy || in.Op == ir.OpDrop) &&
		in.Flags&ir.Unchecked == 0 && isOwnedPlace(in.Args[0])
}

func isMissingReturn(in *ir.Inst) bool {
	return in.Op == ir.OpTrap && strings.HasPrefix(in.Text(), "missing return")
}

type checker struct {
	*model
	sink *diag.Sink
	// blamed holds the cause of each error so far: a move, a declaration or a borrow. One cause gets one error.
	blamed map[*ir.Inst]bool
	// unsetAt holds a Return or Throw that a parameter may be empty at, before cleanups.
	unsetAt map[*place]*ir.Inst
	// vacancies memoizes vacancy.
	vacancies map[parameter]*ir.Inst
}

// blame reports whether cause has had no error yet, and notes that it now has.
func (c *checker) blame(cause *ir.Inst) bool {
	isNew := !c.blamed[cause]
	c.blamed[cause] = true
	return isNew
}

// checkMoves rejects what would leave an untracked place empty.
func (c *checker) checkMoves(r *ir.Region) {
	for i, in := range r.Insts {
		if emptiesPlace(in) && !c.info[in.Args[0].ID].isTracked() && (in.Op == ir.OpTake || !refills(r.Insts[i+1:], in.Args[0])) {
			c.blame(in)
			c.cannotMove(in)
		}
		for _, child := range in.Regions() {
			c.checkMoves(child)
		}
	}
}

// refills reports whether code fills the place p before anything could see it empty.
func refills(code []*ir.Inst, p *ir.Inst) bool {
	for _, in := range code {
		if len(in.Regions()) > 0 {
			break
		}
		if in.Op == ir.OpInit || in.IsCall() {
			i := slices.Index(in.Args, p)
			return i >= 0 && (in.Op == ir.OpInit || passing(in, i) == fill)
		}
	}
	return false
}

func (c *checker) before(in *ir.Inst, s state) {
	for h, found := range c.holders.brokenAt(in, s) {
		c.brokenDependence(in, h, found)
	}
	for p, how := range c.accesses(in) {
		if !isChangeByLambda(in) {
			c.checkAccess(in, p, how, s)
		}
	}
	c.checkVacated(in)
	switch {
	case isMissingReturn(in):
		c.sink.Warnf(diag.MissingReturn, in.Span, "control can reach the end of a function that returns a value").
			Helpf("return a value on every path; the program stops if it gets here")
	case in.Op == ir.OpReturn || in.Op == ir.OpThrow:
		for p, passed := range c.parameters {
			if mustBeFull(passed, in.Op) && c.facts(p, s).has(mayBeEmpty) {
				c.unsetAt[p] = in
			}
		}
	}
}

func (c *checker) checkAccess(in *ir.Inst, p pointer, how access, s state) {
	if l := p.loan; l != nil && l.cell != noCell && how != inspect {
		if found := s.get(l.cell); found.has(mayBeEmpty) {
			if change := c.witness(found); c.blame(change) {
				c.invalidBorrow(in, l, change)
			}
			return
		}
	}
	for part := range c.needs(p.place, how) {
		if found := s.get(part.lo); found.has(mayBeEmpty) {
			if c.blame(c.witness(found)) {
				c.emptyUse(in, p.place, part, found)
			}
			return
		}
	}
	if in.Op.IsTerminator() {
		if root := c.outlived(in, p); root != nil && c.blame(in) {
			c.danglingBorrow(in, root)
		}
	}
}

func (c *checker) witness(found cell) *ir.Inst { return c.info[found.witness()].inst }

// ended has nothing to check: lowering drops every variable.
func (c *checker) ended(*ir.Inst, state) {}

func (c *checker) left(by ir.Op, s state) {
	for h, found := range c.holders.brokenOnLeaving(by, s) {
		c.brokenDependence(nil, h, found)
	}
	for p, passed := range c.parameters {
		if !mustBeFull(passed, by) {
			if c.facts(p, s).has(mayBeFull) && c.blame(p.root) {
				c.setOnThrow(p)
			}
			continue
		}
		for leaf := range c.leaves(p) {
			if found := s.get(leaf.lo); found.has(mayBeEmpty) && c.blame(c.witness(found)) {
				c.unsetParameter(p, leaf, found)
			}
		}
	}
}

// parameters yields the tracked parameters.
func (m *model) parameters(yield func(*place, ir.Convention) bool) {
	for i, param := range m.f.Body.Params {
		if p := m.trackedRoot(param); p != nil && !yield(p, m.f.Sig.Params[i].Convention) {
			return
		}
	}
}

// mustBeFull reports whether a tracked parameter is full after a Return or Throw; if not, it is empty.
func mustBeFull(c ir.Convention, by ir.Op) bool { return c == ir.ByInOut || by == ir.OpReturn }
