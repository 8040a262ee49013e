package check

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// declareBlock declares the struct of a cbuffer or tbuffer, beside its variable.
func (c *Checker) declareBlock(variable *entity, d *syntax.AggregateDecl) {
	if variable.block = c.declare(d, variable.parent); variable.block != nil {
		variable.Flags |= types.Transparent
		variable.block.aggregate.variable = variable
	}
}

func (c *Checker) blockType(variable *entity, d *syntax.VarDecl) *types.Type {
	name := d.Type.(*syntax.Name)
	buffer := c.lookupInNamespace(c.core.namespace, name.Text)
	if buffer == nil {
		return c.errorf(diag.UndefinedIdentifier, name.At, "undefined identifier '%s'", name.Text).typ
	}
	return c.instantiate(buffer[0], []*operand{c.typeOperand(c.selfType(variable.block), name.At)}, true, name.At).typ
}

func isPointerLike(t *types.Type) bool { return t.Kind == types.Named && t.Decl.Is(types.PointerLike) }

// pointee returns what a pointer, or a value of a [__PointerLike] type, leads to. Any other operand stays as it is.
func (c *Checker) pointee(x *operand) *operand {
	switch {
	case x.mode != valueOperand:
	case x.typ.Kind == types.Pointer:
		return c.deref(x, x.at)
	case isPointerLike(x.typ):
		return c.useMembers(c.declaredMembers(x.typ, "__pointee"), x, x.at)
	}
	return x
}

// pointeeType is the type of what pointee returns.
func (c *Checker) pointeeType(t *types.Type) *types.Type { return c.pointee(c.placeholder(t)).typ }

// contents looks through buffers and handles, but not through pointers, which have operators of their own.
func (c *Checker) contents(x *operand) *operand {
	for x.mode == valueOperand && isPointerLike(x.typ) {
		x = c.pointee(x)
	}
	return x
}
