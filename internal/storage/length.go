package storage

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// stride gives the distance between the elements of a structured buffer.
func (t *translator) stride(buffer place) value {
	rules, order := t.options.BufferRules(buffer.typ.Resource), ir.DefaultOrder
	if buffer.binding != nil {
		order = buffer.binding.Order
	}
	return value{inst: t.uint(int(t.formOf(t.contentsType(buffer.typ), rules, order, true).stride))}
}

// length counts the elements of a buffer, given its handle, or those of the array that ends one.
func (t *translator) length(of place) value {
	return t.each(of, t.uintType(), func(pl place) value {
		b, unit := t.b, 1
		if pl.typ.Kind == ir.Handle {
			if t.contentsType(pl.typ).Elem != pl.typ.Elem {
				unit = wordSize
			}
			pl = t.stepTo(pl, stepContents, 0, t.contentsType(pl.typ))
		}
		if !isUnsized(pl.typ) {
			return value{inst: t.uint(pl.typ.Len)}
		}
		if pl.step == stepField {
			pl = pl.outer()
		}
		if pl.step != stepContents {
			t.errorf(diag.UnsizedArrayLength, "only an array that ends a buffer has a length at run time")
			return t.placeholder(t.uintType())
		}
		if !t.isReachable(pl) {
			return t.placeholder(t.uintType())
		}
		count := b.Length(t.block(pl))
		if unit != 1 {
			count = b.Binary(scalar.Mul, count, t.uint(unit))
		}
		return value{inst: count}
	})
}
