package varying

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// rejectOverlaps reports two variables in use that share a location.
func (s *splitter) rejectOverlaps() {
	type slot struct {
		space           ir.Space
		location, index uint32
	}
	taken := map[slot]*ir.Global{}
	for _, g := range s.used {
		location := g.Decoration(spv.DecorationLocation)
		if location == nil {
			continue
		}
		at := slot{space: g.Space, location: location.Words[0]}
		if index := g.Decoration(spv.DecorationIndex); index != nil {
			at.index = index.Words[0]
		}
		t := g.Type
		if s.hasElementPerVertex(g) {
			t = t.Elem
		}
		for range locationsOf(t) {
			if other := taken[at]; other != nil {
				s.sink.Errorf(diag.VaryingsOverlap, g.Span, "'%s' and '%s' both take location %d", other.Name, g.Name, at.location).
					Notef(other.Span, "the other is declared here").Helpf("give each its own with [vk::location]")
				return
			}
			taken[at] = g
			at.location++
		}
	}
}

func (s *splitter) hasElementPerVertex(g *ir.Global) bool {
	switch s.entry.Stage {
	case shader.Hull, shader.Mesh:
		return g.Decoration(spv.DecorationPatch) == nil
	case shader.Domain, shader.Geometry:
		return g.Decoration(spv.DecorationPatch) == nil && g.Space == ir.Input
	}
	return slices.Contains(s.perVertex, g)
}

func locationsOf(t *ir.Type) int {
	const bytesInLocation = 16
	switch {
	case t == nil:
		return 0
	case t.Kind == ir.Array || t.Kind == ir.Matrix:
		return t.Len * locationsOf(t.Elem)
	}
	return (max(t.Len, 1)*t.Scalar.Size() + bytesInLocation - 1) / bytesInLocation
}
