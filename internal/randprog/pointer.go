package randprog

import (
	"fmt"
	"slices"
)

// passWithPointer hands a list to a function that reads it only through a raw pointer.
func (g *generator) passWithPointer() bool {
	v := g.pickVariable(func(v *variable) bool { return v.typ.is(numbersType) && g.canMove(v) })
	if v == nil {
		return false
	}
	g.Emit("say(readLast(%v.data, %s));", v, g.move(v))
	return true
}

// pointer takes a raw pointer into something on the heap. No rule of the language guards it.
func (g *generator) pointer() bool {
	targets := []*valueType{numbersType, stringType, cellType, instance(kindBox, intType)}
	p := g.pickPlace(func(p *place) bool { return p.steady() && slices.ContainsFunc(targets, p.typ.is) })
	if p == nil {
		return false
	}
	name, t := g.NewName("q"), pointerType
	// Taking an address with & counts as a change.
	writable := !p.frozen && g.canChange(p.root) && len(g.viewsOf(p.root)) == 0 && len(g.bodies) == 0
	switch {
	case p.typ.is(stringType):
		t = textType
		g.Emit("NativeString %s = %v;", name, p)
	case p.typ.is(cellType):
		g.Emit("int* %s = &%v.weight;", name, p)
	case p.typ.kind == kindBox && !writable:
		return false
	case p.typ.kind == kindBox:
		g.Emit("int* %s = &%v.value;", name, p)
	case writable && g.OneIn(4):
		g.Emit("int* %s = &%v[1];", name, p)
	default:
		g.pointIntoList(name, p)
	}
	source := p.root
	// Short text lies inside its String, and moves with it.
	if t != textType && g.canMove(source) && g.OneIn(3) {
		source = g.rehouse(source)
	}
	g.read(source)
	g.declare(name, t, readOnly, source)
	return true
}

func (g *generator) pointIntoList(name string, list *place) {
	switch g.Rand.IntN(4) {
	case 0:
		g.Emit("int* %s; expose(%v, %[1]s);", name, list)
	case 1:
		g.declarations = append(g.declarations,
			fmt.Sprintf("static int* %s = nullptr;", name),
			fmt.Sprintf("void stash_%s(List<int> xs) { %[1]s = xs.data; }", name))
		g.Emit("stash_%s(%v);", name, list)
	default:
		g.Emit("int* %s = %s;", name, g.spell([]string{"%v.data", "dataOf(%v)", "%v.span().data + 1", "dataOfSpan(%v.span())"}, list))
	}
}

// rehouse moves a value to a new variable, which leaves what it has on the heap where it is.
func (g *generator) rehouse(v *variable) *variable {
	name, t, value := g.NewName("v"), v.typ, g.move(v)
	if t.is(numbersType) && g.OneIn(2) {
		t = instance(PickOf(&g.Writer, []kind{kindBox, kindList}), t)
		g.Emit("var %s = %s;", name, g.construct(t, func(*valueType) string { return value }))
	} else {
		g.Emit("var %s = %s;", name, g.spell([]string{"%s", "pass(%s)"}, value))
	}
	return g.declare(name, t, owner)
}
