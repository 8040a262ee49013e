package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// TestCMake builds the example, and checks that touching each kind of input rebuilds just what depends on it.
func TestCMake(t *testing.T) {
	for generator, tool := range map[string]string{"Ninja": "ninja", "Unix Makefiles": "make"} {
		t.Run(tool, func(t *testing.T) {
			t.Parallel()
			for _, program := range []string{"cmake", tool} {
				if _, err := exec.LookPath(program); err != nil {
					t.Skip(err)
				}
			}
			root := filepath.Join(t.TempDir(), "mon projet é")
			for _, dir := range []string{"cmake", "examples/cmake"} {
				if err := os.CopyFS(filepath.Join(root, dir), os.DirFS("../../"+dir)); err != nil {
					t.Fatal(err)
				}
			}
			run := func(program string, args ...string) string {
				t.Helper()
				cmd := exec.CommandContext(t.Context(), program, args...)
				cmd.Dir, cmd.Env = root, append(os.Environ(), "SLANGO_CACHE="+filepath.Join(root, "cache"))
				output, err := cmd.CombinedOutput()
				if err != nil {
					t.Fatalf("%s: %v\n%s", program, err, output)
				}
				return string(output)
			}
			run("cmake", "-G", generator, "-S", "examples/cmake", "-B", "build ü")
			for _, step := range []struct{ touched, rebuilt string }{
				{"", "brighten clear noise preview tone_slango"},
				{"", ""},
				{"shaders/group.slangh", "brighten clear"},
				{"source/color.slang", "brighten preview tone_slango"},
				{"source/noise.h", "noise preview"},
				{"source/noise.c", "preview"},
			} {
				if step.touched != "" {
					if err := os.Chtimes(filepath.Join(root, "examples/cmake", step.touched), time.Time{}, time.Now()); err != nil {
						t.Fatal(err)
					}
				}
				var rebuilt []string
				for _, match := range regexp.MustCompile(`Building Slang target (\w+)`).FindAllStringSubmatch(run("cmake", "--build", "build ü"), -1) {
					rebuilt = append(rebuilt, match[1])
				}
				if slices.Sort(rebuilt); strings.Join(rebuilt, " ") != step.rebuilt {
					t.Errorf("touching %q rebuilt %q, want %q", step.touched, rebuilt, step.rebuilt)
				}
			}
			if got := run("./build ü/bin/preview") + run("./build ü/tone_user"); got != "0.407\n0.875\n" {
				t.Errorf("the programs print %q", got)
			}
		})
	}
}
