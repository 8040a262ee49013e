// Package device checks and runs compiled shaders for tests and benchmarks: with spirv-val,
// on the software Vulkan driver lavapipe, and as CPU kernels. .ci/tools installs what it needs.
package device

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// prefix is where .ci/tools puts conda-forge's packages.
func prefix() string {
	home, _ := os.UserHomeDir()
	return cmp.Or(os.Getenv("SLANGO_TOOLS"), filepath.Join(home, ".cache", "slango-tools"))
}

// Tool runs one of SPIRV-Tools' programs on an input, and returns its standard output.
func Tool(name string, input []byte, args ...string) ([]byte, error) {
	if path, err := exec.LookPath(filepath.Join(prefix(), "bin", name)); err == nil {
		name = path
	}
	return execute(name, append(args, "-"), nil, input)
}

// Validate reports what keeps a module from being valid for Vulkan.
func Validate(module []byte) error {
	_, err := Tool("spirv-val", module, "--target-env", "vulkan1.3", "--scalar-block-layout")
	return err
}

// Lavapipe returns the environment that selects that driver. Setting VK_DRIVER_FILES selects another.
func Lavapipe() []string {
	for _, root := range [...]string{prefix(), "/usr"} {
		if found, _ := filepath.Glob(filepath.Join(root, "share/vulkan/icd.d/lvp_icd*.json")); len(found) > 0 {
			return []string{"VK_DRIVER_FILES=" + cmp.Or(os.Getenv("VK_DRIVER_FILES"), found[0]),
				"XDG_RUNTIME_DIR=" + os.TempDir(), "MESA_SHADER_CACHE_DISABLE=true", "NODEVICE_SELECT=1", "LP_NUM_THREADS=1"}
		}
	}
	return nil
}

func execute(program string, args, env []string, input []byte) ([]byte, error) {
	const hung = 2 * time.Minute
	ctx, cancel := context.WithTimeout(context.Background(), hung)
	defer cancel()
	var log bytes.Buffer
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env, cmd.Stdin, cmd.Stderr = append(os.Environ(), env...), bytes.NewReader(input), &log
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", filepath.Base(program), err, &log)
	}
	return output, nil
}
