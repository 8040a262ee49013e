package check

import (
	"cmp"
	"iter"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
)

// provided is an interface that a declaration lists or inherits, in terms of the declaration's generics.
type provided struct {
	base
	// depth is 1 for a listed interface, and grows with each step of inheritance.
	depth int
}

// maxProvided bounds one type's interfaces, which generic inheritance can multiply.
const maxProvided = 4096

// maxUnindexedProvided is the length up to which a list of interfaces is searched one by one.
const maxUnindexedProvided = 32

// provides lists e's interfaces, each before those that it inherits. Only the lists that are asked for are made,
// since those of a whole hierarchy take the square of its size.
func (c *Checker) provides(e *entity) []provided {
	a := e.aggregate
	if a.provides != nil {
		return a.provides
	}
	c.resolveBases(e)
	if len(a.bases) == 0 && a.baseStruct == nil {
		return nil
	}
	saved := c.enter(e)
	c.unsettled++
	w := inheritance{c: c}
	if w.walk(e, nil, nil, 1); len(w.list) > maxProvided {
		c.sink.Errorf(diag.LimitExceeded, w.list[maxProvided].at, "a type can inherit at most %d interfaces", maxProvided)
	}
	c.unsettled--
	c.leave(saved)
	if a.basesState == resolved {
		a.provides = w.list
	}
	return w.list
}

type inheritance struct {
	c      *Checker
	list   []provided
	places map[*types.Type]int // in list, once that is long
}

// walk adds the bases of e, whose generic arguments are args. All but the first call have the place of the listed base in at.
func (w *inheritance) walk(e *entity, args []*types.Type, at *source.Span, depth int) {
	c, a, start := w.c, e.aggregate, len(w.list)
	if a.baseStruct != nil {
		t := c.table.Apply(a.baseStruct, args)
		w.walk(c.entityOf(t.Decl), t.Args, cmp.Or(at, &a.baseStructAt), depth+1)
	}
	for i := range a.bases {
		iface, at := c.table.Apply(a.bases[i].iface, args), cmp.Or(at, &a.bases[i].at)
		switch p, place := (provided{base{iface, *at}, depth}), w.find(iface); {
		case place >= start && depth < w.list[place].depth:
			w.list[place] = p
		case place < 0 && len(w.list) <= maxProvided:
			if w.list = append(w.list, p); w.places != nil {
				w.places[iface] = len(w.list) - 1
			}
			w.walk(c.entityOf(iface.Decl), withThis(iface, c.table.Apply(c.selfType(e), args)), at, depth+1)
		}
	}
}

func (w *inheritance) find(iface *types.Type) int {
	if len(w.list) <= maxUnindexedProvided {
		return indexProvided(w.list, iface)
	}
	if w.places == nil {
		for i, p := range w.list {
			lazy.Put(&w.places, p.iface, i)
		}
	}
	if place, ok := w.places[iface]; ok {
		return place
	}
	return -1
}

func indexProvided(list []provided, iface *types.Type) int {
	return slices.IndexFunc(list, func(p provided) bool { return p.iface == iface })
}

func addProvided(list []provided, p provided) []provided {
	i := indexProvided(list, p.iface)
	if i < 0 {
		return append(list, p)
	}
	if p.depth < list[i].depth {
		list[i] = p
	}
	return list
}

// interfaceKey selects interfaces by their declaration, or by the name of a member.
type interfaceKey struct {
	decl   *types.Decl
	member string
}

// providedIndex serves a long list of interfaces, once it has been searched often enough to pay for itself.
type providedIndex struct {
	searches int
	byKey    map[interfaceKey][]provided
}

// selectProvided visits those of a list, which must not change, that a key selects.
func (c *Checker) selectProvided(list []provided, key interfaceKey) iter.Seq[provided] {
	if len(list) > maxUnindexedProvided {
		list = c.narrowProvided(list, key)
	}
	return func(yield func(provided) bool) {
		for _, p := range list {
			if (p.iface.Decl == key.decl || key.decl == nil && c.entityOf(p.iface.Decl).byName[key.member] != nil) && !yield(p) {
				return
			}
		}
	}
}

func (c *Checker) narrowProvided(list []provided, key interfaceKey) []provided {
	const searchesPerIndex = 16
	index := c.providedIndexes[&list[0]]
	if index.searches++; index.searches == searchesPerIndex {
		for _, p := range list {
			add := func(key interfaceKey) { lazy.Put(&index.byKey, key, append(index.byKey[key], p)) }
			add(interfaceKey{decl: p.iface.Decl})
			for name := range c.entityOf(p.iface.Decl).byName {
				add(interfaceKey{member: name})
			}
		}
	}
	if lazy.Put(&c.providedIndexes, &list[0], index); index.byKey == nil {
		return list
	}
	return index.byKey[key]
}
