package randprog

import (
	"maps"
	"slices"
)

// access is the most that a declaration lets code do to a variable.
type access uint8

const (
	mayAssign access = 1 << iota
	mayMove

	readOnly access = 0
	owner           = mayAssign | mayMove
)

// A variable is a name for a value.
//
// A view is a variable with sources: a span, a borrow, a [&] closure or a raw pointer. The generator never
// plans a view's last use. It moves or changes a source when it likes, and from then on counts the view as gone.
type variable struct {
	name   string
	typ    *valueType
	access access
	index  int // in generator.variables

	global  bool // other functions may change it
	partial bool // it is a field of a variable that is not whole, so no lambda can capture it

	sources        []*variable
	aliasOf        *variable   // what assigning to it changes
	changes        []*variable // what calling it changes
	changedByDefer bool
}

func (v *variable) String() string { return v.name }

// survivesChange reports whether a view stays valid when its sources get new values.
func (v *variable) survivesChange() bool { return v.typ.kind == kindClosure }

// variableSet is never iterated where order matters, which keeps generation deterministic.
type variableSet map[*variable]bool

func union(a, b variableSet) variableSet {
	both := variableSet{}
	maps.Copy(both, a)
	maps.Copy(both, b)
	return both
}

// A body is code that runs at some later time, or many times: a defer, a lambda or a loop's condition.
// It leaves the variables around it usable, and records what it does with them.
type body struct {
	floor    int // how many variables are declared outside
	lambda   bool
	mentions []*variable
	changes  []*variable
}

func (g *generator) declare(name string, t *valueType, a access, sources ...*variable) *variable {
	v := &variable{name: name, typ: t, access: a, index: len(g.variables), sources: sources}
	g.variables = append(g.variables, v)
	return v
}

// pickVariable returns a variable that may be read and that meets the condition, or nil.
func (g *generator) pickVariable(condition func(*variable) bool) *variable {
	return PickOf(&g.Writer, filter(g.variables, func(v *variable) bool { return g.canRead(v) && condition(v) }))
}

// viewsOf lists those that are still needed. A loop needs its element even where its body may no longer name it.
func (g *generator) viewsOf(v *variable) []*variable {
	return filter(g.variables, func(view *variable) bool {
		return slices.Contains(view.sources, v) && (!g.gone[view] || slices.Contains(g.pinned, view))
	})
}

// outsideBody reports whether v is declared outside the innermost body.
func (g *generator) outsideBody(v *variable) bool {
	return len(g.bodies) > 0 && v.index < g.bodies[len(g.bodies)-1].floor
}

func (g *generator) canRead(v *variable) bool {
	if v.partial && slices.ContainsFunc(g.bodies, func(b *body) bool { return b.lambda && v.index < b.floor }) {
		return false
	}
	return !g.gone[v] && !g.isLent(v)
}

func (g *generator) isLent(v *variable) bool {
	return g.lent[v] || slices.ContainsFunc(v.sources, g.isLent)
}

// canEnd reports whether the code from here on can do without v and its views.
func (g *generator) canEnd(v *variable) bool {
	if g.held[v] || g.outsideBody(v) || slices.Contains(g.pinned, v) {
		return false
	}
	if g.outsideLoop(v) && !v.refillable() {
		return false
	}
	return all(g.viewsOf(v), g.canEnd)
}

// refillable reports whether an assignment can make v usable again.
func (v *variable) refillable() bool { return v.access == owner && v.typ.makeable() }

func (g *generator) canMove(v *variable) bool { return v.access&mayMove != 0 && g.canEnd(v) }

func (g *generator) canChange(v *variable) bool { return g.canChangeThrough(v, nil) }

func (g *generator) canChangeThrough(v, alias *variable) bool {
	if v.access&mayAssign == 0 || g.held[v] || g.lent[v] {
		return false
	}
	if v.aliasOf != nil && (g.outsideBody(v) || !g.canChangeThrough(v.aliasOf, v)) {
		return false
	}
	return all(g.viewsOf(v), func(view *variable) bool { return view == alias || view.survivesChange() || g.canEnd(view) })
}

func all[T any](items []T, condition func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !condition(item) })
}

// read notes that this statement uses v, and so all that v depends on.
func (g *generator) read(v *variable) {
	g.held[v] = true
	for _, b := range g.bodies {
		if v.index < b.floor && !v.global {
			b.mentions = append(b.mentions, v)
		}
	}
	g.holdSources(v)
}

func (g *generator) holdSources(v *variable) {
	for _, source := range v.sources {
		g.held[source] = true
		g.holdSources(source)
	}
}

// end makes v and its views unusable.
func (g *generator) end(v *variable) {
	g.gone[v] = true
	for _, view := range g.viewsOf(v) {
		g.end(view)
	}
}

// change notes that this statement assigns v or a part of it.
func (g *generator) change(v *variable) {
	g.read(v)
	var alias *variable
	for ; v != nil; v, alias = v.aliasOf, v {
		g.lent[v] = true
		for _, b := range g.bodies {
			if v.index < b.floor && !v.global {
				b.changes = append(b.changes, v)
			}
		}
		for _, view := range g.viewsOf(v) {
			if view != alias && !view.survivesChange() {
				g.end(view)
			}
		}
	}
}

// startStatement forgets what the last full expression held.
func (g *generator) startStatement() { g.held, g.lent = variableSet{}, variableSet{} }

// inBody generates code that cannot be left by a jump.
func (g *generator) inBody(lambda bool, generate func()) *body {
	b := &body{floor: len(g.variables), lambda: lambda}
	outer := g.exits
	g.bodies, g.exits = append(g.bodies, b), exits{}
	generate()
	g.bodies, g.exits = g.bodies[:len(g.bodies)-1], outer
	return b
}
