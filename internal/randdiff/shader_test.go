package randdiff

import (
	"encoding/binary"
	"flag"
	"fmt"
	"math"
	"strconv"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/device"
)

var shaderCount = flag.Int("shaders", 6, "how many random shaders to run")

// On a GPU reverse mode records in arrays, and not on a tape.
func TestRandomShaders(t *testing.T) {
	t.Parallel()
	for seed := *firstSeed; seed < *firstSeed+uint64(*shaderCount); seed++ {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			t.Parallel()
			source := Shader(seed)
			if err := runShader(t, source, slango.O0+slango.Optimization(seed%2)); err != nil {
				t.Errorf("%v\n%s", err, source)
			}
		})
	}
}

func runShader(t *testing.T, source string, level slango.Optimization) error {
	t.Helper()
	const path, threads = "random.slang", 8
	options := slango.Options{FS: fstest.MapFS{path: {Data: []byte(source)}}, Optimize: level, VerifyIR: true}
	output, err := slango.Request{Paths: []string{path}, Format: slango.SPIRV, Options: options}.Compile(t.Context())
	if err != nil {
		return err
	}
	if err := device.Validate(output.Code); err != nil {
		return err
	}
	var slopes [threads][2]float32
	buffer := &device.Resource{Data: make([]byte, binary.Size(slopes))}
	job := device.Job{Code: output.Code, Entries: []string{"main"}, Groups: [3]uint32{1, 1, 1}, Resources: []*device.Resource{buffer}}
	if _, err := job.OnVulkan(); err != nil {
		return err
	}
	if _, err := binary.Decode(buffer.Data, binary.LittleEndian, &slopes); err != nil {
		return err
	}
	if slopes == [threads][2]float32{} {
		return fmt.Errorf("all %d threads found no slope", threads)
	}
	for thread, pair := range slopes {
		forward, backward := float64(pair[0]), float64(pair[1])
		if agree := math.Abs(forward-backward) <= 1e-3*(1+math.Abs(forward)); !agree {
			return fmt.Errorf("thread %d: forward mode gives %g, and reverse mode %g", thread, forward, backward)
		}
	}
	return nil
}
