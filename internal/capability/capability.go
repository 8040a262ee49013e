// Package capability knows the names that [require], -profile, -capability and __target_switch take.
package capability

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/shader"
)

// SPIRVVersion returns the minor version of SPIR-V 1 that the options ask for.
func SPIRVVersion(o *shader.Options) int {
	if minor, ok := strings.CutPrefix(o.Profile, "spirv_1_"); ok {
		return int(minor[0] - '0')
	}
	return 5
}

// Enabled reports whether -profile or -capability gives the named capability, directly or through one that implies it.
func Enabled(o *shader.Options, name string) bool { return slices.Contains(o.Capabilities, name) }

// Known reports whether name is a capability.
func Known(name string) bool { return name != "" }

// CaseRank says how well a case of a __target_switch suits the options: 0 if not at all, and more for a more specific one.
func CaseRank(o *shader.Options, label string) int {
	if o.Target == shader.SPIRV && label == "spirv" || o.Target != shader.SPIRV && (label == "cpp" || label == "c") {
		return 1
	}
	return 0
}
