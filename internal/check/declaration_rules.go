package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// checkEntity demands every fact about a declaration, and applies the rules that no use of it would.
func (c *Checker) checkEntity(e *entity) {
	defer c.stack.cut(c.stack.height)
	defer c.leave(c.enter(e))
	head := e.syntax.Head()
	c.checkModifiers(head.Modifiers, targetOf(e))
	c.checkAttributes(head.Attributes, targetOf(e))
	c.checkGenericParams(e)
	c.checkVisibility(e)
	c.checkDerivativeMember(e)
	c.checkForeign(e)
	switch {
	case e.aggregate != nil:
		c.checkAggregate(e)
	case e.Kind.IsCallable():
		c.checkCallable(e)
	case e.Kind == types.PropertyDecl, e.Kind == types.SubscriptDecl:
		c.checkProperty(e)
	case e.Kind == types.FieldDecl, e.Kind == types.GlobalDecl:
		c.checkVariable(e)
	case e.Kind == types.AliasDecl:
		c.checkAlias(e)
	case e.Kind == types.EnumCaseDecl:
		c.enumTag(e, e.Span)
	}
}

func (c *Checker) checkGenericParams(e *entity) {
	for i, p := range e.params {
		if p.Kind == types.ValueParamDecl {
			c.typeOf(p)
		}
		c.checkDefault(e, p)
		if i > 0 && e.params[i-1].Is(types.IsPack) && !p.Is(types.IsPack) {
			c.sink.Errorf(diag.PackParamMustBeLast, e.params[i-1].Span, "the pack '%s' must come after the other parameters", e.params[i-1].Name)
		}
		named := func(other *types.Decl) bool { return other.Name == p.Name }
		if first := slices.IndexFunc(e.Generics[:p.Index], named); first >= p.Index-i {
			c.sink.Errorf(diag.Redeclaration, p.Span, "there is already a generic parameter '%s'", p.Name)
		} else if first >= 0 && p.Kind == types.TypeParamDecl && e.Generics[first].Kind == types.TypeParamDecl {
			c.sink.Warnf(diag.GenericParamShadowsOuterGeneric, p.Span, "'%s' hides an outer generic parameter", p.Name).
				Notef(e.Generics[first].Span, "that is declared here")
		}
	}
}

// checkDefault requires a generic parameter's default to have the parameter's bounds.
func (c *Checker) checkDefault(e, p *entity) {
	given := c.defaultOf(p)
	if given == nil || !given.IsConcrete() {
		return
	}
	for _, k := range c.ownConstraints(e) {
		if k.kind == syntax.Conforms && !k.optional && k.left.Decl == &p.Decl && k.right.IsConcrete() {
			if _, f := c.holds(k, given, nil); f != nil {
				c.report(f, p.param.Default.Span())
			}
		}
	}
}

func (c *Checker) checkAlias(e *entity) {
	t := c.typeOf(e)
	for _, written := range basesSyntax(e) {
		if iface := c.resolveType(written); iface.IsExistential() && !t.HasError() && !c.conformsTo(t, iface) {
			c.sink.Errorf(diag.TypeArgumentDoesNotConformToInterface, written.Span(), "'%s' does not conform to '%s'", t, iface)
		}
	}
}

