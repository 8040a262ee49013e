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
	onStatement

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
		return anywhere &^ onParam, ""
	case "groupshared":
		return onVariable, ""
	case "override":
		return onFunction | onProperty, ""
	case "__prefix", "__postfix":
		return onFunction, "fixity"
	case "extern", "export", "__extern_cpp":
		return anywhere &^ (onLocal | onParam), ""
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
		if d.Form == syntax.Let {
			e.Flags |= types.Constant
		}
		// A global with a constant value needs no 'static' to be a constant of the program.
		if e.Kind == types.GlobalDecl && !e.Is(types.Static) && (!e.Is(types.Constant) || d.Init == nil) {
			e.Flags |= types.ShaderParameter
		}
	}
	if e.parent.Kind == types.InterfaceDecl && e.Kind != types.AliasDecl {
		e.Flags |= types.Requirement
	}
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
		return onStatement, 0, 1
	case "MaxIters":
		return onStatement, 1, 1
	case "loop", "fastopt", "allow_uav_condition", "branch", "flatten", "forcecase", "call":
		return onStatement, 0, 0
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
	case "deprecated", "require", "allow", "Specialize", "COM", "DerivativeMember", "format", "NonUniformReturn", "__builtin":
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
		case where == onStatement && len(a.Args) == 1 && least+most > 0 && most == 1:
			c.constantOf(a.Args[0], nil)
		}
	}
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
	usage := e.attribute("__AttributeUsage")
	if len(usage.Args) != 1 {
		return anywhere
	}
	defer c.leave(c.enter(e))
	if name, ok := usage.Args[0].(*syntax.Member); ok && !c.rvalue(name).isBad() {
		if i := slices.Index([]string{"Struct", "Var", "Function", "Param"}, name.Name.Text); i >= 0 {
			return [...]target{onStruct, onVariable, onFunction, onParam}[i]
		}
	}
	c.sink.Errorf(diag.InvalidAttributeTarget, usage.Name.At, "expected one of the cases of '_AttributeTargets'")
	return anywhere
}
