package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// lengthOf evaluates the length of an array, which on SPIR-V may depend on specialization constants.
func (c *Checker) lengthOf(written syntax.Expr) *types.Type {
	x := c.foldedValue(written)
	if c.config.Target.Target == shader.SPIRV && !x.isBad() && !isConstant(x.expr) {
		if length := c.provisional(x.expr, 0); length != nil {
			return length
		}
	}
	return c.requireConstant(x, nil)
}

// provisional evaluates integer arithmetic on constants, specialization constants among them. It gives nil for anything else.
func (c *Checker) provisional(x typed.Expr, depth int) *types.Type {
	if x == nil || depth > maxTypeDepth {
		return nil
	}
	value, known := c.provisionals[x]
	if !known {
		value = c.evaluateProvisional(x, depth)
		lazy.Put(&c.provisionals, x, value)
	}
	return value
}

func (c *Checker) evaluateProvisional(x typed.Expr, depth int) *types.Type {
	kind, _ := c.scalarKind(x.Type())
	if constant := specializationOf(x).Decl; constant != nil {
		return c.specializationValue(c.entityOf(constant))
	} else if convert, ok := x.(*typed.Convert); ok && specializationOf(convert.X).Decl != nil && !c.isIntegral(convert.X.Type()) {
		return c.provisional(convert.X, depth)
	} else if !c.isIntegral(x.Type()) {
		return nil
	}
	var operands []*types.Type
	evaluate := func(list ...typed.Expr) bool {
		for _, operand := range list {
			operands = append(operands, c.provisional(operand, depth+1))
		}
		return !slices.Contains(operands, nil)
	}
	switch x := x.(type) {
	case *typed.Global:
		if e := c.entityOf(x.Ref.Decl); e.Is(types.Constant) && evaluate(c.initializerOf(e, x.At)) {
			return c.table.Apply(operands[0], x.Ref.Args())
		}
	case *typed.Var:
		return c.provisional(c.constantLocals[x.Local], depth+1)
	case *typed.Convert:
		if evaluate(x.X) {
			return c.table.Cast(operands[0], kind)
		}
	case *typed.Unary:
		if evaluate(x.X) {
			return c.table.Arith(x.Op, kind, operands...)
		}
	case *typed.Binary:
		if kind, _ = c.scalarKind(x.X.Type()); evaluate(x.X, x.Y) {
			return c.dividedSafely(c.table.Arith(x.Op, kind, operands...), operands, x.At)
		}
	case *typed.Conditional:
		if evaluate(x.Cond, x.Then, x.Else) {
			return c.table.Choice(operands[0], operands[1], operands[2])
		}
	}
	return c.compileTimeValue(x)
}

// dividedSafely reports an operation that failed although its operands did not.
func (c *Checker) dividedSafely(result *types.Type, operands []*types.Type, at source.Span) *types.Type {
	if result.HasError() && !slices.ContainsFunc(operands, (*types.Type).HasError) {
		c.sink.Errorf(diag.DivideByZero, at, "division by zero, when specialization constants have their defaults")
	}
	return result
}

func (c *Checker) specializationValue(e *entity) *types.Type {
	if t := c.typeOf(e); !c.isIntegral(t) {
		return c.errorf(diag.IntValFromNonIntSpecConstEncountered, e.Span, "the length of an array cannot depend on a specialization constant of type '%s'", t).typ
	}
	var bits scalar.Bits
	if given, ok := c.initializerOf(e, e.Span).(*typed.Literal); ok {
		bits = given.Bits
	}
	return c.table.Provisional(&e.Decl, int64(bits))
}

// checkFixedLayout reports data that the host supplies, and whose size only the pipeline knows.
func (c *Checker) checkFixedLayout(t *types.Type, at source.Span) {
	if c.holdings(t)&holdsProvisionalArray != 0 {
		c.sink.Errorf(diag.Unsupported, at, "'%s' cannot be laid out, because its size depends on a specialization constant", t)
	}
}
