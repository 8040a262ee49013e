package kernel_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/toolchain"
)

// TestHost links a C host, which knows only the documented calling convention, with kernels.
func TestHost(t *testing.T) {
	for name, c := range map[string]struct {
		format slango.Format
		level  slango.Optimization
	}{"kernels.so": {slango.KernelLibrary, slango.O2}, "kernels.o": {slango.KernelObject, slango.O0}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			runHost(t, "testdata/host.c", name, slango.Request{
				Paths: []string{"testdata/library.slang"}, Format: c.format,
				Options: slango.Options{Optimize: c.level}, Shader: slango.ShaderOptions{ZeroIndexBounds: true},
			})
		})
	}
}

func TestIndicesWrapInLanes(t *testing.T) {
	t.Parallel()
	runHost(t, "testdata/wrapping.c", "kernels.so", slango.Request{
		Paths: []string{"testdata/wrapping.slang"}, Format: slango.KernelLibrary, Options: slango.Options{Arch: "native", Lanes: 16},
	})
}

// runHost builds kernels as a file of some name, and runs a C program that is linked with that.
func runHost(t *testing.T, path, name string, kernels slango.Request) {
	t.Helper()
	cc, err := toolchain.Find("")
	if err != nil {
		t.Fatal(err)
	}
	host, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	kernels.Options.VerifyIR, kernels.Options.Build.CacheDir = true, dir
	output, err := kernels.Compile(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	library := filepath.Join(dir, name)
	if err := os.WriteFile(library, output.Code, 0o600); err != nil {
		t.Fatal(err)
	}
	exe, err := toolchain.Cache{}.Build(t.Context(), cc, host, toolchain.Options{Link: []string{library, "-lm", "-pthread"}})
	if err != nil {
		t.Fatal(err)
	}
	defer exe.Release()
	if text, err := exec.CommandContext(t.Context(), exe.Path).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, text)
	}
}