func (c *Checker) checkCallable(e *entity) {
	sig := c.signatureOf(e)
	for i, p := range sig.declared {
		if p != nil && !e.isAccessor() {
			if c.checkAttributes(p.Attributes, onParam); p.Default != nil {
				c.defaultArgument(e, i)
			}
			if t := sig.Params[i].Type; sig.Params[i].Mode == types.In && isDeclared(t, types.StructDecl) && c.endsUnsized(t) && c.holdings(t)&holdsResource == 0 {
				c.sink.Errorf(diag.ParamCannotBeUnsized, p.Name.At, "'%s' ends in an array of unknown length, so it cannot be passed by value", t)
			}
		}
	}
	switch {
	case e.attribute("DerivativeGroupQuad") != nil && e.attribute("DerivativeGroupLinear") != nil:
		c.sink.Errorf(diag.ConflictingDerivativeGroups, e.Span, "[DerivativeGroupQuad] conflicts with [DerivativeGroupLinear]")
	case e.attribute("mutating") != nil && e.attribute("nonmutating") != nil:
		c.sink.Errorf(diag.AttributeNotApplicable, e.Span, "[nonmutating] conflicts with [mutating]")
	case e.attribute("NoDiscard") != nil && sig.Result.Kind == types.Void:
		c.sink.Errorf(diag.NoDiscardOnVoidFunction, e.Span, "'%s' returns nothing, so [NoDiscard] has no meaning", e.Name)
	case e.Kind == types.DeinitDecl && (len(sig.Params)+len(e.params) > 0 || sig.Throws != nil || e.Is(types.Static)):
		c.sink.Errorf(diag.InvalidHookSignature, e.Span, "'__deinit' takes no parameters, is not static and cannot throw")
	case e.Kind == types.CopyDecl && !sig.hasError && (len(sig.Params) != 1 || sig.Params[0].Type != sig.Result || isOutput(sig.Params[0].Mode) || sig.Params[0].Mode == types.Consuming || len(e.params) > 0 || sig.Throws != nil):
		c.sink.Errorf(diag.InvalidHookSignature, e.Span, "'__copy' borrows one parameter of type '%s' and cannot throw", sig.Result)
	case (e.Kind == types.DeinitDecl || e.Kind == types.CopyDecl) && !e.hasBody():
		c.sink.Errorf(diag.InvalidHookSignature, e.Span, "'%s' needs a body", e.Name)
	case e.Is(types.Requirement) && e.Kind == types.InitDecl && e.hasBody():
		c.sink.Errorf(diag.NonMethodInterfaceRequirementCannotHaveBody, e.Span, "an initializer in an interface cannot have a body")
		return
	case e.Kind == types.InitDecl && len(sig.Params) == 0 && e.parent.Kind == types.ExtensionDecl && !e.Is(types.Builtin) && isDeclared(sig.Result, types.StructDecl):
		c.sink.Errorf(diag.InvalidMemberTypeInExtension, e.Span, "the initializer that takes no arguments belongs in the struct's own declaration")
	case hasUnsized(sig.Result):
		c.sink.Errorf(diag.VarCannotBeUnsized, e.Span, "a function cannot return an array of unknown length")
	}
	if c.checkDifferentiable(e); c.bodyOf(e) == nil {
		return
	}
	c.functions = append(c.functions, &e.Decl)
	if e.file.module == c.root && len(e.Generics) == 0 {
		c.roots = append(c.roots, &e.Decl)
	}
}

func (c *Checker) checkProperty(e *entity) {
	if c.signatureOf(e).Result.Kind == types.Void && e.Kind == types.PropertyDecl {
		c.sink.Errorf(diag.InvalidTypeVoid, e.Span, "'%s' cannot have type 'void'", e.Name)
	}
	for _, a := range e.members {
		if e.Is(types.Requirement) && a.hasBody() != e.members[0].hasBody() {
			c.sink.Errorf(diag.PartialInterfaceAccessorDefaultImplementation, e.members[0].Span, "either every accessor of '%s' has a default body, or none has", displayName(e))
		}
		c.checkEntity(a)
	}
}

