package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/types"
)

// mightExtend returns the extensions under a key. Of many that are not all built in, it leaves out those that cannot apply to t.
func (c *Checker) mightExtend(t *types.Type, key extensionKey) []*entity {
	list := c.extensions.byKey[key]
	if len(list) <= maxUncrowded || key.instance != nil || c.unsettled > 0 || c.promisesConversions() ||
		!slices.ContainsFunc(list, func(e *entity) bool { return !e.Is(types.Builtin) }) {
		return list
	}
	sorted := c.extensionsBySort(key)
	s := c.newSorter(&sorted.takers, true)
	s.add(valueSort{typ: t})
	s.addParts(t)
	s.addInterfaces(t)
	lists, _ := sorted.of(s.sorts)
	var found []*entity
	for _, place := range mergePlaces(lists) {
		found = append(found, sorted.filed[place])
	}
	return found
}

type sortedExtensions struct {
	takers
	filed []*entity
}

func (c *Checker) extensionsBySort(key extensionKey) *sortedExtensions {
	sorted := c.extensions.bySort[key]
	if sorted == nil {
		sorted = new(sortedExtensions)
		lazy.Put(&c.extensions.bySort, key, sorted)
	}
	for len(sorted.filed) < len(c.extensions.byKey[key]) {
		place := len(sorted.filed)
		e := c.extensions.byKey[key][place]
		// Finding its constraints may lead back here, and file it.
		if choices := c.extendedSorts(e); place == len(sorted.filed) {
			sorted.filed = append(sorted.filed, e)
			sorted.add(place, choices)
		}
	}
	return sorted
}

// extendedSorts returns lists of sorts, each of which holds every type that an extension applies to.
func (c *Checker) extendedSorts(e *entity) [][]valueSort {
	target := c.selfType(e)
	switch {
	case e.Is(types.Builtin):
	case target.IsConcrete():
		return [][]valueSort{{{typ: target}}}
	case target.Kind == types.Named:
		return slices.Collect(slices.Chunk(appendPartSorts([]valueSort{{}}, target.Args), 1))
	default:
		if iface := c.boundOfParam(e, target); iface != nil {
			return [][]valueSort{conformersOf(iface)}
		}
	}
	return [][]valueSort{{{}}}
}
