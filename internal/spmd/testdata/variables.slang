// Private variables: taken apart, widened, and with an address that escapes.
struct Stack
{
    int top;
    uint2 items[60];
    bool isOdd[60];

    [mutating] void push(uint x) { items[top] = uint2(x, x * x); isOdd[top++] = x % 2 == 1; }
    [mutating] uint pop() { top--; return items[top].y - items[top].x + uint(isOdd[top]); }
}

static const uint primes[6] = { 2, 3, 5, 7, 11, 13 };

[noinline] Stack filled(uint count)
{
    Stack stack = {};
    for (uint i = 0; i < count; i++) stack.push(i + count);
    return stack;
}

[noinline] uint drained(Stack stack)
{
    uint sum = 0;
    var own = stack;
    while (own.top > 0) sum = sum * 3 + own.pop();
    return sum;
}

uint throughPointers(uint x)
{
    uint a = 1, b[2] = { 2, 3 };
    uint* p = x % 2 == 0 ? &a : &b[0] + x / 2 % 2;
    *p += x;
    return a + 10 * b[0] + 100 * b[1];
}

struct Tables { uint fixed[100]; uint own[100]; }
[noinline] uint lookUp(__constref uint table[100], uint i) { return table[i] + table[1]; }

uint withTables(uint x, uint salt)
{
    Tables tables;
    for (uint i = 0; i < 100; i++)
    {
        tables.fixed[i] = i * salt;
        tables.own[i] = i * x;
    }
    uint row[12] = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, x };
    return lookUp(tables.fixed, x) + lookUp(tables.own, salt) + *(&row[2] + x % 10);
}

uint run(uint x, uint salt)
{
    Stack first = filled(x % 7), second = filled(salt);
    var stack = x % 3 == 0 ? first : second;
    stack.push(x);

    uint shared[4] = { 1, 2, 3, 4 };
    shared[salt] = 9;
    float3x3 m = float3x3(1, 2, 3, 4, 5, 6, 7, 8, x);
    if (x % 5 > 1) m[x % 3][salt - 2] = 20;
    let v = mul(m, float3(1, x, salt));
    let halves = reinterpret<uint16_t4>(uint64_t(x) * 0x123456789abcd);
    let whole = reinterpret<uint64_t>(uint2(halves.w, x));
    return drained(stack) + drained(first) + primes[x % 6] + shared[x % 4] + uint(v[x % 3]) + throughPointers(x) + withTables(x, salt) + halves.y + uint(whole % 1009);
}
