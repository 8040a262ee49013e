// Derivatives between the threads of a square.
// only: cpu
// buffer: results float 0*8
// expect: results float 1 1 5 5 101 101 105 105
// buffer: waves uint 0*16
// expect: waves uint 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1

RWStructuredBuffer<float> results;
RWStructuredBuffer<uint> waves;

[shader("compute")] [numthreads(4, 4, 1)] [DerivativeGroupQuad]
void run(uint3 id : SV_GroupThreadID, uint index : SV_GroupIndex)
{
    let x = float(id.x * id.x + 100 * id.x * id.y + 7 * id.y);
    let across = ddx_fine(x);
    let down = ddy(x);
    GroupMemoryBarrierWithGroupSync();
    if (id.y < 2 && down == 7 + 100 * (id.x & 2)) results[index] = across;
    waves[index] = WaveGetWaveIndex();
}
