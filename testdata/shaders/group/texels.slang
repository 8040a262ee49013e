// Texels outside a texture, and the implicit level of a kernel without quads.
// only: cpu
// image: source 2 2 1 0 0 0 2 0 0 0 3 0 0 0 4 0 0 0
// image: target 2 1
// sampler: linear
// buffer: results float 0*4
// expect: results float 2.5 0 0 2
// expect: target float 1 0 0 0 2 0 0 0

Texture2D source;
RWTexture2D<float4> target;
SamplerState linear;
RWStructuredBuffer<float> results;

[shader("compute")] [numthreads(4, 4, 1)]
void run(uint2 id : SV_DispatchThreadID)
{
    target[id] = source[id];
    if (any(id != 0)) return;
    uint status;
    results[0] = source.Sample(linear, 0.5).x;
    results[1] = source.Load(int3(-1, 0, 0)).x;
    results[2] = source.Load(int3(0, 0, 40)).x;
    results[3] = source.Load(int3(0, 0, 0), int2(1, 0), status).x * float(CheckAccessFullyMapped(status));
}
