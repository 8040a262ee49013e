#include "kernel.isph"

KERNEL
{
    BUFFERS(float, float);
    foreach (y = 0 ... side, x = 0 ... side)
    {
        float sum = 0;
        for (uniform int k = 0; k < side; k++)
            sum += input[y * side + k] * input[(side + k) * side + x];
        output[y * side + x] = sum;
    }
}
