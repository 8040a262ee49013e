package capability

import (
	"strings"
	"testing"

	"github.com/slango-lang/slango/internal/shader"
)

func all(t *testing.T, names string) Set {
	t.Helper()
	result := Anything()
	for name := range strings.FieldsSeq(names) {
		s, ok := Lookup(name)
		if !ok {
			t.Fatalf("%q is unknown", name)
		}
		result = result.And(s)
	}
	return result
}

func TestEveryNameAllowsSomething(t *testing.T) {
	if n := strings.Count(featureLines(), "\n"); n > 64*len(features{}) {
		t.Fatalf("%d features do not fit", n)
	}
	for line := range strings.Lines(table) {
		names, _, _ := strings.Cut(line, ":")
		for name := range strings.FieldsSeq(names) {
			if line[0] != '#' && all(t, name).IsImpossible() {
				t.Errorf("%q allows nothing", name)
			}
		}
	}
}

func TestGap(t *testing.T) {
	for _, c := range []struct {
		needed, given string
		want          Gap
	}{
		{"sm_5_0", "sm_6_6 spirv", Gap{}},
		{"sm_6_10", "hlsl sm_6_9", Gap{Feature: "sm_6_10"}},
		{"SPV_KHR_ray_query", "spvRayQueryKHR", Gap{}},
		{"spvRayQueryKHR", "SPV_KHR_ray_query", Gap{Feature: "spvRayQueryKHR"}},
		{"spirv_1_4", "spvMeshShadingEXT", Gap{}},
		{"hlsl", "spirv", Gap{Target: "spirv"}},
		{"fragment", "spirv vertex", Gap{Stage: "vertex"}},
		{"fragment", "spirv", Gap{}},
	} {
		if got, _ := all(t, c.needed).Gap(all(t, c.given)); got != c.want {
			t.Errorf("%q under %q lacks %+v, want %+v", c.needed, c.given, got, c.want)
		}
	}
}

func TestMemberAddsToItsParent(t *testing.T) {
	got := all(t, "hlsl sm_6_0").Or(all(t, "spirv")).Within(all(t, "glsl").Or(all(t, "hlsl")))
	if want := all(t, "glsl").Or(all(t, "hlsl sm_6_0")).Or(all(t, "spirv")); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSPIRVVersion(t *testing.T) {
	for options, want := range map[string]int{
		"": 5, "+spirv_1_3": 5, "+spirv_1_6": 6, "spirv_1_0": 0, "sm_5_0": 0, "sm_6_0": 3, "sm_6_5": 4, "sm_6_9": 5,
		"glsl_450": 3, "glsl_450+spirv_1_4": 4, "metallib_2_3": 5, "spirv_1_3+spvRayQueryKHR": 3,
	} {
		parts := strings.Split(options, "+")
		if got := SPIRVVersion(&shader.Options{Target: shader.SPIRV, Profile: parts[0], Capabilities: parts[1:]}); got != want {
			t.Errorf("%q gives 1.%d, want 1.%d", options, got, want)
		}
	}
}
