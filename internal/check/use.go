package check

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// useMember returns the operand for a member that takes no arguments.
func (c *Checker) useMember(m member, receiver *operand, at source.Span) *operand {
	switch m.Kind {
	case types.NamespaceDecl:
		return &operand{mode: namespaceOperand, at: at, namespace: m.entity}
	case types.ValueParamDecl:
		t, value := c.typeOf(m.entity), c.table.Param(&m.Decl)
		if m.Is(types.IsPack) {
			t = c.table.Repeat(t, value)
		}
		return c.valueOf(c.symbolic(value, t, at))
	case types.EnumCaseDecl:
		return c.useEnumCase(m, at)
	case types.GlobalDecl:
		c.notePrecise(m.modifiers())
		return c.useFlexible(m, c.useGlobal(m, receiver, at))
	case types.FieldDecl:
		c.notePrecise(m.modifiers())
		return c.useFlexible(m, c.useField(m, c.receiverFor(m, receiver, at), at))
	case types.PropertyDecl:
		return c.useAccessors(&candidate{member: m, args: m.outer}, receiver, at)
	}
	t := c.typeNamed(m, m.outer)
	erased := c.erase(t)
	if erased == nil {
		return c.dependsOnConcreteType(m.entity, t, at)
	}
	x := c.typeOperand(erased, at)
	if t.HasOpened() {
		if x.receiver, x.exact = receiver, t; receiver != nil {
			x.opening = receiver.opening
		}
	}
	return x
}

// receiverFor returns the value that a member is used on, as the type that declares it; or nil for a static member.
func (c *Checker) receiverFor(m member, written *operand, at source.Span) *operand {
	if !m.needsReceiver() {
		return nil
	}
	x := written
	if buffer := m.owner().aggregate.variable; buffer != nil && (x == nil || x.typ.Decl != m.Parent) && m.implicit != m.parent {
		m.entity = buffer
		return c.pointee(c.useMember(m, written, at))
	}
	if x == nil && m.implicit != nil && m.implicit == c.enclosingAggregate() {
		x = c.receiver(at)
	}
	if x == nil {
		c.sink.Errorf(diag.StaticRefToNonStaticMember, at, "'%s' is not static, so it needs a value to be used on", m.Name).
			Notef(m.Span, "it is declared here")
		return c.bad(at)
	}
	for range m.upcasts {
		x = c.basePart(x)
	}
	return x
}

func (c *Checker) basePart(x *operand) *operand {
	if x.isBad() {
		return x
	}
	return c.partOf(x, &typed.Field{Node: node(c.baseStruct(x.typ), x.at), X: x.expr})
}

func (c *Checker) isDerivedFrom(t, ancestor *types.Type) bool {
	for t != nil && t != ancestor {
		t = c.baseStruct(t)
	}
	return t != nil
}

// upcast returns the part of x that is an ancestor, or x if its type has no such ancestor.
func (c *Checker) upcast(x *operand, ancestor *types.Type) *operand {
	if c.isDerivedFrom(x.typ, ancestor) {
		for x.typ != ancestor {
			x = c.basePart(x)
		}
	}
	return x
}

func (c *Checker) fieldIndex(field *entity) int {
	owner := field.parent
	if c.resolveBases(owner); owner.aggregate.baseStruct != nil {
		return int(field.slot) + 1
	}
	return int(field.slot)
}

func (c *Checker) useField(m member, whole *operand, at source.Span) *operand {
	if whole.isBad() {
		return whole
	}
	t := c.table.Apply(c.typeOf(m.entity), m.outer)
	x := c.partOf(whole, c.fold(&typed.Field{Node: node(t, at), X: whole.expr, Index: c.fieldIndex(m.entity)}))
	if m.parent.Kind == types.ClassDecl {
		x.isPlace, x.whyImmutable = true, ""
	}
	if m.Is(types.Constant) {
		x.whyImmutable = "'" + m.Name + "' is a constant field"
	}
	return x
}

