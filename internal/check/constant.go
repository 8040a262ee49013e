package check

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// scalarKind returns how a scalar or an enum is represented.
func (c *Checker) scalarKind(t *types.Type) (scalar.Kind, bool) {
	if isEnum(t) {
		t = c.tagType(t)
	}
	return t.Scalar, t.Kind == types.Scalar
}

// isIntegral reports the types whose constants can be generic arguments.
func (c *Checker) isIntegral(t *types.Type) bool {
	kind, ok := c.scalarKind(t)
	return ok && !kind.IsFloat()
}

// symbolic returns the expression for a compile-time value.
func (c *Checker) symbolic(value, t *types.Type, at source.Span) typed.Expr {
	switch kind, ok := c.scalarKind(t); {
	case value.HasError():
		return c.bad(at).expr
	case value.Kind == types.Const && ok && !value.IsProvisional():
		return &typed.Literal{Node: node(t, at), Bits: scalar.Convert(scalar.Int64, kind, scalar.Bits(value.Int))}
	}
	return &typed.Symbolic{Node: node(t, at), Value: value}
}

// compileTimeValue returns the integral value of a folded expression, or nil.
func (c *Checker) compileTimeValue(x typed.Expr) *types.Type {
	switch x := x.(type) {
	case *typed.Literal:
		if c.isIntegral(x.T) {
			return c.table.Const(int64(x.Bits))
		}
	case *typed.Symbolic:
		return x.Value
	}
	return nil
}

func isConstant(x typed.Expr) bool {
	switch x.(type) {
	case *typed.Literal, *typed.Symbolic:
		return true
	}
	return false
}

// fold evaluates an operation whose operands are folded already. Integers that depend on generic parameters
// become symbolic, so that they can be array lengths.
func (c *Checker) fold(x typed.Expr) typed.Expr {
	var folded typed.Expr
	switch x := x.(type) {
	case *typed.Element, *typed.Swizzle:
		if c.inConstant && isConstant(c.constantPart(x)) {
			folded = c.constantPart(x)
		}
	case *typed.Convert:
		folded = c.foldConvert(x)
	case *typed.Unary:
		folded = c.foldOperation(x.Node, x.Op, x.X, nil)
	case *typed.Binary:
		folded = c.foldOperation(x.Node, x.Op, x.X, x.Y)
	case *typed.Conditional:
		folded = c.foldConditional(x)
	case *typed.Field:
		if made, ok := x.X.(*typed.Make); ok && made.T.Kind == types.Tuple && allConstant(made.Parts) && made.T.Elem().IsFixedPack() {
			folded = made.Parts[x.Index]
		} else if c.inConstant && isConstant(c.constantPart(x)) {
			folded = c.constantPart(x)
		}
	}
	if folded == nil {
		return x
	}
	return folded
}

func allConstant(list []typed.Expr) bool {
	for _, x := range list {
		if !isConstant(x) {
			return false
		}
	}
	return true
}

func (c *Checker) foldConvert(x *typed.Convert) typed.Expr {
	if !isConstant(x.X) {
		return nil
	}
	from, ok := c.scalarKind(x.X.Type())
	to, both := c.scalarKind(x.T)
	if !ok || !both {
		return nil
	}
	if literal, ok := x.X.(*typed.Literal); ok {
		return &typed.Literal{Node: x.Node, Bits: scalar.Convert(from, to, literal.Bits)}
	}
	if to.IsFloat() {
		return nil
	}
	return c.symbolic(c.recast(c.compileTimeValue(x.X), from, to), x.T, x.At)
}

// recast leaves out a conversion that keeps every length and count as it is, so that `N` is the
// same argument whether it is declared int or uint.
func (c *Checker) recast(value *types.Type, from, to scalar.Kind) *types.Type {
	if from == to || to != scalar.Bool && to.Size() > from.Size() && (to.IsSigned() || !from.IsSigned()) {
		return value
	}
	return c.table.Cast(value, to)
}

func (c *Checker) foldOperation(result typed.Node, op scalar.Op, x, y typed.Expr) typed.Expr {
	if !isConstant(x) || y != nil && !isConstant(y) {
		return nil
	}
	kind, ok := c.scalarKind(x.Type())
	if !ok {
		return nil
	}
	left, leftKnown := x.(*typed.Literal)
	right, rightKnown := y.(*typed.Literal)
	switch {
	case rightKnown && right.Bits == 0 && !kind.IsFloat() && (op == scalar.Div || op == scalar.Rem):
		// It is an error only if it is reached.
		return nil
	case leftKnown && rightKnown && (op == scalar.Shl || op == scalar.Shr):
		return c.symbolic(c.table.Arith(op, kind, c.compileTimeValue(x), c.compileTimeValue(y)), result.T, result.At)
	case leftKnown && y == nil:
		return &typed.Literal{Node: result, Bits: scalar.Unary(op, kind, left.Bits)}
	case leftKnown && rightKnown:
		return &typed.Literal{Node: result, Bits: scalar.Binary(op, kind, left.Bits, right.Bits)}
	case y == nil:
		return c.symbolic(c.table.Arith(op, kind, c.compileTimeValue(x)), result.T, result.At)
	case !rightKnown && (op == scalar.Div || op == scalar.Rem) && c.body != nil && !c.inConstant:
		// Substitution could not say where a division by zero stands.
		return nil
	}
	return c.symbolic(c.table.Arith(op, kind, c.compileTimeValue(x), c.compileTimeValue(y)), result.T, result.At)
}

