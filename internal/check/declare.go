package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// declare makes the entity for a declaration in the present scope, with those of its members.
// It returns nil for a declaration that declares no entity, or may not stand under parent.
func (c *Checker) declare(d syntax.Decl, parent *entity) *entity {
	kind, ok := kindOf(d, parent)
	if !ok || !c.checkPlacement(d, kind, parent) {
		return nil
	}
	head := d.Head()
	e := c.newEntity(kind, head.Name, parent)
	e.syntax = d
	if e.Span.Start == 0 {
		e.Span = head.At
	}
	if c.applyModifiers(e); namesPrimal(head) {
		c.unbound = append(c.unbound, e)
	}
	if head.Generic != nil {
		c.declareGenericParams(e, head.Generic.Params)
	}
	outer := c.scope
	c.scope = e.scope
	switch d := d.(type) {
	case *syntax.AggregateDecl:
		if kind != types.AliasDecl {
			c.declareAggregate(e, d)
		}
	case *syntax.PropertyDecl:
		c.declareAccessors(e, d)
	case *syntax.VarDecl:
		if d.Block != nil {
			c.declareBlock(e, d.Block)
		}
	}
	c.scope = outer
	return e
}

func kindOf(d syntax.Decl, parent *entity) (types.DeclKind, bool) {
	switch d := d.(type) {
	case *syntax.VarDecl:
		isStatic := findModifier(d.Modifiers, "static") != nil
		if parent.aggregate != nil && !isStatic {
			return types.FieldDecl, true
		}
		return types.GlobalDecl, true
	case *syntax.FuncDecl:
		return types.FuncDecl + types.DeclKind(d.Kind), true
	case *syntax.PropertyDecl:
		if d.IsSubscript {
			return types.SubscriptDecl, true
		}
		return types.PropertyDecl, true
	case *syntax.AggregateDecl:
		if d.Alias != nil {
			return types.AliasDecl, true
		}
		return [...]types.DeclKind{types.StructDecl, types.ClassDecl, types.InterfaceDecl, types.EnumDecl, types.ExtensionDecl}[d.Kind], true
	case *syntax.EnumCaseDecl:
		return types.EnumCaseDecl, true
	case *syntax.AliasDecl:
		return types.AliasDecl, true
	case *syntax.AssociatedTypeDecl:
		return types.AssociatedTypeDecl, true
	}
	return 0, false
}

func (c *Checker) declareGenericParams(e *entity, params []*syntax.GenericParam) {
	for _, p := range params {
		kind := types.TypeParamDecl
		if p.IsValue {
			kind = types.ValueParamDecl
		}
		param := c.addGenericParam(e, kind, p.Name)
		param.param = p
		if p.IsPack {
			param.Flags |= types.IsPack
		}
		e.params = append(e.params, param)
	}
}

func (c *Checker) addGenericParam(e *entity, kind types.DeclKind, name syntax.Ident) *entity {
	if e.scope.generics != e {
		e.scope = &scope{parent: e.scope, generics: e}
		e.Generics = slices.Clip(e.Generics)
	}
	param := c.newEntity(kind, name, e)
	param.scope, param.Index, param.Generics = e.scope, len(e.Generics), nil
	e.Generics = append(e.Generics, &param.Decl)
	return param
}

func (c *Checker) openAggregate(e *entity) {
	e.aggregate = &aggregate{}
	e.inside = &scope{parent: e.scope, members: e}
}

func (e *entity) addField(field *entity) {
	a := e.aggregate
	field.slot = int32(len(a.fields))
	if a.fields = append(a.fields, field); !isBitField(field) {
		a.ordinaryFields++
	}
}

func (c *Checker) declareAggregate(e *entity, d *syntax.AggregateDecl) {
	if e.Kind == types.InterfaceDecl {
		c.addGenericParam(e, types.TypeParamDecl, syntax.Ident{Text: "This", At: e.Span})
	}
	c.openAggregate(e)
	c.scope = e.inside
	for _, md := range d.Members {
		c.declareMember(e, md)
	}
	if e.Kind == types.ExtensionDecl {
		c.extensions.pending = append(c.extensions.pending, e)
	}
}

func (c *Checker) declareMember(e *entity, d syntax.Decl) {
	switch d := d.(type) {
	case *syntax.ConstraintDecl:
		if e.aggregate.constrains = true; e.Kind != types.InterfaceDecl {
			c.misplaced(d, "a __constraint", e)
		}
		return
	case *syntax.UsingDecl:
		c.declareUsing(d, e)
		return
	case *syntax.NamespaceDecl, *syntax.ModuleRefDecl, *syntax.RequireCapabilityDecl, *syntax.OtherDecl:
		c.misplaced(d, "this", e)
		return
	}
	m := c.declare(d, e)
	if m == nil {
		return
	}
	if m.isRestatedField() {
		e.members = append(e.members, m)
		return
	}
	if e.addMember(m); e.Kind == types.InterfaceDecl {
		lazy.Put(&c.declarers, m.Name, append(c.declarers[m.Name], e))
		e.aggregate.constrains = e.aggregate.constrains || m.Kind == types.AssociatedTypeDecl && d.Head().Generic != nil
	}
	if m.Kind == types.FieldDecl {
		e.addField(m)
	}
	c.forEachUnscoped(m, e.addName)
}

// forEachUnscoped visits the members of an enum or a cbuffer that also belong to the scope around it.
func (c *Checker) forEachUnscoped(e *entity, visit func(*entity)) {
	var members []*entity
	switch d, _ := e.syntax.(*syntax.AggregateDecl); {
	case e.block != nil:
		members = e.block.members
	case e.Kind != types.EnumDecl:
	case !isIdentifier(e.Name), e.attribute("UnscopedEnum") != nil, c.config.Target.UnscopedEnums && !d.EnumClass && !e.Is(types.Builtin):
		members = e.members
	}
	for _, m := range members {
		visit(m)
		c.forEachUnscoped(m, visit)
	}
}

func (c *Checker) declareAccessors(e *entity, d *syntax.PropertyDecl) {
	accessors := d.Accessors
	if len(accessors) == 0 {
		head := syntax.DeclHead{Extent: d.Extent, Name: syntax.Ident{Text: "get", At: e.Span}}
		accessors = []*syntax.FuncDecl{{DeclHead: head, Kind: syntax.Getter}}
	}
	for _, a := range accessors {
		if m := c.declare(a, e); m != nil {
			m.Flags |= e.Flags & (types.Static | types.Requirement | types.ForceInline)
			if first := e.accessor(m.Kind); first != nil {
				c.sink.Errorf(diag.Redeclaration, m.Span, "a second '%s' accessor", m.Name).Notef(first.Span, "the first is here")
			}
			e.members = append(e.members, m)
		}
	}
}
