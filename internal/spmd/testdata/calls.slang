// Calls that are not inlined, with each way of passing an argument.
struct Hit { float3 at; bool isInside; int id; }

[noinline] uint fibonacci(uint n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
[noinline] bool isEven(uint n) { return n == 0 || isOdd(n - 1); }
[noinline] bool isOdd(uint n) { return n != 0 && isEven(n - 1); }
[noinline] uint mix(uint a, uint b, uint c) { return a * 3 + b * 5 + c; }
[noinline] void bump(inout uint counter, uint by) { if (by % 2 == 1) counter += by; }

[noinline] Hit nearer(Hit hit, float t)
{
    if (t > 20) return hit;
    return Hit(hit.at * t, !hit.isInside, hit.id + 1);
}

[noinline] uint risky(uint x) throws uint
{
    if (x % 3 == 0) throw x + 1;
    return x * 5;
}

uint twice(uint x) { return 2 * x; }
uint square(uint x) { return x * x; }
[noinline] uint apply(functype(uint) -> uint f, uint x) { return f(x); }

uint run(uint x, uint salt)
{
    uint counters[3] = { 1, 2, 3 }, one = 0;
    bump(one, x);
    bump(counters[x % 3], salt);
    bump(counters[salt - 1], x);
    let hit = nearer(Hit(float3(1, 2, x), x % 2 == 0, 4), x);
    uint sum = one + counters[0] + 3 * counters[1] + 5 * counters[2] + uint(dot(hit.at, hit.at)) + uint(hit.isInside) + hit.id;
    do { sum += try risky(x); } catch (e : uint) { sum += 1000 * e; }
    let s = salt;
    sum += mix(s, s, s) + mix(s, s, x) + mix(s, x, s) + mix(s, x, x) + mix(x, s, s) + mix(x, s, x) + mix(x, x, s) + mix(x, x, x);
    functype(uint) -> uint f = twice;
    if (x % 3 == 1) f = square;
    return sum + fibonacci(x % 9) + fibonacci(salt) + uint(isEven(x % 5)) + apply(f, x);
}
