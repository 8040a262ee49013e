#include "kernel.isph"

KERNEL
{
    BUFFERS(float, int);
    foreach (y = 0 ... side, x = 0 ... side)
    {
        float cx = x * (2.5f / side) - 2;
        float cy = y * (2.5f / side) - 1.25f;
        float zx = cx;
        float zy = cy;
        int steps = 0;
        for (; steps < 128; steps++)
        {
            if (zx * zx + zy * zy > 4)
                break;
            float next = zx * zx - zy * zy + cx;
            zy = 2 * zx * zy + cy;
            zx = next;
        }
        output[y * side + x] = steps;
    }
}
