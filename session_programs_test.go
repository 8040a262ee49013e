package slango_test

import (
	"os"
	"regexp"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango"
)

// A session skips some of the checking of an import that it has found sound. Here each test program is such an import.
func TestSessionChangesNoResult(t *testing.T) {
	t.Parallel()
	const maxSize, leastCompared = 6000, 100
	main, needsMore := regexp.MustCompile(`\b(void|int) main\(\)`), regexp.MustCompile(`numthreads|\[shader|\.h"`)
	compared := 0
	for _, path := range sourceFiles(t) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if len(text) > maxSize || !main.Match(text) || needsMore.Match(text) {
			continue
		}
		library := main.ReplaceAll(text, []byte("$1 start()"))
		compile := func(body string, session *slango.Session) (result string, ok bool) {
			files := fstest.MapFS{"library.slang": {Data: library}, "main.slang": {Data: []byte("import library; void main() { " + body + " }")}}
			options := slango.Options{Optimize: slango.O0, Session: session, FS: files}
			output, err := slango.Request{Paths: []string{"main.slang"}, Format: slango.C, Options: options}.Compile(t.Context())
			if err != nil {
				return err.Error(), false
			}
			return output.Warnings.Render(false) + string(output.Code), true
		}
		var session slango.Session
		if _, ok := compile("", &session); !ok {
			continue
		}
		compared++
		alone, _ := compile("start();", nil)
		if shared, _ := compile("start();", &session); shared != alone {
			t.Errorf("%s differs in a session:\n%s", path, cmp.Diff(alone, shared))
		}
	}
	if compared < leastCompared {
		t.Errorf("only %d programs compile as imports", compared)
	}
}
