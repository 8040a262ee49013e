package capability

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/shader"
)

// ParseProfile splits a profile such as "ps_6_0" into its version, "sm_6_0", and its stage. Either may be absent.
func ParseProfile(name string) (profile string, stage shader.Stage, ok bool) {
	family, version, _ := strings.Cut(name, "_")
	switch family {
	case "spirv", "metallib":
		return name, 0, Known(name) && version != "" && version != "latest"
	case "glsl":
		stageName, number, _ := strings.Cut(strings.Replace(version, "tess_", "tess", 1), "_")
		if stage, ok = shader.ParseStage(stageName); !ok {
			number = version
		} else if number == "" {
			return "", stage, true
		}
		return "glsl_" + number, stage, slices.Contains([]string{"150", "330", "400", "410", "420", "430", "440", "450", "460"}, number)
	}
	i := slices.Index([]string{"sm", "lib", "vs", "hs", "ds", "gs", "ps", "cs", "ms", "as"}, family)
	if i < 0 {
		return "", 0, false
	}
	stages := [...]shader.Stage{2: shader.Vertex, shader.Hull, shader.Domain, shader.Geometry, shader.Fragment, shader.Compute, shader.Mesh, shader.Amplification}
	version, _, _ = strings.Cut(version, "_level_")
	return "sm_" + version, stages[i], slices.Contains(strings.Fields("4_0 4_1 5_0 5_1 6_0 6_1 6_2 6_3 6_4 6_5 6_6 6_7 6_8 6_9 6_10"), version)
}
