package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// constraint is a resolved syntax.Constraint. One on the elements of a pack has an Each on its left.
// An equality's sides are ordered: left is rewritten to right.
type constraint struct {
	kind        syntax.ConstraintKind
	optional    bool
	left, right *types.Type
	at          source.Span
}

// env is the constraints in force: those of one declaration, or of one `if (T is I)`, and those around it.
type env struct {
	parent      *env
	constraints []constraint
	// rewrites reports an equality here or in a parent.
	rewrites bool
	bounds   map[*types.Type][]provided
}

func newEnv(parent *env) *env {
	return &env{parent: parent, rewrites: parent != nil && parent.rewrites}
}

func (v *env) add(k constraint) {
	v.constraints = append(v.constraints, k)
	v.rewrites = v.rewrites || k.kind == syntax.Equals && !k.optional
}

// all visits the constraints in force, optional ones included.
func (v *env) all(yield func(constraint) bool) {
	for ; v != nil; v = v.parent {
		for _, k := range v.constraints {
			if !yield(k) {
				return
			}
		}
	}
}

// ownConstraints returns the constraints that e adds to those around it.
func (c *Checker) ownConstraints(e *entity) []constraint {
	if c.envOf(e); e.env == nil {
		return nil
	}
	return e.env.constraints
}

// envOf returns the constraints in force inside e. While they are being resolved, it has the earlier ones.
func (c *Checker) envOf(e *entity) *env {
	if e == nil {
		return nil
	} else if e.env != nil {
		return e.env
	}
	var generic *syntax.Generic
	if e.syntax != nil && e.Kind != types.AssociatedTypeDecl {
		generic = e.syntax.Head().Generic
	}
	outer := c.envOf(e.parent)
	if generic == nil && e.Kind != types.InterfaceDecl {
		return outer
	}
	if e.env != nil {
		return e.env
	}
	e.env = newEnv(outer)
	c.unsettled++
	saved := c.enter(e)
	if e.Kind == types.InterfaceDecl {
		e.env.parent = newEnv(outer)
		e.env.parent.add(constraint{kind: syntax.Conforms, left: c.selfType(e), right: c.interfaceType(e), at: e.Span})
	}
	if generic != nil {
		c.resolveConstraints(e, generic)
	}
	c.leave(saved)
	c.unsettled--
	return e.env
}

func (c *Checker) resolveConstraints(e *entity, generic *syntax.Generic) {
	for _, p := range e.params {
		if p.Kind == types.TypeParamDecl && p.param.Type != nil {
			k := constraint{kind: syntax.Conforms, left: c.subject(c.table.Param(&p.Decl)), at: p.param.Type.Span()}
			c.addConformance(k, p.param.Type, func(k constraint) {
				if later := k.right.FindParam(func(q *types.Decl) bool { return q.Parent == p.Parent && q.Index > p.Index }); later != nil {
					c.sink.Errorf(diag.ForwardReferenceInGenericConstraint, k.at, "'%s' is declared after '%s'", later.Name, p.Name).Helpf("swap them, or use a 'where' clause")
				}
				e.env.add(k)
			})
		}
	}
	for _, where := range generic.Where {
		c.resolveConstraint(where, e, e.env.add)
	}
}

// subject turns a pack, as the subject of a constraint, into each of its elements.
func (c *Checker) subject(t *types.Type) *types.Type {
	if !t.IsPack() {
		return t
	}
	each := c.table.Each(t)
	if each.Kind == types.PackQuery && types.PackOp(each.Int) == types.Keep {
		return each.Elem()
	}
	return each
}

func (c *Checker) addConformance(k constraint, bound syntax.Expr, add func(constraint)) {
	t := c.resolveType(bound)
	if t.HasError() {
		return
	}
	if !t.IsExistential() {
		d := c.sink.Errorf(diag.InvalidTypeForConstraint, bound.Span(), "'%s' is not an interface, so it cannot constrain a type", t)
		if t.Kind == types.Scalar {
			d.Helpf("a value parameter is declared as 'let %s : %s'", k.left, t)
		}
		return
	}
	for _, k.right = range interfacesIn(t) {
		add(k)
	}
}

