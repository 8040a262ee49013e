package slango_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango"
)

func TestOnlyTheOverwhelmingFunctionGoesUnoptimized(t *testing.T) {
	text := "[noinline] int deep(int x) {" + strings.Repeat("for (int i = 0; i < min(x, 1); i++) { x++;", 40) + strings.Repeat("}", 40) +
		"return x; }\nint main(int argc, NativeString* argv) { return deep(argc); }"
	options := slango.Options{FS: fstest.MapFS{"main.slang": {Data: []byte(text)}}, Build: slango.BuildOptions{CacheDir: t.TempDir()}}
	program, err := slango.Compile("main.slang", options)
	if err != nil {
		t.Fatal(err)
	}
	if marked := strings.Count(string(program.C()), " SL_UNOPTIMIZED i32"); marked != 1 {
		t.Errorf("%d functions are unoptimized", marked)
	}
	if code, err := program.Run(t.Context(), slango.Process{}); code != 41 || err != nil {
		t.Errorf("exit code %d: %v", code, err)
	}
}
