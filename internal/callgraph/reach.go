// Package callgraph lists what a root and all that it calls have, for many roots that share their callees.
package callgraph

import "github.com/slango-lang/slango/internal/lazy"

// maxMerged is the most items that a callee may lead to, and still be replaced by them in its callers.
const maxMerged = 64

// A Reach remembers each Node that it has looked at. Code that has few distinct Items then costs little for a second root, however large it is.
type Reach[Node, Item comparable] struct {
	// Survey tells, in order, what a node calls and has. It is asked once for each.
	Survey func(n Node, calls func(Node), has func(Item))

	digests map[Node]*digest[Item]
	// The clock tells apart the lists that are made. Each item and digest knows the last that it was in.
	clock  int
	listed map[Item]int
}

type digest[Item comparable] struct {
	steps []step[Item]
	// isMergeable says that the steps are final, few, and all items.
	isMergeable bool
	listed      int
}

// A step is a callee, or else an item.
type step[Item comparable] struct {
	callee *digest[Item]
	item   Item
}

// From returns the items that some roots reach, each once, in the order in which a walk down the calls first meets them.
func (r *Reach[Node, Item]) From(roots ...Node) (items []Item) {
	var walk func(steps []step[Item])
	walk = func(steps []step[Item]) {
		for _, s := range steps {
			switch {
			case !r.isNew(s):
			case s.callee != nil:
				walk(s.callee.steps)
			default:
				items = append(items, s.item)
			}
		}
	}
	start := make([]step[Item], len(roots))
	for i, root := range roots {
		start[i].callee = r.digestOf(root)
	}
	r.clock++
	walk(start)
	return items
}

// isNew reports whether a step is missing from the list in hand, and notes that it no longer is.
func (r *Reach[Node, Item]) isNew(s step[Item]) bool {
	if d := s.callee; d != nil {
		was := d.listed
		d.listed = r.clock
		return was != r.clock
	}
	was := r.listed[s.item]
	lazy.Put(&r.listed, s.item, r.clock)
	return was != r.clock
}

func (r *Reach[Node, Item]) digestOf(n Node) *digest[Item] {
	d := r.digests[n]
	if d != nil {
		return d
	}
	d = &digest[Item]{}
	lazy.Put(&r.digests, n, d)
	var steps []step[Item]
	r.Survey(n,
		func(callee Node) { steps = append(steps, step[Item]{callee: r.digestOf(callee)}) },
		func(item Item) { steps = append(steps, step[Item]{item: item}) })

	r.clock++
	hasCallees := false
	for _, s := range steps {
		switch {
		case !r.isNew(s):
		case s.callee != nil && s.callee.isMergeable:
			for _, inner := range s.callee.steps {
				if r.isNew(inner) {
					d.steps = append(d.steps, inner)
				}
			}
		default:
			d.steps, hasCallees = append(d.steps, s), hasCallees || s.callee != nil
		}
	}
	d.isMergeable = !hasCallees && len(d.steps) <= maxMerged
	return d
}
