package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// Annotations implements typed.Shaders.
func (c *Checker) Annotations(d types.Ref) *typed.Annotations {
	if known := c.annotations[d]; known != nil {
		return known
	}
	e := c.entityOf(d.Decl)
	if e.syntax == nil {
		return &typed.Annotations{Span: e.Span, Modifiers: c.inheritedOrder(e)}
	}
	defer c.leave(c.enter(e))
	var semantics []syntax.Semantic
	var written syntax.Expr
	switch s := e.syntax.(type) {
	case *syntax.VarDecl:
		semantics, written = s.Semantics, s.Type
	case *syntax.FuncDecl:
		semantics, written = s.Semantics, s.Result
	}
	result := c.annotate(e.syntax.Head(), semantics, written, d.Args())
	result.Modifiers = c.appendModifiersOf(result.Modifiers, e, written)
	lazy.Put(&c.annotations, d, result)
	return result
}

// ParamAnnotations implements typed.Shaders.
func (c *Checker) ParamAnnotations(callable types.Ref) []*typed.Annotations {
	e := c.entityOf(callable.Decl)
	sig := c.signatureOf(e)
	defer c.leave(c.enter(e))
	list := make([]*typed.Annotations, len(sig.Params))
	for i := range list {
		if list[i] = (&typed.Annotations{Span: e.Span}); i < len(sig.declared) && sig.declared[i] != nil {
			p := sig.declared[i]
			list[i] = c.annotate(&p.DeclHead, p.Semantics, p.Type, callable.Args())
			list[i].Modifiers = c.appendTypeModifiers(list[i].Modifiers, p.Type)
		}
	}
	return list
}

func (c *Checker) annotate(head *syntax.DeclHead, semantics []syntax.Semantic, written syntax.Expr, generics []*types.Type) *typed.Annotations {
	result := &typed.Annotations{Span: head.Name.At}
	_, isArray := written.(*syntax.Index)
	for _, m := range head.Modifiers {
		// As in slangc, the order of an array's matrices can be stated only in the type of its elements.
		if !isArray || !isMatrixOrder(m.Name.Text) {
			result.Modifiers = append(result.Modifiers, m.Name.Text)
		}
	}
	for _, a := range head.Attributes {
		if attribute, ok := c.resolveAttribute(a, generics); ok {
			result.Attributes = append(result.Attributes, attribute)
		}
	}
	for _, s := range semantics {
		result.Semantics = append(result.Semantics, typed.Attribute{Name: s.Name.Text, Span: s.Name.At, Args: wordsOf(s.Args)})
	}
	return result
}

// appendModifiersOf reads a declaration's type as it was resolved: in `typedef Foo Foo;` the first Foo is an outer one.
func (c *Checker) appendModifiersOf(list []string, e *entity, written syntax.Expr) []string {
	defer c.leave(c.enter(e))
	defer func(state progress) { e.typeState = state }(e.typeState)
	if !e.Kind.IsCallable() {
		e.typeState = resolving
	}
	return c.appendTypeModifiers(list, written)
}

// appendTypeModifiers adds those that a written type has, itself or in an alias, or as the element of an array or resource.
// They say how a declaration is stored, and are no part of the type of its value.
func (c *Checker) appendTypeModifiers(list []string, written syntax.Expr) []string {
	switch x := written.(type) {
	case *syntax.ModifiedType:
		for _, m := range x.Modifiers {
			list = append(list, m.Name.Text)
		}
		return c.appendTypeModifiers(list, x.Type)
	case *syntax.Paren:
		return c.appendTypeModifiers(list, x.X)
	case *syntax.Index:
		return c.appendTypeModifiers(list, x.X)
	case *syntax.Apply:
		switch generic := c.typeEntity(x.X); {
		case generic == nil || len(x.Args) == 0:
		case c.isCore(&generic.Decl, "matrix") && len(x.Args) == 4:
			if order := c.constantOf(x.Args[3], nil); order.Kind == types.Const && order.Int >= 1 && order.Int <= 2 {
				list = append(list, [...]string{1: "row_major", 2: "column_major"}[order.Int])
			}
		case generic.Is(types.Builtin):
			return c.appendTypeModifiers(list, x.Args[0])
		default:
			return c.appendTypeModifiers(list, x.X)
		}
	case *syntax.Name, *syntax.Member:
		if e := c.typeEntity(x); e != nil && !e.Is(types.Builtin) {
			if alias, ok := e.syntax.(*syntax.AliasDecl); ok && !c.typeOf(e).HasError() {
				modifiers, known := c.aliasModifiers[e]
				if !known {
					modifiers = c.appendModifiersOf(nil, e, alias.Type)
					lazy.Put(&c.aliasModifiers, e, modifiers)
				}
				return append(list, modifiers...)
			}
		}
	}
	return list
}

// typeEntity returns the declaration that the name of a type finds, or nil.
func (c *Checker) typeEntity(name syntax.Expr) *entity {
	var found []member
	switch x := name.(type) {
	case *syntax.Name:
		found = c.lookup(x.Text, c.scope).members
	case *syntax.Member:
		if outer := c.single(c.expr(x.X)); outer.mode == namespaceOperand {
			found = c.lookupInNamespace(outer.namespace, x.Name.Text)
		} else if outer.mode == typeOperand {
			found = c.lookupMember(outer.typ, x.Name.Text, allMembers)
		}
	}
	if i := slices.IndexFunc(found, member.isType); i >= 0 {
		return found[i].entity
	}
	return nil
}

func isMatrixOrder(modifier string) bool {
	return modifier == "row_major" || modifier == "column_major"
}

// checkArgumentOrder reports a matrix order in an argument of the program's own generic type, where it would be lost.
func (c *Checker) checkArgumentOrder(generic *entity, args []syntax.Expr) {
	if c.config.Target.Target == shader.Host || generic.Is(types.Builtin) || c.body != nil {
		return
	}
	other := "row_major"
	if c.config.Target.RowMajor {
		other = "column_major"
	}
	c.postpone(func() {
		for _, arg := range args {
			var modifiers []string
			if c.try(func() { modifiers = c.appendTypeModifiers(nil, arg) }); slices.Contains(modifiers, other) {
				c.sink.Errorf(diag.Unsupported, arg.Span(), "'%s' is not supported in an argument of '%s'", other, generic.Name).
					Helpf("wrap the matrix in a struct, and state the order on its field")
			}
		}
	})
}
