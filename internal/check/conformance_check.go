package check

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// checkConformances makes an origin meet every requirement of the interfaces that it provides.
func (c *Checker) checkConformances(origin *entity) {
	if d, ok := origin.syntax.(*syntax.AggregateDecl); ok && origin.Is(types.Extern) && !d.HasBody {
		return
	}
	if c.config.Sink.Truncated(diag.Error) {
		return
	}
	self := c.selfType(origin)
	for _, p := range c.providedFor(origin, interfaceKey{trait: withMembers}) {
		iface := c.entityOf(p.iface.Decl)
		if iface.Name == "__EnumType" && origin.Kind == types.EnumDecl || p.iface.HasError() || self.HasError() {
			continue
		}
		// An inherited interface that the type has by other means is not this origin's to implement.
		if k := c.conformanceTo(self, p.iface); p.depth > 1 && (k != nil && k.origin != origin || origin.Kind == types.EnumDecl && iface.Is(types.Builtin)) {
			continue
		}
		if len(iface.members) > 0 && iface.members[0].isSupplied() && !c.checkDifferential(origin, p) {
			continue
		}
		for _, requirement := range c.requirementsToCheck(origin, iface) {
			c.checkRequirement(origin, p.iface, requirement)
		}
		for _, k := range c.requirementsOn(iface) {
			if _, f := c.checkConstraint(k, withThis(p.iface, self)); f != nil {
				c.report(f, p.at)
			}
		}
	}
}

func (c *Checker) checkRequirement(origin *entity, iface *types.Type, requirement *entity) {
	switch {
	case !requirement.Is(types.Requirement):
	case requirement.Kind == types.PropertyDecl || requirement.Kind == types.SubscriptDecl:
		for _, accessor := range requirement.members {
			c.witnessOf(origin, iface, accessor)
		}
	default:
		c.witnessOf(origin, iface, requirement)
	}
}

// contested is the members of a large interface that any type must be checked against.
type contested struct {
	members []*entity
	// rivals counts the names in extensions and interfaces at the time.
	rivals int
}

// requirementsToCheck lists an interface's members. Of many, it leaves out the defaults that nothing can override
// for this origin, since they cannot be wrong, and get their witnesses if they are used.
func (c *Checker) requirementsToCheck(origin, iface *entity) []*entity {
	if len(iface.members) <= maxUncrowded || iface.Is(types.Builtin) {
		return iface.members
	}
	c.indexTargets()
	isContested := func(m *entity) bool {
		return !m.hasDefault() || c.extensions.userMembers[m.Name] || len(c.declarers[m.Name]) > 1
	}
	all, known := c.contested[iface]
	if rivals := len(c.extensions.userMembers) + len(c.declarers); !known || all.rivals != rivals {
		all = contested{slices.DeleteFunc(slices.Clone(iface.members), func(m *entity) bool { return !isContested(m) }), rivals}
		lazy.Put(&c.contested, iface, all)
	}
	found := slices.Clone(all.members)
	for t := c.selfType(origin); t != nil && t.Kind == types.Named; t = c.baseStruct(t) {
		own := c.entityOf(t.Decl).byName
		fewer := own
		if len(iface.byName) < len(own) {
			fewer = iface.byName
		}
		for name := range fewer {
			if own[name] != nil {
				found = append(found, iface.byName[name]...)
			}
		}
	}
	slices.SortFunc(found, func(a, b *entity) int { return cmp.Compare(a.ID, b.ID) })
	return slices.Compact(found)
}
