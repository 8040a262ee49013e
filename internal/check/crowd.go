package check

import (
	"cmp"
	"maps"
	"slices"

	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// maxUncrowded is how many declarations of one name lookup lists one by one.
const maxUncrowded = 16

// A crowd is overloads of one name that differ, as far as lookup cares, only in their parameters. Lookup
// returns the first to stand for all, and a call unfolds just those that might take its arguments.
type crowd struct {
	from *crowded
	// places are those of the overloads in from.declared.
	places []int
	// takers has, for a position among the arguments, the overloads that might take each sort of value there.
	takers map[int]*takers
	// needNothing has those that might be called with no arguments.
	needNothing []int
}

// crowded is a name that has many declarations.
type crowded struct {
	declared []*entity
	// byModule has the places of each module's declarations, and under nil of those that all modules see.
	byModule map[*module][]int
	// folded is what each module sees of them.
	folded map[*module][]member
}

// likeness is all that is asked of a function before it is tried against arguments.
type likeness struct {
	kind                                      types.DeclKind
	distance                                  int
	visibility                                visibility
	isHere, isGeneric, needsReceiver          bool
	isPrefix, isPostfix, isImplicitConversion bool
}

// appendDeclared adds the declarations of one name that are in force, each as a copy of like.
// If distance is not nil, it leaves out those for which that is negative, as it must be in a module that is not seen.
func (c *Checker) appendDeclared(found []member, declared []*entity, like member, distance func(*Checker, *entity) int) []member {
	var here *module // nil when lowering asks, which sees everything
	if c.file != nil {
		here = c.file.module
	}
	if len(declared) <= maxUncrowded || here != nil && here.loading || declared[0].Is(types.Builtin) {
		for _, e := range declared {
			if m, inForce := c.asMember(e, like, distance); inForce {
				found = append(found, m)
			}
		}
		return found
	}
	all := c.crowded[&declared[0]]
	if all == nil || len(all.declared) != len(declared) {
		all = &crowded{declared: declared}
		lazy.Put(&c.crowded, &declared[0], all)
	}
	folded, known := all.folded[here]
	if !known {
		folded = c.foldCrowds(all, here, distance)
		lazy.Put(&all.folded, here, folded)
	}
	for _, m := range folded {
		m.outer, m.upcasts, m.distance = like.outer, like.upcasts, like.distance+m.distance
		found = append(found, m)
	}
	return found
}

func (c *Checker) asMember(e *entity, like member, distance func(*Checker, *entity) int) (m member, inForce bool) {
	further := 0
	if distance != nil {
		further = distance(c, e)
	}
	like.entity, like.distance = e, like.distance+further
	return like, e.supersededBy == nil && further >= 0
}

// supersede takes a declaration out of force.
func (c *Checker) supersede(e, by *entity) {
	e.supersededBy = by
	c.noteEffect()
	delete(c.crowded, &e.parent.byName[e.Name][0])
	for _, list := range c.usedTogether[e.Name] {
		delete(c.crowded, &list[0])
	}
	if e.parent.Kind == types.ExtensionDecl {
		if list := c.extensions.plainMembers[typeMember{c.selfType(e.parent), e.Name}]; list != nil {
			delete(c.crowded, &list[0])
		}
	}
}

// placesToTry lists the declarations in order. If onlySeen, it takes no time for those of modules that are not seen here.
func (c *Checker) placesToTry(all *crowded, here *module, onlySeen bool) []int {
	if all.byModule == nil {
		for place, e := range all.declared {
			home := e.file.module
			if !onlySeen || e.Kind == types.NamespaceDecl || home == c.core.module {
				home = nil
			}
			lazy.Put(&all.byModule, home, append(all.byModule[home], place))
		}
	}
	if here == nil {
		return mergePlaces(slices.Collect(maps.Values(all.byModule)))
	}
	places, homes := slices.Concat(all.byModule[nil], all.byModule[here]), maps.Keys(all.byModule)
	if len(here.imports) < len(all.byModule) {
		homes = maps.Keys(here.imports)
	}
	for home := range homes {
		if here.imports[home] {
			places = append(places, all.byModule[home]...)
		}
	}
	slices.Sort(places)
	return places
}

func (c *Checker) foldCrowds(all *crowded, here *module, distance func(*Checker, *entity) int) (folded []member) {
	crowds := map[likeness]*crowd{}
	for _, place := range c.placesToTry(all, here, distance != nil) {
		m, inForce := c.asMember(all.declared[place], member{}, distance)
		if !inForce {
			continue
		}
		if !m.isOverloadable() || m.Is(types.Builtin|types.Synthesized) {
			folded = append(folded, m)
			continue
		}
		like := likeness{
			m.Kind, m.distance, c.visibilityOf(m.entity), m.file.module == here, len(m.params) > 0, m.needsReceiver(),
			m.modifier("__prefix") != nil, m.modifier("__postfix") != nil, m.isImplicitConversion(),
		}
		if crowds[like] == nil {
			m.crowd = &crowd{from: all}
			crowds[like], folded = m.crowd, append(folded, m)
		}
		crowds[like].places = append(crowds[like].places, place)
	}
	return folded
}

func (e *entity) isImplicitConversion() bool { return e.modifier("__implicit_conversion") != nil }

func (m member) isCrowd() bool { return m.crowd != nil }

// unfold replaces each crowd by its overloads, in the order of their declarations. If there are arguments, it is unfoldFor.
func (c *Checker) unfold(members []member, args []*operand) []member {
	if len(args) > 0 {
		return c.unfoldFor(members, args, true)
	}
	return unfoldBy(members, func(group *crowd) []int { return group.places })
}

// unfoldFor is unfold for a call, whose generic arguments may be written instead of inferred.
// It leaves out overloads that cannot take the arguments, but keeps at least one.
func (c *Checker) unfoldFor(members []member, args []*operand, isInferred bool) []member {
	return unfoldBy(members, func(group *crowd) []int { return c.mightTake(group, args, isInferred) })
}

func unfoldBy(members []member, choose func(*crowd) []int) []member {
	if !slices.ContainsFunc(members, member.isCrowd) {
		return members
	}
	type placed struct {
		member
		place int
	}
	var all []member
	var run []placed
	for i, m := range members {
		if !m.isCrowd() {
			all = append(all, m)
			continue
		}
		group := m.crowd
		for _, place := range choose(group) {
			m.entity, m.crowd = group.from.declared[place], nil
			run = append(run, placed{m, place})
		}
		if i+1 < len(members) && members[i+1].isCrowd() && members[i+1].crowd.from == group.from && members[i+1].crowd.places[0] > group.places[0] {
			continue
		}
		slices.SortFunc(run, func(a, b placed) int { return cmp.Compare(a.place, b.place) })
		for _, p := range run {
			all = append(all, p.member)
		}
		run = run[:0]
	}
	return all
}

// mightTake goes by the argument that rules out the most.
func (c *Checker) mightTake(group *crowd, args []*operand, isInferred bool) []int {
	if len(args) == 0 {
		return c.mightTakeNothing(group)
	}
	if c.promisesConversions() {
		return group.places
	}
	var fewest [][]int
	least := len(group.places)
	for position, x := range args {
		if x.mode != valueOperand {
			continue
		}
		s := c.newSorter(c.takersAt(group, position), isInferred)
		if !s.addConverted(x.typ) {
			continue
		}
		if lists, count := s.takers.of(s.sorts); count < least {
			fewest, least = lists, count
		}
	}
	if least == len(group.places) {
		return group.places
	}
	return mergePlaces(append(fewest, group.places[:1]))
}

func (c *Checker) mightTakeNothing(group *crowd) []int {
	if group.needNothing == nil {
		group.needNothing = slices.DeleteFunc(slices.Clone(group.places), func(place int) bool {
			e := group.from.declared[place]
			return place != group.places[0] && c.signatureOf(e).required > 0 && c.paramAt(e, 0) != c.table.Error
		})
	}
	return group.needNothing
}

// promisesConversions reports constraints in force that may let any type stand for another.
func (c *Checker) promisesConversions() bool {
	for k := range c.env.all {
		if k.kind == syntax.Equals || k.kind == syntax.ConvertsImplicitly {
			return true
		}
	}
	return false
}
