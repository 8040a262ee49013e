package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

func (c *Checker) addressOf(x *operand, at source.Span) *operand {
	switch {
	case x.isBad():
		return x
	case !x.isPlace:
		return c.errorf(diag.CannotTakeConstantPointers, x.at, "this has no address, because it is not stored in a variable")
	case !isAddressable(x.expr) || c.namesBitField(x.expr):
		return c.errorf(diag.InvalidAddressOf, x.at, "this has no address, because it is not stored in one piece")
	case !x.isMutable():
		if deref := derefRoot(x.expr); deref != nil && !isWritablePointer(deref.X.Type()) {
			through := deref.X.Type()
			return c.valueOf(&typed.AddressOf{Node: node(c.table.Of(types.Pointer, x.typ, through.Args[1], through.Args[2], through.Args[3]), at), X: x.expr})
		}
		if c.config.Target.Target == shader.SPIRV {
			c.lack(diag.CannotTakeConstantPointers, x.at, "on a GPU there is no pointer to this, because "+x.whyImmutable)
		}
		c.markAddressed(x, false)
		return c.valueOf(&typed.AddressOf{Node: node(c.constPointerTo(x.typ), at), X: x.expr})
	}
	if c.isLent(x.expr) {
		c.markAddressed(x, false)
		c.body.addressesLent = true
	} else {
		c.markChanged(x.expr)
	}
	return c.valueOf(&typed.AddressOf{Node: node(c.pointerTo(x.typ), at), X: x.expr})
}

// isLent reports part of an input parameter or of a capture, where a change costs a copy or an exclusive loan.
// So taking its address counts as one only if the pointer stays writable, which settleAddresses finds out.
func (c *Checker) isLent(place typed.Expr) bool {
	root := rootOf(place)
	_, isCaptured := root.(*typed.Captured)
	return (isCaptured || c.isInputParam(place)) && !root.Type().IsExistential()
}

// settleAddresses ends the present body.
func (c *Checker) settleAddresses(body *typed.Block) {
	if !c.body.addressesLent {
		return
	}
	typed.Walk(body, func(part typed.Part) bool {
		if address, ok := part.(*typed.AddressOf); ok && isWritablePointer(address.T) && c.isLent(address.X) {
			c.markChanged(address.X)
		}
		return true
	})
}

// onlyForReading makes the addresses that a pointer is chosen from read-only, and gives it the read-only type to.
func (c *Checker) onlyForReading(x typed.Expr, to *types.Type) typed.Expr {
	switch pointer := x.(type) {
	case *typed.AddressOf:
		if c.isLent(pointer.X) {
			x = &typed.AddressOf{Node: node(c.constPointerTo(pointer.T.Elem()), pointer.At), X: pointer.X}
		}
	case *typed.Conditional:
		return &typed.Conditional{Node: node(to, pointer.At), Cond: pointer.Cond, Then: c.onlyForReading(pointer.Then, to), Else: c.onlyForReading(pointer.Else, to)}
	}
	return &typed.Convert{Node: node(to, x.Span()), X: x}
}

func (c *Checker) namesBitField(place typed.Expr) bool {
	field, ok := place.(*typed.Field)
	if !ok || field.X.Type().Kind != types.Named {
		return false
	}
	fields := c.entityOf(field.X.Type().Decl).aggregate.fields
	if len(fields) == 0 {
		return false
	}
	i := field.Index - c.fieldIndex(fields[0])
	return i >= 0 && isBitField(fields[i])
}

func derefRoot(place typed.Expr) *typed.Deref {
	for typed.WholeOf(place) != nil {
		place = typed.WholeOf(place)
	}
	deref, _ := place.(*typed.Deref)
	return deref
}

// isAddressable rules out the places that exist only as a getter and setter, or as scattered components.
func isAddressable(place typed.Expr) bool {
	for ; place != nil; place = typed.WholeOf(place) {
		switch x := place.(type) {
		case *typed.Accessor:
			return x.Ref.Decl != nil
		case *typed.Swizzle:
			if len(x.Components) > 1 {
				return false
			}
		}
	}
	return true
}

// groupSharedSpace is AddressSpace.GroupShared.
const groupSharedSpace = 1

// getAddress is like `&`, but its type tells the memory that it points into.
func (c *Checker) getAddress(x *operand, at source.Span) *operand {
	pointer := c.addressOf(x, at)
	if pointer.isBad() {
		return pointer
	}
	args := slices.Clone(pointer.typ.Args)
	switch deref := derefRoot(x.expr); {
	case deref != nil:
		copy(args[1:], deref.X.Type().Args[1:])
	case !x.isMutable():
		return c.errorf(diag.CannotTakeConstantPointers, x.at, "cannot take a pointer to this, because %s", x.whyImmutable)
	case c.isGroupShared(x.expr):
		args[2] = c.table.Const(groupSharedSpace)
	case c.config.Target.Target == shader.SPIRV && !c.file.module.isBuiltin:
		c.lack(diag.InvalidAddressOf, at, "on a GPU, '__getAddress' needs what is groupshared or is reached through a pointer")
	}
	return c.valueOf(&typed.AddressOf{Node: node(c.table.Of(types.Pointer, args...), at), X: x.expr})
}

func (c *Checker) isGroupShared(place typed.Expr) bool {
	if global, ok := rootOf(place).(*typed.Global); ok {
		return global.Ref.Decl.Is(types.GroupShared)
	}
	_, declared := c.paramOf(place)
	return declared != nil && findModifier(declared.Modifiers, "groupshared") != nil
}
