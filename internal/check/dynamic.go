package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// checkDynamic applies the limits on a `dyn interface` and on what conforms to one. Before Slang 2026, only fields are limited.
func (c *Checker) checkDynamic(e *entity) {
	isStrict := e.file.version >= syntax.Version2026
	isDyn := func(b base) bool { return c.entityOf(b.iface.Decl).modifier("dyn") != nil }
	bases := e.aggregate.bases
	if e.Kind == types.InterfaceDecl {
		if isStrict && e.modifier("dyn") != nil {
			c.checkDynInterface(e)
			if i := slices.IndexFunc(bases, func(b base) bool { return !isDyn(b) }); i >= 0 {
				c.sink.Errorf(diag.DynInterfaceCannotInheritNonDynInterface, bases[i].at, "a dyn interface cannot inherit '%s', which is not dyn", bases[i].iface)
			}
		}
		return
	}
	i := slices.IndexFunc(bases, isDyn)
	switch {
	case i < 0:
		return
	case !isStrict:
	case e.Kind == types.ExtensionDecl:
		c.sink.Errorf(diag.CannotUseExtensionToMakeTypeConformToDynInterface, bases[i].at, "an extension cannot add the dyn interface '%s'", bases[i].iface)
	case len(e.params) > 0:
		c.sink.Errorf(diag.CannotConformGenericToDynInterface, bases[i].at, "a generic type cannot conform to the dyn interface '%s'", bases[i].iface)
	}
	for _, field := range e.aggregate.fields {
		if t := c.typeOf(field); hasUnsized(t) {
			c.sink.Errorf(diag.CannotHaveUnsizedMemberWhenInheritingDynInterface, field.Span, "a type that conforms to a dyn interface cannot have an unsized field")
		} else if c.holdings(t)&holdsResource != 0 {
			c.sink.Errorf(diag.CannotHaveOpaqueMemberWhenInheritingDynInterface, field.Span, "a type that conforms to a dyn interface cannot have a resource")
		} else if t.Kind == types.Named && t.Decl.Is(types.NonCopyable) {
			c.sink.Errorf(diag.CannotHaveNonCopyableMemberWhenInheritingDynInterface, field.Span, "a type that conforms to a dyn interface cannot have a non-copyable field")
		}
	}
}

func (c *Checker) checkDynInterface(e *entity) {
	if len(e.params) > 0 {
		c.sink.Errorf(diag.CannotHaveGenericDynInterface, e.Span, "a dyn interface cannot be generic")
	}
	for _, m := range e.members {
		switch {
		case m.Kind == types.AssociatedTypeDecl:
			c.sink.Errorf(diag.CannotHaveAssociatedTypeInDynInterface, m.Span, "a dyn interface cannot have an associated type")
		case len(m.params) > 0:
			c.sink.Errorf(diag.CannotHaveGenericMethodInDynInterface, m.Span, "a dyn interface cannot have a generic method")
		case m.attribute("mutating") != nil:
			c.sink.Errorf(diag.CannotHaveMutatingMethodInDynInterface, m.Span, "a dyn interface cannot have a [mutating] method")
		case m.attribute("Differentiable") != nil:
			c.sink.Errorf(diag.CannotHaveDifferentiableMethodInDynInterface, m.Span, "a dyn interface cannot have a [Differentiable] method")
		}
	}
}
