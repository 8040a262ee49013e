package slango_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/ir"
)

// inMemory returns options under which main.slang holds text.
func inMemory(text string) slango.Options {
	return slango.Options{FS: fstest.MapFS{"main.slang": {Data: []byte(text)}}, VerifyIR: true}
}

func mustCompile(tb testing.TB, text string) *slango.Program {
	tb.Helper()
	program, err := slango.Compile("main.slang", inMemory(text))
	if err != nil {
		tb.Fatal(err)
	}
	return program
}

// FuzzCompile checks that no text makes any phase panic, or produce IR that the verifiers reject.
// It runs nothing, because a mutated program may not end.
func FuzzCompile(f *testing.F) {
	for _, path := range sourceFiles(f) {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		program, err := slango.Compile("main.slang", inMemory(text))
		if err != nil {
			if !strings.Contains(err.Error(), "error[E") {
				t.Errorf("a failure shows no error: %v", err)
			}
			return
		}
		if len(program.C()) == 0 {
			t.Error("no C was printed")
		}
		if _, err := ir.Parse(program.IR()); err != nil {
			t.Errorf("the IR does not parse: %v", err)
		}
	})
}
