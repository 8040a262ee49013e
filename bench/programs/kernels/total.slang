// A reduction over waves and then over the group.
StructuredBuffer<float> input;
RWStructuredBuffer<float> output;
uniform int side;

groupshared float partial[32];

[shader("compute")] [numthreads(256, 1, 1)]
void run(uint3 id : SV_DispatchThreadID, uint3 group : SV_GroupID, uint index : SV_GroupIndex)
{
    let x = input[id.x];
    let sum = WaveActiveSum(x * x);
    if (WaveIsFirstLane())
        partial[index / WaveGetLaneCount()] = sum;
    GroupMemoryBarrierWithGroupSync();
    for (uint apart = 128 / WaveGetLaneCount(); apart > 0; apart /= 2)
    {
        if (index < apart)
            partial[index] += partial[index + apart];
        GroupMemoryBarrierWithGroupSync();
    }
    if (index == 0)
        output[group.x] = partial[0];
}
