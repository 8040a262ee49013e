// Lanes that leave early are missing from exactly the wave operations that the source makes them skip.
// only: vulkan
// buffer: results uint 0*16
// expect: results uint 1 1 1 1  4 4 4 4  0 2 1 2  9 3 7 3
RWStructuredBuffer<uint> results;

uint lanes() { return WaveActiveCountBits(true); }

uint countOnLeaving(uint x)
{
    for (uint i = 0; i < 2; i++)
        for (uint j = 0; j < 2; j++)
            if (2 * i + j == x) return lanes();
    return 0;
}

uint countAfterGuards(uint x)
{
    if (x == 0) return 0;
    if (x == 2) return lanes();
    return lanes();
}

uint countAfterFallingThrough(uint x)
{
    uint count = 0;
    switch (x)
    {
    case 0: count = 2;
    case 2: count += 4; break;
    default: break;
    }
    return count + lanes() - 1;
}

[shader("compute")]
[numthreads(4, 1, 1)]
void compute(uint x : SV_GroupIndex)
{
    results[x] = countOnLeaving(x);
    results[4 + x] = lanes();
    results[8 + x] = countAfterGuards(x);
    results[12 + x] = countAfterFallingThrough(x);
}
