// The tests play the game, and the tutorial's program, under Xvfb on lavapipe with the Khronos validation layer.
package bricks_test

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/device"
)

// startDisplay returns the name of an X server that lasts as long as the test.
func startDisplay(t *testing.T) string {
	t.Helper()
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatalf("%v: .ci/tools installs what this test needs", err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // it ends by the signal
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return ":" + strings.TrimSpace(number)
}

// A shot is what testdata/referee.c writes.
type shot struct {
	width  int
	pixels []uint32
}

func readShot(t *testing.T, path string) shot {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	words := make([]uint32, len(data)/4)
	if _, err := binary.Decode(data, binary.NativeEndian, words); err != nil {
		t.Fatal(err)
	}
	return shot{int(words[0]), words[2:]}
}

func (s shot) at(x, y int) uint32 { return s.pixels[y*s.width+x] & 0xffffff }

// count returns how many pixels of a rectangle have a color other than the given one.
func (s shot) count(left, top, right, bottom int, other uint32) (n int) {
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			if s.at(x, y) != other {
				n++
			}
		}
	}
	return n
}

var balancedStats = regexp.MustCompile(`stats: allocations=(\d+) frees=(\d+) .*\n$`)

// A game is an executable, in a folder of its own, with an X server of its own.
type game struct{ dir, display string }

// build links a program with the referee.
func build(t *testing.T, source string) game {
	t.Helper()
	if testing.Short() || runtime.GOOS != "linux" {
		t.Skip("this needs Xvfb")
	}
	options := slango.BuildOptions{Packages: []string{"sdl2", "vulkan", "x11"}, Files: []string{"testdata/referee.c"}}
	program, err := slango.Compile(source, slango.Options{Build: options, Stats: true, VerifyIR: true, WarningsAsErrors: []string{"all"}})
	if err != nil {
		t.Fatal(err)
	}
	g := game{t.TempDir(), startDisplay(t)}
	if err := program.Build(t.Context(), filepath.Join(g.dir, "game")); err != nil {
		t.Fatal(err)
	}
	return g
}

// play checks that nothing leaks, and returns the rest of the output, which has any message of the validation layer.
func (g game) play(t *testing.T, env ...string) (output string, exitCode int) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), filepath.Join(g.dir, "game"), "--validate")
	cmd.Dir, cmd.Env = g.dir, slices.Concat(cmd.Environ(), device.Lavapipe(), env, []string{
		"DISPLAY=" + g.display, "SDL_VIDEODRIVER=x11", "VK_LAYER_ENABLES=VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT",
	})
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	printed, isClean := strings.CutSuffix(stdout.String(), "0 left\n")
	stats := balancedStats.FindStringSubmatch(stderr.String())
	if !isClean || stats == nil || stats[1] != stats[2] {
		t.Fatalf("with %q something leaks:\n%s%s", env, &stdout, &stderr)
	}
	return printed + strings.TrimSuffix(stderr.String(), stats[0]), cmd.ProcessState.ExitCode()
}

func TestScriptedGame(t *testing.T) {
	t.Parallel()
	g := build(t, "bricks.slang")
	const script = `SCRIPT=3 shot served
		3 down Space
		4 down Right
		12 up Right
		32 down Space
		36 shot hit
		36 mouse 100
		36 size 400 400
		40 down Space
		41 mouse 50
		45 shot resized
		45 down Escape`
	if output, exitCode := g.play(t, script); output != "score: 10\n" || exitCode != 0 {
		t.Fatalf("exit code %d:\n%s", exitCode, output)
	}
	const border, field, paddle, topRow, bottomRow = 0x05050d, 0x121629, 0xe8ecff, 0xff5470, 0x9d6bff
	served, hit, resized := readShot(t, g.dir+"/served"), readShot(t, g.dir+"/hit"), readShot(t, g.dir+"/resized")
	for what, pair := range map[string][2]uint32{
		"the paddle at first":   {served.at(360, 564), paddle},
		"the ball at first":     {served.at(400, 550), 0xffffff},
		"the brick to be hit":   {served.at(536, 250), bottomRow},
		"the top row":           {hit.at(60, 110), topRow},
		"where the paddle was":  {hit.at(360, 564), field},
		"the steered paddle":    {hit.at(598, 564), paddle},
		"above a smaller field": {resized.at(200, 20), border},
		"a smaller top row":     {resized.at(30, 105), topRow},
		"the mouse's paddle":    {resized.at(50, 332), paddle},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s is %06x, not %06x", what, pair[0], pair[1])
		}
	}
	if before, after := served.count(470, 280, 600, 330, field), hit.count(470, 280, 600, 330, field); before != 0 || after < 500 {
		t.Errorf("particles cover %d pixels before the hit, and %d after it", before, after)
	}
}

func TestEachStepFails(t *testing.T) {
	t.Parallel()
	g, failure := build(t, "bricks.slang"), regexp.MustCompile(`^failing \w+\nbricks: cannot [^:]+: (as asked|Vulkan error -\d)\n$`)
	for step := 1; ; step++ {
		output, exitCode := g.play(t, fmt.Sprint("FAIL_AT=", step), "SCRIPT=1 size 640 480\n3 down Escape")
		if output == "score: 0\n" && step > 50 {
			t.Logf("%d steps failed in turn", step-1)
			return
		}
		if !failure.MatchString(output) || exitCode != 1 {
			t.Fatalf("step %d ends with exit code %d:\n%s", step, exitCode, output)
		}
	}
}

func TestTutorial(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	var source []byte
	for _, piece := range regexp.MustCompile("(?s)```slang\n(.*?)```").FindAllSubmatch(page, -1) {
		source = append(source, piece[1]...)
	}
	path := filepath.Join(t.TempDir(), "main.slang")
	if err := os.WriteFile(path, source, 0o600); err != nil {
		t.Fatal(err)
	}
	g := build(t, path)
	output, exitCode := g.play(t, "VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation", "SCRIPT=2 size 800 600\n8 shot grown\n8 down Escape")
	if output != "" || exitCode != 0 {
		t.Fatalf("exit code %d:\n%s", exitCode, output)
	}
	if color := readShot(t, g.dir+"/grown").at(790, 590); color>>8 != 0x3399 {
		t.Errorf("the corner of the larger window is %06x", color)
	}
}
