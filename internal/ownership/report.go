package ownership

import (
	"fmt"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
)

// errorf reports an error at an instruction or, in an instance, at the call that demanded it.
func (c *checker) errorf(code diag.Code, at *ir.Inst, format string, args ...any) *diag.Diagnostic {
	span := at.Span
	if span.Start == 0 {
		span = c.f.Span
	}
	if c.f.Origin.Start == 0 {
		return c.sink.Errorf(code, span, format, args...)
	}
	return c.sink.Errorf(code, c.f.Origin, format, args...).Notef(span, "here in '%s', which this call needs", c.f.Name)
}

// quote names a place in a message.
func quote(p *place) string {
	if p.top().label == "" {
		return "a temporary value"
	}
	return "'" + p.name() + "'"
}

// orOnSomePaths picks the wording for a cell that is empty on every path, or on some.
func orOnSomePaths(found cell, always, sometimes string) string {
	if found.has(mayBeFull) {
		return sometimes
	}
	return always
}

// emptyUse reports that use needs the place used, of which part may be empty.
func (c *checker) emptyUse(use *ir.Inst, used, part *place, found cell) {
	cause := c.witness(found)
	switch {
	case cause == part.root && used != part && use.Op == ir.OpDestroy:
		c.errorf(diag.UseOfEmpty, use, "a part of %s is assigned before the whole has a value", quote(part)).
			Helpf("an array, or a struct with a '__deinit', gets its first value all at once")
	case cause == part.root && cause.Flags&ir.Building != 0:
		c.unsetField(use, used, part, found)
	case cause == part.root:
		c.errorf(diag.UseOfEmpty, use, "%s %s before it has a value", quote(part), orOnSomePaths(found, "is used", "may be used")).
			Notef(cause.Span, "declared here with no value").
			Helpf("assign to it first, on every path")
	case c.isDeferredPast(use, cause):
		c.errorf(diag.MoveUnderDefer, use, "this 'defer' uses %s, which %s %s by the time it runs",
			quote(c.emptied(cause, part)), orOnSomePaths(found, "has been", "may have been"), verb(cause)).
			Notef(cause.Span, "%s here, while the 'defer' is pending", verb(cause)).
			Helpf("a 'defer' reads variables when its scope ends; keep what it needs in another variable")
	default:
		c.movedUse(use, used, part, found)
	}
}

func (c *checker) movedUse(use *ir.Inst, used, part *place, found cell) {
	cause := c.witness(found)
	moved := c.emptied(cause, part)
	tense := orOnSomePaths(found, "was", "may have been")
	var d *diag.Diagnostic
	if inside, _ := moved.within(used); inside && moved != used {
		d = c.errorf(diag.UseAfterMove, use, "%s is used whole after %s %s %s", quote(used), quote(moved), tense, verb(cause))
	} else {
		d = c.errorf(diag.UseAfterMove, use, "%s is used after it %s %s", quote(moved), tense, verb(cause))
	}
	if cause.IsCall() {
		d.Notef(cause.Span, "an 'out' argument is empty if this call throws")
	} else {
		d.Notef(cause.Span, "%s here%s", verb(cause), c.when(cause, use, orOnSomePaths(found, "", ", on some paths")))
	}
	d.Helpf("assign a new value to %s before this use", quote(moved))
}

// verb says what an instruction did to the place that it emptied.
func verb(cause *ir.Inst) string {
	if cause.Op == ir.OpTake {
		return "moved"
	}
	return "destroyed"
}

// emptied returns the place around part that cause left empty.
func (c *checker) emptied(cause *ir.Inst, part *place) *place {
	for p, how := range c.accesses(cause) {
		if inside, _ := part.within(p.place); inside && how > mutate {
			return p.place
		}
	}
	return part
}

// isDeferredPast reports whether use is in a defer body and cause comes between that Defer and its running.
func (c *checker) isDeferredPast(use, cause *ir.Inst) bool {
	deferred := c.info[use.ID].deferred
	if deferred == nil || c.info[cause.ID].order < c.info[use.ID].order {
		return false
	}
	for around := c.info[cause.ID].deferred; around != nil; around = c.info[around.ID].deferred {
		if around == deferred {
			return false
		}
	}
	return true
}

// when explains how cause can run before use, if it is not written before it.
func (c *checker) when(cause, use *ir.Inst, otherwise string) string {
	switch {
	case c.isDeferredPast(use, cause):
		return ", before the 'defer' runs"
	case c.info[cause.ID].order >= c.info[use.ID].order:
		return ", in an earlier iteration of the loop"
	}
	return otherwise
}

