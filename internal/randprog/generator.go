package randprog

import (
	"fmt"
	"slices"
)

// Limits that keep a program small enough to compile in milliseconds, and to read when it fails.
const (
	maxNesting     = 4
	maxExprDepth   = 2
	runStatements  = 16
	funcStatements = 5
)

// generator writes one program from top to bottom, in the order in which it is evaluated,
// and knows at each point what may be done to each variable.
type generator struct {
	Writer
	declarations []string // go ahead of Lines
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

// spell fills in one of several formats.
func (g *generator) spell(formats []string, args ...any) string {
	return fmt.Sprintf(PickOf(&g.Writer, formats), args...)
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
		for n := g.Rand.IntN(total); n >= options[i].weight; i++ {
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
