package check

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// inference solves the generic arguments of one use of a declaration. Matching goes one way: only the
// declaration's side of an equation has unknowns, so a recursive call needs no renaming.
type inference struct {
	c      *Checker
	entity *entity
	// args has a place for every generic parameter; nil is unknown.
	args []*types.Type
	// firm marks the own parameters that may no longer be widened to fit another argument.
	firm []bool
	// fallback holds what to use for an own parameter if nothing else decides it.
	fallback []*types.Type
	// exact forbids the conversions that a call's arguments are allowed.
	exact bool
	// matched holds the deep pairs that have been unified.
	matched  map[[2]*types.Type]bool
	conflict *failure
	cost     int
}

func (c *Checker) newInference(m member) *inference {
	n := len(m.outer) + len(m.params)
	in := &inference{c: c, entity: m.entity, args: make([]*types.Type, n), firm: make([]bool, n)}
	copy(in.args, m.outer)
	return in
}

// unknown returns the place in args of one of the entity's own parameters, else -1.
func (in *inference) unknown(t *types.Type) int {
	if t.Kind == types.Param && t.Decl.Parent == &in.entity.Decl && t.Decl.Index < len(in.args) {
		return t.Decl.Index
	}
	return -1
}

// isOpen reports whether t mentions a parameter that has no argument yet.
func (in *inference) isOpen(t *types.Type) bool {
	return t.FindParam(func(p *types.Decl) bool {
		return p.Parent == &in.entity.Decl && p.Index < len(in.args) && in.args[p.Index] == nil
	}) != nil
}

// bindExplicit takes written arguments. Packs share those left over equally.
func (in *inference) bindExplicit(written []*operand) *failure {
	params := in.entity.params
	if len(written) > 0 && written[0].mode == typeOperand && in.isShapeFunction() {
		// slangc declares these once for each shape, so `min<float, 3>` names only the element type.
		in.args[params[0].Index] = written[0].typ
		return nil
	}
	for i, p := range params {
		if len(written) == 0 {
			return nil
		}
		count := 1
		if p.Is(types.IsPack) {
			if count = len(written) / (len(params) - i); len(written)%(len(params)-i) != 0 {
				return fail(diag.CannotSpecializeGeneric, source.Span{}, "%d arguments cannot be shared equally between %d packs", len(written), len(params)-i)
			}
		}
		elems := make([]*types.Type, count)
		for j, x := range written[:count] {
			var f *failure
			if elems[j], f = in.explicit(p, x); f != nil {
				return f
			}
		}
		written = written[count:]
		if in.args[p.Index], in.firm[p.Index] = elems[0], true; p.Is(types.IsPack) {
			in.args[p.Index] = in.c.table.Pack(elems...)
		}
	}
	if len(written) > 0 {
		return fail(diag.TooManyArguments, written[0].at, "too many generic arguments: '%s' takes %d", displayName(in.entity), len(params))
	}
	return nil
}

// isShapeFunction reports a built-in function that is generic over one scalar, vector or matrix.
func (in *inference) isShapeFunction() bool {
	e := in.entity
	return (e.parent == in.c.core.namespace || e.parent == in.c.glsl.namespace) && e.Kind == types.FuncDecl && len(e.params) == 1 && !strings.HasPrefix(e.Name, "__") &&
		slices.ContainsFunc(in.c.ownConstraints(e), func(k constraint) bool {
			return k.kind == syntax.Conforms && strings.HasSuffix(k.right.Decl.Name, "Shape")
		})
}

func (in *inference) explicit(p *entity, x *operand) (*types.Type, *failure) {
	c := in.c
	if x.typ != nil && x.typ.IsPack() && !p.Is(types.IsPack) {
		return nil, fail(diag.CannotSpecializeGeneric, x.at, "'%s' is one argument, not a pack", p.Name)
	}
	if p.Kind == types.TypeParamDecl {
		if x.mode != typeOperand {
			return nil, fail(diag.ExpectedAType, x.at, "expected a type for '%s', found %s", p.Name, x.describe())
		}
		return x.typ, nil
	}
	if x.mode != valueOperand {
		return nil, fail(diag.TypeMismatch, x.at, "expected a constant for '%s', found %s", p.Name, x.describe())
	}
	if x.typ.IsPack() {
		return c.constant(x, nil)
	}
	return c.constant(x, c.table.Apply(c.typeOf(p), in.args))
}

