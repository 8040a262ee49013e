package randprog

// spanValue returns an expression of type Span<int> and its sources, none of which fail the condition.
func (g *generator) spanValue(condition func(*variable) bool) (text string, sources []*variable) {
	one := func() string {
		if v := g.pickVariable(func(v *variable) bool { return v.typ.is(spanType) && condition(v) }); v != nil && g.OneIn(2) {
			g.read(v)
			sources = append(sources, v)
			return v.name
		}
		p := g.pickPlace(func(p *place) bool { return p.typ.is(numbersType) && p.steady() && condition(p.root) })
		if p == nil {
			return ""
		}
		g.read(p.root)
		sources = append(sources, p.root)
		return g.spell([]string{"%v.span()", "%v.span()", "spanOf(%v)", "windowOn(%v).span", "%v.span().slice(0, 2)", "pass(%v.span())"}, p)
	}
	if text = one(); text != "" && g.OneIn(4) {
		if other := one(); other != "" {
			text = g.spell([]string{"eitherSpan(%s, %s)", "(flip() ? %s : %s)"}, text, other)
		}
	}
	return text, sources
}

func anyVariable(*variable) bool { return true }

func (g *generator) span() bool {
	value, sources := g.spanValue(anyVariable)
	if value == "" {
		return false
	}
	name := g.NewName("s")
	if g.OneIn(4) {
		// A span inside another value.
		wrapper := PickOf(&g.Writer, []struct{ declaration, member string }{
			{"Window %s = { %s };", ".span"}, {"Optional<Span<int>> %s = %s;", ".value"}, {"var %s = makeTuple(1, %s);", "._1"},
		})
		g.Emit(wrapper.declaration, name, value)
		g.declare(name+wrapper.member, spanType, readOnly, sources...)
		return true
	}
	g.Emit("var %s = %s;", name, value)
	g.declare(name, spanType, mayAssign, sources...)
	return true
}

// retarget points a span at another list, which it may depend on from here on.
func (g *generator) retarget() bool {
	span := g.pickVariable(func(v *variable) bool {
		return v.typ.is(spanType) && g.canChange(v) && g.canEnd(v) && len(g.viewsOf(v)) == 0
	})
	if span == nil {
		return false
	}
	var outlives func(*variable) bool
	outlives = func(v *variable) bool { return v.index < span.index && !v.changedByDefer && all(v.sources, outlives) }
	value, sources := g.spanValue(outlives)
	if value == "" {
		return false
	}
	span.sources = append(span.sources, sources...)
	if sources[0].typ.is(numbersType) && g.OneIn(2) {
		g.Emit("aim(%v, %v);", span, sources[0])
	} else {
		g.Emit("%s%v = %s;", PickOf(&g.Writer, []string{"", "if (flip()) "}), span, value)
	}
	return true
}

// unlinkUnderSpan replaces a class's field, through another name, while a span looks into it.
// Only a local that nothing else uses keeps the old value alive.
func (g *generator) unlinkUnderSpan() bool {
	p := g.pickPlace(func(p *place) bool {
		return p.steady() && p.typ.kind == kindHolder && (p.typ.args[0].is(cellType) || p.typ.args[0].is(numbersType))
	})
	if p == nil {
		return false
	}
	g.read(p.root)
	item := p.parts()[0]
	keeper, span := g.declare(g.NewName("v"), item.typ, readOnly), g.NewName("s")
	if item.typ.is(cellType) {
		g.Emit("let %v = %v; let %s = %[2]v.items.span(); replaceItem(%[4]v, Cell.make());", keeper, item, span, p)
	} else {
		g.Emit("let %s = %v.span(); let %v = replaceItem(%v, numbers());", span, item, keeper, p)
	}
	g.declare(span, spanType, readOnly, keeper, p.root)
	return true
}

// borrow names a place.
func (g *generator) borrow() bool {
	p := g.pickPlace((*place).steady)
	if p == nil {
		return false
	}
	name, keyword, a := g.NewName("b"), "__borrow", readOnly
	if !p.frozen && g.canChange(p.root) && g.OneIn(2) {
		keyword, a = "__inout", mayAssign
		g.change(p.root)
	}
	g.read(p.root)
	g.Emit("%s %s = %v;", keyword, name, p)
	g.declareBorrow(name, p, a)
	return true
}

func (g *generator) declareBorrow(name string, p *place, a access) *variable {
	v := g.declare(name, p.typ, a, p.root)
	if a != readOnly {
		v.aliasOf = p.root
	}
	return v
}
