RWStructuredBuffer<uint> words;
RWTexture2D<uint> counts;
[format("rgba8ui")] RWTexture2D<uint> colors;

void count(__ref uint x) { InterlockedAdd(x, 1); }
void clear(__ref uint x) { x = 0; } // error: E41403 only an atomic operation

[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex)
{
    count(words[0]);
    count(counts[uint2(0)]);
    InterlockedAdd(colors[uint2(0)], 1); // error: E41403 the format r32ui
    clear(counts[uint2(0)]);
    words[1] = WaveClusteredRotate(i, 1, i); // error: E40012 size of a cluster
}
