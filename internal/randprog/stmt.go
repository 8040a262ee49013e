package randprog

// statements writes up to count statements, as far as the function's budget goes, but at least one.
func (g *generator) statements(count int) {
	for i := 0; i < count && (i == 0 || g.budget > 0); i++ {
		g.budget--
		g.startStatement()
		g.statement()
	}
}

func (g *generator) statement() {
	compound := 1
	if g.Nesting >= maxNesting || g.budget <= 0 {
		compound = 0
	}
	choose(g, []option[bool]{
		{12, g.declaration},
		{8, g.say},
		{7, g.assignment},
		{3, g.refill},
		{3, g.destroy},
		{1, g.forget},
		{3, g.passOut},
		{2, g.swap},
		{2, g.overlap},
		{4, g.resize},
		{4, g.relink},
		{6, g.evict},
		{4, g.watch},
		{6, g.share},
		{6, g.split},
		{2, g.fragile},
		{4, g.callStatement},
		{5, g.span},
		{4, g.retarget},
		{8, g.unlinkUnderSpan},
		{4, g.pointer},
		{1, g.passWithPointer},
		{3, g.borrow},
		{4, g.copyView},
		{3, g.plainClosure},
		{5 * compound, g.borrowingClosure},
		{2 * compound, g.bareBlock},
		{9 * compound, g.ifStatement},
		{5 * compound, g.ifLet},
		{4 * compound, g.countedLoop},
		{2 * compound, g.elementLoop},
		{2 * compound, g.switchStatement},
		{3 * compound, g.doCatch},
		{4 * compound, g.deferStatement},
	})
}

func (g *generator) declaration() bool {
	t, name := PickOf(&g.Writer, g.palette), g.NewName("v")
	switch {
	case g.OneIn(10):
		// Whether or not the type has a default, the variable is assigned before it is read.
		g.Emit("%v %s;", t, name)
		g.end(g.declare(name, t, owner))
	case g.OneIn(5):
		g.Emit("let %s = %s;", name, g.value(t))
		g.declare(name, t, mayMove)
	default:
		g.Emit("%v %s = %s;", t, name, g.initializer(t))
		g.declare(name, t, owner)
	}
	return true
}

func (g *generator) say() bool {
	g.Emit("say(%s);", g.number())
	return true
}

func (g *generator) assignment() bool {
	p := g.changeablePlace(func(*place) bool { return true })
	if p == nil {
		return false
	}
	v := p.root
	switch {
	case p.shared:
		g.change(v)
		g.emitAt(p, "%v = %s;", p, g.inertValue(p.typ))
	case p.isWhole() && v.refillable() && g.canEnd(v):
		// The new value may be made from the old.
		value := g.initializer(p.typ)
		g.startStatement()
		g.change(v)
		delete(g.gone, v)
		g.Emit("%v = %s;", v, value)
	default:
		g.change(v)
		g.emitAt(p, "%v = %s;", p, g.initializer(p.typ))
	}
	return true
}

// inertValue is like value, but runs no code that could change a shared place.
func (g *generator) inertValue(t *valueType) string {
	return choose(g, []option[string]{
		{1, func() string { return g.fresh(t) }},
		{1, func() string { return g.moved(t) }},
		{2, func() string { return g.copied(t) }},
	})
}

// refill assigns a variable that may be empty.
func (g *generator) refill() bool {
	v := PickOf(&g.Writer, filter(g.variables, func(v *variable) bool { return g.gone[v] && v.refillable() && !g.outsideBody(v) }))
	if v == nil {
		return false
	}
	g.Emit("%v = %s;", v, g.initializer(v.typ))
	delete(g.gone, v)
	return true
}

func (g *generator) destroy() bool {
	v := g.pickVariable(g.canMove)
	if v == nil {
		return false
	}
	g.end(v)
	g.Emit("%s__move(%v);", PickOf(&g.Writer, []string{"", "if (flip()) "}), v)
	return true
}

// forget ends a value that owns no memory, and writes the line that its destructor would have.
func (g *generator) forget() bool {
	v := g.pickVariable(func(v *variable) bool { return (v.typ.is(resType) || v.typ.is(valType)) && g.canMove(v) })
	if v == nil {
		return false
	}
	g.end(v)
	g.Emit("%s{ died(%v.id); __forget(%[2]v); }", PickOf(&g.Writer, []string{"", "if (flip()) "}), v)
	return true
}

