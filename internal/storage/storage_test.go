package storage_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/golden"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/storage"
)

// TestLower runs the pass on the first file of each archive. The second holds the IR after it.
func TestLower(t *testing.T) {
	golden.Passes(t, func(t *testing.T, _, input string) string {
		m, err := ir.Parse(input)
		if err != nil {
			t.Fatal(err)
		}
		options, sink := &shader.Options{Target: shader.Kernel}, &diag.Sink{}
		if m.ForGPU {
			options.Target = shader.SPIRV
		}
		storage.Lower(m, options, sink)
		if err := ir.Verify(m); err != nil || sink.Errors() > 0 {
			t.Fatal(err, sink.Diagnostics())
		}
		return m.String()
	})
}

// Each function passes a buffer and a part of a variable to the next one twice, which inlining would double each time.
func TestCodeGrowsLinearly(t *testing.T) {
	size := func(depth int) int {
		var text strings.Builder
		text.WriteString(`struct State { int count; float sum; }
			RWStructuredBuffer<float> a, b;
			void f0(RWStructuredBuffer<float> data, inout float sum) { sum += data[int(sum)]; }`)
		for i := range depth {
			fmt.Fprintf(&text, `void f%d(RWStructuredBuffer<float> data, inout float sum) {
				State s = { 0, sum }; f%d(data, s.sum); data[%[1]d] = s.sum; f%[2]d(data, sum); }`, i+1, i)
		}
		fmt.Fprintf(&text, `[shader("compute")] [numthreads(1, 1, 1)] void run() { float x = 0; f%d(a, x); f%[1]d(b, a[0]); }`, depth)
		return len(compile(t, text.String(), slango.Request{Format: slango.SPIRV, Options: slango.Options{Optimize: slango.O0}}).Code)
	}
	if small, large := size(20), size(80); large > 5*small {
		t.Errorf("four times the source gives %d bytes, and not about four times %d", large, small)
	}
}
