// Structs of 256 and 1,024 scalars are copied by functions of their own.
// buffer: results int 3 1 2 0
// expect: results int 33 11 22 0

struct Four<T> { T a, b, c, d; }
typealias Large = Four<Four<Four<int4>>>;

RWStructuredBuffer<int> results;

[noinline]
Four<Large> spread(Large x, int which)
{
    Four<Large> all = {};
    if (which > 1) all.d = x; else all.a = x;
    return all;
}

[noinline]
int pick(Large x, int i) { return x.d.c.b[i]; }

[shader("compute")] [numthreads(4, 1, 1)]
void run(uint id : SV_DispatchThreadID)
{
    let n = results[id];
    Large x = {};
    x.d.c.b[n] = n;
    let all = spread(x, n);
    x.d.c.b[n] *= 10;
    results[id] = pick(all.a, n) + pick(all.d, n) + pick(x, n);
}
