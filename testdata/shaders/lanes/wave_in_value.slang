// only: cpu
RWStructuredBuffer<uint> numbers;

uint total(uint x) { return WaveActiveSum(x); }
uint twice(uint x) { return 2 * x; }

[shader("compute")] [numthreads(8, 1, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    functype(uint) -> uint f = twice;
    if (numbers[0] == 1) f = total;
    numbers[id.x] = f(id.x); // error: E60000 function values use wave operations
}
