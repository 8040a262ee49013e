// flags: -capability spvDescriptorHeapEXT
// spirv: BuiltIn ResourceHeapEXT
// spirv: BuiltIn SamplerHeapEXT
// no-spirv: DescriptorSet 1
struct Light
{
    float4 color;
    float3x3 frame;
}

uniform RWStructuredBuffer<Light>.Handle lights;
uniform ConstantBuffer<Light>.Handle sun;
uniform ConstantBuffer<float>.Handle exposure;
uniform Sampler2D.Handle sky;
uniform RWTexture2D<uint>.Handle counts;
uniform ByteAddressBuffer.Handle bytes;
uniform RaytracingAccelerationStructure.Handle scene;

[numthreads(1, 1, 1)]
void main(uint i : SV_DispatchThreadID)
{
    Texture2D texture = ResourceDescriptorHeap[NonUniformResourceIndex(i)];
    lights[0] = sun;
    lights[1].color = sky.SampleLevel(0, 0) * *(*exposure) + texture.SampleLevel(SamplerDescriptorHeap[1], 0, 0) + bytes.Load(4);
    InterlockedAdd(counts[uint2(0)], uint(lights.getCount()));
    RayQuery<0> query;
    query.TraceRayInline(scene, 0, 0, {});
}
