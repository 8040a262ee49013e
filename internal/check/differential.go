package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// isSupplied reports a requirement that the checker meets for a type that does not: Differential, dzero and dadd.
func (e *entity) isSupplied() bool {
	return e.Is(types.Builtin) && (e.parent.Name == "IDifferentiable" || e.parent.Name == "IDifferentiablePtrType")
}

func (c *Checker) differentiableMember(flow typed.Flow, name string) *entity {
	return c.entityOf(c.differentiableInterface(flow).Decl).byName[name][0]
}

// differentialOf returns t.Differential.
func (c *Checker) differentialOf(t *types.Type, flow typed.Flow) *types.Type {
	return c.canon(c.table.Projection(&c.differentiableMember(flow, "Differential").Decl, []*types.Type{t}))
}

// storedPart is a field or the inherited struct, in the order of Program.Fields.
type storedPart struct {
	*entity
	typ *types.Type
}

func (c *Checker) fieldsAndBase(t *types.Type) []storedPart {
	if t.Kind != types.Named {
		return nil
	}
	var parts []storedPart
	if base := c.baseStruct(t); base != nil {
		parts = append(parts, storedPart{c.entityOf(base.Decl), base})
	}
	for _, f := range c.entityOf(t.Decl).aggregate.fields {
		// A no_diff field may be what is asking for the Differential, to have it as its type.
		part := storedPart{f, c.table.Error}
		if f.typeState != resolving || !f.isNoDiff() {
			part.typ = c.canon(c.table.Apply(c.typeOf(f), t.Args))
		}
		parts = append(parts, part)
	}
	return parts
}

// takesPart reports a part that has a place in the Differential of its struct.
func (c *Checker) takesPart(p storedPart, flow typed.Flow) bool {
	return !p.isNoDiff() && c.flowOf(p.typ) == flow
}

// synthesizeDifferential returns the type itself if that will do, else a struct with a field for each differentiable one.
func (m *matching) synthesizeDifferential() *types.Type {
	if m.iface != m.differentiableInterface(typed.ValueFlow) || m.holdsOwnDifferentials(m.origin, &ownDifferentials{}) {
		return m.self
	}
	e := m.synthesize(types.StructDecl, "Differential", m.at, m.origin)
	if m.self.Kind == types.Named {
		e.visibility = m.visibilityOf(m.entityOf(m.self.Decl))
	}
	m.openAggregate(e)
	e.aggregate.basesState = resolved
	m.addInterface(e, m.iface, m.at)
	for _, p := range m.fieldsAndBase(m.self) {
		if !m.takesPart(p, typed.ValueFlow) {
			continue
		}
		if p.Kind != types.FieldDecl && isDeclared(m.differentialOf(p.typ, typed.ValueFlow), types.StructDecl) {
			e.aggregate.baseStruct = m.differentialOf(p.typ, typed.ValueFlow)
			continue
		}
		// Its type waits, since that may mention this very Differential.
		field := m.synthesize(types.FieldDecl, p.Name, p.Span, e)
		field.visibility, field.typeState, field.diff = m.visibilityOf(p.entity), unresolved, &diffFacts{primalField: p}
		e.addMember(field)
		e.addField(field)
	}
	return m.selfType(e)
}

// inheritedOrder gives a field of a synthesized Differential the matrix order of its primal.
func (c *Checker) inheritedOrder(field *entity) []string {
	if field.diff == nil || field.diff.primalField.entity == nil {
		return nil
	}
	primal := &field.diff.primalField.Decl
	modifiers := c.Annotations(c.table.Ref(primal, c.table.Identity(primal))).Modifiers
	return slices.DeleteFunc(slices.Clone(modifiers), func(name string) bool { return !isMatrixOrder(name) })
}

// ownDifferentials are what a search has come to, and so assumes to be their own Differentials.
type ownDifferentials struct {
	origins map[*entity]bool
	types   map[*types.Type]bool
}

// holdsOwnDifferentials reports a struct whose fields are all their own Differentials.
func (c *Checker) holdsOwnDifferentials(origin *entity, seen *ownDifferentials) bool {
	if seen.origins[origin] || origin.Is(types.Synthesized) {
		return true
	}
	lazy.Put(&seen.origins, origin, true)
	defer c.leave(c.enter(origin))
	self := c.selfType(origin)
	// A supplied zero would be a value that no __init made, and that __deinit would see all the same.
	if c.hasHook(self) && c.declaredMembers(self, "dzero") == nil {
		return false
	}
	return isDeclared(self, types.StructDecl) && !slices.ContainsFunc(c.fieldsAndBase(self), func(p storedPart) bool {
		return !c.takesPart(p, typed.ValueFlow) || !c.isOwnDifferential(p.typ, seen)
	})
}

