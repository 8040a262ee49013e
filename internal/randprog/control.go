package randprog

import (
	"fmt"
	"maps"
	"slices"
)

// A target is a point that jumps lead to.
type target struct {
	gone  variableSet // on any of the jumps so far
	label string
}

// A loop is the way back to a loop's start.
type loop struct {
	floor int         // how many variables are declared outside
	gone  variableSet // all that the loop's start can do without
}

// exits says where the code being written may jump.
type exits struct {
	result  *valueType // nil where return is not allowed
	handler *target    // nil where errors are not allowed
	breaks  []*target  // innermost last
	loop    *loop
}

func (g *generator) jumpTo(t *target) { t.gone = union(t.gone, g.gone) }

func (g *generator) outsideLoop(v *variable) bool { return g.loop != nil && v.index < g.loop.floor }

// scope writes indented code, and then forgets its variables and its defers.
func (g *generator) scope(generate func()) {
	variables, pinned := len(g.variables), len(g.pinned)
	g.Nesting++
	generate()
	g.Nesting--
	g.variables, g.pinned = g.variables[:variables], g.pinned[:pinned]
}

// block writes a header, and a scope in braces.
func (g *generator) block(header string, generate func()) {
	if header != "" {
		header += " "
	}
	g.Emit("%s{", header)
	g.scope(generate)
	g.Emit("}")
}

// contents writes the statements of a nested scope.
func (g *generator) contents() {
	floor := len(g.variables)
	g.statements(1 + g.Rand.IntN(4))
	g.lateReads(floor)
}

// contentsOrExit is like contents, but may end in a jump.
func (g *generator) contentsOrExit() {
	g.contents()
	if g.OneIn(2) {
		g.exit()
	}
}

// exit writes a jump, if there is anywhere to go. Nothing is gone after it, because no path gets there.
func (g *generator) exit() bool {
	g.startStatement()
	jumped := choose(g, []option[bool]{{2, g.returnStatement}, {3, g.throw}, {4, g.breakStatement}, {3, g.continueStatement}})
	if jumped {
		g.gone = variableSet{}
	}
	return jumped
}

func (g *generator) returnStatement() bool {
	if g.result == nil {
		return false
	}
	g.Emit("return %s;", g.value(g.result))
	return true
}

func (g *generator) throw() bool {
	if g.handler == nil {
		return false
	}
	// A local moves only if the error leaves its scope, but it is safe to count it as gone in any case.
	value := g.fresh(g.errorType)
	if v := g.pickVariable(func(v *variable) bool { return v.typ.is(g.errorType) && !v.partial && g.canMove(v) }); v != nil {
		g.end(v)
		value = v.name
	}
	g.Emit("throw %s;", value)
	g.jumpTo(g.handler)
	return true
}

func (g *generator) breakStatement() bool {
	t := PickOf(&g.Writer, g.breaks)
	switch {
	case t == nil:
		return false
	case t == g.breaks[len(g.breaks)-1]:
		g.Emit("break;")
	default:
		g.Emit("break %s;", t.label)
	}
	g.jumpTo(t)
	return true
}

func (g *generator) continueStatement() bool {
	if g.loop == nil {
		return false
	}
	g.refillForNextTurn()
	g.Emit("continue;")
	return true
}

// refillForNextTurn assigns what the loop's body has moved and may read again.
func (g *generator) refillForNextTurn() {
	for _, v := range g.variables[:g.loop.floor] {
		if g.gone[v] && !g.loop.gone[v] {
			g.Emit("%v = %s;", v, g.fresh(v.typ))
			delete(g.gone, v)
		}
	}
}

func (g *generator) bareBlock() bool {
	g.block("", g.contents)
	return true
}

func (g *generator) ifStatement() bool {
	g.branches(fmt.Sprintf("if (%s)", g.condition()), g.contentsOrExit)
	return true
}

func (g *generator) branches(header string, then func()) {
	before := maps.Clone(g.gone)
	g.block(header, then)
	afterThen := g.gone
	if g.gone = before; g.OneIn(3) {
		g.block("else", g.contents)
	}
	g.gone = union(g.gone, afterThen)
}

func (g *generator) ifLet() bool {
	p := g.pickPlace(func(p *place) bool { return p.typ.kind == kindWeak || p.typ.kind == kindOptional && p.steady() })
	if p == nil || p.guard != "" {
		return false
	}
	g.read(p.root)
	name, operand := g.NewName("v"), p.text
	if p.typ.kind == kindWeak {
		operand += ".get()"
	}
	g.branches(fmt.Sprintf("if (let %s = %s)", name, operand), func() {
		// A payload that can be copied is, if the branch changes the optional.
		payload := g.declare(name, p.typ.args[0], readOnly)
		if payload.typ.moveOnly || g.OneIn(2) {
			payload.sources = []*variable{p.root}
			g.pinned = append(g.pinned, payload)
		}
		g.contentsOrExit()
	})
	return true
}

