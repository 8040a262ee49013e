package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// A list that stands for a pointer has one piece of memory in the function's frame. Since the source does not show that
// memory, a pointer to it is followed through local variables too, and keeping it for too long gets a warning.

// pointedList is such a list.
type pointedList struct {
	at source.Span
	// loop, unless it is zero, is the one whose passes overwrite it with other values.
	loop loopStart
}

// loopStart is the state of a function where a loop begins.
type loopStart struct {
	inst *ir.Inst
	// lastOuter is the order of the last variable declared before it.
	lastOuter int
}

// lasting stores a value where it lasts as a compound literal of C's does, or longer.
func (f *function) lasting(e *typed.Lasting) *ir.Inst {
	v, t := f.stored(f.value(e.X)), f.irType(f.typeOf(e))
	if f.inst.key.role == globalInit {
		address := f.b.Global(f.newGlobal("literal", v.Type, e.Span()))
		f.b.Store(address, v)
		return f.startOf(address, t)
	}
	if f.defaultDepth > 0 {
		f.errorf(inCode, diag.DanglingPointer, "a field's default cannot point to a list, which would die with the code that makes the struct").
			Helpf("point to a 'static const' instead")
	}
	list := &pointedList{at: e.Span()}
	if f.innermostLoop.inst != nil && f.variesInLoop(v) {
		list.loop = f.innermostLoop
	}
	address := f.b.Var(v.Type, "")
	f.b.Region.Insts = f.b.Region.Insts[:len(f.b.Region.Insts)-1]
	f.outermost = append(f.outermost, address)
	f.b.Store(address, v)
	pointer := f.startOf(f.b.Offset(address, f.index(0)), t)
	lazy.Put(&f.pointsInto, pointer, &variable{storage: localVariable, list: list})
	return pointer
}

// variesInLoop reports a value that may differ from one pass of the innermost loop to the next.
func (f *function) variesInLoop(v *ir.Inst) bool {
	if v.ID < f.innermostLoop.inst.ID {
		return false
	}
	isPure := v.Op >= ir.OpConst && v.Op <= ir.OpExtract
	return !isPure || slices.ContainsFunc(v.Args, f.variesInLoop)
}

// listIn returns the list that a value points to, or nil.
func (f *function) listIn(v *ir.Inst) *pointedList {
	if root := f.pointsInto[v]; root != nil && root.list != nil {
		return root.list
	}
	return f.heldLists[v]
}

// noteList records that v, which may be nil, came from a variable that points to a list.
func (f *function) noteList(v *ir.Inst, list *pointedList) {
	if list != nil && v != nil {
		lazy.Put(&f.heldLists, v, list)
	}
}

// keepList checks a store in p of a value that points to list. If that is nil, p may no longer point to one.
func (f *function) keepList(p *place, list *pointedList) {
	switch s := p.root.storage; {
	case list == nil:
		if p.root.list != nil && (p.kind == variablePlace || p.typ.Kind == types.Pointer) {
			p.root.list = nil
		}
	case s == outParameter || s == inoutParameter || s == globalVariable:
		f.warnOfReturn(list, describe(p))
	case p.hasStep(isChosenAtRunTime) && f.warnOfLoop(p, list):
	case s == localVariable:
		p.root.list = list
	}
}

func isChosenAtRunTime(p *place) bool {
	return p.kind == elementPlace && p.inst.Op != ir.OpConst || p.accessor != nil && len(p.accessor.args) > 0
}

func (f *function) warnOfReturn(list *pointedList, holder string) {
	f.sink.Warnf(diag.ListOutlived, list.at, "this list lasts only until the function returns, but %s still points to it then", holder).
		Helpf("point to a 'static const', or to a variable of the caller's")
}

// warnOfLoop reports whether an element of p would outlast the list's pass of a loop.
func (f *function) warnOfLoop(p *place, list *pointedList) bool {
	isOuter := list.loop.inst != nil && p.root.order <= list.loop.lastOuter
	if isOuter {
		f.sink.Warnf(diag.ListOutlived, list.at, "each pass of the loop overwrites this list, so all that %s gets will point to the last", describe(p)).
			Helpf("keep what it points to in an array or a 'List' of its own, with an element for each pass")
	}
	return isOuter
}
