package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/types"
)

// A location is a place that has been found: its address, or its value if it is plain and not in memory.
type location struct {
	inst      *ir.Inst
	isAddress bool
}

// locate emits the code that finds p.
func (f *function) locate(p *place) location {
	switch p.kind {
	case valuePlace:
		return location{p.inst, false}
	case variablePlace, viewPlace, lentPlace:
		if g := p.root.global; g != nil {
			f.fenceIfVolatile(g.ref.Decl)
		}
		f.useToken(p)
		if f.isBuilding(p) {
			f.useAllFields()
		} else if f.building != nil && p == f.building.self {
			f.shareThis()
		}
		return location{p.inst, true}
	case objectPlace:
		if p.inst != nil {
			return location{p.inst, true}
		}
		return location{f.b.Object(f.address(p.base)), true}
	case fieldPlace:
		if f.isView(p.typ) {
			return location{f.viewed(f.load(f.locateSlot(p)), p.typ), true}
		}
		return f.locateSlot(p)
	case elementPlace:
		return f.locateElement(p)
	case payloadPlace:
		if !f.isOwned(p.typ) {
			return f.part(f.locate(p.base), optionalValue)
		}
		return f.locateCase(p, "the optional has no value")
	case casePlace:
		return f.locateCase(p, "the interface-typed value does not hold a '"+p.typ.String()+"'")
	case bitsPlace:
		return location{f.readBits(p), false}
	case accessorPlace:
		return f.locate(f.access(p, reading))
	}
	return f.locate(f.hold(f.gather(p, f.consume), p.typ))
}

func (f *function) slotOf(field *place) slot { return f.repr(field.base.typ).slots[field.index] }

// locateSlot finds a field, or the integer that backs a bit field.
func (f *function) locateSlot(p *place) location {
	if fields := f.repr(p.base.typ).fields; fields != nil {
		f.fenceIfVolatile(fields[p.index].Decl)
	}
	if f.isBuilding(p.base) {
		f.useField(p.index)
		return f.part(location{p.base.inst, true}, f.slotOf(p).index)
	}
	return f.part(f.locate(p.base), f.slotOf(p).index)
}

func (f *function) part(of location, i int) location {
	if of.isAddress && of.inst.Type.Elem.C != nil || !of.isAddress && of.inst.Type.C != nil {
		return location{f.cField(f.addressAt(of), i), true}
	}
	if of.isAddress {
		return location{f.b.Field(of.inst, i), true}
	}
	if f.isDifferentiated() && of.inst.Op == ir.OpMake {
		// Folding this would carry a derivative through a field that has none.
		part := f.b.Emit(ir.OpExtract, of.inst.Type.Part(i), of.inst)
		part.Imm = uint64(i)
		return location{part, false}
	}
	return location{f.b.Extract(of.inst, i), false}
}

func (f *function) locateElement(p *place) location {
	b, base, n := f.b, f.locate(p.base), length(p.base.typ)
	i, isConst := p.inst.Bits()
	if isConst && uint64(i) < uint64(n) && !base.isAddress {
		return location{b.Extract(base.inst, int(i)), false}
	}
	address := f.addressAt(base)
	index := p.inst
	if !index.Type.IsInteger() {
		index = b.Convert(b.Types.Scalar(scalar.Int32), index)
	}
	limit := func() *ir.Inst { return b.Int(scalar.Uint64, int64(n)) }
	switch {
	case n == 0 && !p.base.typ.IsUnsized() && f.options.Target != shader.Host:
		// There is nothing to reach, and a back end would take the array for one of no stated length.
		f.trap("index out of range")
		return location{f.addressAt(location{inst: f.b.Zero(f.irType(p.typ))}), true}
	case isConst && uint64(i) < uint64(n), f.isForGPU():
	case p.base.typ.IsUnsized():
		return location{b.Offset(f.firstElement(address), index), true}
	case f.options.Target == shader.Kernel:
		index = f.zeroIfOutside(index, limit)
	default:
		// A negative index becomes a huge one, so one comparison does.
		f.trapIf(b.Binary(scalar.Ge, b.Convert(b.Types.Scalar(scalar.Uint64), index), limit()), "index out of range")
	}
	return location{b.Element(address, index), true}
}

