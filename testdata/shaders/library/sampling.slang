// Reads of a texture whose texel (x, y) is (x, y, 10x + y, 1).
// image: picture 2 2  0 0 0 1  1 0 10 1  0 1 1 1  1 1 11 1
// sampler: filter
// buffer: results float 0*32
Texture2D<float4> picture;
SamplerState filter;
RWStructuredBuffer<float4> results;

[numthreads(1, 1, 1)]
void run()
{
    results[0] = picture.SampleLevel(filter, float2(0.5, 0.25), 0); // expect: results float 0.5 0 5 1
    results[1] = picture.SampleLevelZero(filter, 0.25, int2(1, 1)); // expect: results float 1 1 11 1
    results[2] = picture.SampleGrad(filter, float2(0.25, 0.75), 0, 0); // expect: results float 0 1 1 1
    results[3] = picture.GatherBlue(filter, 0.5); // expect: results float 1 11 10 0
    results[4] = picture.Load(int3(0, 0, 0), int2(1, 0)); // expect: results float 1 0 10 1
    results[5] = picture[uint2(0, 1)] + picture.mips[0][uint2(1, 1)]; // expect: results float 1 2 12 2

    uint width;
    float height;
    int levels;
    picture.GetDimensions(0, width, height, levels);
    results[6] = float4(width, height, levels, 0); // expect: results float 2 2 1 0

    // A gather's offset may vary.
    results[7] = picture.Gather(filter, 0.5, int2(levels, 0)); // expect: results float 1 1 1 1
}
