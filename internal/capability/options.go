package capability

import (
	"math/bits"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
)

// defaultVersion is the minor version of SPIR-V where there is no profile that says.
const defaultVersion = 5

// Given returns what the profile and capabilities of the options say that their target has. Those of other targets add nothing.
func Given(o *shader.Options) Set {
	target := TargetOf(o)
	given, _ := Lookup(target.String())
	add := func(name string) bool {
		s, _ := Lookup(name)
		if s.Has(target) {
			given.spirv = features{given.spirv[0] | s.spirv[0], given.spirv[1] | s.spirv[1]}
		}
		return s.Has(target)
	}
	if o.Profile == "" || !add(strings.Replace(o.Profile, "glsl_", "GLSL_", 1)) {
		add("spirv_1_5")
	}
	for _, name := range o.Capabilities {
		add(name)
	}
	return given.trimmed()
}

// version relies on the versions being the first features.
func (s Set) version() int { return max(bits.Len64(s.spirv[0]&(1<<7-1))-1, 0) }

// SPIRVVersion returns the minor version of SPIR-V 1 that the options ask for.
func SPIRVVersion(o *shader.Options) int {
	if minor, ok := strings.CutPrefix(o.Profile, "spirv_1_"); ok && len(minor) == 1 {
		return int(minor[0] - '0')
	}
	if o.Profile == "" && len(o.Capabilities) == 0 {
		return defaultVersion
	}
	return Given(o).version()
}

// Enabled reports whether -profile or -capability gives the named capability, directly or through one that implies it.
func Enabled(o *shader.Options, name string) bool {
	if len(o.Capabilities) == 0 && o.Profile == "" && !strings.HasPrefix(name, "spirv") {
		return false
	}
	s, _ := Lookup(name)
	_, lacks := s.Gap(Given(o))
	return !lacks
}

// CaseRank says how well a case of a __target_switch suits the options: 0 if not at all, and more for a more specific one.
func CaseRank(o *shader.Options, label string) int {
	s, _ := Lookup(label)
	switch target := TargetOf(o); {
	case label == "c" && target == CPP:
		return 1
	case !s.Has(target):
		return 0
	case s.spirv == features{} || target != SPIRV:
		return 3
	case !Enabled(o, label):
		return 0
	}
	return 3 + bits.OnesCount64(s.spirv[0]) + bits.OnesCount64(s.spirv[1])
}

// CheckOptions reports a profile or capability that does not exist, or one that the profile rules out.
func CheckOptions(o *shader.Options, sink *diag.Sink) {
	var nowhere source.Span
	if profile, stage, ok := ParseProfile(o.Profile); o.Profile != "" && (!ok || stage != 0 || profile != o.Profile) {
		sink.Errorf(diag.UnknownProfile, nowhere, "unknown profile '%s'", o.Profile)
		return
	}
	for _, name := range o.Capabilities {
		s, ok := Lookup(name)
		if !ok {
			sink.Errorf(diag.UnknownProfile, nowhere, "unknown capability '%s'", name)
		} else if o.Target == shader.SPIRV && strings.HasPrefix(o.Profile, "spirv_") && s.version() > SPIRVVersion(o) {
			sink.Errorf(diag.CapabilityConflictsWithProfile, nowhere, "the capability '%s' needs SPIR-V 1.%d, but the profile is '%s'", name, s.version(), o.Profile)
		}
	}
}
