package kernel_test

import (
	"strings"
	"testing"

	"github.com/slango-lang/slango"
)

// TestChoiceOfLanes looks for vector types in the C for AVX2.
func TestChoiceOfLanes(t *testing.T) {
	const walk = `
		uint stack[32], top = 1;
		stack[0] = 1;
		while (top > 0)
		{
			let node = stack[--top];
			if (data[2 * node] > x) stack[top++] = 2 * node;
			if (data[2 * node + 1] < x) stack[top++] = 2 * node + 1;
		}`
	for name, c := range map[string]struct {
		body    string
		lanes   int
		inLanes bool
	}{
		"copy":            {"data[id] = x + 1;", 0, true},
		"clamped":         {"data[id] = data[min(id + 1, 99)];", 0, true},
		"gather":          {"data[id] = data[x];", 0, true},
		"divergent":       {"while (x > 1) x = x % 2 == 0 ? x / 2 : 3 * x + 1; data[id] = x;", 0, true},
		"list":            {"List<uint> list; for (uint i = 0; i < x; i++) list.push(i); data[id] = list[x / 2];", 0, false},
		"walk":            {walk, 0, false},
		"walk, on demand": {walk, 8, true},
	} {
		text := `import std; RWStructuredBuffer<uint> data;
			[shader("compute")] [numthreads(64, 1, 1)] void run(uint id : SV_DispatchThreadID) { var x = data[id];` + c.body + "}"
		output, err := slango.Request{
			Paths: []string{"run.slang"}, Overlay: map[string][]byte{"run.slang": []byte(text)}, Format: slango.C,
			Options: slango.Options{Arch: "avx2", Lanes: c.lanes, VerifyIR: true},
		}.Compile(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Contains(string(output.Code), "32x8"); got != c.inLanes {
			t.Errorf("%s: in lanes is %t", name, got)
		}
	}
}
