// An array of resources takes one binding, so the pipeline may decide its length.
// spirv: OpTypeArray %\w+ %count$
// spirv: %counters Binding 1
// spirv: %results Binding 2
// spirv: R32ui
[vk::constant_id(0)] const uint count = 3;
Texture2D textures[count];
RWTexture2D<uint> counters[count];
RWStructuredBuffer<float> results;

struct Material { Texture2D layers[count * 2]; float weight; }
ParameterBlock<Material> material;

[numthreads(1, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID)
{
    Texture2D chosen[count] = textures;
    chosen[0] = material.layers[thread.z];
    for (int i = 0; i < textures.getCount(); i++) results[i] = chosen[i][thread.xy].x * material.weight;
    InterlockedAdd(counters[thread.z][thread.xy], 1);
}
