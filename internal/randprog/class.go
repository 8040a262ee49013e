package randprog

// relink changes or follows the links between nodes.
func (g *generator) relink() bool {
	p := g.pickPlace(func(p *place) bool { return p.typ.is(nodeType) })
	if p == nil {
		return false
	}
	if p.guard == "" && g.canChange(p.root) && g.OneIn(3) {
		g.change(p.root)
		g.Emit("if (%v.next.hasValue) %[1]v = %[1]v.next.value;", p)
		return true
	}
	g.read(p.root)
	switch g.Rand.IntN(4) {
	case 0:
		g.emitAt(p, "say(%v.cut());", p)
	case 1:
		g.emitAt(p, "if (%v.next.hasValue) say(%[1]v.next.value.leave(%[1]v));", p)
	default:
		g.emitAt(p, "%v.link(%s);", p, g.inertValue(nodeType))
	}
	return true
}

// evict passes a reference to a function that overwrites the place that it came from.
func (g *generator) evict() bool {
	p := g.pickPlace(func(p *place) bool { return p.typ.kind == kindHolder && p.typ.args[0].isClass() })
	if p == nil {
		return false
	}
	g.read(p.root)
	g.emitAt(p, "say(evict(%v.item, %[1]v));", p)
	return true
}

// share copies a reference to a new variable: a retain that the optimizer will try to cancel.
func (g *generator) share() bool {
	p := g.pickPlace(func(p *place) bool { return p.typ.isClass() })
	if p == nil {
		return false
	}
	name := g.NewName("v")
	g.Emit("%v %s = %s;", p.typ, name, g.copyOf(p))
	g.declare(name, p.typ, owner)
	return true
}

// watch makes a weak reference, which tells when the last release comes.
func (g *generator) watch() bool {
	p := g.pickPlace(func(p *place) bool { return p.typ.is(nodeType) || p.typ.is(tagType) })
	if p == nil {
		return false
	}
	name, t := g.NewName("v"), instance(kindWeak, p.typ)
	g.Emit("var %s = %v(%s);", name, t, g.copyOf(p))
	g.declare(name, t, owner)
	return true
}
