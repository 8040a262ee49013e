package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/device"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/golden"
)

// A testShader is a file with the directives that testdata/shaders/README.md describes.
type testShader struct {
	path       string
	marks      []golden.Mark
	directives map[string][]string
}

func TestShaders(t *testing.T) {
	t.Parallel()
	const root = "../../"
	for _, dir := range []string{"testdata/shaders", "examples/shaders"} {
		err := filepath.WalkDir(root+dir, func(path string, _ fs.DirEntry, err error) error {
			if name, ok := strings.CutSuffix(path, ".slang"); ok && !strings.Contains(path, "/imported/") {
				t.Run(strings.TrimPrefix(name, root+dir+"/"), func(t *testing.T) {
					t.Parallel()
					readShader(t, path).test(t)
				})
			}
			return err
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			t.Fatal(err)
		}
	}
}

func readShader(t *testing.T, path string) *testShader {
	s := &testShader{path: path, directives: map[string][]string{}}
	names := []string{"flags", "only", "buffer", "image", "sampler", "groups", "draw", "expect", "spirv", "no-spirv"}
	s.marks = golden.Directives(t, path, names, func(name, value string) error {
		s.directives[name] = append(s.directives[name], value)
		return nil
	})
	return s
}

func (s *testShader) words(directive string) []string {
	return strings.Fields(strings.Join(s.directives[directive], " "))
}

func (s *testShader) test(t *testing.T) {
	targets := s.words("only")
	if len(targets) == 0 {
		targets = []string{"vulkan"}
		if s.directives["expect"] != nil && s.directives["draw"] == nil {
			targets = append(targets, "cpu")
		}
	}
	levels := []string{"-O1", "-O0"}
	if testing.Short() {
		levels = levels[:1]
	}
	for _, target := range targets {
		for _, level := range levels {
			t.Run(target+level, func(t *testing.T) { s.testOn(t, target, level) })
		}
	}
}

func (s *testShader) testOn(t *testing.T, target, level string) {
	format := map[string]string{"vulkan": "spirv", "cpu": "shader-sharedlib", "none": "none"}[target]
	output := s.compile(t, "-target", format, level, "--verify-ir", "-fvk-use-entrypoint-name")
	if output == nil {
		return
	}
	if target == "vulkan" {
		if err := device.Validate(output.Code); err != nil {
			t.Fatal(err)
		}
		if level != "-O0" {
			s.checkText(t, output.Code)
		}
	}
	if path := strings.TrimSuffix(s.path, ".slang") + "." + target + ".json"; exists(path) {
		described, _ := output.Reflection().JSON() // it is small
		golden.File(t, path, string(described))
	}
	if s.directives["expect"] != nil {
		s.run(t, output, target == "cpu")
	}
}

// compile checks the diagnostics, and returns nil if there are errors among them.
func (s *testShader) compile(t *testing.T, args ...string) *slango.Output {
	var sink diag.Sink
	in := parseArgs(slices.Concat([]string{s.path, "-o", os.DevNull}, args, s.words("flags")), &sink)
	if sink.Errors() > 0 {
		t.Fatal(sink.Diagnostics()[0].Message)
	}
	output, err := in.compileTarget(t.Context(), in.request(), in.targets[0])
	var report slango.Report
	if failure, ok := errors.AsType[*slango.Error](err); ok {
		report = failure.Report
	} else {
		report = output.Warnings
	}
	var found []golden.Mark
	for _, d := range report.Diagnostics {
		found = append(found, golden.Mark{Path: d.Position.Path, Line: d.Position.Line, Severity: string(d.Severity), Code: d.Code, Text: d.Message})
	}
	golden.Marks(t, s.marks, found)
	return output
}

func (s *testShader) checkText(t *testing.T, module []byte) {
	if s.directives["spirv"] == nil && s.directives["no-spirv"] == nil {
		return
	}
	text, err := device.Tool("spirv-dis", module)
	if err != nil {
		t.Fatal(err)
	}
	for directive, wanted := range map[string]bool{"spirv": true, "no-spirv": false} {
		for _, pattern := range s.directives[directive] {
			if regexp.MustCompile("(?m)"+pattern).Match(text) != wanted {
				t.Errorf("%s: %s\n%s", directive, pattern, text)
			}
		}
	}
}

func (s *testShader) run(t *testing.T, output *slango.Output, onCPU bool) {
	reflection, _ := output.Reflection().JSON() // it is small
	job := device.Job{Code: output.Code, Entries: entryNames(t, reflection), Groups: [3]uint32{1, 1, 1}}
	for i, n := range s.words("groups") {
		job.Groups[i] = count(t, n)
	}
	named := map[string]*device.Resource{}
	add := func(name string, r *device.Resource) {
		named[name], job.Resources = r, append(job.Resources, r)
		if r.Kind == device.Target {
			return
		}
		if err := device.Bind(reflection, name, onCPU, r); err != nil {
			t.Fatal(err)
		}
	}
	for _, line := range s.directives["buffer"] {
		name, values, _ := strings.Cut(line, " ")
		name, elements, _ := strings.Cut(name, "*")
		data, _ := encode(t, values)
		add(name, &device.Resource{Data: data, Width: count(t, cmp.Or(elements, strconv.Itoa(len(data))))})
	}
	for _, line := range s.directives["image"] {
		w := strings.Fields(line)
		data, _ := encode(t, "float "+strings.Join(w[3:], " "))
		add(w[0], image(t, w[1], w[2], data))
	}
	for _, name := range s.words("sampler") {
		add(name, &device.Resource{})
	}
	if w := s.words("draw"); len(w) > 0 {
		target := image(t, w[0], w[1], nil)
		target.Kind, job.Vertices = device.Target, count(t, w[2])
		add("target", target)
	}
	run := job.OnVulkan
	if onCPU {
		run = job.OnCPU
	}
	if _, err := run(); err != nil {
		t.Fatal(err)
	}
	unread := map[string]*bytes.Buffer{}
	for name, r := range named {
		unread[name] = bytes.NewBuffer(r.Data)
	}
	for _, line := range s.directives["expect"] {
		name, values, _ := strings.Cut(line, " ")
		if got, ok := matches(t, unread[name], values); !ok {
			t.Errorf("%s\n got %s\nwant %s", name, got, values)
		}
	}
}

func entryNames(t *testing.T, reflection []byte) (names []string) {
	var program struct{ EntryPoints []struct{ Name string } }
	if err := json.Unmarshal(reflection, &program); err != nil {
		t.Fatal(err)
	}
	for _, entry := range program.EntryPoints {
		names = append(names, entry.Name)
	}
	return names
}

func image(t *testing.T, width, height string, data []byte) *device.Resource {
	const texelSize = 16
	r := &device.Resource{Width: count(t, width), Height: count(t, height)}
	r.Data = make([]byte, r.Width*r.Height*texelSize)
	copy(r.Data, data)
	return r
}

func count(t *testing.T, text string) uint32 {
	var n uint32
	if _, err := fmt.Sscan(text, &n); err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return n
}
