// Reads a texture of the type TEXTURE in every way, at the places in `queries`. The test defines the other macros to suit it.

struct Query
{
    float4 location, dx, dy;
    float level, reference, unused[2];
}

TEXTURE<float4> image;
TEXTURE<float> depth;
SamplerState sampler;
SamplerComparisonState comparer;
StructuredBuffer<Query> queries;
RWStructuredBuffer<float4[8]> results;

[shader("compute")] [numthreads(5, 1, 1)]
void read(uint id : SV_DispatchThreadID)
{
    let q = queries[id];
    let at = q.location.LOCATION;
    float4 found[8] = {};
    found[0] = image.SampleLevel(sampler, at, q.level);
#if !CUBE
    found[1] = image.SampleLevel(sampler, at, q.level, int4(-2, 3, 1, 0).OFFSET);
    found[2] = image.mips[1][uint4(id % 3, id % 2, 1, 0).LOCATION];
#endif
    found[3] = image.SampleGrad(sampler, at, q.dx.DIRECTION, q.dy.DIRECTION);
#if GATHERS
    found[4] = image.GatherGreen(sampler, at);
    found[5] = depth.GatherCmp(comparer, at, q.reference);
    found[6].x = depth.SampleCmpLevelZero(comparer, at, q.reference);
#endif
    float4 v = 0;
    image.GetDimensions(1, SIZES);
    found[7] = v;
    results[id] = found;
}
