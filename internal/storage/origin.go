package storage

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// An origin says what the tokens in a value may name. Origins are interned, and nil is that of a value with no tokens.
type origin struct {
	id int
	// routes are those of a token, in order of their ids.
	routes []*route
	// parts are those of a struct's fields or a union's cases, or the one that an array's elements share.
	parts []*origin
	// isNonUniform marks a number that may differ between threads when it selects a resource.
	isNonUniform bool
	// hasLocals says that some route in it starts at a local variable.
	hasLocals bool
}

// absent is the origin of what a correct program never uses: null, or the payload of a case that is not held.
func (p *pass) absent() *origin { return p.intern(origin{}) }

func (p *pass) nonUniform() *origin { return p.intern(origin{isNonUniform: true}) }

func (p *pass) originOf(r *route) *origin { return p.intern(origin{routes: []*route{r}}) }

func (o *origin) number() int {
	if o == nil {
		return 0
	}
	return o.id
}

func (o *origin) isAbsent() bool {
	return o != nil && o.routes == nil && o.parts == nil && !o.isNonUniform
}

func (o *origin) mentionsLocals() bool { return o != nil && o.hasLocals }

func (o *origin) varies() bool { return o != nil && o.isNonUniform }

func appendNumbers(key []byte, numbers ...int) []byte {
	for _, n := range numbers {
		key = binary.AppendUvarint(key, uint64(n))
	}
	return key
}

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (p *pass) intern(o origin) *origin {
	key := appendNumbers(make([]byte, 0, 32), flag(o.isNonUniform), len(o.routes))
	for _, r := range o.routes {
		key, o.hasLocals = appendNumbers(key, r.id), o.hasLocals || r.mentionsLocals()
	}
	for _, part := range o.parts {
		key, o.hasLocals = appendNumbers(key, part.number()), o.hasLocals || part.mentionsLocals()
	}
	known := p.origins[string(key)]
	if known == nil {
		known = new(origin)
		*known = o
		known.id = len(p.origins) + 1
		p.origins[string(key)] = known
	}
	return known
}

// part returns the origin of part i of a value of type t.
func (o *origin) part(t *ir.Type, i int) *origin {
	switch {
	case o == nil || o.parts == nil:
		return o
	case t.Kind == ir.Array:
		return o.parts[0]
	}
	return o.parts[i]
}

// around returns the origin of a t that has o as part i, and rest as all the others.
func (p *pass) around(t *ir.Type, i int, o, rest *origin) *origin {
	switch {
	case t.IsNumeric() || o == rest:
		return o
	case t.Kind == ir.Array:
		return p.compose([]*origin{o})
	}
	parts := slices.Repeat([]*origin{rest}, t.Parts())
	parts[i] = o
	return p.compose(parts)
}

// whole returns the origin of a t, given those of its parts.
func (p *pass) whole(t *ir.Type, parts []*origin) *origin {
	if !t.IsSequence() {
		return p.compose(parts)
	}
	var each *origin
	for _, o := range parts {
		each = p.join(each, o)
	}
	return p.around(t, 0, each, nil)
}

func (p *pass) compose(parts []*origin) *origin {
	if !slices.ContainsFunc(parts, func(o *origin) bool { return o != nil }) {
		return nil
	}
	return p.intern(origin{parts: parts})
}

// join returns the origin of a value that may be either of two of one type.
func (p *pass) join(a, b *origin) *origin {
	switch {
	case a == b || b == nil:
		return a
	case a == nil || a.isAbsent():
		return b
	case b.isAbsent():
		return a
	case a.parts == nil && b.parts == nil:
		routes := slices.Concat(a.routes, b.routes)
		slices.SortFunc(routes, func(x, y *route) int { return cmp.Compare(x.id, y.id) })
		return p.intern(origin{routes: slices.Compact(routes), isNonUniform: a.isNonUniform || b.isNonUniform})
	}
	parts := make([]*origin, max(len(a.parts), len(b.parts)))
	at := func(o *origin, i int) *origin {
		if o.parts == nil {
			return o
		}
		return o.parts[i]
	}
	for i := range parts {
		parts[i] = p.join(at(a, i), at(b, i))
	}
	return p.compose(parts)
}
