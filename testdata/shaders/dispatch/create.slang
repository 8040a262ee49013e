// Boxes made from data, nested in one another and in optionals.
// flags: -conformance Wrapper:IOuter=3 -conformance Leaf:IInner=0
// buffer: data uint 3 0 0 0 0 21
// buffer: result int 0*6
// expect: result int 42 -1 0 1 2 3

interface IInner { int get(); }
interface IOuter { int get(); }

struct Leaf : IInner
{
    int n;
    int get() { return n; }
}

struct Wrapper : IOuter
{
    Optional<IInner> inner;

    int get()
    {
        if (let leaf = inner)
            return leaf.get() * 2;
        return -1;
    }
}

struct Words { uint words[5]; }

StructuredBuffer<uint> data;
RWStructuredBuffer<int> result;
static Optional<IInner> unset;

[shader("compute")]
[numthreads(1, 1, 1)]
void run()
{
    Words words = { { data[1], data[2], data[3], data[4], data[5] } };
    result[0] = createDynamicObject<IOuter>(data[0], words).get();
    Wrapper empty = {};
    result[1] = createDynamicObject<IOuter>(data[0], empty).get();
    result[2] = unset.hasValue ? 1 : 0;

    // A matrix is packed in the order that it has in memory.
    let packed = reinterpret<int4>(int2x2(0, 2, 1, data[0]));
    for (int i = 1; i < 4; i++)
        result[2 + i] = packed[i];
}
