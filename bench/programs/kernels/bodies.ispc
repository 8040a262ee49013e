#include "kernel.isph"

KERNEL
{
    BUFFERS(float, float);
    for (uniform int first = 0; first < side; first += programCount)
    {
        float x, y, z, w;
        aos_to_soa4((uniform float *uniform)input + 4 * first, &x, &y, &z, &w);
        float3 here = make3(x, y, z), pull = 0;
        for (uniform int i = 0; i < side; i++)
        {
            float3 away = make3(input[4 * i], input[4 * i + 1], input[4 * i + 2]) - here;
            float squared = dot3(away, away) + 0.01f;
            pull += away * (input[4 * i + 3] / (squared * sqrt(squared)));
        }
        soa_to_aos4(pull.x + 5000, pull.y + 5000, pull.z + 5000, 1, output + 4 * first);
    }
}
