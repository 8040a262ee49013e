// only: vulkan
// buffer: cells int 0 100 -1 0 0 0 7 0
// buffer: typed uint 0 0 255 0
// buffer: bytes uint 0 0 float 1 2
RWStructuredBuffer<int> cells;
RWStructuredBuffer<Atomic<uint>> typed;
RWByteAddressBuffer bytes;
groupshared Atomic<int> arrivals;
groupshared uint greatest;

[numthreads(4, 1, 1)]
void main(int i : SV_GroupIndex)
{
    if (i == 0)
    {
        arrivals.store(0);
        greatest = 0;
    }
    GroupMemoryBarrierWithGroupSync();

    InterlockedAdd(cells[0], i);
    InterlockedMin(cells[1], -i);
    InterlockedAnd(cells[2], ~(1 << i));
    InterlockedOr(cells[3], 1 << i);
    InterlockedXor(cells[4], i + 1);
    InterlockedMax(greatest, uint(-i));
    int before;
    InterlockedCompareExchange(cells[6], 7, 8, before);
    if (before == 7) typed[3]++;

    typed[0] += 2;
    typed[1].reduceMax(uint(i), MemoryOrder.Release);
    typed[2].sub(5, MemoryOrder.SeqCst);
    arrivals.increment();
    bytes.InterlockedAdd(4, 3);
    bytes.InterlockedCompareStoreFloatBitwise(12, 2, 0.5);

    AllMemoryBarrierWithGroupSync();
    cells[5] = arrivals.load(MemoryOrder.Acquire);
    cells[7] = int(greatest);
}
// expect: cells int 6 -3 -16 15 4 4 8 -1
// expect: typed uint 8 3 235 1
// expect: bytes uint 0 12 float 1 0.5

// The operators of Atomic leave generic arithmetic alone.
T bump<T : __BuiltinIntegerType>(T x)
{
    x += x;
    x++;
    return x;
}
