// spirv: Binding 2
// spirv: NonUniform
struct Material
{
    Texture2D.Handle color;
    DescriptorHandle<SamplerState> sampler;
    Sampler2D.Handle normal;
}

StructuredBuffer<Material> materials;
uniform RWStructuredBuffer<float4>.Handle results;
uniform ConstantBuffer<Material>.Handle fallback;
[vk::binding(0, 7)] __DynamicResource resources[];
[vk::binding(1, 7)] __DynamicResource<__DynamicResourceKind.Sampler> samplers[];

float4 read(Texture2D texture, SamplerState s) { return texture.SampleLevel(s, 0, 0); }

[numthreads(1, 1, 1)]
void main(uint i : SV_DispatchThreadID)
{
    let m = materials[i];
    results[0] = nonuniform(m.color).SampleLevel(m.sampler, 0, 0) + m.normal->SampleLevel(0, 0);
    (*results)[1] = read(fallback.color, m.sampler);
    results[2] = m.color == fallback.color ? 0 : uint2(m.color).xyxy;
    results[3] = read(ResourceDescriptorHeap[i], SamplerDescriptorHeap[0]) + read(resources[i], samplers[0]);
    Texture2D.Handle made = ResourceDescriptorHeap[1];
    results[4] = made[uint2(0)] + Texture2D.Handle(uint2(2, 0))[uint2(0)] + resources[0].as<Buffer<float4>>()[0];
}
