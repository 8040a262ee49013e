package check

import (
	"cmp"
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

func (p provided) key() *types.Type { return p.iface }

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
	if w.walk(e, nil, nil, 1); len(w.entries) > maxProvided {
		c.sink.Errorf(diag.LimitExceeded, w.entries[maxProvided].at, "a type can inherit at most %d interfaces", maxProvided)
	}
	c.unsettled--
	c.leave(saved)
	if a.basesState == resolved {
		a.provides = w.entries
	}
	return w.entries
}

type inheritance struct {
	c *Checker
	interfaceList[provided]
}

// walk adds the bases of e, whose generic arguments are args. All but the first call have the place of the listed base in at.
func (w *inheritance) walk(e *entity, args []*types.Type, at *source.Span, depth int) {
	c, a, start := w.c, e.aggregate, len(w.entries)
	if a.baseStruct != nil {
		t := c.table.Apply(a.baseStruct, args)
		w.walk(c.entityOf(t.Decl), t.Args, cmp.Or(at, &a.baseStructAt), depth+1)
	}
	for i := range a.bases {
		iface, at := c.table.Apply(a.bases[i].iface, args), cmp.Or(at, &a.bases[i].at)
		p := provided{base{iface, *at}, depth}
		switch known, place := w.find(iface); {
		case place >= start && depth < known.depth:
			*known = p
		case known == nil && len(w.entries) <= maxProvided:
			w.add(p)
			w.walk(c.entityOf(iface.Decl), withThis(iface, c.table.Apply(c.selfType(e), args)), at, depth+1)
		}
	}
}

// hasBound reports an interface among bounds of t.
func (c *Checker) hasBound(bounds []provided, t, iface *types.Type) bool {
	return slices.ContainsFunc(c.selectBounds(bounds, t, interfaceKey{decl: iface.Decl}), func(b provided) bool { return b.iface == iface })
}

func addProvided(list *interfaceList[provided], p provided) {
	if known, _ := list.find(p.iface); known == nil {
		list.add(p)
	} else if p.depth < known.depth {
		*known = p
	}
}

// interfaceKey selects interfaces by their declaration, by the name of a member or by a trait. The zero key selects all.
type interfaceKey struct {
	decl   *types.Decl
	member string
	// needsNoWitness asks for a member that a type has without declaring it.
	needsNoWitness bool
	trait          interfaceTrait
}

type interfaceTrait uint8

const (
	// withMembers interfaces ask something of what conforms.
	withMembers interfaceTrait = iota + 1
	// notable ones tell something of a type besides its members: they are built in, or may constrain any associated type.
	notable
)

func (c *Checker) selects(key interfaceKey, iface *types.Type) bool {
	if key.decl != nil {
		return iface.Decl == key.decl
	}
	switch e := c.entityOf(iface.Decl); key.trait {
	case withMembers:
		return len(e.members) > 0 || e.aggregate.constrains
	case notable:
		return e.Is(types.Builtin) || e.aggregate.constrains
	default:
		return key.member == "" || slices.ContainsFunc(e.byName[key.member], func(m *entity) bool {
			return !key.needsNoWitness || m.hasDefault() || m.isSupplied()
		})
	}
}

// providedIndex serves a long list of interfaces, once it has been searched often enough to pay for itself.
type providedIndex struct {
	searches int
	byKey    map[interfaceKey][]provided
}

// selectProvided returns those of a list, which must not change, that a key selects.
func (c *Checker) selectProvided(list []provided, key interfaceKey) (selected []provided) {
	if key == (interfaceKey{}) {
		return list
	}
	if len(list) > maxUnindexedInterfaces && key.trait == 0 {
		list = c.narrowProvided(list, key)
	}
	for i, p := range list {
		switch {
		case !c.selects(key, p.iface):
		case selected == nil:
			selected = list[i : i+1 : i+1]
		default:
			selected = append(selected, p)
		}
	}
	return selected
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
				if key := (interfaceKey{member: name, needsNoWitness: true}); c.selects(key, p.iface) {
					add(key)
				}
			}
		}
	}
	if lazy.Put(&c.providedIndexes, &list[0], index); index.byKey == nil {
		return list
	}
	return index.byKey[key]
}
