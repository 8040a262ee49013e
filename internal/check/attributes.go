package check

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

func (c *Checker) checkAttributes(list []syntax.Attribute, where target) {
	for i, a := range list {
		rule := ruleOfAttribute(a.Name.Text)
		if declared := c.userAttribute(a, rule); declared != nil {
			rule = attributeRule{c.attributeTargets(declared), strings.Repeat("x", len(declared.aggregate.fields))}
		}
		switch {
		case rule.allowed == 0:
			c.sink.Warnf(diag.UnknownAttributeName, a.Name.At, "unknown attribute '%s'", a.Name.Text)
		case rule.allowed&where == 0:
			c.sink.Errorf(diag.AttributeNotApplicable, a.Name.At, "the attribute '%s' does not apply here", a.Name.Text)
		case !rule.takes(len(a.Args)):
			c.sink.Errorf(diag.AttributeArgumentCountMismatch, a.Name.At, "wrong number of arguments for the attribute '%s': found %d", a.Name.Text, len(a.Args))
		case a.Name.Text == "numthreads" && slices.ContainsFunc(list[:i], func(b syntax.Attribute) bool { return b.Name.Text == a.Name.Text }):
			c.sink.Errorf(diag.DuplicateModifier, a.Name.At, "a function has only one [numthreads]")
		case len(a.Args) > 0:
			c.resolveAttribute(a, nil)
		}
	}
}

// resolveAttribute evaluates an attribute's arguments under the generic arguments of its declaration.
// It reports those that are wrong. It gives false for them, and for an unknown attribute.
func (c *Checker) resolveAttribute(a syntax.Attribute, generics []*types.Type) (typed.Attribute, bool) {
	result, rule, before := typed.Attribute{Name: a.Name.Text, Span: a.Name.At}, ruleOfAttribute(a.Name.Text), c.sink.Errors()
	switch declared := c.userAttribute(a, rule); {
	case declared != nil && len(a.Args) == len(declared.aggregate.fields):
		result.Decl = &declared.Decl
		for i, field := range declared.aggregate.fields {
			result.Args = append(result.Args, c.userArgument(a.Args[i], c.typeOf(field)))
		}
	case rule.allowed == 0 || !rule.takes(len(a.Args)):
		return result, false
	case rule.kinds == "*":
		result.Args = wordsOf(a.Args)
	default:
		known := true
		for i, x := range a.Args {
			arg, ok := c.attributeArgument(x, unicode.ToLower(rune(rule.kinds[i])), generics)
			result.Args, known = append(result.Args, arg), known && ok
		}
		if known {
			c.checkAttributeValues(&result)
		}
	}
	return result, c.sink.Errors() == before
}

// attributeArgument gives false for an argument that is wrong, or depends on a generic parameter.
func (c *Checker) attributeArgument(x syntax.Expr, kind rune, generics []*types.Type) (typed.Argument, bool) {
	arg := typed.Argument{Span: x.Span()}
	switch kind {
	case 'n', 'i':
		if kind == 'n' && c.try(func() { arg.Ref = specializationOf(c.rvalue(x).expr) }) == nil && arg.Ref.Decl != nil {
			arg.Kind = typed.RefArgument
			return arg, true
		}
		value := c.table.Apply(c.constantOf(x, nil), generics)
		arg.Int = value.Int
		return arg, value.Kind == types.Const
	case 'f':
		if c.try(func() { arg = c.userArgument(x, c.table.Scalar(scalar.Float)) }); arg.Kind != typed.FloatArgument {
			c.sink.Errorf(diag.ExpectedSingleFloatArg, arg.Span, "this attribute needs a number that is known at compile time")
		}
	case 's', 'p':
		text, ok := x.(*syntax.StringLiteral)
		if !ok {
			c.sink.Errorf(diag.ExpectedAStringLiteral, arg.Span, "this attribute needs a string literal here")
			return arg, false
		}
		if arg.Kind, arg.Text = typed.TextArgument, text.Value; kind == 'p' {
			arg.Kind, arg.Ref = typed.RefArgument, c.namedFunction(text, generics)
		}
	default:
		arg.Kind = typed.TextArgument
	}
	return arg, true
}

