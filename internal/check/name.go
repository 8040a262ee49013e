package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

func (c *Checker) name(x *syntax.Name) *operand {
	switch x.Text {
	case "this":
		return c.this(x.At)
	case "This":
		if c.lookup(x.Text, c.scope).members != nil {
			break
		}
		if owner := c.enclosingAggregate(); owner != nil {
			return c.typeOperand(c.selfType(owner), x.At)
		}
		return c.errorf(diag.ThisTypeOutsideOfTypeDecl, x.At, "'This' has a meaning only inside a type")
	}
	from := c.scope
	for x.Global && from.parent != nil {
		from = from.parent
	}
	switch meant := c.lookup(x.Text, from); {
	case meant.local != nil:
		return c.useLocal(meant.local, x.At)
	case meant.spelled != nil:
		return c.typeOperand(meant.spelled, x.At)
	case meant.members != nil:
		return c.useMembers(meant.members, nil, x.At)
	case c.isInOptional() && (x.Text == "hasValue" || x.Text == "value"):
		return c.memberNamed(c.this(x.At), x.Text)
	case x.Text == "none":
		return c.valueOf(&typed.Default{Node: node(c.table.None, x.At)})
	case x.Text == "nullptr":
		return c.valueOf(&typed.Default{Node: node(c.table.NullPtr, x.At)})
	}
	c.undefined(x)
	return c.bad(x.At)
}

func (c *Checker) enclosingAggregate() *entity {
	for s := c.scope; s != nil; s = s.parent {
		if s.members != nil {
			return s.members
		}
		if e := s.generics; e != nil && e.Kind == types.InterfaceDecl {
			return e
		}
	}
	return nil
}

// isInOptional reports an extension of Optional, whose built-in members lookup does not find.
func (c *Checker) isInOptional() bool {
	owner := c.enclosingAggregate()
	return owner != nil && c.selfType(owner).Kind == types.Optional
}

func (c *Checker) this(at source.Span) *operand {
	if x := c.receiver(at); x != nil {
		return x
	}
	if c.enclosingAggregate() != nil {
		return c.errorf(diag.StaticRefToThis, at, "there is no 'this' in static code")
	}
	return c.errorf(diag.ThisExpressionOutsideOfTypeDecl, at, "'this' has a meaning only inside a type")
}

// receiver returns `this`, or nil in static code.
func (c *Checker) receiver(at source.Span) *operand {
	if c.body == nil {
		return nil
	}
	switch function := c.body.function(); {
	case function.this != nil:
		return c.useLocal(function.this, at)
	case function == c.body && function.entity.Kind == types.FieldDecl:
		return c.placeOf(&typed.Self{Node: node(c.selfType(function.entity.parent), at)}, "a field's default only reads other fields")
	}
	return nil
}

func (c *Checker) useLocal(l *local, at source.Span) *operand {
	if l.constant != nil {
		return c.constantPlace(l.constant, at, l.whyImmutable)
	}
	var x *operand
	if l.body == c.body {
		x = c.placeOf(&typed.Var{Node: node(l.Type, at), Local: &l.Local}, l.whyImmutable)
	} else {
		x = c.capture(l, c.body, at)
	}
	if x.opening = l.opening; x.opening == nil {
		x.opening = &l.Local
	}
	return x
}

// constantPlace returns the value of a named constant at a use.
func (c *Checker) constantPlace(constant typed.Expr, at source.Span, whyImmutable string) *operand {
	if literal, ok := constant.(*typed.Literal); ok {
		return c.placeOf(&typed.Literal{Node: node(literal.T, at), Bits: literal.Bits}, whyImmutable)
	}
	return c.placeOf(c.symbolic(constant.(*typed.Symbolic).Value, constant.Type(), at), whyImmutable)
}

