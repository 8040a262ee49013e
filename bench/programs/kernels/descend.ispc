#include "kernel.isph"

KERNEL
{
    BUFFERS(float, int);
    foreach (i = 0 ... side * side)
    {
        float x = input[side * side + i];
        int node = 1;
        while (node < 4096)
        {
            float threshold = input[node];
            if (abs(x - threshold) < 0.03f)
                break;
            node = 2 * node + (x > threshold ? 1 : 0);
        }
        output[i] = node;
    }
}
