package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
)

// memory says which loads of a function the reverse sweep may repeat, and which a loop does not change.
// It divides pointers, and the values that hold them, into areas: those of two areas never lead to the same place.
type memory struct {
	d *differentiator
	*outline
	areas []*area // by ID
	// onlyStores has each Var that is written once, as a whole, with the Store. It has nil for the others.
	onlyStores map[*ir.Inst]*ir.Inst
}

type area struct {
	merged *area
	// isPassing says that some of it is gone by the time of the reverse sweep, and isExposed that unknown code may change it.
	isPassing, isExposed bool
	// writes has the times of all writes. reshapes has those of whatever may change the storage of a list, or that of its adjoint.
	writes, reshapes []int32
}

func (a *area) root() *area {
	for a.merged != nil {
		if a.merged.merged != nil {
			a.merged = a.merged.merged
		}
		a = a.merged
	}
	return a
}

// holdsPointer reports a pointer, or a span or the like.
func holdsPointer(t *ir.Type) bool { return t.Kind == ir.Pointer || t.NonEscaping }

// studyMemory divides the memory of a prepared function. isLasting says which parameters lead to memory that,
// unless this function writes it, stays as it is until the reverse sweep.
func (d *differentiator) studyMemory(f *ir.Func, o *outline, isLasting func(param int) bool) *memory {
	m := &memory{d: d, outline: o, areas: make([]*area, f.InstCount), onlyStores: map[*ir.Inst]*ir.Inst{}}
	var changing *ir.Inst
	for i, param := range f.Body.Params {
		passed := f.Sig.Params[i]
		switch {
		case !holdsPointer(param.Type), isLasting(i):
			continue
		case passed.Convention == ir.ByBorrow && !passed.Value().NonEscaping:
		case changing == nil:
			changing = param
		default: // the caller may pass the same memory for both
			m.join(param, changing)
		}
		m.of(param).isPassing = true
	}
	for in := range f.Body.All() {
		m.connect(in)
	}
	for in := range f.Body.All() {
		m.noteWrites(in)
	}
	return m
}

func (m *memory) of(x *ir.Inst) *area {
	if int(x.ID) >= len(m.areas) { // a companion
		return m.of(x.Args[0])
	}
	if m.areas[x.ID] == nil {
		m.areas[x.ID] = &area{}
	}
	return m.areas[x.ID].root()
}

func (m *memory) join(x, y *ir.Inst) {
	if a, b := m.of(x), m.of(y); a != b {
		a.merged, b.isPassing, b.isExposed = b, a.isPassing || b.isPassing, a.isExposed || b.isExposed
	}
}

// connect puts what in defines in the area of what that is made from.
func (m *memory) connect(in *ir.Inst) {
	switch {
	case in.Target != nil, in.Op == ir.OpLoop:
		for i, to := range receivers(in) {
			if holdsPointer(to.Type) {
				m.join(in.Args[i], to)
				m.of(to).isPassing = m.of(to).isPassing || m.d.m.ForGPU // where no pointer can be recorded
			}
		}
	case in.Op == ir.OpStore, in.Op == ir.OpInit:
		if x := in.Args[1]; x.Type.NonEscaping || holdsPointer(x.Type) && in.Args[0].Outermost().Type.Elem.NonEscaping {
			m.join(x, in.Args[0])
		} else if holdsPointer(x.Type) {
			m.of(x).isExposed = true
		}
	case in.Op == ir.OpVar:
		m.of(in).isPassing = true
	case in.Op == ir.OpGlobal:
		m.of(in).isExposed = !isReadOnly(in.Global)
	case in.Op == ir.OpContents:
		m.of(in).isExposed = !isReadOnlyBuffer(in.Args[0])
	case in.Op == ir.OpLoad && holdsPointer(in.Type):
		if in.Type.NonEscaping || isInnerPointer(in.Args[0]) {
			m.join(in, in.Args[0])
		} else {
			m.of(in).isExposed = true
		}
	case in.Op == ir.OpZero:
	default:
		m.connectOperands(in)
	}
}

func (m *memory) connectOperands(in *ir.Inst) {
	isDerived := false
	for i, arg := range in.Args {
		switch {
		case !holdsPointer(arg.Type):
		case holdsPointer(in.Type) && in.Op != ir.OpObject:
			m.join(arg, in)
			isDerived = true
		case in.Op == ir.OpConvert, in.Op == ir.OpBitcast, in.Op == ir.OpMake, in.Op == ir.OpPack, in.Op == ir.OpReturn:
			m.of(arg).isExposed = true
		case in.Passes(i) >= ir.ByInOut && arg.Type.Elem.NonEscaping: // the callee may leave any View there
			for _, other := range in.Args {
				if holdsPointer(other.Type) {
					m.join(other, arg)
				}
			}
		}
	}
	if holdsPointer(in.Type) && (!isDerived || in.IsCall()) {
		m.of(in).isExposed = true
	}
}

// isInnerPointer reports whether the pointer in a place leads to memory that only the struct around that place reaches, or views.
func isInnerPointer(place *ir.Inst) bool {
	return isListField(place) || place.Op == ir.OpField && place.Args[0].Type.Elem.NonEscaping
}

