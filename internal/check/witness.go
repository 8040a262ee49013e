package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// witnessKey names an entry in an origin's witness tables: there is one table for each interface that it provides.
type witnessKey struct {
	iface       *types.Type
	requirement *entity
}

// witness is how an origin meets one requirement, in terms of the origin's generic parameters.
// It is zero if the origin does not.
type witness struct {
	// value is an associated type, or an integral constant.
	value *types.Type
	// member is a callable or a global. A generic requirement's own arguments follow its outer ones.
	member
}

// matching is the search for one witness.
type matching struct {
	*Checker
	origin      *entity
	self        *types.Type
	iface       *types.Type
	requirement *entity
	// args are the generic arguments that the requirement sees.
	args []*types.Type
	at   source.Span // of the base that brings in the interface
}

// maxWitnesses bounds what few lines can ask for, as when many types inherit many methods.
const maxWitnesses = 1_000_000

// witnessOf reports a missing witness once.
func (c *Checker) witnessOf(origin *entity, iface *types.Type, requirement *entity) *witness {
	a, key := origin.aggregate, witnessKey{iface, requirement}
	if w, ok := a.witnesses[key]; ok {
		if w == nil {
			c.config.Sink.Errorf(diag.CyclicReference, origin.Span, "'%s' of '%s' depends on itself", requirement.Name, c.selfType(origin))
			return &witness{}
		}
		return w
	}
	if c.witnessCount++; c.witnessCount > maxWitnesses {
		diag.Abandon(origin.Span, "the program's types have more than %d requirements to meet", maxWitnesses)
	}
	lazy.Put(&a.witnesses, key, nil)
	defer c.leave(c.enter(origin))
	c.scope = origin.inside
	self := c.selfType(origin)
	m := &matching{c, origin, self, iface, requirement, withThis(iface, self), origin.Span}
	for _, p := range c.providedFor(origin, interfaceKey{decl: iface.Decl}) {
		if p.iface == iface {
			m.at = p.at
		}
	}
	w := &witness{}
	switch requirement.Kind {
	case types.AssociatedTypeDecl:
		w.value = m.associatedType()
	case types.GlobalDecl:
		w.member, w.value = m.constantWitness()
	default:
		w.member = m.callable()
	}
	a.witnesses[key] = w
	return w
}

// named is the requirement as users know it: an accessor's property, or the requirement itself.
func (m *matching) named() *entity {
	if m.requirement.isAccessor() {
		return m.requirement.parent
	}
	return m.requirement
}

// candidates finds the members that might meet the requirement. Another requirement counts only if it
// is met by other means than this conformance. Of many overloads it lists those that might take the arguments, if there are any.
func (m *matching) candidates(args []*operand) []member {
	found := m.unfold(m.lookupMember(m.self, m.named().Name, allMembers), args)
	// Several extensions may each give a type or constant of one name, for a conformance of their own.
	if own := m.origin.byName[m.named().Name]; len(own) > 0 && !own[0].isOverloadable() {
		found = slices.DeleteFunc(found, func(f member) bool { return f.parent != m.origin })
	}
	return slices.DeleteFunc(found, func(f member) bool {
		if !f.Is(types.Requirement) {
			// An inherited struct's Differential lacks the fields that were added.
			return f.upcasts > 0 && m.requirement.isSupplied()
		}
		promised := m.hasBound(m.bounds(m.self), m.self, m.table.Declared(f.Parent, f.outer[:len(f.outer)-1]))
		return f.entity == m.named() || !promised && (!f.hasDefault() || m.named().hasDefault())
	})
}

func (m *matching) missing() {
	named := m.named()
	m.sink.Errorf(diag.TypeDoesntImplementInterfaceRequirement, m.at, "'%s' lacks the %s '%s' that '%s' requires", m.self, named.describe(), named.Name, m.iface).
		Notef(named.Span, "the requirement is here")
}

func (m *matching) associatedType() *types.Type {
	if m.isCore(m.iface.Decl, "__EnumType") && isEnum(m.self) {
		return m.tagType(m.self)
	}
	if m.isUnlinked(m.origin) {
		return m.unlinkedAssociatedType()
	}
	if found := m.candidates(nil); len(found) > 0 && found[0].isType() {
		return m.asType(m.useMembers(found, nil, m.at))
	} else if len(found) > 0 {
		m.sink.Errorf(diag.MemberDoesNotMatchRequirementSignature, found[0].Span, "'%s' must be a type", found[0].Name).
			Notef(m.requirement.Span, "'%s' requires it here", m.iface)
		return nil
	}
	// A generic parameter of the right name meets the requirement too.
	for _, p := range m.origin.params {
		if p.Name == m.requirement.Name && p.Kind == types.TypeParamDecl {
			return m.table.Param(&p.Decl)
		}
	}
	if m.requirement.isSupplied() {
		return m.synthesizeDifferential()
	}
	m.missing()
	return nil
}

func (m *matching) constantWitness() (member, *types.Type) {
	wanted := m.table.Apply(m.typeOf(m.requirement), m.args)
	found := m.candidates(nil)
	if len(found) == 0 {
		for _, p := range m.origin.params {
			if p.Name == m.requirement.Name && p.Kind == types.ValueParamDecl {
				return m.constantAdapter(m.symbolic(m.table.Param(&p.Decl), wanted, m.at))
			}
		}
		m.missing()
		return member{}, nil
	}
	best, _ := m.bestMember(found, m.at)
	x := m.placeholder(m.table.Void)
	if best.Kind == types.GlobalDecl {
		x = m.useGlobal(best, nil, best.Span)
	}
	value := m.compileTimeValue(x.expr)
	switch {
	case x.isBad():
	case m.isIntegral(wanted) && (value == nil || !m.coerce(x, wanted, false).ok() || (x.typ == m.boolType()) != (wanted == m.boolType())), !m.isIntegral(wanted) && x.typ != wanted:
		m.sink.Errorf(diag.MemberDoesNotMatchRequirementSignature, best.Span, "'%s' must be a 'static const' of type '%s'", best.Name, wanted).
			Notef(m.requirement.Span, "'%s' requires it here", m.iface)
	case x.typ != wanted:
		return m.constantAdapter(m.convert(x, wanted).expr)
	default:
		return best, value
	}
	return member{}, nil
}

func (m *matching) constantAdapter(value typed.Expr) (member, *types.Type) {
	e := m.synthesize(types.GlobalDecl, m.requirement.Name, m.at, m.origin)
	e.Flags |= types.Static | types.Constant
	e.typ, e.value = value.Type(), value
	return member{entity: e, outer: m.table.Identity(&m.origin.Decl)}, m.compileTimeValue(value)
}
