package shader

import (
	"slices"
	"testing"

	"github.com/slango-lang/slango/internal/scalar"
)

func TestRules(t *testing.T) {
	// struct { float; float3; float2; float3; struct { float }; float; float[2]; float; float2x3; float; bool; half3 }
	for rules, want := range map[Rules][]int64{
		Std140:             {0, 16, 32, 48, 64, 80, 96, 128, 144, 192, 196, 200, 208},
		Std430:             {0, 16, 32, 48, 60, 64, 68, 76, 80, 104, 108, 112, 128},
		ScalarRules:        {0, 4, 16, 24, 36, 40, 44, 52, 56, 80, 84, 88, 94},
		CRules:             {0, 4, 16, 24, 36, 40, 44, 52, 56, 80, 84, 86, 92},
		D3DConstantRules:   {0, 4, 16, 32, 48, 52, 64, 84, 96, 136, 140, 144, 150},
		D3DStructuredRules: {0, 4, 16, 24, 36, 40, 44, 52, 56, 80, 84, 88, 94},
	} {
		float, inner, whole := rules.Scalar(scalar.Float), rules.Struct(), rules.Struct()
		inner.Add(float)
		array, _ := rules.Array(float, 2)
		matrix, _ := rules.Matrix(float, 2, 3, false)
		var got []int64
		for _, field := range []Extent{
			float, rules.Vector(float, 3), rules.Vector(float, 2), rules.Vector(float, 3), inner.Extent(), float,
			array, float, matrix, float, rules.Scalar(scalar.Bool), rules.Vector(rules.Scalar(scalar.Half), 3),
		} {
			got = append(got, whole.Add(field))
		}
		if got = append(got, whole.Extent().Size); !slices.Equal(got, want) {
			t.Errorf("rules %d: got offsets and size %v, want %v", rules, got, want)
		}
	}
}

func TestSizesSaturate(t *testing.T) {
	e, whole := Address(), Std140.Struct()
	for range 4 {
		e, _ = Std140.Array(e, 1<<31)
		whole.Add(e)
	}
	if e.Size != Unbounded || whole.Extent().Size != Unbounded {
		t.Errorf("got sizes %d and %d", e.Size, whole.Extent().Size)
	}
}
