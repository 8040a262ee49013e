package check

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/preprocess"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/lib"
)

func load(text string) *Checker {
	files, sink := new(source.Set), new(diag.Sink)
	loader := &preprocess.Loader{Files: files, Sink: sink, FS: fstest.MapFS{"main.slang": {Data: []byte(text)}}}
	return Load(Config{Files: files, Sink: sink, Loader: loader}, "main.slang")
}

func requireClean(t testing.TB, c *Checker) {
	t.Helper()
	var report strings.Builder
	for _, d := range c.config.Sink.Diagnostics() {
		report.WriteString(diag.Printer{Files: c.config.Files}.Format(d))
	}
	if report.Len() > 0 {
		t.Fatal(report.String())
	}
}

// Programs check only the built-in code that they name, so this checks all of it.
func TestBuiltinModulesCheck(t *testing.T) {
	c := load("import std;")
	for _, key := range lib.CoreKeys() {
		c.loadChunks(&c.core, key)
	}
	for _, key := range lib.StdKeys() {
		c.loadChunks(&c.std, key)
	}
	c.glslModule()
	for _, key := range lib.GLSLKeys() {
		c.loadChunks(&c.glsl, key)
	}
	c.checkModule(c.glsl.module)
	c.checkModule(c.core.module)
	c.checkModule(c.std.module)
	requireClean(t, c)
}

func TestBuiltinCodeLoadsOnDemand(t *testing.T) {
	c := load(`void main() { float x = 2 * 3 + 1; printf("%f\n", x); }`)
	requireClean(t, c)
	if n := len(c.core.loaded); n > 12 {
		t.Errorf("a program that only prints loaded %d core declarations", n)
	}
}

func TestStdLoadsOnDemand(t *testing.T) {
	c := load("import std; void main() { List<int> xs; xs.push(1); }")
	requireClean(t, c)
	if n := len(c.std.loaded); n > 8 {
		t.Errorf("a program that only pushes to a list loaded %d declarations of std", n)
	}
}
