package randprog

import (
	"fmt"
	"strings"
)

// nested returns the weight of an option that has operands: none once expressions are deep enough.
func (g *generator) nested(weight int) int {
	if g.exprDepth > maxExprDepth {
		return 0
	}
	return weight
}

// value returns an expression of exactly the type t, for a use that consumes it.
func (g *generator) value(t *valueType) string {
	if t.is(intType) {
		return g.number()
	}
	g.exprDepth++
	defer func() { g.exprDepth-- }()
	return choose(g, []option[string]{
		{8, func() string { return g.construct(t, g.value) }},
		{8, func() string { return g.moved(t) }},
		{10, func() string { return g.copied(t) }},
		{g.nested(1), func() string { return fmt.Sprintf("pass(%s)", g.value(t)) }},
		{g.nested(1), func() string { return fmt.Sprintf("either(%s, %s)", g.value(t), g.value(t)) }},
		{g.nested(2), func() string { return fmt.Sprintf("(%s ? %s : %s)", g.condition(), g.value(t), g.value(t)) }},
		{g.nested(2), func() string { return g.exchanged(t) }},
		{g.nested(8), func() string { return g.call(t) }},
	})
}

// fresh returns an expression of type t that touches no variable.
func (g *generator) fresh(t *valueType) string { return g.construct(t, g.fresh) }

// construct makes a new value from parts.
func (g *generator) construct(t *valueType, part func(*valueType) string) string {
	switch t.kind {
	case kindInt:
		return "roll(100)"
	case kindItem:
		return g.constructItem(t, part)
	case kindString:
		return PickOf(&g.Writer, []string{"text()", "text()", `String("literal")`, `(text() + "!")`})
	case kindNumbers:
		return "numbers()"
	case kindErased:
		return fmt.Sprintf("erase(%s)", part(PickOf(&g.Writer, []*valueType{valType, nodeType, cellType, codeType})))
	case kindOptional:
		return fmt.Sprintf("%s(%s)", PickOf(&g.Writer, []string{"maybe", t.name}), part(t.args[0]))
	case kindArray:
		return fmt.Sprintf("arrayOf(%s, %s)", part(t.args[0]), part(t.args[0]))
	case kindTuple:
		return fmt.Sprintf("makeTuple(%s, %s)", part(t.args[0]), part(t.args[1]))
	case kindPair:
		return fmt.Sprintf("%v(%s, %s)", t, part(t.args[0]), part(t.args[1]))
	case kindList:
		return fmt.Sprintf("listOf(%s)", part(t.args[0]))
	case kindHolder:
		return fmt.Sprintf("new %v(%s)", t, part(t.args[0]))
	}
	return fmt.Sprintf("%v(%s)", t, part(t.args[0]))
}

func (g *generator) constructItem(t *valueType, part func(*valueType) string) string {
	switch {
	case g.OneIn(4):
	case t.is(nodeType) && g.OneIn(3):
		return fmt.Sprintf("new Node(%s)", part(nodeType))
	case t.is(nodeType):
		return "new Node(none)"
	case t.is(cellType):
		return fmt.Sprintf("new Cell(%s)", part(numbersType))
	case t.is(tagType):
		return "new Tag()"
	case t.is(resType), t.is(valType):
		return t.name + "()"
	}
	return t.name + ".make()"
}

// initializer is like value, but may leave it to the context to supply the type.
func (g *generator) initializer(t *valueType) string {
	if !g.OneIn(3) {
		return g.value(t)
	}
	switch t.kind {
	case kindOptional:
		if g.OneIn(3) {
			return "none"
		}
		return g.value(t.args[0])
	case kindErased:
		return g.value(PickOf(&g.Writer, []*valueType{valType, nodeType, cellType}))
	case kindArray, kindList, kindPair:
		return fmt.Sprintf("{ %s, %s }", g.value(t.args[0]), g.value(t.args[len(t.args)-1]))
	}
	return g.value(t)
}

func (g *generator) moved(t *valueType) string {
	v := g.pickVariable(func(v *variable) bool { return v.typ.is(t) && g.canMove(v) })
	if v == nil {
		return ""
	}
	return g.move(v)
}

func (g *generator) move(v *variable) string {
	g.end(v)
	if v.typ.moveOnly && !v.partial && g.OneIn(2) {
		return v.name
	}
	return fmt.Sprintf("__move(%v)", v)
}

func (g *generator) copied(t *valueType) string {
	p := g.pickPlace(func(p *place) bool { return p.typ.is(t) })
	if p == nil || t.moveOnly {
		return ""
	}
	return g.copyOf(p)
}

func (g *generator) copyOf(p *place) string {
	g.read(p.root)
	text := p.text
	if g.OneIn(8) {
		text = fmt.Sprintf("duplicate(%v)", p)
	}
	if p.guard != "" {
		return fmt.Sprintf("(%s ? %s : %s)", p.guard, text, g.fresh(p.typ))
	}
	return text
}

