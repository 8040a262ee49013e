#include "kernel.isph"

static inline u32 permute(u32 x)
{
    u32 state = x * 747796405u + 2891336453u;
    u32 word = ((state >> ((state >> 28) + 4)) ^ state) * 277803737u;
    return (word >> 22) ^ word;
}

KERNEL
{
    BUFFERS(u32, u32);
    foreach (i = 0 ... side * side)
    {
        u32 h = input[i];
        for (uniform u32 round = 0; round < 16; round++)
            h = permute(h + round) ^ i;
        output[i] = h % 1000003u;
    }
}
