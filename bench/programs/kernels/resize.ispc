#include "kernel.isph"

static inline float3 pixel(const uniform int *uniform input, uniform int side, int x, uniform int y)
{
    int bits = input[min(y, side - 1) * side + min(x, side - 1)];
    return make3(bits & 255, (bits >> 8) & 255, (bits >> 16) & 255) * (1.f / 255);
}

static inline float3 mix(float3 a, float3 b, float t) { return a + (b - a) * t; }

KERNEL
{
    BUFFERS(int, float);
    for (uniform int y = 0; y < side; y++)
        foreach (x = 0 ... side)
        {
            float px = x * 0.6875f;
            uniform float py = y * 0.6875f;
            int cx = (int)px;
            uniform int cy = (int)py;
            float3 top = mix(pixel(input, side, cx, cy), pixel(input, side, cx + 1, cy), px - cx);
            float3 bottom = mix(pixel(input, side, cx, cy + 1), pixel(input, side, cx + 1, cy + 1), px - cx);
            output[y * side + x] = dot3(mix(top, bottom, py - cy), make3(0.3f, 0.6f, 0.1f));
        }
}
