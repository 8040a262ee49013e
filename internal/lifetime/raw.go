package lifetime

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/ownership"
)

// findRawPointers marks the addresses that a user's instruction turns into raw pointers, or gets as such.
func (t *tracer) findRawPointers(in *ir.Inst) {
	isFollowed := in.Op == ir.OpVar || in.Op == ir.OpGlobal || t.printed[in]
	for d := range ownership.Dependences(in) {
		if !d.Stored {
			isFollowed = isFollowed || d.Dependent == in
		} else if !t.isOwnPlace(d.Dependent.Outermost()) {
			t.note(d.On, escaped|exposed)
		}
	}
	if !isFollowed {
		t.escapeIfRaw(in)
	}
	for i, arg := range in.Args {
		switch {
		case arg.Type.Kind == ir.Pointer && !t.usesAsPlace(in, i) && !t.printed[arg]:
			t.escapeIfRaw(arg)
		case arg.Type.NonEscaping && (in.Op == ir.OpPack || in.Op == ir.OpMake || in.Op == ir.OpBitcast) && !in.Type.NonEscaping:
			t.note(arg, escaped|exposed)
		}
	}
	for _, handler := range in.Regions() {
		if in.IsCall() {
			t.escapeIfRaw(handler.Params[0])
		}
	}
}

// isOwnPlace reports a variable, or a parameter that callers know may be given a new value.
func (t *tracer) isOwnPlace(place *ir.Inst) bool {
	i := slices.Index(t.f.Body.Params, place)
	return place.Op == ir.OpVar || i >= 0 && t.f.Sig.Params[i].Convention >= ir.ByInOut
}

// escapeIfRaw marks a pointer, or a plain value with one in it.
func (t *tracer) escapeIfRaw(x *ir.Inst) {
	if x.Type.Owned || x.Type.NonEscaping {
		return
	}
	t.note(x, escaped)
	if pointee := subject(x); x.Type.Kind != ir.Pointer || pointee.NonEscaping || t.holdsReferences(pointee) {
		t.note(x, exposed)
	}
}

// usesAsPlace reports whether in only reads, writes or lends what its operand i points to.
func (t *tracer) usesAsPlace(in *ir.Inst, i int) bool {
	switch in.Op {
	case ir.OpField, ir.OpElement, ir.OpPayload, ir.OpObject, ir.OpBorrow, ir.OpTag,
		ir.OpLoad, ir.OpStore, ir.OpInit, ir.OpTake, ir.OpCopy, ir.OpDestroy:
		return i == 0
	case ir.OpExit, ir.OpContinue, ir.OpLoop, ir.OpNew:
		return true
	case ir.OpReturn:
		return t.f.Sig.Lends
	case ir.OpMake:
		return in.Type.Closure
	}
	return in.Passes(i) >= ir.ByBorrow
}