func (c *Checker) checkVariable(e *entity) {
	d, t := e.syntax.(*syntax.VarDecl), c.typeOf(e)
	c.initializerOf(e, e.Span)
	c.bitWidth(e)
	if e.block != nil {
		c.checkEntity(e.block)
	}
	if e.Is(types.ShaderParameter) {
		c.checkFixedLayout(t, e.Span)
	}
	specialization := e.specialization()
	switch _, isScalar := c.scalarKind(t); {
	case t.HasError(), e.isCVariable():
	case d.Form == syntax.Borrow || d.Form == syntax.Inout:
		c.sink.Errorf(diag.DeclNotAllowed, e.Span, "a borrow can be declared only inside a function")
	case isBitField(e) && e.Kind == types.GlobalDecl && e.Is(types.Static):
		c.sink.Errorf(diag.ModifierNotAllowed, e.Span, "a bit field cannot be 'static'")
	case e.Is(types.Requirement) && !e.Is(types.Constant):
		c.sink.Errorf(diag.ValueRequirementMustBeCompileTimeConst, e.Span, "a value that an interface requires must be 'static const'")
	case e.Is(types.Requirement):
		if t.Kind == types.Scalar && !c.isIntegral(t) {
			c.sink.Errorf(diag.StaticConstRequirementMustBeIntOrBool, e.Span, "a scalar constant that an interface requires is an integer or bool, not '%s'", t)
		}
	case specialization != nil && !isScalar:
		c.sink.Errorf(diag.SpecializationConstantMustBeScalarOrEnum, specialization.Name.At, "a specialization constant is a scalar or an enum, not '%s'", t)
	case specialization != nil && e.Is(types.Static):
		c.sink.Errorf(diag.PushOrSpecializationConstantCannotBeStatic, e.Span, "a specialization constant cannot be 'static'")
	case specialization != nil && e.attribute("vk::push_constant") != nil:
		c.sink.Errorf(diag.PushAndSpecializationConstant, e.Span, "'%s' cannot be both a push constant and a specialization constant", e.Name)
	case e.Is(types.Static) && e.attribute("vk::push_constant") != nil:
		c.sink.Errorf(diag.PushOrSpecializationConstantCannotBeStatic, e.Span, "a push constant cannot be 'static'")
	case e.Is(types.GroupShared) && d.Init != nil:
		c.sink.Errorf(diag.CannotHaveInitializer, e.Span, "'%s' is groupshared, so it cannot have an initializer", e.Name)
	case t.Kind == types.Pointer && e.modifier("globallycoherent") != nil:
		c.sink.Errorf(diag.CoherentKeywordOnAPointer, e.Span, "a pointer cannot be 'globallycoherent'")
	case e.Kind == types.GlobalDecl && e.Is(types.Static) && e.Is(types.Constant) && d.Init == nil && !e.Is(types.Extern):
		c.sink.Errorf(diag.StaticConstVariableRequiresInitializer, e.Span, "the constant '%s' needs a value", e.Name)
	case e.Kind == types.GlobalDecl && e.Is(types.Extern|types.Exported) && e.Is(types.Static) != e.Is(types.Constant) && !e.Is(types.CLinkage):
		c.sink.Errorf(diag.ExternAndExportVarDeclMustBeConst, e.Span, "a variable that is 'extern' or 'export' must be both 'static' and 'const', or neither")
	case e.Is(types.ShaderParameter) && e.isPlainGLSLGlobal() && c.holdings(t)&holdsResource == 0:
		c.sink.Errorf(diag.Unsupported, e.Span, "after '#version', the variable '%s' must be marked 'static' or 'uniform'", e.Name).
			Helpf("slangc takes it as 'static'")
	case e.Is(types.ShaderParameter) && d.Init != nil && specialization == nil && (e.Is(types.Constant) || e.modifier("uniform") != nil):
		c.sink.Errorf(diag.ConstGlobalVarWithInitRequiresStatic, e.Span, "without 'static', '%s' is a shader parameter, which cannot have a value", e.Name).
			Helpf("write 'static const'")
	case e.Kind == types.GlobalDecl && e.Is(types.Static) && !e.Is(types.Constant|types.LocalStatic) && d.Init != nil && c.holdings(t)&holdsResource != 0:
		c.sink.Errorf(diag.GlobalVarCannotHaveOpaqueType, e.Span, "the variable '%s' cannot start out with a resource", e.Name).Helpf("write 'static const'")
	case e.Kind == types.FieldDecl && c.isCoreType(t, "Ref"):
		c.sink.Errorf(diag.ReferenceTypeAsStructField, e.Span, "a field cannot be a reference").Helpf("use a pointer")
	case e.Kind == types.FieldDecl && e.parent.Is(types.Exported) && c.isIncomplete(t):
		c.sink.Errorf(diag.CannotExportIncompleteType, e.parent.Span, "'%s' cannot be exported, because '%s' is not defined yet", e.parent.Name, t).
			Notef(e.Span, "this field has that type")
	case t.IsPack():
		c.sink.Errorf(diag.Unsupported, e.Span, "a field or global of a pack type is not supported").Helpf("hold it in a 'Tuple'")
	case e.Kind == types.FieldDecl && hasUnsized(t) && int(e.slot) != len(e.parent.aggregate.fields)-1:
		c.sink.Errorf(diag.UnsizedMemberMustAppearLast, e.Span, "an array of unknown length must be the last field")
	case c.needsStorage(e):
		c.globals = append(c.globals, &e.Decl)
		c.noteEffect()
	}
}