// isOwnDifferential does not ask for a Differential that has yet to be synthesized, since types may hold lists of each other.
func (c *Checker) isOwnDifferential(t *types.Type, seen *ownDifferentials) bool {
	if seen.types[t] {
		return true
	}
	lazy.Put(&seen.types, t, true)
	iface := c.differentiableInterface(typed.ValueFlow)
	k := c.conformanceTo(t, iface)
	switch _, isNumeric := c.numericOf(t); {
	case t.IsPack():
		return !slices.ContainsFunc(t.Elements(), func(elem *types.Type) bool { return !c.isOwnDifferential(c.subject(elem), seen) })
	case k == nil:
		return true
	case k.origin == nil || isNumeric:
	case k.origin.Is(types.Builtin):
		return !slices.ContainsFunc(t.Args, func(arg *types.Type) bool { return !c.isOwnDifferential(arg, seen) })
	case k.origin.aggregate.witnesses[witnessKey{iface, c.differentiableMember(typed.ValueFlow, "Differential")}] == nil && c.declaredMembers(t, "Differential") == nil:
		return c.holdsOwnDifferentials(k.origin, seen)
	}
	return c.differentialOf(t, typed.ValueFlow) == t
}

// fieldMap says which field of the Differential belongs to each stored part of an origin's type, or has -1.
func (c *Checker) fieldMap(origin *entity, flow typed.Flow) []int {
	facts := origin.diffFacts()
	if facts.fields != nil {
		return facts.fields
	}
	defer c.leave(c.enter(origin))
	self := c.selfType(origin)
	differential := c.differentialOf(self, flow)
	parts, targets := c.fieldsAndBase(self), c.fieldsAndBase(differential)
	byName := make(map[string]int, len(targets))
	for i, target := range targets {
		byName[target.Name] = i
	}
	facts.fields = make([]int, len(parts))
	for i, p := range parts {
		// The fields of a value go by name only in the type's own struct, and in the one that is synthesized from it.
		index, found := byName[p.Name]
		found = found && (flow == typed.PointerFlow || differential.Decl == self.Decl || differential.Decl.Is(types.Synthesized) || origin.Is(types.Builtin))
		p.entity = origin.restated(p.entity)
		switch {
		case !c.takesPart(p, flow) || differential.HasError():
			found = false
		case p.attribute("DerivativeMember") != nil:
			index, found = c.derivativeMember(p.entity, differential, byName)
		case p.Kind != types.FieldDecl && c.baseStruct(differential) != nil:
			index, found = 0, true
		case !found && (flow == typed.ValueFlow || p.typ.IsView()) && !origin.Is(types.Builtin):
			c.sink.Errorf(diag.FieldMissingFromDifferential, p.Span, "'%s' has no field for the derivative of '%s'", differential, p.Name).
				Helpf("name one with [DerivativeMember(Differential.field)], or mark '%s' no_diff", p.Name)
		}
		if facts.fields[i] = -1; found {
			facts.fields[i] = index
			c.checkFieldDifferential(p, targets[index], flow)
		}
	}
	return facts.fields
}

// isRestatedField reports an `extern` field of an extension, which only gives attributes to the struct's own.
func (e *entity) isRestatedField() bool {
	return e.Kind == types.FieldDecl && e.parent.Kind == types.ExtensionDecl
}

// restated returns a field as an origin declares it.
func (e *entity) restated(field *entity) *entity {
	if e.Kind == types.ExtensionDecl {
		if i := slices.IndexFunc(e.members, func(m *entity) bool { return m.isRestatedField() && m.Name == field.Name }); i >= 0 {
			return e.members[i]
		}
	}
	return field
}

// checkFieldDifferential lets generic code pass, which may rest on an equality that holds for all its uses.
func (c *Checker) checkFieldDifferential(p, target storedPart, flow typed.Flow) {
	if wanted := c.differentialOf(p.typ, flow); wanted != target.typ && wanted.IsConcrete() && target.typ.IsConcrete() && !wanted.HasError() && !target.typ.HasError() {
		c.sink.Errorf(diag.TypeMismatch, p.Span, "the derivative of '%s' has type '%s', but its field in the Differential has '%s'", p.Name, wanted, target.typ)
	}
}

// derivativeMember finds the field of the Differential that a field's [DerivativeMember] names.
func (c *Checker) derivativeMember(field *entity, differential *types.Type, byName map[string]int) (index int, found bool) {
	defer c.leave(c.enter(field))
	a := field.attribute("DerivativeMember")
	owner, name := splitMember(a.Args)
	if index, found = byName[name]; found && (owner == nil || c.canon(c.resolveType(owner)).Decl == differential.Decl) {
		return index, true
	}
	c.sink.Errorf(diag.DerivativeMemberNamesNoField, a.Name.At, "[DerivativeMember] must name a field of '%s'", differential)
	return 0, false
}

