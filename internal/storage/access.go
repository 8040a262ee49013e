package storage

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/spv"
)

const (
	// maxEagerSize is the size of the largest struct that is loaded where the source says, and not as its parts are needed.
	maxEagerSize = 128
	// maxUnrolledSize is the size of the largest array that is converted without a loop.
	maxUnrolledSize = 256
)

// isReachable reports whether a place that is not ordinary is memory, and an error if it should be. One that takes no room is none.
func (t *translator) isReachable(pl place) bool {
	r, isEmpty := pl.route, false
	for ; r.step == stepField || r.step == stepElement; r = r.parent {
		isEmpty = isEmpty || r.form != nil && r.form.isEmpty()
	}
	switch {
	case r.form != nil && r.form.fault != "":
		t.errorf(diag.Unsupported, "this memory cannot be laid out: %s", r.form.fault)
		return false
	case pl.typ.Kind == ir.Function && t.onGPU:
		t.errorOnce(diag.NotOnGPU, "a GPU has no function values, so a buffer cannot hold one that is used")
		return false
	case isEmpty:
		return false
	case r.step == stepCounter && r.form != nil && r.parent.binding.Counter == nil:
		t.errorf(diag.Unsupported, "on this target only an append or consume buffer has a counter")
		return false
	case r.form == nil && r.parent != nil:
		t.reportUnbound()
	}
	return r.form != nil && !r.form.isEmpty()
}

func (t *translator) reportUnbound() {
	t.errorf(diag.UnresolvedReference, "a buffer cannot hold this resource; use a DescriptorHandle")
}

// A manner is what a Load or Store says besides its operands.
type manner struct {
	flags ir.Flags
	// alignment is what the address is known to be a multiple of, or zero.
	alignment int64
}

var plainly manner

func mannerOf(access *ir.Inst) manner { return manner{access.Flags, int64(access.Imm)} }

func (m manner) apply(access *ir.Inst) *ir.Inst {
	access.Flags, access.Imm = m.flags, uint64(m.alignment)
	return access
}

// forPart returns the manner in which part i of a place is accessed, as part of an access to all of it.
func (m manner) forPart(whole *route, i int) manner {
	if m.alignment == 0 || whole.form == nil {
		return manner{flags: m.flags}
	}
	offset := int64(i) * whole.partStride()
	if whole.typ.Kind == ir.Struct {
		offset = whole.form.fields[i].offset
	}
	offset |= m.alignment
	return manner{m.flags, offset & -offset}
}

// isWhole reports a place in the host's memory that one instruction can access.
func isWhole(r *route, as manner) bool {
	t := r.typ
	switch t.Kind {
	case ir.Vector:
		return spv.IsVectorLength(t.Len) && !r.isScattered && (!r.isBytes || isAlignedWords(r, as))
	case ir.Matrix:
		return r.form != nil && r.form.isNative && !r.isBytes
	}
	return t.Kind != ir.Array && t.Kind != ir.Struct
}

// load gives what a place holds.
func (t *translator) load(pl place, as manner) value {
	if pl.root.step == atChoice && t.isReference(pl.typ) && t.isAlwaysImmutable(pl) {
		return value{place: pl, isDeferred: true}
	}
	return t.each(pl, pl.typ, func(pl place) value {
		if typ := pl.typ; !pl.isOrdinary() && !typ.IsNumeric() {
			tr := t.traitsOf(typ)
			if t.isReference(typ) || pl.isImmutable && (tr.hasHandles || tr.hasArrays || typ.Size() > maxEagerSize) {
				return value{place: pl, isDeferred: true}
			}
		}
		return t.read(pl, as)
	})
}

// isAlwaysImmutable reports a choice among parameters, as opposed to one among variables.
func (t *translator) isAlwaysImmutable(pl place) bool {
	for _, r := range pl.root.choices.routes {
		if r.isOrdinary() {
			return false
		}
	}
	return true
}

// read loads a place now.
func (t *translator) read(pl place, as manner) value {
	b, typ := t.b, pl.typ
	switch {
	case pl.isOrdinary():
		if v := pl.root.variable; v != nil {
			v.isRead = true
		}
		return value{inst: as.apply(b.Load(t.address(pl))), origin: pl.holds()}
	case t.isReference(typ):
		return t.pack(pl)
	case isUnsized(typ) || t.spend(1):
		return t.placeholder(typ)
	case needsLoop(typ):
		copied := t.temporary(typ)
		t.write(copied, value{place: pl, isDeferred: true}, plainly)
		return t.read(copied, plainly)
	case !isWhole(pl.route, as):
		return t.assemble(typ, func(i int) value { return t.read(t.part(pl, i), as.forPart(pl.route, i)) })
	case !t.isReachable(pl):
		return t.placeholder(typ)
	}
	var x *ir.Inst
	if pl.isBytes {
		x = t.loadBytes(pl)
	} else {
		x = as.apply(b.Load(t.address(pl)))
	}
	if typ.IsNumeric() {
		x = b.Convert(typ, x)
	}
	return value{inst: x}
}

