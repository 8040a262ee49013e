package check

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// forIn spells the loop out: it names the sequence, counts through it, and names each element.
func (c *Checker) forIn(s *syntax.ForIn, label string) typed.Stmt {
	at := s.X.Span()
	c.openScope()
	defer c.closeScope()
	x := c.rvalue(s.X)
	named := c.alias(syntax.Ident{At: at}, x, s.Inout && !x.typ.IsClass() && !c.conformsToStd(x, "__IMutableView"))
	named.Local.Name, named.Walked = "the sequence", true
	if v := rootVariable(named.X); v != nil {
		named.Local.Name = v.Name
	}
	sequence := c.placeOf(&typed.Var{Node: node(named.Local.Type, at), Local: named.Local}, "")
	counter := &c.declareLocal(syntax.Ident{At: at}, c.int64Type(), "").Local
	index := c.placeOf(&typed.Var{Node: node(counter.Type, at), Local: counter}, "")

	loop := &typed.Loop{Where: typed.Where{At: s.At}}
	loop.Hint, loop.Count = c.hintOf(s)
	count := c.sequenceLength(sequence)
	loop.Cond = c.operate("<", index, count, at, at).expr
	loop.Step = c.update(index, at, false, func(old *operand) *operand { return c.operate("+", old, c.intLiteral(1, at), at, at) }).expr
	element := count
	if !count.isBad() {
		element = c.subscript(c.positional(sequence), []*operand{index}, at)
	}
	first := c.alias(s.Name, element, s.Inout)
	defer c.within(loop, label)()
	loop.Body = blockOf(s.Body.Span(), first, c.block(s.Body))
	zero := &typed.Declare{Where: loop.Where, Local: counter, Init: &typed.Default{Node: node(counter.Type, at)}}
	return blockOf(s.At, named, zero, loop)
}

// positional returns what gives the elements of a sequence by position. That is not a map, whose [] takes keys.
func (c *Checker) positional(x *operand) *operand {
	if c.conformsToStd(x, "__IKeyed") {
		return c.value(c.memberNamed(x, "__entries"))
	}
	return x
}

func (c *Checker) conformsToStd(x *operand, iface string) bool {
	return !x.isBad() && c.std.module != nil && c.conformsToAny(x.typ, &c.builtinEntities(&c.std, iface)[0].Decl)
}

func (c *Checker) sequenceLength(x *operand) *operand {

	switch {
	case x.isBad():
		return x
	case x.typ.Kind == types.Array:
		return c.callMethod(x, "getCount")
	case c.conformsToStd(x, "ISequence"), c.conformsToStd(x, "__IKeyed"):
		return c.value(c.memberNamed(x, "count"))
	}
	c.sink.Errorf(diag.NotASequence, x.at, "'for ... in' cannot go through '%s'", x.typ).Helpf("it takes an array, or a type that conforms to std's 'ISequence'")
	return c.bad(x.at)
}
