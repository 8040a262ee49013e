// A static that only the entry point uses lives in registers; a table that is indexed stays one.
// no-spirv: %seed = OpVariable
// spirv: %primes = OpVariable \S+ Private %
// buffer: results int 0*4
// expect: results int 17 18 20 22
RWStructuredBuffer<int> results;

static int seed = 5;
static const int primes[4] = { 2, 3, 5, 7 };

void stir() { seed *= primes[1]; }

[shader("compute")]
[numthreads(4, 1, 1)]
void compute(int x : SV_GroupIndex)
{
    stir();
    results[x] = seed + primes[x];
}
