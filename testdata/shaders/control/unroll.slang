// Counts may come from a caller, an outer loop or a table. Offsets become constants at every level.
// only: vulkan
// no-spirv: OpLoopMerge
// spirv: ConstOffset
// image: picture 4 1 float 1 0 0 0  2 0 0 0  4 0 0 0  8 0 0 0
// sampler: nearest
// buffer: results float 0*4
// expect: results float 11 14 7 6
RWStructuredBuffer<float> results;
Texture2D picture;
SamplerState nearest;

static const int lengths[2] = { 1, 3 };
static const int2 steps[2] = { int2(1, 0), int2(2, 0) };

[noinline] float tap(int2 offset) { return picture.SampleLevel(nearest, float2(0.125, 0.5), 0, offset).x; }

float taps(int count)
{
    float sum = 0;
    [ForceUnroll] for (int i = 0; i < count; i++) sum += tap(int2(i, 0));
    return sum;
}

[shader("compute")]
[numthreads(1, 1, 1)]
void compute()
{
    results[0] = taps(2) + tap(steps[0] + steps[1]);
    [ForceUnroll] for (int i = 0; i < 2; i++)
    {
        [ForceUnroll] for (int j = 0; j < lengths[i]; j++) results[1] += tap(int2(j + i, 0)) * float(i);
    }
    [ForceUnroll] for (int i = 0; i < results[1] && i < 3; i++) results[2] += tap(int2(i, 0));
    [unroll] for (int i = 0; i < 2; i++) results[3] += tap(steps[i]);
}
