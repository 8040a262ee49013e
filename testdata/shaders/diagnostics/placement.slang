// only: vulkan
RWStructuredBuffer<float> results;

struct Odd { [vk::offset(2)] float a; }
ConstantBuffer<Odd> odd; // error: E60763 not a multiple of 4

cbuffer Packed // error: E60763 'b' at offset 8 overlaps 'a'
{
    float4 a : packoffset(c0);
    float b : packoffset(c0.z);
}

struct Shuffled { [vk::offset(16)] float3 late; [vk::offset(0)] float4 early; [vk::offset(28)] float last; }
ConstantBuffer<Shuffled> shuffled;

[format("r32ui")] RWTexture2D<float> image; // error: E60762 'r32ui' cannot hold

[numthreads(1, 1, 1)]
void main() { results[0] = odd.a + a.x + b + shuffled.last + image[uint2(0)]; }
