package toolchain

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango/internal/wholefile"
)

func exitingWith(code int) []byte { return fmt.Appendf(nil, "int main(void) { return %d; }\n", code) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func exitCode(t *testing.T, path string) int {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), path)
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Error(err)
	}
	return cmd.ProcessState.ExitCode()
}

func list(t *testing.T, dir string) []string {
	t.Helper()
	files, err := os.ReadDir(dir)
	check(t, err)
	var names []string
	for _, file := range files {
		names = append(names, file.Name())
	}
	return names
}

func build(t *testing.T, cache Cache, command string, source []byte, options Options) *Executable {
	t.Helper()
	cc, err := Find(command)
	check(t, err)
	exe, err := cache.Build(t.Context(), cc, source, options)
	check(t, err)
	return exe
}

// countingCompiler returns a script that wraps cc, and a function that says how often it has run.
func countingCompiler(t *testing.T) (script string, runs func() int) {
	t.Helper()
	script = filepath.Join(t.TempDir(), "my cc")
	check(t, wholefile.Write(wholefile.File{Path: script, Data: []byte("#!/bin/sh\nprintf . >>\"$0.log\"\nexec cc \"$@\"\n"), Mode: wholefile.ProgramMode}))
	return script, func() int {
		log, err := os.ReadFile(script + ".log")
		check(t, err)
		return len(log)
	}
}

func TestSplitCommand(t *testing.T) {
	for command, want := range map[string][]string{
		"":                          nil,
		" gcc  -m64\t-g ":           {"gcc", "-m64", "-g"},
		`"/my tools/cc" -DA='b "c'`: {"/my tools/cc", `-DA=b "c`},
		`C:\bin\gcc.exe ''`:         {`C:\bin\gcc.exe`, ""},
		"cc $(date) ;":              {"cc", "$(date)", ";"},
	} {
		words, closed := splitCommand(command)
		if diff := cmp.Diff(want, words); diff != "" || !closed {
			t.Errorf("%q: closed = %v\n%s", command, closed, diff)
		}
	}
}

func TestFind(t *testing.T) {
	t.Setenv("CC", "cc -DANSWER=42 -lm")
	exe := build(t, OpenCache(t.TempDir()), "", []byte("int main(void) { return ANSWER; }"), Options{})
	if got := exitCode(t, exe.Path); got != 42 {
		t.Errorf("with a flag in $CC, the exit code is %d", got)
	}
	for command, want := range map[string]string{"no-such-cc -g": "'no-such-cc'", `cc "-g`: "unclosed quote"} {
		if _, err := Find(command); err == nil || errors.Is(err, ErrNoCompiler) || !strings.Contains(err.Error(), want) {
			t.Errorf("Find(%q) = %v, want an error with %q", command, err, want)
		}
	}
	t.Setenv("CC", "")
	t.Setenv("PATH", t.TempDir())
	if _, err := Find(""); !errors.Is(err, ErrNoCompiler) {
		t.Errorf("with nothing installed, Find gives %v", err)
	}
}

func TestCacheKey(t *testing.T) {
	cache := OpenCache(t.TempDir())
	script, runs := countingCompiler(t)
	total := 0
	expect := func(compiles int, when, command string, code int, options Options) {
		t.Helper()
		exe := build(t, cache, command, exitingWith(code), options)
		if total += compiles; runs() != total || exitCode(t, exe.Path) != code || !exe.Cached() {
			t.Fatalf("%s: %d runs of the compiler, want %d; built %+v", when, runs(), total, exe)
		}
	}
	expect(1, "at first", script, 1, Options{})
	expect(0, "again", script, 1, Options{})
	expect(1, "with other source", script, 2, Options{})
	expect(1, "at another level", script, 1, Options{Optimize: 1})
	expect(1, "with a flag", "'"+script+"' -DX", 1, Options{})
	expect(1, "under a wrapper", "env '"+script+"'", 1, Options{})
	check(t, os.Chtimes(script, time.Time{}, time.Now().Add(time.Hour)))
	expect(1, "after an upgrade", script, 1, Options{})
	expect(1, "after an upgrade under a wrapper", "env '"+script+"'", 1, Options{})
}

