// Threads that have returned, or that skip a barrier, neither hang the rest nor run on. A GPU promises less.
// only: cpu
// buffer: results uint 0*40
// expect: results uint 4 5 3 1 2 0 0 0
// expect: results uint 21 0 41 0 1 0 0 0
// expect: results uint 1 2 3 4 4 4 0 0
// expect: results uint 14 13 2 1 0 0 0 0
// expect: results uint 0*8

RWStructuredBuffer<uint> results;
groupshared uint board[8];

void listen(uint index)
{
    GroupMemoryBarrierWithGroupSync();
    results[24 + index] = board[3 - index];
}

void leaveEitherWay(uint index)
{
    defer listen(index);
    board[index] = index + 1;
    if (index < 2) return;
    board[index] += 10;
}

[shader("compute")] [numthreads(8, 1, 1)]
void run(uint index : SV_GroupIndex)
{
    if (index >= 6) return;
    board[index] = index + 1;
    GroupMemoryBarrierWithGroupSync();
    if (index < 5) results[index] = board[uint4(3, 4, 2, 0)[index % 4] - (index == 4 ? 2 : 0)];
    GroupMemoryBarrierWithGroupSync();

    if (index % 2 == 0)
    {
        board[index] = 10 * index + 1;
        GroupMemoryBarrierWithGroupSync();
        results[8 + index] = board[(index + 2) % 6];
    }

    for (uint i = 0; i <= index; i++)
    {
        results[16 + index]++;
        GroupMemoryBarrierWithGroupSync();
        if (i == 3) break;
    }

    if (index >= 4) return;
    leaveEitherWay(index);
    if (results[0] == 4) return;
    GroupMemoryBarrierWithGroupSync();
    results[32 + 1 / results[39]] = 1; // no thread gets here, so the group does not divide
}
