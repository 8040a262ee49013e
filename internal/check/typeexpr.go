package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// resolveType checks an expression that must be a type.
func (c *Checker) resolveType(x syntax.Expr) *types.Type { return c.asType(c.expr(x)) }

func (c *Checker) asType(x *operand) *types.Type {
	switch x = c.single(x); x.mode {
	case typeOperand, badOperand:
		return x.typ
	case packOperand:
		elems := make([]*types.Type, len(x.elems))
		for i, elem := range x.elems {
			elems[i] = c.asType(elem)
		}
		return c.table.Pack(elems...)
	}
	c.sink.Errorf(diag.ExpectedAType, x.at, "expected a type, found %s", x.describe())
	return c.table.Error
}

func (c *Checker) arrayType(elem *types.Type, x *syntax.Index) *operand {
	length := c.table.Const(types.Unsized)
	switch {
	case len(x.Args) > 1:
		c.sink.Errorf(diag.MultiDimensionalArrayNotSupported, x.At, "an array has one length").Helpf("write each in its own brackets")
		return c.bad(x.At)
	case elem.Kind == types.Void:
		return c.errorf(diag.InvalidTypeVoid, x.At, "there is no array of 'void'")
	case len(x.Args) == 1:
		if length = c.lengthOf(x.Args[0]); length.Kind == types.Const && length.Int < 0 {
			return c.errorf(diag.InvalidArraySize, x.Args[0].Span(), "the length of an array cannot be negative, but is %d", length.Int)
		}
	}
	t := c.table.Of(types.Array, elem, length)
	c.checkContents(t, x.At)
	return c.typeOperand(t, x.At)
}

func (c *Checker) funcType(x *syntax.FuncType) *operand {
	params := make([]*types.Type, len(x.Params))
	for i, p := range x.Params {
		params[i] = c.resolveType(p)
	}
	return c.typeOperand(c.table.Of(types.Func, c.resolveType(x.Result), c.table.Void, c.table.Pack(params...)), x.At)
}

// modifiedType keeps a direction, which a function type's parameter has; the other modifiers are for Annotations.
func (c *Checker) modifiedType(x *syntax.ModifiedType) *operand {
	return c.typeOperand(c.table.Directed(c.resolveType(x.Type), modeOf(x.Modifiers)), x.At)
}

// apply checks `x<args>`. A function keeps its arguments until it is called, when the rest can be inferred.
func (c *Checker) apply(x *syntax.Apply) *operand {
	base, outer := c.expr(x.X), c.inConstant
	c.inConstant = true
	args := c.operands(x.Args)
	c.inConstant = outer
	if base.isBad() || anyBad(args) {
		return c.bad(x.At)
	}
	var generics []member
	if base.mode == membersOperand && !base.hasArguments {
		generics = slices.DeleteFunc(slices.Clone(base.members), func(m member) bool { return len(m.params) == 0 })
	}
	if len(generics) == 0 && len(args) == 0 {
		return base
	} else if len(generics) == 0 {
		return c.errorf(diag.ExpectedAGeneric, base.at, "%s takes no generic arguments", base.describe())
	}
	for i, arg := range args {
		if args[i] = c.single(arg); args[i].isBad() {
			return c.bad(x.At)
		}
	}
	if generics[0].isOverloadable() {
		return &operand{mode: membersOperand, at: x.At, members: generics, receiver: base.receiver, arguments: args, hasArguments: true}
	}
	generics = slices.DeleteFunc(generics, member.isOverloadable)
	if fitting := slices.DeleteFunc(slices.Clone(generics), func(m member) bool {
		return len(generics) > 1 && c.newInference(m).bindExplicit(args) != nil
	}); len(fitting) > 0 {
		generics = fitting
	}
	m, ok := c.bestMember(generics, base.at)
	if !ok {
		return c.bad(x.At)
	}
	// A matrix's order is how a declaration stores it, which Annotations tells. So nothing infers a parameter that stands for one.
	if c.isCore(&m.Decl, "matrix") && len(args) == 4 && args[3].mode == valueOperand {
		if order := c.compileTimeValue(args[3].expr); order != nil && order.Kind == types.Param && c.defaultOf(c.entityOf(order.Decl)) == nil {
			c.entityOf(order.Decl).defaultArg = c.table.Const(0)
			c.noteEffect()
		}
		args = args[:3]
	}
	c.checkArgumentOrder(m.entity, x.Args)
	return c.instantiate(m, args, true, x.At)
}