// supplyMethod writes dzero or dadd: field by field if the Differential is the type's own struct, else as the Differential's.
func (m *matching) supplyMethod(adapter *entity) member {
	differential := adapter.signature.Result
	m.forward(adapter, func(_ *operand, args []*operand) *operand {
		if !isDeclared(differential, types.StructDecl) || differential.Decl != m.self.Decl {
			if differential == m.self || m.flowOf(differential) != typed.ValueFlow {
				m.missing()
				return m.bad(m.at)
			}
			return m.callSupplied(differential, args, m.at)
		}
		made := &typed.Make{Node: node(differential, m.at)}
		for i, p := range m.fieldsAndBase(differential) {
			made.Parts = append(made.Parts, m.supplyField(p, i, args))
		}
		return m.valueOf(made)
	})
	return member{entity: adapter, outer: m.table.Identity(&m.origin.Decl)}
}

func (m *matching) supplyField(p storedPart, index int, wholes []*operand) typed.Expr {
	args := make([]*operand, len(wholes))
	for i, whole := range wholes {
		args[i] = m.partOf(whole, &typed.Field{Node: node(p.typ, p.Span), X: whole.expr, Index: index})
	}
	switch {
	case !m.takesPart(p, typed.ValueFlow) && len(args) > 0:
		return args[0].expr
	case !m.takesPart(p, typed.ValueFlow):
		return &typed.Default{Node: node(p.typ, p.Span)}
	}
	result := m.callSupplied(p.typ, args, p.Span)
	if result.typ != p.typ && !result.isBad() && len(args) == 0 {
		m.sink.Errorf(diag.TypeMismatch, p.Span, "'%s' cannot be its own Differential, because the derivative of '%s' has type '%s', not '%s'", m.self, p.Name, result.typ, p.typ).
			Helpf("leave out the declaration of Differential, or write 'dzero' and 'dadd'")
	}
	return result.expr
}

// callSupplied calls the present requirement on another type.
func (m *matching) callSupplied(t *types.Type, args []*operand, at source.Span) *operand {
	call := &typed.Call{Node: node(m.differentialOf(t, typed.ValueFlow), at), Callee: m.table.Ref(&m.requirement.Decl, []*types.Type{t})}
	for _, x := range args {
		call.Args = append(call.Args, x.expr)
	}
	return m.valueOf(call)
}

// Differential implements typed.Derivatives.
func (c *Checker) Differential(t *types.Type) *typed.Differential {
	d, known := c.differentials[t]
	if known {
		return d
	}
	if flow := c.flowOf(t); flow != typed.NoFlow && !t.IsPack() {
		d = &typed.Differential{Type: c.differentialOf(t, flow), Flow: flow}
	}
	switch lazy.Put(&c.differentials, t, d); {
	case d == nil:
		return nil
	case t.IsExistential():
		d.HasUserCopy = c.hasUserCopy
		return d
	case isDeclared(t, types.StructDecl):
		d.HasUserCopy = d.Flow == typed.ValueFlow && c.implyCopy(t)
		d.Fields = c.fieldMap(c.conformanceTo(t, c.differentiableInterface(d.Flow)).origin, d.Flow)
	}
	if d.Flow == typed.ValueFlow {
		method := func(name string) types.Ref {
			return c.Implementation(c.table.Ref(&c.differentiableMember(d.Flow, name).Decl, []*types.Type{t}))
		}
		d.Zero, d.Add = method("dzero"), method("dadd")
		d.Structural = c.isStructural(t, d)
	}
	return d
}

func (c *Checker) isStructural(t *types.Type, d *typed.Differential) bool {
	all := func(parts ...*types.Type) bool {
		return !slices.ContainsFunc(parts, func(part *types.Type) bool { d := c.Differential(part); return d == nil || !d.Structural })
	}
	supplied := func(method types.Ref) bool {
		return method.Decl != nil && method.Decl.Is(types.Synthesized) && c.entityOf(method.Decl).diffFacts().adapts == nil
	}
	switch {
	case t.Kind <= types.Matrix:
		return true
	case t.Kind == types.Array:
		return all(t.Elem())
	case t.Kind == types.Tuple:
		return all(t.Elem().Elements()...)
	case !supplied(d.Zero) || !supplied(d.Add):
		return false
	case d.Type != t:
		return all(d.Type)
	}
	return !slices.Contains(d.Fields, -1) && !slices.ContainsFunc(c.fieldsAndBase(t), func(p storedPart) bool { return !all(p.typ) })
}
