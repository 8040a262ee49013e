package slango_test

import (
	"flag"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/golden"
)

// TestMain keeps the tests' executables out of the user's cache.
func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "slango-test-")
	if err == nil {
		err = os.Setenv("SLANGO_CACHE", cache)
	}
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	m.Run()
}

// A testProgram is a file under testdata or examples that says what it should do:
//
//	NAME.out beside it         what it prints on standard output
//	// exit: 134               its exit code, if not 0
//	// stderr: text            part of what it prints on standard error
//	// error: E30015 text      an error on this line, whose message holds the text
//	// warning: E30081 text    the same for a warning
//	// flags: -std 2026        any of -std, -I (relative to the file), -D and -warnings-as-errors
//
// A file with no output and no marked diagnostics is there for others to import.
type testProgram struct {
	path    string
	options slango.Options
	marks   []golden.Mark

	runs     bool
	stdout   string
	stderr   []string
	exitCode int
}

func sourceFiles(tb testing.TB) []string {
	tb.Helper()
	var paths []string
	for _, root := range []string{"testdata", "examples"} {
		err := fs.WalkDir(os.DirFS("."), root, func(path string, _ fs.DirEntry, err error) error {
			// The command's tests compile the shaders, and the game has its own.
			if strings.HasSuffix(path, "/shaders") || path == "examples/bricks" {
				return fs.SkipDir
			}
			if strings.HasSuffix(path, ".slang") {
				paths = append(paths, path)
			}
			return err
		})
		if err != nil {
			tb.Fatal(err)
		}
	}
	return paths
}

func readProgram(t *testing.T, path string) *testProgram {
	t.Helper()
	p := &testProgram{path: path, options: slango.Options{VerifyIR: true, Defines: map[string]string{}}}
	if out, err := os.ReadFile(strings.TrimSuffix(path, ".slang") + ".out"); err == nil {
		p.runs, p.stdout = true, string(out)
	}
	p.marks = golden.Directives(t, path, []string{"exit", "stderr", "flags"}, p.addDirective)
	return p
}

func (p *testProgram) addDirective(name, value string) (err error) {
	switch name {
	case "exit":
		p.exitCode, err = strconv.Atoi(value)
	case "stderr":
		p.stderr = append(p.stderr, value)
	case "flags":
		err = p.parseFlags(strings.Fields(value))
	}
	return err
}

func (p *testProgram) parseFlags(args []string) error {
	flags, o := flag.NewFlagSet(p.path, flag.ContinueOnError), &p.options
	each := func(name string, use func(string)) {
		flags.Func(name, "", func(value string) error { use(value); return nil })
	}
	each("std", func(version string) { o.Language = version })
	each("I", func(dir string) { o.SearchPaths = append(o.SearchPaths, filepath.Join(filepath.Dir(p.path), dir)) })
	each("warnings-as-errors", func(ids string) { o.WarningsAsErrors = strings.Split(ids, ",") })
	each("D", func(definition string) {
		name, value, _ := strings.Cut(definition, "=")
		o.Defines[name] = value
	})
	return flags.Parse(args)
}

func (p *testProgram) checkDiagnostics(t *testing.T, report slango.Report) {
	t.Helper()
	var found []golden.Mark
	for _, d := range report.Diagnostics {
		found = append(found, golden.Mark{Path: d.Position.Path, Line: d.Position.Line, Severity: string(d.Severity), Code: d.Code, Text: d.Message})
	}
	golden.Marks(t, p.marks, found)
}

// backEnd is one way to run a program; it interprets if build is nil.
type backEnd struct {
	name  string
	level slango.Optimization
	build *slango.BuildOptions
}

func backEnds() []backEnd {
	list := []backEnd{{"interpret", slango.O2, nil}, {"native", slango.O2, &slango.BuildOptions{}}, {"interpret-O0", slango.O0, nil}}
	if testing.Short() {
		return list
	}
	return append(list,
		backEnd{"clang", slango.O3, &slango.BuildOptions{CC: "clang"}},
		backEnd{"O0", slango.O0, &slango.BuildOptions{}},
		backEnd{"sanitize", slango.O1, &slango.BuildOptions{Sanitize: true}})
}

var thorough = flag.Bool("thorough", false, "run each program on every back end")

// backEndsFor returns the three that every program runs on, and one of the rest, which take most of the time.
func backEndsFor(name string) []backEnd {
	const always = 3
	list := backEnds()
	if *thorough || len(list) == always {
		return list
	}
	return append(list[:always], list[always+int(crc32.ChecksumIEEE([]byte(name))>>8)%(len(list)-always)])
}

type outcome struct {
	Stdout, Stderr string
	ExitCode       int
}

func (b backEnd) compile(t *testing.T, path string, options slango.Options) *slango.Program {
	t.Helper()
	if options.Optimize = b.level; b.build != nil {
		options.Build = *b.build
	}
	program, err := slango.Compile(path, options)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func (b backEnd) run(t *testing.T, program *slango.Program, args ...string) outcome {
	t.Helper()
	return b.runIn(t, program, slango.Process{Args: args})
}

func (b backEnd) runIn(t *testing.T, program *slango.Program, process slango.Process) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	process.Stdout, process.Stderr = &stdout, &stderr
	var code int
	var err error
	if b.build == nil {
		code, err = program.Interpret(t.Context(), process)
	} else {
		code, err = program.Run(t.Context(), process)
	}
	if err != nil {
		t.Error(err)
	}
	return outcome{stdout.String(), stderr.String(), code}
}

func (p *testProgram) checkOutcome(t *testing.T, got outcome) {
	t.Helper()
	if diff := cmp.Diff(p.stdout, got.Stdout); diff != "" {
		t.Errorf("standard output (-want +got):\n%s", diff)
	}
	if got.ExitCode != p.exitCode {
		t.Errorf("exit code %d, want %d\n%s", got.ExitCode, p.exitCode, got.Stderr)
	}
	for _, want := range p.stderr {
		if !strings.Contains(got.Stderr, want) {
			t.Errorf("standard error lacks %q:\n%s", want, got.Stderr)
		}
	}
}

func TestPrograms(t *testing.T) {
	t.Parallel()
	for _, path := range sourceFiles(t) {
		p := readProgram(t, path)
		if !p.runs && len(p.marks) == 0 {
			continue
		}
		t.Run(strings.TrimSuffix(path, ".slang"), func(t *testing.T) {
			t.Parallel()
			p.checkDiagnostics(t, slango.Check(path, p.options))
			if !p.runs {
				return
			}
			for _, b := range backEndsFor(path) {
				t.Run(b.name, func(t *testing.T) { p.checkOutcome(t, b.run(t, b.compile(t, path, p.options))) })
			}
		})
	}
}
