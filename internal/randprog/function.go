package randprog

import (
	"fmt"
	"slices"
	"strings"
)

// A mode is how a parameter takes its argument, as Slang spells it.
type mode string

const (
	borrowed  mode = ""
	consuming mode = "__consuming "
	inout     mode = "inout "
	out       mode = "out "
)

type parameter struct {
	mode mode
	typ  *valueType
}

type function struct {
	name       string
	parameters []parameter
	result     *valueType
	throws     bool
	generic    *valueType // its type parameter, if it has one
	called     bool
}

// program writes some globals, some functions that each may call those before, and run.
func (g *generator) program() {
	g.choosePalette()
	if g.OneIn(3) {
		t := PickOf(&g.Writer, g.palette)
		v := g.declare(g.NewName("g"), t, mayAssign)
		v.global = true
		g.Emit("static %v %v = %s;", t, v, g.fresh(t))
	}
	for range g.Rand.IntN(3) {
		g.helper()
	}
	g.budget, g.exits = runStatements, exits{result: intType}
	g.block("[noinline] int run()", func() {
		for range 2 {
			g.startStatement()
			g.declaration()
		}
		g.functionBody()
	})
}

func (g *generator) functionBody() {
	g.statements(g.budget)
	for _, f := range g.functions {
		if g.startStatement(); !f.called {
			g.callAnyhow(f)
		}
	}
	g.lateReads(0)
	g.startStatement()
	g.returnStatement()
}

func (g *generator) helper() {
	f := &function{name: g.NewName("h"), throws: g.OneIn(3)}
	palette := g.palette
	defer func() { g.palette = palette }()
	types := palette
	if g.OneIn(3) {
		f.generic = &valueType{kind: kindItem, name: "T", moveOnly: g.OneIn(2)}
		types = []*valueType{f.generic, f.generic, PickOf(&g.Writer, palette)}
		g.palette = append(slices.Clone(types), instance(PickOf(&g.Writer, []kind{kindOptional, kindList, kindBox, kindArray}), f.generic))
	}
	f.result = PickOf(&g.Writer, []*valueType{intType, PickOf(&g.Writer, types)})
	g.budget, g.exits = funcStatements, exits{result: f.result}
	if f.throws {
		g.handler = &target{}
	}

	outside := len(g.variables)
	header := g.signature(f, types)
	g.block(header, func() {
		for i, p := range f.parameters {
			if p.mode == out {
				g.Emit("%v = %s;", g.variables[outside+i], g.fresh(p.typ))
			}
		}
		g.functionBody()
	})
	g.variables = g.variables[:outside]
	g.functions = append(g.functions, f)
}

// signature chooses and declares the parameters of f, and returns its header.
func (g *generator) signature(f *function, types []*valueType) string {
	var list []string
	for range 1 + g.Rand.IntN(3) {
		p := parameter{PickOf(&g.Writer, []mode{borrowed, borrowed, consuming, consuming, inout, out}), PickOf(&g.Writer, types)}
		a := mayAssign
		switch {
		case g.OneIn(5):
			p, a = parameter{borrowed, PickOf(&g.Writer, []*valueType{spanType, closureType})}, readOnly
		case p.mode == consuming:
			a = owner
		case p.mode == borrowed && p.typ.moveOnly:
			a = readOnly
		}
		f.parameters = append(f.parameters, p)
		list = append(list, fmt.Sprintf("%s%v %v", p.mode, p.typ, g.declare(g.NewName("a"), p.typ, a)))
	}
	header := fmt.Sprintf("%s%v %s", PickOf(&g.Writer, []string{"", "[noinline] "}), f.result, f.name)
	if f.generic != nil {
		header += "<T : IItem>"
	}
	header += "(" + strings.Join(list, ", ") + ")"
	if f.throws {
		header += " throws " + g.errorType.name
	}
	return header
}

// accepts reports whether t can be the function's type argument.
func (f *function) accepts(t *valueType) bool {
	return f.generic != nil && t.kind == kindItem && (f.generic.moveOnly || !t.moveOnly)
}

// typeArgument returns a type for the type parameter of f, or nil if it has none.
func (g *generator) typeArgument(f *function) *valueType {
	return PickOf(&g.Writer, filter(append(slices.Clone(g.palette), valType), f.accepts))
}