// useMembers turns what lookup found into an operand. Functions wait for their arguments, and
// generic types for theirs.
func (c *Checker) useMembers(found []member, receiver *operand, at source.Span) *operand {
	x := &operand{mode: membersOperand, at: at, members: found, receiver: receiver}
	if slices.ContainsFunc(found, func(m member) bool { return m.isOverloadable() || len(m.params) > 0 }) {
		return x
	}
	return c.single(x)
}

// single settles on one meaning for a name that is not being called or given arguments.
func (c *Checker) single(x *operand) *operand {
	if x.mode != membersOperand {
		return x
	}
	found := x.members
	if slices.ContainsFunc(found, func(m member) bool { return m.isOverloadable() }) {
		if found = slices.DeleteFunc(slices.Clone(found), func(m member) bool { return m.isOverloadable() }); len(found) == 0 {
			return x
		}
	}
	if plain := slices.DeleteFunc(slices.Clone(found), func(m member) bool { return len(m.params) > 0 }); len(plain) > 0 {
		found = plain
	}
	m, ok := c.bestMember(found, x.at)
	if !ok {
		return c.bad(x.at)
	}
	if len(m.params) == 0 {
		return c.useMember(m, x.receiver, x.at)
	}
	if c.isInside(m.entity) {
		return c.typeOperand(c.typeNamed(m, c.table.Identity(&m.Decl)), x.at)
	}
	return c.instantiate(m, nil, false, x.at)
}

func (c *Checker) bestMember(found []member, at source.Span) (member, bool) {
	best, tied := found[0], false
	compare := func(a, b member) int {
		if order := boolOrder(c.isVisible(a.entity), c.isVisible(b.entity)); order != 0 {
			return order
		}
		if order := c.compareHomes(a, b); order != 0 {
			return order
		}
		if order := boolOrder(!a.Is(types.Extern), !b.Is(types.Extern)); order != 0 {
			return order
		}
		return a.distance - b.distance
	}
	for _, m := range found[1:] {
		if order := compare(m, best); order < 0 {
			best, tied = m, false
		} else if order == 0 && !c.sameMeaning(m, best) {
			tied = true
		}
	}
	if tied {
		d := c.sink.Errorf(diag.AmbiguousReference, at, "'%s' is ambiguous", best.Name)
		for _, m := range found {
			d.Notef(m.Span, "it could be this %s", m.describe())
		}
		return best, false
	}
	return best, c.checkUse(best.entity, at)
}

// sameMeaning reports two members that a program cannot tell apart. A conflict between declarations of
// one scope counts too, since it is reported where they stand.
func (c *Checker) sameMeaning(a, b member) bool {
	if a.parent == b.parent && a.file.module == b.file.module && slices.Equal(a.outer, b.outer) {
		return true
	}
	if a.isType() && b.isType() && len(a.params)+len(b.params) == 0 {
		return c.canon(c.typeNamed(a, a.outer)) == c.canon(c.typeNamed(b, b.outer))
	}
	// Requirements of one name in unrelated interfaces are met by one member.
	return a.Is(types.Requirement) && b.Is(types.Requirement) && a.Kind == b.Kind && a.Kind != types.AssociatedTypeDecl
}

// typeNamed returns the type that an entity stands for under the given arguments.
func (c *Checker) typeNamed(m member, args []*types.Type) *types.Type {
	switch m.Kind {
	case types.TypeParamDecl:
		return c.table.Param(&m.Decl)
	case types.AssociatedTypeDecl:
		return c.table.Projection(&m.Decl, args)
	case types.AliasDecl:
		t := c.typeOf(m.entity)
		c.dependOn(m.unlinked)
		return c.table.Apply(t, args)
	case types.InterfaceDecl:
		return c.table.Declared(&m.Decl, args[:len(m.Generics)-1])
	}
	if definition := c.linkedDefinition(m.entity); definition != nil {
		return c.typeNamed(member{entity: definition}, args)
	}
	return c.declaredType(m.entity, args)
}
