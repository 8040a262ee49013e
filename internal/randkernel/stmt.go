package randkernel

import "fmt"

var simpleStatements = []string{
	"&u = $u;", "&u += $u;", "&u++;", "&i = $i;", "&f = $f;", "&b = $b;", "&l = $l;", "&v = $v;", "&v.zx = $v.xy;", "&v[$u % 3] = $u;",
	"&s = $s;", "&s.bump($u);", "&s.weights.x = $f;", "&a[$u % 5] += $u;", "&a[1] = $u;", "&a = $a;", "&d = $d;", "note($u);",
	"totals[id] ^= $u;", "cells[3 * id + $u % 3] += $u;", "cells[3 * id + 2] = $u;", "copies[id] = records[$u % count];", "copies[id] = records[id];",
	"copies[id].place.y = $f;", "copies[id].wide += $l;", "InterlockedAdd(tallies[$u % 2], $u);", "InterlockedMax(tallies[2], $u);", "InterlockedXor(tallies[3], $u);",
	"&g[$u % 3][$u % 5] += $u;", "&g[$u % 3] = $a;", "marks[id] += uint16_t($u);",
}

func (g *generator) statements() {
	first := len(g.variables)
	for range 1 + g.Rand.IntN(3) {
		g.statement()
	}
	g.noteVariables(first)
}

func (g *generator) noteVariables(first int) {
	for _, v := range g.variables[first:] {
		if v.isMutable {
			g.Emit("note("+valueTypes[v.kind].digest+");", v.name)
		}
	}
}

func (g *generator) statement() {
	g.budget--
	if g.budget > 0 && g.Nesting < maxNesting && g.Rand.IntN(5) < 2 {
		g.compound()
		return
	}
	switch n := g.Rand.IntN(12); {
	case n < 2:
		g.declaration()
	case n < 5 && g.isConverged:
		g.exchange()
	case n < 5 && g.exit():
	case n == 5 && len(g.helpers) > 0:
		name := g.NewName("changed")
		g.Emit("uint %s = %s;", name, g.fill("$u", 1))
		g.Emit("note(%s(id, %s, %s));", g.Pick(g.helpers...), g.fill("$u, $f", 1), name)
		g.variables = append(g.variables, variable{name: name, kind: 'u', isMutable: true})
	case n == 6 && g.OneIn(2):
		g.Emit("let %s = Witness(%s);", g.NewName("guard"), g.fill("$u", 1))
	default:
		text := ""
		for text == "" {
			text = g.fill(g.Pick(simpleStatements...), maxExprDepth)
		}
		g.Emit("%s", text)
	}
}

// declaration often starts a variable alike in all threads, so that only later control flow makes it differ.
func (g *generator) declaration() {
	kind := declaredKinds[g.Rand.IntN(len(declaredKinds))]
	name, value := g.NewName(string(kind)), g.fill("$"+string(kind), maxExprDepth)
	if g.OneIn(3) {
		value = g.uniform("$" + string(kind))
	}
	g.Emit("%s %s = %s;", valueTypes[kind].name, name, value)
	g.variables = append(g.variables, variable{name: name, kind: kind, isMutable: true})
}

// exchange passes a value between the threads of a group.
func (g *generator) exchange() {
	name := g.NewName("heard")
	// One line, since shrinking it would leave a race.
	g.Emit("board[index] = %s; GroupMemoryBarrierWithGroupSync(); uint %s = board[%s %% %d]; GroupMemoryBarrierWithGroupSync();",
		g.fill("$u", 1), name, g.fill(g.Pick("(index + #)", "(index ^ 1)", "$u", "group"), 1), g.groupSize)
	g.variables = append(g.variables, variable{name: name, kind: 'u', isMutable: true})
}

func (g *generator) exit() bool {
	var ways []string
	if g.leave != "" {
		ways = append(ways, g.fill(g.leave, 1))
	}
	if len(g.loops) > 0 {
		ways = append(ways, "break;", "continue;", "break "+g.Pick(g.loops...)+";")
	}
	if len(ways) > 0 {
		condition, _ := g.choice("$b")
		g.Emit("if (%s) %s", condition, g.Pick(ways...))
	}
	return len(ways) > 0
}

// choice expands a formula that steers control, and says whether all threads agree on it.
func (g *generator) choice(formula string) (text string, isUniform bool) {
	if g.OneIn(4) || g.isConverged && g.OneIn(2) {
		return g.uniform(formula), true
	}
	return g.fill(formula, maxExprDepth), false
}

// branch writes a block that only some threads may run.
func (g *generator) branch(header string, isUniform bool, begin func()) {
	g.block(header, func() {
		g.isConverged = g.isConverged && isUniform
		if begin != nil {
			begin()
		}
		g.statements()
	})
}

func (g *generator) compound() {
	switch g.Rand.IntN(11) {
	case 0, 1, 2, 3:
		condition, isUniform := g.choice("$b")
		g.branch("if ("+condition+")", isUniform, nil)
		if g.OneIn(2) {
			g.branch("else", isUniform, nil)
		}
	case 4, 5, 6, 7:
		g.loop()
	case 8:
		g.switchStatement()
	case 9:
		g.branch("defer", false, func() { g.loops, g.leave = nil, "" })
	default:
		g.branch("do", false, func() { g.Emit("note(try risky(%s));", g.fill("$u", 1)) })
		g.branch("catch (error: uint)", false, func() { g.Emit("note(error);") })
	}
}

func (g *generator) loop() {
	label, counter := g.NewName("loop"), g.NewName("n")
	limit, isUniform := g.choice(g.Pick("$u % 5", "$u % 5", "($u & 1) + 2"))
	header := fmt.Sprintf("%s: for (uint %s = 0, %[2]sEnd = %s; %[2]s < %[2]sEnd; %[2]s++)", label, counter, limit)
	if !isUniform && g.OneIn(3) {
		header = fmt.Sprintf("%s: for (uint %s = %s; %[2]s < 9 && %[4]s; %[2]s += 2)", label, counter, limit, g.fill("$b", 1))
	}
	g.branch(header, isUniform, func() {
		g.variables = append(g.variables, variable{name: counter, kind: 'u', isUniform: isUniform && g.isConverged})
		if !g.isConverged {
			g.loops = append(g.loops, label)
		}
	})
}

func (g *generator) switchStatement() {
	selector, isUniform := g.choice("$u % 5")
	g.block("switch ("+selector+")", func() {
		for _, label := range [...]string{"case 0:", "case 1: case 3:", "default:"} {
			g.branch(label, isUniform, nil)
			if !g.OneIn(4) {
				g.Emit("break;")
			}
		}
	})
}
