package gpu_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slango-lang/slango"
)

// repeated writes a format for each number below n.
func repeated(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format+"\n", i)
	}
	return text.String()
}

// longShapes are bodies of `uint run(uint x)` that nest deeply, or tempt a pass to copy.
var longShapes = []struct {
	name string
	body func(n int) string
}{
	{"else-if", func(n int) string { return repeated(n, "if (x * 131 == %[1]d) y = x + %[1]d; else") + "y = 1;" }},
	{"fall-through", func(n int) string {
		return "switch (x * 67) {" + repeated(n, "case %[1]d: y = y * 3 + %[1]d; if (y %% 101 == 0) break;") + "}"
	}},
	{"returns", func(n int) string { return repeated(n, "if (x * 131 == %[1]d) return %[1]d;") }},
	{"defers", func(n int) string {
		return "for (uint i = 0; i < 2; i++) {" + repeated(n, `let z%[1]d = y + x; y++; if (x * 131 + i == %[1]d) continue;
			defer { for (uint j = 0; j < (z%[1]d & 1); j++) y = y * 3 + z%[1]d; y ^= y >> 3; y += z%[1]d * x; }`) + "}"
	}},
}

func longProgram(body string) string {
	return "uint run(uint x) { uint y = 0;\n" + body + "\nreturn y; }"
}

func TestLongShapesStayShallowAndLinear(t *testing.T) {
	const n = 1100 // more than SPIR-V's levels
	for _, shape := range longShapes {
		t.Run(shape.name, func(t *testing.T) {
			checkMeaning(t, longProgram(shape.body(n)), 0)
			small, large := emit(t, asShader(longProgram(shape.body(n))), slango.O2), emit(t, asShader(longProgram(shape.body(2*n))), slango.O2)
			if len(large) > len(small)*22/10 {
				t.Errorf("twice the source makes %d bytes into %d", len(small), len(large))
			}
		})
	}
}