// specializationOf returns the specialization constant that x names, or the zero Ref.
func specializationOf(x typed.Expr) types.Ref {
	if global, ok := x.(*typed.Global); ok && global.Ref.Decl.Is(types.Specialized) {
		return global.Ref
	}
	return types.Ref{}
}

// namedFunction finds the function that a string names. A generic one takes the arguments of the function that names it.
func (c *Checker) namedFunction(name *syntax.StringLiteral, generics []*types.Type) types.Ref {
	var found []member
	c.try(func() { found = c.functionsIn(c.expr(c.parseText(name.Value))) })
	if len(found) == 0 {
		c.sink.Errorf(diag.AttributeFunctionNotFound, name.At, "there is no function '%s'", name.Value)
		return types.Ref{}
	}
	f := found[0]
	if len(f.params) > 0 && len(generics) == len(f.Generics) {
		return c.table.Ref(&f.Decl, generics)
	} else if len(f.params) > 0 && generics != nil {
		c.sink.Errorf(diag.AttributeFunctionNotFound, name.At, "nothing gives the generic function '%s' its arguments", name.Value)
	}
	return c.table.SubstRef(c.table.Ref(&f.Decl, f.outer), types.Subst{Args: generics})
}

// userArgument evaluates an argument as a type. What is no number or string gives an empty text.
func (c *Checker) userArgument(x syntax.Expr, t *types.Type) typed.Argument {
	arg := typed.Argument{Kind: typed.TextArgument, Span: x.Span()}
	if text, ok := x.(*syntax.StringLiteral); ok && t.Kind == types.Named {
		arg.Text = text.Value
		return arg
	}
	kind, isScalar := c.scalarKind(t)
	if t.Kind == types.Named && !isScalar {
		return arg
	}
	if literal, ok := c.convert(c.expr(x), t).expr.(*typed.Literal); ok && kind.IsFloat() {
		arg.Kind, arg.Float = typed.FloatArgument, math.Float64frombits(uint64(scalar.Convert(kind, scalar.Double, literal.Bits)))
	} else if ok {
		arg.Kind, arg.Int = typed.IntArgument, int64(literal.Bits)
	}
	return arg
}

// wordsOf lists the names in arguments that are not expressions: "t3", "c2.y", or each part of "spirv + sm_6_0".
func wordsOf(args []syntax.Expr) (words []typed.Argument) {
	var add func(x syntax.Expr)
	add = func(x syntax.Expr) {
		if sum, ok := x.(*syntax.Binary); ok && sum.Op == "+" {
			add(sum.X)
			add(sum.Y)
		} else {
			words = append(words, typed.Argument{Kind: typed.TextArgument, Span: x.Span(), Text: string(appendSpelling(nil, x))})
		}
	}
	for _, x := range args {
		add(x)
	}
	return words
}

func appendSpelling(text []byte, x syntax.Expr) []byte {
	switch x := x.(type) {
	case *syntax.Name:
		return append(text, x.Text...)
	case *syntax.Member:
		return append(append(appendSpelling(text, x.X), x.Sep...), x.Name.Text...)
	}
	return text
}

const maxAnyValueSize = 0x7FFF

// maxThreads keeps a thread's index in its group within an int.
const maxThreads = 1<<31 - 1

