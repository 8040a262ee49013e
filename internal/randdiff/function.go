package randdiff

import (
	"fmt"
	"slices"
	"strings"
)

// Limits that keep a program small enough to compile in milliseconds, and to read when it fails.
const (
	maxHelpers        = 3
	helperStatements  = 6
	subjectStatements = 14
)

// A function returns a number.
type function struct {
	name   string
	params []parameter
	throws bool
	// isRecursive says that its first parameter is a depth, at zero of which it calls itself no more.
	isRecursive bool
}

type parameter struct {
	kind kind
	mode string
}

func (g *generator) program() {
	for range g.Rand.IntN(maxHelpers + 1) {
		g.helper()
	}
	name, subjectParams := "subject", fmt.Sprintf("double x, inout Body body, double[3] array, %s list", g.available(list))
	isSecondOrder := g.OneIn(8)
	if isSecondOrder {
		name = "inner"
	}
	g.current, g.budget = &function{name: name}, subjectStatements
	g.block(fmt.Sprintf("[Differentiable] double %s(%s)", name, subjectParams), func() {
		for _, v := range []variable{{"x", number, true}, {"body", body, true}, {"array", array, true}, {"list", g.available(list), false}} {
			g.declare(v)
		}
		g.functionBody()
	})
	if isSecondOrder {
		g.block("[Differentiable] double subject("+subjectParams+")", func() {
			g.Emit("var pair = diffPair(body);")
			g.Emit("return fwd_diff(inner)(diffPair(x, array[0]), pair, diffPair(array, array), diffPair(list, list)).d;")
		})
	}
}

func (g *generator) helper() {
	f := &function{name: g.NewName("f"), throws: g.OneIn(6), isRecursive: g.OneIn(5) && !g.onGPU}
	var declared []string
	var variables []variable
	if f.isRecursive {
		declared = append(declared, "int depth")
		variables = append(variables, variable{"depth", counter, false})
	}
	for range 1 + g.Rand.IntN(3) {
		p := parameter{pick(g, number, number, vector, array, body, list, list, bag, span, window, g.rareKind()), pick(g, "", "", "inout ")}
		switch p.kind = g.available(p.kind); {
		case p.kind == span, p.kind == window:
			p.mode = ""
		case p.kind == number && g.OneIn(4):
			p.mode = "out "
		case p.kind == list && g.OneIn(6):
			p.mode = "__consuming "
		}
		v := variable{g.NewName("p"), p.kind, p.mode != "" || p.kind == window}
		f.params, variables, declared = append(f.params, p), append(variables, v), append(declared, fmt.Sprint(p.mode, p.kind, " ", v.name))
	}
	header := fmt.Sprintf("[Differentiable] %sdouble %s(%s)", pick(g, "", "", "", "[noinline] ", "[PreferCheckpoint] "), f.name, strings.Join(declared, ", "))
	if f.throws {
		header += " throws Failed"
	}
	g.current, g.budget = f, helperStatements
	g.block(header, func() {
		for i, v := range variables[len(variables)-len(f.params):] {
			if f.params[i].mode == "out " {
				g.Emit("%s = 0.5;", v.name)
			}
		}
		for _, v := range variables {
			g.declare(v)
		}
		g.isCaught = f.throws
		g.functionBody()
	})
	g.functions = append(g.functions, f)
}

// functionBody ends with a result that reads many variables, so that little of the rest is dead.
func (g *generator) functionBody() {
	g.local(number)
	for g.budget > 0 {
		g.statement()
	}
	if g.current.isRecursive {
		g.block("if (depth > 0)", func() { g.callOf(g.current, "depth - 1") })
	}
	terms := []string{g.expr()}
	for _, v := range g.variables {
		switch v.kind {
		case number:
			terms = append(terms, "sin("+v.name+")")
		case list:
			terms = append(terms, "sin("+v.name+"[0] - 0.5 * "+v.name+".last)")
		case array, vector:
			terms = append(terms, "sin("+v.name+"[0] + "+v.name+"[1] - "+v.name+"[2])")
		}
	}
	g.Emit("return (%s) / %d;", strings.Join(terms, " + "), len(terms))
}

func (g *generator) call() {
	if len(g.functions) > 0 {
		g.callOf(pick(g, g.functions...), "roll(3)")
	}
}

// callOf passes only whole variables and their fixed parts, each from another variable, so that none is changed while it is read.
func (g *generator) callOf(f *function, depth string) {
	var args, used []string
	if f.isRecursive {
		args = append(args, depth)
	}
	for _, p := range f.params {
		k, suffix := p.kind, ""
		switch k {
		case span:
			k, suffix = pick(g, list, list, array), ".span()"
		case window:
			k, suffix = pick(g, list, list, array), ".mutableSpan()"
		}
		isChanged := p.mode == "inout " || p.mode == "out " || p.kind == window
		v, ok := g.find(k, func(v variable) bool { return (v.isMutable || !isChanged) && !slices.Contains(used, v.root()) })
		if !ok {
			v = g.local(k)
		}
		args, used = append(args, v.name+suffix), append(used, v.root())
	}
	call := fmt.Sprintf("%s(%s)", f.name, strings.Join(args, ", "))
	use := func() {
		name := g.NewName("r")
		g.Emit("let %s = %s;", name, call)
		g.accumulate(name)
	}
	if f.throws {
		call = "try " + call
	}
	if f.throws && !g.isCaught {
		g.catching(use)
	} else {
		use()
	}
}
