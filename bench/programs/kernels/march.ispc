#include "kernel.isph"

static inline float distanceTo(float3 p)
{
    float ball = length3(p - make3(0.6f, 0, 4)) - 1;
    float3 q = p - make3(-1.2f, -0.3f, 4);
    float box = length3(make3(max(abs(q.x) - 0.6f, 0.f), max(abs(q.y) - 0.6f, 0.f), max(abs(q.z) - 0.6f, 0.f))) - 0.1f;
    return min(min(ball, box), p.y + 1);
}

KERNEL
{
    BUFFERS(float, float);
    foreach (y = 0 ... side, x = 0 ... side)
    {
        float3 direction = make3((float)x / side - 0.5f, (float)y / side - 0.5f, 0.8f);
        direction *= 1 / length3(direction);
        float travelled = 0, light = 0.1f;
        for (uniform int i = 0; i < 64; i++)
        {
            if (travelled >= 20)
                break;
            float3 p = direction * travelled;
            float d = distanceTo(p);
            if (d < 0.001f)
            {
                light += clamp(distanceTo(p + make3(0.05f, 0.08f, -0.03f)) * 10, 0.f, 1.f);
                break;
            }
            travelled += d;
        }
        output[y * side + x] = light;
    }
}
