package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// using is a `using namespace` declaration.
type using struct {
	decl   *syntax.UsingDecl
	where  context
	state  progress
	target *entity
	// used is what the scope sees, if this is the first of its declarations.
	used *used
}

func (c *Checker) declareUsing(d *syntax.UsingDecl, parent *entity) {
	u, m := &using{decl: d, where: c.context}, c.file.module
	m.usings = append(m.usings, u)
	lazy.Put(&m.usingsIn, parent, append(m.usingsIn[parent], u))
}

// resolveUsing returns nil if the declaration is wrong, or is itself being resolved.
func (c *Checker) resolveUsing(u *using) *entity {
	if u.state != unresolved {
		return u.target
	}
	u.state = resolving
	saved := c.context
	c.context = u.where
	if x := c.expr(u.decl.Target); x.mode == namespaceOperand {
		u.target = x.namespace
	} else if !x.isBad() {
		c.sink.Errorf(diag.ExpectedANamespace, x.at, "expected a namespace, found %s", x.describe())
	}
	c.context = saved
	u.state = resolved
	return u.target
}

// used is the namespaces that one scope's `using` declarations bring in, directly or through one another.
type used struct {
	// taken counts the scope's declarations that have been queued.
	taken   int
	queue   []*using
	targets []*entity
	visited map[*entity]bool
	// declaring has, for each name, those of the first `indexed` targets that declare it.
	declaring map[string][]*entity
	indexed   int
	// overloads has what overloadsAcross has found, until there are more targets.
	overloads map[string][]*entity
}

// maxUnindexedTargets is how many namespaces are searched one by one.
const maxUnindexedTargets = 16

// lookupThrough adds what `using` declarations bring in. They are not passed on to importers.
func (c *Checker) lookupThrough(usings []*using, name string, found []member) []member {
	if len(usings) == 0 {
		return found
	}
	direct := found
	all := c.follow(usings)
	if overloads := c.overloadsAcross(all, name); overloads != nil {
		return c.appendDeclared(found, overloads, member{}, (*Checker).usedDistance)
	}
	for _, target := range all.mayDeclare(name) {
		for _, m := range c.declaredIn(target, name) {
			if !slices.ContainsFunc(direct, func(other member) bool { return other.entity == m.entity }) {
				m.distance += nesting(target)
				found = append(found, m)
			}
		}
	}
	return found
}

// overloadsAcross joins the functions of one name in many namespaces, so that they can form crowds. It gives nil if they are few, or not all functions.
func (c *Checker) overloadsAcross(all *used, name string) []*entity {
	targets := all.mayDeclare(name)
	if len(targets) <= maxUnindexedTargets || c.file.module.loading {
		return nil
	}
	overloads, known := all.overloads[name]
	if known {
		return overloads
	}
	for _, target := range targets {
		if target == c.global || slices.ContainsFunc(target.byName[name], func(e *entity) bool { return e.Kind != types.FuncDecl }) {
			overloads = nil
			break
		}
		overloads = append(overloads, target.byName[name]...)
	}
	if lazy.Put(&all.overloads, name, overloads); overloads != nil {
		lazy.Put(&c.usedTogether, name, append(c.usedTogether[name], overloads))
	}
	return overloads
}

func (c *Checker) usedDistance(e *entity) int {
	if distance := c.importDistance(e); distance >= 0 {
		return distance + nesting(e.parent)
	}
	return -1
}

// follow resolves declarations in order, and stops at one that is being resolved: its target is named by way of the earlier ones.
func (c *Checker) follow(usings []*using) *used {
	all := usings[0].used
	if all == nil {
		if all = new(used); !c.file.module.loading {
			usings[0].used = all
		}
	}
	all.queue, all.taken = append(all.queue, usings[all.taken:]...), len(usings)
	for len(all.queue) > 0 && all.queue[0].state != resolving {
		u := all.queue[0]
		if u.state == unresolved {
			c.resolveUsing(u)
			continue
		}
		if all.queue = all.queue[1:]; u.target != nil && !all.visited[u.target] {
			c.countImports(1, u.target.Span)
			lazy.Put(&all.visited, u.target, true)
			all.targets, all.queue = append(all.targets, u.target), append(all.queue, c.usingsIn(u.target)...)
		}
	}
	return all
}

// usingsIn returns the declarations that the present module has in a namespace or type.
func (c *Checker) usingsIn(e *entity) []*using { return c.file.module.usingsIn[e] }

func (all *used) mayDeclare(name string) []*entity {
	if len(all.targets) <= maxUnindexedTargets {
		return all.targets
	}
	for ; all.indexed < len(all.targets); all.indexed++ {
		target := all.targets[all.indexed]
		all.overloads = nil
		for declared := range target.byName {
			lazy.Put(&all.declaring, declared, append(all.declaring[declared], target))
		}
	}
	return all.declaring[name]
}

// nesting counts the namespaces around one. Of two that are both used, the outer is nearer.
func nesting(namespace *entity) int {
	if namespace.parent == nil || namespace.parent.parent == nil {
		return 0
	}
	return nesting(namespace.parent) + 1
}
