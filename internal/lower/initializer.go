package lower

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// building is the value that an initializer makes.
type building struct {
	this *place
	// self is the reference to the object, if this is the fields of one.
	self *place
	repr *repr
	done *label
	// wanted marks the fields that may be used before they are assigned, and so need their defaults.
	wanted []bool
}

// A fieldSet is a set of field indices. It is never changed in place.
type fieldSet []bool

func (s fieldSet) has(i int) bool { return i < len(s) && s[i] }

func (s fieldSet) with(i, fields int) fieldSet {
	added := make(fieldSet, fields)
	copy(added, s)
	added[i] = true
	return added
}

func (s fieldSet) intersect(other fieldSet) fieldSet {
	both := slices.Clone(s)
	for i := range both {
		both[i] = both[i] && other.has(i)
	}
	return both
}

// initializer lowers an __init or __copy. The defaults of the fields are put in front of the body
// afterwards, when it is known which of them it overwrites unseen.
func (f *function) initializer(body *typed.Func) {
	t := f.inst.proto.result
	r := f.laidOut(t)
	var this *place
	switch {
	case isStruct(t):
		this = f.startBuilding(r)
	case t.IsClass():
		this = f.localHolding(&typed.Local{Name: "this"}, t, nil)
	default:
		this = f.localHolding(&typed.Local{Name: "this", Changed: true}, t, f.defaultValue(t))
	}
	lazy.Put(&f.locals, body.This, this)
	f.building = &building{this: this, repr: r, done: f.newLabel(), wanted: make([]bool, len(r.fields))}

	start := f.mark()
	f.inScope(f.building.done, func() { f.statements(body.Body.Stmts) })
	if !f.b.Terminated() {
		f.b.Return(f.move(this))
	}
	if isStruct(t) {
		f.insertAt(start, f.applyDefaults)
	}
}

func (f *function) startBuilding(r *repr) *place {
	b := f.b
	this := f.variable(localVariable, b.Var(r.ir, "this"), r.typ, "this")
	if !r.owned {
		b.Store(this.inst, b.Zero(r.ir))
		return this
	}
	f.zeroPlainFields(this.inst.With(ir.Building))
	for i, part := range r.parts {
		if f.isOwned(part) {
			b.Append(f.dropLater(b.Field(this.inst, r.slots[i].index), part))
		}
	}
	return this
}

func (f *function) zeroPlainFields(address *ir.Inst) {
	for i, field := range address.Type.Elem.Fields {
		if !field.Type.Owned {
			f.b.Store(f.b.Field(address, i), f.b.Zero(field.Type))
		}
	}
}

// applyDefaults lowers the last default first, since it may turn out to read earlier fields.
func (f *function) applyDefaults() {
	this, r := cmp.Or(f.building.self, f.building.this), f.building.repr
	code := make([]ir.Region, len(r.fields))
	for i, field := range slices.Backward(r.fields) {
		f.assigned = nil
		if !f.startsWithDefault(i, field) {
			continue
		}
		f.b.In(&code[i], func() {
			f.fullStatement(func() { f.store(f.field(this, i), f.fieldDefault(this, field)) })
		})
	}
	for _, region := range code {
		f.b.Region.Insts = append(f.b.Region.Insts, region.Insts...)
	}
}

func (f *function) startsWithDefault(i int, field typed.StoredField) bool {
	if f.isOwned(field.Type) {
		return f.building.wanted[i] && (field.Default != nil || f.defaulting(field.Type) < byUnsetting)
	}
	return field.Default != nil || f.defaulting(field.Type) != byZeroing
}

func (f *function) isBuilding(p *place) bool {
	return f.building != nil && p == f.building.this && (isNamed(p.typ, types.StructDecl) || f.building.self != nil)
}

// useField notes that the value of a field of `this` is needed here.
func (f *function) useField(i int) {
	if !f.assigned.has(i) {
		f.building.wanted[i] = true
	}
}

func (f *function) useAllFields() {
	for i := range f.building.wanted {
		f.useField(i)
	}
}

// setField gives an owned field of `this` a value.
func (f *function) setField(i int, v *ir.Inst) {
	f.b.Init(f.clearField(i), v)
}

// setAllFields gives an owned `this` a value. The old one was never finished, so its __deinit does not run.
func (f *function) setAllFields(v *ir.Inst) {
	for i, part := range slices.Backward(f.building.repr.parts) {
		if f.isOwned(part) {
			f.clearField(i)
		}
	}
	f.b.Init(f.building.this.inst, v)
}

func (f *function) clearField(i int) *ir.Inst {
	r := f.building.repr
	field := f.b.Field(f.building.this.inst, r.slots[i].index)
	f.drop(field, r.fields[i].Type)
	f.assigned = f.assigned.with(i, len(r.fields))
	return field
}