// breakable writes a statement that break can leave, and that may also be skipped whole.
func (g *generator) breakable(generate func(label string)) {
	end := &target{gone: maps.Clone(g.gone), label: g.NewName("l")}
	outer := g.breaks
	g.breaks = append(slices.Clone(outer), end)
	generate(end.label)
	g.breaks = outer
	g.gone = union(g.gone, end.gone)
}

// loopBlock writes a loop, with the variables that declare adds to each turn.
func (g *generator) loopBlock(header string, declare func()) {
	g.breakable(func(label string) {
		outer := g.loop
		g.loop = &loop{floor: len(g.variables), gone: maps.Clone(g.gone)}
		g.block(label+": "+header, func() {
			declare()
			g.contents()
			g.refillForNextTurn()
		})
		g.loop = outer
	})
}

func (g *generator) countedLoop() bool {
	// A loop may leave empty a variable that it does not read before assigning.
	if v := g.pickVariable(g.canMove); v != nil && g.OneIn(3) {
		g.end(v)
	}
	counter, test := g.NewName("i"), ""
	if g.OneIn(3) {
		g.inBody(false, func() { test = " && " + g.condition() })
	}
	switch turns := 2 + g.Rand.IntN(2); g.Rand.IntN(4) {
	case 0:
		g.Emit("int %s = 0;", counter)
		g.loopBlock(fmt.Sprintf("while (%s++ < %d%s)", counter, turns, test), func() {})
	case 1:
		g.Emit("int %s = 0;", counter)
		g.loopBlock("do", func() {})
		g.Lines[len(g.Lines)-1] += fmt.Sprintf(" while (++%s < %d%s);", counter, turns, test)
	default:
		g.loopBlock(fmt.Sprintf("for (int %s = 0; %[1]s < %d%s; %[1]s++)", counter, turns, test), func() {})
	}
	return true
}

func (g *generator) elementLoop() bool {
	p := g.pickPlace(func(p *place) bool {
		return p.steady() && (p.typ.kind == kindList || p.typ.kind == kindNumbers || p.typ.kind == kindArray)
	})
	// Nested loops over lists that they also grow could run for very long.
	if p == nil || g.loop != nil {
		return false
	}
	name, keyword, a := g.NewName("v"), "let", readOnly
	if !p.frozen && g.canChange(p.root) && g.OneIn(2) {
		keyword, a = "inout", mayAssign
		g.change(p.root)
	}
	g.read(p.root)
	g.loopBlock(fmt.Sprintf("for (%s %s in %v)", keyword, name, p), func() {
		g.pinned = append(g.pinned, g.declareBorrow(name, p.parts()[0], a))
	})
	return true
}

func (g *generator) switchStatement() bool {
	g.breakable(func(label string) {
		before := maps.Clone(g.gone)
		g.Emit("%s: switch (roll(3)) {", label)
		for _, caseLabel := range []string{"case 0:", "case 1:", PickOf(&g.Writer, []string{"case 2:", "default:"})}[g.Rand.IntN(2):] {
			g.Emit("%s", caseLabel)
			g.gone = union(g.gone, before)
			g.scope(g.contentsOrExit)
		}
		g.Emit("}")
	})
	return true
}

func (g *generator) doCatch() bool {
	outer, handler := g.handler, &target{gone: maps.Clone(g.gone)}
	g.handler = handler
	g.block("do", func() {
		g.contents()
		if g.OneIn(2) {
			g.Emit("%s;", g.mayFail())
		}
		g.contentsOrExit()
	})
	afterBody := g.gone
	g.handler, g.gone = outer, handler.gone
	if name := g.NewName("e"); g.OneIn(3) {
		g.block("catch", g.contents)
	} else {
		g.block(fmt.Sprintf("catch (%s: %v)", name, g.errorType), func() {
			g.declare(name, g.errorType, mayMove)
			g.contents()
		})
	}
	g.gone = union(g.gone, afterBody)
	return true
}

func (g *generator) deferStatement() bool {
	b := g.inBody(false, func() { g.block("defer", g.contents) })
	g.pinned = append(g.pinned, b.mentions...)
	for _, v := range b.changes {
		v.changedByDefer = true
	}
	return true
}
