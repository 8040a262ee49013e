package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// base is an interface in a declaration's list of bases.
type base struct {
	iface *types.Type
	at    source.Span
}

// provided is an interface that a declaration lists or inherits, in terms of the declaration's generics.
type provided struct {
	base
	// depth is 1 for a listed interface, and grows with each step of inheritance.
	depth int
}

// maxProvided bounds one type's interfaces, which generic inheritance can multiply.
const maxProvided = 4096

// selfType is what `This` means inside a type, interface or extension.
func (c *Checker) selfType(e *entity) *types.Type {
	a := e.aggregate
	if a.self != nil {
		return a.self
	}
	switch e.Kind {
	case types.ExtensionDecl:
		return c.typeOf(e)
	case types.InterfaceDecl:
		a.self = c.table.Param(e.Generics[len(e.Generics)-1])
	default:
		a.self = c.declaredType(e, c.table.Identity(&e.Decl))
	}
	return a.self
}

// interfaceType is the type that an interface's name means inside it.
func (c *Checker) interfaceType(e *entity) *types.Type {
	return c.table.Declared(&e.Decl, c.table.Identity(&e.Decl)[:len(e.Generics)-1])
}

func basesSyntax(e *entity) []syntax.Expr {
	if d, ok := e.syntax.(*syntax.AggregateDecl); ok {
		return d.Bases
	}
	return nil
}

// baseStruct returns the struct or class that t inherits, or nil.
func (c *Checker) baseStruct(t *types.Type) *types.Type {
	if t.Kind != types.Named {
		return nil
	}
	e := c.entityOf(t.Decl)
	if c.resolveBases(e); e.aggregate.baseStruct == nil {
		return nil
	}
	return c.table.Apply(e.aggregate.baseStruct, t.Args)
}

func (c *Checker) tagType(enum *types.Type) *types.Type {
	e := c.entityOf(enum.Decl)
	if c.resolveBases(e); e.typ == nil {
		return c.intType()
	}
	return e.typ
}

func (c *Checker) provides(e *entity) []provided {
	c.resolveBases(e)
	return e.aggregate.provides
}

func (c *Checker) resolveBases(e *entity) {
	a := e.aggregate
	if a.basesState != unresolved {
		return
	}
	a.basesState = resolving
	c.unsettled++
	saved := c.enter(e)
	if c.depth > maxResolutionDepth {
		c.sink.Errorf(diag.LimitExceeded, e.Span, "declarations depend on each other more than %d deep", maxResolutionDepth)
	} else {
		for i, expr := range basesSyntax(e) {
			c.addBase(e, c.resolveType(expr), expr.Span(), i == 0)
		}
	}
	if e.Kind == types.EnumDecl {
		c.addInterface(e, c.coreType("__EnumType"), e.Span)
	}
	c.leave(saved)
	c.unsettled--
	a.basesState = resolved
}

func (c *Checker) addBase(e *entity, t *types.Type, at source.Span, isFirst bool) {
	report := func(code diag.Code, rule string) { c.sink.Errorf(code, at, "'%s' cannot be a base here: %s", t, rule) }
	switch {
	case t.HasError():
	case t.IsExistential():
		for _, iface := range interfacesIn(t) {
			c.addInterface(e, iface, at)
		}
	case isAbstract(t) && e.Kind != types.EnumDecl:
		report(diag.InvalidTypeForInheritance, "it depends on a generic parameter")
	case e.Kind == types.InterfaceDecl:
		report(diag.BaseOfInterfaceMustBeInterface, "an interface inherits only interfaces")
	case e.Kind == types.ExtensionDecl:
		report(diag.BaseOfExtensionMustBeInterface, "an extension adds only interfaces")
	case e.Kind == types.EnumDecl && !isFirst:
		report(diag.TagTypeMustBeListedFirst, "an enum's tag type comes first")
	case e.Kind == types.EnumDecl && (t.Kind != types.Scalar || t.Scalar.IsFloat()):
		report(diag.InvalidEnumTagType, "an enum's tag type is an integer or bool")
	case e.Kind == types.EnumDecl:
		e.typ = t
	case e.Kind == types.ClassDecl && !isDeclared(t, types.ClassDecl):
		report(diag.BaseOfClassMustBeClassOrInterface, "a class inherits a class or interfaces")
	case e.Kind == types.ClassDecl && !isFirst:
		report(diag.BaseClassMustBeListedFirst, "a base class comes first")
	case e.Kind == types.ClassDecl:
		c.sink.Errorf(diag.Unsupported, at, "inheriting from the class '%s' is not supported", t).
			Helpf("hold one in a field, and put what the two share in an interface")
	case e.Kind == types.StructDecl && (!isDeclared(t, types.StructDecl) || e.file.version >= syntax.Version2026):
		report(diag.BaseOfStructMustBeInterface, "a struct inherits only interfaces")
	case !isFirst:
		report(diag.BaseStructMustBeListedFirst, "a base struct comes first")
	default:
		c.addBaseStruct(e, t, at)
	}
}

