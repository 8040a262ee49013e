// flags: -conformance Large:ISmall=0 -conformance Counted:ISmall=1

[anyValueSize(4)]
interface ISmall { int get(); }
interface IUnlinked { int get(); }

struct Large : ISmall // error: E41019 takes 8 bytes
{
    int2 n;
    int get() { return n.x; }
}

struct Counted : ISmall // error: E41014 cannot be packed
{
    Atomic<int> n;
    int get() { return 0; }
}

StructuredBuffer<ISmall> small;
StructuredBuffer<IUnlinked> unlinked;
RWStructuredBuffer<int> result;

[shader("compute")]
[numthreads(1, 1, 1)]
void run()
{
    result[0] = small[0].get();
    result[1] = unlinked[0].get(); // error: E50100 no type is linked
    result[2] = bit_cast<ISmall>(result[3]).get(); // error: E41204
}