// unify learns what it can from pattern having to be t. If loose, t need only convert to it.
func (in *inference) unify(pattern, t *types.Type, loose bool) {
	if pattern.IsConcrete() || t.HasError() {
		return
	}
	if i := in.unknown(pattern); i >= 0 {
		in.bind(i, t, loose)
		return
	}
	if pattern.IsDeep() {
		if in.matched[[2]*types.Type{pattern, t}] {
			return
		}
		lazy.Put(&in.matched, [2]*types.Type{pattern, t}, true)
	}
	switch {
	case pattern.Kind == types.Pack:
		in.unifyPacks(pattern.Args, t.Elements(), loose)
	case pattern.Kind == types.Expand:
		in.unifyExpansion(pattern.Elem(), t, loose)
	case pattern.Kind == types.Cast:
		in.unify(pattern.Elem(), t, false)
	case pattern.Kind == types.Directed:
		t, _ = t.Undirected()
		in.unify(pattern.Elem(), t, false)
	case pattern.Kind >= types.Param:
		// Nothing follows from a projection or from arithmetic.
	case pattern.Kind == t.Kind && pattern.Decl == t.Decl && len(pattern.Args) == len(t.Args):
		convertsElements := pattern.Kind == types.Vector || pattern.Kind == types.Matrix || pattern.Kind == types.Optional || pattern.Kind == types.Func
		for i, arg := range pattern.Args {
			in.unify(arg, t.Args[i], loose && convertsElements && i == 0)
		}
	case loose:
		in.unifyConverted(pattern, t)
	}
}

// unifyConverted handles an argument of another form than its parameter.
func (in *inference) unifyConverted(pattern, t *types.Type) {
	c := in.c
	if isPointerLike(t) && pattern.Kind != types.Optional {
		in.unify(pattern, c.pointeeType(t), true)
		return
	}
	switch pattern.Kind {
	case types.Vector, types.Matrix:
		if n, ok := c.numericOf(t); ok && n.isScalar() {
			in.unify(pattern.Elem(), t, true)
			if i := in.unknown(pattern.Args[1]); i >= 0 && pattern.Kind == types.Vector {
				in.setFallback(i, c.table.Const(1))
			}
		}
	case types.Optional:
		if t.Kind != types.None {
			in.unify(pattern.Elem(), t, true)
		}
	case types.Interface, types.Conjunction:
		for _, iface := range interfacesIn(pattern) {
			in.unifyConformance(t, iface)
		}
	case types.Func:
		if l := c.lambdaOf(t); l != nil {
			in.unify(pattern, c.table.Apply(l.funcType, t.Args), true)
		}
	case types.Named:
		if base := c.baseStruct(t); base != nil {
			in.unify(pattern, base, true)
		}
	}
}

func (in *inference) setFallback(i int, t *types.Type) {
	if in.fallback == nil {
		in.fallback = make([]*types.Type, len(in.args))
	}
	in.fallback[i] = t
}

func (in *inference) unifyConformance(t, iface *types.Type) {
	if !in.isOpen(iface) {
		return
	}
	for _, k := range in.c.conformancesTo(t, iface.Decl).entries {
		trial := *in
		trial.args, trial.firm, trial.matched, trial.conflict = slices.Clone(in.args), slices.Clone(in.firm), nil, nil
		if trial.unify(iface, k.iface, false); trial.conflict == nil && (trial.isOpen(iface) || in.c.table.Apply(iface, trial.args) == k.iface) {
			in.args, in.firm = trial.args, trial.firm
			return
		}
	}
}

func (in *inference) bind(i int, t *types.Type, loose bool) {
	switch known := in.args[i]; {
	case loose && (t.Kind == types.None || t.Kind == types.NullPtr):
	case known == nil, !loose && !in.firm[i]:
		in.args[i], in.firm[i] = t, !loose
	case known == t, in.firm[i] && loose:
	case loose:
		if joined := in.c.join(known, t); joined != nil {
			in.args[i] = joined
			return
		}
		fallthrough
	default:
		if in.conflict == nil && in.c.canon(known) != in.c.canon(t) {
			in.conflict = fail(diag.GenericParameterUnificationConflict, source.Span{}, "'%s' would have to be both '%s' and '%s'", in.entity.Generics[i].Name, known, t)
		}
	}
}

// join returns the type that two deductions for one parameter both convert to, or nil.
func (c *Checker) join(a, b *types.Type) *types.Type {
	if a.IsPack() || b.IsPack() {
		return nil
	}
	return c.commonType(c.placeholder(a), c.placeholder(b))
}

// specialize returns a function at the generic arguments that are written for it, with defaults for the rest.
func (c *Checker) specialize(f member, written []*operand) (types.Ref, *failure) {
	in := c.newInference(f)
	problem := in.bindExplicit(written)
	if problem == nil {
		problem = in.solve()
	}
	if problem != nil {
		return types.Ref{}, problem
	}
	return c.table.Ref(&f.Decl, in.args), nil
}

