package check

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// visibility is who may use a declaration. Zero means not yet worked out.
type visibility uint8

const (
	private visibility = iota + 1
	internal
	public
)

func (v visibility) String() string { return [...]string{"", "private", "internal", "public"}[v] }

func (e *entity) statedVisibility() visibility {
	for v := private; v <= public; v++ {
		if e.modifier(v.String()) != nil {
			return v
		}
	}
	return 0
}

func (c *Checker) visibilityOf(e *entity) visibility {
	if e.visibility != 0 {
		return e.visibility
	}
	v := e.statedVisibility()
	switch m := e.file.module; {
	case v != 0:
	case e.syntax == nil || e.Kind == types.ExtensionDecl || m.isLegacy:
		v = public
	case e.isAccessor(), e.Kind == types.EnumCaseDecl, e.parent.Kind == types.InterfaceDecl, e.parent.isCRecord():
		v = c.visibilityOf(e.parent)
	case e.file.version >= syntax.Version2026 && (e.parent.Kind == types.StructDecl || e.parent.Kind == types.ClassDecl):
		v = c.visibilityOf(e.parent)
	case m.publicByDefault && !e.parent.Kind.IsCallable():
		v = public
	default:
		v = internal
	}
	e.visibility = v
	return v
}

func (c *Checker) isVisible(e *entity) bool {
	if e.file == nil || c.file == nil {
		return true
	}
	switch c.visibilityOf(e) {
	case public:
		return true
	case internal:
		return e.file.module == c.file.module
	}
	owner := e.owner()
	if owner == nil || e.file.module != c.file.module {
		return e.file.module == c.file.module
	}
	for s := c.scope; s != nil; s = s.parent {
		if s.members != nil && (s.members == owner || headOf(c.selfType(s.members)) == headOf(c.selfType(owner))) {
			return true
		}
	}
	return false
}

// checkUse applies the rules for naming a declaration.
func (c *Checker) checkUse(e *entity, at source.Span) bool {
	if !c.isVisible(e) {
		what := ""
		if e.Kind == types.InitDecl {
			what = "this initializer of "
		}
		c.sink.Errorf(diag.DeclIsNotVisible, at, "%s'%s' is %s, so it cannot be used here", what, displayName(e), c.visibilityOf(e)).
			Notef(e.Span, "it is declared here")
		return false
	}
	if a := e.attribute("RemovedSince"); a != nil && len(a.Args) == 2 && int(c.file.version) >= c.smallConstant(e, a.Args[:1], 0) {
		advise(c.sink.Errorf(diag.RemovedUsage, at, "'%s' has been removed from this version of the language", displayName(e)), a)
		return false
	}
	if a := e.attribute("deprecated"); a != nil && len(a.Args) == 1 {
		advise(c.sink.Warnf(diag.DeprecatedUsage, at, "'%s' is deprecated", displayName(e)), a)
	}
	return true
}

// advise passes on the text that an attribute ends in.
func advise(d *diag.Diagnostic, a *syntax.Attribute) {
	if advice, ok := a.Args[len(a.Args)-1].(*syntax.StringLiteral); ok {
		d.Helpf("%s", advice.Value)
	}
}

// checkVisibility reports a declaration that shows more than its parent or its signature allows.
func (c *Checker) checkVisibility(e *entity) {
	v, owner := c.visibilityOf(e), e.owner()
	switch {
	case e.statedVisibility() == private && (owner == nil || owner.Kind == types.InterfaceDecl):
		c.sink.Errorf(diag.InvalidUseOfPrivateVisibility, e.Span, "only a member of a struct, class or extension can be 'private'")
		return
	case e.file.module.isLegacy || e.isAccessor() || e.parent.Kind.IsCallable():
		return
	case owner != nil && owner.Kind != types.ExtensionDecl && !e.isType() && v > c.visibilityOf(owner):
		c.sink.Errorf(diag.DeclCannotHaveHigherVisibility, e.Span, "'%s' cannot be %s, because '%s' is %s", e.Name, v, owner.Name, c.visibilityOf(owner))
		return
	}
	var shown *types.Type
	switch e.Kind {
	case types.FuncDecl, types.InitDecl, types.SubscriptDecl:
		if shown = c.typeOfSignature(c.signatureOf(e)); e.Kind == types.InitDecl {
			shown = shown.Args[2]
		}
	case types.FieldDecl, types.GlobalDecl, types.PropertyDecl, types.AliasDecl:
		shown = c.typeOf(e)
	default:
		return
	}
	if hidden := c.leastVisible(shown); hidden != nil && c.visibilityOf(hidden) < v {
		c.sink.Errorf(diag.UseOfLessVisibleType, e.Span, "'%s' is %s, but its type shows '%s', which is %s", displayName(e), v, hidden.Name, c.visibilityOf(hidden)).
			Notef(hidden.Span, "'%s' is declared here", hidden.Name)
	}
}

// leastVisible returns the least visible declaration in t, or nil if all are public.
func (c *Checker) leastVisible(t *types.Type) *entity {
	if known, ok := c.exposures[t]; ok || t.Decl == nil && len(t.Args) == 0 {
		return known
	}
	var least *entity
	consider := func(e *entity) {
		if e != nil && c.visibilityOf(e) < public && (least == nil || c.visibilityOf(e) < c.visibilityOf(least)) {
			least = e
		}
	}
	if t.Kind == types.Named || t.Kind == types.Interface {
		consider(c.entityOf(t.Decl))
	}
	for _, arg := range t.Args {
		consider(c.leastVisible(arg))
	}
	lazy.Put(&c.exposures, t, least)
	return least
}
