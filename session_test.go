package slango_test

import (
	"fmt"
	"strings"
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
		{`public float f(float x); public float f(float x) { return 2 * x; }`, "data[0] = f(data[1])"},
		{`static float first = 2; public static float second = first * 3;`, "data[0] = second"},
		{`public float f(float x) { let g = (float y) => x * y; return g(x); }`, "data[0] = f(data[1])"},
		{`public struct S { public static const float2 v = float2(1, 2); }`, "data[0] = S.v.y"},
		{`public typedef struct { float a; } A; public RWStructuredBuffer<A> other;`, "data[0] = other[0].a"},
		{`public float f(float x) { return x; }
[ForwardDerivativeOf(f)] public DifferentialPair<float> d(DifferentialPair<float> x) { return diffPair(x.p, 7); }`, "data[0] = fwd_diff(f)(diffPair(data[1], 1)).d"},
		{"#pragma warning(disable: 30081)\npublic int f(float x) { return x; }", "data[0] = f(data[1])"},
		{`public int f() { return 010; }`, "data[0] = f()"},
		{`[require(hlsl)] float g() { return 1; } public static float h = g();`, "data[0] = h"},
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
		described, _ := output.Reflection().JSON() // it is small
		return output.Warnings.Render(false) + string(output.Code) + string(described)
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

// An import that has been found sound still has its say in what a later importer may do.
func TestSessionRefusesLostDerivative(t *testing.T) {
	files := fstest.MapFS{
		"lib.slang": {Data: []byte(`struct Held<A> { A items; }
[Differentiable] float first<A : IArray<float>>(A items) { Held<A> held = { items }; return held.items[0]; }`)},
		"sound.slang": {Data: []byte("import lib; void main() {}")},
		"lossy.slang": {Data: []byte(`import lib;
[Differentiable] float f(float x) { return first(float2(x)); }
void main() { fwd_diff(f)(diffPair(3.0, 1.0)); }`)},
	}
	options := slango.Options{FS: files, Session: new(slango.Session)}
	compile := func(path string) error {
		_, err := slango.Request{Paths: []string{path}, Format: slango.C, Options: options}.Compile(t.Context())
		return err
	}
	if err := compile("sound.slang"); err != nil {
		t.Fatal(err)
	}
	if err := compile("lossy.slang"); err == nil || !strings.Contains(err.Error(), "E41031") {
		t.Errorf("a lost derivative gives %v", err)
	}
}

// Each step changes one thing that an import's meaning rests on.
func TestSessionNoticesChanges(t *testing.T) {
	text := func(s string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(s)} }
	files := fstest.MapFS{
		"main.slang":  text(`import lib; export static const int length = 1; void main() { printf("%d", f()); }`),
		"lib.slang":   text("#include \"value.h\"\npublic int f() { return VALUE; }"),
		"dir/value.h": text("#define VALUE 101"),
	}
	options := slango.Options{FS: files, SearchPaths: []string{"dir"}}
	var session slango.Session
	compile := func(session *slango.Session) string {
		options.Session = session
		output, err := slango.Request{Paths: []string{"main.slang"}, Format: slango.C, Options: options}.Compile(t.Context())
		if err != nil {
			return err.Error()
		}
		return fmt.Sprint(output.Warnings.Render(false), output.Inputs, string(output.Code))
	}
	var previous string
	for i, change := range []func(){
		func() {},
		func() { files["dir/value.h"] = text("#define VALUE 102") },
		func() { files["value.h"] = text("#define VALUE GIVEN") },
		func() { options.Defines = map[string]string{"GIVEN": "103"} },
		func() {
			options.Defines, options.DisabledWarnings = map[string]string{"GIVEN": "0104"}, []string{"10002"}
		},
		func() { options.DisabledWarnings = nil },
		func() {
			files["lib.slang"] = text("extern static const int length; struct Unused { int a[length]; }\npublic int f() { return 1; }")
		},
		func() { files["main.slang"] = text(`import lib; export static const int length = -2; void main() {}`) },
	} {
		change()
		want := compile(nil)
		if want == previous {
			t.Errorf("step %d changes nothing", i)
		}
		for range 2 {
			if diff := cmp.Diff(want, compile(&session)); diff != "" {
				t.Errorf("step %d:\n%s", i, diff)
			}
		}
		previous = want
	}
}