func TestConcurrentBuilds(t *testing.T) {
	cache, outputs := OpenCache(t.TempDir()), t.TempDir()
	cc, err := Find("")
	check(t, err)
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			exe, err := cache.Build(t.Context(), cc, exitingWith(i%2), Options{})
			output := filepath.Join(outputs, fmt.Sprint(i))
			if err == nil {
				err = exe.CopyTo(output)
			}
			if err != nil || exitCode(t, output) != i%2 {
				t.Errorf("build %d is wrong; error: %v", i, err)
			}
		})
	}
	group.Wait()
	if files := list(t, cache.Dir); len(files) != 5 {
		t.Errorf("the cache holds %q, want two executables, two notes and the scratch folder", files)
	}
}

func TestUnusableCache(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(file, nil, 0o600))
	for _, cache := range []Cache{{}, OpenCache(filepath.Join(file, "cache"))} {
		exe := build(t, cache, "", exitingWith(3), Options{})
		if exe.Cached() || exitCode(t, exe.Path) != 3 {
			t.Errorf("in %+v, built %+v", cache, exe)
		}
		exe.Release()
		if _, err := os.Stat(filepath.Dir(exe.Path)); err == nil {
			t.Errorf("%s is left behind", exe.Path)
		}
	}
}

func TestFailedBuilds(t *testing.T) {
	cache := OpenCache(t.TempDir())
	source := []byte("void absent(void); int main(void) { absent(); }")
	for command, want := range map[string]string{"cc": "absent", "true": "wrote no executable"} {
		cc, err := Find(command)
		check(t, err)
		_, err = cache.Build(t.Context(), cc, source, Options{})
		if failure, ok := errors.AsType[*CompileError](err); !ok || !strings.Contains(failure.Error(), want) {
			t.Errorf("%s: got %v, want a CompileError with %q", command, err, want)
		}
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err = cache.Build(ctx, cc, source, Options{}); !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled build gives %v", err)
		}
	}
	if files := append(list(t, cache.Dir), list(t, filepath.Join(cache.Dir, scratchFolder))...); len(files) > 1 {
		t.Errorf("left in the cache: %q", files)
	}
}

func TestTrim(t *testing.T) {
	cache := Cache{Dir: t.TempDir(), MaxSize: 3 * blockSize}
	for name, age := range map[string]time.Duration{
		executablePrefix + "new": 0, executablePrefix + "recent": time.Hour, notePrefix + "old": 2 * time.Hour,
		executablePrefix + "reused": 3 * time.Hour, wholefile.TemporaryPrefix + "live": 0, wholefile.TemporaryPrefix + "killed": time.Hour,
		"users-own": 99 * time.Hour,
	} {
		path := filepath.Join(cache.Dir, name)
		check(t, os.WriteFile(path, make([]byte, 10), 0o600))
		check(t, os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
	}
	cache.read(executablePrefix + "reused")

	cache.trim()
	want := []string{executablePrefix + "new", executablePrefix + "recent", executablePrefix + "reused", wholefile.TemporaryPrefix + "live", "users-own"}
	if diff := cmp.Diff(want, list(t, cache.Dir)); diff != "" {
		t.Error(diff)
	}
	cache.MaxSize = 0
	cache.trim()
	want = []string{executablePrefix + "new", executablePrefix + "reused", wholefile.TemporaryPrefix + "live", "users-own"}
	if diff := cmp.Diff(want, list(t, cache.Dir)); diff != "" {
		t.Errorf("entries that may be about to run must stay:\n%s", diff)
	}
}

func TestCopyTo(t *testing.T) {
	exe := build(t, OpenCache(t.TempDir()), "", exitingWith(5), Options{})
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	check(t, os.WriteFile(target, []byte("old"), 0o600))
	check(t, os.Symlink(target, link))
	check(t, exe.CopyTo(link))
	if got := exitCode(t, target); got != 5 {
		t.Errorf("the link's target exits with %d", got)
	}
	for _, path := range []string{dir, filepath.Join(dir, "missing", "exe")} {
		if err := exe.CopyTo(path); err == nil || !strings.Contains(err.Error(), path+":") {
			t.Errorf("CopyTo(%q) = %v", path, err)
		}
	}
	if diff := cmp.Diff([]string{"link", "target"}, list(t, dir)); diff != "" {
		t.Error(diff)
	}
}
