package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// construct checks `T(args)`, `new T(args)` and a cast.
func (c *Checker) construct(t *types.Type, args []*operand, site callSite) *operand {
	if t.HasError() || anyBad(args) {
		return c.bad(site.at)
	}
	isClass := t.IsClass()
	if len(args) == 1 && args[0].mode == valueOperand && !site.isNew && (isClass || !c.declaresInitFrom(t, args[0])) {
		x := c.value(args[0])
		switch done := c.coerceBuiltin(x, t, true); {
		case !done.ok():
		case isConstant(done.expr):
			return c.valueOf(c.constantPlace(done.expr, site.at, "").expr) // with the span of the whole cast
		case c.isDerivedFrom(x.typ, t):
			return c.partOf(x, done.expr)
		default:
			return c.valueOf(done.expr)
		}
	}
	switch {
	case t.Kind == types.Named && c.endsUnsized(t) && !c.endsInResources(t):
		return c.errorf(diag.VarCannotBeUnsized, site.at, "'%s' ends in an array of unknown length, so no value of it can be made", t)
	case site.isNew && !isClass:
		return c.errorf(diag.NewCanOnlyBeUsedToInitializeAClass, site.at, "'new' makes an object of a class, and '%s' is not one", t)
	case isClass && !site.isNew:
		return c.errorf(diag.ClassCanOnlyBeInitializedWithNew, site.at, "an object of the class '%s' is made with 'new'", t)
	case isClass:
		made := c.initialize(t, args, site)
		return c.valueOf(&typed.New{Node: node(made.typ, site.at), Init: made.expr})
	}
	if made := c.constructBuiltin(t, args, site.at); made != nil {
		return c.valueOf(made)
	}
	return c.initialize(t, args, site)
}

// declaresInitFrom reports a user's initializer that takes exactly one value of another type.
func (c *Checker) declaresInitFrom(t *types.Type, x *operand) bool {
	from := x.typ
	if t.Kind != types.Named || t == from || t.Decl.Is(types.Builtin) {
		return false
	}
	return slices.ContainsFunc(c.unfold(c.lookupMember(t, "__init", allMembers), []*operand{x}), func(m member) bool {
		params := c.signatureOf(m.entity).Params
		return len(params) == 1 && c.table.Apply(params[0].Type, m.outer) == from
	})
}

func (c *Checker) declaresInit(t *types.Type) bool {
	return t.Kind == types.Named && len(c.entityOf(t.Decl).byName["__init"]) > 0
}

// declaresPlainInit reports a user's initializer that is not generic. With one, `{}` must match an initializer too.
func (c *Checker) declaresPlainInit(t *types.Type) bool {
	return !t.Decl.Is(types.Builtin) && slices.ContainsFunc(c.entityOf(t.Decl).byName["__init"], func(e *entity) bool { return len(e.params) == 0 })
}

func (c *Checker) initializers(t *types.Type) []member {
	found := c.lookupMember(t, "__init", allMembers)
	if t.IsExistential() {
		return nil
	}
	if (isDeclared(t, types.StructDecl) || t.IsClass()) && !c.declaresInit(t) && c.lambdaOf(t) == nil {
		found = append(found, member{entity: c.memberwiseInit(c.entityOf(t.Decl)), outer: t.Args})
	}
	return found
}

// initialize calls one of a type's initializers. With no arguments, a type that declares none takes its default value.
func (c *Checker) initialize(t *types.Type, args []*operand, site callSite) *operand {
	callee := &operand{mode: membersOperand, at: site.at, members: c.initializers(t)}
	if len(args) == 0 && !c.declaresInit(t) && !slices.ContainsFunc(c.unfoldFor(callee.members, nil, true), func(m member) bool {
		return !m.Is(types.Synthesized) && c.signatureOf(m.entity).required == 0
	}) {
		return c.convert(&operand{mode: listOperand, at: site.at}, t)
	}
	if made := c.fromFirstPart(t, callee, args, site); made != nil {
		return c.valueOf(made)
	}
	declared := slices.ContainsFunc(callee.members, func(m member) bool { return !m.Is(types.Builtin) || t.Kind == types.Named || isAbstract(t) })
	if !declared && !slices.ContainsFunc(c.tryAll(callee, args, site), func(k *candidate) bool { return k.stage == applicable }) {
		if len(args) == 1 {
			return c.errorf(diag.TypeMismatch, site.at, "%s cannot be converted to '%s'", args[0].describe(), t)
		}
		return c.errorf(diag.NoApplicableOverloadForNameWithArgs, site.at, "'%s' cannot be made from %s", t, listOperands(args))
	}
	return c.callMembers(callee, args, site)
}

