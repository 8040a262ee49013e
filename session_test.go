package slango_test

import (
	"fmt"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango"
)

// A session must change nothing, whichever compiles come first.
func TestSessionServesManyGoroutines(t *testing.T) {
	const entry = "RWStructuredBuffer<float> data; [shader(\"compute\"), numthreads(1, 1, 1)] void main() { %s; }"
	imports := []struct{ module, use string }{
		{`[Differentiable] public float f(float x) { return x * x; } public float g() { return 1; }`, "data[0] = fwd_diff(f)(diffPair(data[1], 1)).d"},
		{`public float f() { return 1; } public float g() { return absent; }`, "data[0] = f()"},
		{`public float f() { return 1; } public int g(float x) { int i = x; return i; }`, "data[0] = f()"},
		{`public float f() { return 1; } public int g() { return getStringHash("unused"); }`, "data[0] = f()"},
		{`public static float level; public void set() { level = 1; }`, "data[0] = level"},
		{`public float f(float x) { if (x > 0) discard; return x; }`, "data[0] = f(data[1])"},
		{`public float f(float x) { return x; }`, "data[0] = f(data[1])"},
	}
	compile := func(i int, session *slango.Session) string {
		files := fstest.MapFS{
			"lib.slang":  {Data: []byte(imports[i].module)},
			"main.slang": {Data: fmt.Appendf(nil, "import lib;"+entry, imports[i].use)},
		}
		options := slango.Options{FS: files, Session: session}
		output, err := slango.Request{Paths: []string{"main.slang"}, Format: slango.SPIRVAssembly, Options: options}.Compile(t.Context())
		if err != nil {
			return err.Error()
		}
		return output.Warnings.Render(false) + string(output.Code) + string(output.Reflection().JSON())
	}
	var session slango.Session
	var group sync.WaitGroup
	for i := range imports {
		want := compile(i, nil)
		for range 3 {
			group.Go(func() {
				for range 2 {
					if diff := cmp.Diff(want, compile(i, &session)); diff != "" {
						t.Errorf("%s:\n%s", imports[i].module, diff)
					}
				}
			})
		}
	}
	group.Wait()
}
