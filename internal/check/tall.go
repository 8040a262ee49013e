package check

import (
	"math"

	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
)

// A tall type or interface has a long chain of bases. Listing all that each level inherits would take the square of
// the chain's length, so a tall one is searched for just the interfaces that a key selects, and what each level
// gives is remembered. Once searches have cost it as much as the whole list would, it gets that.

// maxShortHeight is the longest chain of bases that is not tall.
const maxShortHeight = 16

func (a *aggregate) isTall() bool { return a.height > maxShortHeight }

// providedFor returns those of e's interfaces that a key selects.
func (c *Checker) providedFor(e *entity, key interfaceKey) []provided {
	const stepsPerLevel = 8
	a := e.aggregate
	if c.resolveBases(e); a.isTall() && a.provides == nil && a.basesState == resolved {
		s := baseSearch{c: c, key: key, floor: c.lowestSelected(key), steps: &a.searchSteps, maxSteps: stepsPerLevel * a.height}
		if found, ok := s.above(e); ok {
			return found
		}
	}
	return c.selectProvided(c.provides(e), key)
}

// lowestSelected returns a height that no interface which the key selects is under.
func (c *Checker) lowestSelected(key interfaceKey) int {
	const maxCompared = 8
	declarers := c.declarers[key.member]
	switch {
	case key.decl != nil:
		return c.entityOf(key.decl).aggregate.height
	case key.member == "" || len(declarers) > maxCompared:
		return 0
	}
	lowest := math.MaxInt
	for _, e := range declarers {
		if e.aggregate.basesState != unresolved { // or nothing inherits it yet
			lowest = min(lowest, e.aggregate.height)
		}
	}
	return lowest
}

type baseSearch struct {
	c        *Checker
	key      interfaceKey
	floor    int
	steps    *int
	maxSteps int
}

// above lists the selected interfaces of e, or gives false if the search has taken too long.
func (s *baseSearch) above(e *entity) (found []provided, ok bool) {
	c, a := s.c, e.aggregate
	if found, ok = a.selected[s.key]; ok || a.height <= s.floor {
		return found, true
	}
	if !a.isTall() || a.provides != nil {
		return c.selectProvided(c.provides(e), s.key), true
	}
	defer c.leave(c.enter(e))
	c.unsettled++
	defer func() { c.unsettled-- }()
	var list interfaceList[provided]
	inherit := func(from *types.Decl, args []*types.Type, at source.Span) bool {
		inherited, ok := s.above(c.entityOf(from))
		for _, p := range inherited {
			addProvided(&list, provided{base{c.table.Apply(p.iface, args), at}, p.depth + 1})
		}
		*s.steps += 1 + len(inherited)
		return ok && *s.steps <= s.maxSteps
	}
	if t := a.baseStruct; t != nil && !inherit(t.Decl, t.Args, a.baseStructAt) {
		return nil, false
	}
	for _, b := range a.bases {
		if c.selects(s.key, b.iface) {
			addProvided(&list, provided{b, 1})
		}
		if !inherit(b.iface.Decl, withThis(b.iface, c.selfType(e)), b.at) {
			return nil, false
		}
	}
	lazy.Put(&a.selected, s.key, list.entries)
	return list.entries, true
}

// selectBounds returns the interfaces that a key selects among bounds of t, with those that the list leaves out.
func (c *Checker) selectBounds(bounds []provided, t *types.Type, key interfaceKey) []provided {
	if !c.hasTall {
		return c.selectProvided(bounds, key)
	}
	var all interfaceList[provided]
	for _, b := range c.selectProvided(bounds, key) {
		all.add(b)
	}
	for _, b := range bounds {
		if e := c.entityOf(b.iface.Decl); b.depth == 1 && e.aggregate.isTall() {
			c.addInherited(&all, t, b.iface, key)
		}
	}
	return all.entries
}
