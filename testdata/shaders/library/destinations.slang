RWStructuredBuffer<uint> words;
RWTexture2D<uint> counts;
static uint total;

void count(__ref uint x) { InterlockedAdd(x, 1); }
void clear(__ref uint x) { x = 0; } // error: E41403 only an atomic operation

[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex)
{
    uint local = 0;
    InterlockedAdd(local, 1); // error: E41403 needs a place in a buffer
    InterlockedAdd(total, 1); // error: E41403 needs a place in a buffer
    count(words[0]);
    count(counts[uint2(0)]);
    clear(counts[uint2(0)]);
    words[1] = WaveClusteredRotate(local, 1, i); // error: E40012 size of a cluster
}
