package main

import (
	"io/fs"
	"testing"

	"github.com/slango-lang/slango"
)

// The benchmark itself is too slow for a test, but what it measures must keep compiling.

func TestProgramsCompile(t *testing.T) {
	paths, err := fs.Glob(programs, "programs/*.slang")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no programs: %v", err)
	}
	for _, path := range paths {
		if _, err := slango.Compile(path, slango.Options{FS: programs, WarningsAsErrors: []string{"all"}}); err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestShadersCompile(t *testing.T) {
	paths, err := fs.Glob(programs, "programs/shaders/*.slang")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no shaders: %v", err)
	}
	for _, path := range paths {
		request := slango.Request{Paths: []string{path}, Format: slango.SPIRV, Options: slango.Options{FS: programs, WarningsAsErrors: []string{"all"}}}
		if _, err := request.Compile(t.Context()); err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}
