package spmd

import (
	"fmt"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// maxLeaves is the most scalars that a value is taken apart into. A type with more is bulky, and stays in memory.
const maxLeaves = 96

// maxCopySteps is the most that the copy of a bulky value may take where it stands, and not in a function of its own.
const maxCopySteps = 2 * maxLeaves

// isLeaf reports a type that has no parts: a scalar, or some kind of address.
func isLeaf(t *ir.Type) bool {
	return t.Kind == ir.Scalar || t.Kind >= ir.Pointer && t.Kind <= ir.Handle
}

// A shape lists the leaves of a type in order. Those of a union are every case's, and then its tag.
type shape struct {
	leaves  []*ir.Type
	starts  []int // of each part, and of what follows the last
	isBulky bool
	// steps counts the leaves, or for a bulky type the stores in the code that copies it, up to a little over maxCopySteps.
	steps int
}

// shapes remembers what has been worked out about types.
type shapes struct {
	types *ir.Types
	known map[*ir.Type]*shape
	wide  map[wideKey]*ir.Type
}

type wideKey struct {
	t     *ir.Type
	width int
}

func newShapes(types *ir.Types) *shapes {
	return &shapes{types: types, known: map[*ir.Type]*shape{}, wide: map[wideKey]*ir.Type{}}
}

func (s *shapes) of(t *ir.Type) *shape {
	if s.known[t] == nil {
		s.known[t] = s.measure(t)
	}
	return s.known[t]
}

func (s *shapes) measure(t *ir.Type) *shape {
	if isLeaf(t) {
		return &shape{leaves: []*ir.Type{t}, steps: 1}
	}
	whole := &shape{starts: []int{0}}
	for i := range t.Parts() {
		part := s.of(t.Part(i))
		whole.leaves = append(whole.leaves, part.leaves...)
		whole.starts = append(whole.starts, len(whole.leaves))
		if part.isBulky || max(len(whole.leaves), i) > maxLeaves {
			return &shape{isBulky: true, steps: s.stepsOfBulky(t)}
		}
	}
	if t.Kind == ir.Union {
		whole.leaves = append(whole.leaves, s.types.Scalar(scalar.Uint32))
	}
	whole.steps = len(whole.leaves)
	return whole
}

func (s *shapes) stepsOfBulky(t *ir.Type) (steps int) {
	if t.IsSequence() { // a loop copies it
		return s.of(t.Elem).steps
	}
	for _, field := range t.Fields {
		steps = min(steps+s.of(field.Type).steps, maxCopySteps+1)
	}
	return steps
}

// part returns those of a value's leaves that belong to its part i.
func (s *shape) part(leaves []*ir.Inst, i int) []*ir.Inst {
	return leaves[s.starts[i]:s.starts[i+1]:s.starts[i+1]]
}

// laneKind is the kind of the lanes that hold a leaf.
func laneKind(t *ir.Type) scalar.Kind {
	if t.Kind == ir.Scalar {
		return t.Scalar
	}
	return scalar.Uint64
}

// widened returns the type of a private variable that has a t for each lane: the same
// structure, with lanes for each leaf. A union is a struct of its cases and then its tag.
func (s *shapes) widened(t *ir.Type, width int) *ir.Type {
	switch {
	case t.Is(scalar.Bool):
		return s.types.Lanes(scalar.Uint32, width) // bytes would need packing at each access
	case isLeaf(t):
		return s.types.Lanes(laneKind(t), width)
	case t.IsSequence():
		return s.types.Array(s.widened(t.Elem, width), t.Len)
	}
	key := wideKey{t, width}
	if s.wide[key] == nil {
		var fields []ir.Field
		for _, f := range t.Fields {
			fields = append(fields, ir.Field{Name: f.Name, Type: s.widened(f.Type, width)})
		}
		if t.Kind == ir.Union {
			fields = append(fields, ir.Field{Name: "tag of union", Type: s.types.Lanes(scalar.Uint32, width)})
		}
		s.wide[key] = s.types.NewNamed(ir.Struct, fmt.Sprintf("%s in %d lanes", t.Name, width))
		s.wide[key].Fields = fields
	}
	return s.wide[key]
}
