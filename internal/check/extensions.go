package check

import (
	"fmt"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/types"
)

// head is the outermost constructor of a type. The zero head stands for any type.
type head struct {
	kind   types.Kind
	scalar scalar.Kind
	decl   *types.Decl
}

func headOf(t *types.Type) head {
	if isAbstract(t) {
		return head{}
	}
	return head{t.Kind, t.Scalar, t.Decl}
}

// extensionKey finds the extensions of a head by what they bring. Only one of the fields after instance is set.
type extensionKey struct {
	head head
	// instance is the one type that they extend, where the head has many.
	instance *types.Type
	// member is a name that they declare, and inherited one that an interface which they add has a default for.
	member, inherited string
	iface             *types.Decl
	// anyInterface finds all that add a conformance.
	anyInterface bool
	// isTall finds those that have too many interfaces to be indexed by them.
	isTall bool
}

// extensionIndex keeps lookup from growing with the number of extensions.
type extensionIndex struct {
	// pending extensions have no target yet, and conforming ones are not indexed by their interfaces yet.
	pending, conforming []*entity
	byKey               map[extensionKey][]*entity
	// plainMembers has the members of the user's extensions that are not generic, so that their overloads can form crowds.
	plainMembers map[typeMember][]*entity
	// userMembers has the names that any of the user's extensions declare.
	userMembers map[string]bool
	// conversions has the implicit initializers of all extensions.
	conversions map[head][]*entity
	// bySort has lists of byKey again, by the types that each extension might apply to.
	bySort map[extensionKey]*sortedExtensions
}

type typeMember struct {
	typ  *types.Type
	name string
}

func (e *entity) isPlainExtension() bool { return len(e.params) == 0 && !e.Is(types.Builtin) }

func (c *Checker) indexExtension(e *entity, key extensionKey) {
	index := &c.extensions
	target := c.selfType(e)
	if key.head = headOf(target); e.isPlainExtension() && len(target.Args) > 0 {
		key.instance = target
	}
	if list := index.byKey[key]; len(list) == 0 || list[len(list)-1] != e {
		lazy.Put(&index.byKey, key, append(list, e))
	}
}

func (c *Checker) indexTargets() {
	index := &c.extensions
	for len(index.pending) > 0 {
		e := index.pending[0]
		index.pending = index.pending[1:]
		c.unsettled++
		target := c.selfType(e)
		c.unsettled--
		if target.HasError() {
			continue
		}
		for name, members := range e.byName {
			if !e.Is(types.Builtin) {
				lazy.Put(&index.userMembers, name, true)
			}
			if key := (typeMember{target, name}); e.isPlainExtension() {
				lazy.Put(&index.plainMembers, key, append(index.plainMembers[key], members...))
			} else {
				c.indexExtension(e, extensionKey{member: name})
			}
		}
		for _, init := range e.byName["__init"] {
			if init.isImplicitConversion() {
				lazy.Put(&index.conversions, headOf(target), append(index.conversions[headOf(target)], init))
			}
		}
		if len(basesSyntax(e)) > 0 {
			index.conforming = append(index.conforming, e)
		}
	}
}

func (c *Checker) indexInterfaces() {
	index := &c.extensions
	var busy []*entity
	for len(index.conforming) > 0 {
		e := index.conforming[0]
		index.conforming = index.conforming[1:]
		if c.resolveBases(e); e.aggregate.basesState != resolved {
			busy = append(busy, e)
			continue
		}
		if c.indexExtension(e, extensionKey{anyInterface: true}); e.aggregate.isTall() {
			c.indexExtension(e, extensionKey{isTall: true})
			continue
		}
		for _, p := range c.provides(e) {
			c.indexExtension(e, extensionKey{iface: p.iface.Decl})
			for _, m := range c.entityOf(p.iface.Decl).members {
				if m.hasDefault() || m.isSupplied() {
					c.indexExtension(e, extensionKey{inherited: m.Name})
				}
			}
		}
	}
	index.conforming = busy
}

// applicableExtensions visits the extensions under a key whose target and constraints t meets: those of
// t alone first, then those of its head, then those of any type. It stops when visit returns false.
// A tall extension is visited for any interface.
func (c *Checker) applicableExtensions(t *types.Type, key extensionKey, visit func(*entity, []*types.Type) bool) {
	if c.indexTargets(); key.member == "" {
		c.indexInterfaces()
	}
	visitAll := func(h head, instance *types.Type) (more bool) {
		key.head, key.instance = h, instance
		list := c.mightExtend(t, key)
		if c.hasTall && (key.iface != nil || key.inherited != "") {
			list = append(slices.Clip(list), c.extensions.byKey[extensionKey{head: h, instance: instance, isTall: true}]...)
		}
		return !slices.ContainsFunc(list, func(e *entity) bool {
			args, ok := c.matchExtension(e, t)
			return ok && !visit(e, args)
		})
	}
	if isAbstract(t) || (key.member != "" || len(t.Args) == 0 || visitAll(headOf(t), t)) && visitAll(headOf(t), nil) {
		visitAll(head{}, nil)
	}
}

func (c *Checker) seesExtension(e *entity) bool {
	return c.file == nil || e.file.module == c.core.module || c.file.module.sees(e.file.module)
}

// matchExtension infers an extension's generic arguments from a type that it may extend.
func (c *Checker) matchExtension(e *entity, t *types.Type) ([]*types.Type, bool) {
	target := c.selfType(e)
	if target == t && (len(e.params) == 0 || c.isInside(e)) {
		return c.table.Identity(&e.Decl), true
	}
	if len(e.params) == 0 {
		return nil, false
	}
	args, f := c.inferExtension(e, t)
	return args, f == nil && c.canon(c.table.Apply(target, args)) == c.canon(t)
}

func (c *Checker) inferExtension(e *entity, t *types.Type) ([]*types.Type, *failure) {
	in := c.newInference(member{entity: e})
	in.exact = true
	in.unify(c.selfType(e), t, false)
	f := in.solve()
	return in.args, f
}

// noteUnmetExtension says why an extension that has a member of this name does not apply.
func (c *Checker) noteUnmetExtension(d *diag.Diagnostic, t *types.Type, name string) {
	index := c.extensions.byKey
	for _, e := range slices.Concat(index[extensionKey{head: headOf(t), member: name}], index[extensionKey{member: name}]) {
		if !c.seesExtension(e) {
			continue
		}
		// If t itself is at fault, the extension is meant for other types.
		if _, f := c.inferExtension(e, t); f != nil && f.note.Start != 0 && !slices.Contains(f.args, any(t)) {
			d.Notef(f.note, "an extension has a '%s', but does not apply: %s", name, fmt.Sprintf(f.format, f.args...))
			return
		}
	}
}

func (c *Checker) isInside(e *entity) bool {
	for s := c.scope; s != nil; s = s.parent {
		if s.generics == e || s.members == e {
			return true
		}
	}
	return false
}
