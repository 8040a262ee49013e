package check

import (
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

func (c *Checker) resolveBases(e *entity) {
	a := e.aggregate
	if a.basesState != unresolved {
		return
	}
	a.basesState = resolving
	c.unsettled++
	saved := c.enter(e)
	for i, expr := range basesSyntax(e) {
		c.addBase(e, c.resolveType(expr), expr.Span(), i == 0)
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
	case e.Kind == types.ClassDecl && !t.IsClass():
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
	// Each that lies too deep is cut off from its bases, and only the first is reported.
	a, steps := e.aggregate, parent.aggregate.height+1
	if a.height = max(a.height, steps); steps > maxProvided {
		if steps == maxProvided+1 {
			c.sink.Errorf(diag.LimitExceeded, at, "inheritance is more than %d levels deep", maxProvided)
		}
		return false
	}
	if c.hasTall = c.hasTall || a.isTall(); parent.file.module == e.file.module {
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
	e.aggregate.baseStruct, e.aggregate.baseStructAt = t, at
}

func (c *Checker) addInterface(e *entity, iface *types.Type, at source.Span) {
	parent := c.entityOf(iface.Decl)
	if !c.canInherit(e, parent, at) {
		return
	}
	e.aggregate.bases, e.aggregate.provides = append(e.aggregate.bases, base{iface, at}), nil
}
