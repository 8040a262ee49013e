package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// expansion is the `expand` being checked. One over a pack of known length is checked once for
// each element, so that its results can be ordinary arguments.
type expansion struct {
	over    *types.Type // set by the first `each`
	element int
}

// packOf returns the pack that an operand is or has as its type, or nil. For a pack of constants it is the values.
func (c *Checker) packOf(x *operand) *types.Type {
	if symbolic, ok := x.expr.(*typed.Symbolic); ok && symbolic.Value.IsPack() {
		return symbolic.Value
	}
	if (x.mode == typeOperand || x.mode == valueOperand) && x.typ.Untupled().IsPack() {
		return x.typ.Untupled()
	}
	return nil
}

// settled turns an expansion of known length into one type or value.
func (c *Checker) settled(x *operand) *operand {
	if x = c.single(x); x.mode != packOperand {
		return x
	}
	if len(x.elems) == 0 || x.elems[0].mode == typeOperand {
		return c.typeOperand(c.asType(x), x.at)
	}
	return c.packValue(x)
}

// packValue joins values into one of pack type.
func (c *Checker) packValue(x *operand) *operand {
	made := &typed.Make{}
	elems := make([]*types.Type, len(x.elems))
	for i, elem := range x.elems {
		elem = c.value(elem)
		elems[i], made.Parts = elem.typ, append(made.Parts, elem.expr)
	}
	made.Node = node(c.table.Pack(elems...), x.at)
	return c.valueOf(made)
}

func (c *Checker) each(x *syntax.Unary) *operand {
	e := c.expansion
	c.expansion = nil
	whole := c.settled(c.expr(x.X))
	c.expansion = e
	pack := c.packOf(whole)
	switch {
	case whole.isBad():
		return whole
	case e == nil:
		return c.errorf(diag.EachExprMustBeInsideExpandExpr, x.At, "'each' has a meaning only inside 'expand'")
	case pack == nil:
		return c.errorf(diag.ExpectTypePackAfterEach, x.At, "'each' needs a pack or a tuple, not %s", whole.describe())
	case e.over == nil:
		e.over = pack
	case e.over.IsFixedPack() != pack.IsFixedPack() || pack.IsFixedPack() && len(pack.Args) != len(e.over.Args):
		return c.errorf(diag.VariadicPackCountDoesNotMatch, x.At, "this pack does not have the same length as '%s'", e.over)
	}
	if pack.IsFixedPack() {
		return c.fixedElement(whole, pack, e.element, x.At)
	}
	if whole.mode == typeOperand {
		return c.typeOperand(c.table.Each(pack), x.At)
	}
	elem := c.subject(whole.typ.Untupled())
	if _, ok := whole.expr.(*typed.Symbolic); ok {
		return c.valueOf(c.symbolic(c.table.Each(pack), elem, x.At))
	}
	if expansion, ok := whole.expr.(*typed.Expand); ok {
		return c.partOf(whole, expansion.Pattern)
	}
	return c.partOf(whole, &typed.Each{Node: node(elem, x.At), X: whole.expr})
}

func (c *Checker) fixedElement(whole *operand, pack *types.Type, i int, at source.Span) *operand {
	if i >= len(pack.Args) {
		return c.bad(at) // the pack is empty, so nothing comes of the pattern
	}
	if whole.mode == typeOperand {
		return c.typeOperand(pack.Args[i], at)
	}
	elem := whole.typ.Untupled().Args[i]
	if _, ok := whole.expr.(*typed.Symbolic); ok {
		return c.valueOf(c.symbolic(pack.Args[i], elem, at))
	}
	return c.partOf(whole, c.fold(&typed.Field{Node: node(elem, at), X: whole.expr, Index: i}))
}

