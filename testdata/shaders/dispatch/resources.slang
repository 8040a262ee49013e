// A value that no host sees may hold resources.
// buffer: first int 1
// buffer: second int 20
// buffer: result int 0 0
// expect: result int 1 40

interface ISource { int read(); }

struct Direct : ISource
{
    StructuredBuffer<int> buffer;
    int read() { return buffer[0]; }
}

struct Doubled : ISource
{
    StructuredBuffer<int> buffer;
    int read() { return buffer[0] * 2; }
}

StructuredBuffer<int> first;
StructuredBuffer<int> second;
RWStructuredBuffer<int> result;

[shader("compute")]
[numthreads(2, 1, 1)]
void run(uint id : SV_DispatchThreadID)
{
    ISource source = Direct(first);
    if (id == 1)
        source = Doubled(second);
    result[id] = source.read();
}