func needsLoop(t *ir.Type) bool {
	return t.Kind == ir.Array && (t.Count != nil || t.Len > 1 && t.Size() > maxUnrolledSize)
}

// store copies an OpStore. A variable that is only ever a copy of something immutable becomes another name for that.
func (t *translator) store(fr *frame, in *ir.Inst) {
	v := fr.arg(in, 1)
	if to := in.Args[0]; v.isDeferred && to.Op == ir.OpVar && fr.original.isOnlyRead(to) {
		fr.values[to.ID] = value{place: v.place}
		return
	}
	t.each(t.placeOf(fr, in.Args[0]), in.Type, func(pl place) value {
		if pl.isImmutable {
			t.errorf(diag.UnresolvedReference, "this writes to a shader parameter that is read-only")
		} else {
			t.write(pl, v, mannerOf(in))
		}
		return value{}
	})
}

func (t *translator) write(pl place, v value, as manner) {
	b, typ := t.b, pl.typ
	isPiecewise := v.isDeferred && !t.isReference(typ) && t.traitsOf(typ).hasArrays
	switch {
	case pl.isOrdinary() && !isPiecewise:
		v = t.runtime(v, typ)
		as.apply(b.Store(t.address(pl), v.inst))
		t.learn(pl.route, v.origin)
	case t.isReference(typ):
		t.reportUnbound()
	case t.spend(1):
	case needsLoop(typ):
		from := v.place
		if !v.isDeferred {
			from = t.temporary(typ)
			t.write(from, v, plainly)
		}
		t.forEach(typ, func(i *ir.Inst) {
			t.write(t.element(pl, i, false), t.load(t.element(from, i, false), plainly), plainly)
		})
	case !isWhole(pl.route, as):
		for i := range typ.Parts() {
			t.write(t.part(pl, i), t.extract(v, typ, i), as.forPart(pl.route, i))
		}
	case t.isReachable(pl):
		x := v.inst
		if typ.Kind == ir.Pointer {
			x = t.pointer(v, typ)
		}
		if x = b.Convert(t.storedType(pl.form), x); pl.isBytes {
			t.storeBytes(pl, x)
		} else {
			as.apply(b.Store(t.address(pl), x))
		}
	}
}

// forEach emits a loop over the indices of an array.
func (t *translator) forEach(array *ir.Type, body func(i *ir.Inst)) {
	b, n := t.b, t.uint(array.Len)
	if array.Count != nil {
		t.retain(array.Count)
		n = t.word(b.Evaluate(array.Count))
	}
	b.Count(t.uint(0), n, body)
}

// retain brings back the specialization constants of a formula, which were dropped if only types named them.
func (p *pass) retain(x *ir.Formula) {
	if x.Global != nil && !slices.Contains(p.m.Globals, x.Global) {
		p.m.Globals = append(p.m.Globals, x.Global)
	}
	for _, operand := range x.Args {
		p.retain(operand)
	}
}

// learn notes that an ordinary place may hold a value of some origin. Code that has read the variable
// already has to be copied again if it may run after this.
func (t *translator) learn(r *route, o *origin) {
	v := r.root.variable
	if o == nil || v == nil {
		return
	}
	for ; r.parent != nil; r = r.parent {
		o = t.around(r.parent.typ, r.index, o, nil)
	}
	if r.step == atGlobal && o.hasLocals {
		t.errorf(diag.InvalidAddressOf, "on this target a static variable cannot point to a local one")
		return
	}
	if o = t.join(v.holds, o); o != v.holds {
		v.holds = o
		t.isStale = t.isStale || v.isRead && r.step == atGlobal
		t.mustRepeat = t.mustRepeat || v.isRead && r.step == atVariable && t.loopDepth > 0
	}
}

func (t *translator) tag(union place) value {
	return t.each(union, t.uintType(), func(pl place) value {
		if !pl.isOrdinary() {
			t.errorf(diag.Unsupported, "the host's memory cannot hold a '%s'", sourceName(pl.typ))
			return t.placeholder(t.uintType())
		}
		return value{inst: t.b.Tag(t.address(pl))}
	})
}