// later explains how use can run after change, if it is not written after it.
func (c *checker) later(change, use *ir.Inst) string {
	switch {
	case use == change:
		return ", by the same call"
	case c.isDeferredPast(use, change):
		return ", when the 'defer' runs"
	case c.info[change.ID].order > c.info[use.ID].order:
		return ", in a later iteration of the loop"
	}
	return ""
}

func (c *checker) unsetField(use *ir.Inst, used, field *place, found cell) {
	switch {
	case use.Op == ir.OpTake && used.isBuilding():
		c.unfinished(use, field, found)
	case used.isBuilding():
		c.errorf(diag.FieldNotSet, use, "%s is used whole before %s has a value", quote(used), quote(field)).
			Helpf("assign every owned field first")
	default:
		c.errorf(diag.FieldNotSet, use, "%s %s before it has a value", quote(field), orOnSomePaths(found, "is used", "may be used")).
			Helpf("assign to it first, on every path")
	}
}

func (c *checker) unfinished(end *ir.Inst, field *place, found cell) {
	c.errorf(diag.FieldNotSet, end, "the initializer %s %s without a value", orOnSomePaths(found, "leaves", "may leave"), quote(field)).
		Helpf("assign it on every path, or give the field a default")
}

func (c *checker) unsetParameter(param, part *place, found cell) {
	cause, exit := c.witness(found), c.unsetAt[param]
	if cause == param.root && param.isBuilding() {
		c.unfinished(exit, part, found)
		return
	}
	if cause == param.root {
		c.errorf(diag.ParameterNotSet, exit, "'out' parameter %s %s when the function returns",
			quote(part), orOnSomePaths(found, "has no value", "may have no value")).
			Notef(cause.Span, "declared here").
			Helpf("assign to it on every path")
		return
	}
	moved := c.emptied(cause, part)
	d := c.errorf(diag.ParameterNotSet, cause, "%s is %s, but the caller needs a value in it when the function ends", quote(moved), verb(cause))
	if exit != nil {
		d.Notef(exit.Span, "the function can end here without one")
	}
	d.Helpf("assign a new value to it before every exit, or use 'exchange' from std")
}

func (c *checker) setOnThrow(param *place) {
	c.errorf(diag.OutSetOnThrow, param.root, "a 'defer' assigns 'out' parameter %s while an error leaves the function", quote(param)).
		Helpf("the caller takes it to be empty after an error; assign it before 'return' instead")
}

func (c *checker) invalidBorrow(use *ir.Inst, l *loan, change *ir.Inst) {
	name := "a borrow"
	if l.def.Op == ir.OpBorrow && l.def.Text() != "" {
		name = "'" + l.def.Text() + "'"
	}
	what := "a place is changed"
	for p, how := range c.accesses(change) {
		if how >= mutate && p.place != nil && c.breaks(change, p.place, l) {
			kind, _ := c.changeTo(change, 0)
			what = fmt.Sprintf("%s is %s", quote(p.place), kind.verb())
		}
	}
	if isWalked(l.def) {
		c.errorf(diag.BorrowInvalidated, change, "%s while a loop goes through it", what).
			Notef(l.def.Span, "the loop borrows it here").
			Helpf("loop over the indices or over a copy, or make the change after the loop")
		return
	}
	c.errorf(diag.BorrowInvalidated, change, "%s while %s is in use", what, name).
		Notef(l.def.Span, "borrowed here").
		Notef(use.Span, "used here%s", c.later(change, use)).
		Helpf("finish with the borrow first, or borrow again afterwards")
}

func (c *checker) danglingBorrow(exit, root *ir.Inst) {
	c.errorf(diag.BorrowOutlives, exit, "this refers to %s, which does not live long enough", quote(c.info[root.ID].place)).
		Notef(root.Span, "it is made here, and destroyed at the end of its scope")
}

func (c *checker) cannotMove(move *ir.Inst) {
	c.errorf(diag.CannotMoveOut, move, "cannot move out of %s", describeUntracked(move.Args[0])).
		Helpf("use 'swap' or 'exchange' from std to leave another value in its place")
}

// describeUntracked says what kind of place p is, and so why it must stay full.
func describeUntracked(p *ir.Inst) string {
	for p.Op == ir.OpField {
		if outer := p.Args[0].Type.Elem; outer.HasDeinit {
			return fmt.Sprintf("field '%s' of '%s', which has a '__deinit'", outer.Fields[p.Imm].Name, outer.Name)
		}
		p = p.Args[0]
	}
	switch p.Op {
	case ir.OpElement:
		return "an array element"
	case ir.OpGlobal:
		return "a global variable"
	case ir.OpParam, ir.OpBorrow:
		return fmt.Sprintf("'%s', which is borrowed", p.Text())
	}
	return "a borrowed place"
}
