package lifetime

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/ownership"
)

// findLoans marks borrows and spans. Nothing checks that one which leads into an object stays tied to what it depends on.
func (t *tracer) findLoans(in *ir.Inst) {
	loan := lent
	if t.effects.all&unlinks != 0 {
		loan |= lentWhileUnlinking
	}
	for d := range ownership.Dependences(in) {
		if d.Link == ownership.Views || in.Op == ir.OpBorrow && in.Outermost().Op != ir.OpVar {
			t.note(d.On, loan)
		}
	}
}

// findLentArguments marks the elements that a user's function is given, which are loans for as long as it runs,
// and the owned elements that may have another name: those of a span, and those of which a call may change two.
func (t *tracer) findLentArguments(in *ir.Inst) {
	if isContainerElement(in) && subject(in.Args[0]).NonEscaping && subject(in).Owned {
		t.note(in, aliased)
	}
	if !in.IsCall() || !t.mayDo(in, visible) {
		return
	}
	var changed []*ir.Inst
	for i, arg := range in.Args {
		passed := in.Passes(i)
		if passed >= ir.ByBorrow && arg.Outermost().IsCall() {
			t.note(arg, lent)
		}
		if passed == ir.ByInOut && subject(arg).Owned && isIndexed(arg) {
			changed = append(changed, arg)
		}
	}
	if len(changed) > 1 {
		for _, arg := range changed {
			t.note(arg, aliased)
		}
	}
}

// isIndexed reports whether it is known only at run time which part of its variable a place is.
func isIndexed(place *ir.Inst) bool {
	for place.IsProjection() && place.Op != ir.OpElement {
		place = place.Args[0]
	}
	return place.Op == ir.OpElement || place.IsCall()
}

// findMovesOut marks the operands of in that come out of places other than variables, unless they end here.
func (t *tracer) findMovesOut(in *ir.Inst) {
	for _, arg := range in.Args {
		if arg.Op == ir.OpTake && in.Op != ir.OpDestroy && arg.Args[0].Outermost().Op != ir.OpVar {
			t.note(arg, movedOut)
		}
	}
}
