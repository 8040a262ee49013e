package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
)

// coherent loads or stores through a pointer, in the scope that the callee's generic arguments name.
func (c *libraryCall) coherent() *ir.Inst {
	alignment, scope := c.callee.Args()[0].Int, spv.Scope(c.callee.Args()[1].Int)
	if !c.checkAlignment(alignment, 1) {
		return c.failed()
	}
	if c.arg("value") != nil {
		c.noteChange(c.anywhere())
	}
	place := c.address(c.pointee(c.args[0], c.proto.params[0].typ.Elem()))
	return c.coherentParts(place, c.arg("value"), alignment, scope, true)
}

// coherentParts stores x, or loads if x is nil, by scalars, and by vectors if those lie in one piece.
// The layout of anything larger is not settled yet.
func (c *libraryCall) coherentParts(place, x *ir.Inst, alignment int64, scope spv.Scope, byVectors bool) *ir.Inst {
	b, t := c.b, place.Type.Elem
	if t.Kind == ir.Scalar || t.Kind == ir.Vector && byVectors {
		if t.Scalar == scalar.Bool {
			return c.fail(diag.Unsupported, "'%s' does not apply to bool", c.name())
		}
		a, access := c.assembler(), spv.MemoryAccessAligned|spv.MemoryAccessNonPrivatePointer
		aligned, seenBy := asmWord(int(max(alignment, int64(t.Scalar.Size())))), asmConstant(scope)
		if x == nil {
			return a.give(spv.OpLoad, t, a.value(place), asmWord(access|spv.MemoryAccessMakePointerVisible), aligned, seenBy)
		}
		a.perform(spv.OpStore, a.value(place), a.value(x), asmWord(access|spv.MemoryAccessMakePointerAvailable), aligned, seenBy)
		return nil
	}
	if t.Kind != ir.Struct && !t.IsSequence() {
		return c.fail(diag.Unsupported, "'%s' applies only to numbers, and to arrays and structs of them", c.name())
	}
	parts := make([]*ir.Inst, t.Parts())
	for i := range parts {
		var part *ir.Inst
		if x != nil {
			part = b.Extract(x, i)
		}
		if t.Kind == ir.Struct {
			parts[i] = c.coherentParts(b.Field(place, i), part, 1, scope, true)
		} else {
			parts[i] = c.coherentParts(b.Element(place, c.index(i)), part, 1, scope, t.Kind != ir.Matrix)
		}
	}
	if x != nil {
		return nil
	}
	return b.Make(t, parts...)
}
