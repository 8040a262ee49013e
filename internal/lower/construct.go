package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// construct builds a t from operands, which may be too few or nil.
func (f *function) construct(t *types.Type, operands []typed.Expr) *ir.Inst {
	operand := func(i int) typed.Expr {
		if i < len(operands) {
			return operands[i]
		}
		return nil
	}
	valueOr := func(i int, part *types.Type) *ir.Inst {
		if operand(i) == nil {
			return f.defaultValue(part)
		}
		return f.value(operand(i))
	}
	switch r := f.laidOut(t); {
	case r.ir.IsOverlaid():
		return f.constructUnion(r, operand)
	case isStruct(t) || t.IsClass():
		return f.constructStruct(r, operand)
	case t.Kind == types.Array:
		elem := func(i int) *ir.Inst { return valueOr(i, t.Elem()) }
		return f.constructArray(t, f.values(min(len(operands), length(t)), elem, func(int) *types.Type { return t.Elem() }))
	case t.Kind == types.Optional && operand(0) != nil:
		return f.some(t, f.value(operand(0)))
	case r.typ.Kind == types.Pack:
		part := func(i int) *ir.Inst { return valueOr(i, r.parts[i]) }
		return f.assemble(t, f.values(len(r.parts), part, func(i int) *types.Type { return r.parts[i] }))
	case r.ir.IsNumeric():
		var elements []*ir.Inst
		for i := range operands {
			if operands[i] == nil {
				elements = append(elements, f.b.Const(r.ir.Scalar, 0))
			} else {
				elements = f.scalars(f.value(operands[i]), elements)
			}
		}
		return f.fromScalars(r.ir, elements)
	}
	return f.defaultValue(t)
}

// values computes n values in order. An owned one waits in a temporary if a later one may throw.
func (f *function) values(n int, compute func(i int) *ir.Inst, typeOf func(i int) *types.Type) []*ir.Inst {
	type pending struct {
		index int
		after mark
	}
	var owned []pending
	values := make([]*ir.Inst, n)
	for i := range values {
		if values[i] = compute(i); values[i].Type.Owned {
			owned = append(owned, pending{i, f.mark()})
		}
	}
	for _, p := range slices.Backward(owned) {
		values[p.index] = f.keptSafe(values[p.index], typeOf(p.index), p.after)
	}
	return values
}

// keptSafe gives an owned value that was computed just before a mark, and sees that an error since then destroys it.
func (f *function) keptSafe(v *ir.Inst, t *types.Type, since mark) *ir.Inst {
	if f.throws == since.throws {
		return v
	}
	var parked *place
	f.insertAt(since, func() { parked = f.spill(v, t) })
	return f.b.Take(parked.inst)
}

// constructStruct evaluates the fields in order. Defaults see the earlier ones as the parts of a pack.
func (f *function) constructStruct(r *repr, operand func(int) typed.Expr) *ir.Inst {
	parts, readsSelf := f.contents(r), false
	for i, field := range r.fields {
		readsSelf = readsSelf || operand(i) == nil && field.Default != nil
	}
	self := f.packOf(r.typ, make([]*place, len(r.fields)))
	compute := func(i int) *ir.Inst {
		field := r.fields[i]
		switch {
		case operand(i) != nil:
			return f.fieldOperand(operand(i))
		case r.class != nil && field.Default == nil && f.defaulting(field.Type) == byUnsetting:
			return f.initialValue(field.Type)
		case !f.isOwned(field.Type) && f.fieldDefaulting(r, field) == noDefault:
			f.errorf(inArguments, diag.NoDefaultValue, "field '%s' needs a value, because '%s' has '__deinit'", field.Decl.Name, r.typ).
				Notef(field.Decl.Span, "it has no default")
		}
		return f.fieldDefault(self, field)
	}
	if !readsSelf {
		return f.assemble(r.typ, f.values(len(r.fields), compute, func(i int) *types.Type { return parts[i] }))
	}
	held := make([]*place, len(r.fields))
	for i, t := range parts {
		held[i] = f.hold(compute(i), t)
		self.parts[i] = f.lent(held[i])
	}
	return f.gather(f.packOf(r.typ, held), f.consume)
}