func (g *generator) exchanged(t *valueType) string {
	p := g.changeablePlace(func(p *place) bool { return p.typ.is(t) && p.steady() })
	if p == nil {
		return ""
	}
	g.change(p.root)
	return fmt.Sprintf("exchange(%v, %s)", p, g.value(t))
}

// number returns an expression of type int, most often one that tells what some variable holds.
func (g *generator) number() string {
	g.exprDepth++
	defer func() { g.exprDepth-- }()
	return choose(g, []option[string]{
		{1, func() string { return "roll(100)" }},
		{14, g.observeAny},
		{g.nested(2), func() string { return g.observe(g.temporary(PickOf(&g.Writer, g.palette))) }},
		{g.nested(3), func() string { return fmt.Sprintf("(%s + %s)", g.number(), g.number()) }},
		{g.nested(1), func() string { return fmt.Sprintf("(%s ? %s : %s)", g.condition(), g.number(), g.number()) }},
		{g.nested(2), func() string { return fmt.Sprintf("sink(%s)", g.value(PickOf(&g.Writer, g.palette))) }},
		{g.nested(1), g.finished},
		{g.nested(4), func() string { return g.call(intType) }},
		{2, g.mayFail},
	})
}

// finished calls a consuming method.
func (g *generator) finished() string {
	if receiver := g.moved(PickOf(&g.Writer, []*valueType{resType, valType})); receiver != "" {
		return receiver + ".finish()"
	}
	return ""
}

func (g *generator) mayFail() string {
	if g.handler == nil {
		return ""
	}
	g.jumpTo(g.handler)
	return fmt.Sprintf("(try mayFail<%v>())", g.errorType)
}

// temporary returns a new value as a place, whose text makes another each time that it is repeated.
func (g *generator) temporary(t *valueType) *place {
	for t.needsGuard() {
		t = t.args[0]
	}
	text := g.fresh(t)
	if t.peeks() {
		text = g.construct(t, g.value)
	}
	return &place{text: "(" + text + ")", typ: t}
}

func (g *generator) condition() string {
	g.exprDepth++
	defer func() { g.exprDepth-- }()
	return choose(g, []option[string]{
		{6, func() string { return "flip()" }},
		{g.nested(2), func() string { return fmt.Sprintf("%s %% 2 == 0", g.number()) }},
		{g.nested(2), func() string {
			return fmt.Sprintf("(flip() %s %s %% 3 != 0)", PickOf(&g.Writer, []string{"&&", "||"}), g.number())
		}},
	})
}

func (g *generator) observeAny() string {
	v := g.pickVariable(g.canObserve)
	if v == nil {
		return ""
	}
	return g.observeVariable(v)
}

func (g *generator) canObserve(v *variable) bool { return all(v.changes, g.canChange) }

func (g *generator) observeVariable(v *variable) string {
	g.invoke(v)
	return g.observe(wholeOf(v))
}

// invoke notes that this statement reads v and, if it is a closure, calls it.
func (g *generator) invoke(v *variable) {
	for _, changed := range v.changes {
		g.change(changed)
	}
	g.read(v)
}

// observe returns an expression of type int that reads the contents of p.
func (g *generator) observe(p *place) string {
	switch t := p.typ; {
	case t.is(cellType) && p.root != nil && g.OneIn(2):
		return g.observe(p.parts()[0])
	case t.peeks():
		return g.spell([]string{"%v.peek()", "%v.peek()", "%v.peek()", "peekAny(%v)", "peekGeneric(%v)"}, p)
	}
	switch p.typ.kind {
	case kindInt:
		return p.text
	case kindString:
		return g.spell([]string{"getStringHash(%v)", "firstByte(%v)"}, p)
	case kindText:
		return fmt.Sprintf("firstByte(%v)", p)
	case kindNumbers:
		return g.spell([]string{"%v[0]", "%v[1]", "sum(%v.span())"}, p)
	case kindSpan:
		return g.spell([]string{"%v[0]", "%v[1]", "sum(%v)"}, p)
	case kindPointer:
		return g.spell([]string{"%v[0]", "(*%v)"}, p)
	case kindWeak:
		return g.spell([]string{"int(%v.get().hasValue)", "(%[1]v.get().hasValue ? %[1]v.get().value.peek() : -1)"}, p)
	case kindClosure:
		if p.typ.moveOnly {
			return g.spell([]string{"%v()", "callAny(%v)"}, p)
		}
		return g.spell([]string{"%v()", "%v()", "callAny(%v)", "callTwice(%v)"}, p)
	}
	part := PickOf(&g.Writer, p.parts())
	if p.typ.kind == kindOptional {
		return fmt.Sprintf("(%s ? %s : -1)", part.guard, g.observe(part))
	}
	return g.observe(part)
}

// observeAll returns a sum that reads each of the variables.
func (g *generator) observeAll(variables []*variable) string {
	var terms []string
	for _, v := range variables {
		terms = append(terms, g.observeVariable(v))
	}
	return strings.Join(terms, " + ")
}
