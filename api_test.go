package slango_test

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/ir"
)

const listProgram = `
import std;
void main() {
	List<int> squares;
	for (int i = 0; i < 4; i++) squares.push(i * i);
	printf("%d\n", squares[3]);
}`

// Run this one with -race as well.
func TestConcurrentUse(t *testing.T) {
	t.Parallel()
	shared := mustCompile(t, listProgram)
	want := string(mustCompile(t, listProgram).C())
	var group sync.WaitGroup
	for range 3 {
		group.Go(func() {
			program, err := slango.Compile("main.slang", inMemory(listProgram))
			if err != nil || string(program.C()) != want {
				t.Errorf("the same source gave other C; error: %v", err)
			}
		})
		for _, b := range backEnds()[:2] {
			group.Go(func() {
				if got := b.run(t, shared); got != (outcome{Stdout: "9\n"}) {
					t.Errorf("%s gives %+v", b.name, got)
				}
			})
		}
	}
	group.Wait()
}

// cancelOnWrite ends a context once the program is under way.
type cancelOnWrite context.CancelFunc

func (cancel cancelOnWrite) Write(p []byte) (int, error) {
	cancel()
	return len(p), nil
}

func TestCancellingStopsTheProgram(t *testing.T) {
	t.Parallel()
	program := mustCompile(t, `void main() { for (;;) printf("again\n"); }`)
	for name, run := range map[string]func(context.Context, slango.Process) (int, error){
		"interpret": program.Interpret,
		"native": func(ctx context.Context, p slango.Process) (int, error) {
			return program.Run(ctx, p)
		},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := run(ctx, slango.Process{Stdout: cancelOnWrite(cancel)}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
		cancel()
	}
}

func TestNilStreamsDiscard(t *testing.T) {
	t.Parallel()
	program := mustCompile(t, `int main(int argc, NativeString* argv) { printf("x"); return 1 / (argc - 1); }`)
	if code, err := program.Interpret(t.Context(), slango.Process{}); code != 134 || err != nil {
		t.Errorf("interpreted: %d, %v", code, err)
	}
	if code, err := program.Run(t.Context(), slango.Process{}); code != 134 || err != nil {
		t.Errorf("native: %d, %v", code, err)
	}
}

func TestEachDumpParses(t *testing.T) {
	t.Parallel()
	for _, pass := range slango.Passes() {
		var dump strings.Builder
		options := inMemory(listProgram)
		options.DumpIR, options.DumpAfter = &dump, pass
		if report := slango.Check("main.slang", options); report.HasErrors() {
			t.Fatal(report.Render(false))
		}
		m, err := ir.Parse(dump.String())
		if err != nil {
			t.Fatalf("after %s: %v", pass, err)
		}
		if want := "// after " + pass + "\n" + m.String(); dump.String() != want {
			t.Errorf("the dump after %s changes when it is parsed and printed", pass)
		}
	}
}

func TestErrorsKeepTheirCauses(t *testing.T) {
	program := mustCompile(t, "void main() {}")
	output := filepath.Join(t.TempDir(), "missing", "exe")
	err := program.Build(t.Context(), output)
	if failure, ok := errors.AsType[*slango.Error](err); !ok || failure.Diagnostics[0].Code != 4 || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("building into a missing directory: %v", err)
	}
	t.Setenv("CC", "")
	t.Setenv("PATH", t.TempDir())
	if err := program.Build(t.Context(), output); !errors.Is(err, slango.ErrNoCompiler) {
		t.Errorf("building with no compiler: %v", err)
	}
}

func TestUnreadableSourcesKeepTheirCauses(t *testing.T) {
	t.Parallel()
	for _, files := range []fs.FS{nil, fstest.MapFS{"testdata/main.slang": {}}} {
		for path, want := range map[string]error{"missing.slang": fs.ErrNotExist, "testdata": syscall.EISDIR} {
			if _, err := slango.Compile(path, slango.Options{FS: files}); !errors.Is(err, want) {
				t.Errorf("%s in %T: got %v, want %v", path, files, err, want)
			}
		}
	}
}

func TestRenderColorsOnRequest(t *testing.T) {
	t.Parallel()
	report := slango.Check("main.slang", inMemory("int x = y;"))
	if plain, colored := report.Render(false), report.Render(true); strings.Contains(plain, "\x1b") || !strings.Contains(colored, "\x1b[") {
		t.Errorf("plain:\n%q\ncoloured:\n%q", plain, colored)
	}
}

func BenchmarkCompileToC(b *testing.B) {
	text, err := os.ReadFile("examples/cleanup.slang")
	if err != nil {
		b.Fatal(err)
	}
	options := inMemory(string(text))
	options.VerifyIR = false
	b.ReportAllocs()
	for b.Loop() {
		program, err := slango.Compile("main.slang", options)
		if err != nil {
			b.Fatal(err)
		}
		program.C()
	}
}
