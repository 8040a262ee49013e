// Only the loops that a texel offset depends on are unrolled.
// image: source 4 2 1 0 0 0 2 0 0 0 4 0 0 0 8 0 0 0 16 0 0 0 32 0 0 0 64 0 0 0 128 0 0 0
// buffer: sums float 0 0
// expect: sums float 119 238
// spirv: OpLoopMerge
Texture2D source;
RWStructuredBuffer<float> sums;

[numthreads(1, 1, 1)]
void run()
{
    for (int column = 0; column < 2; column++)
        for (int y = 0; y < 2; y++)
            for (int x = -1; x <= 1; x++)
                sums[column] += source.Load(int3(column + 1, 0, 0), int2(x, y)).x;
}
