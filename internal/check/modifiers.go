package check

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// target is a set of places where a modifier or attribute may stand.
type target uint16

const (
	onLocal target = 1 << iota
	onParam
	onField
	onGlobal
	onFunction
	onProperty
	onStruct
	onInterface
	onEnum
	onOther
	onLoop
	onBranch
	onStatement // any other

	onVariable = onLocal | onParam | onField | onGlobal
	onType     = onStruct | onInterface | onEnum
	anywhere   = onStatement<<1 - 1
)

func targetOf(e *entity) target {
	switch e.Kind {
	case types.FieldDecl:
		return onField
	case types.GlobalDecl:
		return onGlobal
	case types.PropertyDecl, types.SubscriptDecl:
		return onProperty
	case types.StructDecl, types.ClassDecl:
		return onStruct
	case types.InterfaceDecl:
		return onInterface
	case types.EnumDecl:
		return onEnum
	}
	if e.Kind.IsCallable() {
		return onFunction
	}
	return onOther
}

// modifierRule says where a modifier may stand, and names the group of those that exclude each other.
func modifierRule(name string) (allowed target, group string) {
	switch name {
	case "public", "private", "internal":
		return anywhere &^ (onLocal | onParam), "visibility"
	case "out", "inout", "__ref", "__constref", "__consuming":
		if name == "out" {
			return onParam | onGlobal | onField, "direction"
		}
		return onParam, "direction"
	case "in":
		return onParam | onGlobal | onField, ""
	case "nointerpolation", "linear", "noperspective":
		return anywhere &^ (onLocal | onType), "interpolation"
	case "centroid", "sample":
		return anywhere &^ (onLocal | onType), ""
	case "row_major", "column_major":
		return anywhere, "matrix layout"
	case "static":
		return anywhere &^ onProperty, "storage"
	case "uniform":
		return anywhere &^ onLocal, "storage"
	case "const":
		return anywhere, name
	case "groupshared", "globallycoherent":
		return onVariable &^ onLocal, name
	case "override":
		return onFunction | onProperty, ""
	case "__prefix", "__postfix":
		return onFunction, "fixity"
	case "extern", "export", "__extern_cpp":
		return anywhere &^ onParam, name
	case "dyn":
		return onInterface | onVariable, ""
	}
	return anywhere, ""
}

func (c *Checker) checkModifiers(list []syntax.Modifier, where target) {
	for i, m := range list {
		allowed, group := modifierRule(m.Name.Text)
		if allowed&where == 0 {
			c.sink.Errorf(diag.ModifierNotAllowed, m.Name.At, "'%s' is not allowed on this declaration", m.Name.Text)
			continue
		}
		for _, earlier := range list[:i] {
			if _, other := modifierRule(earlier.Name.Text); group != "" && other == group {
				c.sink.Errorf(diag.DuplicateModifier, m.Name.At, "'%s' conflicts with '%s'", m.Name.Text, earlier.Name.Text)
			}
		}
	}
}

// applyModifiers sets the flags that a declaration's own text decides.
func (c *Checker) applyModifiers(e *entity) {
	head := e.syntax.Head()
	for _, m := range head.Modifiers {
		switch m.Name.Text {
		case "static", "__global", "groupshared":
			e.Flags |= types.Static
		case "const", "constexpr":
			e.Flags |= types.Constant
		case "export":
			e.Flags |= types.Exported
		case "extern":
			e.Flags |= types.Extern
		case "__extern_cpp":
			e.Flags |= types.CLinkage
		case "__intrinsic_op":
			if name, ok := onlyName(m.Args); ok && e.Is(types.Builtin) {
				e.Intrinsic = name
			}
		}
	}
	for _, a := range head.Attributes {
		switch a.Name.Text {
		case "ForceInline", "__unsafeForceInlineEarly":
			e.Flags |= types.ForceInline
		case "noinline":
			e.Flags |= types.NoInline
		case "__NonCopyableType":
			e.Flags |= types.NonCopyable
		case "__NonEscapable":
			e.Flags |= types.NonEscapable
		}
	}
	if d, ok := e.syntax.(*syntax.VarDecl); ok {
		// Nothing specializes a CPU program, so a specialization constant keeps its default.
		isValue := d.Form == syntax.Let || e.specialization() != nil
		if isValue {
			e.Flags |= types.Constant
		}
		if e.Kind == types.GlobalDecl && !e.Is(types.Static) && (!isValue || d.Init == nil) {
			e.Flags |= types.ShaderParameter
		}
	}
	if e.parent.Kind == types.InterfaceDecl {
		e.Flags |= types.Requirement
	}
}

