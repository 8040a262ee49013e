package slango_test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/slango-lang/slango"
)

// A primitiveCase is an archive in testdata/primitives. It has these files, all optional but the first:
//
//	main.slang     a program that includes primitives.h; its argument is an empty directory
//	stdin, stdout  the streams
//	stderr         the lines of that stream that are not indented, as stack traces are
//	exit           the exit code
//	only           "interpret" or "native", if the other back end does not do the same
//	options        "stats" to count, "threads" to run under the thread sanitizer too, "unsanitized" to skip the others
type primitiveCase map[string]string

func readPrimitiveCase(t *testing.T, path string) primitiveCase {
	t.Helper()
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	c := primitiveCase{"exit": "0"}
	for _, file := range archive.Files {
		c[file.Name] = string(file.Data)
	}
	return c
}

func (c primitiveCase) has(option string) bool {
	return slices.Contains(strings.Fields(c["options"]), option)
}

func (c primitiveCase) backEnds() []backEnd {
	list := backEnds()
	if c.has("threads") && !testing.Short() {
		list = append(list, backEnd{"races", slango.O1, &slango.BuildOptions{CC: "cc -fsanitize=thread"}})
	}
	return slices.DeleteFunc(list, func(b backEnd) bool {
		if b.build == nil {
			return c["only"] == "native\n"
		}
		return c["only"] == "interpret\n" || b.build.Sanitize && c.has("unsanitized")
	})
}

func (c primitiveCase) compile(t *testing.T, b backEnd) *slango.Program {
	t.Helper()
	header, err := os.ReadFile("testdata/primitives/primitives.h")
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{"main.slang": {Data: []byte(c["main.slang"])}, "primitives.h": {Data: header}}
	program := b.compile(t, "main.slang", slango.Options{FS: files, Stats: c.has("stats"), VerifyIR: true})
	program.BindPrimitives()
	return program
}

func withoutTraces(stderr string) string {
	lines := slices.Collect(strings.Lines(stderr))
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line[0] == ' ' }), "")
}

func TestPrimitives(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("testdata/primitives/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		c := readPrimitiveCase(t, path)
		exitCode, err := strconv.Atoi(strings.TrimSpace(c["exit"]))
		if err != nil {
			t.Fatal(err)
		}
		for _, b := range c.backEnds() {
			t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar")+"/"+b.name, func(t *testing.T) {
				t.Parallel()
				dir := t.TempDir()
				got := b.runIn(t, c.compile(t, b), slango.Process{
					Args: []string{dir}, Env: []string{"GREETING=a=b", "EMPTY="}, Stdin: strings.NewReader(c["stdin"]),
				})
				got.Stderr = strings.ReplaceAll(withoutTraces(got.Stderr), dir, "DIR")
				if diff := cmp.Diff(outcome{c["stdout"], c["stderr"], exitCode}, got); diff != "" {
					t.Errorf("(-want +got):\n%s", diff)
				}
			})
		}
	}
}

func TestCancellingEndsAWait(t *testing.T) {
	t.Parallel()
	silence, unused := io.Pipe()
	defer unused.Close()
	for _, wait := range []string{"sleep(1000000000000)", "readLine(0, allocate(1), 1)"} {
		source := "#include \"primitives.h\"\nvoid main() { write(2, \"!\", 1); " + wait + "; }"
		program := primitiveCase{"main.slang": source}.compile(t, backEnds()[0])
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := program.Interpret(ctx, slango.Process{Stdin: silence, Stderr: cancelOnWrite(cancel)}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", wait, err)
		}
		cancel()
	}
}

func TestOnlyWhatIsUsedIsBuilt(t *testing.T) {
	t.Parallel()
	source := "#include \"primitives.h\"\nvoid main() { let p = allocateObject(8); countRetain(); atomicAdd32((Ptr<int>)p, 1); freeObject(p, 8); }"
	code := string(primitiveCase{"main.slang": source}.compile(t, backEnds()[1]).C())
	for _, unwanted := range []string{"pthread_", "__atomic", "sl_retains", "sl_count", "fopen"} {
		if strings.Contains(code, unwanted) {
			t.Errorf("%q is in:\n%s", unwanted, code)
		}
	}
}

func TestParseStats(t *testing.T) {
	t.Parallel()
	want := slango.Stats{Allocations: 1, Frees: 2, PeakBytes: 3, Retains: 4, Releases: 5}
	if got, ok := slango.ParseStats("a warning\n" + want.String() + "\n"); got != want || !ok {
		t.Errorf("got %+v, %v", got, ok)
	}
	for _, text := range []string{"", want.String() + "\nmore\n", want.String() + " more", "stats: allocations=1"} {
		if _, ok := slango.ParseStats(text); ok {
			t.Errorf("%q was accepted", text)
		}
	}
}
