// only: vulkan
RWStructuredBuffer<int> results;

[shader("compute")]
[numthreads(1, 1, 1)]
void compute(int x : SV_GroupIndex)
{
    [ForceUnroll] for (int i = 0; i < x; i++) results[i] = 1; // error: E40020 cannot unroll
    [ForceUnroll] for (int i = 0; i < 5000; i++) results[i] = 2; // error: E40020 cannot unroll
}
