package slango_test

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/device"
)

func readPNG(t *testing.T, path string) *image.NRGBA {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return picture.(*image.NRGBA)
}

func TestRenderExample(t *testing.T) {
	t.Parallel()
	b := backEnd{"native", slango.O2, &slango.BuildOptions{Libraries: []string{"vulkan"}}}
	program := b.compile(t, "examples/render/render.slang", slango.Options{VerifyIR: true, Arch: "native", WarningsAsErrors: []string{"all"}})
	dir, env := t.TempDir(), append(os.Environ(), device.Lavapipe()...)
	args := []string{dir, "157", "91"} // no multiple of the group's size

	// The validation layer prints on standard output.
	got := b.runIn(t, program, slango.Process{Args: args, Env: append(env, "VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation")})
	if got.ExitCode != 0 || strings.Count(got.Stdout, "\n") != 3 {
		t.Fatalf("%+v", got)
	}
	cpu, vulkan := readPNG(t, filepath.Join(dir, "cpu.png")), readPNG(t, filepath.Join(dir, "vulkan.png"))
	if ball, sky := cpu.NRGBAAt(76, 30), cpu.NRGBAAt(156, 0); ball.R < 200 || ball.G > 130 || sky.B < 230 || sky.R > sky.B {
		t.Errorf("the ball is %v and the sky is %v", ball, sky)
	}
	differing := 0
	for i, level := range cpu.Pix {
		if other := vulkan.Pix[i]; max(level, other)-min(level, other) > 2 {
			differing++
		}
	}
	if differing > len(cpu.Pix)/1000 { // rounding may decide whether a ray grazes an edge
		t.Errorf("%d of the %d channels differ", differing, len(cpu.Pix))
	}

	noDriver := filepath.Join(dir, "none.json")
	got = b.runIn(t, program, slango.Process{Args: args, Env: append(env, "VK_DRIVER_FILES="+noDriver, "VK_ICD_FILENAMES="+noDriver)})
	if got.ExitCode != 1 || !strings.Contains(got.Stderr, "cannot create an instance") {
		t.Errorf("with no driver: %+v", got)
	}
}