// constructArray builds an array from its first elements, and defaults.
func (f *function) constructArray(t *types.Type, given []*ir.Inst) *ir.Inst {
	if t.Args[1].IsProvisional() {
		return f.defaultCounted(t)
	}
	const maxListed = 64 // defaults that are worth spelling out, so that a table can be constant data
	missing := length(t) - len(given)
	if missing > maxListed || missing > 1 && f.defaulting(t.Elem()) != byZeroing {
		return f.buildArray(t, given, func(*ir.Inst) *ir.Inst { return f.defaultValue(t.Elem()) })
	}
	for range missing {
		given = append(given, f.defaultValue(t.Elem()))
	}
	return f.assemble(t, given)
}

// buildArray makes an array of the given elements, and then in a loop those that rest computes.
func (f *function) buildArray(t *types.Type, given []*ir.Inst, rest func(i *ir.Inst) *ir.Inst) *ir.Inst {
	b := f.b
	storage := b.Var(f.irType(t), "")
	for i, v := range given {
		f.fillRaw(b.Element(storage, f.index(i)), v)
	}
	f.count(len(given), length(t), func(i *ir.Inst) {
		v := f.fullExpression(func() *ir.Inst { return rest(i) })
		f.fillRaw(b.Element(storage, i), v)
	})
	return f.takeRaw(storage)
}

// built gives the value that a list literal's steps make.
func (f *function) built(e *typed.Build) *ir.Inst {
	p := f.spill(f.value(e.Init), f.typeOf(e.Init))
	lazy.Put(&f.locals, e.Local, p)
	for _, step := range e.Steps {
		f.effect(step)
	}
	return f.move(p)
}

// assemble makes an aggregate of one value for each element or stored field.
func (f *function) assemble(t *types.Type, parts []*ir.Inst) *ir.Inst {
	r := f.laidOut(t)
	if r.c != nil {
		return f.assembleC(r, parts)
	}
	fields := parts
	if r.fields != nil {
		fields = f.packFields(r, parts)
	}
	if r.class != nil {
		return f.assembleObject(r, fields)
	}
	return f.derived(f.b.Make(r.ir, fields...), parts...)
}

// some gives the Optional t that holds v.
func (f *function) some(t *types.Type, v *ir.Inst) *ir.Inst {
	if v.Type.Owned {
		return f.b.Pack(f.irType(t), 0, v)
	}
	if f.isNullable(t) {
		return f.derived(f.b.Make(f.irType(t), v), v)
	}
	return f.derived(f.b.Make(f.irType(t), v, f.b.Bool(true)), v)
}

// mapOptional gives the Optional t that holds what convert makes of the payload of from, if there is one.
func (f *function) mapOptional(from *place, t *types.Type, convert func(payload *place) *ir.Inst) *ir.Inst {
	return f.choose(f.hasValue(from),
		func() *ir.Inst { return f.some(t, convert(f.payload(from, trusted))) },
		func() *ir.Inst { return f.b.Zero(f.irType(t)) })
}

// fieldOperand is value, for what a field may be given. An array of no stated length then stands for one that has a length.
func (f *function) fieldOperand(e typed.Expr) *ir.Inst {
	switch t := e.Type(); {
	case !t.IsUnsized():
		return f.value(e)
	case f.isForGPU():
		return f.consume(f.unpack(f.place(f.narrow(e), reading), f.concrete(t), types.In))
	default:
		f.errorf(whenRun, diag.Unsupported, "only on a GPU can a field be given an array of unknown length")
		return f.b.Zero(f.storedType(f.concrete(t)))
	}
}
