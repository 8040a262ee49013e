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
	const factor, slack, allowance = 8, 2, 1 << 20
	for _, shape := range growth.Shapes() {
		for _, target := range shape.Targets() {
			if shape.Name == "nested macro calls" { // C's rules scan each argument again at every level
				continue
			}
			t.Run(shape.Name+"/"+string(target), func(t *testing.T) {
				// Code in lanes is large, and whether a kernel gets them depends on its size, so start-up is left in as a margin.
				small, base := 6, int64(0)
				if target != growth.Kernel {
					small, base = min(shape.Small, 20), allocated(t, shape, target, 2)
				}
				first, second := allocated(t, shape, target, 2+small)-base, allocated(t, shape, target, 2+factor*small)-base
				if second > slack*factor*first+allowance {
					t.Errorf("%d times the source takes allocation from %d to %d bytes", factor, first, second)
				}
			})
		}
	}
}

func request(shape growth.Shape, target growth.Target, n int) slango.Request {
	format := slango.C
	if target == growth.SPIRV {
		format = slango.SPIRV
	}
	return slango.Request{Paths: []string{growth.Main}, Format: format, Options: slango.Options{FS: shape.Files(target, n)}}
}

func allocated(t *testing.T, shape growth.Shape, target growth.Target, n int) int64 {
	t.Helper()
	request := request(shape, target, n)
	var before, after runtime.MemStats
	runtime.GC()
	runtime.GC() // which empties the pools, whatever ran before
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

// No pass may visit the parts of a type one by one if no code does. The validator would, so it is not run.
func TestTypesWithBillionsOfParts(t *testing.T) {
	const text = `struct Pair<T> { T left, right; }
		typealias P4<T> = Pair<Pair<Pair<Pair<T>>>>;
		typealias Huge<T> = Pair<Pair<P4<P4<P4<P4<P4<P4<P4<T>>>>>>>>>;
		struct Empty {}
		RWStructuredBuffer<int> results;
		[noinline] int pass<T>(T from, inout T to, int x) { to = from; return x + 1; }
		[shader("compute")] [numthreads(8, 1, 1)] void run(uint id : SV_GroupIndex)
		{
			Huge<Empty> from = {}, to = {};
			GroupMemoryBarrierWithGroupSync();
			results[id] = pass(from, to, results[id]);
		}`
	for _, format := range []slango.Format{slango.SPIRV, slango.C} {
		request := slango.Request{Paths: []string{growth.Main}, Overlay: map[string][]byte{growth.Main: []byte(text)}, Format: format}
		if _, err := request.Compile(t.Context()); err != nil {
			t.Error(err)
		}
	}
}
