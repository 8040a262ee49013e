package shader

import (
	"slices"
	"strings"
)

// Stage is a step of a pipeline. The zero value is none.
type Stage uint8

// The stages.
const (
	Vertex Stage = iota + 1
	Hull
	Domain
	Geometry
	Fragment
	Compute
	RayGeneration
	Intersection
	AnyHit
	ClosestHit
	Miss
	Callable
	Mesh
	Amplification
)

// Stages is a set, with a bit for each Stage.
type Stages uint16

// Has reports whether the set has a stage.
func (s Stages) Has(stage Stage) bool { return s>>stage&1 != 0 }

var stageNames = [...]string{
	Vertex: "vertex", Hull: "hull", Domain: "domain", Geometry: "geometry", Fragment: "fragment", Compute: "compute",
	RayGeneration: "raygeneration", Intersection: "intersection", AnyHit: "anyhit", ClosestHit: "closesthit",
	Miss: "miss", Callable: "callable", Mesh: "mesh", Amplification: "amplification",
}

// StageNames returns the main name of each stage.
func StageNames() []string { return stageNames[1:] }

// ParseStage takes a stage's name or one of its other names, in any case.
func ParseStage(name string) (Stage, bool) {
	switch name = strings.ToLower(name); name {
	case "pixel":
		return Fragment, true
	case "task":
		return Amplification, true
	case "tesscontrol":
		return Hull, true
	case "tesseval":
		return Domain, true
	}
	s := Stage(slices.Index(StageNames(), name) + 1)
	return s, s != 0
}

func (s Stage) String() string { return stageNames[s] }

// IsRayTracing reports the stages of a ray-tracing pipeline.
func (s Stage) IsRayTracing() bool { return s >= RayGeneration && s <= Callable }

// HasGroups reports the stages whose threads run in groups that share memory.
func (s Stage) HasGroups() bool { return s == Compute || s == Mesh || s == Amplification }
