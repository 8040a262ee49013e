#include "kernel.isph"

KERNEL
{
    BUFFERS(float, float);
    foreach (i = 0 ... side)
    {
        float sum = 0, squares = 0, peak = 0;
        for (uniform int row = 0; row < side; row++)
        {
            float x = input[row * side + i];
            sum += x;
            squares += x * x;
            peak = max(peak, x);
        }
        float mean = sum / side;
        output[i] = peak + squares / side - mean * mean;
    }
}