// needsStorage reports a variable that belongs in Program.Globals. Most constants do not, since each use has their value.
func (c *Checker) needsStorage(e *entity) bool {
	if e.Kind != types.GlobalDecl || len(e.Generics) > 0 || e.Is(types.LocalStatic|types.ShaderParameter|types.Builtin) {
		return false
	}
	return !e.Is(types.Constant) || !isInert(e.value) || e.Is(types.Exported) && !isConstant(e.value) || c.isDebugged() && e.file.module == c.root
}

// isIncomplete reports a struct, or an array of them, that waits for linking to define it.
func (c *Checker) isIncomplete(t *types.Type) bool {
	for t.Kind == types.Array {
		t = t.Elem()
	}
	return isDeclared(t, types.StructDecl) && t.Decl.Is(types.Extern) && len(c.entityOf(t.Decl).members) == 0
}

func (c *Checker) checkAggregate(e *entity) {
	c.resolveBases(e)
	c.scope = e.inside
	for _, u := range c.usingsIn(e) {
		c.resolveUsing(u)
	}
	c.checkRedeclarations(e.members)
	switch e.Kind {
	case types.InterfaceDecl:
		c.requirementsOn(e)
	case types.ExtensionDecl:
		c.checkExtension(e)
		c.checkConformances(e)
	case types.StructDecl:
		c.storedParams(e)
		fallthrough
	default:
		c.checkConformances(e)
	}
	if usage := e.attribute("__AttributeUsage"); usage != nil && (e.Kind != types.StructDecl || len(e.params) > 0) {
		c.sink.Errorf(diag.AttributeUsageAttributeMustBeOnNonGenericStruct, usage.Name.At, "an attribute is declared by a struct that is not generic")
	} else if usage != nil {
		c.attributeTargets(e)
	}
	if unscoped := e.attribute("UnscopedEnum"); unscoped != nil && e.syntax.(*syntax.AggregateDecl).EnumClass {
		c.sink.Errorf(diag.DuplicateModifier, unscoped.Name.At, "[UnscopedEnum] conflicts with 'enum class'")
	}
	c.checkCOM(e)
	if c.checkDynamic(e); e.attribute("raypayload") != nil {
		c.checkRayPayload(e)
	}
	for _, m := range e.members {
		c.checkEntity(m)
		if m.modifier("override") == nil {
			continue
		}
		if e.Kind == types.InterfaceDecl {
			c.sink.Errorf(diag.InterfaceRequirementCannotBeOverride, m.Span, "a requirement cannot be marked 'override'")
			continue
		}
		// A later extension may yet declare the conformance.
		c.postpone(func() {
			if !m.isWitness && c.sink.Errors() == 0 || !m.isWitness && len(c.provides(e)) > 0 {
				c.sink.Errorf(diag.OverrideModifierNotOverridingBaseDecl, m.Span, "'%s' is marked 'override', but meets no requirement", displayName(m))
			}
		})
	}
}

func (c *Checker) checkExtension(e *entity) {
	target := c.selfType(e)
	for _, p := range e.params {
		if c.defaultOf(p) != nil || target.HasError() {
			continue
		}
		isP := func(d *types.Decl) bool { return d == &p.Decl }
		if target.FindParam(isP) != nil {
			continue
		}
		if slices.ContainsFunc(c.ownConstraints(e), func(k constraint) bool {
			return k.right != nil && (k.right.FindParam(isP) != nil || k.kind == syntax.Equals && k.left.FindParam(isP) != nil)
		}) {
			c.sink.Warnf(diag.GenericParamInExtensionNotReferencedByTargetType, p.Span, "'%s' follows only from a constraint, not from the extended type", p.Name)
		} else {
			c.sink.Errorf(diag.UnreferencedGenericParamInExtension, p.Span, "nothing decides '%s': the extended type does not mention it", p.Name)
		}
	}
}
