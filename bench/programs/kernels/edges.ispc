#include "kernel.isph"

#define AT(dx, dy) input[clamp(y + dy, 0, side - 1) * side + clamp(x + dx, 0, side - 1)]

KERNEL
{
    BUFFERS(float, float);
    foreach (y = 0 ... side, x = 0 ... side)
    {
        float across = 0, down = 0;
        for (uniform int i = -1; i <= 1; i++)
        {
            across += (i == 0 ? 2 : 1) * (AT(1, i) - AT(-1, i));
            down += (i == 0 ? 2 : 1) * (AT(i, 1) - AT(i, -1));
        }
        output[y * side + x] = sqrt(across * across + down * down);
    }
}
