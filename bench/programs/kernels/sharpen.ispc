#include "kernel.isph"

KERNEL
{
    BUFFERS(unsigned int8, unsigned int8);
    const uniform int pitch = side + 2;
    for (uniform int y = 0; y < side; y++)
        foreach (x = 0 ... side)
        {
            int at = (y + 1) * pitch + x + 1;
            int around = (int)input[at - 1] + (int)input[at + 1] + (int)input[at - pitch] + (int)input[at + pitch];
            output[y * side + x] = (unsigned int8)clamp((8 * (int)input[at] - around + 2) >> 2, 0, 255);
        }
}