// fromFirstPart reads `S(x)` as `{ x }`, as slangc does for a plain struct with no initializer that takes x. It gives nil otherwise.
func (c *Checker) fromFirstPart(t *types.Type, initializers *operand, args []*operand, site callSite) typed.Expr {
	if len(args) != 1 || args[0].mode != valueOperand || !isDeclared(t, types.StructDecl) || t.Decl.Is(types.Builtin) {
		return nil
	}
	r := &listReader{c: c, list: &operand{mode: listOperand, at: site.at, elems: args}, rest: args}
	if !r.isAggregate(t) || slices.ContainsFunc(c.tryAll(initializers, args, site), func(k *candidate) bool { return k.stage == applicable }) {
		return nil
	}
	if made := r.parts(t); r.failure == nil && len(r.rest) == 0 {
		return made
	}
	return nil
}

// constructBuiltin builds a vector, matrix, tuple or array from its parts, or returns nil.
func (c *Checker) constructBuiltin(t *types.Type, args []*operand, at source.Span) typed.Expr {
	switch {
	case len(args) == 0:
	case t.Kind == types.Vector || t.Kind == types.Matrix:
		return c.constructShape(t, args, at)
	case t.Kind == types.Tuple, t.Kind == types.Array, len(args) == 1 && args[0].mode != valueOperand && t.Kind != types.Named:
		if len(args) == 1 && args[0].mode != valueOperand {
			if done := c.coerceBuiltin(args[0], t, true); done.ok() {
				return done.expr
			} else if isAbstract(t) {
				return nil // a list would come back here, to find an initializer
			}
		}
		return c.coerceList(&operand{mode: listOperand, at: at, elems: args}, t).expr
	}
	return nil
}

// elementCount is the number of scalars in a numeric type, or -1 if that is not known.
func elementCount(n numeric) int64 {
	count := int64(1)
	for _, size := range n.dims {
		if size.Kind != types.Const {
			return -1
		}
		count *= size.Int
	}
	if n.opaque != nil {
		return -1
	}
	return count
}

func (c *Checker) constructShape(t *types.Type, args []*operand, at source.Span) typed.Expr {
	whole, _ := c.numericOf(t)
	if t.Kind == types.Matrix && len(args) == 2 && args[0].mode == valueOperand && args[0].typ.Kind == types.Matrix {
		return c.appendRow(t, c.value(args[0]), args[1], at)
	}
	made := &typed.Make{Node: node(t, at)}
	var total int64
	for _, x := range args {
		if x.mode == listOperand && t.Kind == types.Matrix {
			x = c.convert(x, c.table.Of(types.Vector, t.Elem(), t.Args[2]))
		}
		if x.mode != valueOperand {
			return nil
		}
		x = c.untagged(c.contents(c.value(x)))
		n, ok := c.numericOf(x.typ)
		if x.typ == whole.elem {
			n, ok = numeric{elem: x.typ}, true
		}
		if !ok || elementCount(n) < 0 || len(n.dims) == 2 && len(args) > 1 {
			return nil
		}
		total += elementCount(n)
		part := c.convertNumeric(x.expr, c.shaped(n, whole.elem))
		if len(n.dims) == 2 {
			return c.flattenMatrix(c.valueOf(part), t, total == elementCount(whole))
		}
		made.Parts = append(made.Parts, part)
	}
	if total == elementCount(whole) {
		return made
	}
	if t.Kind == types.Vector && elementCount(whole) == 4 && total == 3 && len(args) == 2 {
		return c.legacyVector4(made)
	}
	return nil
}

// appendRow builds a matrix from one that lacks its last row, and that row. It gives nil for other shapes.
func (c *Checker) appendRow(t *types.Type, rows, last *operand, at source.Span) typed.Expr {
	if count := rows.typ.Args[1]; count.Kind != types.Const || c.table.Const(count.Int+1) != t.Args[1] || rows.typ.Args[2] != t.Args[2] {
		return nil
	}
	return c.bind(rows, func(rows *operand) typed.Expr {
		var parts []*operand
		for i := range rows.typ.Args[1].Int {
			parts = append(parts, c.element(rows, c.intLiteral(i, at), at))
		}
		return c.constructShape(t, append(parts, last), at)
	})
}

// flattenMatrix lists a matrix's elements as a vector, as in float4(float2x2).
func (c *Checker) flattenMatrix(matrix *operand, t *types.Type, fits bool) typed.Expr {
	if !fits || t.Kind != types.Vector {
		return nil
	}
	swizzle := &typed.Swizzle{Node: node(t, matrix.at), X: matrix.expr}
	for row := range int(matrix.typ.Args[1].Int) {
		for column := range int(matrix.typ.Args[2].Int) {
			swizzle.Components = append(swizzle.Components, 4*row+column)
		}
	}
	return swizzle
}

