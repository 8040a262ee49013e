// only: vulkan
RWStructuredBuffer<int> results;

[shader("compute")]
[numthreads(1, 1, 1)]
void compute(int x : SV_GroupIndex)
{
    results[0] = getStringHash(x == 0 ? "a" : "b"); // error: E41023 known when compiling
}