// instantiate gives a generic type its arguments.
func (c *Checker) instantiate(m member, args []*operand, written bool, at source.Span) *operand {
	in := c.newInference(m)
	if f := in.bindExplicit(args); f != nil {
		c.report(f, at).Notef(m.Span, "'%s' is declared here", m.Name)
		return c.bad(at)
	}
	missing := in.useDefaults()
	if !written && m.params[0].Is(types.IsPack) {
		missing = m.params[0]
	}
	if missing != nil {
		d := c.sink.Errorf(diag.GenericTypeNeedsArgs, at, "the generic %s '%s' needs arguments", m.describe(), m.Name)
		if written {
			d.Code, d.Message = diag.GenericArgumentListArityMismatch, "too few generic arguments for '"+m.Name+"'"
		}
		d.Notef(missing.Span, "nothing is given for '%s'", missing.Name)
		return c.bad(at)
	}
	verify := func() {
		if f := in.verify(); f != nil {
			c.report(f, at)
		}
	}
	if c.body == nil {
		c.postpone(verify)
	} else {
		verify()
	}
	t := c.typeNamed(m, in.args)
	if !c.checkShape(t, at) {
		return c.bad(at)
	}
	if t.Kind == types.Named && m.parent == c.core.namespace && !c.file.module.isBuiltin && !m.params[len(m.params)-1].Is(types.IsPack) && !slices.Contains(in.args, t) {
		t.Spell(&m.Decl, in.args[:max(len(args), 1)])
	}
	c.checkContents(t, at)
	return c.typeOperand(t, at)
}

// checkShape reports a vector, matrix or array that cannot exist.
func (c *Checker) checkShape(t *types.Type, at source.Span) bool {
	if t.Kind == types.Array && t.Args[1].Kind == types.Const && t.Args[1].Int < 0 && !t.IsUnsized() {
		c.sink.Errorf(diag.InvalidArraySize, at, "the length of an array cannot be negative")
		return false
	}
	if wrapsUnsized(t) {
		c.sink.Errorf(diag.VarCannotBeUnsized, at, "'%s' cannot hold an array of unknown length", t)
		return false
	}
	if t.Kind == types.Pointer && t.Elem().IsClass() {
		c.sink.Errorf(diag.CannotDefinePtrTypeToManagedResource, at, "there is no pointer to the class '%s', which is a reference already", t.Elem())
		return false
	}
	if t.Kind != types.Vector && t.Kind != types.Matrix || t.HasError() {
		return true
	}
	// An extension may be for a type that no value has, such as a vector of a marker type, or of no elements.
	if c.scope.generics != nil && c.scope.generics.Kind == types.ExtensionDecl {
		return true
	}
	if t.Kind == types.Vector && t.Elem().Kind == types.Vector {
		c.refuseMissing(at, t.String(), "vectors of vectors")
		return false
	}
	if elem := t.Elem(); elem.Kind != types.Scalar && !isAbstract(elem) {
		c.sink.Errorf(diag.VectorWithDisallowedElementTypeEncountered, at, "the elements of a vector or matrix are scalars, not '%s'", elem)
		return false
	}
	for _, size := range t.Args[1:] {
		if size.Kind == types.Const && (size.Int < 1 || size.Int > 4) {
			c.sink.Errorf(diag.VectorWithInvalidElementCountEncountered, at, "a vector or matrix has 1 to 4 elements each way, not %d", size.Int)
			return false
		}
	}
	return true
}

// conjunctionType checks `A & B` of interfaces.
func (c *Checker) conjunctionType(left, right *operand, at source.Span) *operand {
	var parts []*types.Type
	for _, x := range [...]*operand{left, right} {
		t := c.asType(x)
		if t.HasError() {
			return c.bad(at)
		}
		if !t.IsExistential() {
			return c.errorf(diag.InvalidTypeForConstraint, x.at, "'&' joins interfaces, and '%s' is not one", t)
		}
		parts = append(parts, interfacesIn(t)...)
	}
	return c.typeOperand(c.conjunction(parts), at)
}

// defaultOf returns a generic parameter's default argument, or nil.
func (c *Checker) defaultOf(p *entity) *types.Type {
	if p.param == nil || p.param.Default == nil || p.valueState != unresolved {
		return p.defaultArg
	}
	p.valueState = resolving
	defer c.leave(c.enter(p))
	if p.Kind == types.TypeParamDecl {
		p.defaultArg = c.resolveType(p.param.Default)
	} else {
		p.defaultArg = c.constantOf(p.param.Default, c.typeOf(p))
	}
	if later := p.defaultArg.FindParam(func(q *types.Decl) bool { return q.Parent == p.Parent && q.Index >= p.Index }); later != nil {
		c.sink.Errorf(diag.ForwardReferenceInGenericDefaultInitializer, p.param.Default.Span(), "the default of '%s' cannot use '%s', which is not declared before it", p.Name, later.Name)
		p.defaultArg = c.table.Error
	}
	p.valueState = resolved
	return p.defaultArg
}
