// A value of an interface type may hold a buffer, and a case that it never holds is no error.
// buffer: a int 1 2
// buffer: b int 10 20
// buffer: result int 0 1 0
// expect: result int 2 12 7
StructuredBuffer<int> a, b;
RWStructuredBuffer<int> result;

interface ISource { int get(); }
struct One : ISource { StructuredBuffer<int> data; int get() { return data[1]; } }
struct Two : ISource { StructuredBuffer<int> x, y; int get() { return x[0] + y[1]; } }
struct Plain : ISource { int get() { return 7; } }

[noinline] ISource make(int kind)
{
    if (kind == 0)
        return One(a);
    return Two(b, a);
}

[noinline] ISource makePlain() { return Plain(); }

[numthreads(1, 1, 1)]
void computeMain()
{
    result[0] = make(result[0]).get();
    result[1] = make(result[1]).get();
    result[2] = makePlain().get();
}