func (f *function) substitute(t, argument *valueType) *valueType {
	if t == f.generic {
		return argument
	}
	return t
}

// call returns a call that gives a t, if there is a function for it that needs no variable to change.
func (g *generator) call(t *valueType) string {
	f := PickOf(&g.Writer, filter(g.functions, func(f *function) bool {
		gives := f.result != f.generic && f.result.is(t) || f.result == f.generic && f.accepts(t)
		return gives && (!f.throws || g.handler != nil) &&
			all(f.parameters, func(p parameter) bool { return (p.mode == borrowed || p.mode == consuming) && p.typ != spanType })
	}))
	switch {
	case f == nil:
		return ""
	case f.result == f.generic:
		return g.callWith(f, t, nil)
	}
	return g.callWith(f, g.typeArgument(f), nil)
}

func (g *generator) callStatement() bool {
	f := PickOf(&g.Writer, g.functions)
	if f == nil {
		return false
	}
	g.callAnyhow(f)
	return true
}

// callAnyhow writes a call, and whatever it needs: a handler, and variables to change or look into.
func (g *generator) callAnyhow(f *function) {
	if f.throws && g.handler == nil {
		g.handler = &target{}
		g.block("do", func() { g.callAnyhow(f) })
		g.gone, g.handler = union(g.gone, g.handler.gone), nil
		g.Emit(`catch { say(-1); }`)
		return
	}
	argument := g.typeArgument(f)
	prepared := make([]string, len(f.parameters))
	for i, p := range f.parameters {
		prepared[i] = g.prepareArgument(p.mode, f.substitute(p.typ, argument))
	}
	name := g.NewName("v")
	g.Emit("var %s = %s;", name, g.callWith(f, argument, prepared))
	g.declare(name, f.substitute(f.result, argument), owner)
}

// prepareArgument returns an argument that needs a variable, which it declares if there is none. It returns "" for others.
func (g *generator) prepareArgument(m mode, t *valueType) string {
	local := func(t *valueType) *place {
		v := g.declare(g.NewName("v"), t, owner)
		g.Emit("%v %v = %s;", t, v, g.fresh(t))
		return wholeOf(v)
	}
	switch {
	case t == spanType:
		text, _ := g.spanValue(anyVariable)
		if text == "" {
			list := local(numbersType)
			g.read(list.root)
			text = list.text + ".span()"
		}
		return text
	case m == inout || m == out:
		// A whole variable passed as out is empty if the call throws, so it is a new one, which no handler sees.
		p := g.changeablePlace(func(p *place) bool { return p.typ.is(t) && p.steady() && (m == inout || !p.isWhole()) })
		if p == nil {
			p = local(t)
		}
		g.change(p.root)
		return p.text
	}
	return ""
}

// callWith returns a call of f, with the prepared arguments and new ones for the rest.
func (g *generator) callWith(f *function, argument *valueType, prepared []string) string {
	f.called = true
	var list []string
	for i, p := range f.parameters {
		switch t := f.substitute(p.typ, argument); {
		case prepared != nil && prepared[i] != "":
			list = append(list, prepared[i])
		case t == closureType:
			list = append(list, g.closureArgument())
		case p.mode == borrowed:
			list = append(list, g.borrowedArgument(t))
		default:
			list = append(list, g.value(t))
		}
	}
	text := f.name
	if f.generic != nil {
		text += "<" + argument.name + ">"
	}
	text += "(" + strings.Join(list, ", ") + ")"
	if f.throws {
		g.jumpTo(g.handler)
		return "(try " + text + ")"
	}
	return text
}

func (g *generator) borrowedArgument(t *valueType) string {
	p := g.steadyPlace(t)
	if p == nil || g.OneIn(4) {
		return g.construct(t, g.value)
	}
	g.read(p.root)
	return p.text
}

func (g *generator) closureArgument() string {
	v := g.pickVariable(func(v *variable) bool { return v.typ.kind == kindClosure && !v.typ.moveOnly && g.canObserve(v) })
	if v != nil {
		g.invoke(v)
		return v.name
	}
	var value string
	g.inBody(true, func() { value = g.number() })
	return "[&]() => " + value
}
