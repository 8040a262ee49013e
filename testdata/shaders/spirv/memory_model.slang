// flags: -capability vk_mem_model
// only: vulkan
// spirv: OpMemoryModel Logical Vulkan
// spirv: OpStore .* MakePointerAvailable\|NonPrivatePointer %uint_2
// spirv: OpLoad .* MakePointerVisible\|NonPrivatePointer %uint_5
// spirv: OpImageWrite .* MakeTexelAvailable\|NonPrivateTexel %uint_5
// no-spirv: Coherent
// buffer: data float 1 2
// image: picture 2 1 0
// expect: picture float 2 2 2 2 1 1 1 1

globallycoherent RWStructuredBuffer<float> data;
globallycoherent RWTexture2D<float4> picture;
groupshared float swap[2];

[numthreads(2, 1, 1)]
void main(uint i : SV_GroupIndex)
{
    swap[i] = data[i];
    GroupMemoryBarrierWithGroupSync();
    picture[uint2(i, 0)] = swap[1 - i];
}