// passOut passes a place as an out argument.
func (g *generator) passOut() bool {
	p := g.changeablePlace((*place).steady)
	if p == nil {
		return false
	}
	v := p.root
	// A failed call leaves a local empty, and any other place as it was.
	mayFail := g.handler != nil && (!p.isWhole() && v.aliasOf == nil || p.isWhole() && g.canMove(v))
	g.change(v)
	if p.isWhole() && !all(g.viewsOf(v), g.canEnd) {
		g.Emit("%v = %s;", p, g.value(p.typ))
		return true
	}
	if p.isWhole() {
		g.end(v)
	}
	value := g.value(p.typ)
	if mayFail {
		g.jumpTo(g.handler)
		g.Emit("try fillOrFail<%v, %v>(%v, %s);", p.typ, g.errorType, p, value)
	} else {
		g.Emit("fill(%v, %s);", p, value)
	}
	delete(g.gone, v)
	return true
}

func (g *generator) swap() bool {
	a := g.changeablePlace(func(p *place) bool { return p.guard == "" })
	if a == nil {
		return false
	}
	g.change(a.root)
	if b := g.changeablePlace(func(p *place) bool { return p.typ.is(a.typ) && p.guard == "" }); b != nil {
		g.change(b.root)
		g.Emit("swap(%v, %v);", a, b)
	} else {
		g.Emit("exchange(%v, %s);", a, g.inertValue(a.typ))
	}
	return true
}

// overlap changes a place in the statement that reads it.
func (g *generator) overlap() bool {
	p := g.changeablePlace(func(p *place) bool { return !p.typ.moveOnly && p.steady() })
	if p == nil {
		return false
	}
	g.change(p.root)
	formats := []string{"%[1]v = %[1]v;", "overwrite(%[1]v, %[1]v);"}
	if p.typ.kind == kindList || p.typ.kind == kindNumbers {
		formats = append(formats, "%[1]v.push(%[1]v[0]);")
	}
	g.Emit(PickOf(&g.Writer, formats), p)
	return true
}

func (g *generator) resize() bool {
	p := g.changeablePlace(func(p *place) bool {
		return p.typ.kind == kindList || p.typ.kind == kindNumbers || p.typ.kind == kindString
	})
	if p == nil {
		return false
	}
	g.change(p.root)
	switch {
	case p.typ.kind == kindString:
		g.emitAt(p, "%v += %s;", p, g.inertValue(stringType))
	case p.typ.kind == kindList && g.OneIn(3):
		g.emitAt(p, "if (%v.count > 1) %[1]v.pop();", p)
	default:
		g.emitAt(p, "%v.push(%s);", p, g.inertValue(p.parts()[0].typ))
	}
	return true
}

// split goes on to treat the fields of a local as variables, to be moved and refilled one by one.
func (g *generator) split() bool {
	v := g.pickVariable(func(v *variable) bool {
		return (v.typ.kind == kindPair || v.typ.kind == kindTuple) && v.access == owner && !g.outsideLoop(v) && g.canEnd(v)
	})
	if v == nil {
		return false
	}
	g.end(v)
	v.access = readOnly
	var fields []*variable
	for _, part := range wholeOf(v).parts() {
		field := g.declare(part.text, part.typ, owner)
		field.partial = true
		fields = append(fields, field)
	}
	g.Emit("%ssay(sink(%s));", PickOf(&g.Writer, []string{"", "if (flip()) "}), g.move(PickOf(&g.Writer, fields)))
	return true
}

// fragile runs an initializer that may throw part of the way through.
func (g *generator) fragile() bool {
	if g.handler == nil {
		return false
	}
	g.jumpTo(g.handler)
	t := instance(kindFragile, g.errorType)
	g.Emit("let %v = try %v();", g.declare(g.NewName("v"), t, mayMove), t)
	return true
}

// lateReads ends a scope by reading a third of its owners and two thirds of its views,
// which are thus often used long after the last mention of their sources.
func (g *generator) lateReads(floor int) {
	for _, v := range g.variables[floor:] {
		g.startStatement()
		isView := len(v.sources) > 0 || v.typ.kind == kindWeak
		if g.canRead(v) && g.canObserve(v) && g.OneIn(3) != isView {
			g.Emit("say(%s);", g.observeVariable(v))
		}
	}
}
