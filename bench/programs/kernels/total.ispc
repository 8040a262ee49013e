#include "kernel.isph"

KERNEL
{
    BUFFERS(float, float);
    for (uniform int group = 0; group < side * side / 256; group++)
    {
        uniform float partial[32];
        for (uniform int first = 0; first < 256; first += programCount)
        {
            float x = input[256 * group + first + programIndex];
            partial[first / programCount] = reduce_add(x * x);
        }
        for (uniform int apart = 128 / programCount; apart > 0; apart /= 2)
            foreach (i = 0 ... apart)
                partial[i] += partial[i + apart];
        output[group] = partial[0];
    }
}
