package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/typed"
)

// value is a node of a valueGraph. Nil stands for one that depends on nothing.
type value struct {
	inputs, users []*value
	// carries says that it varies with a source, and matters that something needed depends on it.
	carries, matters bool
}

// valueGraph says what depends on what in one body, which is walked once, in order. A store gives its variable a
// new value, which includes the old one unless it surely replaces it. Through a loop a variable has one value.
type valueGraph struct {
	variables       map[*typed.Local]*variable
	sources, needed []*value
	depth           int
	// loops are those around the present point, outermost first.
	loops []typed.Stmt
}

type variable struct {
	value *value
	// depth and loops count the blocks and loops around its declaration.
	depth, loops int
	// sharedBy is the loop all of whose passes have this value.
	sharedBy typed.Stmt
}

func newValueGraph() valueGraph { return valueGraph{variables: map[*typed.Local]*variable{}} }

func (g *valueGraph) source() *value {
	v := &value{}
	g.sources = append(g.sources, v)
	return v
}

func (g *valueGraph) need(v *value) { g.needed = append(g.needed, v) }

// stopped returns a value that depends on its inputs, but does not carry what they do.
func (g *valueGraph) stopped(inputs ...*value) *value {
	if inputs = slices.DeleteFunc(slices.Clone(inputs), func(v *value) bool { return v == nil }); len(inputs) == 0 {
		return nil
	}
	return &value{inputs: inputs}
}

// merged returns a value that carries what any of its inputs does.
func (g *valueGraph) merged(inputs ...*value) *value {
	v := g.stopped(inputs...)
	if v != nil {
		for _, input := range v.inputs {
			input.users = append(input.users, v)
		}
	}
	return v
}

func (v *value) include(input *value) {
	if input != nil {
		v.inputs, input.users = append(v.inputs, input), append(input.users, v)
	}
}

func (g *valueGraph) nested(walk func()) {
	g.depth++
	walk()
	g.depth--
}

func (g *valueGraph) repeated(loop typed.Stmt, walk func()) {
	g.loops = append(g.loops, loop)
	g.nested(walk)
	g.loops = g.loops[:len(g.loops)-1]
}

func (g *valueGraph) define(local *typed.Local, v *value) {
	g.variables[local] = &variable{value: v, depth: g.depth, loops: len(g.loops)}
}

// reach returns a variable, and whether it is used in a loop that it outlives.
func (g *valueGraph) reach(local *typed.Local) (x *variable, inLoop bool) {
	if x = g.variables[local]; x == nil {
		g.define(local, nil)
		return g.variables[local], false
	}
	if inLoop = x.loops < len(g.loops); inLoop && x.sharedBy != g.loops[x.loops] {
		before := x.value
		x.value, x.sharedBy = &value{}, g.loops[x.loops]
		x.value.include(before)
	}
	return x, inLoop
}

func (g *valueGraph) read(local *typed.Local) *value {
	x, _ := g.reach(local)
	return x.value
}

func (g *valueGraph) write(local *typed.Local, v *value, whole bool) {
	switch x, inLoop := g.reach(local); {
	case inLoop:
		x.value.include(v)
	case whole && x.depth == g.depth:
		x.value = v
	default:
		x.value = g.merged(x.value, v)
	}
}

// solve sets carries and matters.
func (g *valueGraph) solve() {
	spreadFrom(g.sources, func(v *value) (*bool, []*value) { return &v.carries, v.users })
	spreadFrom(g.needed, func(v *value) (*bool, []*value) { return &v.matters, v.inputs })
}

// dependents returns v and the values that would carry what it does.
func (v *value) dependents() map[*value]bool {
	found := map[*value]bool{v: true}
	for work := []*value{v}; len(work) > 0; work = work[1:] {
		for _, user := range work[0].users {
			if !found[user] {
				found[user], work = true, append(work, user)
			}
		}
	}
	return found
}

func spreadFrom(work []*value, step func(*value) (mark *bool, next []*value)) {
	for len(work) > 0 {
		v := work[len(work)-1]
		if work = work[:len(work)-1]; v == nil {
			continue
		}
		if mark, next := step(v); !*mark {
			*mark, work = true, append(work, next...)
		}
	}
}