func (c *Checker) expand(x *syntax.Unary) *operand {
	outer, e := c.expansion, &expansion{}
	c.expansion = e
	defer func() { c.expansion = outer }()
	first := c.single(c.expr(x.X))
	switch {
	case e.over != nil && e.over.IsFixedPack():
		result := &operand{mode: packOperand, at: x.At}
		for ; e.element < len(e.over.Args); e.element++ {
			if e.element > 0 {
				first = c.single(c.expr(x.X))
			}
			result.elems = append(result.elems, first)
		}
		return result
	case first.isBad():
		return first
	case e.over == nil:
		return c.errorf(diag.ExpandTermCapturesNoTypePacks, x.At, "'expand' needs an 'each' inside it")
	case first.mode == typeOperand:
		return c.typeOperand(c.table.Repeat(first.typ, e.over), x.At)
	}
	pattern := c.value(first)
	if pattern.isBad() {
		return pattern
	}
	t := c.table.Repeat(pattern.typ, e.over)
	if value := c.compileTimeValue(pattern.expr); value != nil {
		return c.valueOf(c.symbolic(c.table.Repeat(value, e.over), t, x.At))
	}
	return c.partOf(pattern, &typed.Expand{Node: node(t, x.At), Pattern: pattern.expr, Over: e.over})
}

// packQuery checks countof, __first, __last, __trimFirst, __trimLast and __packBranch.
func (c *Checker) packQuery(x *syntax.Builtin) *operand {
	arg := c.settled(c.expr(x.Args[0]))
	pack := c.packOf(arg)
	switch {
	case arg.isBad():
		return arg
	case x.Name == "countof":
		if arg.typ != nil && (arg.typ.Kind == types.Array && !arg.typ.IsUnsized() || arg.typ.Kind == types.Vector) {
			pack = arg.typ
		}
		if pack == nil {
			return c.errorf(diag.CountOfArgumentIsInvalid, arg.at, "'countof' needs a pack, a tuple or a sized array, not %s", arg.describe())
		}
		return c.valueOf(c.symbolic(c.table.Query(types.Count, pack), c.intType(), x.At))
	case pack == nil:
		return c.errorf(diag.PackQueryArgumentIsInvalid, arg.at, "'%s' needs a pack or a tuple, not %s", x.Name, arg.describe())
	case x.Name == "__packBranch":
		return c.packBranch(pack, x)
	}
	op := types.First + types.PackOp(slices.Index([]string{"__first", "__last", "__trimFirst", "__trimLast"}, x.Name))
	takesElement := op == types.First || op == types.Last
	if takesElement && !c.isNonEmpty(pack) {
		if empty, _ := pack.IsEmptyPack(); empty {
			return c.errorf(diag.EmptyPackQueryIsInvalid, x.At, "an empty pack has no element for '%s'", x.Name)
		}
		c.sink.Errorf(diag.PackQueryRequiresNonEmptyPack, x.At, "'%s' needs a pack that cannot be empty", x.Name).Helpf("add 'where nonempty(%s)'", pack)
		return c.bad(x.At)
	}
	if arg.mode == typeOperand {
		return c.typeOperand(c.table.Query(op, arg.typ), x.At)
	}
	t := c.table.Query(op, arg.typ)
	if each := c.subject(arg.typ.Untupled()); takesElement && !pack.IsFixedPack() && each.FirstEach() == nil {
		t = each
	}
	if _, ok := arg.expr.(*typed.Symbolic); ok {
		value := c.table.Query(op, pack)
		if !takesElement && !pack.IsFixedPack() {
			t = c.table.Repeat(c.subject(arg.typ), value)
		}
		return c.valueOf(c.symbolic(value, t, x.At))
	}
	if op == types.First && pack.IsFixedPack() {
		return c.fixedElement(arg, pack, 0, x.At)
	} else if op == types.Last && pack.IsFixedPack() {
		return c.fixedElement(arg, pack, len(pack.Args)-1, x.At)
	}
	return c.valueOf(&typed.PackPart{Node: node(t, x.At), Op: op, X: arg.expr})
}

// packBranch checks the second arm on the assumption that the pack has elements.
func (c *Checker) packBranch(pack *types.Type, x *syntax.Builtin) *operand {
	if empty, known := pack.IsEmptyPack(); known && empty {
		return c.typeOperand(c.resolveType(x.Args[1]), x.At)
	}
	ifEmpty, outer := c.resolveType(x.Args[1]), c.env
	c.env = newEnv(outer)
	c.env.add(constraint{kind: syntax.NonEmpty, left: pack})
	otherwise := c.resolveType(x.Args[2])
	c.env = outer
	return c.typeOperand(c.table.Query(types.Branch, pack, ifEmpty, otherwise), x.At)
}
