package growth_test

import (
	"slices"
	"testing"

	"github.com/slango-lang/slango/internal/growth"
)

// The optimizer and SPIR-V have limits, and code past one must not be much larger than code within it.
func TestLimitsMakeNoStepInSize(t *testing.T) {
	shapes := growth.Shapes()
	for _, c := range []struct {
		shape  string
		target growth.Target
		small  int
	}{
		{"nested instantiations", growth.Program, 25},
		{"nested instantiations", growth.SPIRV, 25},
		{"nested structs", growth.SPIRV, 25},
		{"derivative of a call chain", growth.Program, 100},
		{"derivative of statements", growth.SPIRV, 50},
		{"dynamic requirements", growth.SPIRV, 300},
		// A thousand links nest deeper than SPIR-V allows.
		{"else-if chain", growth.SPIRV, 99},
		{"else-if returns", growth.SPIRV, 99},
		{"nested conditionals", growth.SPIRV, 99},
		{"nested branches", growth.SPIRV, 99},
	} {
		shape := shapes[slices.IndexFunc(shapes, func(s growth.Shape) bool { return s.Name == c.shape })]
		size := func(n int) int {
			output, err := request(shape, c.target, n).Compile(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			return len(output.Code)
		}
		if small, large := size(c.small), size(10*c.small); large > 12*small {
			t.Errorf("ten times the %s take the %s from %d to %d bytes", c.shape, c.target, small, large)
		}
	}
}
