// only: cpu

RWStructuredBuffer<float> results;

[noinline] void descend(int depth)
{
    GroupMemoryBarrierWithGroupSync();
    if (depth > 0) descend(depth - 1); // error: E60000 cannot be recursive
}

[shader("compute")] [numthreads(4, 1, 1)]
void run(uint index : SV_GroupIndex)
{
    descend(int(results[0]));
}
