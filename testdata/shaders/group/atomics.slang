// Atomics on one place and on many, in buffers and in groupshared memory.
// buffer: counts int 0 0 0 0 1000 0 0 0
// buffer: sums float 0 0
// buffer: wide uint64 0
// buffer: slots uint 0*90
// groups: 3 1 1
// expect: counts int 30 30 30 90 -44 3 90 1305
// expect: sums float 45 4005
// expect: wide uint64 386547056640
// expect: slots uint 1*90

RWStructuredBuffer<int> counts;
RWStructuredBuffer<Atomic<float>> sums;
RWByteAddressBuffer wide;
RWStructuredBuffer<uint> slots;
groupshared uint winner, histogram[2];

[shader("compute")] [numthreads(30, 1, 1)]
void run(uint id : SV_DispatchThreadID, uint index : SV_GroupIndex)
{
    if (index == 0) winner = histogram[0] = histogram[1] = 0;
    GroupMemoryBarrierWithGroupSync();

    InterlockedAdd(counts[id % 3], 1);
    int slot;
    InterlockedAdd(counts[3], 1, slot);
    InterlockedAdd(slots[slot], 1);
    InterlockedMin(counts[4], 45 - int(id));
    sums[0] += 0.5;
    sums[1 + id / 1000].add(id);
    wide.InterlockedAddU64(0, 1ull << 32);

    uint previous;
    InterlockedCompareExchange(winner, 0, index + 1, previous);
    if (previous == 0) InterlockedAdd(counts[5], 1);
    InterlockedAdd(histogram[index & 1], 1);
    GroupMemoryBarrierWithGroupSync();
    if (index < 2) InterlockedAdd(counts[6], int(histogram[index]));
    InterlockedAdd(counts[7], int(index));
}
