// Functions are values only while compiling.
// buffer: results int 3 0 0
// expect: results int 3 12 23
RWStructuredBuffer<int> results;

int twice(int x) { return 2 * x; }
int repeat(functype(int) -> int f, int x) { return f(f(x)); }
int repeatAny(IFunc<int, int> f, int x) { return f(f(x)); }

[shader("compute")]
[numthreads(1, 1, 1)]
void compute()
{
    results[1] = repeat(twice, results[0]);
    let step = 10;
    results[2] = repeatAny((int x) => x + step, results[0]);
}
