#include "kernel.isph"

static inline float cornerValue(int x, int y)
{
    u32 h = (u32)x * 374761393u + (u32)y * 668265263u;
    h = (h ^ (h >> 13)) * 1274126177u;
    return (float)(int)(h >> 8) / 16777216.f;
}

static inline float mix(float a, float b, float t) { return a + (b - a) * t; }
static inline float ease(float t) { return t * t * (3 - 2 * t); }

KERNEL
{
    BUFFERS(float, float);
    foreach (y = 0 ... side, x = 0 ... side)
    {
        float px = x * (8.f / side), py = y * (8.f / side), sum = 0;
        uniform float weight = 0.5f;
        for (uniform int octave = 0; octave < 5; octave++)
        {
            int cx = (int)floor(px), cy = (int)floor(py);
            float tx = ease(px - floor(px)), ty = ease(py - floor(py));
            sum += weight * mix(mix(cornerValue(cx, cy), cornerValue(cx + 1, cy), tx), mix(cornerValue(cx, cy + 1), cornerValue(cx + 1, cy + 1), tx), ty);
            float next = 1.6f * px + 1.2f * py;
            py = -1.2f * px + 1.6f * py;
            px = next;
            weight *= 0.5f;
        }
        output[y * side + x] = sum;
    }
}