// specialization returns the attribute that makes e a specialization constant, or nil.
func (e *entity) specialization() *syntax.Attribute {
	for _, name := range [...]string{"SpecializationConstant", "vk::specialization_constant", "vk::constant_id"} {
		if a := e.attribute(name); a != nil {
			return a
		}
	}
	return nil
}

func onlyName(args []syntax.Expr) (string, bool) {
	if len(args) == 1 {
		if name, ok := args[0].(*syntax.Name); ok {
			return name.Text, true
		}
	}
	return "", false
}

// attributeRule says where a built-in attribute may stand and how many arguments it takes.
func attributeRule(name string) (allowed target, least, most int) {
	switch name {
	case "mutating", "nonmutating", "constref", "consuming", "__ref", "ForceInline", "noinline", "__unsafeForceInlineEarly",
		"__readNone", "__NoSideEffect", "ForwardDifferentiable", "TreatAsDifferentiable", "PreferCheckpoint", "MaybeDifferentiable":
		return onFunction | onProperty | onInterface, 0, 0
	case "NoDiscard", "Differentiable", "BackwardDifferentiable", "PreferRecompute", "DllExport", "CudaDeviceExport":
		return onFunction | onProperty, 0, 1
	case "OverloadRank", "ForwardDerivative", "BackwardDerivative", "ForwardDerivativeOf", "BackwardDerivativeOf", "PrimalSubstitute", "PrimalSubstituteOf":
		return onFunction | onProperty, 1, 1
	case "shader", "Shader":
		return onFunction, 1, 2
	case "numthreads", "NumThreads":
		return onFunction, 1, 3
	case "DllImport":
		return onFunction, 1, 2
	case "unroll", "ForceUnroll":
		return onLoop, 0, 1
	case "MaxIters":
		return onLoop, 1, 1
	case "loop", "fastopt", "allow_uav_condition":
		return onLoop, 0, 0
	case "branch", "flatten", "forcecase", "call":
		return onBranch, 0, 0
	case "deprecated", "allow":
		return anywhere, 1, 1
	case "RemovedSince":
		return anywhere, 2, 2
	case "Flags", "UnscopedEnum":
		return onEnum, 0, 0
	case "__NonCopyableType", "__NonEscapable", "__ListLiteral":
		return onStruct, 0, 0
	case "open", "sealed":
		return onType, 0, 0
	case "anyValueSize":
		return onInterface, 1, 1
	case "__AttributeUsage":
		return anywhere, 1, 1
	case "SpecializationConstant", "vk::specialization_constant", "vk::constant_id":
		return onGlobal, 0, 1
	case "require", "Specialize", "COM", "DerivativeMember", "format", "NonUniformReturn", "__builtin":
		return anywhere, 0, 64
	}
	if strings.HasPrefix(name, "vk::") || strings.HasPrefix(name, "gl::") || strings.HasPrefix(name, "vk_") {
		return anywhere, 0, 64
	}
	return 0, 0, 0
}

