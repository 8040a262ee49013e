#include "kernel.isph"

KERNEL
{
    BUFFERS(float, float);
    foreach (y = 0 ... side, x = 0 ... side)
    {
        float px = (float)x / side + 0.001f, py = (float)y / side + 0.001f, height = 0;
        for (uniform int i = 0; i < 4; i++)
        {
            float dx = px - input[2 * i];
            float dy = py - input[2 * i + 1];
            float r = sqrt(dx * dx + dy * dy);
            height += sin(40 * r) * cos(3 * atan2(dy, dx)) * pow(1 + r, -2.5f);
        }
        output[y * side + x] = 5 + height;
    }
}
