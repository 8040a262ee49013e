package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// requirements are an interface's constraints on its associated types.
type requirements struct {
	state progress
	all   []constraint
	// equalities has those of them, by the associated type that their left side ends in.
	equalities map[*types.Decl][]constraint
	// bounds has the conformances of each of the interface's own associated types, and under nil those of other subjects.
	bounds map[*types.Decl][]constraint
	// renamed are the associated types that an equality, anywhere, may turn into another abstract type.
	renamed []*types.Decl
}

// requirementsOn returns an interface's constraints on its associated types.
func (c *Checker) requirementsOn(iface *entity) []constraint {
	a := &iface.aggregate.requirements
	if a.state != unresolved {
		return a.all
	}
	a.state = resolving
	c.unsettled++
	saved := c.enter(iface)
	c.scope = iface.inside
	add := func(k constraint) { c.addRequirement(a, k) }
	var clauses []*syntax.Constraint
	for _, m := range iface.members {
		if d, ok := m.syntax.(*syntax.AssociatedTypeDecl); ok {
			for _, bound := range d.Bounds {
				left := c.table.Unreduced(&m.Decl, c.table.Identity(&iface.Decl))
				c.addConformance(constraint{kind: syntax.Conforms, left: left, at: bound.Span()}, bound, add)
			}
			if d.Generic != nil {
				clauses = append(clauses, d.Generic.Where...)
			}
		}
	}
	for _, m := range iface.syntax.(*syntax.AggregateDecl).Members {
		if d, ok := m.(*syntax.ConstraintDecl); ok {
			if name, isName := d.Constraint.Left.(*syntax.Name); isName && name.Text == "This" {
				c.sink.Errorf(diag.ConstraintSubjectCannotBeThisType, name.At, "the subject of a __constraint must be an associated type, not 'This'")
				continue
			}
			clauses = append(clauses, d.Constraint)
		}
	}
	for _, clause := range clauses {
		c.resolveConstraint(clause, iface, add)
	}
	c.leave(saved)
	c.unsettled--
	a.state = resolved
	return a.all
}

func (c *Checker) addRequirement(to *requirements, k constraint) {
	to.all, c.longestPath = append(to.all, k), max(c.longestPath, pathLength(k.left))
	subject := k.left.Decl
	switch k.kind {
	case syntax.Equals:
		lazy.Put(&to.equalities, subject, append(to.equalities[subject], k))
	case syntax.Conforms:
		if pathLength(k.left) != 1 || &c.entityOf(subject.Parent).aggregate.requirements != to {
			subject = nil
		}
		lazy.Put(&to.bounds, subject, append(to.bounds[subject], k))
	}
}

func (c *Checker) markRenamed(e *entity) {
	if e.isRenamed {
		return
	}
	all := &e.parent.aggregate.requirements
	if all.renamed == nil {
		c.renamers = append(c.renamers, e.Parent)
	}
	e.isRenamed, all.renamed = true, append(all.renamed, &e.Decl)
}

// boundsWithSayIn lists at least those interfaces of t that may constrain a path from t that ends in last.
func (c *Checker) boundsWithSayIn(last *types.Decl, t *types.Type) []provided {
	found := slices.Clip(c.bounds(t))
	if c.hasTall {
		for _, iface := range append(slices.Clip(c.renamers), last.Parent) {
			found = append(found, c.boundsFor(t, interfaceKey{decl: iface})...)
		}
	}
	return found
}

// boundsThatMayReach lists those of an interface's conformance constraints whose subject may reduce to a path that ends in last.
func (c *Checker) boundsThatMayReach(iface *entity, last *types.Decl) []constraint {
	c.requirementsOn(iface)
	all := &iface.aggregate.requirements
	lists := [][]constraint{all.bounds[last]}
	for _, d := range all.renamed {
		if d != last {
			lists = append(lists, all.bounds[d])
		}
	}
	return slices.Concat(append(lists, all.bounds[nil])...)
}
