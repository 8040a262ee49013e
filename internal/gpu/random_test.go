package gpu_test

import (
	"encoding/binary"
	"flag"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/device"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/gpu"
	"github.com/slango-lang/slango/internal/interp"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
)

var (
	programs  = flag.Int("programs", 100, "how many random programs to interpret; a tenth as many run on Vulkan")
	firstSeed = flag.Int("seed", 0, "the seed of the first")
)

const threads = 16

func TestRandomProgramsKeepTheirMeaning(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { checkMeaning(t, generate(uint64(seed)), seed) })
	}
}

// checkMeaning interprets a program before and after the passes. Some variants inline less, and some flatten shallow code too.
func checkMeaning(t *testing.T, text string, variant int) {
	m := asProgram(t, text)
	want := interpret(t, m)
	var sink diag.Sink
	gpu.Begin(m)
	gpu.LowerUnions(m)
	gpu.Expand(m, variant%2 == 0, &sink)
	if gpu.Flatten(m); variant%5 == 4 {
		gpu.FlattenTo(m, 0, variant%3)
	}
	gpu.LowerOperations(m, &diag.Sink{})
	gpu.ReplaceShapes(m)
	gpu.Structure(m, &sink)
	if err := ir.Verify(m); err != nil || sink.Errors() > 0 {
		t.Fatalf("%v, and %d errors\n%.20000s", err, sink.Errors(), text)
	}
	for _, f := range m.Funcs {
		if in := illegalJump(f.Body, nil, nil, nil); in != nil {
			t.Fatalf("SPIR-V lacks a %s of %s\n%.20000s", in.Op, f, text)
		}
	}
	if got := interpret(t, m); got != want {
		t.Fatalf("got %s, want %s\n%.20000s", got, want, text)
	}
}

func TestRandomProgramsOnVulkan(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*programs/10; seed++ {
		text := generate(uint64(seed))
		results := &device.Resource{Data: make([]byte, 4*threads)}
		job := device.Job{Entries: []string{"main"}, Groups: [3]uint32{1, 1, 1}, Resources: []*device.Resource{results}}
		job.Code = emit(t, asShader(text), []slango.Optimization{slango.O0, slango.O2}[seed%2])
		err := device.Validate(job.Code)
		if err == nil {
			_, err = job.OnVulkan()
		}
		if err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, text)
		}
		var got strings.Builder
		for i := range threads {
			fmt.Fprintf(&got, "%d ", binary.LittleEndian.Uint32(results.Data[4*i:]))
		}
		if want := interpret(t, asProgram(t, text)); got.String() != want {
			t.Fatalf("seed %d: got %s, want %s\n%s", seed, &got, want, text)
		}
	}
}

func asShader(text string) string {
	return text + fmt.Sprintf(`RWStructuredBuffer<uint> results;
		[shader("compute")] [numthreads(%d, 1, 1)] void main(uint x : SV_GroupIndex) { results[x] = run(x); }`, threads)
}

func options(text string, level slango.Optimization) slango.Options {
	return slango.Options{FS: fstest.MapFS{"main.slang": {Data: []byte(text)}}, Optimize: level, VerifyIR: true}
}

func emit(t *testing.T, text string, level slango.Optimization) []byte {
	t.Helper()
	output, err := slango.Request{Paths: []string{"main.slang"}, Format: slango.SPIRV, Options: options(text, level)}.Compile(t.Context())
	if err != nil {
		t.Fatalf("%v\n%.20000s", err, text)
	}
	return output.Code
}

// asProgram returns the unoptimized IR of a CPU program that prints what run gives for each thread.
func asProgram(t *testing.T, text string) *ir.Module {
	t.Helper()
	var dump strings.Builder
	o := options(text+fmt.Sprintf(`void main() { for (uint x = 0; x < %d; x++) printf("%%u ", run(x)); }`, threads), slango.O0)
	o.DumpIR, o.VerifyIR = &dump, false
	if _, err := slango.Compile("main.slang", o); err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	m, err := ir.Parse(dump.String())
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func interpret(t *testing.T, m *ir.Module) string {
	t.Helper()
	var out strings.Builder
	if _, err := interp.Run(t.Context(), m, &source.Set{}, interp.Options{Stdout: &out, Stderr: &out}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// illegalJump returns a jump that SPIR-V lacks, or nil.
func illegalJump(r *ir.Region, owner, breakable, loop *ir.Inst) *ir.Inst {
	for _, in := range r.Insts {
		if in.Target != nil && in.Target != loop && (in.Op == ir.OpContinue || in.Target != owner && in.Target != breakable) {
			return in
		}
		breakable, loop := breakable, loop
		if in.Op == ir.OpLoop {
			loop = in
		}
		if in.Op != ir.OpIf {
			breakable = in
		}
		for _, child := range in.Regions() {
			if found := illegalJump(child, in, breakable, loop); found != nil {
				return found
			}
		}
	}
	return nil
}