// solve finishes after the arguments have been unified: constraints and defaults decide the rest.
func (in *inference) solve() *failure {
	if in.conflict != nil {
		return in.conflict
	}
	in.promote()
	for progress := true; progress && slices.Contains(in.args, nil); {
		progress = in.learnFromConstraints() || in.useOneDefault()
	}
	if missing := in.useDefaults(); missing != nil {
		return fail(diag.GenericParameterCouldNotBeInferred, source.Span{}, "the generic parameter '%s' of '%s' cannot be inferred", missing.Name, displayName(in.entity))
	}
	return in.verify()
}

func (in *inference) openCount() int {
	n := 0
	for _, arg := range in.args {
		if arg == nil {
			n++
		}
	}
	return n
}

func (in *inference) learnFromConstraints() bool {
	before := in.openCount()
	for _, k := range in.c.ownConstraints(in.entity) {
		if k.optional || k.right == nil || k.left.FirstEach() != nil {
			continue
		}
		leftOpen, rightOpen := in.isOpen(k.left), in.isOpen(k.right)
		switch {
		case leftOpen == rightOpen:
		case k.kind == syntax.Conforms && rightOpen:
			in.unifyConformance(in.c.table.Apply(k.left, in.args), k.right)
		case k.kind == syntax.Equals && rightOpen:
			in.unify(k.right, in.c.table.Apply(k.left, in.args), false)
		case k.kind == syntax.Equals:
			in.unify(k.left, in.c.table.Apply(k.right, in.args), false)
		}
	}
	return in.openCount() < before
}

func (in *inference) useOneDefault() bool {
	for _, p := range in.entity.params {
		if in.args[p.Index] != nil {
			continue
		}
		switch given := in.c.defaultOf(p); {
		case in.fallback != nil && in.fallback[p.Index] != nil:
			in.args[p.Index] = in.fallback[p.Index]
		case given != nil && !in.isOpen(given):
			in.c.dependOn(p.unlinked)
			in.args[p.Index] = in.c.table.Apply(given, in.args)
		case p.Is(types.IsPack):
			in.args[p.Index] = in.c.table.Pack()
		default:
			continue
		}
		return true
	}
	return false
}

// useDefaults returns the first parameter that is still without an argument.
func (in *inference) useDefaults() *entity {
	for progress := true; progress; {
		progress = in.useOneDefault()
	}
	for _, p := range in.entity.params {
		if in.args[p.Index] == nil {
			return p
		}
	}
	return nil
}

// promote changes the elements of an inferred numeric type to the nearest ones that its bounds allow, so that sqrt(2) works.
func (in *inference) promote() {
	if in.exact {
		return
	}
	c := in.c
	for _, k := range c.ownConstraints(in.entity) {
		i := in.unknown(k.left)
		if i < 0 || in.firm[i] || in.args[i] == nil || k.kind != syntax.Conforms || k.optional || !k.right.IsConcrete() {
			continue
		}
		for isPointerLike(in.args[i]) && c.conformanceTo(in.args[i], k.right) == nil {
			in.args[i] = c.pointeeType(in.args[i])
		}
		t := in.args[i]
		if !k.right.Decl.Is(types.Builtin) {
			continue
		}
		if isEnum(t) && c.conformanceTo(t, k.right) == nil {
			t = c.tagType(t)
			in.args[i] = t
		}
		n, ok := c.numericOf(t)
		if !ok || n.elem.Kind != types.Scalar || c.conformanceTo(t, k.right) != nil {
			continue
		}
		for _, wider := range [...]scalar.Kind{scalar.Int32, scalar.Int64, scalar.Float} {
			candidate := c.shaped(n, c.table.Scalar(wider))
			if candidate != nil && scalarCost(n.elem.Scalar, wider) < costGeneral && c.conformanceTo(candidate, k.right) != nil {
				in.args[i] = candidate
				break
			}
		}
	}
}

// verify tests the constraints, and adds up how loosely they fit.
func (in *inference) verify() *failure {
	constraints := in.c.ownConstraints(in.entity)
	for _, k := range constraints {
		cost, f := in.c.checkConstraint(k, in.args)
		if f != nil {
			return f
		}
		if k.optional {
			in.cost += cost
		}
	}
	for _, p := range in.entity.params {
		if p.Kind != types.TypeParamDecl {
			continue
		}
		cost := costUnconstrainedParam
		for _, k := range constraints {
			if in.unknown(k.left) == p.Index && !k.optional {
				fit, _ := in.c.checkConstraint(k, in.args)
				cost = min(cost, fit)
			}
		}
		in.cost += cost
	}
	return nil
}