func (c *Checker) checkAttributes(list []syntax.Attribute, where target) {
	for _, a := range list {
		allowed, least, most := attributeRule(a.Name.Text)
		if allowed == 0 {
			var known bool
			if allowed, least, known = c.userAttribute(a); !known {
				c.sink.Warnf(diag.UnknownAttributeName, a.Name.At, "unknown attribute '%s'", a.Name.Text)
				continue
			}
			most = least
		}
		switch {
		case allowed&where == 0:
			c.sink.Errorf(diag.AttributeNotApplicable, a.Name.At, "the attribute '%s' does not apply here", a.Name.Text)
		case len(a.Args) < least || len(a.Args) > most:
			c.sink.Errorf(diag.AttributeArgumentCountMismatch, a.Name.At, "wrong number of arguments for the attribute '%s': found %d", a.Name.Text, len(a.Args))
		case len(a.Args) > 0:
			c.checkAttributeArguments(a)
		}
	}
}

const maxAnyValueSize = 0x7FFF

func (c *Checker) checkAttributeArguments(a syntax.Attribute) {
	last := a.Args[len(a.Args)-1]
	switch a.Name.Text {
	case "MaxIters", "ForceUnroll", "OverloadRank":
		c.constantOf(last, nil)
	case "anyValueSize":
		if size := c.constantOf(last, nil); size.Int > maxAnyValueSize {
			c.sink.Errorf(diag.AnyValueSizeExceedsLimit, a.Name.At, "[anyValueSize] allows at most %d bytes", maxAnyValueSize)
		}
	case "deprecated", "allow", "RemovedSince", "shader", "DllImport":
		text, ok := last.(*syntax.StringLiteral)
		if !ok {
			c.sink.Errorf(diag.ExpectedAStringLiteral, last.Span(), "[%s] needs a string literal here", a.Name.Text)
		} else if _, known := diag.ParseCode(text.Value); a.Name.Text == "allow" && !known {
			c.sink.Errorf(diag.UnknownDiagnosticName, last.Span(), "there is no warning named '%s'", text.Value)
		}
	}
}

func statementTarget(s syntax.Stmt) target {
	switch s := s.(type) {
	case *syntax.Loop, *syntax.ForIn, *syntax.StaticFor:
		return onLoop
	case *syntax.If, *syntax.Switch:
		return onBranch
	case *syntax.Labeled:
		return statementTarget(s.Stmt)
	}
	return onStatement
}

// userAttribute finds the struct that declares an attribute; its fields are the arguments.
func (c *Checker) userAttribute(a syntax.Attribute) (allowed target, arguments int, known bool) {
	found := c.lookup(a.Name.Text+"Attribute", c.scope).members
	if len(found) == 0 || found[0].attribute("__AttributeUsage") == nil || found[0].aggregate == nil {
		return 0, 0, false
	}
	e := found[0].entity
	for i, field := range e.aggregate.fields {
		if t := c.typeOf(field); i < len(a.Args) && t.Kind != types.Named {
			c.convert(c.expr(a.Args[i]), t)
		}
	}
	return c.attributeTargets(e), len(e.aggregate.fields), true
}

// attributeTargets reads a struct's [__AttributeUsage].
func (c *Checker) attributeTargets(e *entity) target {
	defer c.leave(c.enter(e))
	var all target
	for _, usage := range e.syntax.Head().Attributes {
		if usage.Name.Text == "__AttributeUsage" && len(usage.Args) == 1 {
			all |= c.attributeTarget(usage)
		}
	}
	return all
}

func (c *Checker) attributeTarget(usage syntax.Attribute) target {
	if name, ok := usage.Args[0].(*syntax.Member); ok && !c.rvalue(name).isBad() {
		if i := slices.Index([]string{"Struct", "Var", "Function", "Param"}, name.Name.Text); i >= 0 {
			return [...]target{onStruct, onVariable, onFunction, onParam}[i]
		}
	}
	c.sink.Errorf(diag.InvalidAttributeTarget, usage.Name.At, "expected one of the cases of '_AttributeTargets'")
	return anywhere
}
