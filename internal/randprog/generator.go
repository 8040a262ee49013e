package randprog

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Limits that keep a program small enough to compile in milliseconds, and to read when it fails.
const (
	maxNesting     = 4
	maxExprDepth   = 2
	runStatements  = 16
	funcStatements = 5
)

const indentation = "    "

// generator writes one program from top to bottom, in the order in which it is evaluated,
// and knows at each point what may be done to each variable.
type generator struct {
	rand         *rand.Rand
	declarations []string // go ahead of lines
	lines        []string
	names        int
	nesting      int
	exprDepth    int
	budget       int // statements left to this function

	palette   []*valueType // few, so that variables of one type meet
	errorType *valueType
	functions []*function

	variables []*variable // those in scope, outermost first
	gone      variableSet // those that may be empty or dangling
	held      variableSet // read by this statement, so not to be changed by the rest of it
	lent      variableSet // changed by this statement, so not to be read by the rest of it
	pinned    []*variable // needed until a scope ends, by its defers or its header
	bodies    []*body     // the enclosing defers and lambdas
	exits
}

func (g *generator) emit(format string, args ...any) {
	g.lines = append(g.lines, strings.Repeat(indentation, g.nesting)+fmt.Sprintf(format, args...))
}

func (g *generator) newName(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

func (g *generator) oneIn(n int) bool { return g.rand.IntN(n) == 0 }

// spell fills in one of several formats.
func (g *generator) spell(formats []string, args ...any) string {
	return fmt.Sprintf(pick(g, formats), args...)
}

// pick returns one of the items, or the zero value if there are none.
func pick[T any](g *generator, items []T) (item T) {
	if len(items) == 0 {
		return item
	}
	return items[g.rand.IntN(len(items))]
}

func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// An option is one way to go on. Where it does not apply, it has no effect and returns the zero value.
type option[T comparable] struct {
	weight int
	try    func() T
}

// choose tries options at random, by weight, until one applies.
func choose[T comparable](g *generator, options []option[T]) T {
	var none T
	total := 0
	for _, o := range options {
		total += o.weight
	}
	for total > 0 {
		i := 0
		for n := g.rand.IntN(total); n >= options[i].weight; i++ {
			n -= options[i].weight
		}
		if result := options[i].try(); result != none {
			return result
		}
		total -= options[i].weight
		options[i].weight = 0
	}
	return none
}
