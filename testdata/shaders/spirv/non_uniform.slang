// only: vulkan
// spirv: OpCapability RuntimeDescriptorArray
// spirv: OpCapability SampledImageArrayNonUniformIndexing
// spirv: OpCapability StorageBufferArrayNonUniformIndexing
// spirv: (?s)(OpDecorate %\w+ NonUniform.*){4}
// no-spirv: StorageImageArrayNonUniformIndexing

[vk::binding(0, 0)] Texture2D textures[];
[vk::binding(0, 1)] StructuredBuffer<float4> tints[];
[vk::binding(0, 2)] SamplerState linearly;

[shader("fragment")]
float4 main(float2 uv : UV, nointerpolation uint material : MATERIAL) : SV_Target
{
    return textures[NonUniformResourceIndex(material)].Sample(linearly, uv) * tints[NonUniformResourceIndex(material)][0];
}
