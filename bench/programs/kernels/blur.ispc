#include "kernel.isph"

static const uniform float weights[5] = { 0.0625f, 0.25f, 0.375f, 0.25f, 0.0625f };

KERNEL
{
    BUFFERS(float, float);
    foreach (y = 2 ... side - 2, x = 2 ... side - 2)
    {
        float sum = 0;
        for (uniform int dy = -2; dy <= 2; dy++)
            for (uniform int dx = -2; dx <= 2; dx++)
                sum += weights[dy + 2] * weights[dx + 2] * input[(y + dy) * side + x + dx];
        output[y * side + x] = sum;
    }
}
