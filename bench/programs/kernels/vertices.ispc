#include "kernel.isph"

KERNEL
{
    BUFFERS(float, float);
    for (uniform int first = 0; first < side * side; first += programCount)
    {
        float x, y, z;
        aos_to_soa3((uniform float *uniform)input + 3 * first, &x, &y, &z);
        float3 v;
        for (uniform int row = 0; row < 3; row++)
            v[row] = input[3 * row] * x + input[3 * row + 1] * y + input[3 * row + 2] * z + 0.5f;
        v *= 1 / length3(v);
        soa_to_aos3(v.x, v.y, v.z, output + 3 * first);
    }
}