func (c *Checker) resolveConstraint(d *syntax.Constraint, owner *entity, add func(constraint)) {
	k := constraint{kind: d.Kind, optional: d.Optional, at: d.At}
	switch d.Kind {
	case syntax.NonEmpty, syntax.CountIs:
		c.resolvePackConstraint(k, d, owner, add)
		return
	case syntax.Converts, syntax.ConvertsImplicitly:
		k.left, k.right = c.resolveType(d.Left), c.resolveType(d.Right)
		add(k)
		return
	}
	if k.left = c.subject(c.resolveType(d.Left)); k.left.HasError() {
		return
	}
	if d.Kind == syntax.Conforms {
		if k.left.IsConcrete() && !mentionsGeneric(d.Left, owner) {
			c.sink.Errorf(diag.InvalidConstraintSubType, d.Left.Span(), "'%s' does not depend on a generic parameter, so it cannot be constrained", k.left)
			return
		}
		c.addConformance(k, d.Right, add)
		return
	}
	switch k.right = c.subject(c.resolveType(d.Right)); {
	case k.right.HasError():
	case k.right.IsExistential():
		c.sink.Errorf(diag.InvalidEqualityConstraintSupType, d.Right.Span(), "a type cannot be required to equal the interface '%s'", k.right).
			Helpf("use ':' to require conformance")
	case k.left.IsConcrete() && k.right.IsConcrete() && !mentionsGeneric(d.Left, owner) && !mentionsGeneric(d.Right, owner):
		c.sink.Errorf(diag.NoValidEqualityConstraintSubType, d.At, "neither side of this constraint depends on a generic parameter")
	case k.left != k.right:
		k = c.oriented(k)
		if !isAbstract(k.right) && k.left.Kind == types.Param && k.right.FindParam(func(p *types.Decl) bool { return p == k.left.Decl }) != nil {
			c.sink.Errorf(diag.CyclicReference, d.At, "'%s' cannot equal '%s', which contains it", k.left, k.right)
			return
		}
		add(k)
	}
}

// mentionsGeneric tells a type that earlier constraints have made concrete from one written that way.
func mentionsGeneric(x syntax.Expr, owner *entity) bool {
	switch x := x.(type) {
	case *syntax.Name:
		return owner.Kind == types.InterfaceDecl || slices.ContainsFunc(owner.Generics, func(p *types.Decl) bool { return p.Name == x.Text })
	case *syntax.Member:
		return mentionsGeneric(x.X, owner)
	case *syntax.Apply:
		return slices.ContainsFunc(x.Args, func(arg syntax.Expr) bool { return mentionsGeneric(arg, owner) })
	}
	return false
}

// oriented returns an equality as it is to be in force.
func (c *Checker) oriented(k constraint) constraint {
	if rewritesBefore(k.right, k.left) {
		k.left, k.right = k.right, k.left
	}
	if k.left.Kind == types.Projection && k.left.Decl.Kind == types.AssociatedTypeDecl && isAbstract(k.right) {
		c.markRenamed(c.entityOf(k.left.Decl))
	}
	return k
}

// rewritesBefore orders the sides of an equality so that rewriting ends: abstract types give way to the rest,
// long paths to short ones, and later declarations to earlier ones.
func rewritesBefore(a, b *types.Type) bool {
	switch {
	case isAbstract(a) != isAbstract(b):
		return isAbstract(a)
	case a.Depth() != b.Depth():
		return a.Depth() > b.Depth()
	case a.Decl != nil && b.Decl != nil && a.Decl != b.Decl:
		return a.Decl.ID > b.Decl.ID
	case len(a.Args) > 0 && len(b.Args) > 0:
		return rewritesBefore(a.Args[len(a.Args)-1], b.Args[len(b.Args)-1])
	}
	return false
}

