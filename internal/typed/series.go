package typed

import (
	"slices"

	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/types"
)

// Series is a family of core types that stand for the vertices or primitives of the running stage. Their first generic
// argument is the element, and all but streams have the count as their second. The zero value is none.
type Series uint8

// The families.
const (
	InputPatch Series = iota + 1
	OutputPatch
	PointStream
	LineStream
	TriangleStream
	OutputVertices
	OutputIndices
	OutputPrimitives
)

var seriesNames = [...]string{
	"", "InputPatch", "OutputPatch", "PointStream", "LineStream", "TriangleStream", "OutputVertices", "OutputIndices", "OutputPrimitives",
}

// SeriesOf returns the family of t.
func SeriesOf(t *types.Type) Series {
	return Series(max(slices.Index(seriesNames[:], builtinName(t)), 0))
}

func (s Series) String() string { return seriesNames[s] }

// IsPatch reports the control points that a tessellation stage reads.
func (s Series) IsPatch() bool { return s == InputPatch || s == OutputPatch }

// IsStream reports what a geometry shader appends to.
func (s Series) IsStream() bool { return s >= PointStream && s <= TriangleStream }

// IsMeshOutput reports what a mesh shader fills in.
func (s Series) IsMeshOutput() bool { return s >= OutputVertices }

// BelongsIn reports whether an entry point of a stage, or its patch constant function, may have such a parameter.
func (s Series) BelongsIn(stage shader.Stage) bool {
	switch {
	case s.IsStream():
		return stage == shader.Geometry
	case s.IsMeshOutput():
		return stage == shader.Mesh
	}
	return !stage.HasGroups() && !stage.IsRayTracing() // outside tessellation, a patch is just an array of inputs
}
