package randprog

import "fmt"

// A place is a variable or a part of one.
type place struct {
	text string
	typ  *valueType
	root *variable

	guard  string // must be true for the place to exist, if not empty
	shared bool   // code can change it through another name, so it is neither lent nor viewed
	frozen bool   // never assigned
}

func (p *place) String() string { return p.text }

func wholeOf(v *variable) *place { return &place{text: v.name, typ: v.typ, root: v, shared: v.global} }

func (p *place) isWhole() bool { return p.text == p.root.name }

// steady reports whether the place exists, and keeps its value, for as long as its variable does.
func (p *place) steady() bool { return p.guard == "" && !p.shared }

// parts returns the places directly inside p.
func (p *place) parts() []*place {
	part := func(suffix string, t *valueType) *place {
		inner := *p
		inner.text, inner.typ = p.text+suffix, t
		return &inner
	}
	args := p.typ.args
	switch p.typ.kind {
	case kindNumbers:
		return []*place{part("[0]", intType)}
	case kindList:
		return []*place{part("[0]", args[0]), part(fmt.Sprintf("[%v.count - 1]", p), args[0])}
	case kindArray:
		return []*place{part("[0]", args[0]), part("[1]", args[0])}
	case kindTuple:
		return []*place{part("._0", args[0]), part("._1", args[1])}
	case kindPair:
		return []*place{part(".first", args[0]), part(".second", args[1])}
	case kindGuard:
		return []*place{part(".inner", args[0])}
	case kindBox:
		return []*place{part(".value", args[0])}
	case kindFragile:
		return []*place{part(".first", resType), part(".third", valType)}
	case kindOptional:
		value := part(".value", args[0])
		value.guard = p.text + ".hasValue"
		return []*place{value}
	case kindHolder:
		item := part(".item", args[0])
		item.shared = true
		return []*place{item}
	}
	if p.typ.is(cellType) {
		items := part(".items", numbersType)
		items.frozen = true
		return []*place{items}
	}
	if p.typ.is(nodeType) && p.guard == "" {
		next := part(".next.value", nodeType)
		next.guard, next.shared, next.frozen = p.text+".next.hasValue", true, true
		return []*place{next}
	}
	return nil
}

// pickPlace returns a place that may be read and that meets the condition, or nil.
func (g *generator) pickPlace(condition func(*place) bool) *place {
	var found []*place
	var visit func(*place)
	visit = func(p *place) {
		if condition(p) {
			found = append(found, p)
		}
		for _, part := range p.parts() {
			visit(part)
		}
	}
	for _, v := range g.variables {
		if g.canRead(v) && v.typ.kind < kindClosure {
			visit(wholeOf(v))
		}
	}
	return PickOf(&g.Writer, found)
}

func (g *generator) steadyPlace(t *valueType) *place {
	return g.pickPlace(func(p *place) bool { return p.typ.is(t) && p.steady() })
}

// changeablePlace returns a place that may be assigned and that meets the condition, or nil.
func (g *generator) changeablePlace(condition func(*place) bool) *place {
	return g.pickPlace(func(p *place) bool { return condition(p) && !p.frozen && p.typ.makeable() && g.canChange(p.root) })
}

// emitAt writes a statement that runs if the place exists.
func (g *generator) emitAt(p *place, format string, args ...any) {
	if p.guard != "" {
		format = "if (" + p.guard + ") " + format
	}
	g.Emit(format, args...)
}
