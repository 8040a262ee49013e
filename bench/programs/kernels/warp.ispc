#include "kernel.isph"

static inline float mix(float a, float b, float t) { return a + (b - a) * t; }

KERNEL
{
    BUFFERS(float, float);
    foreach (k = 0 ... side * side)
    {
        float x = input[k] * (side - 1), y = input[side * side + k] * (side - 1);
        int cx = (int)x;
        int cy = (int)y;
        int i = cy * side + cx;
        output[k] = mix(mix(input[i], input[i + 1], x - cx), mix(input[i + side], input[i + side + 1], x - cx), y - cy);
    }
}
