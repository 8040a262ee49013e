package storage

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// hasAddress reports a place that a pointer which is data can lead to.
func (p *pass) hasAddress(r *route) bool {
	return !r.isScattered && r.root.step != atChoice && (!p.onGPU || r.root.step == atAddress)
}

// isLogical reports a pointer that cannot be an address.
func (p *pass) isLogical(v value) bool {
	if v.route == nil {
		return v.inst.Type.Kind != ir.Pointer
	}
	return !p.hasAddress(v.route)
}

// isAddress reports whether v, a pointer of source type typ, can be an address and still find its pointee in the same form.
func (p *pass) isAddress(v value, typ *ir.Type) bool {
	if v.route == nil {
		return v.inst.Type.Kind == ir.Pointer
	}
	f := v.form
	if f != nil {
		f = p.special(f)
	}
	expected := p.pointeeForm(typ)
	isNumbers := v.typ.Kind == ir.Scalar || v.typ.Kind == ir.Vector
	return p.hasAddress(v.route) && (f == expected || isNumbers && f != nil && expected != nil && f.extent.Size == expected.extent.Size)
}

// pointer gives v, a pointer of source type typ, as an address.
func (t *translator) pointer(v value, typ *ir.Type) *ir.Inst {
	to := t.addressType(typ)
	if v.route == nil && v.inst.Type.Kind == ir.Pointer {
		return t.b.Convert(to, v.inst)
	}
	address := t.each(t.follow(v, typ), typ, func(pl place) value {
		if !t.hasAddress(pl.route) {
			t.errorf(diag.InvalidAddressOf, "%s has no address on this target, so a pointer to it cannot be stored in a buffer, cast or made a number", describe(pl.route))
			return value{inst: t.b.Zero(to)}
		}
		return value{inst: t.b.Convert(to, t.address(pl))}
	}).inst
	if address.Type != to { // no route gives it a value
		return t.b.Zero(to)
	}
	return address
}

func describe(r *route) string {
	switch root := r.root; {
	case r.isScattered:
		return "a row of a column-major matrix"
	case root.step == atVariable:
		return "a local variable"
	case root.step != atGlobal:
		return "this"
	case root.global.Space == ir.Group:
		return "groupshared memory"
	case root.global.Space == ir.Parameter:
		return "what a descriptor binds"
	}
	return "a static variable"
}

// heldPointer gives v, a pointer of source type typ, as a variable holds it.
func (t *translator) heldPointer(v value, typ *ir.Type) value {
	if t.onGPU {
		if t.isLogical(v) && !t.traitsOf(typ).isLogical {
			t.makeLogical(typ)
		}
		if t.traitsOf(typ).isLogical {
			return t.token(v, typ)
		}
	} else if v.route != nil && v.root.step != atChoice && t.pointeeForm(typ) != nil && !t.isAddress(v, typ) {
		t.errorf(diag.InvalidAddressOf, "this pointer cannot be stored, since its matrices are in another order than a pointer's would be")
	}
	return value{inst: t.pointer(v, typ)}
}

// offset copies an OpOffset. Without an address it moves along the array that the place is an element of.
func (t *translator) offset(fr *frame, in *ir.Inst) value {
	b, v, count := t.b, fr.arg(in, 0), fr.arg(in, 1).inst
	if count.Op == ir.OpConst && count.Imm == 0 {
		return v
	}
	if t.onGPU {
		count = t.narrow(count)
	}
	return t.each(t.follow(v, in.Type), in.Type, func(pl place) value {
		switch {
		case pl.step == atAddress:
			return value{place: place{pl.route, []*ir.Inst{b.Emit(ir.OpOffset, pl.operand().Type, pl.operand(), count)}}}
		case pl.step == stepElement && (pl.form != nil || !t.hasAddress(pl.route)):
			index := b.Binary(scalar.Add, pl.operand(), b.Convert(pl.operand().Type, count))
			return value{place: t.element(pl.outer(), index, pl.index != 0)}
		case pl.isBytes:
			moved := b.Binary(scalar.Mul, t.word(count), t.uint(int(pl.form.extent.Stride())))
			return value{place: t.bytesAs(pl, pl.typ, moved)}
		case !t.hasAddress(pl.route):
			t.errorf(diag.InvalidAddressOf, "on this target a pointer into %s can only move along an array", describe(pl.route))
			return value{place: pl}
		}
		address := t.pointer(value{place: pl}, in.Type)
		return value{inst: b.Emit(ir.OpOffset, address.Type, address, count)}
	})
}

