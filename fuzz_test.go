package slango_test

import (
	"errors"
	"flag"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/device"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/mutate"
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

// The fuzz targets check that no text makes any phase panic, or produce what the verifiers reject.
// They run nothing, because a mutated program may not end.

func FuzzProgram(f *testing.F) {
	fuzz(f, sourceFiles(f), func(t *testing.T, options slango.Options) error {
		program, err := slango.Compile("main.slang", options)
		if err != nil {
			return err
		}
		if len(program.C()) == 0 {
			t.Error("no C was printed")
		}
		if _, err := ir.Parse(program.IR()); err != nil {
			t.Errorf("the IR does not parse: %v", err)
		}
		return nil
	})
}

func FuzzSPIRV(f *testing.F) {
	fuzz(f, shaderFiles(f), func(t *testing.T, options slango.Options) error {
		request := slango.Request{Paths: []string{"main.slang"}, Format: slango.SPIRV, Options: options}
		request.Shader.KeepEntryName = true
		output, err := request.Compile(t.Context())
		if err != nil {
			return err
		}
		output.Reflection()
		// SPIR-V that is written by hand is its author's to get right.
		if text, _ := fs.ReadFile(options.FS, "main.slang"); !strings.Contains(string(text), "spirv_") {
			if err := device.Validate(output.Code); err != nil {
				t.Error(err)
			}
		}
		return nil
	})
}

func FuzzKernel(f *testing.F) {
	fuzz(f, shaderFiles(f), func(t *testing.T, options slango.Options) error {
		_, err := slango.Request{Paths: []string{"main.slang"}, Format: slango.C, Options: options}.Compile(t.Context())
		return err
	})
}

// fuzz gives compile mutants of the files. The fuzzer changes bytes, and by way of the seed, tokens and statements.
func fuzz(f *testing.F, paths []string, compile func(*testing.T, slango.Options) error) {
	const sampled = 16 // of the files, when this is an ordinary test
	for i, path := range paths {
		if !isFuzzing() && i%(len(paths)/sampled) != 0 {
			continue
		}
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text), uint64(i+1))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		text = mutate.Apply(text, seed)
		options := inMemory(text)
		if seed%4 == 0 {
			options.Optimize = slango.O0
		}
		defer t.Log(text) // shown if it fails or panics
		if err := compile(t, options); err != nil {
			requireLocated(t, err)
		}
	})
}

func isFuzzing() bool { return flag.Lookup("test.fuzz").Value.String() != "" }

// requireLocated fails unless err has errors, and the first says where in the source the fault is.
func requireLocated(t *testing.T, err error) {
	t.Helper()
	const noEntryPoint = 57004 // which is a fault of the whole file
	if failure, ok := errors.AsType[*slango.Error](err); ok {
		for _, d := range failure.Diagnostics {
			if d.Severity == slango.SeverityError && (d.Position.Line > 0 || d.Code == noEntryPoint) {
				return
			}
		}
	}
	t.Errorf("a failure has no located error: %v", err)
}

func shaderFiles(tb testing.TB) []string {
	tb.Helper()
	paths, _ := filepath.Glob("testdata/shaders/*/*.slang")
	examples, _ := filepath.Glob("examples/shaders/*.slang")
	return append(paths, examples...)
}

func TestTruncatedAndBinaryFiles(t *testing.T) {
	t.Parallel()
	check := func(text []byte) {
		if report := slango.Check("main.slang", inMemory(string(text))); report.HasErrors() {
			requireLocated(t, &slango.Error{Report: report})
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, path := range append(sourceFiles(t), shaderFiles(t)...) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		check(text[:random.IntN(len(text)+1)])
	}
	noise := make([]byte, 4096)
	for _, start := range []string{"", "\x00", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF\xD8", "\x03\x02\x23\x07", "#define ", "/*", "R\"(", "void f() {"} {
		_, _ = rand.NewChaCha8([32]byte{byte(random.Uint32())}).Read(noise) // which never fails
		check([]byte(start))
		check(append([]byte(start), noise...))
	}
}
