package check

import (
	"slices"
	"strings"
	"unicode"

	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// scope is one level of lookup: a namespace, an aggregate's members, an entity's generic parameters, or
// else a block, which holds the names declared in it so far.
type scope struct {
	parent    *scope
	namespace *entity
	members   *entity
	generics  *entity

	bindings []binding
	index    map[string]int // into bindings, once they are many
	usings   []*using
}

// binding is a name in a block: a variable, or a local type or static.
type binding struct {
	name   string
	local  *local
	entity *entity
}

// local is a variable or parameter.
type local struct {
	typed.Local
	body *body
	// constant is the value of an immutable local that is known at compile time.
	constant typed.Expr
	// opening is as in operand.
	opening *typed.Local
	// whyImmutable completes "cannot assign to 'x', because ...".
	whyImmutable string
}

// member is an entity as lookup found it.
type member struct {
	*entity
	// outer are the arguments for the generics around the entity.
	outer []*types.Type
	// upcasts counts the steps from the receiver to the inherited struct that has the member.
	upcasts int
	// distance counts the scopes between the use and the member.
	distance int
	// implicit is the aggregate whose `this` is the receiver, if the name stood alone.
	implicit *entity
	// derivative is what is called in its place, after fwd_diff or its kin.
	derivative *entity
	// crowd, if set, holds the overloads that the entity stands for. Whatever looks at their parameters unfolds it first.
	crowd *crowd
}

const (
	maxUnindexedBindings = 16
	// scopeDistance leaves room within one scope to rank what is imported or used after what is declared.
	scopeDistance = 1 << 12
)

func (s *scope) find(name string) *binding {
	if s.index != nil {
		if i, ok := s.index[name]; ok {
			return &s.bindings[i]
		}
		return nil
	}
	for i := range s.bindings {
		if s.bindings[i].name == name {
			return &s.bindings[i]
		}
	}
	return nil
}

func (s *scope) bind(b binding) {
	s.bindings = append(s.bindings, b)
	if s.index != nil {
		s.index[b.name] = len(s.bindings) - 1
	} else if len(s.bindings) > maxUnindexedBindings {
		s.index = map[string]int{}
		for i, b := range s.bindings {
			s.index[b.name] = i
		}
	}
}

func (c *Checker) openScope()  { c.scope = &scope{parent: c.scope} }
func (c *Checker) closeScope() { c.scope = c.scope.parent }

// meaning is what a name stands for: a local, a type that is spelled out, or members.
type meaning struct {
	local   *local
	spelled *types.Type
	members []member
}

// lookup searches outwards. Functions of all scopes form one overload set; anything else hides what lies beyond.
func (c *Checker) lookup(name string, from *scope) meaning {
	var found []member
	distance := 0
	for s := from; s != nil; s, distance = s.parent, distance+scopeDistance {
		if b := s.find(name); b != nil && found == nil {
			if b.local != nil {
				return meaning{local: b.local}
			}
			return meaning{members: []member{c.unqualified(b.entity)}}
		}
		if s.namespace == nil && s.members == nil && s.generics == nil && s.usings == nil {
			continue
		}
		var done bool
		if found, done = extendOverloads(found, c.lookupIn(s, name), distance); done {
			return meaning{members: found}
		}
	}
	if found == nil {
		if t := c.spelledType(name); t != nil {
			return meaning{spelled: t}
		}
	}
	for _, b := range [...]*builtinModule{&c.std, &c.glsl} {
		if b.module == nil || !c.file.module.imports[b.module] {
			continue
		}
		var done bool
		if found, done = extendOverloads(found, c.lookupInNamespace(b.namespace, name), distance); done {
			return meaning{members: found}
		}
		distance += scopeDistance
	}
	var inCore []member
	if c.file.module != c.core.module {
		inCore = c.lookupInNamespace(c.core.namespace, name)
	}
	found, _ = extendOverloads(found, inCore, distance)
	return meaning{members: found}
}

func extendOverloads(found, more []member, distance int) (all []member, done bool) {
	if len(more) == 0 {
		return found, false
	}
	for i := range more {
		more[i].distance += distance
	}
	overloadable := slices.ContainsFunc(more, func(m member) bool { return m.isOverloadable() })
	switch {
	case found == nil:
		return more, !overloadable
	case overloadable:
		return append(found, slices.DeleteFunc(more, func(m member) bool { return !m.isOverloadable() })...), false
	}
	return found, false
}

// unqualified returns e as seen from inside the generics around it.
func (c *Checker) unqualified(e *entity) member {
	if e.parent == nil || len(e.parent.Generics) == 0 || e.Kind == types.TypeParamDecl || e.Kind == types.ValueParamDecl {
		return member{entity: e}
	}
	return member{entity: e, outer: c.table.Identity(&e.parent.Decl)}
}

func (c *Checker) lookupIn(s *scope, name string) []member {
	switch {
	case s.namespace != nil:
		return c.lookupInNamespace(s.namespace, name)
	case s.generics != nil:
		for _, p := range s.generics.params {
			if p.Name == name {
				return []member{{entity: p}}
			}
		}
		return nil
	case s.members != nil:
		found := withoutSelfNamed(c.lookupMember(c.selfType(s.members), name, commonMembers))
		for i := range found {
			found[i].implicit = s.members
		}
		return c.lookupThrough(c.usingsIn(s.members), name, found)
	}
	return c.lookupThrough(s.usings, name, nil)
}

// withoutSelfNamed lets the type in `typedef Foo Foo;` or `shape::Circle shape;` mean the outer name.
func withoutSelfNamed(found []member) []member {
	return slices.DeleteFunc(found, func(m member) bool {
		if m.typeState != resolving || m.valueState == resolving {
			return false
		}
		alias, isAlias := m.syntax.(*syntax.AliasDecl)
		if !isAlias {
			return m.Kind == types.FieldDecl || m.Kind == types.PropertyDecl
		}
		target, isName := alias.Type.(*syntax.Name)
		return isName && target.Text == m.Name
	})
}

func (c *Checker) lookupInNamespace(namespace *entity, name string) []member {
	return c.lookupThrough(c.usingsIn(namespace), name, c.declaredIn(namespace, name))
}

func (c *Checker) declaredIn(namespace *entity, name string) []member {
	switch namespace {
	case c.core.namespace:
		if c.spelledType(name) != nil {
			return nil
		}
		c.coreEntities(name)
	case c.std.namespace:
		c.builtinEntities(&c.std, name)
	case c.glsl.namespace:
		c.builtinEntities(&c.glsl, name)
	}
	found := c.appendDeclared(nil, namespace.byName[name], member{}, (*Checker).importDistance)
	if namespace == c.global {
		found = c.appendFromBindings(found, name)
	}
	return withoutSelfNamed(found)
}

// importDistance ranks what is imported after what is declared here. It is negative for what is neither.
func (c *Checker) importDistance(e *entity) int {
	switch home, here := e.file.module, c.file.module; {
	case home == here, e.Kind == types.NamespaceDecl:
		return 0
	case home == c.core.module || here.sees(home):
		return 1
	}
	return -1
}

// bodyNames tells the parser of a body about the names around it.
type bodyNames Checker

// Classify implements syntax.Names.
func (n *bodyNames) Classify(name string) syntax.NameKind {
	c := (*Checker)(n)
	if name == "This" {
		return syntax.NameType
	}
	meant := c.lookup(name, c.scope)
	switch {
	case meant.local != nil:
		return syntax.NameValue
	case meant.spelled != nil:
		return syntax.NameType
	case len(meant.members) == 0:
		return syntax.NameUnknown
	}
	generic := slices.ContainsFunc(meant.members, func(m member) bool { return len(m.params) > 0 })
	switch first := meant.members[0]; {
	case first.Kind == types.NamespaceDecl:
		return syntax.NameNamespace
	case first.isType() && generic:
		return syntax.NameGenericType
	case first.isType():
		return syntax.NameType
	case generic:
		return syntax.NameGenericFunc
	}
	return syntax.NameValue
}

// IsType implements syntax.Names.
func (n *bodyNames) IsType(x syntax.Expr) bool {
	c := (*Checker)(n)
	isType := false
	c.try(func() { isType = c.single(c.expr(x)).mode == typeOperand })
	return isType
}

// isIdentifier tells the names that a program can spell from generated ones and operators.
func isIdentifier(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool {
		return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) && r < unicode.MaxASCII
	})
}