// interfacesIn lists the parts of an existential type.
func interfacesIn(t *types.Type) []*types.Type {
	if t.Kind == types.Conjunction {
		return t.Args
	}
	return []*types.Type{t}
}

// canInherit resolves the bases of a base, and reports a cycle or a sealed declaration.
func (c *Checker) canInherit(e, parent *entity, at source.Span) bool {
	if c.resolveBases(parent); parent.aggregate.basesState == resolving {
		c.sink.Errorf(diag.CyclicReferenceInInheritance, at, "'%s' inherits from itself", parent.Name)
		return false
	}
	if parent.file.module == e.file.module {
		return true
	}
	if parent.attribute("sealed") != nil {
		c.sink.Errorf(diag.CannotInheritFromExplicitlySealedDeclarationInAnotherModule, at, "'%s' is sealed, so only its own module can inherit it", parent.Name)
	} else if parent.Kind != types.InterfaceDecl && parent.attribute("open") == nil {
		c.sink.Errorf(diag.CannotInheritFromImplicitlySealedDeclarationInAnotherModule, at, "'%s' is not [open], so only its own module can inherit it", parent.Name)
	}
	return true
}

func (c *Checker) addBaseStruct(e *entity, t *types.Type, at source.Span) {
	parent := c.entityOf(t.Decl)
	if !c.canInherit(e, parent, at) {
		return
	}
	if e.Kind == types.StructDecl {
		c.sink.Warnf(diag.InheritanceUnstable, at, "struct inheritance is removed in Slang 2026").Helpf("hold '%s' in a field instead", t)
	}
	e.aggregate.baseStruct = t
	c.inheritInterfaces(e, parent, t.Args, at)
}

func (c *Checker) addInterface(e *entity, iface *types.Type, at source.Span) {
	parent := c.entityOf(iface.Decl)
	if !c.canInherit(e, parent, at) {
		return
	}
	e.aggregate.bases = append(e.aggregate.bases, base{iface, at})
	e.aggregate.provides = addProvided(e.aggregate.provides, provided{base{iface, at}, 1})
	c.inheritInterfaces(e, parent, withThis(iface, c.selfType(e)), at)
}

func (c *Checker) inheritInterfaces(e, parent *entity, args []*types.Type, at source.Span) {
	a := e.aggregate
	if len(a.provides)+len(parent.aggregate.provides) > maxProvided {
		c.sink.Errorf(diag.LimitExceeded, at, "a type can inherit at most %d interfaces", maxProvided)
		return
	}
	// Only what was there before can repeat, which keeps a long chain of single inheritance cheap.
	before := len(a.provides)
	for _, p := range parent.aggregate.provides {
		inherited := provided{base{c.table.Apply(p.iface, args), at}, p.depth + 1}
		if i := indexProvided(a.provides[:before], inherited.iface); i < 0 {
			a.provides = append(a.provides, inherited)
		}
	}
}

func indexProvided(list []provided, iface *types.Type) int {
	return slices.IndexFunc(list, func(p provided) bool { return p.iface == iface })
}

func addProvided(list []provided, p provided) []provided {
	i := indexProvided(list, p.iface)
	if i < 0 {
		return append(list, p)
	}
	if p.depth < list[i].depth {
		list[i] = p
	}
	return list
}
