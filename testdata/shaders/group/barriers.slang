// Barriers in loops, branches, callees, deferred code and derivatives. Each thread checks what it hears from the others.
// buffer: wrong uint 0*2
// buffer: rounds uint 3 5
// groups: 2 1 1
// expect: wrong uint 0 0

RWStructuredBuffer<uint> wrong;
StructuredBuffer<uint> rounds;

static const uint threads = 6 * 5 * 2;
groupshared uint board[threads];
groupshared uint stop;
static uint self;

[noinline] uint swap(uint x, uint partner)
{
    board[self] = x;
    GroupMemoryBarrierWithGroupSync();
    defer GroupMemoryBarrierWithGroupSync();
    return board[partner % threads];
}

uint total(uint x)
{
    board[self] = x;
    for (uint apart = 32; apart > 0; apart /= 2)
    {
        GroupMemoryBarrierWithGroupSync();
        if (self < apart && self + apart < threads) board[self] += board[self + apart];
    }
    return workgroupUniformLoad(board[0]);
}

[Differentiable] float scaled(float x, int times)
{
    [MaxIters(4)] for (int i = 0; i < times; i++)
        x *= no_diff float(swap(self % 2 + 1, self ^ 1));
    return x;
}

[shader("compute")] [numthreads(6, 5, 2)]
void run(uint3 group : SV_GroupID, uint index : SV_GroupIndex)
{
    self = index;
    uint faults = 0;

    // A count from memory, with a private array and a vector kept throughout.
    uint heard[20];
    for (int i = 0; i < 20; i++) heard[i] = index;
    float3 place = float3(index, 1, 2);
    for (uint round = 0; round < rounds[group.x]; round++)
    {
        heard[(index + round) % 20] = swap(index * round, index + 1);
        place = place.yzx + 1;
    }
    for (uint round = 0; round < rounds[group.x]; round++)
        if (heard[(index + round) % 20] != (index + 1) % threads * round) faults |= 1;
    if (place.x + place.y + place.z != index + 3 + 3 * rounds[group.x]) faults |= 2;

    // A loop that one thread ends for all.
    uint laps = 0;
    for (uint at = index;; at += threads)
    {
        if (index == 7) stop = uint(at > 3 * threads);
        if (workgroupUniformLoad(stop) != 0) break;
        laps++;
    }
    if (laps != 3) faults |= 4;

    switch (group.x)
    {
    case 0: if (total(index) != threads * (threads - 1) / 2) faults |= 8; break;
    default: if (total(2) != 2 * threads) faults |= 8; break;
    }

    var pair = diffPair(1.0);
    bwd_diff(scaled)(pair, 3, 1);
    if (pair.d != (index % 2 == 0 ? 8 : 1)) faults |= 16;
    InterlockedOr(wrong[group.x], faults);
}
