package slango_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango"
)

func ExampleRequest() {
	files := fstest.MapFS{"scale.slang": {Data: []byte(`
		struct Settings { float3 bias; float factor; }
		ConstantBuffer<Settings> settings;
		[vk::binding(3, 1)] RWStructuredBuffer<float4> colors;

		[shader("compute")] [numthreads(64, 1, 1)]
		void scale(uint i : SV_DispatchThreadID) { colors[i].rgb = colors[i].rgb * settings.factor + settings.bias; }
	`)}}
	request := slango.Request{Paths: []string{"scale.slang"}, Format: slango.SPIRV, Options: slango.Options{FS: files}}
	output, err := request.Compile(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	globals := output.Reflection().Globals
	slot, _ := globals.Parameter("colors").Binding(slango.DescriptorBinding)
	factor, _ := globals.Parameter("settings").Type.Field("factor").Binding(slango.UniformBinding)
	fmt.Printf("magic %x; colors in set %d at %d; factor at byte %d\n", output.Code[:4], slot.Space, slot.Index, factor.Index)
	// Output: magic 03022307; colors in set 1 at 3; factor at byte 12
}

func surfaceRequest(edit func(string) string) slango.Request {
	text, err := os.ReadFile("bench/programs/shaders/surface.slang")
	if err != nil {
		panic(err)
	}
	const path = "données/surface.slang"
	return slango.Request{Paths: []string{path}, Format: slango.SPIRV, Overlay: map[string][]byte{path: []byte(edit(string(text)))}}
}

func TestShadersAreTheSameBytesHoweverSavedAndWheneverCompiled(t *testing.T) {
	t.Parallel()
	edits := []func(string) string{
		func(text string) string { return text },
		func(text string) string { return "\ufeff" + text },
		func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		func(text string) string { return "// caf\xe9\n" + strings.TrimSpace(text) },
	}
	results := make([][]byte, 3*len(edits))
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() {
			output, err := surfaceRequest(edits[i%len(edits)]).Compile(t.Context())
			if err != nil {
				t.Error(err)
				return
			}
			described, _ := output.Reflection().JSON() // it is small
			results[i] = slices.Concat(output.Code, described)
		})
	}
	group.Wait()
	for i, result := range results {
		if !bytes.Equal(result, results[0]) {
			t.Errorf("compile %d differs from the first", i)
		}
	}
}

func TestBadRequestsAreErrors(t *testing.T) {
	t.Parallel()
	for want, spoil := range map[string]func(*slango.Request){
		"no file":            func(r *slango.Request) { r.Paths = nil },
		"unknown format":     func(r *slango.Request) { r.Format = "dxil" },
		"unknown profile":    func(r *slango.Request) { r.Shader.Profile = "ps_6_0" },
		"unknown capability": func(r *slango.Request) { r.Shader.Capabilities = []string{""} },
		"no function":        func(r *slango.Request) { r.Shader.Entries = []slango.Entry{{Name: "missing", Stage: slango.Vertex}} },
		"unknown stage":      func(r *slango.Request) { r.Shader.Entries = []slango.Entry{{Name: "place", Stage: 99}} },
		"shift":              func(r *slango.Request) { r.Shader.Shifts = []slango.Shift{{Class: 'x'}} },
		"negative":           func(r *slango.Request) { r.Shader.Globals = &slango.DescriptorSlot{Index: -1} },
	} {
		request := surfaceRequest(strings.TrimSpace)
		spoil(&request)
		_, err := request.Compile(t.Context())
		if failure, ok := errors.AsType[*slango.Error](err); !ok || !strings.Contains(failure.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
	}
}

func BenchmarkShader(b *testing.B) {
	request := surfaceRequest(strings.TrimSpace)
	for b.Loop() {
		if _, err := request.Compile(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
}

func TestAnErrorInWritingSPIRVIsReportedInEitherForm(t *testing.T) {
	for _, format := range []slango.Format{slango.SPIRV, slango.SPIRVAssembly} {
		_, err := slango.Request{Paths: []string{"testdata/shaders/spirv/varying_offset.slang"}, Format: format}.Compile(t.Context())
		if err == nil || !strings.Contains(err.Error(), "must be a constant") {
			t.Errorf("%s: got %v", format, err)
		}
	}
}
