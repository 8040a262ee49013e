package growth_test

import (
	"runtime"
	"testing"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/growth"
)

// Allocation is the measure, since it is the same on every run and nearly all work does some. Tests here must not run in parallel.
func TestCostGrowsLinearly(t *testing.T) {
	// Slices and maps grow in steps, and the optimizer does differently by small things.
	const factor, slack, allowance = 8, 2, 256 << 10
	for _, shape := range growth.Shapes() {
		for _, target := range shape.Targets() {
			small := min(shape.Small, 20)
			if target == growth.Kernel {
				small = 6 // code in lanes is large
			}
			if isQuadratic(shape, target) {
				continue
			}
			t.Run(shape.Name+"/"+string(target), func(t *testing.T) {
				base := allocated(t, shape, target, 2)
				first, second := allocated(t, shape, target, 2+small)-base, allocated(t, shape, target, 2+factor*small)-base
				if second > slack*factor*first+allowance {
					t.Errorf("%d times the source takes allocation from %d to %d bytes", factor, first, second)
				}
			})
		}
	}
}

// isQuadratic reports what only a limit bounds.
func isQuadratic(shape growth.Shape, target growth.Target) bool {
	switch shape.Name {
	case "nested macro calls": // C's rules scan each argument again at every level
		return true
	case "live locals and breaks", "import chain":
		return target == growth.Kernel
	}
	return false
}

func allocated(t *testing.T, shape growth.Shape, target growth.Target, n int) int64 {
	t.Helper()
	request := slango.Request{Paths: []string{growth.Main}, Format: slango.C, Options: slango.Options{FS: shape.Files(target, n)}}
	if target == growth.SPIRV {
		request.Format = slango.SPIRV
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	output, err := request.Compile(t.Context())
	if (err != nil) != shape.Faulty {
		t.Fatalf("at size %d, the error is %v", n, err)
	}
	if err == nil && target == growth.SPIRV {
		output.Reflection()
	}
	runtime.ReadMemStats(&after)
	return int64(after.TotalAlloc - before.TotalAlloc)
}
