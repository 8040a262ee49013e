package slango_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/slango-lang/slango"
)

const emptyKernel = `[shader("compute")] [numthreads(1, 1, 1)] void run() {}`

func reflectionOf(t *testing.T, request slango.Request, text string) *slango.Reflection {
	t.Helper()
	request.Paths, request.Overlay = []string{"a.slang"}, map[string][]byte{"a.slang": []byte(text)}
	output, err := request.Compile(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	return output.Reflection()
}

// outline writes each variable as its name, the first letter and index of each binding, and its fields.
func outline(list []*slango.Variable) string {
	var parts []string
	for _, v := range list {
		text := v.Name
		for _, b := range v.Bindings {
			text += fmt.Sprintf(" %c%d", strings.ToLower(strings.TrimPrefix(string(b.Kind), "varying"))[0], b.Index)
			if b.Space != 0 {
				text += fmt.Sprintf("@%d", b.Space)
			}
		}
		t := v.Type
		for t.Element != nil {
			t = t.Element
		}
		if len(t.Fields) > 0 {
			text += " {" + outline(t.Fields) + "}"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, ", ")
}

func TestLayout(t *testing.T) {
	for _, c := range []struct {
		name, text, want string
		format           slango.Format
		options          slango.ShaderOptions
	}{
		{name: "first gap that fits", want: "a d1, pair d2 {x d0, y d1}, b d0, c d4, e d6@1", text: `
			struct Pair { Texture2D x[4]; SamplerState y; }
			[vk::binding(1)] Texture2D a; Pair pair; Texture2D b; AppendStructuredBuffer<int> c; [vk::binding(6, 1)] Texture2D e;`},
		{name: "the implicit buffer comes first", want: "t d1, x u0, y u16", text: `Texture2D t; uniform float x; uniform float3 y;`},
		{name: "the implicit buffer is placed", want: "t d0, x u0", text: `Texture2D t; uniform float x;`,
			options: slango.ShaderOptions{Globals: &slango.DescriptorSlot{Index: 5, Set: 1}}},
		{name: "blocks start at set 0 if it is free", want: "a s0 {f u0, inner s1 {t d0}}, b s2 {t d0}", text: `
			struct Inner { Texture2D t; } struct Outer { float f; ParameterBlock<Inner> inner; }
			ParameterBlock<Outer> a; ParameterBlock<Inner> b;`},
		{name: "constants", want: "a s1, b s0, c s2, p p0", text: `
			[SpecializationConstant] const int a = 1; [vk::constant_id(0)] const int b = 1; [SpecializationConstant] const int c = 1;
			[vk::push_constant] float p;`},
		{name: "wrappers", want: "b d0 e0 e0 {some u0, none, p u16, o u24 { u0,  u4}, i u32 e0 e0, last u56}", text: `
			[anyValueSize(8)] interface I {}
			struct S { Conditional<float3, true> some; Conditional<int, false> none; Optional<int*> p; Optional<int> o; I i; int last; }
			StructuredBuffer<S> b;`},
		{name: "reflection overlooks vk::offset", want: "p p0 {a u0}", text: `struct S { [vk::offset(8)] float a; } [vk::push_constant] S p;`},
		{name: "matrix order", want: "a u0, b u32, c u80", text: `uniform float2x3 a; uniform column_major float2x3 b; uniform float c;`,
			options: slango.ShaderOptions{RowMajor: true}},
		{name: "the CPU", format: slango.KernelLibrary, want: "a u0, t u8, b u16, c u32 {x u0, y u4}, many u40, z u56", text: `
			uniform bool a; Texture2D t; StructuredBuffer<int> b; cbuffer c { bool x; float3 y; } Texture2D many[]; uniform int z;`},
	} {
		request := slango.Request{Format: slango.SPIRV, Shader: c.options, NoCode: true}
		if c.format != "" {
			request.Format = c.format
		}
		if got := outline(reflectionOf(t, request, c.text+emptyKernel).Globals.Parameters); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestVaryingLayout(t *testing.T) {
	r := reflectionOf(t, slango.Request{Format: slango.SPIRV, NoCode: true}, `
		struct In { float2 uv[2]; sample float w; }
		struct Out { [vk::location(0)] float4 a; [vk::location(0)] [vk::index(1)] float4 b; }
		[shader("fragment")] Out paint(In i : TEXCOORD3, float4 p : SV_Position, [vk::location(1)] float x, float y) { return {}; }`)
	e := r.EntryPoints[0]
	if got, want := outline(append(e.Parameters, e.Result)), "i i2 {uv i0, w i2}, p, x i1, y i0,  o0 {a o0, b o0@1}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if w := e.Parameter("i").Type.Field("w"); w.Semantic != "TEXCOORD" || w.SemanticIndex != 5 || !e.PerSample {
		t.Errorf("got %s%d, and %t for PerSample", w.Semantic, w.SemanticIndex, e.PerSample)
	}
}

func TestUses(t *testing.T) {
	request := slango.Request{Format: slango.SPIRV, Shader: slango.ShaderOptions{Entries: []slango.Entry{{Name: "run"}}}}
	r := reflectionOf(t, request, `RWStructuredBuffer<int> idle, busy; [shader("compute")] [numthreads(1, 1, 1)] void run() { busy[0] = 1; }`)
	for name, want := range map[string]bool{"idle": false, "busy": true} {
		binding, _ := r.Globals.Parameter(name).Binding(slango.DescriptorBinding)
		if used, known := r.EntryPoints[0].Uses(binding); used != want || !known {
			t.Errorf("%s: got %t, %t", name, used, known)
		}
	}
}

func TestParametersThatNestWithoutEnd(t *testing.T) {
	text := `struct Deep<T> { ConstantBuffer<Deep<T[2]>> a, b; } uniform Deep<int> deep;` + emptyKernel
	request := slango.Request{Format: slango.SPIRV, Paths: []string{"a.slang"}, Overlay: map[string][]byte{"a.slang": []byte(text)}}
	if _, err := request.Compile(context.Background()); err == nil {
		t.Error("got no error")
	}
}