// legacyVector4 is float4(float2, float), in which the scalar fills two elements.
func (c *Checker) legacyVector4(made *typed.Make) typed.Expr {
	if c.file.version >= syntax.Version2026 {
		return c.errorf(diag.RemovedUsage, made.At, "'%s' needs 4 elements, and these are 3", made.T).expr
	}
	c.sink.Warnf(diag.DeprecatedUsage, made.At, "'%s' needs 4 elements and these are 3, so the scalar is repeated", made.T)
	for i, part := range made.Parts {
		made.Parts[i] = c.convertNumeric(part, c.table.Of(types.Vector, made.T.Elem(), c.table.Const(2)))
	}
	return made
}

// memberwiseInit returns the initializer of a type that declares none. It takes the fields that are as
// visible as the type, the inherited ones first, and any at the end may be left out.
func (c *Checker) memberwiseInit(e *entity) *entity {
	a := e.aggregate
	if a.memberwise != nil {
		return a.memberwise
	}
	defer c.leave(c.enter(e))
	init := c.newEntity(types.InitDecl, syntax.Ident{Text: "__init", At: e.Span}, e)
	init.Flags |= types.Synthesized
	init.visibility = c.visibilityOf(e)
	init.signature = &signature{}
	a.memberwise = init
	sig := init.signature
	sig.Result = c.selfType(e)
	if base := c.baseStruct(sig.Result); base != nil && !c.declaresInit(base) {
		for _, p := range c.memberwiseInit(c.entityOf(base.Decl)).signature.Params {
			sig.Params = append(sig.Params, typed.Param{Name: p.Name, Type: c.table.Apply(p.Type, base.Args)})
		}
	}
	for _, field := range a.fields {
		if c.isMemberwise(field) {
			sig.Params = append(sig.Params, typed.Param{Name: field.Name, Type: c.typeOf(field)})
		}
	}
	sig.isVariadic = slices.ContainsFunc(sig.Params, func(p typed.Param) bool { return p.Type.IsPack() })
	return init
}

func (c *Checker) isMemberwise(field *entity) bool {
	if field.parent.isCRecord() {
		return field.Name != "" && (!field.parent.isUnion() || field == field.parent.aggregate.fields[0])
	}
	hasValue := field.Is(types.Constant) && field.syntax.(*syntax.VarDecl).Init != nil
	return !hasValue && !skipsBitField(field) && (c.visibilityOf(field) >= c.visibilityOf(field.parent) || c.hasUniformFields(field.parent) && c.visibilityOf(field) > private)
}

// skipsBitField reports a bit field beside a struct's ordinary fields. As in slangc, only those are parameters of the initializer.
func skipsBitField(field *entity) bool {
	return isBitField(field) && field.parent.Kind == types.StructDecl && field.parent.aggregate.ordinaryFields > 0
}

func (c *Checker) hasUniformFields(e *entity) bool {
	a := e.aggregate
	if a.uniformState == unresolved {
		a.uniformState = resolved
		a.uniform = !slices.ContainsFunc(a.fields, func(f *entity) bool { return c.visibilityOf(f) != c.visibilityOf(a.fields[0]) })
	}
	return a.uniform
}

// memberwiseValue builds a struct from the arguments of its memberwise initializer; nil ones take their defaults.
func (c *Checker) memberwiseValue(t *types.Type, args []typed.Expr, at source.Span) typed.Expr {
	made := &typed.Make{Node: node(t, at)}
	if base := c.baseStruct(t); base != nil {
		var inherited typed.Expr
		if !c.declaresInit(base) {
			n := len(c.memberwiseInit(c.entityOf(base.Decl)).signature.Params)
			inherited, args = c.memberwiseValue(base, args[:n], at), args[n:]
		}
		made.Parts = append(made.Parts, inherited)
	}
	for _, field := range c.entityOf(t.Decl).aggregate.fields {
		var part typed.Expr
		if c.isMemberwise(field) {
			part, args = args[0], args[1:]
		}
		made.Parts = append(made.Parts, part)
	}
	return made
}

// inferConstructedType gives a generic struct the arguments that one of its initializers implies, as in Box(1).
func (c *Checker) inferConstructedType(callee *operand, args []*operand) *operand {
	m := callee.members[0]
	if m.Kind != types.StructDecl && m.Kind != types.ClassDecl {
		return callee
	}
	inits := m.byName["__init"]
	if inits == nil {
		inits = []*entity{c.memberwiseInit(m.entity)}
	}
	for _, init := range inits {
		k, in := &candidate{member: member{entity: init}, sig: c.signatureOf(init)}, c.newInference(m)
		if shares := c.shareArguments(k, in, args); shares != nil && len(init.params) == 0 {
			if c.inferFromArguments(in, k.sig, shares); in.solve() == nil {
				return c.typeOperand(c.typeNamed(m, in.args), callee.at)
			}
		}
	}
	return callee
}
