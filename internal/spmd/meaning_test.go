package spmd_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/interp"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/kernel"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/spmd"
)

// harness prints what run gives for each thread, once its call of thread has become a spread.
// The list has no spare room, so the interpreter catches a lane that stores past the end.
const harness = `
import std;
[noinline] void thread(uint x, uint* results, uint salt) { results[x] = run(x, salt); }
void main()
{
	List<uint> results;
	results.reserve(37);
	for (int i = 0; i < 37; i++) results.push(0);
	thread(37, &results[0], 3);
	for (let result in results) printf("%u ", result);
}`

// TestProgramsKeepTheirMeaning interprets each testdata/*.slang, which defines `uint run(uint x, uint salt)`, in a loop and in lanes.
func TestProgramsKeepTheirMeaning(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.slang") // the pattern is well formed
	for _, path := range paths {
		for level, widths := range map[slango.Optimization][]int{slango.O0: {4}, slango.O2: {8, 16}} {
			t.Run(fmt.Sprintf("%s/O%d", filepath.Base(path), level-slango.O0), func(t *testing.T) {
				program := compile(t, readProgram(t, path), level)
				want := interpret(t, vectorized(t, program, 1))
				for _, width := range widths {
					if got := interpret(t, vectorized(t, program, width)); got != want {
						t.Errorf("in %d lanes:\n got %s\nwant %s", width, got, want)
					}
				}
			})
		}
	}
}

func readProgram(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text) + harness
}

// compile returns the text of a program's Legal IR.
func compile(t testing.TB, text string, level slango.Optimization) string {
	t.Helper()
	program, err := slango.Compile("main.slang", slango.Options{FS: fstest.MapFS{"main.slang": {Data: []byte(text)}}, Optimize: level})
	if err != nil {
		t.Fatal(err)
	}
	return program.IR()
}

func parse(t testing.TB, text string) *ir.Module {
	t.Helper()
	m, err := ir.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// withSpread parses a program, and makes its call of thread a spread up to the first argument.
func withSpread(t testing.TB, text string) *ir.Module {
	m := parse(t, text)
	b := ir.NewBuilder(m, nil)
	for _, f := range m.Funcs {
		b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
			if in.Op != ir.OpCall || in.Func.Name != "thread" {
				return in
			}
			return b.Spread(in.Func, 0, b.Zero(in.Args[0].Type), in.Args[0], in.Args[1:]...)
		})
	}
	return m
}

func vectorized(t *testing.T, text string, width int) *ir.Module {
	t.Helper()
	m := withSpread(t, text)
	spmd.Vectorize(m, spmd.Options{Width: width}, &diag.Sink{})
	kernel.ExpandSpreads(m)
	if err := ir.Verify(m); err != nil {
		t.Fatal(err)
	}
	if isVector := strings.Contains(m.String(), "lanes<"); isVector != (width > 1) {
		t.Fatalf("the code is not in %d lanes:\n%v", width, m)
	}
	return m
}

func interpret(t *testing.T, m *ir.Module) string {
	t.Helper()
	var out, report strings.Builder
	code, err := interp.Run(t.Context(), m, &source.Set{}, interp.Options{Stdout: &out, Stderr: &report})
	if err != nil || code != 0 {
		t.Fatalf("exit code %d, %v\n%s", code, err, &report)
	}
	return out.String()
}
