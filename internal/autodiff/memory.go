package autodiff

import (
	"math"
	"slices"
	"sort"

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

// A lease is how much of what a pointer leads to is still there, and the same, in the reverse sweep.
type lease uint8

const (
	nothingLasts lease = iota
	// elementsLast is for a list that is gone by then, but whose storage is not.
	elementsLast
	allLasts
)

type area struct {
	merged *area
	// lease is what lasts unless the function writes it. isExposed says that unknown code may change it.
	lease     lease
	isExposed bool
	// mayHaveAlias says that a span or pointer from the caller leads to it, and so perhaps a global does too.
	mayHaveAlias bool
	// since is when the first of its variables is declared, or zero if it has other roots.
	since int32
	// writes has the times of all writes, and changes those that do not just make or destroy a whole list.
	writes, changes []int32
	// reshapes has whatever may move the storage of a list, or that of its adjoint.
	reshapes []*ir.Inst
	// isReread says that the reverse sweep reads it.
	isReread bool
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

// studyMemory divides the memory of a prepared function. leases has the caller's promise for each parameter.
func (d *differentiator) studyMemory(f *ir.Func, o *outline, leases []lease) *memory {
	m := &memory{d: d, outline: o, areas: make([]*area, f.InstCount), onlyStores: map[*ir.Inst]*ir.Inst{}}
	var changing *ir.Inst
	for i, param := range f.Body.Params {
		passed := f.Sig.Params[i]
		switch {
		case !holdsPointer(param.Type):
			continue
		case leases[i] != nothingLasts, passed.Convention == ir.ByBorrow && !passed.Value().NonEscaping:
		case changing == nil:
			changing = param
		default: // the caller may pass the same memory for both
			m.join(param, changing)
		}
		a := m.of(param)
		a.limit(leases[i])
		if a.since = 0; leases[i] == nothingLasts && holdsPointer(passed.Value()) {
			a.mayHaveAlias = true
		}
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
		m.areas[x.ID] = &area{lease: allLasts, since: math.MaxInt32}
	}
	return m.areas[x.ID].root()
}

func (m *memory) join(x, y *ir.Inst) {
	if a, b := m.of(x), m.of(y); a != b {
		a.merged, b.lease, b.since = b, min(a.lease, b.lease), min(a.since, b.since)
		b.isExposed, b.mayHaveAlias = a.isExposed || b.isExposed, a.mayHaveAlias || b.mayHaveAlias
	}
}

func (a *area) limit(to lease) { a.lease = min(a.lease, to) }

// isViewVariable reports a place in a variable that holds a span or the like. That is in the area of what the span leads to.
func isViewVariable(place *ir.Inst) bool {
	root := place.Outermost()
	return root.Op == ir.OpVar && root.Type.Elem.NonEscaping
}

// isPlainList reports a list whose elements need no cleanup, so that its storage can be freed later than it is destroyed.
func isPlainList(t *ir.Type) bool {
	return t.OwnsElements && !t.Fields[elementsField(t)].Type.Elem.Owned && !t.NonEscaping
}

func elementsField(list *ir.Type) int {
	return slices.IndexFunc(list.Fields, func(f ir.Field) bool { return f.Type.Kind == ir.Pointer })
}

func (m *memory) declare(variable *ir.Inst) {
	a, t := m.of(variable), variable.Type.Elem
	switch a.since = min(a.since, m.at(variable).time); {
	case isPlainList(t):
		a.limit(elementsLast)
	case !t.NonEscaping:
		a.limit(nothingLasts)
	}
}

// connect puts what in defines in the area of what that is made from.
func (m *memory) connect(in *ir.Inst) {
	switch {
	case in.Target != nil, in.Op == ir.OpLoop:
		for i, to := range in.Receivers() {
			if holdsPointer(to.Type) {
				m.join(in.Args[i], to)
			}
			if holdsPointer(to.Type) && (m.d.m.ForGPU || isViewVariable(in.Args[i])) { // a GPU can record no pointer
				m.of(to).limit(nothingLasts)
			}
		}
	case in.Op == ir.OpStore, in.Op == ir.OpInit:
		if x := in.Args[1]; x.Type.NonEscaping || holdsPointer(x.Type) && in.Args[0].Outermost().Type.Elem.NonEscaping {
			m.join(x, in.Args[0])
		} else if holdsPointer(x.Type) {
			m.of(x).isExposed = true
		}
	case in.Op == ir.OpVar:
		m.declare(in)
	case in.Op == ir.OpDestroy && in.Flags&ir.Flagged != 0: // nothing may come before it, to keep the storage
		m.of(in.Args[0]).limit(nothingLasts)
	case in.Op == ir.OpGlobal:
		m.of(in).isExposed, m.of(in).since = !isReadOnly(in.Global), 0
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
			if isDerived = true; isViewVariable(arg) && !in.IsProjection() && !in.IsCall() {
				m.of(in).limit(nothingLasts)
			}
		case in.Op == ir.OpConvert, in.Op == ir.OpBitcast, in.Op == ir.OpMake, in.Op == ir.OpPack,
			in.IsCall() && in.Passes(i) == ir.ByValue && arg.Type.Kind == ir.Pointer:
			m.of(arg).isExposed = true
		case in.Passes(i) >= ir.ByInOut && arg.Type.Elem.NonEscaping: // the callee may leave any View there
			for _, other := range in.Args {
				if holdsPointer(other.Type) {
					m.join(other, arg)
				}
			}
		}
	}
	if holdsPointer(in.Type) && (!isDerived || in.IsCall() && !looksInside(in)) {
		m.of(in).isExposed = true
	}
}

// looksInside reports a call of a built-in method of a list or span, whose result leads nowhere but to its elements.
func looksInside(call *ir.Inst) bool {
	if call.Op != ir.OpCall || !call.Func.Builtin {
		return false
	}
	t := call.Func.Sig.Params[0].Value()
	return t.OwnsElements || t.NonEscaping && !t.Owned && !t.Closure || call.Type.NonEscaping && (t.Kind == ir.Pointer || t.Kind == ir.Array)
}

// isInnerPointer reports whether the pointer in a place leads to memory that only the struct around that place reaches, or views.
func isInnerPointer(place *ir.Inst) bool {
	return isListField(place) || place.Op == ir.OpField && place.Args[0].Type.Elem.NonEscaping
}

func isListField(place *ir.Inst) bool {
	return place.Op == ir.OpField && (place.Args[0].Type.Elem.OwnsElements || bufferOf(place) != nil)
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
			m.noteStore(in, arg)
		}
		if in.Op == ir.OpStore && isViewVariable(arg) {
			continue
		}
		if isWritten {
			a.writes = append(a.writes, now)
		}
		makesOrEndsList := (in.Op == ir.OpInit || in.Op == ir.OpDestroy) && arg.Op == ir.OpVar && isPlainList(arg.Type.Elem)
		if isWritten && !makesOrEndsList {
			a.changes = append(a.changes, now)
		}
		if reshapes(in, arg, isWritten) {
			a.reshapes = append(a.reshapes, in)
		}
	}
}

