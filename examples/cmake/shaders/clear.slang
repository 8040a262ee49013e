#include "group.slangh"

RWStructuredBuffer<float3> pixels;

[shader("compute"), numthreads(GROUP_SIZE, 1, 1)]
void main(uint3 id : SV_DispatchThreadID)
{
    pixels[id.x] = 0;
}
