package ownership

import (
	"errors"
	"fmt"

	"github.com/slango-lang/slango/internal/ir"
)

// Verify checks the IR's ownership rules in a Checked or Expanded function that ir.Verify accepts:
// each owned value is consumed exactly once on each path; a tracked place is full when it is used, and
// empty when it is filled and when it ends; no borrow is used after its owner has gone; and a
// non-escaping value is last used, or destroyed if it is owned, before the variables that it depends on.
//
// A Flagged Destroy counts as emptying its place on both branches of its If. Of a Flagged variable or
// value it can ask only that each rule holds on some path, since a selector decides which are taken.
func Verify(f *ir.Func) error {
	if f.Body == nil || f.Stage == ir.Legal {
		return nil
	}
	return errors.Join(verify(f, false)...)
}

// flagMergedSlots marks as Flagged whatever only a selector keeps within the rules.
func flagMergedSlots(f *ir.Func) { verify(f, true) }

type verifier struct {
	*model
	// marking is true if what holds on some paths only is to be Flagged, not reported.
	marking bool
	faults  []error
}

func verify(f *ir.Func, marking bool) []error {
	v := verifier{model: newModel(f, verifying), marking: marking}
	v.values = map[*ir.Inst]int{}
	for _, info := range v.info {
		if info.inst != nil && info.inst.Type.Owned {
			v.values[info.inst] = v.newCell()
		}
	}
	v.walk(&v)
	return v.faults
}

func (v *verifier) fail(at *ir.Inst, problem string) {
	v.faults = append(v.faults, fmt.Errorf("%s: %s: %s", v.f.Name, identify(at), problem))
}

func identify(in *ir.Inst) string {
	if in.Text() != "" {
		return fmt.Sprintf("%v #%d (%s)", in.Op, in.ID, in.Text())
	}
	return fmt.Sprintf("%v #%d", in.Op, in.ID)
}

// require checks that a cell of owner is certainly full or certainly empty, as want says.
func (v *verifier) require(at, owner *ir.Inst, found, want cell, problem string) {
	switch found &= mayBeFull | mayBeEmpty; {
	case found == want:
	case found.has(want) && (v.marking || owner.Flags&ir.Flagged != 0):
		owner.Flags |= ir.Flagged
	case at == owner:
		v.fail(at, problem)
	default:
		v.fail(at, identify(owner)+" "+problem)
	}
}

func (v *verifier) requireLeaves(at *ir.Inst, p *place, s state, want cell, problem string) {
	for leaf := range v.leaves(p) {
		v.require(at, p.root, s.get(leaf.lo), want, problem)
	}
}

func (v *verifier) before(in *ir.Inst, s state) {
	v.checkValues(in, s)
	for h, found := range v.holders.brokenAt(in, s) {
		v.outlives(in, h, found)
	}
	switch {
	case in.Op == ir.OpLoad && in.Type.Owned, in.Op == ir.OpStore && in.Args[1].Type.Owned:
		v.fail(in, "copies the bytes of an owned value")
	case in.Op == ir.OpTake && emptiesPlace(in) && !v.info[in.Args[0].ID].isTracked():
		v.fail(in, "takes from an untracked place")
	}
	for p, how := range v.accesses(in) {
		v.checkAccess(in, p, how, s)
	}
}

func (v *verifier) checkValues(in *ir.Inst, s state) {
	for i, arg := range in.Args {
		at, isOwned := v.values[arg]
		if !isOwned {
			continue
		}
		if !consumes(in, i) {
			v.fail(in, "uses "+identify(arg)+" without consuming it")
		}
		v.require(in, arg, s.get(at), mayBeFull, "may have been consumed already")
		s = s.set(at, at+1, emptiedBy(in))
	}
}

// consumes reports whether in takes over its operand i, an owned value.
func consumes(in *ir.Inst, i int) bool {
	switch in.Op {
	case ir.OpCall, ir.OpCallValue:
		return in.Passes(i) == ir.ByConsume
	case ir.OpInit, ir.OpMake, ir.OpPack, ir.OpLoop, ir.OpDestroy, ir.OpForget:
		return true
	}
	return in.Op.IsTerminator()
}

func (v *verifier) checkAccess(in *ir.Inst, p pointer, how access, s state) {
	if l := p.loan; l != nil && l.cell != noCell && how != inspect {
		v.require(in, l.def, s.get(l.cell), mayBeFull, "may have been invalidated")
	}
	if how == fill {
		v.requireLeaves(in, p.place, s, mayBeEmpty, "may be full already")
	}
	for part := range v.needs(p.place, how) {
		found := s.get(part.lo)
		if isGuarded(in) {
			found &^= mayBeEmpty
		}
		v.require(in, part.root, found, mayBeFull, "may be empty")
	}
	if in.Op.IsTerminator() {
		if root := v.outlived(in, p); root != nil {
			v.fail(in, "gives a place that outlives "+identify(root))
		}
	}
}

func (v *verifier) ended(def *ir.Inst, s state) {
	if p := v.trackedRoot(def); p != nil {
		v.requireLeaves(def, p, s, mayBeEmpty, "may be full at the end of its region")
	} else if at, isOwned := v.values[def]; isOwned {
		v.require(def, def, s.get(at), mayBeEmpty, "may never be consumed")
	}
}

// outlives handles a use of a holder after the end of what it may depend on.
func (v *verifier) outlives(at *ir.Inst, h *holder, found cell) {
	switch root := v.holders.breachOf(h, v.info[found.witness()].inst).source.place.root; {
	case v.marking:
		root.Flags |= ir.Flagged
	case root.Flags&ir.Flagged == 0:
		v.fail(at, "uses a non-escaping value that outlives "+identify(root))
	}
}

func (v *verifier) left(by ir.Op, s state) {
	for h, found := range v.holders.brokenOnLeaving(by, s) {
		v.outlives(v.info[found.witness()].inst, h, found)
	}
	for p, passed := range v.parameters {
		if mustBeFull(passed, by) {
			v.requireLeaves(p.root, p, s, mayBeFull, "may be empty when the function ends")
		} else {
			v.requireLeaves(p.root, p, s, mayBeEmpty, "may be full when the function throws")
		}
	}
}
