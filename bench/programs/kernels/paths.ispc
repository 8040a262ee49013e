#include "kernel.isph"

struct Sphere { float x, y, z, size; };

static inline float random(u32 &state)
{
    state = state * 747796405u + 2891336453u;
    return (float)(int)(state >> 8) / 8388608.f - 1;
}

static inline float3 normalize3(float3 v) { return v / length3(v); }

#define CENTRE_OF(s) {4 * s.x - 2, 4 * s.y - 2, 3 + 2 * s.z}
#define RADIUS_OF(s) (0.3f + 0.4f * s.size)

KERNEL
{
    BUFFERS(Sphere, float);
    foreach (y = 0 ... side, x = 0 ... side)
    {
        u32 state = (u32)(y * side + x) * 2654435761u;
        float3 origin = make3(0, 0, 0), direction = normalize3(make3((float)x / side - 0.5f, (float)y / side - 0.5f, 1));
        float share = 1;
        for (int bounce = 0; bounce < 3; bounce++)
        {
            float nearest = 1e9f;
            int hit = -1;
            for (uniform int i = 0; i < 16; i++)
            {
                uniform float<3> centre = CENTRE_OF(input[i]);
                float3 offset = centre - origin;
                float along = dot3(offset, direction);
                float square = along * along - dot3(offset, offset) + RADIUS_OF(input[i]) * RADIUS_OF(input[i]);
                if (square > 0)
                {
                    float distance = along - sqrt(square);
                    if (distance > 0.01f & distance < nearest)
                    {
                        nearest = distance;
                        hit = i;
                    }
                }
            }
            if (hit < 0) break;
            Sphere sphere = input[hit];
            float3 centre = CENTRE_OF(sphere);
            origin = origin + nearest * direction;
            float3 normal = (origin - centre) / RADIUS_OF(sphere);
            if (hit % 4 == 0)
            {
                direction = direction - 2 * dot3(direction, normal) * normal;
                share *= 0.9f;
            }
            else
            {
                float rx = random(state);
                float ry = random(state);
                direction = normalize3(normal + 0.5f * make3(rx, ry, random(state)));
                share *= 0.3f + 0.5f * sphere.size;
            }
        }
        output[y * side + x] = share * (1.5f + direction.y);
    }
}
