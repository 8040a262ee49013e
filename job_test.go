package slango_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// project is a directory of sources with a cache of its own.
type project struct {
	*testing.T
	slango.Job
	dir string
}

func newProject(t *testing.T, main string) *project {
	t.Helper()
	t.Parallel()
	p := &project{T: t, dir: t.TempDir()}
	p.Path, p.Options.Optimize, p.Options.Build.CacheDir = p.write("main.slang", main), slango.O0, p.at("cache")
	return p
}

func (p *project) at(name string) string { return filepath.Join(p.dir, name) }

// write gives every file the same time, so that only contents tell versions apart.
func (p *project) write(name, text string) (path string) {
	path = p.at(name)
	must(p.T, errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o700), os.Chtimes(path, time.Time{}, time.Unix(1e9, 0))))
	return path
}

func (p *project) exits(want int) {
	p.Helper()
	if code, err := p.Job.Run(p.Context(), slango.Process{}); code != want || err != nil {
		p.Errorf("got %d, %v; want %d", code, err, want)
	}
}

// changesTo checks that the job has to compile, and that after running once it does not.
func (p *project) changesTo(want int) {
	p.Helper()
	if p.IsCached() {
		p.Error("the cache missed a change")
	}
	p.exits(want)
	if p.IsCached() != (runtime.GOOS == "linux") {
		p.Error("the job was not kept")
	}
	p.exits(want)
}

func module(value int) string { return fmt.Sprintf("public int value() { return %d; }", value) }

func TestJobNoticesEdits(t *testing.T) {
	const main = "import a;\n#include \"b.h\"\nint main() { return value() + B + %d; }"
	p := newProject(t, fmt.Sprintf(main, 0))
	p.write("a.slang", module(1))
	p.write("b.h", "#define B 10")
	p.changesTo(11)
	p.write("a.slang", module(2))
	p.changesTo(12)
	p.write("b.h", "#define B 20")
	p.changesTo(22)
	p.write("main.slang", fmt.Sprintf(main, 1))
	p.changesTo(23)

	must(t, os.Chtimes(p.Path, time.Time{}, time.Now()))
	if p.IsCached() != (runtime.GOOS == "linux") {
		t.Error("a new time alone is no change")
	}
	must(t, os.Remove(p.at("b.h")))
	if _, err := p.Job.Run(t.Context(), slango.Process{}); err == nil {
		t.Error("it ran without its include")
	}
}

func TestJobNoticesAnEditWhileItBuilds(t *testing.T) {
	p := newProject(t, "int main() { return 1; }")
	p.Warn = func(slango.Report) { p.write("main.slang", "int main() { return 2; }") }
	p.exits(1)
	p.Warn = nil
	p.changesTo(2)
}

func TestJobNoticesShadowing(t *testing.T) {
	p := newProject(t, "import a; int main() { return value(); }")
	p.Options.SearchPaths = []string{p.at("near"), p.at("far")}
	for i, name := range []string{"far/a.slang", "near/a.slang", "a.slang"} {
		p.write(name, module(i))
		p.changesTo(i)
	}
	must(t, os.Remove(p.at("a.slang")))
	p.changesTo(1)
	p.Options.SearchPaths = []string{p.at("far"), p.at("near")}
	p.changesTo(0)
}

func TestJobNoticesAnotherStd(t *testing.T) {
	p := newProject(t, "import std; int main() { exit(1); return 2; }")
	p.changesTo(1)
	p.write("std.slang", "public void exit(int code) {}")
	p.changesTo(2)
}

func TestJobNoticesWhichPathsAreOneFile(t *testing.T) {
	const header = "#pragma once\ncount++;\n"
	p := newProject(t, "int main() {\nint count = 0;\n#include \"a.h\"\n#include \"b.h\"\nreturn count; }")
	p.write("a.h", header)
	b := p.write("b.h", header)
	p.changesTo(2)
	must(t, errors.Join(os.Remove(b), os.Symlink("a.h", b)))
	p.changesTo(1)
}