func (c *Checker) resolvePackConstraint(k constraint, d *syntax.Constraint, owner *entity, add func(constraint)) {
	notPack, foreign, optional := diag.InvalidNonEmptyPackConstraintTarget, diag.NonEmptyPackConstraintTargetMustBeFromCurrentGeneric, diag.OptionalNonEmptyPackConstraintIsInvalid
	if d.Kind == syntax.CountIs {
		notPack, foreign, optional = diag.InvalidVariadicPackCountConstraintTarget, diag.VariadicPackCountConstraintTargetMustBeFromCurrentGeneric, diag.OptionalVariadicPackCountConstraintIsInvalid
	}
	x := c.single(c.expr(d.Left))
	switch k.left = c.packOf(x); {
	case x.isBad():
	case k.left == nil || k.left.Kind != types.Param:
		c.sink.Errorf(notPack, x.at, "this constraint needs a generic pack parameter")
	case k.left.Decl.Parent != &owner.Decl:
		c.sink.Errorf(foreign, x.at, "'%s' is a parameter of an outer declaration, so it cannot be constrained here", k.left)
	case d.Optional:
		c.sink.Errorf(optional, d.At, "a constraint on the length of a pack cannot be optional")
	default:
		if d.Kind == syntax.CountIs {
			if c.try(func() { k.right = c.constantOf(d.Right, nil) }) != nil {
				c.sink.Errorf(diag.InvalidVariadicPackCountConstraintCount, d.Right.Span(), "the length of a pack must be a compile-time integer")
			}
		}
		add(k)
	}
}

// canon rewrites t by the equalities in force, so that equal types are one pointer again.
func (c *Checker) canon(t *types.Type) *types.Type {
	if t.IsConcrete() || c.env == nil || !c.env.rewrites {
		return t
	}
	var done map[*types.Type]*types.Type
	if t.IsDeep() {
		done = map[*types.Type]*types.Type{}
	}
	return c.rewrite(t, 0, done)
}

const maxRewrites = 64

func (c *Checker) rewrite(t *types.Type, steps int, done map[*types.Type]*types.Type) *types.Type {
	// A pattern must keep its Each, or it would lose its length.
	if t.IsConcrete() || t.Kind == types.Expand || steps > maxRewrites {
		return t
	}
	result := done[t]
	if result != nil {
		return result
	}
	if result = t; len(t.Args) > 0 {
		args := make([]*types.Type, len(t.Args))
		for i, a := range t.Args {
			args[i] = c.rewrite(a, steps, done)
		}
		result = c.table.Rebuild(t, args)
	}
	if other := c.equalTo(result); other != nil {
		result = c.rewrite(other, steps+1, done)
	}
	if done != nil {
		done[t] = result
	}
	return result
}

// equalTo returns what a where clause rewrites t to, or nil.
func (c *Checker) equalTo(t *types.Type) *types.Type {
	if c.env == nil || !c.env.rewrites || !isAbstract(t) {
		return nil
	}
	t = c.elementOfPack(t)
	for k := range c.env.all {
		if k.kind == syntax.Equals && !k.optional && k.left == t {
			return k.right
		}
	}
	return nil
}

// elementOfPack maps any one element of a pack parameter to the Each that constraints on the pack name.
func (c *Checker) elementOfPack(t *types.Type) *types.Type {
	isQuery := func(t *types.Type, a, b types.PackOp) bool {
		return t.Kind == types.PackQuery && (types.PackOp(t.Int) == a || types.PackOp(t.Int) == b)
	}
	if t.Kind != types.Each && !isQuery(t, types.First, types.Last) {
		return t
	}
	pack := t.Elem()
	for isQuery(pack, types.TrimFirst, types.TrimLast) {
		pack = pack.Elem()
	}
	return c.subject(pack)
}

// checkConstraint tests one constraint under generic arguments. The cost ranks candidates that all pass.
func (c *Checker) checkConstraint(k constraint, args []*types.Type) (cost int, f *failure) {
	if k.left.FirstEach() == nil {
		cost, f = c.holds(k, c.table.Apply(k.left, args), args)
	} else {
		for _, elem := range c.table.Apply(c.table.Expand(k.left), args).Elements() {
			if _, f = c.holds(k, c.subject(elem), args); f != nil {
				break
			}
		}
	}
	if f != nil && k.optional {
		return costFailedOptionalConstraint, nil
	}
	if f != nil {
		f.note = k.at
	}
	return cost, f
}