func isListField(place *ir.Inst) bool {
	if place.Op != ir.OpField {
		return false
	}
	t := place.Args[0].Type.Elem
	return t.OwnsElements || t.Tangent != nil && t.Tangent.Buffer != nil
}

func isReadOnly(g *ir.Global) bool {
	switch g.Space {
	case ir.Descriptor, ir.Uniform, ir.PushConstant, ir.ShaderRecord, ir.Specialization, ir.Parameter:
		return true
	}
	return g.ReadOnly
}

func isReadOnlyBuffer(handle *ir.Inst) bool {
	return handle.Type.Resource.Access == shader.Read && handle.Type.Resource.Kind != shader.StorageBlock
}

func (m *memory) noteWrites(in *ir.Inst) {
	now := m.at(in).time
	for i, arg := range in.Args {
		if !holdsPointer(arg.Type) {
			continue
		}
		a, isWritten := m.of(arg), m.d.writes(in, i)
		if isWritten {
			a.writes = append(a.writes, now)
			m.noteStore(in, arg)
		}
		isPlainAccess := in.Op == ir.OpLoad || in.Op == ir.OpStore && !isListField(arg) ||
			(in.Op == ir.OpInit || in.Op == ir.OpTake) && !arg.Type.Elem.Owned
		if !isPlainAccess && (isWritten || in.IsCall() || in.Op == ir.OpCopy) && (in.Op == ir.OpStore || mayHoldList(arg.Type)) {
			a.reshapes = append(a.reshapes, now)
		}
	}
}

func (m *memory) noteStore(in, place *ir.Inst) {
	if place.Type.Kind != ir.Pointer || in.IsCall() && in.Passes(slices.Index(in.Args, place)) < ir.ByInOut {
		return
	}
	root := place.Outermost()
	if _, isSecond := m.onlyStores[root]; isSecond || root != place || in.Op != ir.OpStore {
		in = nil
	}
	m.onlyStores[root] = in
}

func (m *memory) isAssigned(root *ir.Inst) bool {
	_, ok := m.onlyStores[root]
	return ok
}

// mayHoldList reports whether a pointer or View may lead to an owned value.
func mayHoldList(t *ir.Type) bool {
	switch {
	case t.Owned:
		return true
	case t.Kind == ir.Pointer:
		return t.Elem.Owned || t.Elem.NonEscaping && mayHoldList(t.Elem)
	case t.Kind == ir.Array:
		return mayHoldList(t.Elem)
	}
	return t.NonEscaping && slices.ContainsFunc(t.Fields, func(f ir.Field) bool { return mayHoldList(f.Type) })
}

// writes reports whether in may change what its operand i, which holds a pointer, leads to.
func (d *differentiator) writes(in *ir.Inst, i int) bool {
	switch in.Op {
	case ir.OpStore, ir.OpInit, ir.OpTake, ir.OpDestroy, ir.OpRepack:
		return i == 0
	case ir.OpRuntime:
		return ir.Primitive(in.Imm).Changes(i)
	case ir.OpAsm:
		return !in.Asm.Pure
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
	if f.Body == nil || f.Rules == nil {
		return true
	}
	info := d.reverseInfo(f)
	if info.written == nil {
		// A recursive call writes nothing of its own accord, but it may hand one parameter on as another.
		info.written = make([]bool, len(f.Sig.Params))
		for isGrowing := true; isGrowing; {
			isGrowing = d.findWritten(d.prepared(f), info.written)
		}
	}
	return info.written[param]
}

// findWritten marks the parameters that f writes through, and reports whether it found a new one.
func (d *differentiator) findWritten(f *ir.Func, written []bool) (isGrowing bool) {
	m := d.studyMemory(f, &outline{sites: make([]site, f.InstCount)}, func(int) bool { return true })
	for i, x := range f.Body.Params {
		if !written[i] && holdsPointer(x.Type) && !m.lasts(x) {
			written[i], isGrowing = true, true
		}
	}
	return isGrowing
}

// lasts reports whether what x leads to is still there, and the same, in the reverse sweep.
func (m *memory) lasts(x *ir.Inst) bool {
	a := m.of(x)
	return !a.isPassing && !a.isExposed && len(a.writes) == 0
}

func (m *memory) isDuring(times []int32, l *loop) bool {
	at := m.at(l.inst)
	i, _ := slices.BinarySearch(times, at.time)
	return i < len(times) && times[i] <= at.end
}

// isUnchangedIn reports whether a loop leaves a place as it is.
func (m *memory) isUnchangedIn(place *ir.Inst, l *loop) bool {
	if isListField(place) {
		return m.keepsShapeIn(place, l)
	}
	a := m.of(place)
	return !a.isExposed && !m.isDuring(a.writes, l)
}

// keepsShapeIn reports whether a loop and its reverse leave the lists in the area of x, and their adjoints, where they are.
func (m *memory) keepsShapeIn(x *ir.Inst, l *loop) bool {
	a := m.of(x)
	return !a.isExposed && !m.isDuring(a.reshapes, l)
}
