// A matrix product through tiles in groupshared memory, with barriers in a loop.
StructuredBuffer<float> input;
RWStructuredBuffer<float> output;
uniform int side;

groupshared float left[16][16], right[16][16];

[shader("compute")] [numthreads(16, 16, 1)]
void run(uint3 id : SV_DispatchThreadID, uint3 local : SV_GroupThreadID)
{
    float sum = 0;
    for (int first = 0; first < side; first += 16)
    {
        left[local.y][local.x] = input[id.y * side + first + local.x];
        right[local.y][local.x] = input[(side + first + local.y) * side + id.x];
        GroupMemoryBarrierWithGroupSync();
        for (int k = 0; k < 16; k++)
            sum += left[local.y][k] * right[k][local.x];
        GroupMemoryBarrierWithGroupSync();
    }
    output[id.y * side + id.x] = sum;
}
