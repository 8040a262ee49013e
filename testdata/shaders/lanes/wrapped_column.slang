// The second gang ends at the start of a row, so its last lane is off and has a column of 2^32 - 1.
// flags: --lanes 16
// only: cpu
// buffer: results uint 0*62
// expect: results uint 0 1*30 0 2*30
RWStructuredBuffer<uint> results;
groupshared uint tile[2][31];

[shader("compute")] [numthreads(31, 2, 1)]
void run(uint2 at : SV_GroupThreadID, uint index : SV_GroupIndex)
{
    tile[at.y][at.x] = at.y + 1;
    GroupMemoryBarrierWithGroupSync();
    if (at.x > 0) results[index] = tile[at.y][at.x - 1];
}
