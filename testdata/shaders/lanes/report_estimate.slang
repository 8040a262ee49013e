// only: cpu
// flags: --report-lanes -march=avx2
RWStructuredBuffer<uint> data;

[shader("compute")] [numthreads(64, 1, 1)]
void walk(uint id : SV_DispatchThreadID) // warning: E60870 one thread at a time
{
    uint stack[32], top = 1, x = data[id];
    stack[0] = 1;
    while (top > 0)
    {
        let node = stack[--top];
        if (data[2 * node] > x) stack[top++] = 2 * node;
        if (data[2 * node + 1] < x) stack[top++] = 2 * node + 1;
    }
}
