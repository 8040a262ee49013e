// only: cpu
// flags: --report-lanes --lanes 8
RWStructuredBuffer<double> values;
RWStructuredBuffer<int> numbers;

[shader("compute")] [numthreads(8, 1, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    values[id.x] = sin(values[id.x]); // warning: E60870 'sin' of double has no vector form
    if (id.x == 100)
        printf("%u\n", id.x); // warning: E60870 it prints
    int pair[2] = { 1, 2 }; // warning: E60871 'pair' is kept apart for each lane
    numbers[id.x] = *(id.x % 2 == 0 ? &pair[0] : &pair[1]);
}
