// only: cpu

RWStructuredBuffer<float> results;

[shader("compute")] [numthreads(4, 4, 1)]
void run(uint index : SV_GroupIndex)
{
    results[index] = ddx(results[index]); // error: E60000 needs neighbouring threads
}
