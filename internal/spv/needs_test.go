package spv_test

import (
	"encoding/binary"
	"fmt"
	"testing"

	"github.com/slango-lang/slango/internal/device"
	"github.com/slango-lang/slango/internal/spv"
)

func TestSurvey(t *testing.T) {
	const (
		basics = `
			%float = OpTypeFloat 32
			%uint = OpTypeInt 32 0
			%one = OpConstant %uint 1
			`
		storedHalf = basics + `%half = OpTypeFloat 16
			%ptr = OpTypePointer StorageBuffer %half
			%h = OpLoad %half %p
			`
		layer = `OpDecorate %layer BuiltIn Layer`
	)
	for _, c := range []struct {
		model   string
		version spv.Version
		text    string
		want    string
	}{
		{"GLCompute", spv.V1_5, storedHalf + "%f = OpFConvert %float %h", "1.5 [Shader StorageBuffer16BitAccess] []"},
		{"GLCompute", spv.V1_5, storedHalf + "%f = OpFNegate %half %h", "1.5 [Shader Float16 StorageBuffer16BitAccess] []"},
		{"GLCompute", spv.V1_5, storedHalf + "%f = OpConvertFToU %uint %h", "1.5 [Shader Float16 StorageBuffer16BitAccess] []"},
		{"GLCompute", spv.V1_0, storedHalf, "1.0 [Shader StorageBuffer16BitAccess] [SPV_KHR_16bit_storage SPV_KHR_storage_buffer_storage_class]"},
		{"GLCompute", spv.V1_5, basics + "%byte = OpTypeInt 8 0\n%b = OpUConvert %byte %one", "1.5 [Shader Int8] []"},
		{"GLCompute", spv.V1_0, basics + "%s = OpGroupNonUniformIAdd %uint %one Reduce %one", "1.3 [Shader GroupNonUniformArithmetic] []"},
		{"GLCompute", spv.V1_3, basics + "%s = OpGroupNonUniformIAdd %uint %one ClusteredReduce %one %one", "1.3 [Shader GroupNonUniformClustered] []"},
		{"GLCompute", spv.V1_5, basics + "%s = OpAtomicFAddEXT %float %p %one %one %f", "1.5 [Shader AtomicFloat32AddEXT] [SPV_EXT_shader_atomic_float_add]"},
		{"GLCompute", spv.V1_5, basics + "%long = OpTypeInt 64 0\n%s = OpAtomicLoad %long %p %one %one", "1.5 [Shader Int64 Int64Atomics] []"},
		{"GLCompute", spv.V1_5, basics + "%t = OpTypeImage %float Cube 2 1 0 2 Rgba8", "1.5 [Shader ImageCubeArray SampledCubeArray] []"},
		{
			"GLCompute", spv.V1_5, basics + "%t = OpTypeImage %float 2D 2 0 0 2 Unknown\n%i = OpLoad %t %p\nOpImageWrite %i %one %one",
			"1.5 [Shader StorageImageWriteWithoutFormat] []",
		},
		{"GLCompute", spv.V1_6, basics + "%d = OpUDot %uint %one %one PackedVectorFormat4x8Bit", "1.6 [Shader DotProductInput4x8BitPacked DotProduct] []"},
		{"Vertex", spv.V1_5, layer, "1.5 [Shader ShaderLayer] []"},
		{"Vertex", spv.V1_0, layer, "1.0 [Shader ShaderViewportIndexLayerEXT] [SPV_EXT_shader_viewport_index_layer]"},
		{"Geometry", spv.V1_5, layer, "1.5 [Shader Geometry] []"},
		{"MeshEXT", spv.V1_3, layer, "1.4 [Shader MeshShadingEXT] [SPV_EXT_mesh_shader]"},
		{"Fragment", spv.V1_5, "OpDecorate %b BuiltIn BaryCoordKHR", "1.5 [Shader FragmentBarycentricKHR] [SPV_KHR_fragment_shader_barycentric]"},
		{"Fragment", spv.V1_5, "OpDemoteToHelperInvocation", "1.5 [Shader DemoteToHelperInvocation] [SPV_EXT_demote_to_helper_invocation]"},
		{"Fragment", spv.V1_6, "OpDemoteToHelperInvocation", "1.6 [Shader DemoteToHelperInvocation] []"},
		{"MissKHR", spv.V1_5, "OpDecorate %p BuiltIn PrimitiveId", "1.5 [Shader RayTracingKHR] [SPV_KHR_ray_tracing]"},
		{
			"Fragment", spv.V1_5, basics + "%skip = OpConstant %uint 256\nOpRayQueryInitializeKHR %q %a %skip %one %o %f %d %f",
			"1.5 [Shader RayQueryKHR RayTraversalPrimitiveCullingKHR] [SPV_KHR_ray_query]",
		},
		{"Fragment", spv.V1_5, "%a = OpTypeAccelerationStructureKHR", "1.5 [Shader RayQueryKHR] [SPV_KHR_ray_query]"},
	} {
		text := "OpEntryPoint " + c.model + ` %main "main" %layer` + "\n" + c.text
		data, err := device.Tool("spirv-as", []byte(text), "-o", "-")
		if err != nil {
			t.Fatal(err)
		}
		words := make([]uint32, len(data)/4)
		if _, err := binary.Decode(data, binary.LittleEndian, words); err != nil {
			t.Fatal(err)
		}
		needs := spv.Survey(c.version, words[3], words[spv.HeaderWords:])
		if got := fmt.Sprint(needs.Version, needs.Capabilities, needs.Extensions); got != c.want {
			t.Errorf("%s\nneeds %s\n want %s", text, got, c.want)
		}
	}
}
