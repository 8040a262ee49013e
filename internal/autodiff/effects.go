package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// What reverse mode needs to know of the effects of instructions and functions.

// writes reports whether in may change what its operand i, which holds a pointer, leads to.
func (d *differentiator) writes(in *ir.Inst, i int) bool {
	switch in.Op {
	case ir.OpStore, ir.OpInit, ir.OpTake, ir.OpDestroy, ir.OpRepack, ir.OpAtomic:
		return i == 0
	case ir.OpRuntime:
		return ir.Primitive(in.Imm).Changes(i)
	case ir.OpAsm:
		return !in.Asm().Pure
	case ir.OpCall, ir.OpCallValue:
		if t := in.Args[i].Type; in.Passes(i) != ir.ByValue && (t.Kind != ir.Pointer || !t.Elem.NonEscaping) {
			return in.Passes(i) != ir.ByBorrow
		}
		return in.Op == ir.OpCallValue || d.writesThrough(in.Func, i)
	}
	return false
}

// writesThrough reports whether f may write through a parameter that is a View or a raw pointer.
func (d *differentiator) writesThrough(f *ir.Func, param int) bool {
	if d.define(f); f.Body == nil {
		return true
	}
	info := d.reverseInfo(f)
	if info.written == nil {
		// A call of itself writes nothing of its own accord, but it may hand one parameter on as another.
		outer := d.examined
		info.written, d.examined = make([]bool, len(f.Sig.Params)), f
		for isGrowing := true; isGrowing; {
			isGrowing = d.findWritten(d.prepared(f), info.written)
		}
		info.knowsWritten, d.examined = true, outer
	}
	return info.written[param] || !info.knowsWritten && d.examined != f
}

// findWritten marks the parameters that f writes through, and reports whether it found a new one.
func (d *differentiator) findWritten(f *ir.Func, written []bool) (isGrowing bool) {
	m := d.studyMemory(f, &outline{sites: make([]site, f.InstCount)}, slices.Repeat([]lease{allLasts}, len(written)))
	for i, x := range f.Body.Params {
		if !written[i] && holdsPointer(x.Type) && (m.of(x).isExposed || len(m.of(x).writes) > 0) {
			written[i], isGrowing = true, true
		}
	}
	return isGrowing
}

// changesSharedData reports whether f or a callee may change a list or an array that is in a global or an object.
func (d *differentiator) changesSharedData(f *ir.Func) bool {
	work, isSeen := []*ir.Func{f}, map[*ir.Func]bool{f: true}
	for i := 0; i < len(work); i++ {
		for in := range work[i].Body.All() {
			if isSharedChange(in) {
				return true
			}
			callee := in.Func
			if callee != nil && callee.Request != nil {
				callee = callee.Request.Primal
			}
			if callee != nil && !isSeen[callee] && !d.reverseInfo(callee).sparesSharedData {
				work, isSeen[callee] = append(work, callee), true
			}
		}
	}
	for _, callee := range work {
		d.reverseInfo(callee).sparesSharedData = true
	}
	return false
}

func isSharedChange(in *ir.Inst) bool {
	for i, place := range in.Args {
		if !in.FillsOrEmpties(i) && in.Passes(i) != ir.ByInOut && (in.Op != ir.OpStore || i > 0) || place.Type.Kind != ir.Pointer {
			continue
		}
		isData := place.Type.Elem.Owned || place.Type.Elem.Kind == ir.Array
		for place.IsProjection() || place.Op == ir.OpCall && place.Func.Sig.Lends && len(place.Args) > 0 {
			isData, place = isData || place.Op == ir.OpElement || place.Op == ir.OpCall, place.Args[0]
		}
		if isData && (place.Op == ir.OpObject || place.Op == ir.OpGlobal && place.Global.Space != ir.Parameter) {
			return true
		}
	}
	return false
}

type purity uint8

const (
	unexamined purity = iota
	repeatable
	unrepeatable
)

// isRepeatable reports whether a second call of f with the same arguments does the same, and nothing that anyone could see.
// One that is recursive is not, since each level would repeat those below it.
func (d *differentiator) isRepeatable(f *ir.Func) bool {
	info := d.reverseInfo(f)
	if info.purity != unexamined {
		return info.purity == repeatable
	}
	info.purity = unrepeatable
	if d.define(f); f.Body == nil || f.Body.Contains(func(in *ir.Inst) bool { return !d.isHarmless(in) }) {
		return false
	}
	info.purity = repeatable
	return true
}

func (d *differentiator) isHarmless(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpCall:
		return d.isRepeatable(in.Func)
	case ir.OpGlobal:
		return isReadOnly(in.Global)
	case ir.OpContents:
		return isReadOnlyBuffer(in.Args[0])
	case ir.OpAsm:
		return in.Asm().Block.IsArithmetic()
	case ir.OpRuntime:
		return ir.Primitive(in.Imm) <= ir.MoveBytes
	case ir.OpCallValue, ir.OpPrintf, ir.OpObject, ir.OpKill, ir.OpBarrier, ir.OpAtomic, ir.OpWave:
		return false
	}
	return !in.Type.Hooked && (in.Op != ir.OpVar || !in.Type.Elem.Hooked)
}
