package check

import (
	"cmp"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// linkedDefinition returns the `export` in another module that an `extern` declaration stands for, or nil.
func (c *Checker) linkedDefinition(e *entity) *entity {
	if !e.Is(types.Extern) || e.Is(types.Exported) || e.parent.Kind != types.NamespaceDecl {
		return nil
	}
	namespace := e.parent
	if namespace == c.core.namespace {
		namespace = c.global
	}
	for _, other := range namespace.byName[e.Name] {
		if other.Is(types.Exported) && other.isType() == e.isType() && (!e.Kind.IsCallable() || other.Kind.IsCallable() && c.overloadShape(other) == c.overloadShape(e)) {
			return other
		}
	}
	return nil
}

func globalParamKeyword(modifiers []syntax.Modifier) *syntax.Modifier {
	return cmp.Or(findModifier(modifiers, "type_param"), findModifier(modifiers, "__generic_value_param"))
}

// isUnlinked reports an extern struct or a type_param that nothing defines, or an associated type of one.
// It stands as an empty struct with its interfaces, so that declarations can name it, and code that does cannot run.
func (c *Checker) isUnlinked(e *entity) bool {
	d, _ := e.syntax.(*syntax.AggregateDecl)
	return e.Kind == types.StructDecl && e.Is(types.Extern) && (d == nil || !d.HasBody) && c.linkedDefinition(e) == nil
}

// noteUnlinked is told each type that code works with.
func (c *Checker) noteUnlinked(t *types.Type) {
	if t.HasExtern() && c.body != nil && c.body.entity.Kind.IsCallable() {
		if d := t.FindExtern(func(d *types.Decl) bool { return c.isUnlinked(c.entityOf(d)) }); d != nil {
			c.lackDefinition(c.entityOf(d))
		}
	}
}

func isUnlinkedConstant(e *entity) bool {
	d, _ := e.syntax.(*syntax.VarDecl)
	return d != nil && d.Init == nil && e.Is(types.Extern) && e.Is(types.Static) && e.Is(types.Constant) && !e.Is(types.CLinkage)
}

// useUnlinkedConstant gives a stand-in, so that a module that is only checked may use it as any constant, even as a length.
func (c *Checker) useUnlinkedConstant(m member, at source.Span) *operand {
	if c.config.Target.Target != shader.Host || c.Main() != nil {
		c.dependOn(m.entity)
	}
	t, why := c.table.Apply(c.typeOf(m.entity), m.outer), "'"+m.Name+"' is a constant"
	if c.inConstant && c.isIntegral(t) {
		return c.placeOf(c.symbolic(c.table.Const(1), t, at), why)
	}
	return c.placeOf(&typed.Global{Node: node(t, at), Ref: c.table.Ref(&m.Decl, m.outer)}, why)
}

// dependOn notes the use of an unlinked constant, if it is not nil. A declaration that only code can reach passes the fault on to that code.
func (c *Checker) dependOn(constant *entity) {
	if constant == nil {
		return
	}
	switch e := c.declaration; {
	case e == nil || e.bodyState == resolving:
		c.lackDefinition(constant)
	case e.Kind.IsCallable(), e.Kind == types.PropertyDecl, e.Kind == types.ValueParamDecl && e.valueState == resolving,
		e.Kind == types.AliasDecl && e.parent.Kind == types.NamespaceDecl,
		e.Kind == types.GlobalDecl && e.Is(types.Static) && (e.typeState == resolving || e.Is(types.Constant) && e.typ != nil && e.typ.Kind == types.Scalar):
		e.unlinked = constant
	default:
		c.lackDefinition(constant)
	}
}

func (c *Checker) lackDefinition(e *entity) {
	for e.Is(types.Synthesized) {
		e = e.parent
	}
	if keyword := globalParamKeyword(e.modifiers()); keyword != nil {
		c.lack(diag.UnspecializedGlobalGenericParamWithUses, e.Span, "the "+keyword.Name.Text+" '"+e.Name+"' is used, but nothing gives it an argument")
	} else {
		c.lack(diag.UnresolvedSymbol, e.Span, "no module exports a definition of '"+e.Name+"'")
	}
}

// unlinkedAssociatedType makes a type that has the bounds of a requirement, and no definition.
func (m *matching) unlinkedAssociatedType() *types.Type {
	e := m.synthesize(types.StructDecl, m.requirement.Name, m.origin.Span, m.origin)
	e.Flags |= types.Extern
	m.openAggregate(e)
	e.aggregate.basesState = resolved
	written := m.table.Unreduced(&m.requirement.Decl, m.table.Identity(m.requirement.Parent))
	for _, k := range m.requirementsOn(m.requirement.parent) {
		if k.kind == syntax.Conforms && k.left == written {
			m.addInterface(e, m.table.Apply(k.right, m.args), m.at)
		}
	}
	return m.selfType(e)
}