func reshapes(in, operand *ir.Inst, isWritten bool) bool {
	if in.Op == ir.OpStore {
		return isWritten && isListField(operand)
	}
	return (isWritten || in.IsCall() || in.Op == ir.OpCopy) && mayHoldList(operand.Type)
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

// leaseAt returns how much of what x leads to, when user runs, lasts.
func (m *memory) leaseAt(x, user *ir.Inst) lease {
	a, at := m.of(x), m.at(user)
	from := at.time
	for l := at.loop; l != nil && m.at(l.inst).time > a.since; l = l.outer {
		from = m.at(l.inst).time
	}
	switch {
	case a.isExposed, isViewVariable(x), len(a.changes) > 0 && a.changes[len(a.changes)-1] >= from:
		return nothingLasts
	case a.lease != elementsLast:
		return a.lease
	case x.Type.Kind == ir.Pointer && isPlainList(x.Type.Elem):
		return elementsLast
	case isListField(x), mayHoldList(x.Type):
		return nothingLasts
	}
	return allLasts
}

// isUnchangedIn reports whether a loop leaves a place as it is.
func (m *memory) isUnchangedIn(place *ir.Inst, l *loop) bool {
	if isListField(place) {
		return m.keepsShapeIn(place, l)
	}
	a, at := m.of(place), m.at(l.inst)
	i, _ := slices.BinarySearch(a.writes, at.time)
	return !a.isExposed && !a.mayHaveAlias && !isViewVariable(place) && (i == len(a.writes) || a.writes[i] > at.end)
}

// reshapesIn returns the instructions of a loop that may move the lists in the area of x, or their adjoints.
func (m *memory) reshapesIn(x *ir.Inst, l *loop) []*ir.Inst {
	all, at := m.of(x).reshapes, m.at(l.inst)
	after := func(time int32) int {
		return sort.Search(len(all), func(i int) bool { return m.at(all[i]).time > time })
	}
	return all[after(at.time):after(at.end)]
}

func (m *memory) keepsShapeIn(x *ir.Inst, l *loop) bool {
	return !m.of(x).isExposed && len(m.reshapesIn(x, l)) == 0
}
