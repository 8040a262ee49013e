package check

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// checkFaithfulCopy reports the __copy of a differentiable struct if it plainly gives a differentiable field another
// value than the original's: it leaves the field out, takes another, or computes with it. Derivatives take a copy to be equal.
func (c *Checker) checkFaithfulCopy(self *types.Type, mapped []int) {
	_, copier := c.Hooks(self)
	if copier.Decl == nil || copier.Decl.Is(types.Builtin) {
		return
	}
	c.hasUserCopy = true
	c.noteEffect()
	body := c.bodyOf(c.entityOf(copier.Decl))
	if body == nil || len(body.Params) != 1 || c.config.Sink.Errors() > c.lossErrors {
		return
	}
	fields, other := c.fieldsAndBase(self), body.Params[0]
	report := func(field int, at source.Span) {
		if field >= 0 && mapped[field] >= 0 {
			c.sink.Errorf(diag.CopyChangesDifferentiable, at, "__copy must give '%s' the original's value, because derivatives take a copy to be equal", fields[field].Name).
				Helpf("mark the field no_diff, or change it in a [Differentiable] method")
		}
	}
	isRead, usesWhole := make([]bool, len(fields)), false
	typed.Walk(body.Body, func(part typed.Part) bool {
		switch x := part.(type) {
		case *typed.Field:
			if i := fieldWithin(x, other); i >= 0 {
				isRead[i] = true
				return false
			}
		case *typed.Var:
			usesWhole = usesWhole || x.Local == other
		case *typed.Update:
			if c.flowOf(x.Place.Type()) != typed.NoFlow {
				report(fieldWithin(x.Place, body.This), x.At)
			}
		case *typed.Assign:
			to, from := fieldWithin(x.Place, body.This), fieldWithin(x.Value, other)
			if c.flowOf(x.Place.Type()) != typed.NoFlow && (isArithmetic(x.Value) || from >= 0 && from != to) {
				report(to, x.At)
			}
		}
		return true
	})
	for i := range fields {
		if !isRead[i] && !usesWhole {
			report(i, copier.Decl.Span)
		}
	}
	c.lossErrors = c.sink.Errors()
}

// implyCopy has derivatives follow the user's __copy of a struct, and what that calls. It reports whether there is one.
func (c *Checker) implyCopy(t *types.Type) bool {
	_, copier := c.Hooks(t)
	if copier.Decl == nil || copier.Decl.Is(types.Builtin) {
		return false
	}
	e := c.entityOf(copier.Decl)
	e.diffFacts().isCopier, c.implied = true, append(c.implied, e)
	return true
}

// fieldWithin returns the field of a variable that x is, or is a part of, or else -1.
func fieldWithin(x typed.Expr, whole *typed.Local) int {
	for ; x != nil; x = typed.WholeOf(x) {
		if field, ok := x.(*typed.Field); ok {
			if v, ok := field.X.(*typed.Var); ok && v.Local == whole {
				return field.Index
			}
		}
	}
	return -1
}

func isArithmetic(x typed.Expr) bool {
	switch x.(type) {
	case *typed.Unary, *typed.Binary:
		return true
	}
	return false
}