// firstElement gives the address of an array's. It undoes a conversion rather than add one, which would hide the memory's type.
func (f *function) firstElement(array *ir.Inst) *ir.Inst {
	t := f.b.Types.Pointer(array.Type.Elem.Elem)
	if array.Op == ir.OpConvert && array.Args[0].Type == t {
		return array.Args[0]
	}
	return f.b.Convert(t, array)
}

func (f *function) locateCase(p *place, absent string) location {
	union := f.address(p.base)
	if p.check == checked {
		f.trapIf(f.compareCase(scalar.Ne, union, p.index), absent)
	}
	return location{f.b.Payload(union, p.index), true}
}

func (f *function) load(at location) *ir.Inst {
	if at.isAddress {
		return f.b.Load(at.inst)
	}
	return at.inst
}

func (f *function) addressAt(at location) *ir.Inst {
	if at.isAddress {
		return at.inst
	}
	slot := f.b.Var(at.inst.Type, "")
	f.b.Store(slot, at.inst)
	return slot
}

// read gives the value in a plain place.
func (f *function) read(p *place) *ir.Inst {
	if data := f.dataAt(p); data != nil && !f.repr(p.typ).livesInMemory() {
		return f.b.Constant(f.irType(p.typ), data)
	}
	f.keepOrder(p)
	v := f.load(f.locate(p))
	if p.kind == variablePlace {
		f.noteList(v, p.root.list)
	}
	return v
}

// address gives an address at which p can be read.
func (f *function) address(p *place) *ir.Inst {
	at := f.locate(p)
	address := f.addressAt(at)
	if !at.isAddress {
		for p.kind == fieldPlace {
			p = p.base
		}
		if p.kind == valuePlace && p.name != "" { // the variable has had no need of memory until now
			address.SetText(p.name)
			address.Flags = 0
		}
	}
	return address
}

// settle finds p now, so that using it again runs no accessor and no test, and keeps the object that it lies in alive.
func (f *function) settle(p *place) *place { return f.found(f.anchored(p, false)) }

// found is settle for a place that will not be used once other code has run.
func (f *function) found(p *place) *place {
	if p.kind <= lentPlace || p.kind == packPlace && p.typ.Kind == types.Pack {
		return p
	}
	at := f.locate(p)
	if !at.isAddress {
		return f.hold(at.inst, p.typ)
	}
	view := p.project(viewPlace, p.typ)
	view.inst = at.inst
	return view
}

// gather builds the value of a place that is made of others, getting each of those with take.
func (f *function) gather(p *place, take func(*place) *ir.Inst) *ir.Inst {
	if p.kind == convertedPlace {
		return f.coerce(take(p.base), p.base.typ, p.typ)
	}
	if p == f.self && p.typ.IsClass() {
		f.errorf(inCode, diag.Unsupported, "this default uses the object before it exists").Helpf("set the field in an '__init'")
		return f.placeholder(p.typ)
	}
	parts := f.partsOf(p)
	values := make([]*ir.Inst, len(parts))
	for i, part := range parts {
		values[i] = take(part)
	}
	return f.assemble(p.typ, values)
}

// partsOf returns the places that a swizzle or pack is made of.
func (f *function) partsOf(p *place) []*place {
	if p.kind == packPlace {
		parts := make([]*place, len(p.parts))
		for i := range parts {
			parts[i] = f.partOfPack(p, i)
		}
		return parts
	}
	base := p.base
	if !base.isPath() {
		base = f.settle(base)
	}
	parts := make([]*place, len(p.components))
	for i, c := range p.components {
		parts[i] = f.component(base, c)
	}
	return parts
}

// isPath reports a place that is nothing but fields of a root.
func (p *place) isPath() bool {
	for p.kind == fieldPlace {
		p = p.base
	}
	return p.kind == variablePlace
}

func (f *function) hasValue(optional *place) *ir.Inst {
	if f.isOwned(optional.typ) {
		return f.compareCase(scalar.Ne, f.address(optional), noCase)
	}
	if f.isNullable(optional.typ) {
		return f.convert(f.load(f.part(f.locate(optional), optionalValue)), f.irType(f.boolType()))
	}
	return f.load(f.part(f.locate(optional), optionalHasValue))
}

// fenceIfVolatile keeps the access that follows apart from those before it, so that no optimizer merges or drops them.
func (f *function) fenceIfVolatile(d *types.Decl) {
	if d.Is(types.Volatile) && f.options.Target == shader.Host {
		f.b.Runtime(ir.AtomicFence)
	}
}