func (c *Checker) holds(k constraint, left *types.Type, args []*types.Type) (int, *failure) {
	var right *types.Type
	if left = c.canon(left); k.right != nil {
		right = c.canon(c.table.Apply(k.right, args))
	}
	if left.HasError() || right != nil && right.HasError() {
		return 0, nil
	}
	var nowhere source.Span
	switch k.kind {
	case syntax.Conforms:
		if found := c.conformanceTo(left, right); found != nil {
			return min(found.depth, costUnconstrainedParam-1), nil
		}
		if c.isOptionalBound(left, right) {
			return 0, fail(diag.RequiredConstraintIsNotChecked, nowhere, "'%s' only optionally conforms to '%s'; test it first with 'if (%[1]s is %[2]s)'", left, right)
		}
		if left.Kind == types.Func {
			return 0, fail(diag.TypeArgumentDoesNotConformToInterface, nowhere, "a function does not conform to '%s'; pass a lambda that calls it", right)
		}
		return 0, fail(diag.TypeArgumentDoesNotConformToInterface, nowhere, "'%s' does not conform to '%s'", left, right)
	case syntax.Equals:
		if left != right {
			return 0, fail(diag.GenericArgumentDoesNotSatisfyConstraint, nowhere, "'%s' must be '%s' here, but is '%s'", k.left, right, left)
		}
	case syntax.NonEmpty:
		if !c.isNonEmpty(left) {
			if left.IsFixedPack() {
				return 0, fail(diag.EmptyPackDoesNotSatisfyNonEmptyConstraint, nowhere, "the pack '%s' needs at least one element", k.left)
			}
			return 0, fail(diag.EmptyPackDoesNotSatisfyNonEmptyConstraint, nowhere, "the pack '%s' may be empty", left)
		}
	case syntax.CountIs:
		if count := c.table.Query(types.Count, left); count != right && !c.assumes(syntax.CountIs, left, right) {
			if count.Kind != types.Const || right.Kind != types.Const {
				return 0, fail(diag.VariadicPackCountProofUnavailable, nowhere, "nothing here says that '%s' is %s", count, right)
			}
			return 0, fail(diag.VariadicPackCountDoesNotMatch, nowhere, "expected %s elements in the pack, found %s", right, count)
		}
	default:
		x := c.placeholder(right)
		if c.coerce(x, left, k.kind == syntax.Converts).ok() {
			return 0, nil
		}
		if k.kind == syntax.ConvertsImplicitly && c.coerce(x, left, true).ok() {
			return 0, fail(diag.ImplicitTypeCoerceConstraintWithNonImplicitConversion, nowhere, "'%s' converts to '%s' only explicitly", right, left)
		}
		return 0, fail(diag.TypeCoerceConstraintMissingConversion, nowhere, "'%s' does not convert to '%s'", right, left)
	}
	return 0, nil
}

// assumes reports a constraint in force; a nil right matches any.
func (c *Checker) assumes(kind syntax.ConstraintKind, left, right *types.Type) bool {
	for k := range c.env.all {
		if k.kind == kind && !k.optional && k.left == left && (right == nil || k.right == right) {
			return true
		}
	}
	return false
}

func (c *Checker) isNonEmpty(pack *types.Type) bool {
	pack = pack.Untupled()
	if empty, known := pack.IsEmptyPack(); known {
		return !empty
	}
	if pack.Kind == types.Expand && pack.Elem().FirstEach() != nil {
		return c.isNonEmpty(pack.Elem().FirstEach().Elem())
	}
	return c.assumes(syntax.NonEmpty, pack, nil)
}

// optionalBounds lists what `where optional` says that t may conform to.
func (c *Checker) optionalBounds(t *types.Type) []provided {
	var bounds interfaceList[provided]
	for k := range c.env.all {
		if k.optional && k.kind == syntax.Conforms && k.left == t {
			c.addBound(&bounds, t, k.right)
		}
	}
	return bounds.entries
}

func (c *Checker) isOptionalBound(t, iface *types.Type) bool {
	return c.hasBound(c.optionalBounds(t), t, iface)
}
