package kernel_test

import (
	"encoding/binary"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/device"
	"github.com/slango-lang/slango/internal/scalar"
)

var mathSamples = flag.Int("math-samples", 1<<15, "how many random arguments each math function gets")

// maxULPs is the bound that the manual states, which is within each of Vulkan's.
func maxULPs(m scalar.Math, result float64) float64 {
	switch m {
	case scalar.Pow:
		_, exponent := math.Frexp(min(math.Abs(result), math.MaxFloat32))
		return 3 + 2*math.Abs(float64(exponent))
	case scalar.Exp, scalar.Exp2, scalar.Log, scalar.Log2, scalar.Log10:
		return 3
	}
	return 5
}

// mathArguments returns every pair of special values, and then random pairs of all sizes and of everyday ones.
func mathArguments() (pairs [][2]float32) {
	specials := []float32{float32(math.NaN())}
	for _, x := range [...]float32{
		0, math.SmallestNonzeroFloat32, 0x1p-126, 0.5, 0.625, 1 - 0x1p-24, 1, 1 + 0x1p-23, 2, 3, math.Pi / 2, math.Pi, 88.7, 89.4, 103.9, 127.99, 128, 149,
		32768, 1<<24 - 1, 1 << 24, math.MaxFloat32, float32(math.Inf(1)),
	} {
		specials = append(specials, x, -x)
	}
	for _, x := range specials {
		for _, y := range specials {
			pairs = append(pairs, [2]float32{x, y})
		}
	}
	random := rand.New(rand.NewPCG(3, 4))
	number := func(kind int) float32 {
		if kind == 0 {
			return math.Float32frombits(random.Uint32())
		}
		return (2*random.Float32() - 1) * [...]float32{1: 1.5, 2: 10, 3: 160, 4: 1e5}[kind]
	}
	for i := 0; i < *mathSamples || len(pairs)%64 != 0; i++ {
		pairs = append(pairs, [2]float32{number(i % 5), number(random.IntN(3))})
	}
	return pairs
}

// ulpsApart is infinite if the two differ in being NaN or in sign. An infinity counts as the number after the largest.
func ulpsApart(got float32, want float64) float64 {
	x := float64(got)
	switch {
	case math.IsNaN(x) && math.IsNaN(want):
		return 0
	case math.IsNaN(x) || math.IsNaN(want) || math.Signbit(x) != math.Signbit(want) || math.IsInf(want, 0) && x != want:
		return math.Inf(1)
	}
	x, want = min(math.Abs(x), 0x1p128), min(math.Abs(want), 0x1p128)
	_, exponent := math.Frexp(max(want, 0x1p-126))
	return math.Abs(x-want) / math.Ldexp(1, exponent-24)
}

func TestMathOverItsWholeRange(t *testing.T) {
	var functions []scalar.Math
	var body strings.Builder
	pairs := mathArguments()
	for m := scalar.Sqrt; !m.IsExact() || m == scalar.Sqrt; m++ {
		fmt.Fprintf(&body, "output[%d + id] = %v(%s);\n", len(functions)*len(pairs), m, [...]string{1: "a.x", 2: "a.x, a.y"}[m.Arity()])
		functions = append(functions, m)
	}
	text := `StructuredBuffer<float2> input; RWStructuredBuffer<float> output;
		[shader("compute")] [numthreads(64, 1, 1)] void run(uint id : SV_DispatchThreadID) { let a = input[id];` + body.String() + "}"
	input, _ := binary.Append(nil, binary.LittleEndian, pairs) // it takes any slice of arrays
	// The baseline fuses no products, and the machine's own level may.
	for _, level := range [...]string{"baseline", "native"} {
		t.Run(level, func(t *testing.T) {
			t.Parallel()
			output, err := slango.Request{
				Paths:   []string{"math.slang"},
				Format:  slango.KernelLibrary,
				Options: slango.Options{FS: fstest.MapFS{"math.slang": {Data: []byte(text)}}, Arch: level, VerifyIR: true},
			}.Compile(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			results := &device.Resource{Binding: 16, Data: make([]byte, 4*len(pairs)*len(functions))}
			job := device.Job{Code: output.Code, Entries: []string{"run"}, Groups: [3]uint32{uint32(len(pairs) / 64), 1, 1}, Resources: []*device.Resource{{Data: input}, results}}
			if _, err := job.OnCPU(); err != nil {
				t.Fatal(err)
			}
			for i, m := range functions {
				checkMath(t, m, pairs, results.Data[4*i*len(pairs):])
			}
		})
	}
}

func checkMath(t *testing.T, m scalar.Math, pairs [][2]float32, results []byte) {
	t.Helper()
	var worst float64
	for i, pair := range pairs {
		x, y := float64(pair[0]), float64(pair[1])
		args := []scalar.Bits{scalar.FromFloat(scalar.Double, x), scalar.FromFloat(scalar.Double, y)}
		want := scalar.ToFloat(scalar.Double, scalar.Apply(m, scalar.Double, args[:m.Arity()]...))
		got := math.Float32frombits(binary.LittleEndian.Uint32(results[4*i:]))
		ulps := ulpsApart(got, want)
		if worst = max(worst, ulps); ulps > maxULPs(m, want) {
			t.Errorf("%v%v is %g, not %g: %.1f ULPs apart", m, pair[:m.Arity()], got, want, ulps)
			return
		}
	}
	t.Logf("%v: at most %.2f ULPs", m, worst)
}
