// GLSL's layout qualifiers mean what the attributes do, and attributes have several spellings.
// only: vulkan

layout(set = 2, binding = 5) RWStructuredBuffer<float> first;
[vk_binding(6)] RWStructuredBuffer<float> second;
layout(binding = 7, rgba16f) RWTexture2D<float4> picture;
layout(constant_id = 9) const int width = 4;
static const int area = width * width;

[Shader("compute")]
[NumThreads(width, 2)]
void run()
{
    first[0] = second[0] + area;
    picture[uint2(0)] = 1;
}

// spirv: OpDecorate %first Binding 5
// spirv: OpDecorate %first DescriptorSet 2
// spirv: OpDecorate %second Binding 6
// spirv: OpTypeImage .* Rgba16f
// spirv: SpecId 9
