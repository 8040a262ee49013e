// The variables of a wave are far more than a stack holds.
// only: cpu
// buffer: results int 0*4
// expect: results int 18 17 16 15
RWStructuredBuffer<int> results;

[noinline]
int sumOfLarge(uint id)
{
    int large[200000];
    for (int i = 0; i < 200000; i += 1000) large[i + id] = int(id);
    return WaveActiveSum(large[1000 * results[id] + id]);
}

[shader("compute")] [numthreads(4, 1, 1)] [WaveSize(32)]
void run(uint id : SV_DispatchThreadID)
{
    bool seen[100000];
    for (uint i = 0; i < 8; i++) seen[i] = i > id;
    results[id] = sumOfLarge(id) + sumOfLarge(3 - id) + int(seen[results[id] + 7]) * (6 - int(id));
}
