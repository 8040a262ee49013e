package slango_test

import (
	"strings"
	"testing"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/ir"
)

// TestReverseModeRecordsLittle lists the frames of a derivative, inner ones first, by the types of their slots.
func TestReverseModeRecordsLittle(t *testing.T) {
	for _, c := range []struct {
		name, body, frames string
		usesHeap           bool
	}{
		{"linear", "for (int i = 0; i < n; i++) r = r * 2 + xs[i];", "{int64_t}", false},
		{"unchanged list", "for (int i = 0; i < n; i++) r += xs[i] * xs[n - i] * data[i];", "{int64_t}", false},
		{"carried value", "for (int i = 0; i < n; i++) r = (r + 1) * (r - xs[i]);", "{float} {int64_t}", true},
		{"known passes", "for (int i = 0; i < 5; i++) r = sin(r) + xs[i];", "{float} {[5]}", false},
		{"branch", "for (int i = 0; i < n; i++) r = sin(r) > 0 ? r + xs[i] : r - xs[0];", "{bool} {int64_t}", true},
		{"pushes", "List<float> ys; for (let x in xs) ys.push(x); r = ys[0];", "{int64_t int64_t}", false},
		{
			"local list", "var ys = xs; for (int i = 0; i < 4; i++) for (int j = 0; j < 4; j++) r += ys[j] * xs[i];",
			"{int64_t *float} {[4]}", true,
		},
		{
			"local array", "float a[2] = { xs[0], xs[1] }; for (int i = 0; i < n; i++) for (int j = 0; j < 2; j++) r += a[j] * xs[i];",
			"{int64_t [2]}", false,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := differentiated(t, "import std;\n[Differentiable] float f(List<float> xs, no_diff List<float> data, int n) { float r = 0; "+c.body+" return r; }\n"+
				"void main() { var xs = diffPair(List<float>()); bwd_diff(f)(xs, {}, 1, 1.0); }")
			var frames []string
			usesHeap := false
			for _, typ := range m.Types.Named {
				if strings.HasPrefix(typ.Name, "frame(") {
					frames = append(frames, slotsOf(typ))
				}
				usesHeap = usesHeap || typ.Name == "tape()"
			}
			if got := strings.Join(frames, " "); got != c.frames || usesHeap != c.usesHeap {
				t.Errorf("frames %s, heap %v; want %s, %v", got, usesHeap, c.frames, c.usesHeap)
			}
		})
	}
}

func differentiated(t *testing.T, text string) *ir.Module {
	t.Helper()
	var dump strings.Builder
	options := inMemory(text)
	options.DumpIR, options.DumpAfter = &dump, "autodiff"
	_, err := slango.Compile("main.slang", options)
	must(t, err)
	m, err := ir.Parse(dump.String())
	must(t, err)
	return m
}

// slotsOf shows an array by its length alone.
func slotsOf(frame *ir.Type) string {
	var slots []string
	for _, field := range frame.Fields {
		name := field.Type.String()
		if field.Type.Kind == ir.Array {
			name = name[:strings.Index(name, "]")+1]
		}
		slots = append(slots, name)
	}
	return "{" + strings.Join(slots, " ") + "}"
}
