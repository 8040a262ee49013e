package randdiff

import (
	"fmt"
	"slices"
	"strings"
)

const maxNesting = 5

// block emits a header and braces, between which fill writes in a scope of its own.
func (g *generator) block(header string, fill func()) {
	g.Emit("%s {", header)
	g.inside(fill)
	g.Emit("}")
}

func (g *generator) inside(fill func()) {
	outer := g.scope
	g.variables, g.loops = slices.Clone(g.variables), slices.Clone(g.loops)
	g.Nesting++
	fill()
	g.Nesting--
	g.scope = outer
}

func (g *generator) statements() {
	for range 1 + g.Rand.IntN(4) {
		g.statement()
	}
}

func (g *generator) statement() {
	g.budget--
	if g.budget > 0 && g.Nesting < maxNesting && g.Rand.IntN(5) < 2 {
		pick(g, g.loop, g.loop, g.loop, g.choice, g.choice, g.cases, g.deferral, g.traversal, func() { g.catching(g.statements) })()
		return
	}
	pick(g, g.declaration, g.declaration, g.update, g.update, g.update, g.assignment, g.resize, g.call, g.call, g.jump, g.jump,
		pick(g, g.guard, g.method, g.lambda), g.assignment)()
}

func (g *generator) local(k kind) variable {
	k = g.available(k)
	v := variable{g.NewName("v"), k, true}
	g.Emit("%s %s = %s;", k, v.name, g.value(k))
	g.declare(v)
	return v
}

func (g *generator) declaration() {
	g.local(pick(g, number, vector, array, body, list, bag, g.rareKind(), g.rareKind(), g.rareKind()))
}

func (g *generator) rareKind() kind { return pick(g, table, matrix, long, crowd, maybe, shape, gauge) }

// method changes a Body through its members.
func (g *generator) method() {
	if v, ok := g.find(body, isMutable); ok {
		g.Emit(pick(g, "%s.kick(%s);", "%s.heft = %s;"), v.name, g.expr())
	}
}

func (g *generator) lambda() {
	captured, name := g.local(number), g.NewName("f")
	g.Emit("let %s = (double t) => sin(t + %s);", name, captured.name)
	g.accumulate(name + "(" + g.leaf() + ")")
}

// guard declares a value that logs its life, which must be no different in a derivative.
func (g *generator) guard() {
	if !g.onGPU {
		g.Emit("Res %s = no_diff Res();", g.NewName("guard"))
	}
}

func (g *generator) accumulate(x string) {
	if place, ok := g.place(isMutable); ok {
		g.Emit(pick(g, "%s += sin(%s);", "%s -= sin(%s);", "%s *= cos(%s);"), place.name, x)
	}
}

func (g *generator) update() {
	if place, ok := g.place(isMutable); ok && g.OneIn(3) {
		g.Emit("%s = %s;", place.name, g.expr())
	} else {
		g.accumulate(g.expr())
	}
}

func (g *generator) assignment() {
	if v, ok := g.find(pick(g, vector, array, body, list, bag, g.rareKind(), g.rareKind()), isMutable); ok {
		g.Emit("%s = %s;", v.name, g.value(v.kind))
	}
}

func (g *generator) resize() {
	v, ok := g.find(list, isMutable)
	if g.onGPU {
		return
	} else if !ok {
		v = g.local(list)
	}
	name := g.NewName("e")
	if g.OneIn(2) {
		g.Emit("let %s = %s;", name, g.expr())
		g.Emit(pick(g, "%s.push(%s);", "%s.push(%s);", "%s.push(%s);", "%s.insert(1, %s);"), v.name, name)
		return
	}
	g.block(fmt.Sprintf("if (%s.count > 1)", v.name), func() {
		g.Emit("let %s = %s.%s;", name, v.name, pick(g, "pop()", "pop()", "pop()", "remove(0)", "swapRemove(0)"))
		g.accumulate(name)
	})
}

func (g *generator) choice() {
	g.Emit("if (%s) {", g.condition())
	g.inside(g.statements)
	if g.OneIn(2) {
		g.Emit("} else {")
		g.inside(g.statements)
	}
	g.Emit("}")
}

func (g *generator) cases() {
	g.block("switch (roll(3))", func() {
		for _, label := range []string{"case 0:", "case 1:", "default:"} {
			g.block(label, func() {
				if g.statement(); !g.OneIn(4) {
					g.Emit("break;")
				}
			})
		}
	})
}

func (g *generator) loop() {
	i, label := g.NewName("i"), g.NewName("l")
	count := pick(g, "2", "3", "roll(4)", "1 + roll(3)")
	header := fmt.Sprintf(pick(g,
		"for (int %[1]s = 0, n%[1]s = %[2]s; %[1]s < n%[1]s; %[1]s++)",
		"for (int %[1]s = 0, n%[1]s = %[2]s; %[1]s < n%[1]s; %[1]s++)",
		"for (int %[1]s = %[2]s; %[1]s > 0; %[1]s--)",
		"for (int %[1]s = 1; %[1]s <= %[2]s; %[1]s *= 2)",
		"for (int %[1]s = 0; %[1]s < 3 && %[3]s; %[1]s++)",
	), i, count, g.condition())
	if g.onGPU && (strings.Contains(header, "roll") && !strings.Contains(header, "&&") || g.OneIn(2)) {
		header = "[MaxIters(3)] " + header
	}
	g.block(label+": "+header, func() {
		g.declare(variable{i, counter, false})
		g.loops = append(g.loops, label)
		g.statements()
	})
}

// traversal is a for-in loop, in which nothing else may change the list.
func (g *generator) traversal() {
	v, ok := g.find(pick(g, list, list, span), isAny)
	if !ok {
		return
	}
	element, binding := variable{g.NewName("e"), number, v.isMutable && g.OneIn(2)}, "let"
	if element.isMutable {
		binding = "inout"
	}
	g.block(fmt.Sprintf("for (%s %s in %s)", binding, element.name, v.name), func() {
		g.variables = slices.DeleteFunc(g.variables, func(other variable) bool { return other.root() == v.root() })
		g.declare(element)
		// Nothing in it grows a list, or lengths could double with each pass.
		g.accumulate(element.name)
		g.jump()
		g.update()
	})
}

func (g *generator) deferral() {
	g.block("defer", func() {
		g.loops, g.isDeferred, g.isCaught = nil, true, false
		g.statements()
	})
}

func (g *generator) catching(fill func()) {
	g.block("do", func() {
		g.isCaught = true
		fill()
		g.Emit("if (%s) throw Failed(1);", g.condition())
	})
	g.block("catch (error: Failed)", g.update)
}

func (g *generator) jump() {
	var ways []string
	if !g.isDeferred {
		ways = append(ways, "return "+g.expr())
	}
	if g.isCaught {
		ways = append(ways, "throw Failed(2)")
	}
	if len(g.loops) > 0 {
		ways = append(ways, "break", "continue", "continue", "break "+pick(g, g.loops...))
	}
	if len(ways) > 0 {
		g.Emit("if (%s%s) %s;", g.condition(), pick(g, "", " && flip()"), pick(g, ways...))
	}
}
