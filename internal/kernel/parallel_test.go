package kernel_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/toolchain"
)

func TestParallelExport(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the host counts its threads in /proc")
	}
	t.Parallel()
	cc, err := toolchain.Find("")
	if err != nil {
		t.Fatal(err)
	}
	host, err := os.ReadFile("testdata/parallel.c")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	output, err := slango.Request{
		Paths:   []string{"testdata/parallel.slang"},
		Format:  slango.KernelLibrary,
		Options: slango.Options{VerifyIR: true, Build: slango.BuildOptions{CacheDir: dir}},
	}.Compile(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	library := filepath.Join(dir, "parallel.so")
	if err := os.WriteFile(library, output.Code, 0o600); err != nil {
		t.Fatal(err)
	}
	exe, err := toolchain.Cache{}.Build(t.Context(), cc, host, toolchain.Options{Link: []string{"-ldl", "-pthread"}})
	if err != nil {
		t.Fatal(err)
	}
	defer exe.Release()
	if text, err := exec.CommandContext(t.Context(), exe.Path, library).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, text)
	}
}
