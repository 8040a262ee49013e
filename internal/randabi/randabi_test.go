package randabi_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/randabi"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the first seed")
	pairs     = flag.Uint64("pairs", 1, "how many pairs each toolchain runs")
)

// A toolchain builds the C file with one compiler and the program with another.
type toolchain struct {
	c, slang string
	level    slango.Optimization
	// emulator runs what another machine's compiler makes.
	emulator []string
}

func TestCAndSlangAgree(t *testing.T) {
	toolchains := []toolchain{{c: "gcc", slang: "gcc", level: slango.O2}, {c: "clang", slang: "clang", level: slango.O0}}
	if runtime.GOARCH == "amd64" {
		const cross = "aarch64-linux-gnu-gcc"
		toolchains = append(toolchains, toolchain{cross, cross, slango.O1, []string{"qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"}})
	}
	for i, tools := range toolchains {
		for n := range *pairs {
			seed := *firstSeed + n*uint64(len(toolchains)) + uint64(i)
			t.Run(fmt.Sprint(tools.c, "/", seed), func(t *testing.T) {
				t.Parallel()
				tools.run(t, randabi.Generate(seed, 30))
			})
		}
	}
}

func (tools toolchain) run(t *testing.T, pair randabi.Pair) {
	for _, needed := range append([]string{tools.c}, tools.emulator[:min(len(tools.emulator), 1)]...) {
		if _, err := exec.LookPath(needed); err != nil {
			t.Skip(err)
		}
	}
	dir := t.ArtifactDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	for name, text := range map[string]string{"peer.c": pair.C, "main.slang": pair.Slang} {
		if err := os.WriteFile(in(name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	execute(t, tools.c, "-w", "-c", in("peer.c"), "-o", in("peer.o"))
	build := slango.BuildOptions{CC: tools.slang, Files: []string{in("peer.o")}, CacheDir: t.TempDir()}
	program, err := slango.Compile(in("main.slang"), slango.Options{Optimize: tools.level, VerifyIR: true, Build: build})
	if err != nil {
		t.Fatal(err)
	}
	if err := program.Build(t.Context(), in("main")); err != nil {
		t.Fatal(err)
	}
	if got := execute(t, append(tools.emulator, in("main"))...); got != "done\n" {
		t.Errorf("the two sides disagree; -artifacts keeps the files:\n%s", got)
	}
}

func execute(t *testing.T, command ...string) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), command[0], command[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", strings.Join(command, " "), err, out)
	}
	return string(out)
}
