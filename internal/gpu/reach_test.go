package gpu_test

import (
	"regexp"
	"testing"

	"github.com/slango-lang/slango"
)

func TestErrorsShowTheCallPath(t *testing.T) {
	text := asShader(`import std;
		uint inner(uint x) { List<uint> list = {}; list.push(x); return x; }
		uint run(uint x) { return inner(x); }`)
	_, err := slango.Request{Paths: []string{"main.slang"}, Format: slango.SPIRV, Options: options(text, slango.O0)}.Compile(t.Context())
	want := regexp.MustCompile(`(?s)needs the heap.*'List<uint>.push'.*'inner' is called here, by 'run'.*'run' is called here, by 'main'.*compute entry point`)
	if err == nil || !want.MatchString(err.Error()) {
		t.Errorf("got %v, want %v", err, want)
	}
}