// narrow returns a count as an int if it was one, so that moving a pointer needs no 64-bit arithmetic.
func (t *translator) narrow(count *ir.Inst) *ir.Inst {
	isInt := func(x *ir.Inst) bool { return x.Type.Is(scalar.Int32) }
	switch {
	case count.Op == ir.OpConst && int64(count.Imm) == int64(int32(count.Imm)):
		return t.b.Int(scalar.Int32, int64(count.Imm))
	case count.Op == ir.OpConvert && (isInt(count.Args[0]) || count.Args[0].Type.Is(scalar.Uint32)):
		return count.Args[0]
	case count.Op == ir.OpUnary && scalar.Op(count.Imm) == scalar.Neg && count.Args[0].Op == ir.OpConvert && isInt(count.Args[0].Args[0]):
		return t.b.Unary(scalar.Neg, count.Args[0].Args[0])
	}
	return count
}

// convertPointer copies a conversion from or to a pointer.
func (t *translator) convertPointer(fr *frame, in *ir.Inst) value {
	v, from, to := fr.arg(in, 0), in.Args[0].Type, in.Type
	switch {
	case to.Kind != ir.Pointer:
		return value{inst: t.b.Convert(to, t.pointer(v, from))}
	case from.Kind != ir.Pointer:
		return value{inst: t.b.Convert(t.addressType(to), v.inst)}
	case from.Elem == to.Elem && (to.Rules == from.Rules || to == t.types.Pointer(to.Elem)):
		return value{place: t.follow(v, from)}
	case from.Elem == to.Elem && v.route != nil && (v.root.step != atAddress || from == t.types.Pointer(from.Elem) && !t.onGPU):
		return v // taking an address changes nothing about how the place lies
	}
	return t.each(t.follow(v, from), to, func(pl place) value {
		if inner, ok := t.startOf(pl, to.Elem); ok && (!t.hasAddress(pl.route) || pl.form != nil && isUnsized(to.Elem)) {
			return value{place: inner}
		}
		if pl.isBytes {
			return value{place: t.bytesAs(pl, to.Elem, t.uint(0))}
		}
		return value{inst: t.b.Convert(t.addressType(to), t.pointer(value{place: pl}, from))}
	})
}

// startOf returns the part of type typ that a place starts with. An array of no stated length is any array of its elements.
func (t *translator) startOf(pl place, typ *ir.Type) (place, bool) {
	for pl.typ != typ {
		switch {
		case isUnsized(typ) && pl.typ.Kind == ir.Array && pl.typ.Elem == typ.Elem:
			return pl, true
		case pl.typ.IsSequence() || pl.typ.Kind == ir.Struct && pl.typ.Parts() > 0:
			pl = t.part(pl, 0)
		default:
			return pl, false
		}
	}
	return pl, true
}

// comparePointers copies a comparison. Tokens are in order of their routes, and then of their indices.
func (t *translator) comparePointers(fr *frame, in *ir.Inst) value {
	b, op, typ := t.b, scalar.Op(in.Imm), in.Args[0].Type
	x, y := fr.arg(in, 0), fr.arg(in, 1)
	if !t.isLogical(x) && !t.isLogical(y) {
		return value{inst: b.Binary(op, t.pointer(x, typ), t.pointer(y, typ))}
	}
	left, right := t.token(x, typ).inst, t.token(y, typ).inst
	result := b.Binary(op, b.Extract(left, tokenWords-1), b.Extract(right, tokenWords-1))
	for i := tokenWords - 2; i >= 0; i-- {
		l, r := b.Extract(left, i), b.Extract(right, i)
		result = b.Select(b.Binary(scalar.Eq, l, r), result, b.Binary(op, l, r))
	}
	return value{inst: result}
}

// reinterpret copies an OpBitcast, which can keep the bytes of an address but not of a token.
func (t *translator) reinterpret(fr *frame, in *ir.Inst) value {
	v, from, to := fr.arg(in, 0), in.Args[0].Type, t.runtimeType(in.Type)
	if from.Kind == ir.Pointer {
		v = value{inst: t.pointer(v, from)}
	} else {
		v = t.runtime(v, from)
	}
	if in.Type.Kind == ir.Pointer {
		to = t.addressType(in.Type)
	}
	if t.traitsOf(from).hasHandles || t.traitsOf(in.Type).hasHandles || v.inst.Type.Size() != to.Size() {
		t.errorf(diag.UnresolvedReference, "a resource, or a pointer that is no address, has no bytes to reinterpret on this target")
		return t.placeholder(in.Type)
	}
	return value{inst: t.b.Bitcast(to, v.inst)}
}
