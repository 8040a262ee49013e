package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// checkPlacement reports a declaration that its parent cannot hold.
func (c *Checker) checkPlacement(d syntax.Decl, kind types.DeclKind, parent *entity) bool {
	switch name := d.Head().Name; kind {
	case types.InitDecl, types.SubscriptDecl, types.DeinitDecl, types.CopyDecl:
	default:
		if slices.Contains([]string{"__init", "__subscript", "__deinit", "__copy"}, name.Text) {
			c.sink.Errorf(diag.DeclNotAllowed, name.At, "'%s' is a keyword, so nothing else can have that name", name.Text)
			return false
		}
	}
	allowed := true
	switch kind {
	case types.StructDecl, types.AliasDecl:
		allowed = parent.Kind != types.InterfaceDecl
	case types.ClassDecl, types.EnumDecl, types.InterfaceDecl:
		allowed = parent.Kind != types.InterfaceDecl && !parent.Kind.IsCallable()
	case types.ExtensionDecl:
		allowed = parent.Kind == types.NamespaceDecl
	case types.AssociatedTypeDecl:
		allowed = parent.Kind == types.InterfaceDecl
	case types.InitDecl, types.SubscriptDecl:
		allowed = parent.aggregate != nil
	case types.FuncDecl, types.PropertyDecl:
		allowed = !parent.Kind.IsCallable()
	case types.DeinitDecl, types.CopyDecl:
		if parent.Kind == types.ClassDecl && kind == types.CopyDecl {
			c.sink.Errorf(diag.MisplacedHook, d.Head().Name.At, "a class has no '__copy': copying a reference shares the object")
			return false
		}
		if parent.Kind != types.StructDecl && parent.Kind != types.ClassDecl {
			c.sink.Errorf(diag.MisplacedHook, d.Head().Name.At, "'%s' belongs in the declaration of the type itself", d.Head().Name.Text)
			return false
		}
	case types.FieldDecl:
		if parent.Kind == types.InterfaceDecl {
			c.sink.Errorf(diag.ValueRequirementMustBeCompileTimeConst, d.Head().Name.At, "a value that an interface requires must be 'static const'").
				Helpf("declare a property to require a value of each instance")
			return false
		}
		if parent.Kind == types.ExtensionDecl && findModifier(d.Head().Modifiers, "extern") == nil {
			c.sink.Errorf(diag.DeclNotAllowedInContext, d.Head().Name.At, "an extension cannot add the field '%s'", d.Head().Name.Text)
			return false
		}
	}
	if !allowed {
		c.misplaced(d, "this "+(&entity{Decl: types.Decl{Kind: kind}}).describe(), parent)
	}
	// A misplaced type is declared even so, or every use of it would be an error too.
	return allowed || kind <= types.InterfaceDecl && parent.Kind != types.InterfaceDecl
}

func (c *Checker) misplaced(d syntax.Decl, what string, parent *entity) {
	at := d.Head().Name.At
	if at.Start == 0 {
		at = d.Span()
	}
	where := "in " + withArticle(parent.describe())
	if parent.Kind == types.NamespaceDecl {
		where = "outside a type"
	}
	c.sink.Errorf(diag.DeclNotAllowed, at, "%s cannot be declared %s", what, where)
}