// checkAttributeValues applies one attribute's own rules, and fills in the arguments that have defaults.
func (c *Checker) checkAttributeValues(a *typed.Attribute) {
	if len(a.Args) == 0 {
		return
	}
	pad := func(count int, value int64) {
		for len(a.Args) < count {
			a.Args = append(a.Args, typed.Argument{Int: value, Span: a.Span})
		}
	}
	switch first := a.Args[0]; a.Name {
	case "vk::binding":
		pad(2, 0)
	case "numthreads":
		threads := int64(1)
		for _, count := range a.Args {
			if count.Kind == typed.IntArgument {
				threads = min(threads*min(max(count.Int, 1), maxThreads+1), maxThreads+1)
			}
			if count.Kind == typed.IntArgument && count.Int < 1 {
				c.sink.Errorf(diag.NonPositiveNumThreads, a.Span, "a group needs at least one thread each way, not %d", count.Int)
			}
		}
		if threads > maxThreads {
			c.sink.Errorf(diag.LimitExceeded, a.Span, "a group can have at most %d threads", maxThreads)
		}
		pad(3, 1)
	case "WaveSize":
		if first.Int < 4 || first.Int > 128 || first.Int&(first.Int-1) != 0 {
			c.sink.Errorf(diag.InvalidWaveSize, a.Span, "a wave has 4, 8, 16, 32, 64 or 128 lanes, not %d", first.Int)
		}
	case "anyValueSize":
		if first.Int > maxAnyValueSize {
			c.sink.Errorf(diag.AnyValueSizeExceedsLimit, a.Span, "[anyValueSize] allows at most %d bytes", maxAnyValueSize)
		}
	case "RemovedSince":
		if first.Int < -1 || first.Int > 9999 {
			c.sink.Errorf(diag.RemovedSinceBadVersion, a.Span, "a language version is from -1 to 9999, not %d", first.Int)
		}
	case "COM":
		if !isGUID(first.Text) {
			c.sink.Errorf(diag.InvalidGUID, a.Span, "'%s' is not a GUID, which has 32 hexadecimal digits", first.Text)
		}
	case "allow":
		if _, known := diag.ParseCode(first.Text); !known {
			c.sink.Errorf(diag.UnknownDiagnosticName, first.Span, "there is no warning named '%s'", first.Text)
		}
	case "vk::index":
		if first.Int > 1 || first.Int < 0 {
			c.sink.Errorf(diag.Unsupported, first.Span, "blending has the sources 0 and 1, not %d", first.Int)
		}
	case "format":
		if _, known := shader.ParseImageFormat(first.Text); !known {
			c.sink.Errorf(diag.UnknownImageFormatName, first.Span, "there is no image format '%s'", first.Text)
		}
	case "shader":
		if _, known := shader.ParseStage(first.Text); !known && !c.refuseMissing(first.Span, first.Text, missingStage(first.Text)) {
			suggest(c.sink.Errorf(diag.UnknownStageName, first.Span, "there is no stage '%s'", first.Text), first.Text, shader.StageNames())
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

// hintOf reads what a statement's attributes ask for, and the count that goes with it.
func (c *Checker) hintOf(s syntax.Stmt) (hint shader.Hint, count *types.Type) {
	for _, a := range s.Base().Attributes {
		switch a.Name.Text {
		case "unroll":
			hint = shader.Unroll
		case "ForceUnroll":
			hint = shader.ForceUnroll
		case "loop":
			hint = shader.DontUnroll
		case "flatten":
			hint = shader.Flatten
		case "branch":
			hint = shader.DontFlatten
		}
		if len(a.Args) == 1 && ruleOfAttribute(a.Name.Text).allowed == onLoop {
			count = c.constantOf(a.Args[0], nil)
		}
	}
	return hint, count
}

// userAttribute finds the struct that declares an attribute that is not built in; its fields are the arguments.
func (c *Checker) userAttribute(a syntax.Attribute, builtin attributeRule) *entity {
	if builtin.allowed != 0 {
		return nil
	}
	found := c.lookup(strings.ReplaceAll(a.Name.Text, "::", "_")+"Attribute", c.scope).members
	if len(found) == 0 || found[0].attribute("__AttributeUsage") == nil || found[0].aggregate == nil {
		return nil
	}
	return found[0].entity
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
