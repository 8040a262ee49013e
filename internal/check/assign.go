package check

import (
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

func (c *Checker) assign(place, value *operand, at source.Span) *operand {
	if place.mode != valueOperand {
		place = c.value(place)
	}
	if !c.requireMutable(place, diag.AssignNonLvalue, "assign to this") {
		return c.bad(at)
	}
	if value = c.convert(value, place.typ); value.isBad() {
		return value
	}
	if _, isField := place.expr.(*typed.Field); place.typ.IsUnsized() && (!isField || !c.endsInResources(place.typ)) {
		return c.errorf(diag.TypeMismatch, at, "an array of unknown length cannot be assigned")
	}
	return c.placeOf(&typed.Assign{Node: node(place.typ, at), Place: place.expr, Value: value.expr}, "")
}

func (c *Checker) compoundAssign(x *syntax.Binary, place, value *operand) *operand {
	if place = c.value(place); place.isBad() || value.isBad() {
		return c.bad(x.At)
	}
	if place.typ.Kind > types.Matrix && place.typ.Kind != types.Pointer || value.typ != nil && value.typ.Kind == types.Named {
		if result := c.tryOperator(x.Op, []*operand{place, value}, x.At, true); result != nil {
			return result
		}
	}
	// As in slangc, a number is converted to the place's element type before the operator applies.
	if to, ok := c.numericOf(place.typ); ok && value.mode == valueOperand && x.Op != "<<=" && x.Op != ">>=" {
		if from, ok := c.numericOf(value.typ); ok && from.elem != to.elem && from.elem.Kind == types.Scalar && to.elem.Kind == types.Scalar && to.class != bools {
			value = c.convert(value, c.shaped(from, to.elem))
		}
	}
	return c.update(place, x.At, false, func(old *operand) *operand {
		return c.operate(strings.TrimSuffix(x.Op, "="), old, value, x.At, x.OpAt)
	})
}

// update stores a function of a place's value back in it.
func (c *Checker) update(place *operand, at source.Span, postfix bool, compute func(old *operand) *operand) *operand {
	if !c.requireMutable(place, diag.ArgumentExpectedLvalue, "change this") {
		return c.bad(at)
	}
	old := &typed.Local{Span: place.at, Type: place.typ}
	value := compute(c.valueOf(&typed.Var{Node: node(place.typ, place.at), Local: old}))
	// Arithmetic on an enum or a narrow integer gives a wider type, which goes back silently.
	if done, isNumeric := c.coerceNumeric(value, place.typ, isEnum(place.typ)); isNumeric && done.ok() {
		value = c.valueOf(done.expr)
	}
	if value = c.convert(value, place.typ); value.isBad() {
		return value
	}
	return c.valueOf(&typed.Update{Node: node(place.typ, at), Place: place.expr, Old: old, Value: value.expr, Postfix: postfix})
}
