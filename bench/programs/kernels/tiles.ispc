#include "kernel.isph"

KERNEL
{
    BUFFERS(float, float);
    for (uniform int top = 0; top < side; top += 16)
        for (uniform int edge = 0; edge < side; edge += 16)
        {
            uniform float left[16][16], right[16][16], sums[16][16];
            for (uniform int y = 0; y < 16; y++)
                foreach (x = 0 ... 16)
                    sums[y][x] = 0;
            for (uniform int first = 0; first < side; first += 16)
            {
                for (uniform int y = 0; y < 16; y++)
                    foreach (x = 0 ... 16)
                    {
                        left[y][x] = input[(top + y) * side + first + x];
                        right[y][x] = input[(side + first + y) * side + edge + x];
                    }
                for (uniform int y = 0; y < 16; y++)
                    foreach (x = 0 ... 16)
                    {
                        float sum = sums[y][x];
                        for (uniform int k = 0; k < 16; k++)
                            sum += left[y][k] * right[k][x];
                        sums[y][x] = sum;
                    }
            }
            for (uniform int y = 0; y < 16; y++)
                foreach (x = 0 ... 16)
                    output[(top + y) * side + edge + x] = sums[y][x];
        }
}
