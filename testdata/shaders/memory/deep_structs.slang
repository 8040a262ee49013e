// SPIR-V lets structs be members of one another 255 deep, and these are 258 deep.
// only: vulkan
// flags: -obfuscate
// buffer: deep int 1*259 0*259
// buffer: results int 0
// expect: results int 266

interface ILevel
{
    int sum();
    [mutating] void bump(int by);
}

struct Core : ILevel
{
    int a, b;
    int sum() { return a + b; }
    [mutating] void bump(int by) { b += by; }
}

struct W1<T : ILevel> : ILevel
{
    int before;
    T inner;
    [ForceInline] int sum() { return before + inner.sum(); }
    [ForceInline] [mutating] void bump(int by) { inner.bump(by); }
}

typealias W4<T : ILevel> = W1<W1<W1<W1<T>>>>;
typealias W16<T : ILevel> = W4<W4<W4<W4<T>>>>;
typealias W64<T : ILevel> = W16<W16<W16<W16<T>>>>;
typealias W256<T : ILevel> = W64<W64<W64<W64<T>>>>;
typealias Deep = W1<W256<Core>>;

RWStructuredBuffer<Deep> deep;
RWStructuredBuffer<int> results;

[noinline]
Deep bumped(Deep old, int by)
{
    var local = old;
    local.bump(by);
    return local;
}

[shader("compute")] [numthreads(1, 1, 1)]
void run()
{
    deep[1] = bumped(deep[0], 7);
    results[0] = deep[1].sum();
}
