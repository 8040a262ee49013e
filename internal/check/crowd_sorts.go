package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/types"
)

// valueSort is a set of values: those of one type, of any instance of one declaration, or numbers and enums. The zero sort is all values.
type valueSort struct {
	typ       *types.Type
	decl      *types.Decl
	isNumeric bool
	// isBounded stands for the values of any of the user's interfaces; decl may be one of those.
	isBounded bool
	// isPart stands for the values whose type has typ, or an instance of decl, among its arguments at any depth.
	isPart bool
}

// takers has, for each sort of value, the places of the declarations that might take it.
type takers struct {
	bySort              map[valueSort][]int
	hasBounds, hasParts bool
}

// add files a place under one of the choices, each of which covers all that it takes: the one that the fewest share.
func (all *takers) add(place int, choices [][]valueSort) {
	shared := func(sorts []valueSort) (n int) {
		for _, sort := range sorts {
			if n += len(all.bySort[sort]); sort == (valueSort{}) {
				n += 1 + place
			}
		}
		return n
	}
	for _, sort := range slices.MinFunc(choices, func(a, b []valueSort) int { return shared(a) - shared(b) }) {
		lazy.Put(&all.bySort, sort, append(all.bySort[sort], place))
		all.hasBounds, all.hasParts = all.hasBounds || sort.isBounded, all.hasParts || sort.isPart
	}
}

// of returns a list of places for each sort, and how many they have in all.
func (all *takers) of(sorts []valueSort) (lists [][]int, count int) {
	for _, sort := range sorts {
		if list := all.bySort[sort]; list != nil {
			lists, count = append(lists, list), count+len(list)
		}
	}
	return lists, count
}

func mergePlaces(lists [][]int) []int {
	places := slices.Concat(lists...)
	slices.Sort(places)
	return slices.Compact(places)
}

// A sorter lists the sorts that a value is in, as far as some takers care.
type sorter struct {
	c      *Checker
	takers *takers
	// isInferred is false if generic arguments are written, which may be other types than the value's.
	isInferred bool
	sorts      []valueSort
	seen       map[valueSort]bool
}

func (c *Checker) newSorter(all *takers, isInferred bool) *sorter {
	return &sorter{c: c, takers: all, isInferred: isInferred, sorts: []valueSort{{}}}
}

// add reports whether the sort is new.
func (s *sorter) add(sort valueSort) bool {
	if s.seen[sort] {
		return false
	}
	lazy.Put(&s.seen, sort, true)
	s.sorts = append(s.sorts, sort)
	return true
}

// addConverted adds the sorts that a t is in, or converts to without an initializer. It reports false if that is hard to tell.
func (s *sorter) addConverted(t *types.Type) bool {
	c := s.c
	if t.HasError() || c.isText(t) || isVoidPointer(t) || t.IsPack() || t.Kind == types.None || t.Kind == types.NullPtr {
		return false
	}
	if !s.add(valueSort{typ: t}) {
		return true
	}
	if s.isInferred {
		s.addInterfaces(t)
	} else {
		s.add(valueSort{isBounded: true})
	}
	s.addParts(t)
	switch {
	case t.Kind == types.Optional:
		return s.addConverted(t.Elem())
	case t.Kind == types.Tuple:
		return !slices.ContainsFunc(t.Elem().Elements(), func(elem *types.Type) bool { return !s.addConverted(elem) })
	case t.Kind != types.Named, isEnum(t):
		s.add(valueSort{isNumeric: true})
	}
	if t.Kind != types.Named {
		return true
	}
	s.add(valueSort{decl: t.Decl})
	if isPointerLike(t) {
		return t.Decl.Is(types.Builtin) && s.addConverted(c.pointeeType(t))
	}
	base := c.baseStruct(t)
	return base == nil || s.addConverted(base)
}

func (s *sorter) addParts(t *types.Type) {
	if !s.takers.hasParts {
		return
	}
	for _, part := range t.Args {
		if !s.add(valueSort{typ: part, isPart: true}) {
			continue
		}
		if s.addParts(part); part.Kind == types.Named {
			s.add(valueSort{decl: part.Decl, isPart: true})
		}
	}
}

// addInterfaces adds those that t may have. It does not test the constraints of extensions, which would ask the same again.
func (s *sorter) addInterfaces(t *types.Type) {
	if !s.takers.hasBounds {
		return
	}
	c, next := s.c, len(s.sorts)
	add := func(interfaces []provided) {
		for _, p := range interfaces {
			s.add(valueSort{decl: p.iface.Decl})
		}
	}
	add(c.boundsFor(t, interfaceKey{}))
	if e := c.declarationOf(t); e != nil {
		add(c.provides(e))
	}
	c.indexTargets()
	c.indexInterfaces()
	if !isAbstract(t) {
		byKey := c.extensions.byKey
		for _, e := range slices.Concat(byKey[extensionKey{head: headOf(t), instance: t, anyInterface: true}], byKey[extensionKey{head: headOf(t), anyInterface: true}]) {
			add(c.provides(e))
		}
	}
	blanket := c.extensionsBySort(extensionKey{anyInterface: true})
	follow := func(sort valueSort) {
		for _, place := range blanket.bySort[sort] {
			add(c.provides(blanket.filed[place]))
		}
	}
	for follow(valueSort{}); next < len(s.sorts); next++ {
		follow(s.sorts[next])
	}
}