func TestJobNoticesOptions(t *testing.T) {
	p := newProject(t, "int main() { return N; }")
	p.Options.Defines = map[string]string{"N": "1"}
	p.changesTo(1)
	for _, change := range []func(){
		func() { p.Options.Defines["N"] = "2" },
		func() { p.Options.Language = "2026" },
		func() { p.Options.Optimize = slango.O1 },
		func() { p.Options.Stats = true },
		func() { p.Options.DisabledWarnings = []string{"30081"} },
		func() { p.Options.Build.CC = p.write("cc", "#!/bin/sh\nexec cc \"$@\"\n") },
		func() { p.write("cc", "#!/bin/sh\nexec cc -w \"$@\"\n") },
	} {
		change()
		p.changesTo(2)
	}
	var dump strings.Builder
	p.Options.DumpIR = &dump
	p.exits(2)
	dump.Reset()
	if p.exits(2); dump.Len() == 0 {
		t.Error("the second run dumped no IR")
	}
}

func TestJobWithAnFS(t *testing.T) {
	p := newProject(t, "")
	p.Path = "main.slang"
	for _, value := range []int{1, 2} {
		p.Options.FS = fstest.MapFS{p.Path: {Data: fmt.Appendf(nil, "int main() { return %d; }", value)}}
		p.changesTo(value)
	}
}

// If such a macro is added, a compile that uses it must not be kept.
func TestSourceCannotReadTheClock(t *testing.T) {
	t.Parallel()
	mustCompile(t, "#if defined(__DATE__) || defined(__TIME__) || defined(__TIMESTAMP__)\n#error the clock\n#endif\n")
}

func TestJobRepeatsWarnings(t *testing.T) {
	p := newProject(t, "#define A 1\n#define A 2\n#warning caf\u00e9\nint main(int n, NativeString* v) { int one = float(n); return one; }")
	program, err := slango.Compile(p.Path, p.Options)
	must(t, err)
	var got []slango.Report
	p.Warn = func(r slango.Report) { got = append(got, r) }
	p.changesTo(1)
	want := program.Warnings()
	if diff := cmp.Diff([]slango.Report{want, want}, got, cmp.AllowUnexported(want)); diff != "" || len(want.Diagnostics) != 3 {
		t.Errorf("of %d warnings (-want +got):\n%s", len(want.Diagnostics), diff)
	}
}

func TestJobRepairsTheCache(t *testing.T) {
	p := newProject(t, "int main() { return 7; }")
	p.changesTo(7)
	flipAByte := func(path string) error {
		data, err := os.ReadFile(path)
		must(t, err)
		data[len(data)/2]++
		return errors.Join(os.Remove(path), os.WriteFile(path, data, 0o700))
	}
	empty := func(path string) error { return errors.Join(os.Remove(path), os.WriteFile(path, nil, 0o700)) }
	harm := func(pattern string, damage func(string) error) {
		paths, _ := filepath.Glob(p.at("cache/slango-" + pattern))
		for _, path := range paths {
			must(t, damage(path))
		}
		p.changesTo(7)
	}
	for _, damage := range []func(string) error{flipAByte, empty, os.Remove} {
		harm("note-*", damage)
		harm("exe-*", damage)
	}
	harm("exe-*", func(path string) error { return os.Chmod(path, 0o600) })
}

// These jobs have one key and two versions of the source, so they keep replacing each other's record.
func TestConcurrentJobs(t *testing.T) {
	shared := newProject(t, "")
	var group sync.WaitGroup
	for i := range 4 {
		p := *shared
		p.Path = "main.slang"
		p.Options.FS = fstest.MapFS{p.Path: {Data: fmt.Appendf(nil, "int main() { return %d; }", i%2)}}
		group.Go(func() {
			for range 20 {
				p.exits(i % 2)
			}
		})
	}
	group.Wait()
}

func TestBuildsOfSlangoAreToldApart(t *testing.T) {
	t.Parallel()
	describe := func(file string) string {
		var description bytes.Buffer
		must(t, slango.DescribeExecutable(&description, strings.NewReader(file)))
		return description.String()
	}
	note := func(id string) string {
		return fmt.Sprintf("\x04\x00\x00\x00%c\x00\x00\x00\x04\x00\x00\x00Go\x00\x00%s", len(id), id)
	}
	code, a, b := strings.Repeat("code", 1<<16), strings.Repeat("a", 83), strings.Repeat("b", 83)
	if got := describe(note(a) + code); got == describe(note(b)+code) || len(got) >= len(code) {
		t.Error("a build ID should stand for the whole file")
	}
	for _, head := range []string{"", note("redacted")} {
		if describe(head+code+"1") == describe(head+code+"2") {
			t.Errorf("after %q, the whole file should count", head)
		}
	}
}
