package check

import (
	"cmp"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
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
		return onParam | onGlobal | onField, name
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
	if len(list) == 0 {
		return
	}
	firsts := map[string]string{} // of each group
	for _, m := range list {
		allowed, group := modifierRule(m.Name.Text)
		if allowed&where == 0 && !c.file.module.isBuiltin {
			c.sink.Errorf(diag.ModifierNotAllowed, m.Name.At, "'%s' is not allowed on this declaration", m.Name.Text)
			continue
		}
		if m.Name.Text == "constexpr" && where != onParam && !c.file.module.isBuiltin {
			c.warnOfConstexpr(m, where)
		}
		if first, repeats := firsts[group]; repeats {
			c.sink.Errorf(diag.DuplicateModifier, m.Name.At, "'%s' conflicts with '%s'", m.Name.Text, first)
		} else if group != "" {
			firsts[group] = m.Name.Text
		}
	}
}

// warnOfConstexpr reports C++'s uses of the word. In Slang it says something only of a parameter.
func (c *Checker) warnOfConstexpr(m syntax.Modifier, where target) {
	if where&onVariable != 0 {
		c.sink.Warnf(diag.ConstexprUnsupported, m.Name.At, "on a variable, 'constexpr' means only 'const'")
	} else if where&onCode != 0 {
		c.sink.Warnf(diag.ConstexprOnCallableIgnored, m.Name.At, "'constexpr' has no effect on a function")
	}
}

// applyModifiers sets the flags that a declaration's own text decides.
func (c *Checker) applyModifiers(e *entity) {
	head := e.syntax.Head()
	if e.attribute("CVolatile") != nil {
		e.Flags |= types.Volatile
	}
	for _, m := range head.Modifiers {
		switch m.Name.Text {
		case "static", "__global":
			e.Flags |= types.Static
		case "groupshared":
			e.Flags |= types.Static | types.GroupShared
		case "const", "constexpr":
			e.Flags |= types.Constant
		case "volatile":
			e.Flags |= types.Volatile
		case "export":
			e.Flags |= types.Exported
		case "extern":
			e.Flags |= types.Extern
		case "__extern_cpp":
			e.Flags |= types.CLinkage
		case "__intrinsic_op":
			name, _ := onlyName(m.Args)
			if _, isOperator := typed.OperatorOfIntrinsic(name); isOperator || e.Is(types.Builtin) {
				e.Intrinsic = name
			}
		}
	}
	for _, a := range head.Attributes {
		switch a.Name.Text {
		case "ForceInline", "__unsafeForceInlineEarly":
			e.Flags |= types.ForceInline
		case "DllImport":
			e.Flags |= types.CLinkage
		case "DllExport":
			e.Flags |= types.CLinkage | types.Exported
		case "noinline":
			e.Flags |= types.NoInline
		case "__NonCopyableType":
			e.Flags |= types.NonCopyable
		case "__NonEscapable":
			e.Flags |= types.NonEscapable
		case "__PointerLike":
			e.Flags |= types.PointerLike
		}
	}
	if d, ok := e.syntax.(*syntax.VarDecl); ok {
		// Nothing specializes a CPU program, so a specialization constant keeps its default.
		isValue := d.Form == syntax.Let || e.specialization() != nil
		if isValue {
			e.Flags |= types.Constant
		}
		if e.specialization() != nil && c.config.Target.Target != shader.Host {
			e.Flags |= types.Specialized
		}
		// A CPU program has no shader parameters, so there a variable of C's needs no `__global`.
		if e.Kind == types.GlobalDecl && e.Is(types.CLinkage) && (e.Is(types.Extern) || c.config.Target.Target == shader.Host) {
			e.Flags |= types.Static
		}
		if e.isPlainGLSLGlobal() && e.Is(types.Constant) && d.Init != nil {
			e.Flags |= types.Static
		}
		if e.Kind == types.GlobalDecl && !e.Is(types.Static) && (!isValue || d.Init == nil || e.Is(types.Specialized)) {
			e.Flags |= types.ShaderParameter
		}
	}
	if e.parent.Kind == types.InterfaceDecl {
		e.Flags |= types.Requirement
	}
}

// isPlainGLSLGlobal reports a global that nothing marks as the host's, in a file where that makes it static.
func (e *entity) isPlainGLSLGlobal() bool {
	return e.file.isGLSL && e.Kind == types.GlobalDecl && e.specialization() == nil &&
		cmp.Or(e.modifier("uniform"), e.modifier("in"), e.modifier("out")) == nil
}

// specialization returns the attribute that makes e a specialization constant, or nil.
func (e *entity) specialization() *syntax.Attribute {
	return cmp.Or(e.attribute("vk::specialization_constant"), e.attribute("vk::constant_id"))
}

func onlyName(args []syntax.Expr) (string, bool) {
	if len(args) == 1 {
		if name, ok := args[0].(*syntax.Name); ok {
			return name.Text, true
		}
	}
	return "", false
}
