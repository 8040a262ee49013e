package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/types"
)

// reach says how hard member lookup tries.
type reach uint8

const (
	// commonMembers leaves out what only the core's blanket extensions give a user's type. Every
	// name inside a type is looked up this way, and most are not members at all.
	commonMembers reach = iota
	allMembers
)

// lookupMember finds the members of a type: its own, inherited, from extensions and from its interfaces.
// A member that is not visible here can still be reached through the requirement that it meets.
func (c *Checker) lookupMember(t *types.Type, name string, r reach) []member {
	found := c.nearestMembers(t, name, r)
	if r == allMembers && name != "__init" && slices.ContainsFunc(found, func(m member) bool { return !c.isVisible(m.entity) }) {
		return c.appendInterfaceMembers(found, t, name, true)
	}
	return found
}

func (c *Checker) nearestMembers(t *types.Type, name string, r reach) []member {
	if t.HasError() {
		return nil
	}
	if isAbstract(t) || t.IsExistential() {
		found := c.appendBoundMembers(nil, t, name)
		c.loadMemberExtensions(t, name)
		found = c.appendExtensionMembers(found, t, name, 0)
		if len(found) == 0 && r == allMembers {
			found = c.appendInterfaceMembers(found, t, name, true)
		}
		return found
	}
	found := c.declaredMembers(t, name)
	if len(found) > 0 && !found[0].isOverloadable() || name == "__init" {
		return found
	}
	found = c.appendInterfaceMembers(found, t, name, false)
	if len(found) == 0 && r == allMembers {
		c.loadMemberExtensions(t, name)
		if found = c.appendExtensionMembers(found, t, name, 0); len(found) == 0 {
			found = c.appendInterfaceMembers(found, t, name, true)
		}
		found = c.appendBoundMembers(found, t, name)
	}
	return found
}

// declaredMembers looks in a type, its extensions and the structs that it inherits.
func (c *Checker) declaredMembers(t *types.Type, name string) []member {
	var found []member
	for upcasts := 0; t != nil; upcasts++ {
		e := c.declarationOf(t)
		if e == nil {
			break
		}
		found = c.appendDeclared(found, e.byName[name], member{outer: t.Args, upcasts: upcasts}, nil)
		if len(found) > 0 && !found[0].isOverloadable() {
			break
		}
		if e.Is(types.Builtin) || e.Kind == types.EnumDecl {
			c.loadMemberExtensions(t, name)
		}
		found = c.appendExtensionMembers(found, t, name, upcasts)
		if name == "__init" {
			break
		}
		t = c.baseStruct(t)
	}
	return found
}

func (c *Checker) appendExtensionMembers(found []member, t *types.Type, name string, upcasts int) []member {
	c.indexTargets()
	found = c.appendDeclared(found, c.extensions.plainMembers[typeMember{t, name}], member{upcasts: upcasts}, (*Checker).extensionDistance)
	c.applicableExtensions(t, extensionKey{member: name}, func(e *entity, args []*types.Type) bool {
		if upcasts == 0 || headOf(c.selfType(e)) != (head{}) {
			found = c.appendDeclared(found, e.byName[name], member{outer: args, upcasts: upcasts}, (*Checker).extensionDistance)
		}
		return true
	})
	return found
}

// extensionDistance lets a member of a program's extension win over one of std's. It is negative for one that is not imported.
func (c *Checker) extensionDistance(m *entity) int {
	switch {
	case !c.seesExtension(m):
		return -1
	case m.file.module == c.std.module:
		return 1
	}
	return 0
}

func (c *Checker) appendBoundMembers(found []member, t *types.Type, name string) []member {
	for _, b := range c.boundsFor(t, interfaceKey{member: name}) {
		found = c.appendRequirements(found, t, b.iface, name)
	}
	return found
}

func (c *Checker) appendRequirements(found []member, t, iface *types.Type, name string) []member {
	e, outer := c.entityOf(iface.Decl), withThis(iface, t)
	if slices.ContainsFunc(found, func(f member) bool { return f.parent == e && slices.Equal(f.outer, outer) }) {
		return found
	}
	return c.appendDeclared(found, e.byName[name], member{outer: outer}, nil)
}

// withThis returns the generic arguments that the members of an interface see.
func withThis(iface, this *types.Type) []*types.Type { return append(slices.Clip(iface.Args), this) }

// appendInterfaceMembers adds the members of the interfaces that t declares: all of them,
// or only those that do not need the type to have a member of its own.
func (c *Checker) appendInterfaceMembers(found []member, t *types.Type, name string, all bool) []member {
	key := extensionKey{inherited: name}
	if all {
		key = extensionKey{anyInterface: true}
	}
	c.origins(t, all, key, func(origin *entity, args []*types.Type) bool {
		for _, p := range c.providedFor(origin, interfaceKey{member: name, needsNoWitness: !all}) {
			found = c.appendRequirements(found, t, c.table.Apply(p.iface, args), name)
		}
		return true
	})
	return found
}

// hasDefault reports a requirement that a conforming type need not implement.
func (e *entity) hasDefault() bool {
	if e.Kind == types.PropertyDecl || e.Kind == types.SubscriptDecl {
		return len(e.members) > 0 && e.members[0].hasBody()
	}
	return e.hasBody()
}

// compareHomes ranks two members that are otherwise equally good by where they are declared; the better is less.
func (c *Checker) compareHomes(a, b member) int {
	if order := c.homeRank(a) - c.homeRank(b); order != 0 {
		return order
	}
	if a.upcasts != b.upcasts {
		return a.upcasts - b.upcasts
	}
	if a.parent == b.parent {
		return 0
	}
	switch a.parent.Kind {
	case types.InterfaceDecl:
		return boolOrder(c.inherits(a.parent, b.parent), c.inherits(b.parent, a.parent))
	case types.ExtensionDecl:
		if b.parent.Kind == types.ExtensionDecl {
			return boolOrder(c.refines(a.parent, b.parent), c.refines(b.parent, a.parent))
		}
	}
	return 0
}

// boolOrder puts true first.
func boolOrder(a, b bool) int {
	switch {
	case a && !b:
		return -1
	case b && !a:
		return 1
	}
	return 0
}

func (c *Checker) homeRank(m member) int {
	const (
		ownType = iota
		extension
		// A requirement dispatches to the concrete type, which may do better than an extension of all types.
		dispatchedRequirement
		blanketExtension
		interfaceDefault
	)
	switch {
	case m.parent.Kind == types.ExtensionDecl && isAbstract(c.selfType(m.parent)):
		return blanketExtension
	case m.parent.Kind == types.ExtensionDecl:
		return extension
	case m.Is(types.Requirement) && isAbstract(m.outer[len(m.outer)-1]):
		return dispatchedRequirement
	case m.Is(types.Requirement):
		return interfaceDefault
	}
	return ownType
}

func (c *Checker) inherits(derived, base *entity) bool {
	return len(c.providedFor(derived, interfaceKey{decl: &base.Decl})) > 0
}

// refines reports whether extension b applies wherever a does.
func (c *Checker) refines(a, b *entity) bool {
	defer c.leave(c.enter(a))
	_, ok := c.matchExtension(b, c.selfType(a))
	return ok
}

// loadMemberExtensions parses the built-in extensions that may give t a member of that name.
func (c *Checker) loadMemberExtensions(t *types.Type, name string) {
	if head := headName(t); head != "" {
		c.loadExtensions(head + "." + name)
	}
	c.loadExtensions("*." + name)
}