func (c *Checker) foldConditional(x *typed.Conditional) typed.Expr {
	if literal, ok := x.Cond.(*typed.Literal); ok {
		chosen := x.Else
		if literal.Bits != 0 {
			chosen = x.Then
		}
		if isConstant(chosen) {
			return chosen
		}
		return nil
	}
	cond, then, otherwise := c.compileTimeValue(x.Cond), c.compileTimeValue(x.Then), c.compileTimeValue(x.Else)
	if cond == nil || then == nil || otherwise == nil {
		return nil
	}
	return c.symbolic(c.table.Choice(cond, then, otherwise), x.T, x.At)
}

// constantOf evaluates an integral expression at compile time, as the given type or else as any integer.
func (c *Checker) constantOf(x syntax.Expr, t *types.Type) *types.Type {
	return c.requireConstant(c.foldedValue(x), t)
}

func (c *Checker) foldedValue(x syntax.Expr) *operand {
	outer := c.inConstant
	defer func() { c.inConstant = outer }()
	c.inConstant = true
	return c.rvalue(x)
}

func (c *Checker) requireConstant(x *operand, t *types.Type) *types.Type {
	value, f := c.constant(x, t)
	if f != nil {
		c.report(f, x.at)
		return c.table.Error
	}
	return value
}

func (c *Checker) constant(x *operand, t *types.Type) (*types.Type, *failure) {
	if x.isBad() {
		return c.table.Error, nil
	}
	expr := x.expr
	if t != nil && x.typ != c.canon(t) {
		done := c.coerceBuiltin(x, c.canon(t), false)
		if !done.ok() {
			return nil, done.explain(x, t)
		}
		expr = done.expr
	}
	value := c.compileTimeValue(expr)
	if value == nil {
		return nil, c.whyNotConstant(x)
	}
	// An argument is the same value in whichever 32-bit type it is declared.
	if value.Kind == types.Cast && value.Scalar.Size() >= 4 {
		value = value.Elem()
	}
	return value, nil
}

// constantPart looks through constant arrays, structs and vectors to the expression that gives one of their parts.
func (c *Checker) constantPart(x typed.Expr) typed.Expr {
	index := -1
	switch x := x.(type) {
	case *typed.Global:
		if e := c.entityOf(x.Ref.Decl); e.Is(types.Constant) && len(e.Generics) == 0 && !e.Is(types.ShaderParameter) {
			if value := c.initializerOf(e, x.At); value != nil {
				return c.constantPart(value)
			}
		}
	case *typed.Var:
		if value := c.constantLocals[x.Local]; value != nil {
			return c.constantPart(value)
		}
	case *typed.Field:
		index = x.Index
	case *typed.Element:
		if literal, ok := c.constantPart(x.Index).(*typed.Literal); ok {
			index = int(literal.Bits)
		}
	case *typed.Swizzle:
		if len(x.Components) == 1 && x.X.Type().Kind == types.Vector {
			index = x.Components[0]
		}
	}
	if index < 0 {
		return x
	}
	made, ok := c.constantPart(typed.WholeOf(x)).(*typed.Make)
	if !ok || index >= len(made.Parts) || made.Parts[index] == nil || made.T.Kind != types.Named && made.Parts[0].Type() != x.Type() ||
		(made.T.Kind == types.Vector || made.T.Kind == types.Matrix) && int64(len(made.Parts)) != made.T.Args[1].Int {
		return x
	}
	return c.constantPart(made.Parts[index])
}

func (c *Checker) whyNotConstant(x *operand) *failure {
	if division, ok := x.expr.(*typed.Binary); ok && isConstant(division.X) && isConstant(division.Y) && c.isIntegral(x.typ) {
		return fail(diag.DivideByZero, x.at, "division by zero")
	}
	if !c.isIntegral(x.typ) {
		return fail(diag.TypeMismatch, x.at, "expected an integer constant, found a value of type '%s'", x.typ)
	}
	return fail(diag.ExpectedIntegerConstantNotConstant, x.at, "this is not known at compile time")
}

// constantMember returns the value of a static constant if it is a compile-time scalar, else nil.
func (c *Checker) constantMember(m member, t *types.Type, at source.Span) typed.Expr {
	if _, isScalar := c.scalarKind(t); !isScalar || !m.Is(types.Constant) || m.Is(types.ShaderParameter) {
		return nil
	}
	// A constant may be defined by its own value at other generic arguments.
	recurs := m.valueState == resolving && c.table.Ref(&m.Decl, m.outer) != c.table.Ref(&m.Decl, c.table.Identity(&m.Decl))
	if m.Is(types.Requirement) || recurs {
		if !c.isIntegral(t) {
			return nil
		}
		if recurs {
			return &typed.Symbolic{Node: node(t, at), Value: c.table.Unreduced(&m.Decl, m.outer)}
		}
		return c.symbolic(c.table.Projection(&m.Decl, m.outer), t, at)
	}
	switch value := c.initializerOf(m.entity, at).(type) {
	case *typed.Literal:
		return &typed.Literal{Node: node(t, at), Bits: value.Bits}
	case *typed.Symbolic:
		return c.symbolic(c.table.Apply(value.Value, m.outer), t, at)
	case *typed.Bad:
		return value
	}
	return nil
}

// recursiveConstant continues the evaluation of a constant that names itself, once the arguments are known.
func (c *Checker) recursiveConstant(e *entity, args []*types.Type) *types.Type {
	ref := c.table.Ref(&e.Decl, args)
	if !ref.IsConcrete() || e.valueState != resolved {
		return nil
	}
	if known, ok := c.recursiveValues[ref]; ok {
		return known
	}
	value := c.table.Error
	if generic := c.compileTimeValue(e.value); generic != nil {
		value = c.table.Apply(generic, args)
	}
	lazy.Put(&c.recursiveValues, ref, value)
	return value
}
