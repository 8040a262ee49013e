package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// checkRedeclarations reports names declared twice in one scope, and joins a function's declaration to its definition.
func (c *Checker) checkRedeclarations(decls []*entity) {
	type identity struct {
		parent *entity
		name   string
		// shape is nil for what cannot be overloaded.
		shape *types.Type
	}
	seen := map[identity]*entity{}
	for _, e := range decls {
		others := e.parent.byName[e.Name]
		if len(others) < 2 || e.Is(types.Transparent) {
			continue
		}
		plain, own := identity{parent: e.parent, name: e.Name}, identity{e.parent, e.Name, c.overloadShape(e)}
		first := seen[own]
		if other := seen[plain]; other != nil && (!other.isOverloadable() || !e.isOverloadable()) {
			first = other
		} else if others[0].Kind == types.NamespaceDecl && others[0].file.module == e.file.module {
			first = others[0]
		}
		if seen[plain] == nil {
			seen[plain] = e
		}
		if first == nil || c.redeclare(first, e) {
			seen[own] = e
		}
	}
}

// overloadShape is what tells overloads apart: generic parameters, constraints, parameter types and fixity.
func (c *Checker) overloadShape(e *entity) *types.Type {
	if !e.isOverloadable() {
		return nil
	}
	// Own generic parameters compare by position, so each stands for its place.
	args := c.table.Identity(&e.Decl)
	var parts []*types.Type
	for _, p := range e.params {
		args[p.Index] = c.placeParam(p)
		parts = append(parts, args[p.Index])
	}
	list := func(elems ...*types.Type) *types.Type {
		return c.table.Of(types.Tuple, c.table.Of(types.Pack, elems...))
	}
	for _, k := range c.ownConstraints(e) {
		right := c.table.Void
		if k.right != nil {
			right = k.right
		}
		parts = append(parts, list(c.table.Const(int64(k.kind)), c.table.Rename(k.left, args), c.table.Rename(right, args)))
	}
	for _, p := range c.signatureOf(e).Params {
		if p.Type.HasError() {
			return c.table.Param(&e.Decl)
		}
		t := c.table.Rename(p.Type, args)
		if isOutput(p.Mode) {
			t = c.table.Directed(t, types.InOut)
		}
		parts = append(parts, list(t))
	}
	if e.modifier("__postfix") != nil {
		parts = append(parts, c.table.None)
	}
	for _, name := range [...]string{"__target_intrinsic", "__specialized_for_target"} {
		if e.modifier(name) != nil {
			return c.table.Param(&e.Decl)
		}
	}
	return list(parts...)
}

// placeParam returns a stand-in that is the same for all generic parameters of one place and sort.
func (c *Checker) placeParam(p *entity) *types.Type {
	sort := c.table.Const(int64(p.Flags & types.IsPack))
	if p.Kind == types.ValueParamDecl {
		sort = c.table.Of(types.Array, c.typeOf(p), sort)
	}
	return c.table.Opened(sort, p.Index)
}

// redeclare handles a second declaration, and reports whether it takes the place of the first.
func (c *Checker) redeclare(first, second *entity) bool {
	note := func(d *diag.Diagnostic) { d.Notef(first.Span, "the first declaration is here") }
	forward := func(e *entity) bool {
		d, ok := e.syntax.(*syntax.AggregateDecl)
		return ok && !d.HasBody && d.Alias == nil || e.Is(types.Extern) && !e.Kind.IsCallable()
	}
	sink := c.config.Sink
	switch {
	case first.isType() == second.isType() && !first.isOverloadable() && !second.isOverloadable() && forward(first):
		c.supersede(first, second)
		return true
	case first.isType() == second.isType() && !first.isOverloadable() && !second.isOverloadable() && forward(second):
	case !first.Kind.IsCallable() || !second.Kind.IsCallable():
		note(sink.Errorf(diag.Redeclaration, second.Span, "'%s' is already declared", second.Name))
	case len(first.params) == 0 && c.signatureOf(first).Result != c.signatureOf(second).Result:
		note(sink.Errorf(diag.FunctionRedeclarationWithDifferentReturnType, second.Span, "'%s' is already declared with the result '%s'", second.Name, c.signatureOf(first).Result))
	case first.hasBody() && second.hasBody():
		note(sink.Errorf(diag.FunctionRedefinition, second.Span, "'%s' is already defined with these parameters", displayName(second)))
	case second.hasBody():
		c.supersede(first, second)
		c.inheritDefaults(first, second)
		if len(first.syntax.Head().Attributes) > 0 {
			second.diffFacts().prototype = first
		}
		return true
	}
	c.supersede(second, first)
	return false
}

// inheritDefaults lets a definition keep the default arguments that only its declaration gives.
func (c *Checker) inheritDefaults(declaration, definition *entity) {
	from, to := c.signatureOf(declaration), c.signatureOf(definition)
	if from.required >= to.required || len(declaration.params) > 0 {
		return
	}
	to.defaults = slices.Grow(to.defaults, len(to.Params))[:len(to.Params)]
	for i := from.required; i < to.required; i++ {
		to.defaults[i] = c.defaultArgument(declaration, i)
	}
	to.required = from.required
}
