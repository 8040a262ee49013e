// Package capability knows the names that [require], -profile, -capability and __target_switch take,
// and works with the requirements that they state.
package capability

import (
	"math/bits"
	"slices"

	"github.com/slango-lang/slango/internal/shader"
)

// Target is one of slangc's targets. Most are here only because programs name them.
type Target uint8

// The targets that slango has.
const (
	CPP Target = iota
	SPIRV
	hlsl
)

var targetNames = [...]string{"cpp", "spirv", "hlsl", "glsl", "c", "cuda", "metal", "wgsl", "slangvm", "llvm"}

func (t Target) String() string { return targetNames[t] }

// TargetOf returns the target that options compile for.
func TargetOf(o *shader.Options) Target {
	if o.Target == shader.SPIRV {
		return SPIRV
	}
	return CPP
}

// everyStage has bit 0 too, which stands for those of slangc's that slango lacks.
const everyStage = shader.Stages(1<<(shader.Amplification+1) - 1)

// features has a bit for each feature of SPIR-V, in the order of names.txt.
type features [2]uint64

// Set is a requirement: where code can run, and what it needs there. The zero Set allows nothing. Sets compare with ==.
type Set struct {
	stages [len(targetNames)]shader.Stages
	spirv  features
	// model is the shader model that hlsl needs, times ten.
	model uint8
}

// Anything is the requirement of code that has none.
func Anything() (s Set) {
	for t := range s.stages {
		s.stages[t] = everyStage
	}
	return s
}

// InStage allows one stage on every target.
func InStage(stage shader.Stage) (s Set) {
	for t := range s.stages {
		s.stages[t] = 1 << stage
	}
	return s
}

// And is the requirement of code that has both.
func (s Set) And(other Set) Set {
	for t := range s.stages {
		s.stages[t] &= other.stages[t]
	}
	s.spirv = features{s.spirv[0] | other.spirv[0], s.spirv[1] | other.spirv[1]}
	s.model = max(s.model, other.model)
	return s.trimmed()
}

// Or allows what either does. On a target that both have it needs only what both need.
func (s Set) Or(other Set) Set {
	if !s.Has(SPIRV) {
		s.spirv = other.spirv
	} else if other.Has(SPIRV) {
		s.spirv = features{s.spirv[0] & other.spirv[0], s.spirv[1] & other.spirv[1]}
	}
	if !s.Has(hlsl) || other.Has(hlsl) && other.model < s.model {
		s.model = other.model
	}
	for t := range s.stages {
		s.stages[t] |= other.stages[t]
	}
	return s
}

// trimmed drops the needs of targets that s does not have.
func (s Set) trimmed() Set {
	if !s.Has(SPIRV) {
		s.spirv = features{}
	}
	if !s.Has(hlsl) {
		s.model = 0
	}
	return s
}

// Within is the requirement of a member that states s, in a parent that states another. Each adds its
// targets to the other's, and on a target that both have the member needs what both do.
func (s Set) Within(parent Set) Set {
	both := s.And(parent)
	for t := range s.stages {
		if both.Has(Target(t)) {
			s, parent = s.Without(Target(t)), parent.Without(Target(t))
		}
	}
	return both.Or(s).Or(parent)
}

// Without rules out a target.
func (s Set) Without(t Target) Set {
	s.stages[t] = 0
	return s.trimmed()
}

// OnlyFor applies s to one target, and asks nothing of the others.
func (s Set) OnlyFor(t Target) Set {
	var one Set
	one.stages[t] = everyStage
	return s.And(one).Or(Anything().Without(t))
}

// Stages keeps only the stages that s allows on SPIR-V, and allows those on every target.
func (s Set) Stages() (result Set) {
	for t := range s.stages {
		result.stages[t] = s.stages[SPIRV]
	}
	return result
}

// Has reports whether s allows some stage on a target.
func (s Set) Has(t Target) bool { return s.stages[t] != 0 }

// Allows reports whether s allows a stage on a target.
func (s Set) Allows(t Target, stage shader.Stage) bool { return s.stages[t].Has(stage) }

// Excluded returns the stages that s rules out on a target.
func (s Set) Excluded(t Target) shader.Stages { return everyStage &^ s.stages[t] }

// IsImpossible reports that s allows nothing.
func (s Set) IsImpossible() bool { return s == Set{} }

// Gap is a way in which one Set asks for more than another gives. Only the first field that is set matters.
type Gap struct{ Target, Stage, Feature string }

// Gap finds something that keeps code with the requirement s from running everywhere that given allows.
// Stages count only where given names some.
func (s Set) Gap(given Set) (gap Gap, found bool) {
	for t, wanted := range given.stages {
		if wanted != 0 && !s.Has(Target(t)) {
			return Gap{Target: targetNames[t]}, true
		}
		if missing := wanted &^ s.stages[t] &^ 1; missing != 0 && wanted != everyStage {
			return Gap{Stage: shader.Stage(bits.TrailingZeros16(uint16(missing))).String()}, true
		}
	}
	if given.Has(hlsl) && s.model > given.model {
		return Gap{Feature: modelName(s.model)}, true
	}
	for i := range slices.Backward(s.spirv[:]) {
		if missing := s.spirv[i] &^ given.spirv[i]; missing != 0 && given.Has(SPIRV) {
			return Gap{Feature: featureName(64*i + bits.Len64(missing) - 1)}, true
		}
	}
	return gap, false
}

// TargetCount is how many targets s allows.
func (s Set) TargetCount() (count int) {
	for _, allowed := range s.stages {
		if allowed != 0 {
			count++
		}
	}
	return count
}
