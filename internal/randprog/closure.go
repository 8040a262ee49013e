package randprog

import (
	"fmt"
	"slices"
)

// copyView gives a closure or a pointer a second name.
func (g *generator) copyView() bool {
	v := g.pickVariable(func(v *variable) bool {
		return v.typ.kind == kindPointer || v.typ.kind == kindClosure && !v.typ.is(closureType) && (!v.typ.moveOnly || g.canMove(v))
	})
	if v == nil {
		return false
	}
	name := g.NewName(v.name[:1])
	if v.typ.moveOnly {
		g.Emit("let %s = %s;", name, g.move(v))
	} else {
		g.read(v)
		g.Emit("let %s = %v;", name, v)
	}
	var sources []*variable
	if v.access == readOnly {
		sources = []*variable{v}
	}
	g.declare(name, v.typ, v.access, sources...).changes = v.changes
	return true
}

// plainClosure captures copies of some variables, and moves those that cannot be copied.
func (g *generator) plainClosure() bool {
	var captures []*variable
	for range 1 + g.Rand.IntN(2) {
		v := g.pickVariable(func(v *variable) bool {
			escapes := len(v.sources) == 0 && v.typ.kind <= kindClosure && (v.typ.kind != kindClosure || v.access != readOnly)
			return escapes && !v.global && !v.partial && !slices.Contains(captures, v) && (!v.typ.moveOnly || g.canMove(v))
		})
		if v != nil {
			captures = append(captures, v)
		}
	}
	if len(captures) == 0 {
		return false
	}
	name := g.NewName("f")
	g.Emit("let %s = () => %s;", name, g.observeAll(captures))
	t := &valueType{kind: kindClosure, name: name}
	for _, v := range captures {
		if v.typ.moveOnly {
			t.moveOnly = true
			g.end(v)
		}
	}
	g.declare(name, t, mayMove)
	return true
}

// borrowingClosure declares a [&] lambda, which may do to its captures whatever leaves them usable.
func (g *generator) borrowingClosure() bool {
	if g.pickVariable(func(v *variable) bool { return !v.global }) == nil {
		return false
	}
	name := g.NewName("c")
	b := g.inBody(true, func() {
		if g.OneIn(2) {
			g.Emit("let %s = [&]() => %s;", name, g.number())
			return
		}
		g.result = intType
		g.block(fmt.Sprintf("let %s = [&]() =>", name), func() {
			g.contents()
			g.startStatement()
			g.returnStatement()
		})
		g.Lines[len(g.Lines)-1] += ";"
	})
	g.declare(name, &valueType{kind: kindClosure, name: name}, readOnly, b.mentions...).changes = b.changes
	return true
}
