package main

import (
	"bufio"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/slango-lang/slango/internal/wholefile"
)

// watcher is a slango that runs with --watch in a directory of its own.
type watcher struct {
	*testing.T
	dir   string
	lines *bufio.Scanner
}

// save replaces a file by renaming, as many editors do.
func (w *watcher) save(name, text string) {
	w.Helper()
	path := filepath.Join(w.dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), wholefile.Write(wholefile.File{Path: path, Data: []byte(text), Mode: wholefile.DataMode})); err != nil {
		w.Fatal(err)
	}
}

func (w *watcher) start(args ...string) {
	w.Helper()
	ctx, cancel := context.WithTimeout(w.Context(), time.Minute)
	cmd := exec.CommandContext(ctx, "slango", append(args, "--watch")...)
	cmd.Dir, cmd.Env = w.dir, append(os.Environ(), "SLANGO_CACHE="+filepath.Join(w.dir, "cache"))
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	output, err := cmd.StdoutPipe()
	if cmd.Stderr = cmd.Stdout; errors.Join(err, cmd.Start()) != nil {
		w.Fatal("cannot start slango")
	}
	w.Cleanup(func() {
		cancel()
		_ = cmd.Wait() // it was interrupted
	})
	w.lines = bufio.NewScanner(output)
}

// expect reads up to a line with the text, which must be no later than slango's next summary.
func (w *watcher) expect(text string) {
	w.Helper()
	for w.lines.Scan() {
		if line := w.lines.Text(); strings.Contains(line, text) || strings.HasPrefix(line, "slango: ") {
			break
		}
	}
	if !strings.Contains(w.lines.Text(), text) {
		w.Fatalf("got %q, want %q", w.lines.Text(), text)
	}
}

func TestWatchRebuildsWhatAFileAffects(t *testing.T) {
	const entry = `[shader("compute"), numthreads(1, 1, 1)] void main() {}`
	w := &watcher{T: t, dir: t.TempDir()}
	w.save("a.slang", "import lib.common;"+entry)
	w.save("b.slang", "import lib.common;"+entry)
	w.save("c.slang", entry)
	w.start("--each", "a.slang", "b.slang", "c.slang", "-o", "%.spv")
	w.expect("1 done, 2 failed")
	w.save("lib/common.slang", "int f() { return 1; }")
	w.expect("2 done, 0 failed")
	w.save("lib/common.slang", "int f() { return x; }")
	w.expect("0 done, 2 failed")
	w.save("b.slang", entry)
	w.expect("1 done, 0 failed")
	w.save("lib/common.slang", "int f() { return 2; }")
	w.expect("1 done, 0 failed")
}

func TestWatchRestartsAProgram(t *testing.T) {
	w := &watcher{T: t, dir: t.TempDir()}
	w.save("main.slang", `__extern_cpp void work(); void main() { work(); }`)
	w.save("work.c", "#include <unistd.h>\n#include \"text.h\"\nvoid work(void) { if (write(1, TEXT, 4) == 4) pause(); }")
	w.save("text.h", `#define TEXT "one\n"`)
	w.start("run", "main.slang", "work.c")
	w.expect("one")
	w.save("text.h", `#define TEXT "two\n"`)
	w.expect("two")
	w.save("main.slang", `int main() { return 3; }`)
	w.expect("ended with code 3")
}

func TestWatchFollowsCThatHasNeverCompiled(t *testing.T) {
	w := &watcher{T: t, dir: t.TempDir()}
	w.save("main.slang", `import "api.h"; int main() { return work(); }`)
	w.save("api.h", `#include "inner/types.h"`+"\nnumber work(void);")
	w.save("work.c", `#include "inner/body.h"`)
	w.save("inner/body.h", "int work(void) { return }")
	w.start("run", "main.slang", "work.c")
	w.expect("ended with code 1")
	w.save("inner/types.h", "typedef int number;")
	w.expect("ended with code 1")
	w.save("inner/body.h", "int work(void) { return 7; }")
	w.expect("ended with code 7")
}
