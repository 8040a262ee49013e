package lifetime

import "github.com/slango-lang/slango/internal/ir"

// A family is the values and places of a function that may hold, or lead to, the same storage. It takes no
// account of order, so a fact about a value is also one about every variable that the value is ever moved to.
//
// facts is a set of things that may happen to a family, anywhere in the program.
type facts uint64

const (
	// escaped: there is a way into the storage that nothing follows, such as a raw pointer.
	escaped facts = 1 << iota
	// exposed: a reference may be replaced in such a way.
	exposed
	// lent: there is a borrow, a span or an argument that leads into storage which a value manages, or into an object.
	lent
	// lentWhileUnlinking: and references are unlinked in the function that holds it.
	lentWhileUnlinking
	// aliased: one place may go by two names, as the field of an object does, so that it can change under a loan.
	aliased
	// movedOut: a value is moved out of a place that is not a variable, and lives on.
	movedOut
	// firstCopied is the first of the facts that say that a reference is copied. Classes take turns at them.
	firstCopied

	copiedFacts = 58
	anyFact     = ^facts(0)
	anyCopied   = ^(firstCopied - 1)
)

func (f facts) hasAll(wanted facts) bool { return f&wanted == wanted }

func (p *program) numberClasses(m *ir.Module) {
	p.copyFacts = map[*ir.Type]facts{}
	for _, t := range m.Types.Named {
		if t.Reference {
			p.copyFacts[t] = firstCopied << (len(p.copyFacts) % copiedFacts)
		}
	}
}

// families is a union-find forest over instruction IDs.
type families []member

type member struct {
	up    int32 // one more than the ID of the parent; zero at a root
	size  int32 // of a root's tree, less one
	facts facts // at a root
}

func (fs families) root(id int32) int32 {
	for fs[id].up != 0 {
		id = fs[id].up - 1
	}
	return id
}

func (fs families) factsOf(x *ir.Inst) facts { return fs[fs.root(x.ID)].facts }

// add records facts about the family of x, and reports whether any is new.
func (fs families) add(x *ir.Inst, more facts) bool {
	root := &fs[fs.root(x.ID)]
	before := root.facts
	root.facts |= more
	return root.facts != before
}

func (fs families) join(x, y *ir.Inst) {
	big, small := fs.root(x.ID), fs.root(y.ID)
	if big == small {
		return
	}
	if fs[big].size < fs[small].size {
		big, small = small, big
	}
	fs[small].up = big + 1
	fs[big].size += fs[small].size + 1
	fs[big].facts |= fs[small].facts
}

// carries reports whether a t can hold storage or an address.
func (p *program) carries(t *ir.Type) bool {
	switch {
	case t.Kind == ir.Pointer || t.Owned || t.NonEscaping:
		return true
	case t.Kind == ir.Array:
		return p.carries(t.Elem)
	case len(t.Fields) == 0:
		return false
	}
	found, isKnown := p.carriers[t]
	if !isKnown {
		for _, field := range t.Fields {
			found = found || p.carries(field.Type)
		}
		p.carriers[t] = found
	}
	return found
}