func (c *Checker) useGlobal(m member, receiver *operand, at source.Span) *operand {
	if definition := c.linkedDefinition(m.entity); definition != nil {
		m.entity = definition
	} else if isUnlinkedConstant(m.entity) {
		return c.useUnlinkedConstant(m, at)
	}
	defer func() { c.dependOn(m.unlinked) }()
	why := ""
	switch {
	case m.Is(types.Constant):
		why = "'" + m.Name + "' is a constant"
	case m.Is(types.ShaderParameter) && m.modifier("out") == nil:
		why = "'" + m.Name + "' is a shader parameter; a global variable is declared 'static'"
	}
	if !m.Is(types.Constant|types.ShaderParameter|types.Builtin) && c.config.Target.Target != shader.Host {
		c.noteEffect() // the search for variables that are read but never set has to see all that name one
	}
	if !m.Is(types.Constant) && c.body != nil {
		c.body.notConstant = at
	}
	t := c.table.Apply(c.typeOf(m.entity), m.outer)
	global := &typed.Global{Node: node(t, at), Ref: c.table.Ref(&m.Decl, m.outer)}
	if global.Ref.HasOpened() {
		if global.T = c.erase(t); receiver == nil || global.T == nil {
			return c.errorf(diag.CannotSpecializeGenericWithExistential, at, "'%s' depends on the concrete type, which is not known here", m.Name)
		}
		global.This = receiver.expr
	} else if constant := c.constantMember(m, t, at); constant != nil {
		return c.placeOf(constant, why)
	}
	return c.placeOf(global, why)
}

// useAccessors returns the place or value that a property or a resolved subscript gives.
func (c *Checker) useAccessors(k *candidate, written *operand, at source.Span) *operand {
	receiver := c.receiverFor(k.member, written, at)
	if receiver != nil && receiver.isBad() {
		return receiver
	}
	t := c.table.Apply(c.typeOf(k.entity), k.args)
	access := &typed.Accessor{Node: node(c.erase(t), at), Args: k.converted}
	if access.T == nil {
		return c.dependsOnConcreteType(k.entity, t, at)
	}
	if receiver != nil {
		access.This = receiver.expr
	} else if written != nil && c.table.Ref(&k.Decl, k.args).HasOpened() {
		access.This = written.expr
	}
	var writer *entity
	for _, a := range k.members {
		switch ref := c.table.Ref(&a.Decl, k.args); a.Kind {
		case types.GetDecl:
			access.Get = ref
			if this := c.signatureOf(a).This; this != nil && this.Mode == types.InOut && !c.requireMutable(receiver, diag.MutatingMethodOnImmutableValue, "use the mutating getter of '"+k.Name+"'") {
				return c.bad(at)
			}
		case types.SetDecl:
			access.Set, writer = ref, a
		case types.RefDecl:
			access.Ref = ref
			if writer == nil {
				writer = a
			}
		}
	}
	x := c.accessedPlace(k, writer, receiver, access)
	if written != nil && (t.HasOpened() || c.isCoreType(written.typ, "DifferentialPair")) {
		x.opening = written.opening
	}
	return x
}

// accessedPlace returns a property or subscript as a place, which writer, if there is one, may change.
func (c *Checker) accessedPlace(k *candidate, writer *entity, receiver *operand, access *typed.Accessor) *operand {
	switch {
	case writer == nil:
		return c.placeOf(access, "'"+displayName(k.entity)+"' has no 'set' accessor")
	case writer.Kind == types.RefDecl && writer.attribute("constref") != nil:
		return c.placeOf(access, "'"+displayName(k.entity)+"' only lends its value for reading")
	case receiver == nil || writer.attribute("nonmutating") != nil || k.attribute("nonmutating") != nil || receiver.typ.IsClass():
		return c.placeOf(access, "")
	case !receiver.isPlace:
		return c.placeOf(access, "it is part of a temporary value")
	}
	return c.partOf(receiver, access)
}

func (c *Checker) dependsOnConcreteType(e *entity, t *types.Type, at source.Span) *operand {
	c.sink.Errorf(diag.Unsupported, at, "'%s' is not supported on an interface-typed value, because its signature has '%s', which depends on the concrete type", displayName(e), t).
		Helpf("move the call into a generic function, and pass the value to that")
	return c.bad(at)
}
