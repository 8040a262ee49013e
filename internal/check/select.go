package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// selectMember checks `x.name`, `x::name` and `x->name`.
func (c *Checker) selectMember(x *operand, separator string, name syntax.Ident, at source.Span) *operand {
	switch x = c.single(x); x.mode {
	case namespaceOperand:
		if found := c.lookupInNamespace(x.namespace, name.Text); found != nil {
			return c.useMembers(found, nil, at)
		}
		suggest(c.sink.Errorf(diag.NoMemberOfNameInType, name.At, "there is no '%s' in the namespace '%s'", name.Text, x.namespace.Name), name.Text, c.namespaceNames(x.namespace))
		return c.bad(at)
	case typeOperand:
		t := c.canon(x.typ)
		if name.Text == "This" {
			return c.typeOperand(t, at)
		}
		if x.exact != nil {
			t = x.exact
		}
		if found := c.lookupMember(t, name.Text, allMembers); found != nil {
			if x.exact != nil && !found[0].needsReceiver() {
				return c.useMembers(found, x.receiver, at)
			}
			return c.useMembers(found, nil, at)
		}
		return c.noMember(t, name)
	}
	if x = c.value(x); x.isBad() {
		return x
	}
	if separator == "->" {
		if !leadsOn(x.typ) {
			return c.errorf(diag.CannotDereferenceType, x.at, "'->' needs a pointer, not '%s'", x.typ)
		}
		x = c.pointee(x)
	}
	for through := x; ; through = c.pointee(through) {
		// A pointee's members hide the pointer's own.
		if leadsOn(through.typ) && c.lookupMember(c.opened(c.pointeeType(through.typ)), name.Text, commonMembers) != nil {
			continue
		}
		if result := c.valueMember(through, name, at); result != nil {
			return result
		}
		if through.isBad() {
			return through
		} else if !leadsOn(through.typ) {
			return c.noMember(through.typ, name)
		}
	}
}

// memberNamed is `x.name`, where the checker writes that.
func (c *Checker) memberNamed(x *operand, name string) *operand {
	return c.selectMember(x, ".", syntax.Ident{Text: name, At: x.at}, x.at)
}

// callMethod is `x.name()` likewise.
func (c *Checker) callMethod(x *operand, name string) *operand {
	return c.invoke(c.memberNamed(x, name), nil, callSite{at: x.at})
}

func leadsOn(t *types.Type) bool { return t.Kind == types.Pointer || isPointerLike(t) }

func (c *Checker) deref(pointer *operand, at source.Span) *operand {
	why := ""
	if !isWritablePointer(pointer.typ) {
		why = "the pointer is read-only"
	}
	return c.placeOf(&typed.Deref{Node: node(pointer.typ.Elem(), at), X: pointer.expr}, why)
}

// opened returns the type whose members a receiver has: for an existential, the unknown type inside it.
func (c *Checker) opened(t *types.Type) *types.Type {
	if t.IsExistential() {
		return c.table.Opened(t, 0)
	}
	return t
}

// valueMember returns nil if x has no such member.
func (c *Checker) valueMember(x *operand, name syntax.Ident, at source.Span) *operand {
	if x.typ.Kind == types.Optional {
		switch name.Text {
		case "hasValue":
			return c.valueOf(&typed.HasValue{Node: node(c.boolType(), at), X: x.expr})
		case "value":
			payload := c.partOf(x, &typed.Payload{Node: node(x.typ.Elem(), at), X: x.expr})
			payload.opening = x.opening
			return payload
		}
	}
	components, limit := c.parseSwizzle(x.typ, name.Text)
	if components != nil && !slices.ContainsFunc(components, limit) {
		return c.swizzle(x, components, at)
	}
	if found := c.lookupMember(c.opened(x.typ), name.Text, allMembers); found != nil {
		return c.useMembers(found, x, at)
	}
	if field := c.selectAnonymous(x, name); field != nil {
		return field
	}
	if components != nil && x.typ.Kind != types.Vector || x.typ.Kind == types.Matrix && name.Text[0] == '_' {
		return c.errorf(diag.InvalidSwizzleExpr, name.At, "'%s' does not name components of '%s'", name.Text, x.typ)
	}
	return nil
}

// index checks `x[args]`: an array type, an element, or a subscript.
func (c *Checker) index(x *syntax.Index) *operand {
	base := c.single(c.expr(x.X))
	if base.mode == typeOperand {
		return c.arrayType(base.typ, x)
	}
	return c.subscript(c.value(base), c.arguments(x.Args), x.At)
}

func (c *Checker) subscript(base *operand, args []*operand, at source.Span) *operand {
	if base.isBad() || anyBad(args) {
		return c.bad(at)
	}
	isBuiltin := base.typ.Kind >= types.Vector && base.typ.Kind <= types.Pointer
	if isBuiltin && len(args) == 1 {
		if index := c.toIndex(args[0]); index != nil {
			return c.element(base, index, at)
		}
	}
	found := c.lookupMember(c.opened(base.typ), "__subscript", allMembers)
	switch {
	case found == nil && isPointerLike(base.typ):
		return c.subscript(c.pointee(base), args, at)
	case isBuiltin && !slices.ContainsFunc(found, func(m member) bool { return !m.Is(types.Requirement) }):
		return c.errorf(diag.TypeMismatch, at, "'%s' takes one integer as its index", base.typ)
	case found == nil:
		return c.errorf(diag.SubscriptNonArray, at, "a value of type '%s' cannot be indexed", base.typ)
	}
	site := callSite{at: at}
	k := c.resolve(&operand{mode: membersOperand, at: at, members: found, receiver: base}, args, site)
	if k == nil || !c.finishArguments(k, args) {
		return c.bad(at)
	}
	return c.useAccessors(k, base, at)
}

// toIndex returns x as an integer of any type, or nil.
func (c *Checker) toIndex(x *operand) *operand {
	if x.mode != valueOperand {
		return nil
	}
	x = c.untagged(c.value(x))
	if n, ok := c.numericOf(x.typ); ok && n.isScalar() && n.class == integers {
		return x
	}
	if c.coerce(x, c.intType(), false).ok() {
		return c.convert(x, c.intType())
	}
	return nil
}

func (c *Checker) element(base, index *operand, at source.Span) *operand {
	t := base.typ
	if t.Kind == types.Pointer {
		moved := &typed.Binary{Node: node(t, at), X: base.expr, Y: c.convertNumeric(index.expr, c.int64Type())}
		return c.deref(c.valueOf(moved), at)
	}
	if literal, ok := index.expr.(*typed.Literal); ok && t.Args[1].Kind == types.Const && !t.Args[1].IsProvisional() && t.Args[1].Int > 0 && uint64(literal.Bits) >= uint64(t.Args[1].Int) &&
		index.isLiteral && !c.unreachable {
		return c.errorf(diag.ArrayIndexOutOfBounds, index.at, "index %d is out of bounds for '%s'", int64(literal.Bits), t)
	}
	elem := t.Elem()
	if t.Kind == types.Matrix {
		elem = c.table.Of(types.Vector, elem, t.Args[2])
	}
	return c.partOf(base, c.fold(&typed.Element{Node: node(elem, at), X: base.expr, Index: index.expr}))
}
